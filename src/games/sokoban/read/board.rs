//! The rows of one box level, from either text or XML.

use super::super::grid::{Grid, MAX_SIDE, Shape};
use super::super::level::{Ground, Level, LevelKind, Tile};
use super::problem::{FileError, Flaw, LevelFault};
use super::run_length::{Unreadable, unpack};
use super::{Line, Shelf};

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
) -> Result<(), FileError> {
    let mut rows = Rows::default();
    let level = lines
        .iter()
        .try_for_each(|&line| rows.add_line(line).map_err(|fault| fault.at(line.number)))
        .and_then(|()| rows.box_level(first_line));
    shelf.charge(rows.unpacked.max(rows.width() * rows.tiles.len()))?;
    shelf.add(level, title)
}

/// Rows of tiles, and the line that each came from.
#[derive(Default)]
pub(super) struct Rows {
    pub(super) tiles: Vec<Vec<Tile>>,
    lines: Vec<usize>,
    unpacked: usize,
}

impl Rows {
    pub(super) fn push(&mut self, tiles: Vec<Tile>, line: usize) {
        self.tiles.push(tiles);
        self.lines.push(line);
    }

    /// Demands exactly one tile of a kind. Too many are reported where the second one stands.
    pub(super) fn exactly_one(
        &self,
        is_wanted: impl Fn(Tile) -> bool,
        none: Flaw,
        second: LevelFault,
    ) -> Result<(), Flaw> {
        let mut found = self.each_tile().filter(|&(tile, _)| is_wanted(tile));
        found.next().ok_or(none)?;
        found
            .next()
            .map_or(Ok(()), |(_, line)| Err(second.at(line)))
    }

    fn each_tile(&self) -> impl Iterator<Item = (Tile, usize)> {
        let rows = self.tiles.iter().zip(&self.lines);
        rows.flat_map(|(row, &line)| row.iter().map(move |&tile| (tile, line)))
    }

    fn width(&self) -> usize {
        self.tiles.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn add_line(&mut self, line: Line) -> Result<(), LevelFault> {
        let mut symbols = Vec::new();
        let result = unpack(line.text.trim_end(), &mut symbols, MAX_LINE_SYMBOLS);
        self.unpacked += symbols.len();
        result.map_err(|error| match error {
            Unreadable::Malformed => LevelFault::BadRunLength,
            Unreadable::TooLong => LevelFault::TooLarge,
        })?;
        let symbols = symbols.strip_suffix(&['|']).unwrap_or(&symbols);
        for row in symbols.split(|&symbol| symbol == '|') {
            let tiles = row_of_tiles(row)?;
            if tiles.len() > MAX_SIDE || self.tiles.len() == MAX_SIDE {
                return Err(LevelFault::TooLarge);
            }
            self.push(tiles, line.number);
        }
        Ok(())
    }

    fn box_level(&mut self, first_line: usize) -> Result<Level, Flaw> {
        let no_player = LevelFault::NoPlayer.at(first_line);
        self.exactly_one(Tile::has_player, no_player, LevelFault::SecondPlayer)?;
        self.remove_indent();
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
        match leaking_row(&level).and_then(|y| self.lines.get(y)) {
            Some(&line) => Err(LevelFault::Open.at(line)),
            None => Ok(level),
        }
    }

    fn remove_indent(&mut self) {
        let indent_of = |row: &Vec<Tile>| row.iter().position(|&tile| tile != Tile::Floor);
        let indent = self.tiles.iter().filter_map(indent_of).min().unwrap_or(0);
        for row in &mut self.tiles {
            row.drain(..indent.min(row.len()));
        }
    }
}

fn row_of_tiles(symbols: &[char]) -> Result<Vec<Tile>, LevelFault> {
    let mut row = Vec::new();
    for &symbol in symbols {
        row.push(tile(symbol).ok_or(LevelFault::UnknownSymbol(symbol))?);
        if symbol == '\t' {
            row.resize(row.len().next_multiple_of(TAB_WIDTH), Tile::Floor);
        }
    }
    while row.pop_if(|tile| *tile == Tile::Floor).is_some() {}
    Ok(row)
}

/// The row where the player first gets to the edge. Boxes on targets may be part of the outer wall.
fn leaking_row(level: &Level) -> Option<usize> {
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
        .map(|at| at.y)
}
