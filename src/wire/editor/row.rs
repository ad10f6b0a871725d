//! Draws the prompt and the line being typed.
//!
//! They always keep to one row, which scrolls sideways. So the row can be erased and drawn again
//! below what others do, without knowing how the terminal wraps.

use std::fmt::Write;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::Echo;
use super::typed_line::TypedLine;

const ERASE_ROW: &str = "\r\x1b[K";
const ERASE_SCREEN: &str = "\x1b[H\x1b[2J";
/// Stands where a long line goes on out of sight.
const MORE: &str = "…";

/// Each method gives the text that makes the terminal show the change.
#[derive(Debug, Default)]
pub(in crate::wire) struct InputRow {
    typed: TypedLine,
    /// What the terminal shows, the prompt included.
    drawn: TypedLine,
}

impl InputRow {
    pub(in crate::wire) fn echo(&mut self, echo: Echo, prompt: &str, columns: usize) -> String {
        let mut out = String::new();
        if echo.clears_screen {
            out += ERASE_SCREEN;
            self.drawn = TypedLine::default();
        }
        if echo.is_finished {
            // Left on the screen in full, however many rows that takes.
            let whole = TypedLine::new(format!("{prompt}{}", echo.typed.text()));
            out += &self.change_to(whole);
            (self.typed, self.drawn) = Default::default();
            return out + "\r\n";
        }
        self.typed = echo.typed;
        out + &self.draw(prompt, columns)
    }

    pub(in crate::wire) fn erase(&mut self) -> String {
        self.change_to(TypedLine::default())
    }

    pub(in crate::wire) fn draw(&mut self, prompt: &str, columns: usize) -> String {
        // The last column stays empty, since some terminals wrap as soon as it is filled.
        let room = columns.saturating_sub(prompt.width() + 1);
        let TypedLine { before, after } = &self.typed;
        let before = end_of(before, room - most_columns(after).min(room / 4));
        let after = start_of(after, room.saturating_sub(most_columns(&before)));
        let before = format!("{prompt}{before}");
        self.change_to(TypedLine { before, after })
    }

    fn change_to(&mut self, wanted: TypedLine) -> String {
        let drawn = std::mem::replace(&mut self.drawn, wanted);
        let TypedLine { before, after } = &self.drawn;
        match before.strip_prefix(&drawn.before) {
            _ if drawn == self.drawn => String::new(),
            // Ordinary typing sends only the new letters, which is what a screen reader reads out.
            Some(added) if drawn.after.is_empty() && after.is_empty() => added.to_owned(),
            _ => {
                let mut out = format!("{ERASE_ROW}{before}{after}");
                if let steps_back @ 1.. = after.width() {
                    let _ = write!(out, "\x1b[{steps_back}D");
                }
                out
            }
        }
    }
}

/// Terminals differ: some draw joined emoji as one and others side by side. The row must fit in all.
fn most_columns(text: &str) -> usize {
    text.chars().map(most_columns_of).sum()
}

fn most_columns_of(letter: char) -> usize {
    match letter {
        // A variation selector can make the sign before it wide, as it does with a heart.
        '\u{fe00}'..='\u{fe0f}' => 1,
        _ => letter.width().unwrap_or(0),
    }
}

fn start_of(text: &str, columns: usize) -> String {
    match most_columns(text) <= columns {
        true => text.to_owned(),
        false => String::from_iter(fitting(text.chars(), columns)) + MORE,
    }
}

fn end_of(text: &str, columns: usize) -> String {
    match most_columns(text) <= columns {
        true => text.to_owned(),
        false => MORE
            .chars()
            .chain(fitting(text.chars().rev(), columns).into_iter().rev())
            .collect(),
    }
}

/// As many as there is room for beside [`MORE`].
fn fitting(letters: impl Iterator<Item = char>, columns: usize) -> Vec<char> {
    let mut used = MORE.width();
    let fits = |letter: &char| {
        used += most_columns_of(*letter);
        used <= columns
    };
    letters.take_while(fits).collect()
}
