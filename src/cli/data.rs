//! The data folder, which several subcommands share.

use std::path::{self, PathBuf};

use super::{Failure, files};
use crate::store::{SAVED_GAMES_FILE, SERVER_FILE, StoreError};
use crate::text::{Lang, shown};

const USUAL_FOLDER: &str = "huset-data";

#[derive(clap::Args)]
pub(super) struct DataFolder {
    /// The folder where state is kept
    #[arg(long, value_name = "DIR", default_value = USUAL_FOLDER)]
    data: PathBuf,
}

impl DataFolder {
    pub(super) fn server_file(&self) -> PathBuf {
        self.data.join(SERVER_FILE)
    }

    pub(super) fn saved_games_file(&self) -> PathBuf {
        self.data.join(SAVED_GAMES_FILE)
    }

    /// In full, since a start from another folder would otherwise look like lost data.
    pub(super) fn shown(&self) -> String {
        shown(&path::absolute(&self.data).unwrap_or_else(|_| self.data.clone()))
    }

    /// What another command needs after it to find this folder.
    pub(super) fn as_flag(&self) -> String {
        match files::as_typed(&self.data) {
            folder if folder == USUAL_FOLDER => String::new(),
            folder => format!(" --data {folder}"),
        }
    }

    /// For an error from the server's database.
    pub(super) fn failure(&self, lang: Lang) -> impl Fn(StoreError) -> Failure + Copy {
        move |error| Failure::Input(error.explain(&self.server_file(), lang))
    }
}
