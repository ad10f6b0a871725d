//! A world as a graph for Graphviz.

use super::atlas::Atlas;
use super::label::{self, Line};
use crate::render::house::Adjective;
use crate::text::{Lang, tr};
use crate::world::OpenState;
use crate::world::map::{Cell, Chart};

/// In points: what a column and a line of text take, and the space for doors between rooms.
const CHARACTER: Cell = Cell::new(7, 15);
const GAP: Cell = Cell::new(110, 90);
/// Graphviz takes minutes to lead edges around more rooms than this.
const MAX_ROOMS_WITH_CURVES: usize = 200;

/// Rooms are pinned where the other maps have them, with the floors side by side.
pub(crate) fn dot(chart: &Chart, lang: Lang) -> String {
    let atlas = Atlas::new(chart);
    let mut caption = tr!(
        lang,
        "Dörrar: grön är öppen, brun streckad är stängd, röd tjock är låst.",
        "Doors: green is open, dashed brown is closed, thick red is locked."
    );
    if chart.character_count() > 0 {
        let (sign, meaning) = (label::CHARACTER_SIGN, label::character_meaning(lang));
        caption += &tr!(lang, " {sign}är {meaning}.", " {sign}is {meaning}.");
    }
    let title = format!(
        "{}: {}",
        label::shorten(&chart.title),
        label::summary(&atlas, lang)
    );
    let mut lines = vec![
        "graph huset {".to_owned(),
        format!(
            "  graph [layout=neato, inputscale=72, splines={}, pad=0.3, fontname=Helvetica, labelloc=t, label={}];",
            chart.rooms.len() <= MAX_ROOMS_WITH_CURVES,
            quote([title.as_str(), &caption, " "]),
        ),
        "  node [shape=box, style=filled, fillcolor=\"#fffaf0\", fontname=Helvetica, fontsize=12];"
            .to_owned(),
        "  edge [fontname=Helvetica, fontsize=10, labeldistance=1.5, labelangle=40];".to_owned(),
    ];
    lines.extend(nodes(&atlas, lang));
    lines.extend(edges(&atlas, lang));
    lines.push("}".to_owned());
    lines.join("\n")
}

fn nodes(atlas: &Atlas, lang: Lang) -> Vec<String> {
    let mut nodes = Vec::new();
    let mut west = 0;
    for (_, rooms) in atlas.floors().into_iter().rev() {
        let grid = atlas.grid(&rooms);
        let label = |&room: &usize| {
            label::room(
                atlas,
                room,
                &[],
                super::LINE_WIDTH,
                label::CHARACTER_SIGN,
                lang,
            )
        };
        let labels: Vec<Vec<Line>> = rooms.iter().map(label).collect();
        let widest = labels.iter().flatten().map(Line::width).max().unwrap_or(0);
        let tallest = labels.iter().map(Vec::len).max().unwrap_or(0) as i32;
        let across = i64::from(widest * CHARACTER.x + GAP.x);
        let down = i64::from(tallest * CHARACTER.y + GAP.y);
        for (&index, lines) in rooms.iter().zip(&labels) {
            let room = atlas.room(index);
            let place = grid.place(room.cell);
            let (x, y) = (
                west + i64::from(place.x) * across,
                -i64::from(place.y) * down,
            );
            let look = match (room.start, room.goal) {
                (_, true) => ", fillcolor=\"#fdeeb3\", peripheries=2",
                (true, _) => ", fillcolor=\"#dff2dc\", penwidth=2",
                _ => "",
            };
            let label = quote(lines.iter().map(|line| line.text.as_str()));
            nodes.push(format!(
                "  r{index} [label={label}, pos=\"{x},{y}!\"{look}];"
            ));
        }
        west += i64::from(grid.size().x) * across + i64::from(GAP.x);
    }
    nodes
}

fn edges(atlas: &Atlas, lang: Lang) -> impl Iterator<Item = String> {
    atlas.chart.doors.iter().map(move |door| {
        let [tail, head] = door.sides.each_ref().map(|side| side.room);
        let [there, back] = door
            .sides
            .each_ref()
            .map(|side| label::shorten(side.direction.as_deref().unwrap_or("")));
        let state = Adjective::of(door.state).plain(lang);
        let (from, to) = (atlas.room(tail), atlas.room(head));
        let step = Cell::towards(door.sides[0].bearing);
        // Words at the ends of edges that are not straight would be written over each other.
        let labels = if from.floor == to.floor && step.length() == 1 && to.cell - from.cell == step
        {
            format!(
                "taillabel={}, headlabel={}, label={}",
                quote([&*there]),
                quote([&*back]),
                quote([state])
            )
        } else {
            let side = |room, word| format!("{}: {word}", label::shorten(atlas.name(room)));
            format!(
                "label={}",
                quote([&*side(tail, there), &*side(head, back), state])
            )
        };
        let look = match door.state {
            OpenState::Open | OpenState::Broken => "color=\"#2e7d4f\"",
            OpenState::Closed => "color=\"#9a6420\", style=dashed",
            OpenState::Locked => "color=\"#c0302b\", penwidth=3",
        };
        format!("  r{tail} -- r{head} [{labels}, {look}];")
    })
}

/// Graphviz reads both backslash codes and HTML entities in a label.
fn quote<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    let escape = |line: &str| {
        line.replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace('&', "&amp;")
    };
    let lines: Vec<String> = lines.into_iter().map(escape).collect();
    format!("\"{}\"", lines.join("\\n"))
}
