//! What is kept on disk, in SQLite. All of the SQL is here.

mod backup;
mod columns;
mod error;
mod file;
mod houses;
mod players;
mod records;
mod syncer;

use std::fs::File;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OptionalExtension, Params, Row};

pub(crate) use backup::Backup;
pub(crate) use error::StoreError;
pub(crate) use houses::Origin;

use crate::base::Secret;
use crate::engine::{Change, Saved};

/// The server's database, within the data folder.
pub(crate) const SERVER_FILE: &str = "huset.db";
/// The saved games of `huset play`, which may run beside a server.
pub(crate) const SAVED_GAMES_FILE: &str = "saved-games.db";

/// A database that this process alone may write to.
pub(crate) struct Store {
    file: PathBuf,
    worlds: houses::Worlds,
    // Dropped in this order, so that the connection folds the log in while the lock is held.
    syncer: syncer::Syncer,
    db: Connection,
    _lock: File,
}

impl Store {
    /// Opens or creates the database, for the houses of these worlds.
    pub(crate) fn open(file: &Path, origins: &[Origin]) -> Result<Self, StoreError> {
        let lock = file::lock(file)?;
        let mut db = file::open(file)?;
        let transaction = db.transaction()?;
        let worlds = houses::Worlds::register(&transaction, file, origins)?;
        transaction.commit()?;
        let syncer = syncer::Syncer::start(&file::beside(file, "-wal"))?;
        Ok(Self {
            file: file.into(),
            worlds,
            syncer,
            db,
            _lock: lock,
        })
    }

    pub(crate) fn file(&self) -> &Path {
        &self.file
    }

    pub(crate) fn load(&self) -> Result<Saved, StoreError> {
        Ok(Saved {
            players: players::read(&self.db)?,
            houses: self.worlds.read(&self.db)?,
            scores: players::read_scores(&self.db)?,
        })
    }

    /// Stores all of the changes, or none.
    pub(crate) fn commit(&self, changes: &[Change]) -> Result<(), StoreError> {
        self.atomically(|db| {
            changes.iter().try_for_each(|change| match change {
                Change::Player(player) => players::write(db, player),
                Change::PlayerRemoved(name) => players::remove(db, name),
                Change::House(house) => self.worlds.write(db, house),
                Change::HouseRemoved(key) => self.worlds.remove(db, key),
                Change::Score(score) => players::write_score(db, score),
            })
        })
    }

    /// Forgets what has been done in the houses. Names, teams and scores stay.
    pub(crate) fn start_anew(&self) -> Result<(), StoreError> {
        self.atomically(|db| self.worlds.start_anew(db))
    }

    /// The teacher's code. If there is none yet, `drawn` becomes it.
    pub(crate) fn teacher_code(&self, drawn: Secret) -> Result<Secret, StoreError> {
        if let Some(code) = stored_teacher_code(&self.db)? {
            return Ok(code);
        }
        self.atomically(|db| {
            run(
                db,
                "INSERT INTO secrets VALUES ('teacher_code', ?)",
                [drawn.reveal()],
            )
        })?;
        Ok(drawn)
    }

    /// A transaction whose own statements are prepared once, and not at every commit.
    fn atomically(
        &self,
        write: impl FnOnce(&Connection) -> rusqlite::Result<()>,
    ) -> Result<(), StoreError> {
        let db = &self.db;
        let result = run(db, "BEGIN IMMEDIATE", [])
            .and_then(|()| write(db))
            .and_then(|()| run(db, "COMMIT", []));
        if !db.is_autocommit() {
            run(db, "ROLLBACK", [])?;
        }
        match result {
            Ok(()) => self.syncer.committed(),
            // On a full disk, this lets the next commit use the log's space again.
            Err(_) => drop(db.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()))),
        }
        Ok(result?)
    }
}

/// The teacher's code in a database that a server may be using.
pub(crate) fn read_teacher_code(file: &Path) -> Result<Secret, StoreError> {
    stored_teacher_code(&file::open_to_read(file)?)?.ok_or(StoreError::Missing)
}

fn stored_teacher_code(db: &Connection) -> rusqlite::Result<Option<Secret>> {
    let query = "SELECT value FROM secrets WHERE name = 'teacher_code'";
    db.query_row(query, [], |row| Ok(Secret::new(row.get_ref(0)?.as_str()?)))
        .optional()
}

fn run(db: &Connection, statement: &str, values: impl Params) -> rusqlite::Result<()> {
    db.prepare_cached(statement)?.execute(values).map(drop)
}

fn select<T>(
    db: &Connection,
    query: &str,
    values: impl Params,
    read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
) -> rusqlite::Result<Vec<T>> {
    db.prepare_cached(query)?.query_map(values, read)?.collect()
}
