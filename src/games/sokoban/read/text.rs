//! Box levels in a text file (`.txt`, `.xsb`, `.sok`): tells the boards from what stands between.

use nom::bytes::complete::{take_while, take_while1};
use nom::combinator::all_consuming;
use nom::{IResult, Parser};

use super::super::level::Tile;
use super::board::{self, tile};
use super::fault::FileFault;
use super::titles::{self, Gap, note};
use super::{Line, MAX_LEVELS, Shelf, lines};
use crate::text::Diagnostic;

/// Fewer rows than this, with no player, are a ruler or an ornament.
const MIN_ROWS: usize = 3;
/// This many letters in a row are a word, and no slip of the finger.
const WORD_LETTERS: usize = 3;

/// What a line looks like, seen by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    /// Board symbols that start or end with a wall.
    Row,
    /// Like a row, but with a stray character or no outer wall. A row if it touches one.
    Doubtful,
    /// Only `-` or `_`: an empty row inside a board, or a ruler between two.
    Floor,
    Text,
}

pub(super) fn read(text: &str) -> Result<Shelf, Diagnostic> {
    let mut file = Outline::default();
    let mut block = Vec::new();
    let mut lines = lines(text);
    let mut comments_end = true;
    while let Some(line) = lines.next() {
        let row = without_comment(line);
        match look(row.text) {
            Look::Text => {
                file.add_block(&block)?;
                block.clear();
                file.gap.add(line.text);
                if comments_end && is_note(line.text, "comment") {
                    comments_end = skip_comment(&mut lines);
                }
            }
            look => block.push((row, look)),
        }
    }
    file.add_block(&block)?;
    file.shelve()
}

/// The boards of a file, and the text around them.
#[derive(Default)]
struct Outline<'a> {
    boards: Vec<Vec<Line<'a>>>,
    /// The text before each board.
    gaps: Vec<Gap<'a>>,
    /// The text since the last board.
    gap: Gap<'a>,
}

impl<'a> Outline<'a> {
    /// Takes adjoining lines that may all be rows.
    fn add_block(&mut self, block: &[(Line<'a>, Look)]) -> Result<(), Diagnostic> {
        let pieces = block.split(|&(_, look)| look == Look::Floor);
        if pieces.clone().filter(|piece| has_player(piece)).count() > 1 {
            pieces
                .into_iter()
                .try_for_each(|piece| self.add_board(piece))
        } else {
            self.add_board(block)
        }
    }

    fn add_board(&mut self, mut block: &[(Line<'a>, Look)]) -> Result<(), Diagnostic> {
        while let [(_, Look::Floor), rest @ ..] | [rest @ .., (_, Look::Floor)] = block {
            block = rest;
        }
        let is_board = block.iter().any(|&(_, look)| look == Look::Row)
            && (block.len() >= MIN_ROWS
                || has_player(block)
                || block.iter().any(|(line, _)| line.text.contains('|')));
        if is_board {
            if self.boards.len() == MAX_LEVELS {
                return Err(FileFault::TooManyLevels.in_whole_file());
            }
            self.boards
                .push(block.iter().map(|&(line, _)| line).collect());
            self.gaps.push(std::mem::take(&mut self.gap));
        }
        Ok(())
    }

    fn shelve(mut self) -> Result<Shelf, Diagnostic> {
        self.gaps.push(self.gap);
        let mut shelf = Shelf::default();
        for (rows, title) in self.boards.iter().zip(titles::assign(&self.gaps)) {
            let first_line = rows.first().map_or(0, |line| line.number);
            board::shelve(&mut shelf, first_line, rows, title)?;
        }
        Ok(shelf)
    }
}

fn has_player(block: &[(Line, Look)]) -> bool {
    let mut symbols = block.iter().flat_map(|(line, _)| line.text.chars());
    symbols.any(|symbol| tile(symbol).is_some_and(Tile::has_player))
}

fn without_comment(line: Line) -> Line {
    let text = line.text.split(';').next().unwrap_or_default().trim_end();
    Line { text, ..line }
}

fn look(line: &str) -> Look {
    let core = line.trim_matches(|symbol| tile(symbol) == Some(Tile::Floor));
    if core.is_empty() {
        return if line.is_empty() {
            Look::Text
        } else {
            Look::Floor
        };
    }
    let is_wall = |symbol| matches!(symbol, '#' | '*' | 'B');
    let is_plain = core != "B" && core.chars().all(|symbol| tile(symbol).is_some());
    if is_packed_row(core) || (is_plain && core.starts_with(is_wall) && core.ends_with(is_wall)) {
        Look::Row
    } else if is_plain && core.contains(['#', '$', '@'])
        || core.starts_with('#') && (core.ends_with('#') || core.contains("##")) && !has_word(core)
    {
        Look::Doubtful
    } else {
        Look::Text
    }
}

/// Whether the line is symbols and run lengths, with a wall, and no number such as in `#12`.
fn is_packed_row(line: &str) -> bool {
    let is_packing = |symbol: char| symbol.is_ascii_digit() || "()|".contains(symbol);
    let is_symbol = |symbol| tile(symbol).is_some();
    let row = (
        take_while(is_symbol),
        take_while1(is_packing),
        take_while(|symbol| is_symbol(symbol) || is_packing(symbol)),
    );
    let parsed: IResult<&str, _> = all_consuming(row).parse(line);
    let last = line.trim_end_matches(|symbol| is_packing(symbol) || "-_".contains(symbol));
    parsed.is_ok()
        && line.contains(['#', '*'])
        && (last.ends_with(['#', '*', 'B']) || line.contains('|'))
        && !line.ends_with(|symbol: char| symbol.is_ascii_digit())
}

fn has_word(line: &str) -> bool {
    let mut words = line.split(|symbol: char| !symbol.is_alphabetic());
    words.any(|word| word.chars().count() >= WORD_LETTERS && word.contains(|c| tile(c).is_none()))
}

fn is_note(line: &str, wanted: &str) -> bool {
    note(line).is_some_and(|(key, _)| key.eq_ignore_ascii_case(wanted))
}

/// Skips to `Comment-End:`, since a comment may hold pictures of positions. A `Comment:` that the
/// next one follows with no end between was a single line. Returns false if neither is left.
fn skip_comment<'a>(lines: &mut (impl Iterator<Item = Line<'a>> + Clone)) -> bool {
    let is_end = |line: &str| is_note(line, "comment-end") || is_note(line, "comment_end");
    let mut ahead = lines.clone();
    let found = ahead.find(|line| is_end(line.text) || is_note(line.text, "comment"));
    if found.is_some_and(|line| is_end(line.text)) {
        *lines = ahead;
    }
    found.is_some()
}
