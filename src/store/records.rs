//! What has happened in one house.

use rusqlite::{Connection, Result, Row, params};

use super::columns::{PlaceKind, signed};
use super::{run, select};
use crate::house::{DoorKey, Record, RuleKey, StoredPlace, ThingKey, ThingRecord, Timeline};

pub(super) fn write(db: &Connection, house: i64, record: &Record) -> Result<()> {
    match record {
        Record::Reset => clear(db, house),
        Record::Story(Timeline {
            began,
            last_advance,
            won,
            hints,
        }) => run(
            db,
            "UPDATE houses SET began = ?, last_advance = ?, won = ?, hints = ? WHERE id = ?",
            params![began, last_advance, won, hints, house],
        ),
        Record::Visited { room } => run(
            db,
            "REPLACE INTO visits VALUES (?, ?)",
            params![house, room],
        ),
        Record::Door {
            door: DoorKey([(room1, direction1), (room2, direction2)]),
            state,
        } => run(
            db,
            "REPLACE INTO doors VALUES (?, ?, ?, ?, ?, ?)",
            params![house, room1, direction1, room2, direction2, state],
        ),
        Record::Thing { thing, state } => write_thing(db, house, thing, state),
        Record::Rule { rule, turn } => run(
            db,
            "REPLACE INTO rules VALUES (?, ?, ?, ?, ?)",
            params![house, rule.verb, rule.tool, rule.ordinal, signed(*turn)],
        ),
        Record::Deeds {
            player,
            rooms,
            locks,
            secrets,
            finds,
            named_finds,
        } => run(
            db,
            "REPLACE INTO deeds VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![
                house,
                player,
                rooms,
                locks,
                secrets,
                finds,
                named_finds.join(" ")
            ],
        ),
    }
}

pub(super) fn clear(db: &Connection, house: i64) -> Result<()> {
    for table in ["visits", "doors", "things", "rules", "deeds"] {
        run(db, &format!("DELETE FROM {table} WHERE house = ?"), [house])?;
    }
    run(
        db,
        "UPDATE houses SET began = NULL, last_advance = NULL, won = NULL, hints = 0 WHERE id = ?",
        [house],
    )
}

fn write_thing(db: &Connection, house: i64, key: &ThingKey, state: &ThingRecord) -> Result<()> {
    let (kind, name, room, number) = match &state.place {
        None => (None, None, None, None),
        Some(StoredPlace::Room(room)) => (Some(PlaceKind::Room), Some(room.as_str()), None, None),
        Some(StoredPlace::Held(player)) => {
            (Some(PlaceKind::Held), Some(player.as_str()), None, None)
        }
        Some(StoredPlace::Inside(ThingKey {
            name,
            room,
            ordinal,
        })) => (
            Some(PlaceKind::Inside),
            Some(name.as_str()),
            Some(room),
            Some(i64::from(*ordinal)),
        ),
        Some(StoredPlace::Gone { returns }) => (
            Some(PlaceKind::Gone),
            None,
            None,
            returns.map(|when| signed(when.as_millis())),
        ),
    };
    let ThingRecord {
        open_state,
        uncovered,
        handled,
        lit,
        ..
    } = state;
    run(
        db,
        "REPLACE INTO things VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            house,
            key.name,
            key.room,
            key.ordinal,
            kind,
            name,
            room,
            number,
            open_state,
            uncovered,
            handled,
            lit
        ],
    )
}

pub(super) fn read(db: &Connection, house: i64) -> Result<Vec<Record>> {
    type Reader = fn(&Row<'_>) -> Result<Record>;
    let queries: [(&str, Reader); 6] = [
        (
            "SELECT * FROM houses WHERE id = ? AND began NOT NULL",
            story,
        ),
        ("SELECT * FROM visits WHERE house = ?", |row| {
            Ok(Record::Visited {
                room: row.get("room")?,
            })
        }),
        ("SELECT * FROM doors WHERE house = ?", door),
        ("SELECT * FROM things WHERE house = ?", thing),
        ("SELECT * FROM rules WHERE house = ?", rule),
        ("SELECT * FROM deeds WHERE house = ?", deeds),
    ];
    let mut records = Vec::new();
    for (query, reader) in queries {
        records.extend(select(db, query, [house], reader)?);
    }
    Ok(records)
}

fn story(row: &Row<'_>) -> Result<Record> {
    Ok(Record::Story(Timeline {
        began: row.get("began")?,
        last_advance: row.get("last_advance")?,
        won: row.get("won")?,
        hints: row.get("hints")?,
    }))
}

fn door(row: &Row<'_>) -> Result<Record> {
    let first = (row.get("room1")?, row.get("direction1")?);
    let second = (row.get("room2")?, row.get("direction2")?);
    Ok(Record::Door {
        door: DoorKey([first, second]),
        state: row.get("state")?,
    })
}

fn thing(row: &Row<'_>) -> Result<Record> {
    let key = |name, room, ordinal| -> Result<_> {
        Ok(ThingKey {
            name: row.get(name)?,
            room: row.get(room)?,
            ordinal: row.get(ordinal)?,
        })
    };
    let place = match row.get("place")? {
        None => None,
        Some(PlaceKind::Room) => Some(StoredPlace::Room(row.get("place_name")?)),
        Some(PlaceKind::Held) => Some(StoredPlace::Held(row.get("place_name")?)),
        Some(PlaceKind::Inside) => Some(StoredPlace::Inside(key(
            "place_name",
            "place_room",
            "place_number",
        )?)),
        Some(PlaceKind::Gone) => Some(StoredPlace::Gone {
            returns: row.get("place_number")?,
        }),
    };
    Ok(Record::Thing {
        thing: key("name", "first_room", "ordinal")?,
        state: ThingRecord {
            place,
            open_state: row.get("state")?,
            uncovered: row.get("uncovered")?,
            handled: row.get("handled")?,
            lit: row.get("lit")?,
        },
    })
}

fn rule(row: &Row<'_>) -> Result<Record> {
    Ok(Record::Rule {
        rule: RuleKey {
            verb: row.get("verb")?,
            tool: row.get("tool")?,
            ordinal: row.get("ordinal")?,
        },
        turn: row.get::<_, i64>("turn")?.unsigned_abs(),
    })
}

fn deeds(row: &Row<'_>) -> Result<Record> {
    let named_finds: String = row.get("named_finds")?;
    Ok(Record::Deeds {
        player: row.get("player")?,
        rooms: row.get("rooms")?,
        locks: row.get("locks")?,
        secrets: row.get("secrets")?,
        finds: row.get("finds")?,
        named_finds: named_finds.split_whitespace().map(Into::into).collect(),
    })
}
