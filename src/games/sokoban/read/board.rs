//! The rows of one box level, from either text or XML.

use super::super::grid::{Grid, MAX_SIDE, Point, Shape};
use super::super::level::{Ground, Level, LevelKind, Tile};
use super::fault::{BadLevel, LevelFault};
use super::run_length::{Unreadable, unpack};
use super::{Line, Shelf};
use crate::text::Diagnostic;

const TAB_WIDTH: usize = 8;
/// The largest level on a single line, with `|` after each row.
const MAX_LINE_SYMBOLS: usize = (MAX_SIDE + 1) * MAX_SIDE;

pub(super) fn tile(symbol: char) -> Option<Tile> {
    Some(match symbol {
        '#' => Tile::Wall,
        '@' | 'p' => Tile::Player,
        '+' | 'P' => Tile::PlayerOnTarget,
        '$' | 'b' => Tile::Box,
        '*' | 'B' => Tile::BoxOnTarget,
        '.' => Tile::Target,
        '-' | '_' => Tile::Floor,
        _ if symbol.is_whitespace() => Tile::Floor,
        _ => return None,
    })
}

/// Reads one level's lines, and shelves the level or what is wrong with it.
pub(super) fn shelve(
    shelf: &mut Shelf,
    first_line: usize,
    lines: &[Line],
    title: &str,
) -> Result<(), Diagnostic> {
    let mut rows = Rows::default();
    let level = lines
        .iter()
        .try_for_each(|&line| rows.add_line(line))
        .and_then(|()| rows.box_level(first_line));
    shelf.charge(rows.unpacked.max(rows.width() * rows.tiles.len()))?;
    shelf.add(level, title)
}

/// Rows of tiles, and the line that each came from.
#[derive(Default)]
pub(super) struct Rows<'a> {
    pub(super) tiles: Vec<Vec<Tile>>,
    lines: Vec<Line<'a>>,
    unpacked: usize,
}

impl<'a> Rows<'a> {
    pub(super) fn push(&mut self, tiles: Vec<Tile>, line: Line<'a>) {
        self.tiles.push(tiles);
        self.lines.push(line);
    }

    /// Demands exactly one tile of a kind. Too many are reported where the second one stands.
    /// `tile_of` is how the format reads a symbol.
    pub(super) fn exactly_one(
        &self,
        is_wanted: impl Fn(Tile) -> bool,
        tile_of: impl Fn(char) -> Option<Tile>,
        none: BadLevel,
        second: LevelFault,
    ) -> Result<(), BadLevel> {
        let mut found = self.each_tile().filter(|&(tile, _)| is_wanted(tile));
        let (_, first_line) = found.next().ok_or(none)?;
        let Some((_, line)) = found.next() else {
            return Ok(());
        };
        let symbols = line.text.chars().enumerate();
        let wanted = symbols.filter(|&(_, symbol)| tile_of(symbol).is_some_and(&is_wanted));
        // One symbol can be both the first and the second, as in `2@`.
        let up_to_second = if std::ptr::eq(first_line.text, line.text) {
            2
        } else {
            1
        };
        let index = wanted.take(up_to_second).last().map(|(index, _)| index);
        Err(second.at_symbol(line, index))
    }

    fn each_tile(&self) -> impl Iterator<Item = (Tile, Line<'a>)> {
        let rows = self.tiles.iter().zip(&self.lines);
        rows.flat_map(|(row, &line)| row.iter().map(move |&tile| (tile, line)))
    }

    fn width(&self) -> usize {
        self.tiles.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn add_line(&mut self, line: Line<'a>) -> Result<(), BadLevel> {
        let mut symbols = Vec::new();
        let result = unpack(line.text.trim_end(), &mut symbols, MAX_LINE_SYMBOLS);
        self.unpacked += symbols.len();
        result.map_err(|error| match error {
            Unreadable::Malformed => LevelFault::BadRunLength.at(line.number),
            Unreadable::TooLong => LevelFault::TooLarge.at(line.number),
        })?;
        let symbols = symbols.strip_suffix(&['|']).unwrap_or(&symbols);
        for row in symbols.split(|&symbol| symbol == '|') {
            let tiles = row_of_tiles(row).map_err(|unknown| {
                let index = line.text.chars().position(|symbol| symbol == unknown);
                LevelFault::UnknownSymbol(unknown).at_symbol(line, index)
            })?;
            if tiles.len() > MAX_SIDE || self.tiles.len() == MAX_SIDE {
                return Err(LevelFault::TooLarge.at(line.number));
            }
            self.push(tiles, line);
        }
        Ok(())
    }

    fn box_level(&mut self, first_line: usize) -> Result<Level, BadLevel> {
        let no_player = LevelFault::NoPlayer.at(first_line);
        self.exactly_one(Tile::has_player, tile, no_player, LevelFault::SecondPlayer)?;
        let indent = self.remove_indent();
        let shape = Shape {
            width: self.width(),
            height: self.tiles.len(),
        };
        let level = Level::from_tiles(LevelKind::Boxes, shape, &self.tiles);
        let (boxes, targets) = (level.box_count(), level.squares_of(Ground::Target).count());
        if boxes != targets {
            return Err(LevelFault::Unbalanced { boxes, targets }.at(first_line));
        }
        if boxes == 0 {
            return Err(LevelFault::NoBoxes.at(first_line));
        }
        match leak(&level).and_then(|at| Some((at.x, *self.lines.get(at.y)?))) {
            Some((x, line)) => {
                let index = has_a_symbol_a_square(line.text).then_some(indent + x);
                Err(LevelFault::Open.at_symbol(line, index))
            }
            None => Ok(level),
        }
    }

    /// Returns how many squares wide it was.
    fn remove_indent(&mut self) -> usize {
        let indent_of = |row: &Vec<Tile>| row.iter().position(|&tile| tile != Tile::Floor);
        let indent = self.tiles.iter().filter_map(indent_of).min().unwrap_or(0);
        for row in &mut self.tiles {
            row.drain(..indent.min(row.len()));
        }
        indent
    }
}

/// Whether each character is one square, which is not so with tabs or run lengths.
fn has_a_symbol_a_square(row: &str) -> bool {
    row.chars()
        .all(|symbol| symbol != '\t' && tile(symbol).is_some())
}

/// Fails with the first unknown symbol.
fn row_of_tiles(symbols: &[char]) -> Result<Vec<Tile>, char> {
    let mut row = Vec::new();
    for &symbol in symbols {
        row.push(tile(symbol).ok_or(symbol)?);
        if symbol == '\t' {
            row.resize(row.len().next_multiple_of(TAB_WIDTH), Tile::Floor);
        }
    }
    while row.pop_if(|tile| *tile == Tile::Floor).is_some() {}
    Ok(row)
}

/// The square where the player first gets to the edge. Boxes on targets may be part of the outer wall.
fn leak(level: &Level) -> Option<Point> {
    let Level { shape, ground, .. } = level;
    let boxes = Grid::marking(*shape, &level.start.boxes);
    let is_open = |square| match ground[square] {
        Ground::Wall => false,
        Ground::Target => !boxes[square],
        Ground::Floor | Ground::Goal => true,
    };
    let inside = shape.region(level.start.player, is_open);
    inside
        .into_iter()
        .map(|square| shape.point(square))
        .find(|at| at.x == 0 || at.y == 0 || at.x + 1 == shape.width || at.y + 1 == shape.height)
}
