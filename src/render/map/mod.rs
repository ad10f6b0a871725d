//! Maps: `karta` for a player, and a whole world as text, SVG or DOT.

mod atlas;
mod axis;
mod dot;
mod label;
mod plan;
mod route;
mod spoken;
mod svg;
mod text;
mod window;

use self::atlas::{Atlas, floor_name};
use self::plan::Plan;
use super::{Page, Style, say};
use crate::world::map::Chart;

pub(crate) use dot::dot;
pub(crate) use svg::svg;

const DEFAULT_WIDTH: u16 = 80;
/// How many floors `karta` draws. The nearest are chosen.
const MAX_FLOORS: usize = 4;
/// How many lines `karta` spends on the doors, and on the people, that are not in the drawing.
const MAX_LISTED: usize = 12;
/// In columns, for the text in a room of a whole world.
const LINE_WIDTH: usize = 24;

/// What has been explored and who is where, within the viewer's width.
pub(crate) fn chart(page: &mut Page, chart: &Chart) {
    let atlas = Atlas::new(chart);
    let drawn = if page.viewer.spoken {
        None
    } else {
        draw_nearby(page, &atlas)
    };
    let shown = drawn.unwrap_or_else(|| spoken::tell(page, &atlas));
    let left_out: Vec<usize> = atlas
        .explored()
        .filter(|room| !shown.contains(room))
        .collect();
    if chart.partial || !left_out.is_empty() {
        say!(
            page,
            "Kartan visar bara rummen närmast dig.",
            "The map shows only the rooms nearest you."
        );
    }
    let peopled = left_out
        .into_iter()
        .filter(|&room| atlas.room(room).head_count > 0);
    for room in peopled.take(MAX_LISTED) {
        let lang = page.lang();
        let people = lang.and(label::people(atlas.room(room), MAX_LISTED, lang));
        let people = page.viewer.paint(Style::PLAYER, people);
        page.line(format_args!(
            "{}: {people}",
            label::shorten(atlas.name(room))
        ));
    }
}

/// Returns the rooms that it drew. Draws nothing if the terminal is too narrow for a room.
fn draw_nearby(page: &mut Page, atlas: &Atlas) -> Option<Vec<usize>> {
    let (lang, width) = (page.lang(), page.viewer.width.unwrap_or(DEFAULT_WIDTH));
    let own_floor = atlas.room(atlas.explored().next()?).floor;
    let mut floors = atlas.floors();
    let has_floors = floors.len() > 1;
    floors.sort_by_key(|(floor, _)| (floor - own_floor).abs());
    floors.truncate(MAX_FLOORS);
    // The player's own floor comes last, where it does not scroll away.
    floors.sort_by_key(|&(floor, _)| (floor == own_floor, -floor));
    let plans = floors.iter().map(|(floor, rooms)| {
        Some((
            *floor,
            window::around(atlas, rooms, *rooms.first()?, width, lang)?,
        ))
    });
    let mut drawn = Vec::new();
    for (floor, plan) in plans.collect::<Option<Vec<_>>>()? {
        if has_floors {
            page.line(page.viewer.paint(Style::HEADING, floor_name(floor, lang)));
        }
        text::draw(page, atlas, &plan);
        for footnote in plan.footnotes.iter().take(MAX_LISTED) {
            page.line(footnote);
        }
        if let more @ 1.. = plan.footnotes.len().saturating_sub(MAX_LISTED) {
            say!(page, "Fler dörrar: {more}.", "More doors: {more}.");
        }
        drawn.extend(plan.rooms.iter().map(|outline| outline.room));
    }
    text::legend(page, atlas);
    Some(drawn)
}

/// Every room and door as text, however wide that gets.
pub(crate) fn whole(page: &mut Page, chart: &Chart) {
    let (atlas, lang) = (Atlas::new(chart), page.lang());
    let title = page
        .viewer
        .paint(Style::HEADING, label::shorten(&chart.title));
    page.line(format_args!("{title}: {}", label::summary(&atlas, lang)));
    for sheet in atlas.sheets(lang) {
        page.blank();
        if let Some(heading) = sheet.heading {
            page.line(page.viewer.paint(Style::HEADING, heading));
        }
        let plan = Plan::new(&atlas, &sheet.rooms, &text::medium(LINE_WIDTH), lang);
        text::draw(page, &atlas, &plan);
        for footnote in &plan.footnotes {
            page.line(footnote);
        }
    }
    page.blank();
    text::legend(page, &atlas);
}

#[cfg(test)]
mod tests;
