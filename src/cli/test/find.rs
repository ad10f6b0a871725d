//! Finds the transcripts under the paths that the user names.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::complain;
use crate::cli::Failure;
use crate::text::{Lang, shown, tr};

/// The transcripts, each once, and how many paths had to be complained about.
pub(super) fn tests(paths: &[PathBuf], lang: Lang) -> (Vec<PathBuf>, usize) {
    let (mut tests, mut faults) = (Vec::new(), 0);
    for path in paths {
        match under(path, lang) {
            Ok(found) => tests.extend(found),
            Err(failure) => {
                complain(&failure, lang);
                faults += 1;
            }
        }
    }
    let mut seen = BTreeSet::new();
    tests.retain(|path| seen.insert(path.clone()));
    (tests, faults)
}

/// A file that is named is a transcript, whatever it ends in.
fn under(path: &Path, lang: Lang) -> Result<Vec<PathBuf>, Failure> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut tests = Vec::new();
    let mut folders = vec![path.to_owned()];
    let mut visited = BTreeSet::new();
    while let Some(folder) = folders.pop() {
        let entries = unvisited_entries(&folder, &mut visited).map_err(|error| {
            let folder = shown(&folder);
            Failure::Input(tr!(
                lang,
                "kan inte läsa mappen {folder}: {error}",
                "cannot read the folder {folder}: {error}"
            ))
        })?;
        for entry in entries.into_iter().filter(|entry| !is_hidden(entry)) {
            if entry.is_dir() {
                folders.push(entry);
            } else if is_test(&entry) {
                tests.push(entry);
            }
        }
    }
    if tests.is_empty() {
        let folder = shown(path);
        return Err(Failure::Input(tr!(
            lang,
            "det finns inga tester i {folder}; ett tests filnamn slutar på .test",
            "there are no tests in {folder}; a test's file name ends in .test"
        )));
    }
    tests.sort();
    Ok(tests)
}

/// A link may lead back to a folder that has been read.
fn unvisited_entries(folder: &Path, visited: &mut BTreeSet<PathBuf>) -> io::Result<Vec<PathBuf>> {
    if !visited.insert(folder.canonicalize()?) {
        return Ok(Vec::new());
    }
    let mut entries = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<Vec<_>>>()?;
    entries.sort();
    Ok(entries)
}

/// Such as `.git`, an editor's lock file, or the `._` twin that macOS adds in an archive.
fn is_hidden(path: &Path) -> bool {
    path.file_name()
        .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// Notepad adds `.txt` to a name without showing it.
fn is_test(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    name.ends_with(".test") || name.ends_with(".test.txt")
}
