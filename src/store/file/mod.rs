//! Opens the database file, and leaves alone one that is not safe to open.

pub(super) mod create;

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::StoreError;

/// A file's format is the number of these that it has been through.
const MIGRATIONS: &[M<'static>] = &[
    M::up(include_str!("../migrations/001.sql")),
    M::up(include_str!("../migrations/002.sql")),
    M::up(include_str!("../migrations/003.sql")),
    M::up(include_str!("../migrations/004.sql")),
    M::up(include_str!("../migrations/005.sql")),
];
const APPLICATION_ID: u32 = u32::from_be_bytes(*b"HUSE");
/// Links may go in a circle. Opening the file then fails.
const MAX_LINKS: usize = 40;

/// Takes the file for this process, until the returned lock is dropped or the process dies.
pub(super) fn lock(file: &Path) -> Result<File, StoreError> {
    let folder = file.parent().unwrap_or(Path::new(""));
    if folder.is_file() {
        return Err(StoreError::NotAFolder);
    }
    create::folders_for(file)?;
    let lock = create::file(&beside(file, "-lock"))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(StoreError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Opens or creates the file in the newest format. The caller must hold its lock.
pub(super) fn open(file: &Path) -> Result<Connection, StoreError> {
    if has_content(file) {
        examine(&open_untouched(file)?)?;
    } else if has_content(&beside(file, "-wal")) {
        return Err(StoreError::Damaged("only its log is left".into()));
    }
    create::file(file)?;
    let mut db =
        Connection::open_with_flags(file, OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI)?;
    // A commit writes whole pages, and most change one short row. With a write-ahead log and
    // `NORMAL`, a commit is in the system's hands when it returns, without waiting for the disk.
    // On macOS, only a "full" sync makes the disk empty its own cache.
    db.execute_batch(
        "PRAGMA busy_timeout = 100;
         PRAGMA page_size = 1024;
         PRAGMA synchronous = NORMAL;
         PRAGMA checkpoint_fullfsync = ON;
         PRAGMA journal_mode = WAL;
         PRAGMA wal_autocheckpoint = 16384;
         PRAGMA secure_delete = FAST;
         PRAGMA foreign_keys = ON;",
    )?;
    Migrations::from_slice(MIGRATIONS).to_latest(&mut db)?;
    db.set_prepared_statement_cache_capacity(64);
    Ok(db)
}

/// Opens the file for reading, whether or not a server is using it.
pub(super) fn open_to_read(file: &Path) -> Result<Connection, StoreError> {
    if !has_content(file) {
        return Err(match fs::metadata(file) {
            Err(error) if error.kind() == ErrorKind::PermissionDenied => error.into(),
            _ => StoreError::Missing,
        });
    }
    let db = open_untouched(file)?;
    examine(&db)?;
    Ok(db)
}

/// A read-only connection would still create a log beside a file that has none.
fn open_untouched(file: &Path) -> Result<Connection, StoreError> {
    // SQLite would not tell why a file cannot be opened.
    File::open(file)?;
    let escape = |byte: &u8| format!("%{byte:02x}");
    let path: String = std::path::absolute(file)?
        .as_os_str()
        .as_encoded_bytes()
        .iter()
        .map(escape)
        .collect();
    let immutable = u8::from(!beside(file, "-wal").exists());
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Ok(Connection::open_with_flags(
        format!("file:{path}?immutable={immutable}"),
        flags,
    )?)
}

fn examine(db: &Connection) -> Result<(), StoreError> {
    let number = |pragma| db.pragma_query_value(None, pragma, |row| row.get::<_, u32>(0));
    let is_empty = number("schema_version")? == 0;
    if !is_empty && number("application_id")? != APPLICATION_ID {
        return Err(StoreError::Foreign);
    }
    let (found, known) = (number("user_version")? as usize, MIGRATIONS.len());
    if found > known {
        return Err(StoreError::TooNew { found, known });
    }
    match db.query_row("PRAGMA integrity_check(1)", [], |row| {
        row.get::<_, String>(0)
    })? {
        verdict if verdict == "ok" => Ok(()),
        verdict => Err(StoreError::Damaged(
            verdict.lines().last().unwrap_or_default().into(),
        )),
    }
}

fn has_content(file: &Path) -> bool {
    fs::metadata(file).is_ok_and(|metadata| metadata.len() > 0)
}

/// The log or the lock of a database. Like SQLite, it looks beside the real file and not beside a
/// link, so that every name for a database gives the same log and lock.
pub(super) fn beside(file: &Path, suffix: &str) -> PathBuf {
    let mut name = follow_links(file).into_os_string();
    name.push(suffix);
    name.into()
}

/// Unlike `canonicalize`, it also follows a link to a file that is yet to be created.
fn follow_links(file: &Path) -> PathBuf {
    let mut file = file.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = file.read_link() else { break };
        file.pop();
        file.push(target);
    }
    file
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_migrations_lead_from_nothing_to_the_newest_format() {
        assert_eq!(Migrations::from_slice(MIGRATIONS).validate(), Ok(()));
    }

    #[test]
    fn a_new_migration_is_listed_described_and_kept_as_a_test() {
        let (project, newest) = (Path::new(env!("CARGO_MANIFEST_DIR")), MIGRATIONS.len());
        let files = fs::read_dir(project.join("src/store/migrations")).unwrap();
        assert_eq!(files.count(), newest, "list it in MIGRATIONS");
        let manual = include_str!("../../../docs/programmers/storage.md");
        assert!(manual.contains(&format!("The format is version {newest},")));
        let sample = project.join(format!("tests/data/format-{newest}.db"));
        assert!(sample.exists(), "see tests/data/README.md");
    }

    #[test]
    fn a_checkpoint_asks_for_a_full_sync() {
        let folder = tempfile::tempdir().unwrap();
        let db = open(&folder.path().join("huset.db")).unwrap();
        let is_on = db.pragma_query_value(None, "checkpoint_fullfsync", |row| row.get(0));
        assert_eq!(is_on, Ok(true));
    }
}
