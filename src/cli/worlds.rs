//! Finds and reads a world that the user names: a file, or a built-in one.

use super::files::{TextFile, is_a_text_file, read_unmixed, real_path, unreadable, warn_of};
use super::{Failure, diagnostics};
use crate::store::WorldOrigin;
use crate::text::{Doubt, Lang, Severity, shown, tr};
use crate::world::{self, World, builtin};
use std::io::{self};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The text of a world, from a file or built in.
pub(super) struct WorldSource {
    /// The file's stem.
    pub(super) name: String,
    /// None for a built-in world.
    pub(super) file: Option<PathBuf>,
    /// What messages call it.
    pub(super) file_name: String,
    pub(super) text: String,
    pub(super) doubt: Option<Doubt>,
}

impl WorldSource {
    pub(super) fn origin(&self) -> WorldOrigin {
        WorldOrigin::new(&self.name, self.file.as_deref(), &self.text)
    }
}

/// The file at `path` or, if there is none, the built-in world of that name.
pub(super) fn world_source(path: impl AsRef<Path>, lang: Lang) -> Result<WorldSource, Failure> {
    let path = path.as_ref();
    let file_name = shown(path);
    let (file, text, doubt) = match builtin::source(&file_name) {
        Some(text) if !is_a_text_file(path, lang) => (None, text.to_owned(), None),
        None if is_a_bare_word(path) && !path.exists() => return Err(no_such_world(path, lang)),
        _ => {
            let TextFile { text, doubt, .. } = read_unmixed(path, lang)?;
            (Some(path.into()), text, doubt)
        }
    };
    Ok(WorldSource {
        name: file
            .as_deref()
            .map_or_else(|| file_name.clone(), world_name),
        file,
        file_name,
        text,
        doubt,
    })
}

/// The file's stem, in the letter case that it has on disk. On Windows and macOS, `MIN.txt` opens
/// `min.txt`, and must find the same stored house.
fn world_name(file: &Path) -> String {
    let stem = |path: &Path| shown(path.file_stem().map_or(path, Path::new));
    let (typed, real) = (stem(file), stem(&real_path(file)));
    // A link has a name of its own.
    match !file.is_symlink() && real.to_lowercase() == typed.to_lowercase() {
        true => real,
        false => typed,
    }
}

/// A world, and the text that it was read from.
pub(super) struct Loaded {
    pub(super) source: WorldSource,
    pub(super) world: Arc<World>,
}

/// Reads a world's file, and shows its problems on stderr.
pub(super) fn load_world(path: impl AsRef<Path>, lang: Lang) -> Result<Loaded, Failure> {
    let source = world_source(path, lang)?;
    let world = read_world(&source, lang)?;
    Ok(Loaded { source, world })
}

/// Reads a world's text, and shows its problems on stderr.
pub(super) fn read_world(source: &WorldSource, lang: Lang) -> Result<Arc<World>, Failure> {
    let WorldSource {
        name,
        file_name,
        text,
        ..
    } = source;
    warn_of(source.doubt, file_name, lang);
    let world::Reading { world, problems } = world::read(name, text);
    diagnostics::show(file_name, text, &problems, lang);
    world.map(Arc::new).ok_or_else(|| {
        let errors = problems
            .iter()
            .filter(|problem| problem.severity == Severity::Error);
        Failure::Input(match errors.count() {
            1 => tr!(
                lang,
                "{file_name} går inte att spela förrän felet är rättat",
                "{file_name} cannot be played until the error is mended"
            ),
            _ => tr!(
                lang,
                "{file_name} går inte att spela förrän felen är rättade",
                "{file_name} cannot be played until the errors are mended"
            ),
        })
    })
}

fn is_a_bare_word(path: &Path) -> bool {
    path.extension().is_none() && path.components().count() == 1
}

fn no_such_world(path: &Path, lang: Lang) -> Failure {
    let missing = unreadable(path, &io::ErrorKind::NotFound.into(), lang);
    let worlds = lang.and(builtin::NAMES);
    Failure::Input(tr!(
        lang,
        "{missing}\nDe inbyggda världarna är {worlds}.",
        "{missing}\nThe built-in worlds are {worlds}."
    ))
}
