//! Finds each board's title in the text around it. Collections differ in where they put it.

use nom::bytes::complete::take_while1;
use nom::character::complete::char;
use nom::sequence::terminated;
use nom::{IResult, Parser};

/// A longer "key" is a sentence with a colon in it.
const MAX_KEY_WORDS: usize = 3;
/// Keys that make a line a note even where a title could stand.
const KNOWN_KEYS: [&str; 9] = [
    "author",
    "collection",
    "comment",
    "copyright",
    "date",
    "date created",
    "date of last change",
    "id",
    "title",
];

/// What matters in the text between two boards.
#[derive(Default)]
pub(super) struct Gap<'a> {
    /// The first `Title:` note.
    noted: Option<&'a str>,
    /// Whether an empty line parts that note from the board above.
    noted_apart: bool,
    /// The last line that could be a heading.
    heading: Option<&'a str>,
    /// Whether an empty line parts that heading from the board above.
    heading_apart: bool,
    /// The title by the rule of the `.sok` format: the last line of text, if it is the only one or
    /// has an empty line above it. It may hold a colon, as in `Nivå två: hörnet`.
    title_line: Option<&'a str>,
    has_empty_line: bool,
    /// Whether the line just above has text.
    follows_text: bool,
}

impl<'a> Gap<'a> {
    pub(super) fn add(&mut self, line: &'a str) {
        let line = line.trim();
        if line.starts_with("::") {
            return;
        }
        let text = line.trim_start_matches([';', '#', ' ', '\t']);
        self.has_empty_line |= line.is_empty();
        let follows_text = std::mem::replace(&mut self.follows_text, !text.is_empty());
        if text.is_empty() {
            return;
        }
        self.title_line = Some(text).filter(|text| !follows_text && can_be_a_title(text));
        if let Some((key, value)) = note(text) {
            if key.eq_ignore_ascii_case("title") && self.noted.is_none() && !value.is_empty() {
                self.noted = Some(value);
                self.noted_apart = self.has_empty_line;
            }
        } else if can_be_a_title(text) && !text.starts_with("Solution") {
            self.heading = Some(text);
            self.heading_apart = self.has_empty_line;
        }
    }

    fn any_heading(&self) -> Option<&'a str> {
        self.title_line.or(self.heading)
    }

    /// Where the format's rule finds no title, a heading among other lines will do. But if it
    /// clings to the board above, apart from the one below, it is a remark on that one.
    fn heading_of_next(&self) -> Option<&'a str> {
        let is_remark = self.has_empty_line && !self.heading_apart;
        self.title_line.or(self.heading.filter(|_| !is_remark))
    }
}

/// The title of each board, given the gap before each and the gap after the last.
pub(super) fn assign<'a>(gaps: &[Gap<'a>]) -> Vec<&'a str> {
    let [first, between @ .., last] = gaps else {
        return Vec::new();
    };
    // A file keeps to one habit: its `Title:` notes stand above their boards or below, and so do
    // its headings. The text before the first board and after the last tells which.
    let notes_lead =
        first.noted.is_some() && last.noted.is_none() && between.iter().all(|gap| gap.noted_apart);
    let headings_trail = first.any_heading().is_none()
        && last.any_heading().is_some()
        && between.iter().all(|gap| gap.any_heading().is_some());
    let title = |(index, (before, after)): (usize, (&Gap<'a>, &Gap<'a>))| {
        let noted = if notes_lead {
            before.noted
        } else {
            after.noted
        };
        let heading = match index {
            _ if headings_trail => after.any_heading(),
            0 => before.any_heading(),
            _ => before.heading_of_next(),
        };
        noted.or(heading).unwrap_or_default()
    };
    gaps.iter().zip(&gaps[1..]).enumerate().map(title).collect()
}

/// Reads `Key: value`.
pub(super) fn note(line: &str) -> Option<(&str, &str)> {
    let key = take_while1(|symbol: char| symbol.is_alphabetic() || "-_/ ".contains(symbol));
    let parsed: IResult<&str, &str> = terminated(key, char(':')).parse(line.trim());
    let (value, key) = parsed.ok()?;
    (key.split(' ').count() <= MAX_KEY_WORDS).then_some((key.trim(), value.trim()))
}

/// Not a ruler, a solution's moves or a note such as `Author: Me`.
fn can_be_a_title(text: &str) -> bool {
    let is_known = |key: &str| KNOWN_KEYS.iter().any(|it| it.eq_ignore_ascii_case(key));
    let is_note = text
        .split_once(':')
        .is_some_and(|(key, _)| is_known(key.trim()));
    let is_moves = text.contains(|symbol| "lurdLURD".contains(symbol))
        && text
            .chars()
            .all(|symbol| "lurdLURD0123456789()[]*".contains(symbol));
    text.contains(char::is_alphanumeric) && !is_moves && !is_note
}
