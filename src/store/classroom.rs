//! What is about the whole class: the teacher's code and switches, and the game's clock.

use rusqlite::{Connection, OptionalExtension, Result};

use super::{run, select};
use crate::base::{Moment, Secret};
use crate::command::Permission;

pub(super) fn read_teacher_code(db: &Connection) -> Result<Option<Secret>> {
    let query = "SELECT value FROM secrets WHERE name = 'teacher_code'";
    db.query_row(query, [], |row| Ok(Secret::new(row.get_ref(0)?.as_str()?)))
        .optional()
}

pub(super) fn write_teacher_code(db: &Connection, code: &Secret) -> Result<()> {
    run(
        db,
        "INSERT INTO secrets VALUES ('teacher_code', ?)",
        [code.reveal()],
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
