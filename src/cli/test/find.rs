//! Finds the transcripts under the paths that the user names.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::complain;
use crate::cli::Failure;
use crate::cli::folder::{self, Kind};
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
    for (entry, kind) in folder::walk(path, folder::ANY_DEPTH) {
        match kind {
            Kind::Unreadable(error) if entry.is_dir() => {
                return Err(Failure::Input(folder::unreadable(&entry, &error, lang)));
            }
            // A broken link is a test that fails, not one that is left out.
            Kind::File | Kind::Unreadable(_) if is_test(&entry) => tests.push(entry),
            _ => {}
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

/// Notepad adds `.txt` to a name without showing it.
fn is_test(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    name.ends_with(".test") || name.ends_with(".test.txt")
}
