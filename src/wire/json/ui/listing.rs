//! The lists that a page gets in reply when it asks: worlds, levels, results and the teacher's lists.

use serde_json::{Value, json};

use super::lesson::house_key;
use super::table;
use crate::engine::tables::TableEvent;
use crate::engine::{
    Event, ListedName, ListedThing, Listing, Tally, TeacherEvent, TeamEvent, ThingSpot, Win,
    WorldListing, WorldResults,
};
use crate::house::Few;
use crate::render;
use crate::text::{Lang, Name};

/// More than a card in the gallery has room for.
const MAX_INTRO_LETTERS: usize = 200;

/// The part of `ui` that the event brings, with its name.
pub(super) fn part(event: &Event, lang: Lang) -> Option<(String, Value)> {
    let (name, part) = match event {
        Event::Team(TeamEvent::Worlds { own, worlds, .. }) => (
            "gallery",
            worlds.iter().map(|it| gallery_card(it, own)).collect(),
        ),
        Event::Table(TableEvent::Levels(shelves)) => ("shelves", table::shelves(shelves)),
        Event::Teacher(TeacherEvent::Results { worlds, .. }) => {
            ("results", worlds.iter().map(results).collect())
        }
        Event::Teacher(TeacherEvent::Listed(listing)) => listed(listing, lang),
        _ => return None,
    };
    Some((name.into(), part))
}

fn gallery_card(world: &WorldListing, own: &str) -> Value {
    let intro = world.intro.iter().flat_map(|it| it.chars());
    json!({
        "name": world.name,
        "rooms": world.rooms,
        "intro": intro.take(MAX_INTRO_LETTERS).collect::<String>(),
        "teams": world.teams,
        "here": *world.name == *own,
    })
}

fn listed(listing: &Listing, lang: Lang) -> (&'static str, Value) {
    match listing {
        Listing::Rooms(rooms) => ("listed_rooms", few(rooms, |it| it.name().into())),
        Listing::Things(things) => ("listed_things", few(things, thing)),
        Listing::Worlds(worlds) => {
            let world = |(name, rooms): &(_, _)| json!({ "name": name, "rooms": rooms });
            ("listed_worlds", few(worlds, world))
        }
        Listing::Houses(houses) => ("listed_houses", few(houses, house_key)),
        Listing::Names(names) => ("listed_names", few(names, name)),
        Listing::Wins(wins) => ("listed_wins", few(wins, win)),
        Listing::Sheet(part) => {
            let csv = render::sheet(part, lang);
            (
                "sheet",
                json!({ "csv": csv, "next": part.next, "version": part.version }),
            )
        }
    }
}

fn few<T>(list: &Few<T>, entry: impl Fn(&T) -> Value) -> Value {
    json!({ "first": Value::from_iter(list.first.iter().map(entry)), "more": list.more })
}

fn thing(thing: &ListedThing) -> Value {
    let (holder, room) = match &thing.spot {
        ThingSpot::HeldBy(holder) => (Some(holder.as_str()), None),
        ThingSpot::In(room) => (None, Some(room.name())),
        ThingSpot::Gone => (None, None),
    };
    json!({ "number": thing.number, "name": thing.name.name(), "holder": holder, "room": room })
}

fn name(listed: &ListedName) -> Value {
    json!({
        "name": listed.name.as_str(),
        "house": house_key(&listed.house),
        "connected": listed.is_connected,
        "muted": listed.muted,
        "has_password": listed.has_password,
    })
}

fn win(win: &Win) -> Value {
    /// The CSV names them all.
    const MAX_NAMED: usize = 40;
    let winners = Few::of(win.winners.iter().map(Name::as_str), MAX_NAMED);
    json!({
        "house": house_key(&win.house),
        "seconds": win.took.as_secs(),
        "hints": win.hints,
        "winners": few(&winners, |&it| it.into()),
    })
}

fn results(world: &WorldResults) -> Value {
    let questions = world.questions.iter().map(|(text, it)| tally(text, it));
    let pupils = world
        .pupils
        .iter()
        .map(|(name, it)| tally(name.as_str(), it));
    json!({
        "world": world.world,
        "question_count": world.question_count,
        "questions": Value::from_iter(questions),
        "pupils": Value::from_iter(pupils),
        "more": world.more,
    })
}

fn tally(of: &str, tally: &Tally) -> Value {
    json!({
        "of": of,
        "tried": tally.tried,
        "right": tally.right,
        "right_at_once": tally.right_at_once,
        "tries": tally.tries,
    })
}
