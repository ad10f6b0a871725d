//! What has happened in one house.

use rusqlite::{Connection, Result, Row, ToSql, params};

use super::columns::{PlaceKind, signed};
use super::{run, select};
use crate::house::{ActionKey, DoorKey, Record, StoredPlace, ThingKey, ThingRecord, Timeline};
use crate::world::RuleKey;

type Reader = fn(&Row<'_>) -> Result<Record>;

/// The tables that have rows for each house, and how a row of each is read.
const TABLES: [(&str, Reader); 11] = [
    ("visits", |row| {
        Ok(Record::Visited {
            room: row.get("room")?,
        })
    }),
    ("doors", door),
    ("things", thing),
    ("rules", |row| {
        Ok(Record::Rule {
            rule: rule_key(row)?,
            turn: count(row, "turn")?,
        })
    }),
    ("actions_of_format_1", action),
    ("flags", |row| {
        Ok(Record::Flag {
            flag: row.get("flag")?,
        })
    }),
    ("lit_rooms", |row| {
        Ok(Record::Lit {
            room: row.get("room")?,
        })
    }),
    ("answered", |row| {
        Ok(Record::Answered {
            player: row.get("player")?,
            rule: rule_key(row)?,
        })
    }),
    ("questions_put", |row| {
        Ok(Record::QuestionPut {
            player: row.get("player")?,
            room: row.get("room")?,
            rule: rule_key(row)?,
        })
    }),
    ("deeds", deeds),
    ("breakthroughs", breakthrough),
];

/// Those of them that name a player, whose rows go when the player is deleted.
pub(super) const TABLES_WITH_PLAYER: [&str; 4] =
    ["answered", "questions_put", "deeds", "breakthroughs"];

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
        Record::Rule { rule, turn } => {
            let statement = "REPLACE INTO rules VALUES (?5, ?1, ?2, ?3, ?4, ?6)";
            run_with_key(db, statement, rule, params![house, signed(*turn)])
        }
        // Only format 1 wrote these.
        Record::Action { .. } => Ok(()),
        Record::Flag { flag } => run(db, "REPLACE INTO flags VALUES (?, ?)", params![house, flag]),
        Record::Lit { room } => run(
            db,
            "REPLACE INTO lit_rooms VALUES (?, ?)",
            params![house, room],
        ),
        Record::Answered { player, rule } => {
            let statement = "REPLACE INTO answered VALUES (?5, ?6, ?1, ?2, ?3, ?4)";
            run_with_key(db, statement, rule, params![house, player])
        }
        Record::QuestionPut { player, room, rule } => {
            let statement = "REPLACE INTO questions_put VALUES (?5, ?6, ?7, ?1, ?2, ?3, ?4)";
            run_with_key(db, statement, rule, params![house, player, room])
        }
        Record::Deeds {
            player,
            rooms,
            locks,
            secrets,
            finds,
            answers,
            helps,
            named_finds,
        } => run(
            db,
            "REPLACE INTO deeds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                house,
                player,
                rooms,
                locks,
                secrets,
                finds,
                named_finds.join(" "),
                answers,
                helps
            ],
        ),
        Record::Breakthrough {
            slot,
            number,
            player,
            room,
            kind,
            subject,
        } => run(
            db,
            "REPLACE INTO breakthroughs VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![
                house,
                signed(*slot),
                signed(*number),
                player,
                room,
                kind,
                subject
            ],
        ),
    }
}

/// The four columns of the key are `?1` to `?4`, and the others follow.
fn run_with_key(
    db: &Connection,
    statement: &str,
    key: &RuleKey,
    others: &[&dyn ToSql],
) -> Result<()> {
    let key = params![key.subject, key.clauses, key.text, key.ordinal];
    run(db, statement, [key, others].concat().as_slice())
}

pub(super) fn clear(db: &Connection, house: i64) -> Result<()> {
    for (table, _) in TABLES {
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
    // Not `REPLACE`, which would remove the row and add it again at each `ta` and `släpp`.
    run(
        db,
        "INSERT INTO things VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
         ON CONFLICT DO UPDATE SET place = ?5, place_name = ?6, place_room = ?7, place_number = ?8,
                                   state = ?9, uncovered = ?10, handled = ?11, lit = ?12",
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
    let query = "SELECT * FROM houses WHERE id = ? AND began NOT NULL";
    let mut records = select(db, query, [house], story)?;
    for (table, reader) in TABLES {
        let query = format!("SELECT * FROM {table} WHERE house = ?");
        records.extend(select(db, &query, [house], reader)?);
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

fn rule_key(row: &Row<'_>) -> Result<RuleKey> {
    Ok(RuleKey {
        subject: row.get("subject")?,
        clauses: row.get("clauses")?,
        text: row.get("text")?,
        ordinal: row.get("ordinal")?,
    })
}

fn count(row: &Row<'_>, column: &str) -> Result<u64> {
    Ok(row.get::<_, i64>(column)?.unsigned_abs())
}

fn breakthrough(row: &Row<'_>) -> Result<Record> {
    Ok(Record::Breakthrough {
        slot: count(row, "slot")?,
        number: count(row, "number")?,
        player: row.get("player")?,
        room: row.get("room")?,
        kind: row.get("kind")?,
        subject: row.get("subject")?,
    })
}

fn action(row: &Row<'_>) -> Result<Record> {
    Ok(Record::Action {
        action: ActionKey {
            verb: row.get("verb")?,
            tool: row.get("tool")?,
            ordinal: row.get("ordinal")?,
        },
        turn: count(row, "turn")?,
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
        answers: row.get("answers")?,
        helps: row.get("helps")?,
        named_finds: named_finds.split_whitespace().map(Into::into).collect(),
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::store::file;

    /// The compiler asks how a new record is written, but not how it is read back or removed.
    #[test]
    fn every_table_of_a_house_is_listed() {
        let folder = tempfile::tempdir().unwrap();
        let db = file::open(&folder.path().join("huset.db")).unwrap();
        let tables_with = |column: &str| -> BTreeSet<String> {
            let query = "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c
                         WHERE t.type = 'table' AND c.name = ?";
            let tables = select(&db, query, [column], |row| row.get(0));
            tables.unwrap().into_iter().collect()
        };
        let listed = BTreeSet::from(TABLES.map(|(table, _)| table.to_owned()));
        let kept_by_the_engine = ["left_behind", "members", "places"].map(String::from);
        assert_eq!(tables_with("house"), &listed | &kept_by_the_engine.into());
        assert_eq!(
            &tables_with("player") & &listed,
            TABLES_WITH_PLAYER.map(String::from).into()
        );
    }
}
