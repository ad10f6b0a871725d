//! What is kept on disk, in SQLite. All of the SQL is in this folder.

mod answers;
mod backup;
mod classroom;
mod columns;
mod database;
mod error;
mod file;
mod houses;
mod players;
mod records;
mod syncer;
mod wins;
mod workshop;
mod worlds;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use rusqlite::{Connection, Params, Row};

pub(crate) use backup::Backup;
pub(crate) use classroom::KeptSecret;
pub(crate) use error::StoreError;
pub(crate) use worlds::WorldOrigin;

use self::database::Database;
use self::worlds::StoredWorld;
use crate::base::{Moment, Secret};
use crate::engine::workshop::Draft;
use crate::engine::{Change, Saved, SavedWorlds};

/// The server's database, within the data folder.
pub(crate) const SERVER_FILE: &str = "huset.db";
/// The saved games of `huset play`, which may run beside a server.
pub(crate) const SAVED_GAMES_FILE: &str = "saved-games.db";

/// The game's clock goes with a commit this often, and not with each, which would double the writing.
const CLOCK_INTERVAL: Duration = Duration::from_secs(5);

/// A database that this process alone may write to.
pub(crate) struct Store {
    file: PathBuf,
    database: Database,
    served: Vec<StoredWorld>,
    clock_written: Moment,
}

impl Store {
    /// Opens or creates the database, for the houses of these worlds and of the published drafts.
    pub(crate) fn open(file: &Path, origins: &[WorldOrigin]) -> Result<Self, StoreError> {
        let mut database = Database::open(file)?;
        let served = database.atomically(|db| {
            let published = workshop::read_published(db)?;
            let register = |origin| worlds::register(db, file, origin);
            origins.iter().chain(&published).map(register).collect()
        })?;
        Ok(Self {
            file: file.into(),
            database,
            served,
            clock_written: Moment::default(),
        })
    }

    pub(crate) fn file(&self) -> &Path {
        &self.file
    }

    pub(crate) fn load(&self) -> Result<Saved, StoreError> {
        let db = self.database.connection();
        Ok(Saved {
            accounts: players::read(db)?,
            scores: players::read_scores(db)?,
            ignored: players::read_ignored(db)?,
            forbidden: classroom::read_forbidden(db)?,
            drafts: workshop::read(db)?,
            keys: workshop::read_keys(db)?,
            clock: classroom::read_clock(db)?,
            worlds: read_worlds(db, &self.served)?,
        })
    }

    /// Makes ready for one more world, and gives what is stored of it.
    pub(crate) fn add_world(&mut self, origin: &WorldOrigin) -> Result<SavedWorlds, StoreError> {
        let world = [(self.database).atomically(|db| worlds::register(db, &self.file, origin))?];
        let saved = read_worlds(self.database.connection(), &world)?;
        self.served.extend(world);
        Ok(saved)
    }

    /// What is stored of it stays, unless it is the world of a deleted draft.
    pub(crate) fn withdraw_world(&mut self, name: &str) {
        self.served.retain(|world| *world.name != *name);
        // If this fails, the rows are of no harm, and go the next time.
        let _ = (self.database).atomically(|db| worlds::remove_orphans(db, &self.served));
    }

    /// Stores all of the changes, or none.
    pub(crate) fn commit(
        &mut self,
        changes: &[Change],
        game_time: Moment,
    ) -> Result<(), StoreError> {
        let clock = Some(game_time).filter(|it| it.since(self.clock_written) >= CLOCK_INTERVAL);
        self.database.atomically(|db| {
            changes
                .iter()
                .try_for_each(|change| write(db, &self.served, change))?;
            clock.map_or(Ok(()), |time| classroom::write_clock(db, time))
        })?;
        self.clock_written = clock.unwrap_or(self.clock_written);
        Ok(())
    }

    /// Stores where the game's clock stands as the server stops.
    pub(crate) fn stop_clock(&mut self, game_time: Moment) -> Result<(), StoreError> {
        self.database
            .atomically(|db| classroom::write_clock(db, game_time))
    }

    /// False if the database or its log has been deleted, moved, replaced or overwritten.
    pub(crate) fn is_in_place(&self) -> bool {
        self.database.is_at(&self.file)
    }

    /// Writes all the data anew where it belongs. Until that succeeds, no commit does. Gives the
    /// new name of any other database that was in the way.
    pub(crate) fn rewrite(&mut self) -> Result<Option<PathBuf>, StoreError> {
        self.database.rewrite_at(&self.file)
    }

    /// Forgets what has been done in the houses. Names, teams, scores and wins stay.
    pub(crate) fn start_anew(&mut self) -> Result<(), StoreError> {
        self.database.atomically(|db| {
            self.served
                .iter()
                .try_for_each(|it| houses::start_anew(db, it))
        })
    }

    /// If there is none yet, `drawn` becomes it.
    pub(crate) fn secret(
        &mut self,
        which: KeptSecret,
        drawn: Secret,
    ) -> Result<Secret, StoreError> {
        if let Some(kept) = classroom::read_secret(self.database.connection(), which)? {
            return Ok(kept);
        }
        self.database
            .atomically(|db| classroom::write_secret(db, which, &drawn))?;
        Ok(drawn)
    }
}

/// The teacher's code in a database that a server may be using.
pub(crate) fn read_teacher_code(file: &Path) -> Result<Secret, StoreError> {
    classroom::read_secret(&file::open_to_read(file)?, KeptSecret::TeacherCode)?
        .ok_or(StoreError::Missing)
}

/// The workshop's drafts in a database that a server may be using, the oldest first.
pub(crate) fn read_drafts(file: &Path) -> Result<Vec<Arc<Draft>>, StoreError> {
    let db = file::open_to_read(file)?;
    // One transaction, so that all is read as of one moment.
    let db = db.unchecked_transaction()?;
    match db.table_exists(None, "drafts")? {
        true => Ok(workshop::read(&db)?),
        // It is of an older format, which only a server may migrate.
        false => Ok(Vec::new()),
    }
}

fn write(db: &Connection, served: &[StoredWorld], change: &Change) -> rusqlite::Result<()> {
    match change {
        Change::Account(account) => players::write(db, account),
        Change::AccountRemoved(name) => players::remove(db, name),
        Change::House(house) => houses::write(db, served, house),
        Change::HouseRemoved(key) => houses::remove(db, served, key),
        Change::Member(name, team) => houses::write_member(db, served, name, team.as_ref()),
        Change::Ignored(pair, ignores) => players::write_ignored(db, pair, *ignores),
        Change::Score(score) => players::write_score(db, score),
        Change::Win(win) => wins::write(db, worlds::id_of(served, &win.house.world), win),
        Change::Answer(key, tries) => {
            answers::write(db, worlds::id_of(served, &key.world), key, *tries)
        }
        Change::WinsRemoved(world) => wins::remove(db, worlds::id_of(served, world)),
        Change::Forbidden(forbidden) => classroom::write_forbidden(db, forbidden),
        Change::Draft { stored, draft } => workshop::write(db, stored.as_deref(), draft),
        Change::DraftRemoved(id) => {
            workshop::remove(db, *id).and_then(|()| worlds::remove_orphans(db, served))
        }
        Change::Key(digest, key) => workshop::write_key(db, *digest, key.as_ref()),
    }
}

fn read_worlds(db: &Connection, worlds: &[StoredWorld]) -> rusqlite::Result<SavedWorlds> {
    let answers = worlds.iter().map(|world| answers::read(db, world));
    Ok(SavedWorlds {
        answers: answers.collect::<Result<Vec<_>, _>>()?.concat(),
        houses: oldest_first(worlds, |world| houses::read(db, world))?,
        members: oldest_first(worlds, |world| houses::read_members(db, world))?,
        wins: oldest_first(worlds, |world| wins::read(db, world))?,
    })
}

/// Joins the numbered rows of several worlds.
fn oldest_first<T>(
    worlds: &[StoredWorld],
    read: impl Fn(&StoredWorld) -> rusqlite::Result<Vec<(i64, T)>>,
) -> rusqlite::Result<Vec<T>> {
    let mut rows = Vec::new();
    for world in worlds {
        rows.extend(read(world)?);
    }
    rows.sort_by_key(|&(number, _)| number);
    Ok(rows.into_iter().map(|(_, row)| row).collect())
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
