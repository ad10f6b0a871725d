//! One world, read and reviewed.

use std::path::Path;

use crate::cli::files;
use crate::cli::worlds;
use crate::cli::worlds::WorldSource;
use crate::house::ProofBudget;
use crate::review::{self, Entry, Likeness, Requirement, Review};
use crate::text::{Diagnostic, Lang, Severity, shown};

pub(super) struct Checked {
    /// What messages call it.
    pub(super) file: String,
    /// The same however the file was named. None for a built-in world.
    real_path: Option<String>,
    pub(super) review: Review,
    /// Whether it is held to the assignment.
    pub(super) is_hand_in: bool,
    pub(super) likeness: Option<Likeness>,
}

impl Checked {
    pub(super) fn of(source: &WorldSource, is_hand_in: bool, lang: Lang) -> Self {
        let (mut review, _) = Review::of(&source.name, &source.text, ProofBudget::CHECK, lang);
        if let Some(doubt) = source.doubt {
            let doubt = Diagnostic::new(0, Severity::Warning, |lang| doubt.message(lang));
            review.problems.insert(0, doubt);
        }
        Self {
            file: source.file_name.clone(),
            real_path: source
                .file
                .as_deref()
                .map(|it| shown(&files::real_path(it))),
            review,
            is_hand_in,
            likeness: None,
        }
    }

    /// For one of many, where a file that cannot be read is a result like any other.
    pub(super) fn at(path: &Path, is_hand_in: bool, lang: Lang) -> Self {
        match worlds::world_source(path, lang) {
            Ok(source) => Self::of(&source, is_hand_in, lang),
            Err(failure) => Self::unread(path, &failure.to_string().replace('\n', ". ")),
        }
    }

    pub(super) fn unread(path: &Path, why: &str) -> Self {
        Self {
            file: shown(path),
            real_path: None,
            review: Review::unread(why),
            is_hand_in: false,
            likeness: None,
        }
    }

    /// Those that it is held to.
    pub(super) fn requirements(&self) -> &[Requirement] {
        match self.is_hand_in {
            true => &self.review.requirements,
            false => &[],
        }
    }

    pub(super) fn passes(&self) -> bool {
        self.review.obstacle().is_none() && self.requirements().iter().all(Requirement::is_met)
    }
}

/// Notes on each file what it is nearly the same as.
pub(super) fn compare(all: &mut [Checked]) {
    let mut files: Vec<_> = all.iter_mut().filter(|it| it.real_path.is_some()).collect();
    let entries = files.iter().map(|it| Entry {
        label: &it.file,
        // So that a file that is named twice is no copy of itself.
        author: it.real_path.as_deref(),
        review: &it.review,
    });
    let likenesses = review::likenesses(&Vec::from_iter(entries));
    for (file, likeness) in files.iter_mut().zip(likenesses) {
        file.likeness = likeness;
    }
}
