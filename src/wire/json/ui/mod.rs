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

use crate::engine::tables::TableEvent;
use crate::engine::{Context, Event, Reply, TeamEvent, Ui, WorldListing};
use crate::render::proposals::{self, Line, Proposal};
use crate::text::{Lang, Noun};

/// More than a card in the gallery has room for.
const MAX_INTRO_LETTERS: usize = 200;

/// What differs from what the page has been shown.
pub(in crate::wire) fn changes(
    shown: &mut Shown,
    ui: &Ui,
    with_people: bool,
    lang: Lang,
) -> Map<String, Value> {
    let mut changes = shown.compare();
    match ui {
        Ui::Player(player) => player::show(&mut changes, player, with_people, lang),
        Ui::Overview(report) => overview::show(&mut changes, report),
    }
    changes.finish()
}

/// What a page gets with a reply. Anyone else gets nothing.
pub(in crate::wire) fn with_reply(
    shown: &mut Shown,
    reply: &Reply,
    is_secret: bool,
    lang: Lang,
) -> Map<String, Value> {
    let Some(context) = reply.context.as_deref().filter(|it| it.for_page) else {
        return Map::new();
    };
    let mut parts = alongside(shown, context, &proposals::after_reply(reply, lang));
    if let Some(Event::Team(TeamEvent::Worlds { own, worlds, .. })) = reply.events.first() {
        let gallery = worlds.iter().map(|it| exhibit(it, own)).collect();
        parts.insert("gallery".into(), gallery);
    }
    if let Some(Event::Table(TableEvent::Levels(shelves))) = reply.events.first() {
        parts.insert("shelves".into(), table::shelves(shelves));
    }
    if is_secret {
        parts.insert("secret".into(), true.into());
    }
    parts.extend(reply.events.first().and_then(|it| listing::part(it, lang)));
    parts
}

pub(in crate::wire) fn with_event(
    shown: &mut Shown,
    event: &Event,
    context: Option<&Context>,
    lang: Lang,
) -> Map<String, Value> {
    let proposals = proposals::after_event(event, lang);
    alongside(shown, context.unwrap_or(&Context::default()), &proposals)
}

fn exhibit(world: &WorldListing, own: &str) -> Value {
    let intro = world.intro.iter().flat_map(|it| it.chars());
    json!({
        "name": world.name,
        "rooms": world.rooms,
        "intro": intro.take(MAX_INTRO_LETTERS).collect::<String>(),
        "teams": world.teams,
        "here": *world.name == *own,
    })
}

/// What must come in the same message as a text, a room or a table, to be drawn with it.
fn alongside(shown: &mut Shown, context: &Context, proposals: &[Proposal]) -> Map<String, Value> {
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
    let mut parts = changes.finish();
    if !proposals.is_empty() {
        parts.insert("proposals".into(), proposals.iter().map(proposal).collect());
    }
    parts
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
