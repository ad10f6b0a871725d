//! Finds and reads the level files that the user names.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::super::{Failure, files, note};
use crate::games::sokoban::{self, Collection, builtin};
use crate::text::{Lang, clean, fits, fold, shown, tr};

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
            add(&mut collections, path, lang)?;
            continue;
        }
        for file in level_files(path, lang)? {
            if let Err(failure) = add(&mut collections, &file, lang) {
                warn(&failure.to_string(), lang);
            }
        }
    }
    Ok(collections)
}

fn add(collections: &mut Vec<Arc<Collection>>, path: &Path, lang: Lang) -> Result<(), Failure> {
    let file = shown(path);
    let wanted = name_of(path);
    let name = free_name(&wanted, collections);
    let collection = read(path, &name, lang)?;
    for problem in collection.problems() {
        warn(&format!("{file}: {}", problem.message(lang)), lang);
    }
    if collection.next_playable(0).is_none() {
        return Err(Failure::Input(tr!(
            lang,
            "{file}: ingen av banorna går att spela.",
            "{file}: none of the levels can be played."
        )));
    }
    if name != wanted {
        let renamed = tr!(
            lang,
            "{file}: namnet {wanted} är upptaget, så samlingen heter {name}.",
            "{file}: the name {wanted} is taken, so the collection is called {name}."
        );
        warn(&renamed, lang);
    }
    collections.push(Arc::new(collection));
    Ok(())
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

/// In the order of their names.
fn level_files(folder: &Path, lang: Lang) -> Result<Vec<PathBuf>, Failure> {
    let shown = shown(folder);
    let entries = std::fs::read_dir(folder).map_err(|error| {
        Failure::Input(tr!(
            lang,
            "mappen {shown} går inte att läsa: {error}",
            "the folder {shown} cannot be read: {error}"
        ))
    })?;
    let paths = entries.flatten().map(|entry| entry.path());
    let mut found: Vec<_> = paths.filter(|path| is_level_file(path)).collect();
    if found.is_empty() {
        let endings = lang.or(EXTENSIONS.map(|extension| format!(".{extension}")));
        return Err(Failure::Input(tr!(
            lang,
            "mappen {shown} har inga filer som slutar på {endings}.",
            "the folder {shown} has no files that end in {endings}."
        )));
    }
    found.sort();
    Ok(found)
}

fn is_level_file(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    EXTENSIONS
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
        && !name_of(path).starts_with('.')
        && path.is_file()
}

/// The file at `path` or, if there is none, the built-in collection of that name.
pub(super) fn file_or_builtin(path: &Path, lang: Lang) -> Result<Arc<Collection>, Failure> {
    let typed = fold(&shown(path));
    let mut builtins = builtin::collections().iter();
    match builtins.find(|collection| fits(&typed, collection.name())) {
        Some(collection) if !path.is_file() => Ok(Arc::clone(collection)),
        _ => read(path, &name_of(path), lang).map(Arc::new),
    }
}

fn read(path: &Path, name: &str, lang: Lang) -> Result<Collection, Failure> {
    let (file, shown) = (files::read(path, lang)?, shown(path));
    files::warn_of(file.doubt, &shown, lang);
    sokoban::read(name, &file.bytes, file.text)
        .map_err(|error| Failure::Input(format!("{shown}: {}", error.message(lang))))
}

/// Reports each bad level on stderr.
pub(super) fn fail_on_problems(
    path: &Path,
    collection: &Collection,
    lang: Lang,
) -> Result<(), Failure> {
    let file = shown(path);
    let mut result = Ok(());
    for problem in collection.problems() {
        let message = problem.message(lang);
        note(tr!(
            lang,
            "fel: {file}: {message}",
            "error: {file}: {message}"
        ));
        result = Err(Failure::Reported);
    }
    result
}

fn warn(message: &str, lang: Lang) {
    note(tr!(lang, "varning: {message}", "warning: {message}"));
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
