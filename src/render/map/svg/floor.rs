//! The rooms, corridors and doors of one sheet, as SVG.

use unicode_width::UnicodeWidthStr;

use super::Markup;
use crate::render::map::atlas::{Atlas, Doorway};
use crate::render::map::axis::Spacing;
use crate::render::map::label::{Line, Role};
use crate::render::map::plan::{Corridor, End, Medium, Outline, Plan};
use crate::world::map::Cell;
use crate::world::{Bearing, OpenState, ThingKind};

/// The space along the walls that doors and their directions need.
const PADDING: Cell = Cell::new(42, 38);
const SMALLEST_ROOM: Cell = Cell::new(170, 116);
/// What the symbol before a line takes.
const BULLET: i32 = 20;
/// From the middle of a corridor to the outside of its wall.
const HALF_CORRIDOR: i32 = 20;

const SPACING: Spacing = Spacing {
    gap: 0,
    margin: 38,
    pitch: 48,
    three_doors: 160,
};

pub(super) const MEDIUM: Medium = Medium {
    across: SPACING,
    down: SPACING,
    room_size,
    line_width: 26,
    // It has a symbol instead.
    character_sign: "",
    shows: fits_by_the_door,
};

fn fits_by_the_door(doorway: &Doorway) -> bool {
    let is_plain = doorway.direction.chars().all(char::is_alphanumeric);
    doorway.names_a_wall() || is_plain && doorway.direction.width() <= 3
}

fn room_size(lines: &[Line]) -> Cell {
    let width = lines.iter().map(line_width).max().unwrap_or(0);
    let size = Cell::new(width, lines.iter().map(line_height).sum()) + PADDING.times(2);
    Cell::new(size.x.max(SMALLEST_ROOM.x), size.y.max(SMALLEST_ROOM.y))
}

/// A guess, since the font is the reader's. Capitals and the like count for more.
fn line_width(line: &Line) -> i32 {
    let is_broad = |c: &char| c.is_uppercase() || matches!(c, 'm' | 'w' | '@' | '&' | '%');
    let half_columns = 2 * line.width() + line.text.chars().filter(is_broad).count() as i32;
    match line.role {
        Role::Name => half_columns * 11 / 2,
        _ => half_columns * 15 / 4 + BULLET,
    }
}

fn line_height(line: &Line) -> i32 {
    match line.role {
        Role::Name | Role::Start | Role::Goal => 26,
        _ => 20,
    }
}

/// Where the plan's origin goes, and its size, when the corridors' own width is counted in.
pub(super) fn bounds(plan: &Plan) -> (Cell, Cell) {
    let (mut first, mut last) = (Cell::ZERO, plan.extent);
    for corridor in &plan.corridors {
        let walls = usize::from(corridor.to.is_some());
        for point in corridor.points.iter().rev().skip(walls).rev().skip(1) {
            first = Cell::new(
                first.x.min(point.x - HALF_CORRIDOR),
                first.y.min(point.y - HALF_CORRIDOR),
            );
            last = Cell::new(
                last.x.max(point.x + HALF_CORRIDOR),
                last.y.max(point.y + HALF_CORRIDOR),
            );
        }
    }
    (-first, last - first)
}

pub(super) fn draw(markup: &mut Markup, atlas: &Atlas, plan: &Plan) {
    for corridor in &plan.corridors {
        passage(markup, corridor);
    }
    for outline in &plan.rooms {
        room(markup, atlas, outline);
    }
    for corridor in &plan.corridors {
        door(markup, corridor);
    }
}

/// Each has its own walls, so where two cross, one is seen to pass over the other.
fn passage(markup: &mut Markup, corridor: &Corridor) {
    if corridor
        .points
        .iter()
        .all(|point| Some(point) == corridor.points.first())
    {
        return;
    }
    let points: Vec<String> = corridor
        .points
        .iter()
        .map(|Cell { x, y }| format!("{x},{y}"))
        .collect();
    let points = points.join(" ");
    for class in ["passage-walls", "passage"] {
        markup.add(format_args!(
            r#"<polyline class="{class}" points="{points}"/>"#
        ));
    }
}

fn room(markup: &mut Markup, atlas: &Atlas, outline: &Outline) {
    let room = atlas.room(outline.room);
    let (Cell { x, y }, size) = (outline.north_west, outline.south_east - outline.north_west);
    let tint = match (room.goal, room.start, room.dark) {
        (true, _, _) => " goal",
        (_, true, _) => " start",
        (_, _, true) => " dark",
        _ => "",
    };
    markup.add(format_args!(
        r#"<rect class="room{tint}" x="{x}" y="{y}" width="{}" height="{}"/>"#,
        size.x, size.y
    ));
    let listed = outline
        .lines
        .iter()
        .filter(|line| matches!(line.role, Role::Thing(_) | Role::Door(..) | Role::Blocked));
    let indent = listed.map(line_width).max().unwrap_or(0) / 2;
    let height: i32 = outline.lines.iter().map(line_height).sum();
    let mut top = Cell::new(x + size.x / 2, y + (size.y - height) / 2);
    for line in &outline.lines {
        write(
            markup,
            line,
            top + Cell::new(0, line_height(line) / 2),
            indent,
        );
        top.y += line_height(line);
    }
}

/// Names are centred on `middle`, and lists begin `indent` to its left.
fn write(markup: &mut Markup, line: &Line, middle: Cell, indent: i32) {
    let baseline = middle + Cell::new(0, 5);
    let (symbol, class) = match line.role {
        Role::Name => return markup.text("name", baseline, &line.text),
        Role::You | Role::People | Role::Remark => {
            return markup.text("remark", baseline, &line.text);
        }
        Role::Start | Role::Goal => {
            markup.symbol(
                if line.role == Role::Start {
                    "start"
                } else {
                    "goal"
                },
                middle,
                0,
            );
            return markup.text("badge", middle + Cell::new(0, 4), &line.text);
        }
        Role::Thing(kind) => (thing_symbol(kind), "entry"),
        Role::Door(bearing, state) => (way_symbol(bearing), way_class(state)),
        Role::Blocked => ("blocked", "entry"),
    };
    if !line.continues {
        markup.symbol(symbol, middle + Cell::new(8 - indent, 0), 0);
    }
    markup.text(class, baseline + Cell::new(BULLET - indent, 0), &line.text);
}

pub(super) fn thing_symbol(kind: ThingKind) -> &'static str {
    match kind {
        ThingKind::Person => "character",
        ThingKind::Constant => "fixed",
        ThingKind::Move => "movable",
        ThingKind::Use => "usable",
    }
}

fn way_symbol(bearing: Option<Bearing>) -> &'static str {
    match bearing {
        Some(Bearing::Up) => "up",
        Some(Bearing::Down) => "down",
        _ => "way",
    }
}

fn way_class(state: OpenState) -> &'static str {
    match state {
        OpenState::Open | OpenState::Broken => "way open",
        OpenState::Closed => "way closed",
        OpenState::Locked => "way locked",
    }
}

fn door(markup: &mut Markup, corridor: &Corridor) {
    let (Some(&first), Some(&last)) = (corridor.points.first(), corridor.points.last()) else {
        return;
    };
    let ends = [
        Some((corridor.from, first)),
        corridor.to.map(|end| (end, last)),
    ];
    for (end, at) in ends.into_iter().flatten() {
        markup.symbol("opening", at, degrees(end.outwards));
    }
    let symbol = match corridor.state() {
        OpenState::Open | OpenState::Broken => "open",
        OpenState::Closed => "closed",
        OpenState::Locked => "locked",
    };
    markup.symbol(symbol, first, degrees(corridor.from.outwards));
    if corridor.state() == OpenState::Locked {
        markup.symbol("padlock", first, 0);
    }
    for (index, (end, at)) in ends.into_iter().flatten().enumerate() {
        direction(markup, end, at, index == 0);
    }
}

/// Writes the word that leads through a door, inside the room where it is typed.
fn direction(markup: &mut Markup, end: End, at: Cell, has_leaf: bool) {
    let word = end.doorway.direction;
    if !fits_by_the_door(&end.doorway) {
        return;
    }
    let is_long = word.width() > 2;
    let along = Cell::new(-end.outwards.y, end.outwards.x);
    let offset = match end.doorway.state {
        // A long word would run into the door's swing, so it stands beside it.
        OpenState::Open if has_leaf && is_long => {
            along.times(20 + 4 * word.width() as i32) - end.outwards.times(14)
        }
        OpenState::Open if has_leaf => -along.times(2) - end.outwards.times(14),
        OpenState::Locked => -end.outwards.times(23),
        _ => -end.outwards.times(17),
    };
    let Cell { x, y } = at + offset;
    let turn = if is_long { 90 * end.outwards.x } else { 0 };
    markup.add(format_args!(
        r#"<text class="direction" y="4" transform="translate({x} {y}) rotate({turn})">{}</text>"#,
        super::escape(word),
    ));
}

/// Door symbols are drawn for a north wall.
fn degrees(outwards: Cell) -> i32 {
    match outwards {
        Cell::EAST => 90,
        Cell::SOUTH => 180,
        Cell::WEST => 270,
        _ => 0,
    }
}
