//! Makes a server's configuration from a transcript's set-up lines.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::{Path, PathBuf};

use crate::base::Secret;
use crate::cli::Failure;
use crate::cli::game_args::{GameArgs, load_worlds};
use crate::engine::Config;
use crate::text::{Diagnostic, Lang, Severity};
use crate::transcript::{Numbered, Setting, Setup};
use crate::world::builtin;

const TEACHER_CODE: &str = "test";

/// The files that a server is started with.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Sources {
    worlds: Vec<PathBuf>,
    levels: Vec<PathBuf>,
}

/// Which kind of file could not be used, and why.
enum Unusable {
    World(Failure),
    Levels(Failure),
}

impl Sources {
    fn load(&self, lang: Lang) -> Result<Config, Unusable> {
        let worlds = load_worlds(&self.worlds, lang).map_err(Unusable::World)?;
        let args = GameArgs {
            seed: Some(0),
            pace: 0,
            levels: self.levels.clone(),
        };
        args.config(&worlds, lang).map_err(Unusable::Levels)
    }
}

impl Unusable {
    fn into_failure(self) -> Failure {
        let (Self::World(failure) | Self::Levels(failure)) = self;
        failure
    }

    /// At the line that names the file. Of several such lines none is blamed, since the message
    /// names the file anyway.
    fn diagnostic(self, settings: &[Numbered<Setting>]) -> Diagnostic {
        let mut suspects = settings.iter().filter(|setting| {
            matches!(
                (&self, &setting.value),
                (Self::World(_), Setting::World(_)) | (Self::Levels(_), Setting::Levels(_))
            )
        });
        let line = match (suspects.next(), suspects.next()) {
            (Some(only), None) => only.line,
            _ => 0,
        };
        let failure = self.into_failure();
        Diagnostic::new(line, Severity::Error, |_| failure.to_string())
    }
}

pub(super) struct Setups {
    /// Takes the place of each transcript's first world.
    world: Option<PathBuf>,
    /// So that a suite's world is read once, and its warnings shown once.
    loaded: BTreeMap<Sources, Config>,
}

impl Setups {
    pub(super) fn new(world: Option<&Path>, lang: Lang) -> Result<Self, Failure> {
        let mut setups = Self {
            world: world.map(Path::to_owned),
            loaded: BTreeMap::new(),
        };
        if setups.world.is_some() {
            setups
                .load(Sources::default(), lang)
                .map_err(Unusable::into_failure)?;
        }
        Ok(setups)
    }

    pub(super) fn for_file(
        &mut self,
        path: &Path,
        settings: &[Numbered<Setting>],
        lang: Lang,
    ) -> Result<Setup, Diagnostic> {
        let config = self
            .load(sources(path, settings), lang)
            .map_err(|unusable| unusable.diagnostic(settings))?;
        let config = Config {
            teacher_code: Some(Secret::new(TEACHER_CODE)),
            ..config
        };
        Ok(Setup::new(config, settings))
    }

    fn load(&mut self, mut sources: Sources, lang: Lang) -> Result<Config, Unusable> {
        if let Some(world) = &self.world {
            sources
                .worlds
                .splice(..sources.worlds.len().min(1), [world.clone()]);
        }
        Ok(match self.loaded.entry(sources) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(place) => {
                let config = place.key().load(lang)?;
                place.insert(config).clone()
            }
        })
    }
}

fn sources(transcript: &Path, settings: &[Numbered<Setting>]) -> Sources {
    let mut sources = Sources::default();
    for setting in settings {
        match &setting.value {
            Setting::World(name) if builtin::source(&name.to_lowercase()).is_some() => {
                sources.worlds.push(name.to_lowercase().into());
            }
            Setting::World(path) => sources.worlds.push(beside(transcript, path)),
            Setting::Levels(path) => sources.levels.push(beside(transcript, path)),
            _ => {}
        }
    }
    sources
}

/// The transcript may have been written on Windows.
fn beside(transcript: &Path, path: &str) -> PathBuf {
    let folder = transcript.parent().unwrap_or(transcript);
    Some(folder.join(path))
        .filter(|exact| exact.exists())
        .unwrap_or_else(|| folder.join(path.replace('\\', "/")))
}
