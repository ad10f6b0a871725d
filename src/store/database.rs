//! A database that is open for writing, and what to do if its files are taken away meanwhile.

use std::fs::{self, File};
use std::io;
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

pub(super) struct Database {
    /// Which files those were when they were opened.
    identities: [Option<Identity>; 2],
    is_failing: bool,
    // Dropped in this order, so that the connection folds the log in while the lock is held.
    syncer: Syncer,
    connection: Connection,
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
            is_failing: false,
            syncer: Syncer::start(&beside(file, "-wal"))?,
            connection,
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
        if std::mem::replace(&mut self.is_failing, result.is_err()) != self.is_failing {
            let _ = db.busy_timeout(if self.is_failing {
                Duration::ZERO
            } else {
                PATIENCE
            });
        }
        result
    }

    /// Whether `file` and its log are still the files that are written to. Unix lets a file be
    /// deleted or moved while it is open, and the writes then go on without complaint.
    pub(super) fn is_at(&self, file: &Path) -> bool {
        identities(file) == self.identities
    }

    /// Copies all that the open database holds to `file`, and goes on there. Another database
    /// that has been put in its place is moved aside, and its new name is returned.
    pub(super) fn rewrite_at(&mut self, file: &Path) -> Result<Option<PathBuf>, StoreError> {
        self.lock = None;
        let real = beside(file, "");
        fs::create_dir_all(real.parent().unwrap_or(Path::new("")))?;
        let lock = file::lock(file)?;
        let copy = beside(file, "-new");
        remove_if_there(&copy)?;
        backup::write_copy(&self.connection, &copy)?;

        let aside = (1..u32::MAX).map(|number| beside(file, &format!(".{number}")));
        let aside = aside
            .into_iter()
            .find(|it| !it.exists())
            .unwrap_or_default();
        let mut moved = None;
        for (suffix, own) in DATA_FILES.into_iter().zip(self.identities) {
            let path = beside(file, suffix);
            if identity(&path).is_some_and(|it| Some(it) != own) {
                fs::rename(path, beside(&aside, suffix))?;
                moved = Some(aside.clone());
            }
        }
        remove_if_there(&beside(file, "-wal"))?;
        remove_if_there(&beside(file, "-shm"))?;
        fs::rename(copy, real)?;

        // Otherwise the old connection would delete the new log when it closes.
        let option = DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
        self.connection.set_db_config(option, true)?;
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

fn remove_if_there(file: &Path) -> io::Result<()> {
    match fs::remove_file(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    }
}
