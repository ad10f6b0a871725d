//! Replaces the ways of speaking in `data/idioms.txt` with the plain words that they mean.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::Venue;
use super::vocabulary::{WordKind, rows};
use super::words::{Word, tokenise};
use crate::text::undotted;

struct Idiom {
    heading: &'static str,
    pattern: Vec<Part>,
    meaning: Vec<Word>,
}

/// One word of a pattern.
struct Part {
    /// Empty for `X` and `Y`.
    spellings: Vec<&'static str>,
    optional: bool,
}

static IDIOMS: LazyLock<Vec<Idiom>> = LazyLock::new(|| {
    let rows = rows(include_str!("data/idioms.txt"));
    rows.filter_map(Idiom::read).collect()
});

/// The number of each idiom, under the spellings of the last word that it cannot do without.
/// Most lines have no such word, and are then compared with no idiom at all.
static BY_WORD: LazyLock<FxHashMap<String, Vec<usize>>> = LazyLock::new(|| {
    let mut index: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for (number, idiom) in IDIOMS.iter().enumerate() {
        for word in idiom.needed_word() {
            index.entry(undotted(word).into()).or_default().push(number);
        }
    }
    index
});

/// What `words` mean, if they are an idiom where the player is.
pub(super) fn meaning_of(words: &[Word], place: Venue) -> Option<Vec<Word>> {
    let listed = words
        .iter()
        .flat_map(Word::keys)
        .filter_map(|key| BY_WORD.get(&*key));
    let mut numbers = Vec::from_iter(listed.flatten());
    numbers.sort_unstable();
    numbers.dedup();
    let likely = numbers.into_iter().filter_map(|&number| IDIOMS.get(number));
    let mut here = likely.filter(|idiom| idiom.applies_in(place));
    here.find_map(|idiom| {
        let blanks = fill_blanks(&idiom.pattern, words)?;
        let filled = idiom.meaning.iter().flat_map(|word| match &*word.text {
            "x" => blanks.first().copied().unwrap_or_default(),
            "y" => blanks.get(1).copied().unwrap_or_default(),
            _ => std::slice::from_ref(word),
        });
        Some(filled.cloned().collect())
    })
}

impl Idiom {
    fn read((heading, row): (&'static str, &'static str)) -> Option<Self> {
        let (pattern, meaning) = row.split_once(" => ")?;
        let part = |written: &'static str| {
            let spellings = written.trim_end_matches('?').split('|');
            Part {
                spellings: spellings
                    .filter(|word| !matches!(*word, "X" | "Y"))
                    .collect(),
                optional: written.ends_with('?'),
            }
        };
        Some(Self {
            heading,
            pattern: pattern.split(' ').map(part).collect(),
            meaning: tokenise(meaning).collect(),
        })
    }

    fn needed_word(&self) -> &[&'static str] {
        let is_needed = |part: &&Part| !part.optional && !part.spellings.is_empty();
        let part = self.pattern.iter().rfind(is_needed);
        part.map_or(&[], |part| &part.spellings)
    }

    fn applies_in(&self, place: Venue) -> bool {
        match self.heading {
            "house" => place == Venue::House,
            "lobby" => place == Venue::Lobby,
            "lobby and table" => place != Venue::House,
            "table" => place.game().is_some(),
            _ => true,
        }
    }
}

/// The words that stand for the pattern's blanks, if it fits. A pattern has at most two blanks,
/// and the second ends it, so the work is linear in the words.
fn fill_blanks<'a>(pattern: &[Part], words: &'a [Word]) -> Option<Vec<&'a [Word]>> {
    let is_skipped = |word: &Word| word.is_any(&[WordKind::Filler, WordKind::Article]);
    let Some((part, later)) = pattern.split_first() else {
        return words.iter().all(is_skipped).then(Vec::new);
    };
    if part.spellings.is_empty() {
        let shortest = if later.is_empty() { words.len() } else { 0 };
        return (shortest.max(usize::from(!part.optional))..=words.len()).find_map(|length| {
            let (blank, rest) = words.split_at_checked(length)?;
            Some([vec![blank], fill_blanks(later, rest)?].concat())
        });
    }
    let next = words
        .iter()
        .position(|word| word.spells(&part.spellings) || !is_skipped(word));
    let spelt = next.and_then(|at| words.get(at..)?.split_first());
    spelt
        .filter(|(word, _)| word.spells(&part.spellings))
        .and_then(|(_, rest)| fill_blanks(later, rest))
        .or_else(|| part.optional.then(|| fill_blanks(later, words))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_read_and_can_be_found() {
        assert_eq!(IDIOMS.len(), rows(include_str!("data/idioms.txt")).count());
        for idiom in IDIOMS.iter() {
            assert!(!idiom.needed_word().is_empty());
            assert!(
                ["anywhere", "house", "lobby", "lobby and table", "table"].contains(&idiom.heading)
            );
        }
    }
}
