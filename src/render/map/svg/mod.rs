//! A world as an SVG poster: a title, the floors side by side, and a legend.

mod floor;
mod packing;

use std::fmt::{self, Display, Write};

use unicode_width::UnicodeWidthStr;

use super::atlas::Atlas;
use super::label;
use super::plan::Plan;
use crate::render::house::Adjective;
use crate::text::Lang;
use crate::world::map::{Cell, Chart};
use crate::world::{OpenState, ThingKind};

/// The style sheet and the symbols.
const DEFINITIONS: &str = include_str!("definitions.svg");
/// The symbols for characters and blocked ways, for the maps that have any.
const STORY_DEFINITIONS: &str = include_str!("story.svg");

const MARGIN: i32 = 48;
const TITLE_HEIGHT: i32 = 118;
const HEADING_HEIGHT: i32 = 46;
const FOOTNOTE_HEIGHT: i32 = 20;
const LEGEND_ROW: i32 = 40;
const NARROWEST: i32 = 560;

/// Markup in the making.
#[derive(Default)]
struct Markup(String);

impl Markup {
    fn add(&mut self, element: fmt::Arguments) {
        // Writing to a `String` cannot fail.
        let _ = writeln!(self.0, "{element}");
    }

    fn text(&mut self, class: &str, Cell { x, y }: Cell, text: &str) {
        self.add(format_args!(
            r#"<text class="{class}" x="{x}" y="{y}">{}</text>"#,
            escape(text)
        ));
    }

    fn symbol(&mut self, name: &str, Cell { x, y }: Cell, degrees: i32) {
        self.add(format_args!(
            r##"<use href="#{name}" transform="translate({x} {y}) rotate({degrees})"/>"##
        ));
    }
}

fn escape(text: &str) -> impl Display {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

/// A sheet, drawn and measured.
struct Panel {
    markup: Markup,
    size: Cell,
}

pub(crate) fn svg(chart: &Chart, lang: Lang) -> String {
    let atlas = Atlas::new(chart);
    let title = label::shorten(&chart.title);
    let panels = panels(&atlas, lang);
    let sizes: Vec<Cell> = panels.iter().map(|panel| panel.size).collect();
    let (corners, size) = packing::pack(&sizes);
    let width = size.x.max(NARROWEST).max(text_width(&title, 22) + 80);

    let mut body = Markup::default();
    body.text("title", Cell::new(MARGIN, 62), &title);
    body.text(
        "summary",
        Cell::new(MARGIN, 88),
        &label::summary(&atlas, lang),
    );
    body.symbol("compass", Cell::new(MARGIN + width - 24, 66), 0);
    for (panel, corner) in panels.iter().zip(corners) {
        let Cell { x, y } = corner + Cell::new(MARGIN + (width - size.x) / 2, TITLE_HEIGHT);
        body.add(format_args!(
            "<g transform=\"translate({x} {y})\">\n{}</g>",
            panel.markup.0
        ));
    }
    let height = legend(
        &mut body,
        chart,
        TITLE_HEIGHT + size.y + MARGIN,
        width,
        lang,
    );
    let width = width + 2 * MARGIN;
    let has_story = chart.character_count() > 0 || has_blocked_way(chart);
    let story_definitions = if has_story { STORY_DEFINITIONS } else { "" };
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" lang=\"{}\">\n\
         <title>{}</title>\n{DEFINITIONS}{story_definitions}\
         <rect class=\"paper\" width=\"{width}\" height=\"{height}\"/>\n{}</svg>",
        lang.code(),
        escape(&title),
        body.0,
    )
}

fn has_blocked_way(chart: &Chart) -> bool {
    chart.rooms.iter().any(|room| !room.blocked.is_empty())
}

fn panels(atlas: &Atlas, lang: Lang) -> Vec<Panel> {
    let panels = atlas.sheets(lang).into_iter().map(|sheet| {
        let plan = Plan::new(atlas, &sheet.rooms, &floor::MEDIUM, lang);
        let mut markup = Markup::default();
        let (origin, mut size) = floor::bounds(&plan);
        let top = if sheet.heading.is_some() {
            HEADING_HEIGHT
        } else {
            0
        };
        if let Some(heading) = &sheet.heading {
            markup.text("heading", Cell::new(0, 24), heading);
            size.x = size.x.max(text_width(heading, 12));
        }
        markup.add(format_args!(
            r#"<g transform="translate({} {})">"#,
            origin.x,
            origin.y + top
        ));
        floor::draw(&mut markup, atlas, &plan);
        markup.add(format_args!("</g>"));
        size.y += top;
        for footnote in &plan.footnotes {
            size = Cell::new(
                size.x.max(text_width(footnote, 8)),
                size.y + FOOTNOTE_HEIGHT,
            );
            markup.text("entry", Cell::new(0, size.y), footnote);
        }
        Panel { markup, size }
    });
    panels.collect()
}

/// A guess, since the font is the reader's.
fn text_width(text: &str, column: i32) -> i32 {
    text.width() as i32 * column
}

/// Explains the symbols that the chart uses, and returns the height of the whole picture.
fn legend(markup: &mut Markup, chart: &Chart, top: i32, width: i32, lang: Lang) -> i32 {
    markup.add(format_args!(
        r#"<path class="rule" d="M{MARGIN} {top}h{width}"/>"#
    ));
    let mut at = Cell::new(0, top + 30);
    for (symbol, meaning) in legend_entries(chart, lang) {
        let symbol_width = if symbol.starts_with("key-") { 56 } else { 18 };
        let entry_width = symbol_width + 8 + text_width(meaning, 8);
        if at.x + entry_width > width {
            at = Cell::new(0, at.y + LEGEND_ROW);
        }
        markup.symbol(symbol, at + Cell::new(MARGIN + symbol_width / 2, 0), 0);
        markup.text(
            "legend",
            at + Cell::new(MARGIN + symbol_width + 8, 5),
            meaning,
        );
        at.x += entry_width + 22;
    }
    at.y + LEGEND_ROW
}

fn legend_entries(chart: &Chart, lang: Lang) -> impl Iterator<Item = (&'static str, &'static str)> {
    let door = |state, symbol| {
        let is_used = chart.doors.iter().any(|door| door.state == state);
        (is_used, symbol, Adjective::of(state).plain(lang))
    };
    let thing = |kind, meaning| {
        let mut things = chart.rooms.iter().flat_map(|room| &room.things);
        (
            things.any(|thing| thing.kind == kind),
            floor::thing_symbol(kind),
            meaning,
        )
    };
    let sides = chart.doors.iter().flat_map(|door| &door.sides);
    let has_stairs = sides
        .filter_map(|side| side.bearing)
        .any(|bearing| bearing.rise() != 0);
    let entries = [
        door(OpenState::Open, "key-open"),
        door(OpenState::Closed, "key-closed"),
        door(OpenState::Locked, "key-locked"),
        (has_stairs, "up", lang.pick("trappa", "stairs")),
        (
            has_blocked_way(chart),
            "blocked",
            lang.pick("öppnas aldrig", "never opens"),
        ),
        thing(ThingKind::Person, label::character_meaning(lang)),
        thing(ThingKind::Constant, lang.pick("står fast", "fixed")),
        thing(ThingKind::Move, lang.pick("kan bäras", "can be carried")),
        thing(ThingKind::Use, lang.pick("kan användas", "can be used")),
    ];
    entries
        .into_iter()
        .filter(|entry| entry.0)
        .map(|(_, symbol, meaning)| (symbol, meaning))
}
