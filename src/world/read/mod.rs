//! Reads a world file, and finds every problem in it at once.
//!
//! `syntax` gives each line its shape. The lines are then applied to a `Draft`, stage by stage, so
//! that they may come in any order. A faulty line is left out, and the rest are still read.

mod clauses;
mod declarations;
mod details;
mod draft;
mod fault;
mod fields;
mod flags;
mod habits;
mod keyword;
mod lookup;
mod nesting;
mod outline;
mod parts;
mod problem;
mod rules;
mod slips;
mod syntax;
#[cfg(test)]
mod tests;
mod use_slips;
mod vocabulary;

use std::borrow::Cow;

pub(crate) use outline::{format_words, keywords_in, plain_lines};

use self::draft::Draft;
use self::fault::Fault;
use self::keyword::Keyword;
use self::problem::Problems;
use super::World;
use crate::text::{Diagnostic, NotText, clean_file_line};

/// What came of reading a world file.
#[derive(Debug)]
pub(crate) struct Reading {
    /// `None` if any of the problems is an error.
    pub(crate) world: Option<World>,
    /// In the order of the file.
    pub(crate) problems: Vec<Diagnostic>,
}

/// A line that is neither empty nor a comment.
struct Line<'a> {
    number: usize,
    /// Cleaned. Every word that is reported is a slice of this.
    text: Cow<'a, str>,
    /// What its first word is, or was most likely meant to be.
    keyword: Option<Keyword>,
    misspelt: bool,
}

/// Reads the decoded `text` of the world `name`.
pub(crate) fn read(name: &str, text: &str) -> Reading {
    let mut problems = Problems::default();
    if let Some(format) = NotText::of(text) {
        problems.add(1, None, &Fault::NotText(format));
        return Reading {
            world: None,
            problems: problems.into_sorted(),
        };
    }
    let mut lines = lines(text, &mut problems);
    lines.sort_by_key(|line| line.keyword.map(Keyword::stage));
    let mut draft = Draft::new(problems);
    for line in &lines {
        draft.apply(line);
    }
    draft.finish(name)
}

fn lines<'a>(text: &'a str, problems: &mut Problems) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    let mut numbered = text.lines().zip(1..);
    while let Some((raw, number)) = numbered.next() {
        if problems.is_full() {
            break;
        }
        let text = clean_file_line(raw);
        let Some(first) = fields::words(&text).next() else {
            continue;
        };
        if let Some(mark) = fields::comment_mark(first) {
            problems.add(
                number,
                fields::span(&text, mark),
                &Fault::ForeignComment(mark),
            );
            // A comment of several lines is one fault. One that is never closed takes only its line.
            let mut rest = numbered.clone();
            if habits::block_end(&text).is_some_and(|end| rest.any(|(it, _)| it.contains(end))) {
                numbered = rest;
            }
            continue;
        }
        let exact = Keyword::named(first);
        let keyword = exact.or_else(|| Keyword::guess(first, &text));
        if exact.is_none() {
            let span = fields::span(&text, first);
            problems.add(number, span, &Fault::UnknownKeyword(first, keyword));
        }
        lines.push(Line {
            number,
            text,
            keyword,
            misspelt: exact.is_none(),
        });
    }
    lines
}
