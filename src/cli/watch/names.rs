//! What the worlds in a folder are called: one word that a player can type, and no two the same.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use crate::cli::files;
use crate::cli::folder;
use crate::text::{clean, fold};

/// How much of a file's or a folder's name is kept.
const MAX_PART: usize = 40;

/// The names that a file could have, shortest first: `min`, `alva_min`, `inlämnat_alva_min`.
pub(super) struct Candidates(Vec<String>);

impl Candidates {
    pub(super) fn new(root: &Path, file: &Path) -> Self {
        let mut file = file.strip_prefix(root).unwrap_or(file).with_extension("");
        // Notepad adds `.txt` to a name that has it already.
        if folder::is_txt(&file) {
            file.set_extension("");
        }
        let root = files::real_path(root);
        let parts = file.iter().rev().chain(root.file_name());
        let mut names = Vec::<String>::new();
        for part in parts.map(|it| typeable(&it.to_string_lossy())) {
            names.push(match names.last() {
                Some(shorter) => format!("{part}_{shorter}"),
                None => part,
            });
        }
        Self(names)
    }

    /// The name that spells out the whole way from the folder to the file.
    fn full(&self) -> Option<&String> {
        self.0.iter().rev().nth(1)
    }
}

/// Letters and digits, with `_` for whatever is between them.
fn typeable(name: &str) -> String {
    let name: String = clean(name).chars().take(MAX_PART).collect();
    let words = name.split(|c: char| !c.is_alphanumeric() && c != '-');
    let words = words
        .map(|it| it.trim_matches('-'))
        .filter(|it| !it.is_empty());
    match Vec::from_iter(words).join("_") {
        name if name.is_empty() => "x".into(),
        name => name,
    }
}

/// How many files could have each folded name, and of how many it is the full one.
#[derive(Default)]
pub(super) struct Rivals {
    any: HashMap<String, usize>,
    full: HashMap<String, usize>,
}

impl Rivals {
    pub(super) fn among<'a>(files: impl Iterator<Item = &'a Candidates>) -> Self {
        let mut rivals = Self::default();
        for file in files {
            for name in &file.0 {
                *rivals.any.entry(fold(name)).or_default() += 1;
            }
            if let Some(name) = file.full() {
                *rivals.full.entry(fold(name)).or_default() += 1;
            }
        }
        rivals
    }

    /// Whether no other file has as good a right to the name.
    /// Beside `alva/min.txt`, the `min.txt` at the top has the better right to `min`.
    fn allow(&self, name: &String, file: &Candidates) -> bool {
        let claims = if file.full() == Some(name) {
            &self.full
        } else {
            &self.any
        };
        claims.get(&fold(name)).is_none_or(|&count| count == 1)
    }
}

/// The names in use, folded.
#[derive(Default)]
pub(super) struct Names(HashSet<String>);

impl Names {
    /// Whether the name was free.
    pub(super) fn take(&mut self, name: &str) -> bool {
        self.0.insert(fold(name))
    }

    pub(super) fn release(&mut self, name: &str) {
        self.0.remove(&fold(name));
    }

    /// Takes the shortest name that is the file's alone or, if there is none, a numbered one.
    pub(super) fn choose(&mut self, file: &Candidates, rivals: &Rivals) -> String {
        let own = file.0.iter().filter(|it| rivals.allow(it, file)).cloned();
        let full = file.full().or(file.0.first()).cloned().unwrap_or_default();
        let numbered = (2..).map(|number| format!("{full}_{number}"));
        let mut names = own.chain([full.clone()]).chain(numbered);
        names.find(|it| self.take(it)).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The names of files whose first folder is served, beside the world `huset`.
    fn names(files: &[&str]) -> Vec<String> {
        let candidates = |file: &&str| {
            let (root, _) = file.split_once('/').unwrap();
            Candidates::new(Path::new(root), Path::new(file))
        };
        let files: Vec<_> = files.iter().map(candidates).collect();
        let (mut names, rivals) = (Names::default(), Rivals::among(files.iter()));
        names.take("huset");
        files.iter().map(|it| names.choose(it, &rivals)).collect()
    }

    #[test]
    fn a_name_has_as_many_folders_as_it_takes_to_tell_it_from_the_others() {
        assert_eq!(
            names(&[
                "in/alva/min.txt",
                "in/bo/Min.txt",
                "in/bo/grottan.txt",
                "in/min.txt"
            ]),
            ["alva_min", "bo_Min", "grottan", "min"]
        );
        assert_eq!(
            names(&["in/alva/src/min.txt", "in/bo/src/min.txt", "in/huset.txt"]),
            ["alva_src_min", "bo_src_min", "in_huset"]
        );
        assert_eq!(names(&["7a/min.txt", "7b/min.txt"]), ["7a_min", "7b_min"]);
    }

    #[test]
    fn a_name_is_one_word_that_can_be_typed() {
        assert_eq!(
            names(&[
                "in/min  va\u{308}rld (1).txt.txt",
                "in/a;b\n\x1b.TXT",
                "in/?!.txt",
                "in/-v1.2-b.txt"
            ]),
            ["min_värld_1", "a_b", "x", "v1_2-b"]
        );
        assert_eq!(
            names(&["in/a b.txt", "in/a_b.txt", "in/A,B.txt"]),
            ["a_b", "a_b_2", "A_B_3"]
        );
    }
}
