//! The one tokeniser: a line in, its words out.
//!
//! Each word remembers where it stands in the line, so that talk, names and codes can be had
//! exactly as they were typed.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_while, take_while1};
use nom::character::complete::{char, one_of, satisfy};
use nom::combinator::{not, opt, recognize, verify};
use nom::multi::many0_count;
use nom::sequence::terminated;
use nom::{IResult, Parser};
use smol_str::SmolStr;

use super::vocabulary::{Kinds, WordKind, is_among, number, ordinal, written_form};
use crate::text::{fold, is_word_letter, undotted};

/// A sentence is not read past this, which bounds the work that it can ask for.
pub(super) const MAX_WORDS: usize = 40;
/// No more than this is quoted back of what was typed.
const LONGEST_EXCERPT: usize = 40;

/// A word of a line, or the punctuation between two words. Cheap to clone.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Word {
    /// In lower case.
    pub(super) text: SmolStr,
    /// The word that it may be the spoken form of: `jag` for `ja`.
    pub(super) written: Option<&'static str>,
    kinds: Kinds,
    line: Arc<str>,
    span: Range<usize>,
}

/// Shows nothing, since any word may be a password after a mistyped verb.
impl fmt::Debug for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Word")
    }
}

/// The words of a line that has been through [`crate::text::clean`], as far as they are asked for.
pub(super) fn tokenise(line: &str) -> impl Iterator<Item = Word> {
    let shared = Arc::<str>::from(line);
    tokens(line).map(move |(span, stem)| {
        let mut text = fold(stem);
        if text.contains('’') {
            text = text.replace('’', "'");
        }
        text.truncate(without_curse(&text).len());
        let mut kinds = Kinds::of(&text);
        // Punctuation, smileys and emoji.
        let is_symbol = !text.starts_with(is_word_letter) || !text.contains(char::is_alphanumeric);
        if kinds.is_empty() && is_symbol {
            kinds = kinds.with(WordKind::Filler);
        }
        Word {
            written: written_form(&text),
            text: text.into(),
            kinds,
            line: shared.clone(),
            span,
        }
    })
}

/// The `dörr` of "dörrjäveln".
fn without_curse(word: &str) -> &str {
    let mut names = ["jäveln", "jävel", "helvetet"]
        .iter()
        .filter_map(|it| word.strip_suffix(it));
    names.find(|name| name.len() > 2).unwrap_or(word)
}

/// Where each token stands in a text, and what of it counts.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (Range<usize>, &str)> {
    let mut unread = text;
    std::iter::from_fn(move || {
        loop {
            let from = unread.trim_start();
            let begins_field = from.len() < unread.len() || from.len() == text.len();
            let (after, (is_word, stem)) = token(from).ok()?;
            unread = after;
            let ends_field = after.is_empty() || after.starts_with(' ');
            // Quotes and the `_` of `lås_upp` only part words. But a thing may be called `???`.
            let is_pause =
                stem.contains([',', ';']) || ends_field && stem.contains(['.', '!', '?']);
            if is_word || is_pause || begins_field && ends_field {
                return Some((text.len() - from.len()..text.len() - after.len(), stem));
            }
        }
    })
}

/// A word or a run of punctuation, and whether it is a word.
fn token(input: &str) -> IResult<&str, (bool, &str)> {
    let letters = || take_while1(is_word_letter);
    let word_ends = || not(satisfy(is_word_letter));
    // The apostrophe of `let's` is part of the word, and the ending of `tv:n` is no word.
    let stem = recognize((letters(), many0_count((one_of("'’"), letters()))));
    let ending = (
        char(':'),
        alt((tag_no_case("en"), tag_no_case("n"))),
        word_ends(),
    );
    let is_short = |stem: &&str| stem.len() <= 3 && !is_among(&fold(stem), &["gå", "go"]);
    let abbreviation = terminated(verify(letters(), is_short), ending);
    let face = recognize((one_of(":;"), opt(char('-')), one_of("DP")));
    let smiley = terminated(alt((face, tag("<3"))), (word_ends(), not(char('>'))));
    let is_mark = |c: char| !is_word_letter(c) && !c.is_whitespace();
    let marks = recognize((satisfy(is_mark), take_while(is_mark)));
    alt((
        alt((abbreviation, stem)).map(|stem| (true, stem)),
        alt((smiley, marks)).map(|marks| (false, marks)),
    ))
    .parse(input)
}

impl Word {
    pub(super) fn is(&self, kind: WordKind) -> bool {
        self.kinds.has(kind)
    }

    pub(super) fn is_any(&self, kinds: &[WordKind]) -> bool {
        kinds.iter().any(|&kind| self.is(kind))
    }

    /// Whether it is one of the small words, and so no slip for some other word.
    pub(super) fn is_listed(&self) -> bool {
        !self.kinds.is_empty()
    }

    /// Whether it spells one of `words`, perhaps without their dots.
    pub(super) fn spells(&self, words: &[&str]) -> bool {
        is_among(&self.text, words) || self.written.is_some_and(|it| words.contains(&it))
    }

    /// What to look under in an index of words without their dots, to find all that it spells.
    pub(super) fn keys(&self) -> impl Iterator<Item = Cow<'_, str>> {
        [&*self.text].into_iter().chain(self.written).map(undotted)
    }

    pub(super) fn is_mark(&self) -> bool {
        !self.text.starts_with(is_word_letter)
    }

    /// Whether it is a comma, a full stop or the like.
    pub(super) fn is_pause(&self) -> bool {
        self.is_mark() && self.text.contains([',', ';', '.', '!', '?'])
    }

    /// Whether it may join two names or two commands.
    pub(super) fn is_joint(&self) -> bool {
        let is_and = self.is_any(&[WordKind::And, WordKind::Then]) || &*self.text == "o";
        self.is_pause() || is_and && !self.is_joined()
    }

    pub(super) fn is_preposition(&self) -> bool {
        self.is_any(&[WordKind::With, WordKind::Into, WordKind::To, WordKind::At])
    }

    /// Whether it may stand around a name without changing what it names.
    pub(super) fn is_padding(&self) -> bool {
        self.is_any(&[WordKind::Filler, WordKind::Article, WordKind::Padding])
            || self.is_preposition()
    }

    /// Whether it is a word for a door, or for its lock.
    pub(super) fn is_door(&self) -> bool {
        self.is_any(&[WordKind::Door, WordKind::Lock])
    }

    pub(super) fn is_number(&self) -> bool {
        number(&self.text).or_else(|| ordinal(&self.text)).is_some()
    }

    pub(super) fn has_digit(&self) -> bool {
        self.text.contains(|c: char| c.is_ascii_digit())
    }

    /// Whether it is joined to a neighbour, as each word of `salt_och_peppar` is.
    pub(super) fn is_joined(&self) -> bool {
        self.line_before().ends_with(['_', '-']) || self.line_after().starts_with(['_', '-'])
    }

    pub(super) fn begins_field(&self) -> bool {
        let before = self.line_before();
        before.is_empty() || before.ends_with(' ')
    }

    pub(super) fn line_before(&self) -> &str {
        self.line.get(..self.span.start).unwrap_or_default()
    }

    pub(super) fn line_after(&self) -> &str {
        self.line.get(self.span.end..).unwrap_or_default()
    }

    /// The rest of the line as typed. A mark that clings to this word is left out: "säg: hej".
    pub(super) fn text_after(&self) -> &str {
        let rest = self.line_after();
        let after_marks = rest.trim_start_matches([':', ',', '.', '!', '?', '"', '\'', '”']);
        if after_marks.is_empty() || after_marks.starts_with(' ') {
            after_marks.trim_start()
        } else {
            rest
        }
    }

    /// The word as it was typed, with what clings to it, short enough to quote.
    pub(super) fn quoted_field(&self) -> Arc<str> {
        let field = std::slice::from_ref(self);
        excerpt(if self.is_mark() {
            typed(field)
        } else {
            proper_name(field)
        })
    }

    /// The same word, read as another.
    pub(super) fn read_as(&self, text: &str) -> Self {
        Self {
            text: text.into(),
            written: None,
            kinds: Kinds::of(text),
            ..self.clone()
        }
    }

    fn follows(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.line, &other.line) && self.span.start >= other.span.start
    }
}

/// `words` without those at either end that pass the test.
pub(super) fn trim(mut words: &[Word], test: impl Fn(&Word) -> bool) -> &[Word] {
    while let [first, rest @ ..] = words
        && test(first)
    {
        words = rest;
    }
    while let [rest @ .., last] = words
        && test(last)
    {
        words = rest;
    }
    words
}

pub(super) fn has(words: &[Word], kind: WordKind) -> bool {
    words.iter().any(|word| word.is(kind))
}

/// Whether every word is of that kind, or only padding.
pub(super) fn only(words: &[Word], kind: WordKind) -> bool {
    words.iter().all(|word| word.is(kind) || word.is_padding())
}

pub(super) fn includes(words: &[Word], spellings: &[&str]) -> bool {
    words.iter().any(|word| word.spells(spellings))
}

pub(super) fn texts(words: &[Word]) -> Vec<&str> {
    let words = words.iter().filter(|word| !word.is_mark());
    words.map(|word| &*word.text).collect()
}

/// The part of the line that holds `words`, as it was typed.
pub(super) fn typed(words: &[Word]) -> &str {
    let Some(first) = words.first() else {
        return "";
    };
    // An idiom may have put in words of its own, or changed their order.
    let last = words
        .iter()
        .rfind(|word| word.follows(first))
        .unwrap_or(first);
    let span = first.span.start..last.span.end;
    first.line.get(span).unwrap_or_default()
}

/// As [`typed`], but with any punctuation that clings to the words: `Hallå!`, `(C)`.
pub(super) fn typed_in_full(words: &[Word]) -> &str {
    let Some(first) = words.first() else {
        return "";
    };
    let start = first.line_before().trim_end_matches(|c| c != ' ').len();
    let end = first.span.start + typed(words).len();
    let after = first.line.get(end..).unwrap_or_default();
    let end = end + after.find(' ').unwrap_or(after.len());
    first.line.get(start..end).unwrap_or_default()
}

/// The words in the groups that spaces part, so that a name such as `Anna-Karin` is one.
pub(super) fn fields(words: &[Word]) -> impl Iterator<Item = &[Word]> {
    let same_field = |before: &Word, after: &Word| {
        let between = before.line.get(before.span.end..after.span.start);
        after.follows(before) && between.is_some_and(|between| !between.contains(' '))
    };
    let fields = words.chunk_by(same_field);
    fields.filter(|field| !field.iter().all(Word::is_mark))
}

/// The name of a player, a team or a file as typed, without quotes or closing punctuation.
pub(super) fn proper_name(words: &[Word]) -> &str {
    typed_in_full(words).trim_matches(|c| ".,:;!?\"'“”".contains(c))
}

/// The start of what was typed, short enough to quote.
pub(crate) fn excerpt(typed: &str) -> Arc<str> {
    match typed.char_indices().nth(LONGEST_EXCERPT) {
        Some((end, _)) => format!("{}...", typed.get(..end).unwrap_or_default()).into(),
        None => typed.into(),
    }
}

pub(super) fn quote(words: &[Word]) -> Arc<str> {
    let bare = trim(words, Word::is_mark);
    excerpt(typed(if bare.is_empty() { words } else { bare }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_folded_and_pauses_are_kept() {
        for (line, expected) in [
            ("  Lås_UPP  \"Ö\".", "lås upp ö \"."),
            ("n,n, v", "n , n , v"),
            ("let’s go", "let's go"),
            ("ta TV:n :D", "ta tv :d"),
            ("klappa <3 <3>", "klappa <3 3"),
            ("gå:n", "gå n"),
            ("ta x.y ???", "ta x y ???"),
        ] {
            let words: Vec<_> = tokenise(line).map(|word| word.text).collect();
            assert_eq!(words.join(" "), expected);
        }
    }

    #[test]
    fn a_field_is_had_as_it_was_typed() {
        let words: Vec<_> = tokenise("flytta \"Anna-Karin_\", till Kök.").collect();
        let names: Vec<_> = fields(&words).map(proper_name).collect();
        assert_eq!(names, ["flytta", "Anna-Karin_", "till", "Kök"]);
    }
}
