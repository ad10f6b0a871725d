//! The served folders, whose worlds come, change and go.

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::folder_file::FolderFile;
use super::names::{Candidates, Names, Rivals};
use super::reloader::Reloader;
use super::saves::{Change, Stamp};
use crate::cli::files;
use crate::cli::folder::{self, Kind};
use crate::cli::note;
use crate::cli::output::warn;
use crate::cli::worlds::Loaded;
use crate::store::WorldOrigin;
use crate::text::{Lang, shown, tr};

/// How many worlds, and how many other files, the console lists by name.
const MAX_LISTED: usize = 40;

#[derive(Default)]
pub(in crate::cli) struct Folders {
    roots: Vec<PathBuf>,
    /// The real paths of the files that are served by name, and so not once more.
    named: HashSet<PathBuf>,
    members: BTreeMap<PathBuf, FolderFile>,
    names: Names,
    /// What could not be read at the last look, and has been complained about.
    unreadable: HashSet<PathBuf>,
    /// The files that could not be played when the server started.
    skipped: Vec<(String, PathBuf)>,
}

/// What one look through the folders finds.
#[derive(Default)]
struct Listing {
    worlds: HashSet<PathBuf>,
    others: Vec<String>,
}

impl Folders {
    /// Adds the folders' worlds to those that were named, and tells the console what it found.
    pub(in crate::cli) fn load(
        mut roots: Vec<PathBuf>,
        worlds: &mut Vec<Loaded>,
        lang: Lang,
    ) -> Self {
        keep_outermost(&mut roots);
        let mut folders = Self {
            roots,
            ..Self::default()
        };
        if folders.is_empty() {
            return folders;
        }
        for Loaded { source, .. } in &*worlds {
            folders.names.take(&source.name);
            folders
                .named
                .extend(source.file.as_deref().map(files::real_path));
        }
        let (listing, first) = (folders.list(lang), worlds.len());
        folders.name(&Vec::from_iter(folders.members.keys().cloned()));
        for (path, member) in &mut folders.members {
            match member.load(path, lang) {
                Some(loaded) => worlds.push(loaded),
                None => folders
                    .skipped
                    .extend(member.name.clone().map(|it| (it, path.clone()))),
            }
        }
        folders.announce(&worlds[first..], &listing.others, lang);
        folders
    }

    pub(super) fn is_empty(&self) -> bool {
        self.roots.is_empty()
    }

    pub(super) fn has(&self, file: &Path) -> bool {
        self.members.contains_key(file)
    }

    /// The worlds that had errors when the server started, with their names.
    pub(in crate::cli) fn skipped(&self) -> impl Iterator<Item = (&str, WorldOrigin)> {
        let skipped = self.skipped.iter();
        skipped.map(|(name, path)| (name.as_str(), WorldOrigin::new(name, Some(path), "")))
    }

    pub(super) fn follow(&mut self, reloader: &Reloader, now: Instant) {
        let listing = self.list(reloader.lang);
        let mut saved = Vec::new();
        // Those that are gone go first, so that a file that has been moved can keep its name.
        self.members.retain(|path, member| {
            // A network drive that fails for a moment must not turn a class out.
            if path.ancestors().any(|it| self.unreadable.contains(it)) {
                return true;
            }
            let stamp = listing.worlds.get(path).and_then(|it| Stamp::of(it));
            let change = member.saves.look(stamp, now);
            match change {
                Some(Change::Saved) => saved.push(path.clone()),
                Some(Change::Gone) => {
                    member.withdraw(path, reloader);
                    member.name.iter().for_each(|it| self.names.release(it));
                }
                None => {}
            }
            change != Some(Change::Gone)
        });
        self.name(&saved);
        for path in saved {
            if let Some(member) = self.members.get_mut(&path) {
                member.update(&path, reloader);
            }
        }
    }

    /// Looks through the folders, and makes a member of each world file that is new.
    fn list(&mut self, lang: Lang) -> Listing {
        let (mut listing, told) = (Listing::default(), std::mem::take(&mut self.unreadable));
        for root in &self.roots {
            for (path, kind) in folder::walk(root, folder::ANY_DEPTH) {
                match kind {
                    Kind::File if folder::is_txt(&path) => {
                        if !self.has(&path) && !self.named.contains(&files::real_path(&path)) {
                            let member = FolderFile::new(Candidates::new(root, &path));
                            self.members.insert(path.clone(), member);
                        }
                        listing.worlds.insert(path);
                    }
                    Kind::Unreadable(error) if error.kind() != io::ErrorKind::NotFound => {
                        if !told.contains(&path) {
                            let why = folder::unreadable(&path, &error, lang);
                            warn(why, lang);
                        }
                        self.unreadable.insert(path);
                    }
                    Kind::Hidden | Kind::Detour => {}
                    _ => listing
                        .others
                        .push(shown(path.strip_prefix(root).unwrap_or(&path))),
                }
            }
        }
        listing
    }

    /// Gives a name to each of these members that has none.
    fn name(&mut self, paths: &[PathBuf]) {
        if paths.is_empty() {
            return;
        }
        let rivals = Rivals::among(self.members.values().map(|it| &it.candidates));
        for path in paths {
            if let Some(FolderFile {
                name, candidates, ..
            }) = self.members.get_mut(path)
            {
                name.get_or_insert_with(|| self.names.choose(candidates, &rivals));
            }
        }
    }

    fn announce(&self, worlds: &[Loaded], others: &[String], lang: Lang) {
        if !others.is_empty() {
            let others = first_few(others.iter().map(String::as_str), lang);
            note(tr!(
                lang,
                "Bara filer som slutar på .txt kommer med, alltså inte {others}.",
                "Only files that end in .txt are served, so not {others}."
            ));
        }
        let roots = lang.and(self.roots.iter().map(|it| shown(it)));
        let typed = Vec::from_iter(self.roots.iter().map(|it| files::as_typed(it))).join(" ");
        let count = lang.count(worlds.len(), ["värld", "världar"], ["world", "worlds"]);
        let names = first_few(worlds.iter().map(|it| it.source.name.as_str()), lang);
        note(match worlds {
            [] => tr!(
                lang,
                "Det finns ännu ingen värld att spela i {roots}. En .txt-fil som sparas där kommer med direkt.\n",
                "There is no world to play in {roots} yet. A .txt file that is saved there comes in at once.\n"
            ),
            _ => tr!(
                lang,
                "{count} från {roots}: {names}.\nSpelarna väljer en med: lag NAMN VÄRLD. Se vilka som går att vinna med: huset check {typed}\n",
                "{count} from {roots}: {names}.\nPlayers choose one with: team NAME WORLD. See which can be won with: huset check {typed}\n"
            ),
        });
    }
}

/// A folder that lies in another, or is named twice, would have its worlds served twice.
fn keep_outermost(roots: &mut Vec<PathBuf>) {
    let real: Vec<_> = roots.iter().map(|it| files::real_path(it)).collect();
    let mut seen = HashSet::new();
    roots.retain(|root| {
        let root = files::real_path(root);
        !real.iter().any(|it| root != *it && root.starts_with(it)) && seen.insert(root)
    });
}

fn first_few<'a>(names: impl ExactSizeIterator<Item = &'a str>, lang: Lang) -> String {
    let more = names.len().saturating_sub(MAX_LISTED);
    let rest = (more > 0).then(|| tr!(lang, "{more} till", "{more} more"));
    lang.and(names.take(MAX_LISTED).map(String::from).chain(rest))
}
