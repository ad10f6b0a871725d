//! A database that is open for writing, and what to do if its files are taken away meanwhile.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;
use rusqlite::config::DbConfig;

use super::file::{self, beside};
use super::syncer::Syncer;
use super::{StoreError, backup, run};

/// How long a commit waits for another program's lock.
const PATIENCE: Duration = Duration::from_millis(100);
/// The database and its log, by what follows the database's name.
const DATA_FILES: [&str; 2] = ["-wal", ""];

/// Where the header says that a database has a log, and how. A backup has none.
const LOG_MARK: (u64, [u8; 2]) = (18, [2, 2]);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Health {
    Working,
    /// The last commit failed.
    Failing,
    /// The files are gone, and could not be written anew.
    Missing,
    /// Another database has been copied into the file, so there is no longer a whole one to copy.
    Overwritten,
}

pub(super) struct Database {
    /// The log's and the database's identities when they were opened.
    identities: [Option<Identity>; 2],
    health: Health,
    // Dropped in this order, so that the connection folds the log in while the lock is held.
    syncer: Syncer,
    connection: Connection,
    /// To read the header through. Closing it releases SQLite's locks, so it outlives the connection.
    opened: File,
    lock: Option<File>,
}

impl Database {
    pub(super) fn open(file: &Path) -> Result<Self, StoreError> {
        Self::open_locked(file, file::lock(file)?)
    }

    fn open_locked(file: &Path, lock: File) -> Result<Self, StoreError> {
        let connection = file::open(file)?;
        connection.busy_timeout(PATIENCE)?;
        Ok(Self {
            identities: identities(file),
            health: Health::Working,
            syncer: Syncer::start(&beside(file, "-wal"))?,
            connection,
            opened: File::open(file)?,
            lock: Some(lock),
        })
    }

    pub(super) fn connection(&self) -> &Connection {
        &self.connection
    }

    /// A transaction whose own statements are prepared once, and not at every commit.
    pub(super) fn atomically<T>(
        &mut self,
        write: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        match self.health {
            Health::Working | Health::Failing => {}
            Health::Missing => return Err(StoreError::Missing),
            Health::Overwritten => return Err(StoreError::Overwritten),
        }
        let db = &self.connection;
        let result = run(db, "BEGIN IMMEDIATE", [])
            .and_then(|()| write(db))
            .and_then(|value| run(db, "COMMIT", []).map(|()| value))
            .map_err(StoreError::from);
        if !db.is_autocommit() {
            run(db, "ROLLBACK", [])?;
        }
        match result {
            Ok(_) => self.syncer.committed(),
            Err(StoreError::Locked) => {}
            // On a full disk, this lets the next commit use the log's space again.
            Err(_) => drop(db.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()))),
        }
        // A lock that has outlasted our patience once is not waited for at every command.
        let (health, patience) = match result {
            Ok(_) => (Health::Working, PATIENCE),
            Err(_) => (Health::Failing, Duration::ZERO),
        };
        if std::mem::replace(&mut self.health, health) != health {
            let _ = db.busy_timeout(patience);
        }
        result
    }

    /// Whether `file` and its log are still the files that are written to. Unix lets a file be
    /// deleted or moved while it is open, and the writes then go on without complaint.
    pub(super) fn is_at(&self, file: &Path) -> bool {
        matches!(self.health, Health::Working | Health::Failing)
            && identities(file) == self.identities
            && !self.is_overwritten()
    }

    fn is_overwritten(&self) -> bool {
        let ((position, wanted), mut mark) = (LOG_MARK, [0; 2]);
        let mut file = &self.opened;
        match file
            .seek(SeekFrom::Start(position))
            .and_then(|_| file.read_exact(&mut mark))
        {
            Ok(()) => mark != wanted,
            Err(error) => error.kind() == io::ErrorKind::UnexpectedEof,
        }
    }

    /// Copies all that the open database holds to `file`, and goes on there. Another database
    /// that has been put in its place is moved aside, and its new name is returned.
    pub(super) fn rewrite_at(&mut self, file: &Path) -> Result<Option<PathBuf>, StoreError> {
        // The log must not be folded into, or deleted from beside, a file that is no longer ours.
        let option = DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
        self.connection.set_db_config(option, true)?;
        if self.health != Health::Overwritten && self.is_overwritten() {
            self.health = Health::Overwritten;
            // The next start would take the log's changes for the new database's. It is emptied,
            // since Windows does not let an open file be deleted.
            file::create::file(&beside(file, "-wal"))?.set_len(0)?;
        }
        if self.health == Health::Overwritten {
            return Err(StoreError::Overwritten);
        }
        self.health = Health::Missing;
        self.lock = None;
        let real = beside(file, "");
        file::create::folders_for(&real)?;
        let lock = file::lock(file)?;
        let copy = beside(file, "-new");
        remove_if_there(&copy)?;
        backup::write_copy(&self.connection, &copy)?;

        let mut names = (1..u32::MAX).map(|number| beside(file, &format!(".{number}")));
        let aside = names.find(|it| !it.exists()).unwrap_or_default();
        let mut moved = None;
        for (suffix, own) in DATA_FILES.into_iter().zip(self.identities) {
            let path = beside(file, suffix);
            if identity(&path).is_some_and(|it| Some(it) != own) {
                fs::rename(path, beside(&aside, suffix))?;
                moved = Some(aside.clone());
            }
        }
        remove_log(file)?;
        fs::rename(copy, real)?;
        *self = Self::open_locked(file, lock)?;
        Ok(moved)
    }
}

/// Tells a file from another that has since been given its name.
type Identity = (u64, u64);

fn identities(file: &Path) -> [Option<Identity>; 2] {
    DATA_FILES.map(|suffix| identity(&beside(file, suffix)))
}

/// The file is not opened, since closing it again would release SQLite's locks on it.
#[cfg(unix)]
fn identity(file: &Path) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    let metadata = fs::metadata(file).ok()?;
    Some((metadata.dev(), metadata.ino()))
}

/// Windows lets no one delete or replace an open database, but its disk can be pulled out.
#[cfg(not(unix))]
fn identity(file: &Path) -> Option<Identity> {
    file.exists().then_some((0, 0))
}

fn remove_log(file: &Path) -> io::Result<()> {
    remove_if_there(&beside(file, "-wal"))?;
    remove_if_there(&beside(file, "-shm"))
}

fn remove_if_there(file: &Path) -> io::Result<()> {
    match fs::remove_file(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    }
}
