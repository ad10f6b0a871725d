//! The teacher's record of the pupils' answers.

use rusqlite::{Connection, Result, params};

use super::worlds::StoredWorld;
use super::{run, select};
use crate::engine::{AnswerKey, Tries};

pub(super) fn write(
    db: &Connection,
    world: Option<i64>,
    key: &AnswerKey,
    tries: Tries,
) -> Result<()> {
    run(
        db,
        "REPLACE INTO answers VALUES (?, ?, ?, ?, ?, ?)",
        params![
            key.player.key(),
            world,
            key.asker,
            key.question,
            tries.count,
            tries.is_right
        ],
    )
}

pub(super) fn read(db: &Connection, world: &StoredWorld) -> Result<Vec<(AnswerKey, Tries)>> {
    let query = "SELECT name, answers.* FROM answers JOIN players ON key = player WHERE world = ?";
    select(db, query, [world.id], |row| {
        let key = AnswerKey {
            world: world.name.clone(),
            player: row.get("name")?,
            asker: row.get("asker")?,
            question: row.get("question")?,
        };
        let (count, is_right) = (row.get("tries")?, row.get("is_right")?);
        Ok((key, Tries { count, is_right }))
    })
}
