//! Cuts out the part of a floor that fits on a terminal.

use super::atlas::Atlas;
use super::plan::Plan;
use super::text;
use crate::text::Lang;

const MAX_ROWS: i32 = 7;
const MAX_COLUMNS: i32 = 12;
/// What a column of rooms takes when its names are very short.
const NARROWEST_COLUMN: i32 = 9;
/// In columns, for the text in a room.
const ROOMY_LINE: usize = 22;
/// Lines are wrapped this hard before any room is left out.
const TIGHT_LINE: usize = 12;
/// What a lone room takes besides its text: walls, padding, and corridors on both sides.
const FRAME: usize = 14;

/// The plan of as many of `rooms` around `centre` as fit in `width`, if even one does.
pub(super) fn around<'a>(
    atlas: &Atlas<'a>,
    rooms: &[usize],
    centre: usize,
    width: u16,
    lang: Lang,
) -> Option<Plan<'a>> {
    let grid = atlas.grid(rooms);
    let place = |room: usize| grid.place(atlas.room(room).cell);
    let span = |middle: i32, wanted: i32, all: i32| {
        let first = (middle - wanted / 2).min(all - wanted).max(0);
        first..first + wanted
    };
    let rows = span(place(centre).y, MAX_ROWS, grid.size().y);
    let plan = |columns: i32, line_width: usize| {
        let columns = span(place(centre).x, columns, grid.size().x);
        let is_inside =
            |&room: &usize| columns.contains(&place(room).x) && rows.contains(&place(room).y);
        let inside: Vec<usize> = rooms.iter().copied().filter(is_inside).collect();
        Plan::new(atlas, &inside, &text::medium(line_width), lang)
    };
    let narrowest = usize::from(width).saturating_sub(FRAME).max(4);
    let width = i32::from(width);
    let mut columns = (width / NARROWEST_COLUMN)
        .min(grid.size().x)
        .clamp(1, MAX_COLUMNS);
    let mut line_width = ROOMY_LINE;
    loop {
        let plan = plan(columns, line_width);
        if plan.extent.x < width {
            return Some(plan);
        }
        // A plan takes time, so the next try is about as much narrower as this one was too wide.
        let likely = columns * width / plan.extent.x.max(1) + 1;
        if line_width == ROOMY_LINE {
            (columns, line_width) = (columns.min(likely + 1), TIGHT_LINE);
        } else if columns > 1 {
            columns = likely.min(columns - 1);
        } else if line_width > narrowest {
            line_width = narrowest;
        } else {
            return None;
        }
    }
}
