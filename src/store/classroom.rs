//! What is about the whole class: the server's secrets, the teacher's switches and the clock.

use rusqlite::{Connection, OptionalExtension, Result};

use super::{run, select};
use crate::base::{Moment, Secret};
use crate::command::Permission;

/// A secret that is drawn once, and then kept. A variant's name is what it is stored under.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum KeptSecret {
    TeacherCode,
    SshHostKey,
}

pub(super) fn read_secret(db: &Connection, which: KeptSecret) -> Result<Option<Secret>> {
    let query = "SELECT value FROM secrets WHERE name = ?";
    db.query_row(query, [<&str>::from(which)], |row| {
        Ok(Secret::new(row.get_ref(0)?.as_str()?))
    })
    .optional()
}

pub(super) fn write_secret(db: &Connection, which: KeptSecret, secret: &Secret) -> Result<()> {
    run(
        db,
        "INSERT INTO secrets VALUES (?, ?)",
        [which.into(), secret.reveal()],
    )
}

pub(super) fn read_forbidden(db: &Connection) -> Result<Vec<Permission>> {
    select(db, "SELECT what FROM forbidden", [], |row| row.get(0))
}

pub(super) fn write_forbidden(db: &Connection, forbidden: &[Permission]) -> Result<()> {
    run(db, "DELETE FROM forbidden", [])?;
    forbidden
        .iter()
        .try_for_each(|what| run(db, "INSERT INTO forbidden VALUES (?)", [what]))
}

pub(super) fn read_clock(db: &Connection) -> Result<Option<Moment>> {
    db.query_row("SELECT time FROM clock", [], |row| row.get(0))
        .optional()
}

pub(super) fn write_clock(db: &Connection, time: Moment) -> Result<()> {
    run(db, "REPLACE INTO clock VALUES (1, ?)", [time])
}
