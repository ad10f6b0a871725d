//! Goal levels: a width, a height and the rows. A file may hold several, with `;` titles between.

use nom::character::complete::{digit1, one_of};
use nom::combinator::{all_consuming, opt};
use nom::{IResult, Parser};

use super::super::grid::{MAX_SIDE, Shape};
use super::super::level::{Level, LevelKind, Tile};
use super::board::Rows;
use super::fault::{BadLevel, LevelFault};
use super::{Line, Shelf, lines};
use crate::text::Diagnostic;

/// Whether a number stands where the first level's width or height would.
pub(super) fn may_be_goal_file(text: &str) -> bool {
    let content = lines(text).filter(|line| !is_between_levels(line.text));
    content.take(2).any(|line| is_number(line.text))
}

pub(super) fn read(text: &str) -> Result<Shelf, Diagnostic> {
    let mut shelf = Shelf::default();
    let mut lines = lines(text);
    let mut title = "";
    // Rows beyond a level's height are ignored. A comment or a number ends them.
    let mut after_rows = false;
    while let Some(line) = lines.next() {
        if is_between_levels(line.text) {
            title = comment(line.text).unwrap_or(title);
            continue;
        }
        let next_is_number = lines
            .clone()
            .next()
            .is_some_and(|next| is_number(next.text));
        // Two numbers start a level. One alone is a faulty size only at the top of the file or
        // under a title.
        let starts_level = match (is_number(line.text), next_is_number) {
            (true, true) => true,
            (false, false) => false,
            _ => !after_rows || !title.is_empty(),
        };
        if starts_level {
            let level = read_level(line, &mut lines);
            shelf.charge(level.as_ref().map_or(0, |level| level.shape.area()))?;
            shelf.add(level, std::mem::take(&mut title))?;
            after_rows = true;
        }
    }
    Ok(shelf)
}

fn read_level<'a>(
    width: Line,
    lines: &mut (impl Iterator<Item = Line<'a>> + Clone),
) -> Result<Level, BadLevel> {
    let height = lines.next().unwrap_or(Line::whole(width.number + 1, ""));
    let shape = Shape {
        width: side(width, LevelFault::BadWidth)?,
        height: side(height, LevelFault::BadHeight)?,
    };
    let mut rows = Rows::default();
    while rows.tiles.len() < shape.height {
        let Some(line) = next_row(lines) else {
            let fault = LevelFault::MissingRows {
                height: shape.height,
                found: rows.tiles.len(),
            };
            return Err(fault.at(height.number));
        };
        let tiles = line.text.chars().take(shape.width).map(tile).collect();
        rows.push(tiles, line);
    }
    let first = width.number;
    let tile_of = |symbol| Some(tile(symbol));
    let (no_player, no_goal) = (LevelFault::NoPlayer.at(first), LevelFault::NoGoal.at(first));
    rows.exactly_one(
        Tile::has_player,
        tile_of,
        no_player,
        LevelFault::SecondPlayer,
    )?;
    let is_goal = |tile| tile == Tile::Goal;
    rows.exactly_one(is_goal, tile_of, no_goal, LevelFault::SecondGoal)?;
    Ok(Level::from_tiles(LevelKind::Goal, shape, &rows.tiles))
}

/// The next line, unless it starts another level: too great a height must not swallow that one.
fn next_row<'a>(lines: &mut (impl Iterator<Item = Line<'a>> + Clone)) -> Option<Line<'a>> {
    let mut ahead = lines.clone().map(|line| line.text);
    let is_size = |text: &str| side_of(text).is_some();
    let (first, second) = (ahead.next()?, ahead.next().is_some_and(is_size));
    let is_head = is_size(first) || (comment(first).is_some() && ahead.next().is_some_and(is_size));
    if is_head && second {
        None
    } else {
        lines.next()
    }
}

fn tile(symbol: char) -> Tile {
    match symbol {
        '@' => Tile::Player,
        '$' => Tile::Box,
        'G' => Tile::Goal,
        ' ' | '\u{a0}' => Tile::Floor,
        _ => Tile::Wall,
    }
}

fn side(line: Line, fault: LevelFault) -> Result<usize, BadLevel> {
    side_of(line.text).ok_or(fault.at(line.number))
}

fn side_of(text: &str) -> Option<usize> {
    let side = text.trim().parse().ok()?;
    (1..=MAX_SIDE).contains(&side).then_some(side)
}

/// Also such numbers as are no good as a size, so that they get the right error.
fn is_number(text: &str) -> bool {
    let number = (opt(one_of("+-")), digit1, opt((one_of(".,"), digit1)));
    let parsed: IResult<&str, _> = all_consuming(number).parse(text.trim());
    parsed.is_ok()
}

fn comment(text: &str) -> Option<&str> {
    text.trim().strip_prefix(';').map(str::trim)
}

fn is_between_levels(text: &str) -> bool {
    text.trim().is_empty() || comment(text).is_some()
}
