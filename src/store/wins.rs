//! The record of won houses.

use std::time::Duration;

use rusqlite::{Connection, Result, params};

use super::columns::signed;
use super::worlds::StoredWorld;
use super::{run, select};
use crate::engine::{HouseKey, Win};
use crate::text::Name;

pub(super) fn write(db: &Connection, world: Option<i64>, win: &Win) -> Result<()> {
    let team = win.house.team.as_deref().unwrap_or_default();
    let took = signed(u64::try_from(win.took.as_millis()).unwrap_or(u64::MAX));
    run(
        db,
        "INSERT INTO wins (world, team, took, hints, date) VALUES (?, ?, ?, ?, unixepoch() * 1000)",
        params![world, team, took, win.hints],
    )?;
    let id = db.last_insert_rowid();
    // A winner may have been deleted in the same batch.
    let insert = "INSERT INTO winners SELECT ?, key FROM players WHERE key = ?";
    win.winners
        .iter()
        .try_for_each(|name| run(db, insert, params![id, name.key()]))
}

pub(super) fn remove(db: &Connection, world: Option<i64>) -> Result<()> {
    run(db, "DELETE FROM wins WHERE world = ?", [world])
}

/// The wins of one world, each with its number.
pub(super) fn read(db: &Connection, world: &StoredWorld) -> Result<Vec<(i64, Win)>> {
    let winners = |win: i64| -> Result<_> {
        let query = "SELECT name FROM winners JOIN players ON key = player WHERE win = ?";
        let mut names: Vec<Name> = select(db, query, [win], |row| row.get(0))?;
        names.sort();
        Ok(names.into())
    };
    let query = "SELECT id, nullif(team, ''), took, hints FROM wins WHERE world = ?";
    select(db, query, [world.id], |row| {
        let id = row.get(0)?;
        let win = Win {
            house: HouseKey {
                world: world.name.clone(),
                team: row.get(1)?,
            },
            took: Duration::from_millis(row.get::<_, i64>(2)?.unsigned_abs()),
            hints: row.get(3)?,
            winners: winners(id)?,
        };
        Ok((id, win))
    })
}
