//! A world file that is named on the command line. It is served to the end, even if it is deleted.

use std::path::PathBuf;
use std::time::Instant;

use super::reloader::Reloader;
use super::saves::{Change, Saves, Stamp};
use crate::cli::worlds;
use crate::cli::worlds::{Loaded, WorldSource};
use crate::cli::{Failure, note};
use crate::text::tr;

pub(super) struct NamedFile {
    path: PathBuf,
    saves: Saves,
    last_text: String,
}

impl NamedFile {
    /// None for a built-in world, and for a pipe, which can be read only once.
    pub(super) fn of(source: WorldSource) -> Option<Self> {
        Some(Self {
            path: source.file.filter(|it| it.is_file())?,
            saves: Saves::default(),
            last_text: source.text,
        })
    }

    pub(super) fn follow(&mut self, reloader: &Reloader, now: Instant) {
        if self.saves.look(Stamp::of(&self.path), now) == Some(Change::Saved)
            && let Err(failure) = self.reload(reloader)
        {
            note(tr!(
                reloader.lang,
                "fel: {failure}\nHuset är som förut.",
                "error: {failure}\nThe house is as before."
            ));
        }
    }

    fn reload(&mut self, reloader: &Reloader) -> Result<(), Failure> {
        let source = worlds::world_source(&self.path, reloader.lang)?;
        if source.text == self.last_text || source.file.is_none() {
            return Ok(());
        }
        self.last_text.clone_from(&source.text);
        let world = worlds::read_world(&source, reloader.lang)?;
        reloader.reload(&Loaded { source, world })
    }
}
