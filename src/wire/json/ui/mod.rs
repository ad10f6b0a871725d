//! What the web page is sent under `ui`. Its types are in the page's `protocol` folder.

mod map;
mod overview;
mod player;
mod shown;
mod table;

use serde_json::{Map, Value, json};

pub(in crate::wire) use shown::Shown;

use crate::engine::{Context, Event, Reply, TeamEvent, Ui, WorldListing};
use crate::text::{Lang, Noun};

/// More than a card in the gallery has room for.
const MAX_INTRO_LETTERS: usize = 200;

/// What differs from what the page has been shown.
pub(in crate::wire) fn changes(shown: &mut Shown, ui: &Ui, lang: Lang) -> Map<String, Value> {
    let mut changes = shown.compare();
    match ui {
        Ui::Player(player) => player::show(&mut changes, player, lang),
        Ui::Overview(report) => overview::show(&mut changes, report),
    }
    changes.finish()
}

/// What a page gets with a reply. That to `världar` brings the gallery.
pub(super) fn with_reply(reply: &Reply) -> Option<Map<String, Value>> {
    let context = reply.context.as_deref().filter(|it| it.for_page)?;
    let mut parts = alongside(context);
    if let Some(Event::Team(TeamEvent::Worlds { own, worlds, .. })) = reply.events.first() {
        let gallery = worlds.iter().map(|it| exhibit(it, own)).collect();
        (parts.get_or_insert_default()).insert("gallery".into(), gallery);
    }
    parts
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

/// What must come in the same message as a room or a table, to be drawn with it.
pub(super) fn alongside(context: &Context) -> Option<Map<String, Value>> {
    let parts = match (&context.room, &context.table) {
        _ if !context.for_page => return None,
        (Some(room), _) => vec![
            (
                "fixtures",
                context.fixtures.iter().map(Noun::name).collect(),
            ),
            ("dark", room.dark.into()),
        ],
        (None, view) => vec![("table", table::extras(view.as_ref()?))],
    };
    let named = parts.into_iter().map(|(key, part)| (key.to_owned(), part));
    Some(named.collect())
}
