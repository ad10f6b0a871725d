//! What the small words do in a sentence. The words themselves are in `data/words.txt`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::text::{fits, undotted};

/// A heading in `data/words.txt`, which also explains the less obvious ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[rustfmt::skip]
pub(super) enum WordKind {
    Opener, Modal, Subject, You, Adverb, Polite, Wondering, Negation,
    Filler, Article, Padding,
    It, Person, Them, Myself, All, Both, Stuff, And, Then, Except, Reason,
    With, Into, To, At, Beside, Down,
    Door, Lock, Stairs, Hatch, Room, Way, Surface, Part, Manner, Pocket, Search, Code, Adjective,
    Copula, Question, Idle, Asking, SmallTalk, TopicLead,
    Yes, No, On, Off, AnswerFrame, Held, Whichever, Everyone, Team, House,
    TableNoise, Computer, Easy, Medium, Hard, Top, Bottom, Middle, SquareNoise, StepNoise,
}

/// A set of kinds, with one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Kinds(u128);

/// A listed word, and whether it must be typed with its dots.
struct Listed {
    word: &'static str,
    strict: bool,
    kind: WordKind,
}

/// Every listed word, under its spelling without dots.
static LISTED: LazyLock<FxHashMap<String, Vec<Listed>>> = LazyLock::new(|| {
    let mut index: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for (heading, row) in rows(include_str!("data/words.txt")) {
        let Ok(kind) = heading.parse() else { continue };
        for entry in row.split_whitespace() {
            let word = entry.trim_start_matches('=');
            let strict = word != entry;
            let listed = index.entry(undotted(word).into_owned()).or_default();
            listed.push(Listed { word, strict, kind });
        }
    }
    index
});

/// Spoken forms, and the words that they stand for.
static SPOKEN: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let rows = rows(include_str!("data/words.txt")).filter(|(heading, _)| *heading == "spoken");
    let pairs = rows.flat_map(|(_, row)| row.split(' '));
    pairs.filter_map(|pair| pair.split_once('>')).collect()
});

/// `jag` for `ja`.
pub(super) fn written_form(typed: &str) -> Option<&'static str> {
    let pair = SPOKEN.iter().find(|(spoken, _)| *spoken == typed);
    pair.map(|&(_, written)| written)
}

impl Kinds {
    /// All that a folded word may be.
    pub(super) fn of(typed: &str) -> Self {
        let spoken = written_form(typed).map(Self::of).unwrap_or_default();
        let alike = LISTED.get(undotted(typed).as_ref()).into_iter().flatten();
        let spelt = alike.filter(|it| typed == it.word || !it.strict && fits(typed, it.word));
        spelt.fold(spoken, |kinds, it| kinds.with(it.kind))
    }

    pub(super) fn with(self, kind: WordKind) -> Self {
        Self(self.0 | 1 << kind as u8)
    }

    pub(super) fn has(self, kind: WordKind) -> bool {
        self.with(kind) == self
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// The rows of a data file, each with the `[heading]` that it stands under.
pub(super) fn rows(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let mut heading = "";
    file.lines().filter_map(move |row| {
        if row.starts_with('[') {
            heading = row.trim_matches(['[', ']']);
        }
        (!row.is_empty() && !row.starts_with(['[', '#'])).then_some((heading, row))
    })
}

/// The numbers from one and up, as they are counted and as they are pointed out.
const NUMBERS: [(&[&str], &[&str]); 9] = [
    (
        &["ett", "en", "one"],
        &["första", "förste", "ena", "ettan", "first"],
    ),
    (
        &["två", "two", "twice"],
        &["andra", "andre", "tvåan", "second", "other"],
    ),
    (&["tre", "three"], &["tredje", "trean", "third"]),
    (&["fyra", "four"], &["fjärde", "fyran", "fourth"]),
    (&["fem", "five"], &["femte", "fifth"]),
    (&["sex", "six"], &["sjätte", "sixth"]),
    (&["sju", "seven"], &["sjunde", "seventh"]),
    (&["åtta", "eight"], &["åttonde", "eighth"]),
    (&["nio", "nine"], &["nionde", "ninth"]),
];

/// 2 for `två` and for `2`.
pub(super) fn number(typed: &str) -> Option<usize> {
    let spelt = NUMBERS.iter().position(|(names, _)| is_among(typed, names));
    spelt.map(|at| at + 1).or_else(|| typed.parse().ok())
}

/// 2 for `andra`.
pub(super) fn ordinal(typed: &str) -> Option<usize> {
    let spelt = NUMBERS.iter().position(|(_, names)| is_among(typed, names));
    spelt.map(|at| at + 1)
}

pub(super) fn is_among(typed: &str, words: &[&str]) -> bool {
    words.iter().any(|word| fits(typed, word))
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn the_headings_are_the_kinds() {
        let rows = rows(include_str!("data/words.txt")).filter(|(heading, _)| *heading != "spoken");
        let mut headings: Vec<WordKind> =
            rows.map(|(heading, _)| heading.parse().unwrap()).collect();
        headings.dedup();
        assert_eq!(headings, WordKind::VARIANTS);
    }

    #[test]
    fn a_marked_word_needs_its_dots() {
        assert!(Kinds::of("fran").has(WordKind::At));
        assert!(Kinds::of("å").has(WordKind::And) && !Kinds::of("a").has(WordKind::And));
    }
}
