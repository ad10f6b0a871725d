//! How the pupils have done at the questions of one world.

use std::sync::Arc;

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
