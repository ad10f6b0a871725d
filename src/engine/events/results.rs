//! How the pupils have done at the questions of one world.

use std::sync::Arc;

use crate::command::Sheet;
use crate::engine::answers::{AnswerKey, Tries};
use crate::engine::houses::Win;
use crate::text::Name;

#[derive(Clone, Debug)]
pub(crate) struct WorldResults {
    pub(crate) world: Arc<str>,
    /// The first few, in the order of the file. Each counts pupils.
    pub(crate) questions: Vec<(Arc<str>, Tally)>,
    /// The first few, in the order of their names. Each counts questions.
    pub(crate) pupils: Vec<(Name, Tally)>,
    /// The world's, and those that were answered before an edit removed them.
    pub(crate) question_count: usize,
    /// How many rows are left out of the two lists.
    pub(crate) more: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub(crate) tried: u32,
    pub(crate) right: u32,
    pub(crate) right_at_once: u32,
    pub(crate) tries: u32,
}

/// Some rows of a spreadsheet. A long one comes in parts, since a message must not be too large.
#[derive(Clone, Debug)]
pub(crate) struct SheetPart {
    pub(crate) sheet: Sheet,
    pub(crate) is_first: bool,
    pub(crate) rows: Vec<SheetRow>,
    /// The row that the next part begins with.
    pub(crate) next: Option<usize>,
    /// Parts fit together only if they have the same.
    pub(crate) version: u64,
}

#[derive(Clone, Debug)]
pub(crate) enum SheetRow {
    Score {
        world: Arc<str>,
        pupil: Name,
        tally: Tally,
        question_count: usize,
    },
    Answer(AnswerKey, Tries),
    /// With its number, counted from the oldest.
    Win(usize, Win),
}
