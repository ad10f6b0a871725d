//! `huset backup`: copies the data, also while it is being served.

use std::io;
use std::path::PathBuf;

use super::data::DataFolder;
use super::destination::unwritable;
use super::{Failure, print};
use crate::store::{Backup, SERVER_FILE, StoreError};
use crate::text::{Lang, shown, tr};

#[derive(clap::Args)]
#[command(
    after_help = "To restore, put the copy in a new folder as huset.db, and serve with --data FOLDER."
)]
pub(super) struct Args {
    /// The copy. It must not exist yet
    file: PathBuf,

    #[command(flatten)]
    data: DataFolder,
}

pub(super) fn run(Args { file, data }: Args, lang: Lang) -> Result<(), Failure> {
    let backup = Backup::of(&data.server_file()).map_err(data.failure(lang))?;
    let copy = shown(&file);
    backup.write_to(&file).map_err(|error| match error {
        StoreError::Io(error) => unwritable(&file, &error, lang),
        error => unwritable(&file, &io::Error::other(error), lang),
    })?;
    print(tr!(
        lang,
        "Kopian ligger i {copy}. För att återställa: lägg den i en ny mapp under namnet {SERVER_FILE}, och starta med --data MAPP.",
        "The copy is in {copy}. To restore: put it in a new folder under the name {SERVER_FILE}, and start with --data FOLDER."
    ))
}
