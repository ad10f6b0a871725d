//! Sorts the files under the paths that the user names into worlds and others.

use std::path::{Path, PathBuf};

use crate::cli::files;
use crate::cli::folder::{self, Kind};
use crate::text::{Lang, shown, tr};
use crate::world;

/// What a word processor saves, and a pupil may have handed in.
const DOCUMENTS: [&str; 6] = ["doc", "docx", "odt", "pages", "pdf", "rtf"];
const ARCHIVES: [&str; 5] = ["zip", "7z", "rar", "gz", "tar"];

#[derive(Default)]
pub(super) struct Found {
    pub(super) worlds: Vec<PathBuf>,
    /// What may hold a world but cannot be read, and why. It fails the check.
    pub(super) unreadable: Vec<(PathBuf, String)>,
    pub(super) passed_over: Vec<PassedOver>,
}

pub(super) struct PassedOver {
    pub(super) file: String,
    pub(super) why: &'static str,
    /// No one has handed it in on purpose.
    pub(super) is_hidden: bool,
}

/// A path that is no folder stands for itself, whatever it ends in.
pub(super) fn worlds(paths: &[PathBuf], lang: Lang) -> Found {
    let mut found = Found::default();
    for path in paths {
        if folder::is_of_worlds(path) {
            found.search(path, lang);
        } else {
            found.worlds.push(path.clone());
        }
    }
    found
}

impl Found {
    fn search(&mut self, root: &Path, lang: Lang) {
        let count_before = self.worlds.len() + self.unreadable.len();
        for (path, kind) in folder::walk(root, folder::ANY_DEPTH) {
            match kind {
                Kind::File if is_world(&path, lang) => self.worlds.push(path),
                Kind::Unreadable(error) => {
                    let why = folder::unreadable(&path, &error, lang);
                    self.unreadable.push((path, why));
                }
                _ => self.passed_over.push(PassedOver {
                    file: shown(&path),
                    why: why_passed_over(&path, &kind, lang),
                    is_hidden: matches!(kind, Kind::Hidden),
                }),
            }
        }
        if self.worlds.len() + self.unreadable.len() == count_before {
            let name = shown(root);
            let why = tr!(
                lang,
                "det finns inga världar i {name}; en världs filnamn slutar på .txt",
                "there are no worlds in {name}; a world's file name ends in .txt"
            );
            self.unreadable.push((root.into(), why));
        }
    }
}

/// Some editors add no extension, so such a file is judged by what is in it.
fn is_world(path: &Path, lang: Lang) -> bool {
    let has_a_room =
        || files::read(path, lang).is_ok_and(|it| world::keywords_in(&it.text).contains(&"room"));
    folder::is_txt(path) || (path.extension().is_none() && has_a_room())
}

fn why_passed_over(path: &Path, kind: &Kind, lang: Lang) -> &'static str {
    let (swedish, english) = match kind {
        Kind::Hidden => ("dold", "hidden"),
        Kind::Detour => (
            "en länk som leder tillbaka in i mappen",
            "a link that leads back into the folder",
        ),
        Kind::Special | Kind::Unreadable(_) => ("ingen vanlig fil", "not an ordinary file"),
        Kind::File if folder::has_extension(path, &DOCUMENTS) => (
            "ett dokument; en värld sparas som ren text, med .txt",
            "a document; a world is saved as plain text, with .txt",
        ),
        Kind::File if folder::has_extension(path, &ARCHIVES) => (
            "ett arkiv; packa upp det först",
            "an archive; unpack it first",
        ),
        Kind::File => (
            "namnet slutar inte på .txt",
            "the name does not end in .txt",
        ),
    };
    lang.pick(swedish, english)
}
