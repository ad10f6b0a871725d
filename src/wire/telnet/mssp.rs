//! MSSP, through which a MUD client asks what server this is.

use std::time::Duration;

use super::subnegotiate;
use crate::text::Lang;

pub(super) const MSSP: u8 = 70;
const VARIABLE: u8 = 1;
const VALUE: u8 = 2;

/// It is told before the login, so it names no player and no world.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ServerStatus {
    pub(crate) players: usize,
    /// Counted from 1970.
    pub(crate) started: Duration,
    pub(crate) lang: Lang,
}

impl ServerStatus {
    pub(in crate::wire) fn write(self, out: &mut Vec<u8>) {
        let facts = [
            ("NAME", "huset"),
            ("PLAYERS", &self.players.to_string()),
            ("UPTIME", &self.started.as_secs().to_string()),
            ("CODEBASE", concat!("huset ", env!("CARGO_PKG_VERSION"))),
            ("LANGUAGE", self.lang.pick("Swedish", "English")),
            ("ANSI", "1"),
            ("UTF-8", "1"),
            ("GMCP", "1"),
        ];
        let facts = facts.map(|(name, value)| {
            [&[VARIABLE], name.as_bytes(), &[VALUE], value.as_bytes()].concat()
        });
        subnegotiate(&[&[MSSP], &facts.concat()], out);
    }
}
