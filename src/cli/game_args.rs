//! The flags that `serve` and `play` share, and the engine's configuration that they make.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::worlds;
use crate::cli::watch::Folders;
use crate::cli::worlds::{Loaded, WorldSource};
use crate::cli::{Failure, folder, random, sokoban};
use crate::engine::Config;
use crate::text::{Lang, fold, tr};
use crate::world::builtin;

#[derive(clap::Args)]
pub(super) struct GameArgs {
    /// Fixes cards, dice and generated levels [default: from the system]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,

    /// The pause between the dealer's and computer players' moves, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 2000)]
    pub(super) pace: u32,

    /// More Sokoban collections: a file or a folder
    #[arg(long, value_name = "PATH")]
    pub(super) levels: Vec<PathBuf>,
}

impl GameArgs {
    /// The first of `worlds` is the shared house.
    pub(super) fn config(&self, worlds: &[Loaded], lang: Lang) -> Result<Config, Failure> {
        let mut worlds = worlds.iter().map(|loaded| Arc::clone(&loaded.world));
        let first = worlds.next().ok_or(Failure::Reported)?;
        Ok(Config {
            other_worlds: worlds.collect(),
            collections: sokoban::load_collections(&self.levels, lang)?,
            seed: self.seed.map_or_else(|| random::seed(lang), Ok)?,
            pace: Duration::from_millis(self.pace.into()),
            ..Config::new(first)
        })
    }
}

/// No paths at all means the built-in worlds.
pub(super) fn load_worlds(paths: &[PathBuf], lang: Lang) -> Result<Vec<Loaded>, Failure> {
    if paths.is_empty() {
        let load = |name| load_builtin(name, lang);
        return builtin::NAMES.into_iter().map(load).collect();
    }
    // Every file is read before any failure is returned, so that all problems are shown at once.
    let loaded: Vec<_> = paths
        .iter()
        .map(|path| worlds::load_world(path, lang))
        .collect();
    let worlds = loaded.into_iter().collect::<Result<Vec<_>, _>>()?;
    for (index, Loaded { world, .. }) in worlds.iter().enumerate() {
        let name = &world.name;
        if worlds[..index]
            .iter()
            .any(|other| fold(&other.world.name) == fold(name))
        {
            return Err(Failure::Input(tr!(
                lang,
                "två världar heter {name}. En värld heter som sin fil, så byt namn på den ena",
                "two worlds are called {name}. A world is named after its file, so rename one of them"
            )));
        }
    }
    Ok(worlds)
}

/// Like [`load_worlds`], where a path may be a folder too.
pub(super) fn load_worlds_and_folders(
    paths: &[PathBuf],
    lang: Lang,
) -> Result<(Vec<Loaded>, Folders), Failure> {
    let (roots, files): (Vec<_>, Vec<_>) = paths
        .iter()
        .cloned()
        .partition(|it| folder::is_of_worlds(it));
    let mut worlds = match files.is_empty() && !roots.is_empty() {
        true => Vec::new(),
        false => load_worlds(&files, lang)?,
    };
    // No world in a folder can have the shared house, since its file may go away.
    if paths.first().is_some_and(|it| roots.contains(it)) {
        let [default, ..] = builtin::NAMES;
        let shared = match worlds.iter().position(|it| fold(&it.world.name) == default) {
            Some(named) => worlds.remove(named),
            None => load_builtin(default, lang)?,
        };
        worlds.insert(0, shared);
    }
    let folders = Folders::load(roots, &mut worlds, lang);
    Ok((worlds, folders))
}

/// Even if a file has the same name.
fn load_builtin(name: &str, lang: Lang) -> Result<Loaded, Failure> {
    let source = WorldSource {
        name: name.into(),
        file: None,
        file_name: name.into(),
        text: builtin::source(name).unwrap_or_default().into(),
        doubt: None,
    };
    let world = worlds::read_world(&source, lang)?;
    Ok(Loaded { source, world })
}
