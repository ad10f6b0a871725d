//! What the web page is sent under `ui`. Its types are in the page's `protocol` folder.

mod desk;
mod lesson;
mod listing;
mod map;
mod order;
mod overview;
mod player;
mod shown;
mod table;

use serde_json::{Map, Value, json};

pub(super) use order::DeskOrder;
pub(in crate::wire) use shown::Shown;

use crate::engine::{Context, Event, Reply, Ui};
use crate::render::proposals::{self, Line, Proposal};
use crate::text::{Lang, Noun};

/// What differs from what the page has been shown.
pub(in crate::wire) fn changes(shown: &mut Shown, ui: &Ui, lang: Lang) -> Map<String, Value> {
    let mut changes = shown.compare();
    match ui {
        Ui::Player(player) => player::show(&mut changes, player, lang),
        Ui::Projector(report) => overview::show(&mut changes, report),
    }
    changes.finish()
}

/// What a page gets with a reply.
pub(in crate::wire) fn with_reply(
    shown: &mut Shown,
    reply: &Reply,
    is_secret: bool,
    lang: Lang,
) -> Map<String, Value> {
    let Some(context) = &reply.context else {
        return Map::new();
    };
    let mut parts = drawn_with(shown, context);
    parts.extend(proposals_part(&proposals::after_reply(reply, lang)));
    parts.extend(reply.events.first().and_then(|it| listing::part(it, lang)));
    if is_secret {
        parts.insert("secret".into(), true.into());
    }
    parts
}

/// What a page gets with an event that changed its room, things or table.
pub(in crate::wire) fn with_event(
    shown: &mut Shown,
    event: &Event,
    context: &Context,
    lang: Lang,
) -> Map<String, Value> {
    let mut parts = drawn_with(shown, context);
    parts.extend(for_all(event, lang));
    parts
}

/// What every page gets with an event.
pub(in crate::wire) fn for_all(event: &Event, lang: Lang) -> Map<String, Value> {
    Map::from_iter(proposals_part(&proposals::after_event(event, lang)))
}

/// What must come in the same message as a room or a table, to be drawn with it.
fn drawn_with(shown: &mut Shown, context: &Context) -> Map<String, Value> {
    let mut changes = shown.compare();
    if let Some(room) = &context.room {
        changes.whole(
            "fixtures",
            Vec::from_iter(context.fixtures.iter().map(Noun::name)),
        );
        changes.whole("dark", room.dark);
    } else if let Some(view) = &context.table {
        changes.whole("table", table::extras(view));
    }
    changes.finish()
}

fn proposals_part(proposals: &[Proposal]) -> Option<(String, Value)> {
    (!proposals.is_empty()).then(|| ("proposals".into(), proposals.iter().map(proposal).collect()))
}

fn proposal(Proposal { about, label, line }: &Proposal) -> Value {
    let mut value = match line {
        Line::Whole(command) => json!({ "command": command }),
        Line::Leaving(command) => json!({ "command": command, "leaves": true }),
        Line::WithBlank(before, blank, after) => {
            json!({ "command": before, "blank": <&str>::from(blank), "after": after })
        }
        Line::InsteadOf(typed) => json!({ "instead_of": typed }),
    };
    value["label"] = json!(label);
    if let Some(name) = about {
        value["about"] = json!(name);
    }
    value
}
