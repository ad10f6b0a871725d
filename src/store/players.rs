//! Players, their scores, and whom they ignore.

use rusqlite::{Connection, Result, params};

use super::records::TABLES_WITH_PLAYER;
use super::{run, select};
use crate::engine::tables::Score;
use crate::engine::{Account, Settings};
use crate::text::Name;

pub(super) fn write(db: &Connection, account: &Account) -> Result<()> {
    let Account {
        name,
        settings,
        password,
        token,
        muted,
    } = account;
    let Settings {
        lang,
        colour,
        width,
        graphics,
        encoding,
        redraw,
        spoken,
    } = settings;
    run(
        db,
        "INSERT INTO players (key, name, password_hash, token_digest, muted,
                              lang, colour, width, graphics, encoding, redraw, spoken)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)
         ON CONFLICT (key) DO UPDATE SET
             password_hash = ?3, token_digest = ?4, muted = ?5, lang = ?6,
             colour = ?7, width = ?8, graphics = ?9, encoding = ?10, redraw = ?11, spoken = ?12",
        params![
            name.key(),
            name,
            password,
            token,
            muted,
            lang,
            colour,
            width,
            graphics,
            encoding,
            redraw,
            spoken
        ],
    )
}

/// Also from the houses of worlds that are not being served.
pub(super) fn remove(db: &Connection, name: &Name) -> Result<()> {
    run(db, "DELETE FROM players WHERE key = ?", [name.key()])?;
    for table in TABLES_WITH_PLAYER {
        run(db, &format!("DELETE FROM {table} WHERE player = ?"), [name])?;
    }
    run(
        db,
        "UPDATE things SET place = NULL, place_name = NULL WHERE place = 'held' AND place_name = ?",
        [name],
    )
}

/// Each with whether they have a part in any house, score, win or answer.
pub(super) fn read(db: &Connection) -> Result<Vec<(Account, bool)>> {
    let query = "SELECT *, name IN (SELECT player FROM deeds)
                           OR key IN (SELECT player FROM scores UNION SELECT player FROM winners
                                      UNION SELECT player FROM answers)
                           AS has_played
                 FROM players ORDER BY id";
    select(db, query, [], |row| {
        let account = Account {
            name: row.get("name")?,
            password: row.get("password_hash")?,
            token: row.get("token_digest")?,
            muted: row.get("muted")?,
            settings: Settings {
                lang: row.get("lang")?,
                colour: row.get("colour")?,
                width: row.get("width")?,
                graphics: row.get("graphics")?,
                encoding: row.get("encoding")?,
                redraw: row.get("redraw")?,
                spoken: row.get("spoken")?,
            },
        };
        Ok((account, row.get("has_played")?))
    })
}

pub(super) fn write_ignored(
    db: &Connection,
    [listener, speaker]: &[Name; 2],
    ignores: bool,
) -> Result<()> {
    let statement = match ignores {
        true => "REPLACE INTO ignored VALUES (?, ?)",
        false => "DELETE FROM ignored WHERE listener = ? AND speaker = ?",
    };
    run(db, statement, [listener.key(), speaker.key()])
}

pub(super) fn read_ignored(db: &Connection) -> Result<Vec<[Name; 2]>> {
    let query = "SELECT listeners.name, speakers.name FROM ignored
                 JOIN players AS listeners ON listeners.key = listener
                 JOIN players AS speakers ON speakers.key = speaker";
    select(db, query, [], |row| Ok([row.get(0)?, row.get(1)?]))
}

pub(super) fn write_score(db: &Connection, score: &Score) -> Result<()> {
    let Score {
        board,
        player,
        values: [first, second, third],
    } = score;
    run(
        db,
        "REPLACE INTO scores VALUES (?, ?, ?, ?, ?)",
        params![player.key(), board, first, second, third],
    )
}

pub(super) fn read_scores(db: &Connection) -> Result<Vec<Score>> {
    let query = "SELECT name, scores.* FROM scores JOIN players ON key = player ORDER BY id, board";
    select(db, query, [], |row| {
        Ok(Score {
            player: row.get("name")?,
            board: row.get("board")?,
            values: [row.get("first")?, row.get("second")?, row.get("third")?],
        })
    })
}
