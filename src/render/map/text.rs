//! Floor plans in characters.

use super::atlas::Atlas;
use super::axis::Spacing;
use super::label::{self, Line, Role};
use super::plan::{Corridor, Medium, Outline, Plan};
use crate::render::house::Adjective;
use crate::render::{Page, Style, Viewer};
use crate::world::map::Cell;
use crate::world::{OpenState, ThingKind};

/// By the ways that a line leaves a character: 1 north, 2 east, 4 south and 8 west.
const DRAWN: [char; 16] = [
    ' ', '│', '─', '└', '│', '│', '┌', '├', '─', '┘', '─', '┴', '┐', '┤', '┬', '┼',
];
const TYPED: [char; 16] = [
    ' ', '|', '-', '+', '|', '|', '+', '+', '-', '+', '-', '+', '+', '+', '+', '+',
];

pub(super) fn medium(line_width: usize) -> Medium {
    Medium {
        across: Spacing {
            gap: 4,
            margin: 3,
            pitch: 2,
            three_doors: 8,
        },
        down: Spacing {
            gap: 2,
            margin: 2,
            pitch: 1,
            three_doors: 4,
        },
        room_size: |lines| {
            let widest = lines.iter().map(Line::width).max().unwrap_or(0);
            Cell::new(widest + 3, lines.len() as i32 + 1)
        },
        line_width,
        character_sign: label::CHARACTER_SIGN,
        shows: |doorway| doorway.names_a_wall(),
    }
}

pub(super) fn draw(page: &mut Page, atlas: &Atlas, plan: &Plan) {
    let mut canvas = Canvas::new(plan.extent);
    for outline in &plan.rooms {
        canvas.room(outline, atlas.room(outline.room).here);
    }
    for corridor in &plan.corridors {
        canvas.corridor(corridor, atlas.room(corridor.from.doorway.to).is_explored());
    }
    for row in &canvas.rows {
        let row = show(row, page.viewer);
        page.row(row.trim_end());
    }
}

/// Explains the signs that the chart uses.
pub(super) fn legend(page: &mut Page, atlas: &Atlas) {
    let (viewer, lang) = (page.viewer, page.lang());
    let line = if viewer.graphics { '─' } else { '-' };
    let states = [
        OpenState::Open,
        OpenState::Closed,
        OpenState::Locked,
        OpenState::Broken,
    ];
    let mut entries: Vec<String> = states
        .into_iter()
        .filter(|&state| atlas.chart.doors.iter().any(|door| door.state == state))
        .map(|state| match sign(state) {
            Some((sign, style)) => format!(
                "{line}{}{line} {}",
                viewer.paint(style, sign),
                Adjective::of(state).plain(lang)
            ),
            None => format!("{line}{line}{line} {}", Adjective::of(state).plain(lang)),
        })
        .collect();
    if atlas.chart.rooms.iter().any(|room| !room.is_explored()) {
        entries.push(lang.pick("? outforskat", "? unexplored").into());
    }
    if atlas.chart.character_count() > 0 {
        let sign = viewer.paint(Style::CHARACTER, label::CHARACTER_SIGN);
        entries.push(format!("{sign}{}", label::character_meaning(lang)));
    }
    entries.push(lang.pick("Norr är uppåt.", "North is up.").into());
    // The legend keeps to the width of the drawing, also where prose is not wrapped.
    page.viewer.width.get_or_insert(super::DEFAULT_WIDTH);
    page.pieces("", "   ", entries);
    page.viewer = viewer;
}

/// An open door has no sign: its corridor is unbroken.
fn sign(state: OpenState) -> Option<(&'static str, Style)> {
    match state {
        OpenState::Open => None,
        OpenState::Closed => Some(("=", Style::Yellow)),
        OpenState::Locked => Some(("#", Style::Red)),
        OpenState::Broken => Some(("~", Style::Green)),
    }
}

fn style(role: Role) -> Option<Style> {
    match role {
        Role::Name => Some(Style::HEADING),
        Role::Start => Some(Style::Green),
        Role::Goal => Some(Style::Yellow),
        Role::You | Role::People => Some(Style::PLAYER),
        Role::Thing(ThingKind::Person) => Some(Style::CHARACTER),
        Role::Thing(_) => Some(Style::THING),
        Role::Door(_, state) => sign(state).map(|(_, style)| style),
        Role::Blocked | Role::Remark => Some(Style::Dim),
    }
}

#[derive(Clone, Copy)]
enum Glyph<'a> {
    /// The ways that lines leave it, as bits.
    Lines(usize),
    /// Text is kept whole in its first column, so that wide and combining characters stay intact.
    Text(&'a str),
}

type Square<'a> = (Glyph<'a>, Option<Style>);

struct Canvas<'a> {
    rows: Vec<Vec<Square<'a>>>,
}

impl<'a> Canvas<'a> {
    fn new(extent: Cell) -> Self {
        let row = vec![(Glyph::Lines(0), None); extent.x as usize + 1];
        Self {
            rows: vec![row; extent.y as usize + 1],
        }
    }

    fn room(&mut self, outline: &'a Outline, is_here: bool) {
        let (first, last) = (outline.north_west, outline.south_east);
        let corners = [
            first,
            Cell::new(last.x, first.y),
            last,
            Cell::new(first.x, last.y),
            first,
        ];
        self.path(&corners, is_here.then_some(Style::PLAYER));
        for (row, line) in (1..).zip(&outline.lines) {
            let start = first + Cell::new(2, row);
            for column in 1..line.width() {
                self.write(start + Cell::new(column, 0), "", None);
            }
            // Text of no width would take a column and fill none.
            if line.width() > 0 {
                self.write(start, &line.text, style(line.role));
            }
        }
    }

    fn corridor(&mut self, corridor: &Corridor, is_explored: bool) {
        self.path(&corridor.points, None);
        let (Some(&first), Some(&last)) = (corridor.points.first(), corridor.points.last()) else {
            return;
        };
        if let Some((sign, style)) = sign(corridor.state()) {
            let outwards = corridor.from.outwards;
            self.write(
                first + Cell::new(2 * outwards.x, outwards.y),
                sign,
                Some(style),
            );
        }
        if corridor.to.is_none() {
            let onwards = match corridor.from.outwards {
                _ if !is_explored => "?",
                Cell::NORTH => "^",
                Cell::EAST => ">",
                Cell::SOUTH => "v",
                _ => "<",
            };
            self.write(last, onwards, Some(Style::Bold));
        }
    }

    fn path(&mut self, points: &[Cell], style: Option<Style>) {
        for (&from, &to) in points.iter().zip(points.iter().skip(1)) {
            let step = (to - from).signum();
            for steps in 0..(to - from).length() {
                self.join(from + step.times(steps), step, style);
                self.join(from + step.times(steps + 1), -step, style);
            }
        }
    }

    fn join(&mut self, at: Cell, towards: Cell, style: Option<Style>) {
        let bit = Cell::STEPS.iter().position(|&step| step == towards);
        if let (Some((Glyph::Lines(ways), painted)), Some(bit)) = (self.square(at), bit) {
            *ways |= 1 << bit;
            *painted = painted.or(style);
        }
    }

    fn write(&mut self, at: Cell, text: &'a str, style: Option<Style>) {
        if let Some(square) = self.square(at) {
            *square = (Glyph::Text(text), style);
        }
    }

    fn square(&mut self, at: Cell) -> Option<&mut Square<'a>> {
        let row = self.rows.get_mut(usize::try_from(at.y).ok()?)?;
        row.get_mut(usize::try_from(at.x).ok()?)
    }
}

fn show(row: &[Square], viewer: Viewer) -> String {
    let lines = if viewer.graphics { DRAWN } else { TYPED };
    let mut shown = String::new();
    for run in row.chunk_by(|a, b| a.1 == b.1) {
        let mut text = String::new();
        for (glyph, _) in run {
            match *glyph {
                Glyph::Lines(ways) => text.push(lines[ways]),
                Glyph::Text(words) => text.push_str(words),
            }
        }
        match run.first() {
            Some(&(_, Some(style))) => shown += &viewer.paint(style, text).to_string(),
            _ => shown += &text,
        }
    }
    shown
}
