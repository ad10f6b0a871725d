//! The fields of a line: words, names in quotes, and texts.
//!
//! Lines are cleaned before they come here, so the only white space is the plain space.

use std::ops::Range;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till1};
use nom::character::complete::{anychar, char, satisfy, space0, space1};
use nom::combinator::{eof, iterator, not, peek, recognize, verify};
use nom::multi::{many0_count, many1_count};
use nom::sequence::{delimited, preceded};
use nom::{IResult, Offset, Parser};

use crate::text::{QUOTES, is_quote};

/// What starts a comment in other languages.
const COMMENT_MARKS: [&str; 7] = ["#", "/*", "<!--", "--", "%", "\\\\", "\"\"\""];
/// What people put between two actions. A comma is not here, since it does part them.
pub(super) const SEPARATORS: [char; 5] = ['/', '|', '+', '&', ';'];

pub(super) type Parsed<'a, T> = IResult<&'a str, T>;

/// The words of a line, up to any comment.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    iterator(line, word)
}

/// Where `part`, which is a slice of `line`, stands in it.
pub(super) fn span(line: &str, part: &str) -> Option<Range<usize>> {
    let within = line.as_bytes().as_ptr_range().contains(&part.as_ptr());
    within.then(|| line.offset(part)..line.offset(part) + part.len())
}

/// The mark, if the word begins a comment of another language.
pub(super) fn comment_mark(word: &str) -> Option<&str> {
    let mark = COMMENT_MARKS.iter().find(|&mark| word.starts_with(mark))?;
    word.get(..mark.len())
}

/// A word in a rule, where a quote begins the text.
pub(super) fn operand(input: &str) -> Parsed<'_, &str> {
    preceded((space0, not(quote)), bare).parse(input)
}

/// A field. In quotes it may have spaces.
pub(super) fn word(input: &str) -> Parsed<'_, &str> {
    let inside = verify(take_till1(is_quote).map(str::trim), |inside: &str| {
        !inside.is_empty()
    });
    let quoted = delimited(quote, inside, (quote, peek(alt((space1, eof, tag("//"))))));
    preceded(space0, alt((quoted, bare))).parse(input)
}

pub(super) fn bare(input: &str) -> Parsed<'_, &str> {
    recognize(many1_count(preceded(
        not(alt((tag(" "), tag("//")))),
        anychar,
    )))
    .parse(input)
}

pub(super) fn quote(input: &str) -> Parsed<'_, char> {
    satisfy(is_quote).parse(input)
}

/// The rest of the line, without its comment and the quotes around it.
pub(super) fn text(input: &str) -> Parsed<'_, &str> {
    // The space keeps the `//` of a web address from starting a comment.
    let comment = (char(' '), tag("//"));
    let plain = recognize(many1_count(preceded(not(comment), anychar))).map(str::trim);
    alt((
        preceded(space0, quoted_text),
        verify(plain, |text: &str| !text.is_empty()),
    ))
    .parse(input)
}

/// A text that is in quotes from end to end, which `"Hej", sa hon. "Kom in"` is not.
fn quoted_text(input: &str) -> Parsed<'_, &str> {
    let closing = || (quote, space0, alt((eof, tag("//"))));
    let inside = recognize(many0_count(preceded(not(closing()), anychar)));
    let opens_a_quotation = |inside: &str| {
        let before = inside.split_once(QUOTES).map(|(before, _)| before);
        before.is_none_or(|before| before.is_empty() || before.ends_with([' ', '(']))
    };
    delimited(quote, verify(inside, opens_a_quotation), quote)
        .map(str::trim)
        .parse(input)
}

/// A text in quotes, and perhaps a second one. Either may quote something in turn.
pub(super) fn two_texts(input: &str) -> Parsed<'_, (&str, Option<&str>)> {
    let ends_first = |&(at, mark): &(usize, &str)| {
        let after = input.get(at + mark.len()..).unwrap_or_default();
        !input.get(..at).unwrap_or_default().trim().is_empty()
            && (space1, quote).parse(after).is_ok()
    };
    // Straight quotes around the texts go before any curly ones inside them.
    let mut ends = input.match_indices('"').chain(input.match_indices(QUOTES));
    let parted = ends
        .find(ends_first)
        .and_then(|(at, mark)| input.split_at_checked(at + mark.len()));
    match parted {
        Some((first, second)) => {
            let ((_, first), (rest, second)) = (text(first)?, text(second)?);
            Ok((rest, (first, Some(second))))
        }
        None => text.map(|only| (only, None)).parse(input),
    }
}
