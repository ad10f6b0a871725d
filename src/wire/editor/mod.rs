//! Line editing, history and completion, for a terminal that sends each key and shows only what
//! it is sent, as over SSH.
//!
//! A [`LineEditor`] reads the keys. It tells the connection's [`InputRow`] what to show in an [`Echo`].

mod history;
mod row;
#[cfg(test)]
mod tests;
mod typed_line;

use std::collections::VecDeque;

pub(super) use row::InputRow;

use self::history::History;
use self::typed_line::{Span, TypedLine};
use super::keys::{BACKSPACE, Key, KeyReader, RUB_OUT, ctrl};
use super::{LINE_TOO_LONG, MAX_LINE_BYTES, Prompt, Query, Read};
use crate::command::{CANCEL, Completions};
use crate::text::{clean, fold};

/// Each key may cost a pass over the whole line, so this many count as a line toward the limits.
const KEYS_AS_A_LINE: usize = 128;

/// What the keys so far mean for the screen.
#[derive(Debug, Default)]
pub(crate) struct Echo {
    typed: TypedLine,
    /// The line is to stay on the screen, and the cursor to move below it.
    pub(super) is_finished: bool,
    clears_screen: bool,
}

#[derive(Debug, Default)]
pub(crate) struct LineEditor {
    unread: VecDeque<u8>,
    ended: bool,
    after_return: bool,
    keys: KeyReader,
    /// The first bytes of a character.
    begun: Vec<u8>,
    line: TypedLine,
    too_long: bool,
    /// The bytes since the last [`Read`].
    uncounted: usize,
    history: History,
}

impl LineEditor {
    /// Takes what one read gave, where nothing means the end.
    pub(super) fn receive(&mut self, bytes: &[u8]) {
        self.ended = bytes.is_empty();
        self.unread.extend(bytes);
    }

    /// A line that is half typed when the window closes is not run.
    pub(super) fn has_ended(&self) -> bool {
        self.ended
    }

    /// Reads keys until one of them needs the server, or there are no more.
    pub(super) fn next(&mut self, prompt: Prompt) -> (Option<Read>, Echo) {
        let (mut read, mut echo) = (None, Echo::default());
        while read.is_none()
            && !echo.is_finished
            && let Some(byte) = self.unread.pop_front()
        {
            let after_return = std::mem::replace(&mut self.after_return, byte == b'\r');
            if [b'\r', b'\n', ctrl(b'C')].contains(&byte) {
                // So that no stray escape sequence can swallow them.
                self.keys = KeyReader::default();
            }
            match self.keys.read(byte).and_then(meaning) {
                Some(Edit::Enter) if after_return && byte == b'\n' => {}
                Some(Edit::Enter) => echo.is_finished = true,
                Some(Edit::Complete) if prompt == Prompt::Command => {
                    read = Some(Read::Query(Query::Completions));
                }
                // It leaves the question, so that the next line is not taken for a password.
                Some(Edit::Cancel) if prompt.is_for_password() => {
                    self.edit(Edit::Cancel, prompt);
                    echo.is_finished = true;
                    let way_out = if prompt == Prompt::NewPassword {
                        CANCEL
                    } else {
                        ""
                    };
                    return (Some(Read::Line(Ok(way_out.into()))), echo);
                }
                Some(Edit::Cancel | Edit::DeleteOrLeave) if self.line.is_empty() => {
                    (self.ended, self.unread) = (true, VecDeque::new());
                    echo.is_finished = true;
                    return (None, echo);
                }
                Some(Edit::ClearScreen) => echo.clears_screen = true,
                Some(edit) => self.edit(edit, prompt),
                None => {}
            }
            self.uncounted += 1;
            if self.uncounted >= KEYS_AS_A_LINE {
                read.get_or_insert(Read::ManyKeys);
            }
        }
        echo.typed = match prompt.is_for_password() {
            true => self.line.masked(),
            false => self.line.clone(),
        };
        if echo.is_finished {
            read = Some(self.finish());
        }
        if read.is_some() {
            self.uncounted = 0;
        }
        (read, echo)
    }

    /// Lets the arrow keys bring a line back.
    pub(super) fn remember(&mut self, line: &str) {
        self.history.add(line);
    }

    /// Completes the word before the cursor as far as `words` agree. If that adds nothing, it
    /// gives those that the word could become.
    pub(super) fn complete(&mut self, words: &Completions) -> Vec<String> {
        let (start, candidates) = words.of(&self.line.before);
        let begun = self.line.before.get(start..).unwrap_or_default();
        let completed = match &candidates[..] {
            [only] if self.line.after.starts_with(' ') => only.clone(),
            [only] => format!("{only} "),
            _ => match shared_start(&candidates) {
                shared if shared.chars().count() > begun.chars().count() => shared,
                _ => return candidates,
            },
        };
        self.line.before.truncate(start);
        self.insert(&completed);
        Vec::new()
    }

    fn edit(&mut self, edit: Edit, prompt: Prompt) {
        let line = &mut self.line;
        let mut recalled = None;
        match edit {
            Edit::Type(byte) => return self.type_byte(byte),
            Edit::Left(span) => line.move_left(span),
            Edit::Right(span) => line.move_right(span),
            Edit::EraseLeft(span) => drop(line.cut_left(span)),
            Edit::EraseRight(span) => drop(line.cut_right(span)),
            Edit::DeleteOrLeave => drop(line.cut_right(Span::Letter)),
            Edit::Cancel => {
                *line = TypedLine::default();
                self.history.rewind();
            }
            Edit::Older if prompt == Prompt::Command => recalled = self.history.older(line.text()),
            Edit::Newer if prompt == Prompt::Command => recalled = self.history.newer(),
            _ => {}
        }
        self.too_long &= !self.line.is_empty() && recalled.is_none();
        if let Some(text) = recalled {
            self.line = TypedLine::new(text);
        }
    }

    /// A byte that is no part of a character in UTF-8 is dropped.
    fn type_byte(&mut self, byte: u8) {
        let is_continuation = matches!(byte, 0x80..=0xbf);
        if !is_continuation || self.begun.len() == char::MAX_LEN_UTF8 {
            self.begun.clear();
        }
        self.begun.push(byte);
        if let Ok(character) = str::from_utf8(&self.begun) {
            let harmless = clean(character).into_owned();
            self.begun.clear();
            self.insert(&harmless);
        }
    }

    fn insert(&mut self, text: &str) {
        if self.line.len() + text.len() > MAX_LINE_BYTES {
            self.too_long = true;
        } else {
            self.line.before.push_str(text);
        }
    }

    fn finish(&mut self) -> Read {
        let text = std::mem::take(&mut self.line).text();
        self.history.rewind();
        if std::mem::take(&mut self.too_long) {
            return Read::Line(Err(LINE_TOO_LONG));
        }
        Read::Line(Ok(text))
    }
}

/// What a key does.
#[derive(Clone, Copy)]
enum Edit {
    Type(u8),
    Left(Span),
    Right(Span),
    EraseLeft(Span),
    EraseRight(Span),
    Older,
    Newer,
    Complete,
    Enter,
    ClearScreen,
    /// On an empty line, these two hang up.
    Cancel,
    DeleteOrLeave,
}

/// The keys are those of a shell.
fn meaning(key: Key) -> Option<Edit> {
    Some(match key {
        Key::Up => Edit::Older,
        Key::Down => Edit::Newer,
        Key::Left => Edit::Left(Span::Letter),
        Key::Right => Edit::Right(Span::Letter),
        Key::WordLeft => Edit::Left(Span::Word),
        Key::WordRight => Edit::Right(Span::Word),
        Key::Home => Edit::Left(Span::All),
        Key::End => Edit::Right(Span::All),
        Key::Delete => Edit::EraseRight(Span::Letter),
        Key::Byte(b'\r' | b'\n') => Edit::Enter,
        Key::Byte(b'\t') => Edit::Complete,
        Key::Byte(BACKSPACE | RUB_OUT) => Edit::EraseLeft(Span::Letter),
        Key::Byte(code) if code.is_ascii_control() => {
            let (_, edit) = WITH_CTRL
                .iter()
                .find(|&&(letter, _)| ctrl(letter) == code)?;
            *edit
        }
        Key::Byte(byte) => Edit::Type(byte),
    })
}

const WITH_CTRL: [(u8, Edit); 12] = [
    (b'A', Edit::Left(Span::All)),
    (b'B', Edit::Left(Span::Letter)),
    (b'C', Edit::Cancel),
    (b'D', Edit::DeleteOrLeave),
    (b'E', Edit::Right(Span::All)),
    (b'F', Edit::Right(Span::Letter)),
    (b'K', Edit::EraseRight(Span::All)),
    (b'L', Edit::ClearScreen),
    (b'N', Edit::Newer),
    (b'P', Edit::Older),
    (b'U', Edit::EraseLeft(Span::All)),
    (b'W', Edit::EraseLeft(Span::Word)),
];

/// The letters that all of the words begin with, in any case.
fn shared_start(words: &[String]) -> String {
    let mut shared = words.first().cloned().unwrap_or_default();
    for word in words {
        while !fold(word).starts_with(&*fold(&shared)) {
            shared.pop();
        }
    }
    shared
}
