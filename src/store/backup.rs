//! Copies a database so that the copy is either whole or not there.

use std::fs::{self, File};
use std::io;
use std::path::{self, Path};

use rusqlite::Connection;
use tempfile::TempPath;

use super::StoreError;
use super::file::{self, create};

/// A database opened only to be copied, which a server may be using meanwhile.
pub(crate) struct Backup(Connection);

impl Backup {
    pub(crate) fn of(file: &Path) -> Result<Self, StoreError> {
        file::open_to_read(file).map(Self)
    }

    pub(crate) fn write_to(&self, copy: &Path) -> Result<(), StoreError> {
        write_copy(&self.0, copy)
    }
}

/// Writes all of `db`, as of one moment, to a file that must not exist, in a folder that must.
/// `db` must not be in a transaction.
///
/// The copy gets its name last, so a kill or a power cut leaves at most a file that is called
/// `huset-….unfinished`.
pub(super) fn write_copy(db: &Connection, copy: &Path) -> Result<(), StoreError> {
    let copy = path::absolute(copy)?;
    // Only to save the work. It is `give_name` that never overwrites.
    let (Some(folder), Err(_)) = (copy.parent(), copy.symlink_metadata()) else {
        return Err(io::Error::from(io::ErrorKind::AlreadyExists).into());
    };
    let unfinished = tempfile::Builder::new()
        .prefix("huset-")
        .suffix(".unfinished")
        .make_in(folder, create::new_file)?;
    // As bytes, since a folder's name need not be UTF-8.
    let name = unfinished.path().as_os_str().as_encoded_bytes();
    // SQLite syncs the copy. On macOS, Rust's own sync fails on a network drive.
    db.pragma_update(None, "fullfsync", true)?;
    db.execute("VACUUM INTO CAST(? AS TEXT)", [name])?;
    give_name(unfinished.into_temp_path(), &copy)?;
    // The name is stored in the folder. Not every system can sync one, and the copy is whole anyway.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

fn give_name(unfinished: TempPath, name: &Path) -> io::Result<()> {
    match unfinished.persist_noclobber(name) {
        Ok(()) => Ok(()),
        Err(refused) if refused.error.kind() == io::ErrorKind::AlreadyExists => Err(refused.error),
        Err(refused) => give_name_in_two_steps(refused.path, name),
    }
}

/// For a disk that has neither hard links nor a rename that refuses to overwrite, as with some
/// drivers for FAT. It takes the name with an empty file, and replaces only that.
fn give_name_in_two_steps(unfinished: TempPath, name: &Path) -> io::Result<()> {
    create::new_file(name)?;
    unfinished.persist(name).map_err(|failed| {
        let _ = fs::remove_file(name);
        failed.error
    })
}

#[cfg(test)]
mod tests {
    use tempfile::{NamedTempFile, TempDir};

    use super::*;

    #[test]
    fn neither_way_of_naming_overwrites_or_leaves_a_draft() {
        for give in [give_name, give_name_in_two_steps] {
            let folder = TempDir::new().unwrap();
            let name = folder.path().join("kopia.db");
            let unfinished = |text| {
                let unfinished = NamedTempFile::new_in(&folder).unwrap().into_temp_path();
                fs::write(&unfinished, text).unwrap();
                unfinished
            };
            give(unfinished("first"), &name).unwrap();
            let refusal = give(unfinished("second"), &name).unwrap_err();
            assert_eq!(refusal.kind(), io::ErrorKind::AlreadyExists);
            assert_eq!(fs::read_to_string(&name).unwrap(), "first");
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        }
    }

    /// Windows does not let an open database be deleted.
    #[cfg(unix)]
    #[test]
    fn an_open_database_can_be_written_anew_after_its_folder_is_deleted() {
        let folder = TempDir::new().unwrap();
        let name = folder.path().join("huset.db");
        let db = file::open(&name).unwrap();
        db.execute("INSERT INTO secrets VALUES ('teacher_code', 'abc')", [])
            .unwrap();
        fs::remove_dir_all(&folder).unwrap();
        fs::create_dir(&folder).unwrap();
        write_copy(&db, &name).unwrap();
        drop(db);
        let code = crate::store::read_teacher_code(&name).unwrap();
        assert_eq!(code.reveal(), "abc");
    }
}
