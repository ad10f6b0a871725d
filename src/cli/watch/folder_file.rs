//! A world file in a served folder. It is served from its first sound version until it is gone.

use std::path::Path;
use std::sync::Arc;

use super::names::Candidates;
use super::reloader::Reloader;
use super::saves::Saves;
use crate::cli::worlds;
use crate::cli::worlds::{Loaded, WorldSource};
use crate::cli::{Failure, note};
use crate::text::{Lang, Severity, shown, tr};
use crate::world;

pub(super) struct FolderFile {
    pub(super) candidates: Candidates,
    /// Chosen when the file is first read, and kept for as long as it is there.
    pub(super) name: Option<String>,
    pub(super) saves: Saves,
    is_served: bool,
    /// Its text, or why there was none, so that nothing is told twice.
    last_read: Option<String>,
}

impl FolderFile {
    pub(super) fn new(candidates: Candidates) -> Self {
        Self {
            candidates,
            name: None,
            saves: Saves::default(),
            is_served: false,
            last_read: None,
        }
    }

    /// Reads it for a server that is about to start.
    pub(super) fn load(&mut self, path: &Path, lang: Lang) -> Option<Loaded> {
        let loaded = self.read(path, lang);
        self.is_served = loaded.is_some();
        loaded
    }

    pub(super) fn update(&mut self, path: &Path, reloader: &Reloader) {
        let lang = reloader.lang;
        let Some(loaded) = self.read(path, lang) else {
            return;
        };
        let WorldSource {
            name, file_name, ..
        } = &loaded.source;
        let served = match self.is_served {
            true => reloader.reload(&loaded),
            false => reloader.serve(
                &loaded,
                tr!(
                    lang,
                    "{file_name} är inläst, som världen {name}.",
                    "{file_name} is loaded, as the world {name}."
                ),
            ),
        };
        match served {
            Ok(()) => self.is_served = true,
            Err(failure) => {
                self.last_read = None;
                self.complain(&failure, lang);
            }
        }
    }

    pub(super) fn withdraw(&self, path: &Path, reloader: &Reloader) {
        if let (true, Some(name)) = (self.is_served, &self.name) {
            reloader.withdraw(name);
            let file = shown(path);
            note(tr!(
                reloader.lang,
                "{file} är borta, så världen {name} är stängd.",
                "{file} is gone, so the world {name} is closed."
            ));
        }
    }

    /// None if the text is as before, or cannot be played. The console is told why not.
    fn read(&mut self, path: &Path, lang: Lang) -> Option<Loaded> {
        let name = self.name.clone()?;
        let source = worlds::world_source(path, lang).map(|it| WorldSource { name, ..it });
        let contents = source
            .as_ref()
            .map_or_else(Failure::to_string, |it| it.text.clone());
        if self.last_read.as_ref() == Some(&contents) {
            return None;
        }
        self.last_read = Some(contents);
        let loaded = source.and_then(|it| playable(it, lang));
        loaded.inspect_err(|it| self.complain(it, lang)).ok()
    }

    fn complain(&self, failure: &Failure, lang: Lang) {
        note(match self.is_served {
            true => tr!(
                lang,
                "Världen är som förut: {failure}",
                "The world is as before: {failure}"
            ),
            false => tr!(lang, "Hoppar över: {failure}", "Skipping: {failure}"),
        });
    }
}

/// Only the first error is told, since a class may have many files with many errors.
fn playable(source: WorldSource, lang: Lang) -> Result<Loaded, Failure> {
    let world::Reading { world, problems } = world::read(&source.name, &source.text);
    if let Some(world) = world.map(Arc::new) {
        return Ok(Loaded { source, world });
    }
    let first = problems.iter().find(|it| it.severity == Severity::Error);
    let (file, first) = (
        source.file_name,
        first.map(|it| it.cited(lang)).unwrap_or_default(),
    );
    Err(Failure::Input(tr!(
        lang,
        "{file} har fel ({first})",
        "{file} has errors ({first})"
    )))
}
