//! A server that has started, until it is told to stop.

use std::net::{IpAddr, Ipv4Addr};
use std::pin::pin;

use super::console::Console;
use super::networks::Networks;
use super::ports;
use super::words::{self, Word};
use crate::base::Secret;
use crate::cli::{Failure, complain, print, window};
use crate::server::{Port, Server};
use crate::text::tr;

/// Wipes the screen and what has scrolled out of it.
const WIPE: &str = "\x1b[2J\x1b[3J\x1b[H";
/// Pushes the code out of a window that takes no escapes.
const BLANK_LINES: usize = 100;

pub(super) struct Serving {
    pub(super) server: Server,
    pub(super) ip: IpAddr,
    pub(super) ports: Vec<Port>,
    pub(super) console: Console,
    pub(super) teacher_code: Secret,
}

impl Serving {
    pub(super) async fn until(mut self, signal: impl Future) -> Result<(), Failure> {
        let result = self.listen(signal).await;
        drop(self.ports);
        self.server.stop().await;
        result?;
        let lang = self.console.lang;
        print(lang.pick("\nServern är stängd.", "\nThe server has stopped."))
    }

    pub(super) fn welcome(&self) -> String {
        let (ports, networks) = (ports::numbers(&self.ports), Networks::of(self.ip));
        self.console.welcome(self.ip, &ports, &networks)
    }

    async fn listen(&mut self, signal: impl Future) -> Result<(), Failure> {
        let (lang, mut signal) = (self.console.lang, pin!(signal));
        let mut shows_code = false;
        loop {
            let line = tokio::select! {
                _ = &mut signal => return Ok(()),
                Some(line) = window::typed_line(), if self.console.is_interactive => line,
                () = self.server.listen(&self.ports) => break,
            };
            let word = Word::read(&line);
            let hides_code = std::mem::replace(&mut shows_code, word == Some(Word::Code));
            if hides_code {
                print("\n".repeat(BLANK_LINES) + WIPE)?;
            }
            match word {
                Some(Word::Open) => self.let_the_class_in()?,
                Some(Word::Code) => print(words::code(self.teacher_code.reveal(), lang))?,
                None if hides_code => print(self.welcome())?,
                None => print(words::help(lang))?,
            }
        }
        Err(Failure::Input(tr!(
            lang,
            "servern stannade på grund av felet ovan",
            "the server stopped because of the error above"
        )))
    }

    /// Those who are connected stay so. Done again, it only shows the addresses as they are now.
    fn let_the_class_in(&mut self) -> Result<(), Failure> {
        if self.ip.is_loopback() {
            let (lang, numbers) = (self.console.lang, ports::numbers(&self.ports));
            let all = Ipv4Addr::UNSPECIFIED.into();
            // Linux lets no port be opened on every address while it is open on one.
            self.ports.clear();
            match ports::open(all, &numbers, lang) {
                Ok(opened) => (self.ip, self.ports) = (all, opened),
                Err(failure) => {
                    self.ports = ports::open(self.ip, &numbers, lang)?;
                    complain(failure, lang);
                    return Ok(());
                }
            }
            if self.console.ssh_fingerprint.is_some() {
                self.ports.extend(ports::open_any_for_ssh(all));
            }
        }
        print(format!("\n{}", self.welcome()))
    }
}
