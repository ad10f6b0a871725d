//! Why data could not be opened, read or written.

use std::io;
use std::path::Path;

use rusqlite::ErrorCode;

use super::SERVER_FILE;
use crate::text::{Lang, shown, tr};

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("another program is using the data")]
    InUse,
    #[error("another program has locked the data")]
    Locked,
    #[error("another file has been copied over the data")]
    Overwritten,
    #[error("the data has format {found}, and this version reads up to {known}")]
    TooNew { found: usize, known: usize },
    #[error("the data is damaged: {0}")]
    Damaged(String),
    #[error("the file is another program's database")]
    Foreign,
    #[error("the data folder is a file")]
    NotAFolder,
    #[error("there is no data")]
    Missing,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Sql(rusqlite::Error),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{
            FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType,
        };
        let bad_file = matches!(
            error.sqlite_error_code(),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)
        );
        let bad_value = matches!(
            error,
            FromSqlConversionFailure(..) | IntegralValueOutOfRange(..) | InvalidColumnType(..)
        );
        if bad_file || bad_value {
            Self::Damaged(error.to_string())
        } else if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) {
            Self::Locked
        } else {
            Self::Sql(error)
        }
    }
}

impl From<rusqlite_migration::Error> for StoreError {
    fn from(error: rusqlite_migration::Error) -> Self {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => Self::Damaged(other.to_string()),
        }
    }
}

impl StoreError {
    /// The cause and the way out, for the database at `file`.
    pub(crate) fn explain(&self, file: &Path, lang: Lang) -> String {
        let file = shown(file);
        match self {
            Self::InUse => tr!(
                lang,
                "{file} används av ett annat huset som är igång; stoppa det, eller välj en annan mapp med --data",
                "{file} is in use by another running huset; stop it, or choose another folder with --data"
            ),
            Self::Overwritten => tr!(
                lang,
                "{file} har skrivits över medan servern var igång; starta om servern, så används filen som lades dit",
                "{file} has been overwritten while the server was running; restart the server to use the file that was put there"
            ),
            Self::Locked => tr!(
                lang,
                "{file} är låst av ett annat program, till exempel ett som visar databaser; stäng det",
                "{file} is locked by another program, such as a database viewer; close it"
            ),
            Self::TooNew { found, known } => tr!(
                lang,
                "{file} kommer från en nyare version av huset (format {found}, den här läser {known}) och lämnas orörd; uppgradera, eller välj en annan mapp med --data",
                "{file} comes from a newer version of huset (format {found}, this one reads {known}) and is left untouched; upgrade, or choose another folder with --data"
            ),
            Self::Damaged(detail) => tr!(
                lang,
                "{file} är skadad ({detail}) och lämnas orörd; lägg en säkerhetskopia under samma namn i en ny mapp, eller börja om i en tom, och ange den med --data",
                "{file} is damaged ({detail}) and is left untouched; put a backup under the same name in a new folder, or start anew in an empty one, and name it with --data"
            ),
            Self::Foreign => tr!(
                lang,
                "{file} är ett annat programs databas och lämnas orörd; välj en annan mapp med --data",
                "{file} is another program's database and is left untouched; choose another folder with --data"
            ),
            Self::NotAFolder => tr!(
                lang,
                "--data ska vara en mapp, inte en fil; en säkerhetskopia läggs i en ny mapp, under namnet {SERVER_FILE}",
                "--data must be a folder, not a file; a backup goes in a new folder, under the name {SERVER_FILE}"
            ),
            Self::Missing => tr!(
                lang,
                "{file} finns inte; ange serverns mapp med --data",
                "{file} does not exist; name the server's folder with --data"
            ),
            Self::Io(error) if error.kind() == io::ErrorKind::PermissionDenied => tr!(
                lang,
                "du har inte rätt att använda {file}; mappen och alla filer i den ska tillhöra den användare som kör huset, så byt användare eller ägare, eller välj en annan mapp med --data",
                "you are not permitted to use {file}; the folder and every file in it must belong to the user who runs huset, so change the user or the owner, or choose another folder with --data"
            ),
            Self::Io(_) | Self::Sql(_) => tr!(
                lang,
                "{file} går inte att använda ({self}); se till att disken har plats och går att skriva på, eller välj en annan mapp med --data",
                "{file} cannot be used ({self}); see that the disk has room and can be written to, or choose another folder with --data"
            ),
        }
    }
}
