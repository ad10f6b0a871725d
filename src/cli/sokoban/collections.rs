//! Finds and reads the level files that the user names.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::super::diagnostics::Source;
use super::super::folder::{self, Kind};
use super::super::{Failure, files};
use crate::cli::output::warn;
use crate::games::sokoban::{self, Collection, builtin};
use crate::text::{Diagnostic, Lang, Severity, clean, fits, fold, shown, tr};

/// The files that are taken from a folder.
const EXTENSIONS: [&str; 5] = ["txt", "xsb", "sok", "slc", "xml"];

/// The built-in collections, then those of `--levels`. Bad levels, and bad files in a folder, are
/// left out with a warning on stderr.
pub(in super::super) fn load_collections(
    paths: &[PathBuf],
    lang: Lang,
) -> Result<Vec<Arc<Collection>>, Failure> {
    let mut collections = builtin::collections().to_vec();
    for path in paths {
        if !path.is_dir() {
            add(&mut collections, path, Severity::Error, lang).map_err(
                |failure| match failure {
                    // A transcript that names the file quotes this.
                    Failure::Reported => nothing_to_play(path, lang),
                    other => other,
                },
            )?;
            continue;
        }
        for file in level_files(path, lang)? {
            if let Err(Failure::Input(why)) = add(&mut collections, &file, Severity::Warning, lang)
            {
                warn(&why, lang);
            }
        }
    }
    Ok(collections)
}

/// `if_unusable` is how grave it is when nothing in the file can be played.
fn add(
    collections: &mut Vec<Arc<Collection>>,
    path: &Path,
    if_unusable: Severity,
    lang: Lang,
) -> Result<(), Failure> {
    let file = shown(path);
    let wanted = name_of(path);
    let name = free_name(&wanted, collections);
    let LevelFile { source, collection } = read(path, &name, if_unusable, lang)?;
    if collection.next_playable(0).is_none() {
        source.show(&errors_as(if_unusable, collection.diagnostics()), lang);
        return Err(nothing_to_play(path, lang));
    }
    source.show(
        &errors_as(Severity::Warning, collection.diagnostics()),
        lang,
    );
    if name != wanted {
        let renamed = tr!(
            lang,
            "{file}: namnet {wanted} är upptaget, så samlingen heter {name}.",
            "{file}: the name {wanted} is taken, so the collection is called {name}."
        );
        warn(&renamed, lang);
    }
    collections.push(collection);
    Ok(())
}

fn errors_as(severity: Severity, mut diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    for diagnostic in &mut diagnostics {
        if diagnostic.severity == Severity::Error {
            diagnostic.severity = severity;
        }
    }
    diagnostics
}

fn nothing_to_play(path: &Path, lang: Lang) -> Failure {
    let file = shown(path);
    Failure::Input(tr!(
        lang,
        "{file} har ingen bana som går att spela",
        "{file} has no level that can be played"
    ))
}

/// The file's stem, as one word that a player can type.
fn name_of(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    clean(&stem)
        .split_whitespace()
        .collect::<Vec<_>>()
        .join("_")
}

fn free_name(wanted: &str, collections: &[Arc<Collection>]) -> String {
    let taken: Vec<_> = collections.iter().map(|other| fold(other.name())).collect();
    let mut name = wanted.to_owned();
    let mut number = 1;
    while taken.contains(&fold(&name)) {
        number += 1;
        name = format!("{wanted}-{number}");
    }
    name
}

/// Those at the top of the folder, in the order of their names.
fn level_files(path: &Path, lang: Lang) -> Result<Vec<PathBuf>, Failure> {
    let mut found = Vec::new();
    for (entry, kind) in folder::walk(path, 1) {
        match kind {
            Kind::File if folder::has_extension(&entry, &EXTENSIONS) => found.push(entry),
            Kind::Unreadable(error) if entry == path => {
                return Err(Failure::Input(folder::unreadable(path, &error, lang)));
            }
            _ => {}
        }
    }
    if found.is_empty() {
        let shown = shown(path);
        let endings = lang.or(EXTENSIONS.map(|extension| format!(".{extension}")));
        return Err(Failure::Input(tr!(
            lang,
            "mappen {shown} har inga filer som slutar på {endings}.",
            "the folder {shown} has no files that end in {endings}."
        )));
    }
    Ok(found)
}

/// A collection, and the text that it was read from.
pub(super) struct LevelFile {
    pub(super) source: Source,
    pub(super) collection: Arc<Collection>,
}

impl LevelFile {
    /// Shows the bad levels on stderr.
    pub(super) fn fail_on_bad_levels(&self, lang: Lang) -> Result<(), Failure> {
        let diagnostics = self.collection.diagnostics();
        self.source.show(&diagnostics, lang);
        if diagnostics.is_empty() {
            Ok(())
        } else {
            Err(Failure::Reported)
        }
    }
}

/// The file at `path` or, if there is none, the built-in collection of that name.
pub(super) fn file_or_builtin(path: &Path, lang: Lang) -> Result<LevelFile, Failure> {
    let typed = fold(&shown(path));
    let mut builtins = builtin::collections().iter();
    match builtins.find(|collection| fits(&typed, collection.name())) {
        Some(collection) if !path.is_file() => Ok(LevelFile {
            // It has no bad levels, so there is no line to quote.
            source: Source {
                name: shown(path),
                text: String::new(),
            },
            collection: Arc::clone(collection),
        }),
        _ => read(path, &name_of(path), Severity::Error, lang),
    }
}

fn read(path: &Path, name: &str, if_unusable: Severity, lang: Lang) -> Result<LevelFile, Failure> {
    let files::TextFile { bytes, text, doubt } = files::read(path, lang)?;
    let source = Source {
        name: shown(path),
        text,
    };
    files::warn_of(doubt, &source.name, lang);
    match sokoban::read(name, &bytes, &source.text).map(Arc::new) {
        Ok(collection) => Ok(LevelFile { source, collection }),
        Err(refusal) => {
            source.show(&errors_as(if_unusable, vec![refusal]), lang);
            Err(Failure::Reported)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LEVEL: &str = "#####\n#@$.#\n#####";

    fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        folder
    }

    #[test]
    fn a_folder_adds_its_level_files_under_names_of_their_own() {
        let folder = folder(&[
            ("my set.sok", LEVEL),
            ("Mål.XSB", LEVEL),
            ("README.txt", "No levels here."),
            ("picture.png", LEVEL),
            ("._hidden.txt", LEVEL),
        ]);
        let collections = load_collections(&[folder.path().into()], Lang::En).unwrap();
        let names: Vec<&str> = collections.iter().map(|found| &**found.name()).collect();
        assert_eq!(names, ["mål", "lådor", "Mål-2", "my_set"]);
    }

    #[test]
    fn a_named_path_with_nothing_to_play_is_an_error() {
        let folder = folder(&[("bad.level", "#####\n#@$ #\n#####")]);
        for name in ["bad.level", "missing.txt", ""] {
            assert!(
                load_collections(&[folder.path().join(name)], Lang::En).is_err(),
                "{name}"
            );
        }
    }
}
