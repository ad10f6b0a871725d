//! Lists what is in a folder that the user names: worlds, transcripts or levels.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::files;
use super::files::real_path;
use crate::text::{Lang, shown, tr};
use crate::world::builtin;

/// For [`walk`].
pub(super) const ANY_DEPTH: usize = usize::MAX;

/// What macOS and Windows add to folders, archives and memory sticks, and do not show.
const SYSTEM_FILES: [&str; 6] = [
    "__MACOSX",
    "Icon\r",
    "desktop.ini",
    "Thumbs.db",
    "$RECYCLE.BIN",
    "System Volume Information",
];

#[derive(Debug)]
pub(super) enum Kind {
    File,
    /// Such as `.git`, an editor's lock file, or what the system has added. A hidden folder is not
    /// entered.
    Hidden,
    /// A link to a folder that is listed anyway, or to one that holds the whole folder.
    Detour,
    /// A pipe or a device, which may never end.
    Special,
    Unreadable(io::Error),
}

/// All but the plain folders under `root`, down to `depth` levels, in the order of their names.
pub(super) fn walk(root: &Path, depth: usize) -> Vec<(PathBuf, Kind)> {
    let mut links = Links::new(root);
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name();
    let mut entries = walk.min_depth(1).max_depth(depth).into_iter();
    let mut found = Vec::new();
    while let Some(entry) = entries.next() {
        match entry {
            Ok(entry) => {
                let Some(kind) = kind_of(&entry, &mut links) else {
                    continue;
                };
                if entry.file_type().is_dir() {
                    entries.skip_current_dir();
                }
                found.push((entry.into_path(), kind));
            }
            Err(error) => {
                let path = error.path().unwrap_or(root).to_owned();
                let kind = match error.into_io_error() {
                    _ if path != root && is_hidden(&path) => Kind::Hidden,
                    Some(error) => Kind::Unreadable(error),
                    None => Kind::Detour,
                };
                found.push((path, kind));
            }
        }
    }
    found
}

/// None for a folder to go into.
fn kind_of(entry: &DirEntry, links: &mut Links) -> Option<Kind> {
    match entry.file_type() {
        _ if is_hidden(entry.path()) => Some(Kind::Hidden),
        it if it.is_file() => Some(Kind::File),
        it if !it.is_dir() => Some(Kind::Special),
        _ if entry.path_is_symlink() && !links.follow(entry.path()) => Some(Kind::Detour),
        _ => None,
    }
}

/// The real places of the folder and of the links that have been followed out of it.
struct Links(HashSet<PathBuf>);

impl Links {
    fn new(root: &Path) -> Self {
        Self(HashSet::from([real_path(root)]))
    }

    /// Whether the link leads only to folders that are new.
    fn follow(&mut self, link: &Path) -> bool {
        let target = real_path(link);
        let overlaps = |it: &PathBuf| target.starts_with(it) || it.starts_with(&target);
        !self.0.iter().any(overlaps) && self.0.insert(target)
    }
}

fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    let is_the_systems = |it: &&str| name.eq_ignore_ascii_case(it.as_bytes());
    name.starts_with(b".") || name.starts_with(b"~$") || SYSTEM_FILES.iter().any(is_the_systems)
}

/// In any letter case.
pub(super) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions
        .iter()
        .any(|it| extension.eq_ignore_ascii_case(it))
}

pub(super) fn is_txt(path: &Path) -> bool {
    has_extension(path, &["txt"])
}

/// Whether a WORLD argument means a folder. One that is named like a built-in world, as the
/// program's own folder may be, must have a `.txt` file at its top.
pub(super) fn is_of_worlds(path: &Path) -> bool {
    let has_world = || walk(path, 1).iter().any(|(file, _)| is_txt(file));
    path.is_dir() && (builtin::source(&shown(path)).is_none() || has_world())
}

/// For [`Kind::Unreadable`].
pub(super) fn unreadable(path: &Path, error: &io::Error, lang: Lang) -> String {
    let name = shown(path);
    match error.kind() {
        io::ErrorKind::NotFound if path.is_symlink() => tr!(
            lang,
            "länken {name} leder ingenstans",
            "the link {name} leads nowhere"
        ),
        _ => files::refusal(path, error, lang),
    }
}
