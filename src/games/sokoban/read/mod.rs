//! Level files: which format a file has, and the collection that comes out of it.

mod board;
mod fault;
mod goal;
mod run_length;
#[cfg(test)]
mod tests;
mod text;
mod titles;
mod xml;

use std::ops::Range;
use std::sync::Arc;

pub(crate) use run_length::parse_moves;

use super::level::Level;
use crate::text::{Diagnostic, MAX_FILE_BYTES, clean, clean_file_line, first_few};
use fault::{BadLevel, FileFault};

const MAX_LEVELS: usize = 100_000;
/// Run-length rows make a small file large. This is twice what the largest plain file holds.
const MAX_SQUARES: usize = 32_000_000;
const MAX_TITLE_CHARS: usize = 80;

/// The levels of one file. A bad level keeps its place, so the others keep their numbers.
#[derive(Clone, Debug)]
pub(crate) struct Collection {
    name: Arc<str>,
    levels: Vec<Result<Arc<Level>, BadLevel>>,
}

impl Collection {
    pub(crate) fn name(&self) -> &Arc<str> {
        &self.name
    }

    /// The number of the last level.
    pub(crate) fn len(&self) -> usize {
        self.levels.len()
    }

    /// The level with that number, counted from 1.
    pub(crate) fn level(&self, number: usize) -> Option<Result<&Arc<Level>, Diagnostic>> {
        let level = self.levels.get(number.checked_sub(1)?)?;
        Some(level.as_ref().map_err(|bad| bad.diagnostic(number)))
    }

    /// The good levels, with their numbers.
    pub(crate) fn playable(&self) -> impl Iterator<Item = (usize, &Arc<Level>)> {
        (1..)
            .zip(&self.levels)
            .filter_map(|(number, level)| Some((number, level.as_ref().ok()?)))
    }

    pub(crate) fn next_playable(&self, after: usize) -> Option<(usize, &Arc<Level>)> {
        self.playable().find(|&(number, _)| number > after)
    }

    /// What is wrong with the first few bad levels. Empty if all are good.
    pub(crate) fn diagnostics(&self) -> Vec<Diagnostic> {
        first_few(self.bad_levels(), |(number, bad)| bad.diagnostic(number))
    }

    fn bad_levels(&self) -> impl Iterator<Item = (usize, &BadLevel)> {
        (1..)
            .zip(&self.levels)
            .filter_map(|(number, level)| Some((number, level.as_ref().err()?)))
    }
}

/// Reads a level file of any format. The content tells which, whatever the file is called.
///
/// `text` is the `bytes` decoded. XML needs both, since it may declare an encoding of its own.
pub(crate) fn read(name: &str, bytes: &[u8], text: &str) -> Result<Collection, Diagnostic> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(FileFault::TooLarge.in_whole_file());
    }
    let shelf = if xml::is_xml(text) {
        xml::read(bytes, text)?
    } else {
        read_plain(text)?
    };
    if shelf.levels.is_empty() {
        return Err(FileFault::NoLevels.in_whole_file());
    }
    Ok(Collection {
        name: clean(name).into(),
        levels: shelf.levels,
    })
}

/// Numbers at the top are the size of a goal level, unless they turn out to head box levels.
fn read_plain(text: &str) -> Result<Shelf, Diagnostic> {
    if !goal::may_be_goal_file(text) {
        return text::read(text);
    }
    let goal_levels = goal::read(text)?;
    if goal_levels.has_good_level() {
        return Ok(goal_levels);
    }
    let box_levels = text::read(text)?;
    let is_box_file = box_levels.has_good_level()
        || (!box_levels.levels.is_empty() && !text.contains('G') && text.contains(['.', '*']));
    Ok(if is_box_file { box_levels } else { goal_levels })
}

/// A line of a file, with its number from 1.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
    /// What stands before `text` on the file's line, such as an XML tag. `None` if it is not known.
    before: Option<&'a str>,
}

impl<'a> Line<'a> {
    fn whole(number: usize, text: &'a str) -> Self {
        Self {
            number,
            text,
            before: Some(""),
        }
    }

    /// Where the character with that index is in the line as it is shown. `None` if it is invisible.
    fn span_of(self, index: usize) -> Option<Range<usize>> {
        let (start, symbol) = self.text.char_indices().nth(index)?;
        let shown_up_to = |end| {
            Some(clean_file_line(self.before?).len() + clean_file_line(self.text.get(..end)?).len())
        };
        Some(shown_up_to(start)?..shown_up_to(start + symbol.len_utf8())?)
            .filter(|span| !span.is_empty())
    }
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    (1..)
        .zip(text.lines())
        .map(|(number, text)| Line::whole(number, text))
}

/// The levels read so far, within the limits of a collection.
#[derive(Default)]
struct Shelf {
    levels: Vec<Result<Arc<Level>, BadLevel>>,
    squares: usize,
}

impl Shelf {
    /// Counts squares that have been unpacked, whether or not they made a good level.
    fn charge(&mut self, squares: usize) -> Result<(), Diagnostic> {
        self.squares += squares;
        if self.squares > MAX_SQUARES {
            return Err(FileFault::TooManySquares.in_whole_file());
        }
        Ok(())
    }

    fn add(&mut self, level: Result<Level, BadLevel>, title: &str) -> Result<(), Diagnostic> {
        if self.levels.len() == MAX_LEVELS {
            return Err(FileFault::TooManyLevels.in_whole_file());
        }
        self.levels.push(level.map(|level| {
            Arc::new(Level {
                title: tidy(title),
                ..level
            })
        }));
        Ok(())
    }

    fn has_good_level(&self) -> bool {
        self.levels.iter().any(Result::is_ok)
    }
}

fn tidy(title: &str) -> String {
    let short: String = clean(title).trim().chars().take(MAX_TITLE_CHARS).collect();
    short.trim_end().to_owned()
}
