//! What the web page is sent under `ui`: only the parts that have changed since it was last told.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Map, Value, json};

use super::message::door_state;
use super::table::name;
use crate::engine::tables::play::Position;
use crate::engine::tables::{LevelSource, TableScene, TableView};
use crate::engine::{
    Context, Event, Overview, PlayerUi, PlayerWhereabouts, PupilReport, Reply, Surroundings,
    TeamEvent, TeamReport, Ui, WorldListing,
};
use crate::games::sokoban::Collection;
use crate::text::{Lang, Name, Noun};
use crate::world::map::{Chart, ChartRoom};

/// More than a card in the gallery has room for.
const MAX_INTRO_LETTERS: usize = 200;

/// A fingerprint of each part as one page last got it.
#[derive(Debug, Default)]
pub(in crate::wire) struct Shown(Vec<(&'static str, u64)>);

impl Shown {
    pub(in crate::wire) fn changes(&mut self, ui: &Ui, lang: Lang) -> Map<String, Value> {
        let parts = match ui {
            Ui::Player(player) => player_parts(player, lang),
            Ui::Overview(report) => vec![("overview", overview(report))],
        };
        let prints = parts.iter().map(|(key, part)| (*key, fingerprint(part)));
        let before = std::mem::replace(&mut self.0, prints.collect());
        parts
            .into_iter()
            .zip(&self.0)
            .filter(|(_, print)| !before.contains(print))
            .map(|((key, part), _)| (key.to_owned(), part))
            .collect()
    }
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
        (None, view) => vec![("table", table(view.as_ref()?))],
    };
    let named = parts.into_iter().map(|(key, part)| (key.to_owned(), part));
    Some(named.collect())
}

fn table(view: &TableView) -> Value {
    let mut table = json!({ "missing": view.scene.missing(), "may_start": view.may_start });
    match &view.scene.position {
        Position::Blackjack(round) => table["dealer"] = round.dealer_total().into(),
        Position::Sokoban(puzzle) => {
            if let LevelSource::Listed(place) = &puzzle.source {
                table["level"] = json!({
                    "collection": place.collection,
                    "number": place.number,
                    "title": puzzle.level.title(),
                });
            }
        }
        Position::Spejlaeg(_) | Position::TicTacToe(_) => {}
    }
    table
}

fn fingerprint(part: &Value) -> u64 {
    let mut hasher = DefaultHasher::new();
    part.hash(&mut hasher);
    hasher.finish()
}

fn player_parts(player: &PlayerUi, lang: Lang) -> Vec<(&'static str, Value)> {
    let (place, surroundings) = match &player.surroundings {
        Surroundings::House(chart) => ("house", ("map", map(chart))),
        Surroundings::Lobby(lobby) => (
            "lobby",
            ("tables", lobby.tables.iter().map(listing).collect()),
        ),
        Surroundings::Table(all) => (
            "table",
            ("collections", all.iter().map(collection).collect()),
        ),
    };
    let you = json!({
        "name": player.name.as_str(),
        "place": place,
        "lang": lang.pick("sv", "en"),
        "team": player.team,
        "teacher": player.teacher,
        "paused": player.paused,
    });
    vec![
        ("you", you),
        ("words", json!(player.completions)),
        surroundings,
    ]
}

fn map(chart: &Chart) -> Value {
    let doors = chart.doors.iter().map(|door| {
        let sides = door.sides.each_ref();
        json!({
            "state": door_state(door.state),
            "sides": sides.map(|side| json!({ "room": side.room, "direction": side.direction })),
        })
    });
    object([
        ("rooms", chart.rooms.iter().map(room).collect()),
        ("doors", doors.collect()),
    ])
}

/// Unlike `json!`, this does not copy the values that it is given.
fn object<const N: usize>(fields: [(&str, Value); N]) -> Value {
    fields.into_iter().collect()
}

fn room(room: &ChartRoom) -> Value {
    json!({
        "name": room.name.as_ref().map(Noun::name),
        "floor": room.floor,
        "x": room.cell.x,
        "y": room.cell.y,
        "people": room.people.iter().map(Name::as_str).collect::<Vec<_>>(),
        "characters": room.characters().map(|it| it.name.name()).collect::<Vec<_>>(),
        "count": room.head_count,
        "here": room.here,
        "goal": room.goal,
    })
}

fn listing(scene: &Arc<TableScene>) -> Value {
    json!({
        "id": scene.id,
        "game": scene.game.code(),
        "seats": scene.seats.iter().map(name).collect::<Vec<_>>(),
        "free": scene.size.saturating_sub(scene.seats.len()),
    })
}

fn collection(collection: &Arc<Collection>) -> Value {
    json!({ "name": collection.name(), "levels": collection.len() })
}

fn overview(overview: &Overview) -> Value {
    json!({
        "teams": overview.teams.iter().map(team).collect::<Value>(),
        "connected": overview.connected,
        "paused": overview.paused,
        "all_muted": overview.all_muted,
        "admission_open": overview.admission_open,
    })
}

fn team(team: &TeamReport) -> Value {
    json!({
        "name": team.name,
        "world": team.world,
        "visited": team.progress.visited,
        "rooms": team.progress.rooms,
        "locks_opened": team.progress.doors_opened,
        "locks": team.progress.locked_doors,
        "won": team.progress.won,
        "stuck_minutes": team.stuck_for.map(minutes),
        "pupils": team.pupils.iter().map(pupil).collect::<Value>(),
        "pupil_count": team.pupil_count,
    })
}

fn pupil(pupil: &PupilReport) -> Value {
    let (room, table) = match &pupil.sighting.whereabouts {
        PlayerWhereabouts::Room(room) => (Some(room.name()), None),
        PlayerWhereabouts::Table(number) => (None, Some(number)),
        PlayerWhereabouts::Lobby | PlayerWhereabouts::OtherHouse(_) => (None, None),
    };
    json!({
        "name": pupil.sighting.name.as_str(),
        "room": room,
        "table": table,
        "silent_minutes": minutes(pupil.silent_for),
        "struggling": pupil.struggling,
    })
}

/// Whole minutes, so that the passing of time seldom counts as a change.
fn minutes(span: Duration) -> u64 {
    span.as_secs() / 60
}
