//! The verbs that an author has given to things and actions.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use crate::text::{is_word_letter, undotted};

#[derive(Debug, Default)]
pub(crate) struct OwnVerbs {
    /// Each once, folded, in alphabetical order.
    all: Vec<Arc<str>>,
    by_first_word: HashMap<String, Vec<Arc<str>>>,
}

impl OwnVerbs {
    pub(super) fn new(verbs: BTreeSet<Arc<str>>) -> Self {
        let mut by_first_word: HashMap<_, Vec<_>> = HashMap::new();
        for verb in &verbs {
            let alike = by_first_word.entry(first_word(verb)).or_default();
            alike.push(verb.clone());
        }
        Self {
            all: verbs.into_iter().collect(),
            by_first_word,
        }
    }

    pub(crate) fn all(&self) -> &[Arc<str>] {
        &self.all
    }

    pub(crate) fn named(&self, name: &str) -> Option<&Arc<str>> {
        let at = self.all.binary_search_by(|verb| (**verb).cmp(name));
        self.all.get(at.ok()?)
    }

    /// Those whose first word is this one, dots aside: `vrid` and `vrid_om` for `vrid`.
    pub(crate) fn starting_with(&self, word: &str) -> &[Arc<str>] {
        let alike = self.by_first_word.get(&first_word(word));
        alike.map_or(&[], Vec::as_slice)
    }
}

fn first_word(verb: &str) -> String {
    let mut words = verb.split(|c| !is_word_letter(c));
    undotted(words.find(|word| !word.is_empty()).unwrap_or(verb)).into_owned()
}
