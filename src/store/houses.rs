//! The houses of a world, their teams' members, and where those stand.

use rusqlite::{Connection, OptionalExtension, Result, params};

use super::worlds::{self, StoredWorld};
use super::{records, run, select};
use crate::engine::{HouseKey, SavedHouse};
use crate::house::ThingKey;
use crate::text::Name;

/// The houses of one world, each with its number.
fn list(db: &Connection, world: &StoredWorld) -> Result<Vec<(i64, HouseKey)>> {
    let query = "SELECT id, nullif(team, '') FROM houses WHERE world = ?";
    select(db, query, [world.id], |row| {
        let (world, team) = (world.name.clone(), row.get(1)?);
        Ok((row.get(0)?, HouseKey { world, team }))
    })
}

pub(super) fn read(db: &Connection, world: &StoredWorld) -> Result<Vec<(i64, SavedHouse)>> {
    let query =
        "SELECT name, room FROM places JOIN players ON key = player WHERE house = ? ORDER BY id";
    let read = |(id, key)| {
        let house = SavedHouse {
            key,
            records: records::read(db, id)?,
            rooms: select(db, query, [id], |row| Ok((row.get(0)?, row.get(1)?)))?,
            left_behind: read_left_behind(db, id)?,
        };
        Ok((id, house))
    };
    list(db, world)?.into_iter().map(read).collect()
}

fn read_left_behind(db: &Connection, house: i64) -> Result<Vec<(Name, Vec<ThingKey>)>> {
    let query = "SELECT players.name, left_behind.name, first_room, ordinal
                 FROM left_behind JOIN players ON key = player WHERE house = ? ORDER BY player";
    let rows: Vec<(Name, _)> = select(db, query, [house], |row| {
        let (name, room, ordinal) = (row.get(1)?, row.get(2)?, row.get(3)?);
        Ok((
            row.get(0)?,
            ThingKey {
                name,
                room,
                ordinal,
            },
        ))
    })?;
    let of_one_player = |rows: &[(Name, ThingKey)]| {
        let things = rows.iter().map(|(_, thing)| thing.clone());
        Some((rows.first()?.0.clone(), things.collect()))
    };
    let players = rows.chunk_by(|one, other| one.0 == other.0);
    Ok(players.filter_map(of_one_player).collect())
}

/// The members of one world's teams, each with a number that tells who joined last.
pub(super) fn read_members(
    db: &Connection,
    world: &StoredWorld,
) -> Result<Vec<(i64, (Name, HouseKey))>> {
    let query = "SELECT members.id, name, team FROM members
                 JOIN houses ON houses.id = house JOIN players ON key = player WHERE world = ?";
    select(db, query, [world.id], |row| {
        let (world, team) = (world.name.clone(), row.get(2)?);
        Ok((row.get(0)?, (row.get(1)?, HouseKey { world, team })))
    })
}

pub(super) fn write(db: &Connection, served: &[StoredWorld], house: &SavedHouse) -> Result<()> {
    let id = find_or_add(db, served, &house.key)?;
    for record in &house.records {
        records::write(db, id, record)?;
    }
    for (player, room) in &house.rooms {
        let upsert = "INSERT INTO places VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET room = ?3";
        run(db, upsert, params![player.key(), id, room])?;
    }
    for (player, things) in &house.left_behind {
        let player = player.key();
        let clear = "DELETE FROM left_behind WHERE house = ? AND player = ?";
        run(db, clear, params![id, player])?;
        for ThingKey {
            name,
            room,
            ordinal,
        } in things
        {
            let insert = "INSERT INTO left_behind VALUES (?, ?, ?, ?, ?)";
            run(db, insert, params![id, player, name, room, ordinal])?;
        }
    }
    Ok(())
}

/// Gives the player one team, or none, among the served worlds.
pub(super) fn write_member(
    db: &Connection,
    served: &[StoredWorld],
    player: &Name,
    team: Option<&HouseKey>,
) -> Result<()> {
    let player = player.key();
    let query = "SELECT members.id, world FROM members JOIN houses ON houses.id = house
                 WHERE player = ?";
    let earlier: Vec<(i64, i64)> =
        select(db, query, [&player], |row| Ok((row.get(0)?, row.get(1)?)))?;
    for (id, world) in earlier {
        if served.iter().any(|it| it.id == world) {
            run(db, "DELETE FROM members WHERE id = ?", [id])?;
        }
    }
    team.map_or(Ok(()), |team| {
        let insert = "INSERT INTO members (player, house) VALUES (?, ?)";
        run(db, insert, params![player, find_or_add(db, served, team)?])
    })
}

fn find_or_add(db: &Connection, served: &[StoredWorld], key: &HouseKey) -> Result<i64> {
    let (world, team) = columns_of(served, key);
    let mut find = db.prepare_cached("SELECT id FROM houses WHERE world = ? AND team = ?")?;
    if let Some(id) = find.query_row((world, team), |row| row.get(0)).optional()? {
        return Ok(id);
    }
    run(
        db,
        "INSERT INTO houses (world, team) VALUES (?, ?)",
        (world, team),
    )?;
    Ok(db.last_insert_rowid())
}

pub(super) fn remove(db: &Connection, served: &[StoredWorld], key: &HouseKey) -> Result<()> {
    run(
        db,
        "DELETE FROM houses WHERE world = ? AND team = ?",
        columns_of(served, key),
    )
}

fn columns_of<'a>(served: &[StoredWorld], key: &'a HouseKey) -> (Option<i64>, &'a str) {
    let team = key.team.as_deref().unwrap_or_default();
    (worlds::id_of(served, &key.world), team)
}

/// The teams stay, each with an untouched house.
pub(super) fn start_anew(db: &Connection, world: &StoredWorld) -> Result<()> {
    for (house, _) in list(db, world)? {
        records::clear(db, house)?;
        run(db, "DELETE FROM places WHERE house = ?", [house])?;
        run(db, "DELETE FROM left_behind WHERE house = ?", [house])?;
    }
    Ok(())
}
