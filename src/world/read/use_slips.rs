//! Words after a thing's kind that were hardly meant as they are read. Every word after `USE` is a
//! verb, so these are only warnings.

use super::draft::Draft;
use super::fault::Fault;
use super::fields::{SEPARATORS, comment_mark};
use super::vocabulary::{use_named, uses};
use crate::text::fold;
use crate::world::Use;

const JOINTS: [&str; 4] = ["och", "eller", "and", "or"];
/// The second half of a verb such as `slå på`.
#[rustfmt::skip]
const PARTICLES: &[&str] = &[
    "på", "av", "upp", "ner", "in", "ut", "om", "i", "sönder", "on", "off", "up", "down", "out",
];
/// Words that sentences have, and that are no commands.
#[rustfmt::skip]
const SMALL_WORDS: &[&str] = &[
    "är", "en", "ett", "den", "det", "du", "att", "till", "som", "med", "finns", "står",
    "is", "a", "the", "you", "to", "of",
];

impl<'a> Draft<'a> {
    /// Tells of the first slip among the words after `USE`, and gives `None` if there is one.
    pub(super) fn check_actions(&self, thing: &str, words: &[&'a str]) -> Option<()> {
        let (verb, rest) = match words {
            [first, second, rest @ ..] if uses(&[first, second]) == [Use::Unlock] => {
                (self.stretch(first, second), rest)
            }
            [first, rest @ ..] => (*first, rest),
            [] => return Some(()),
        };
        let to_end = |word| self.stretch(word, words.last().unwrap_or(&word));
        let is_one_of = |list: &[&str], word: &str| list.contains(&&*fold(word));
        let unknown = Vec::from_iter(rest.iter().copied().filter(|it| is_own(it)));
        if let Some(mark) = words.iter().find_map(|it| comment_mark(it)) {
            self.fail(to_end(mark), &Fault::CommentAsVerbs(mark))
        } else if self.is_text(verb, &unknown) {
            self.fail(
                to_end(unknown.first()?),
                &Fault::TextAsVerbs { thing, verb },
            )
        } else if let Some(word) = words
            .iter()
            .find(|it| it.contains(SEPARATORS) || is_one_of(&JOINTS, it))
        {
            self.fail(word, &Fault::JoinedVerbs(word))
        } else if let ([_, particle], [_]) = (words, &unknown[..])
            && is_one_of(PARTICLES, particle)
        {
            self.fail(to_end(verb), &Fault::SpaceInVerb(verb, particle))
        } else {
            Some(())
        }
    }

    /// Whether the unknown words that follow an action are a text or a name, and not more verbs.
    fn is_text(&self, verb: &str, words: &[&str]) -> bool {
        let is_capitalised = |word: &str| word.starts_with(char::is_uppercase);
        let is_no_verb = |word: &&str| {
            (is_capitalised(word) && !is_capitalised(verb) && words.len() > 1)
                || self.known_room(word).is_some()
                || word.starts_with(char::is_numeric)
                || word.ends_with(['.', '!', '?', ':'])
                || self.is_quoted(word)
                || SMALL_WORDS.contains(&&*fold(word))
        };
        words.iter().any(is_no_verb) || (use_named(verb) == Use::Read && words.len() > 3)
    }
}

fn is_own(word: &str) -> bool {
    matches!(uses(&[word])[..], [Use::Own(_), ..])
}
