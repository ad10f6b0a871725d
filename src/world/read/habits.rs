//! Habits from other languages, and additions that pupils invent for the format.
//!
//! Each is named at its own line, with the statement that does what was meant.

use std::cell::Cell;
use std::ops::Range;

use super::draft::Draft;
use super::fault::Fault;
use super::fields::{comment_mark, words};
use super::keyword::Keyword;
use super::lookup::name_key;
use super::syntax::{self, Misfit, Statement};
use super::vocabulary::STATES;
use crate::text::{DASHES, is_quote};
use crate::world::OpenState;

/// How a comment of another language opens and closes, where it can span lines.
const BLOCK_COMMENTS: [(&str, &str); 2] = [("/*", "*/"), ("<!--", "-->")];
/// What ends a statement or a sentence elsewhere.
const TERMINATORS: [char; 5] = [';', ',', ':', '{', '.'];

/// What closes the comment that the line opens and leaves open.
pub(super) fn block_end(line: &str) -> Option<&'static str> {
    let is_left_open =
        |(open, close): &_| line.trim_start().starts_with(open) && !line.contains(close);
    BLOCK_COMMENTS
        .into_iter()
        .find(is_left_open)
        .map(|(_, close)| close)
}

/// A name that was declared with a terminator at its end, as in `room Vind;`.
pub(super) struct Punctuated {
    name: String,
    line: usize,
    span: Option<Range<usize>>,
    /// Another line has the name without it.
    is_missed: Cell<bool>,
}

impl<'a> Draft<'a> {
    /// For a name that is being declared.
    pub(super) fn note_punctuation(&mut self, name: &str) {
        let bare = name.trim_end_matches(TERMINATORS);
        if !bare.is_empty() && bare != name {
            let punctuated = Punctuated {
                name: name.into(),
                line: self.line_number(),
                span: self.span(name),
                is_missed: false.into(),
            };
            self.punctuated.entry(name_key(bare)).or_insert(punctuated);
        }
    }

    /// Whether `word` is unknown only because it was declared with a terminator. The fault is then
    /// the declaring line's.
    pub(super) fn blame_punctuation(&self, word: &str) -> bool {
        let punctuated = self.punctuated.get(&name_key(word));
        punctuated.inspect(|it| it.is_missed.set(true)).is_some()
    }

    pub(super) fn report_punctuation(&mut self) {
        for it in self.punctuated.values() {
            let fault = match it.is_missed.get() {
                true => Fault::PunctuationHidesName(&it.name),
                // As in `Dr.`
                false if it.name.ends_with('.') => continue,
                false => Fault::PunctuationInName(&it.name),
            };
            self.problems
                .get_mut()
                .add(it.line, it.span.clone(), &fault);
        }
    }

    /// Parses a line. If it has too many fields because of something that another language allows
    /// at the end of a line, that is reported, and the line is read without it.
    pub(super) fn parse(
        &self,
        keyword: Keyword,
        line: &'a str,
    ) -> Result<Statement<'a>, Misfit<'a>> {
        let parse = |text| syntax::parse(keyword, text, &self.names);
        let fits = |parsed: &Result<Statement, Misfit>| match parsed {
            Ok(Statement::Room(words)) => words.len() == 1,
            Ok(Statement::Person(words)) => words.len() == 2,
            parsed => parsed.is_ok(),
        };
        let whole = parse(line);
        if fits(&whole) {
            return whole;
        }
        let without_tail = words(line).skip(2).find_map(|word| {
            let fault = match comment_mark(word) {
                Some(mark) => Fault::ForeignComment(mark),
                None if word == ";" || word == "{" => Fault::StrayMark(word),
                None if keyword == Keyword::Room && self.is_quoted(word) => Fault::TextAfterRoom,
                None => return None,
            };
            let head = line.get(..self.span(word)?.start)?;
            Some((parse(head.trim_end_matches(is_quote)), word, fault))
        });
        match without_tail {
            Some((head, word, fault)) if fits(&head) => {
                self.tell(word, &fault);
                head
            }
            _ => whole,
        }
    }

    /// For a word of the current line.
    pub(super) fn is_quoted(&self, word: &str) -> bool {
        let before = self
            .span(word)
            .and_then(|it| self.line_text().get(..it.start));
        word.starts_with(is_quote) || before.is_some_and(|it| it.ends_with(is_quote))
    }

    /// The password in a `door` line that has too many fields, and the fault that it is.
    pub(super) fn password_in_door(&self) -> Option<(&'a str, Fault<'a>)> {
        let mut fields = words(self.line_text()).skip(1);
        let direction = fields.next()?.split(DASHES).next()?;
        let (rooms, others): (Vec<_>, Vec<_>) =
            fields.partition(|it| self.known_room(it).is_some());
        let is_unlocked = |word: &&str| STATES.get(word).is_some_and(|it| it != OpenState::Locked);
        let code = *others.iter().rfind(|it| STATES.get(it).is_none())?;
        match rooms[..] {
            [room, _] if !others.iter().any(is_unlocked) => Some((
                code,
                Fault::PasswordInDoor {
                    room,
                    direction,
                    code,
                },
            )),
            _ => None,
        }
    }
}
