//! One world, read and reviewed.

use std::path::Path;

use crate::cli::{Failure, files};
use crate::house::ProofBudget;
use crate::review::{Likeness, Requirement, Review};
use crate::text::{Diagnostic, Lang, Severity, shown};

pub(super) struct Checked {
    /// What messages call it.
    pub(super) file: String,
    pub(super) review: Review,
    /// Whether it is held to the assignment.
    pub(super) is_hand_in: bool,
    pub(super) likeness: Option<Likeness>,
}

impl Checked {
    /// Gives the text too, for a report that quotes it.
    pub(super) fn read(
        path: &Path,
        is_hand_in: bool,
        lang: Lang,
    ) -> Result<(Self, String), Failure> {
        let source = files::world_source(path, lang)?;
        let (mut review, _) = Review::of(&source.name, &source.text, ProofBudget::CHECK, lang);
        if let Some(doubt) = source.doubt {
            let doubt = Diagnostic::new(0, Severity::Warning, |lang| doubt.message(lang));
            review.problems.insert(0, doubt);
        }
        Ok((Self::new(path, review, is_hand_in), source.text))
    }

    /// For one of many, where a file that cannot be read is a result like any other.
    pub(super) fn of(path: &Path, is_hand_in: bool, lang: Lang) -> Self {
        match Self::read(path, is_hand_in, lang) {
            Ok((checked, _)) => checked,
            Err(failure) => {
                let review = Review::unreadable(&failure.to_string().replace('\n', ". "));
                Self::new(path, review, is_hand_in)
            }
        }
    }

    fn new(path: &Path, review: Review, is_hand_in: bool) -> Self {
        Self {
            file: shown(path),
            review,
            is_hand_in,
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

    /// In the order of the file, and then why it cannot be won.
    pub(super) fn problems(&self) -> impl Iterator<Item = &Diagnostic> {
        self.review.problems.iter().chain(&self.review.causes)
    }

    pub(super) fn passes(&self) -> bool {
        self.review.obstacle().is_none() && self.requirements().iter().all(Requirement::is_met)
    }
}
