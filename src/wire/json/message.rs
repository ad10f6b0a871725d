//! What a program is sent.

use serde::Serialize;
use serde_json::{Map, Value};

use super::{Id, table};
use crate::base::Secret;
use crate::engine::{Context, Event, GeneralEvent, Reply};
use crate::house::{self, RoomView};
use crate::render::command_line;
use crate::render::fault::ConnectionFault;
use crate::text::{Lang, Name, Noun};
use crate::wire::CRLF;
use crate::world::OpenState;

/// A reply or an event.
#[derive(Default, Serialize)]
pub(in crate::wire) struct Message<'a> {
    #[serde(rename = "type")]
    kind: Kind,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ok: Option<bool>,
    code: &'static str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    also: Vec<&'static str>,
    text: &'a str,
    #[serde(flatten)]
    speech: Option<Speech<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    token: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goals: Option<Vec<Goal<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    commands: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<Vec<Player<'a>>>,
    #[serde(flatten)]
    whereabouts: Option<Whereabouts<'a>>,
    #[serde(skip_serializing_if = "Map::is_empty")]
    ui: Map<String, Value>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Reply,
    #[default]
    Event,
}

#[derive(Serialize)]
struct Speech<'a> {
    from: &'a str,
    message: &'a str,
}

#[derive(Serialize)]
struct Whereabouts<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<Room<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    holding: Option<Vec<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<Value>,
}

#[derive(Serialize)]
struct Room<'a> {
    name: &'a str,
    doors: Vec<Door<'a>>,
    things: Vec<&'a str>,
    characters: Vec<&'a str>,
    players: Vec<&'a str>,
    player_count: usize,
}

#[derive(Serialize)]
struct Door<'a> {
    direction: &'a str,
    state: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<&'a str>,
}

#[derive(Serialize)]
struct Goal<'a> {
    text: &'a str,
    done: bool,
}

#[derive(Serialize)]
struct Player<'a> {
    name: &'a str,
    team: Option<&'a str>,
}

impl<'a> Message<'a> {
    pub(in crate::wire) fn reply(
        id: Option<Id>,
        reply: &'a Reply,
        text: &'a str,
        lang: Lang,
    ) -> Self {
        Self {
            kind: Kind::Reply,
            id,
            ok: Some(reply.refusal().is_none()),
            code: reply.code(),
            also: reply.events.iter().skip(1).map(Event::code).collect(),
            text,
            speech: None,
            goals: reply.events.iter().find_map(goals),
            commands: reply.events.iter().find_map(|it| commands(it, lang)),
            players: reply.events.iter().find_map(players),
            token: reply.token.as_ref().map(Secret::reveal),
            whereabouts: reply.context.as_deref().map(Whereabouts::new),
            ui: Map::new(),
        }
    }

    pub(in crate::wire) fn event(
        event: &'a Event,
        text: &'a str,
        context: Option<&'a Context>,
    ) -> Self {
        Self {
            code: event.code(),
            text,
            speech: event.speech().map(|(from, message)| Speech {
                from: from.as_str(),
                message,
            }),
            whereabouts: context.map(Whereabouts::new),
            ..Self::default()
        }
    }

    pub(in crate::wire) fn with_ui(self, ui: Map<String, Value>) -> Self {
        Self { ui, ..self }
    }

    /// An event that only the web page gets, with nothing to read.
    pub(in crate::wire) fn ui(parts: Map<String, Value>) -> Self {
        Self {
            code: "ui",
            ui: parts,
            ..Self::default()
        }
    }

    /// The reply to a request that never reached the game.
    pub(in crate::wire) fn refusal(id: Option<Id>, fault: &ConnectionFault, text: &'a str) -> Self {
        Self {
            kind: Kind::Reply,
            id,
            ok: Some(false),
            ..Self::dismissal(fault, text)
        }
    }

    /// The event that tells why the connection is closed.
    pub(in crate::wire) fn dismissal(fault: &ConnectionFault, text: &'a str) -> Self {
        Self {
            code: fault.code(),
            text,
            ..Self::default()
        }
    }

    pub(in crate::wire) fn write(&self, out: &mut Vec<u8>) {
        // Every key is a string and the target is memory, so this cannot fail.
        let _ = serde_json::to_writer(&mut *out, self);
        out.extend_from_slice(CRLF);
    }
}

impl<'a> Whereabouts<'a> {
    fn new(context: &'a Context) -> Self {
        Self {
            room: context.room.as_ref().map(Room::new),
            holding: context.holding.as_deref().map(names),
            table: context.table.as_ref().map(table::table),
        }
    }
}

impl<'a> Room<'a> {
    fn new(view: &'a RoomView) -> Self {
        let doors = view.doors.iter().map(|door| Door {
            direction: &door.direction,
            state: door_state(door.state),
            to: door.to.as_ref().map(Noun::name),
        });
        Self {
            name: view.name.name(),
            doors: doors.collect(),
            things: names(&view.things),
            characters: names(&view.characters),
            players: view.players.iter().map(Name::as_str).collect(),
            player_count: view.player_count,
        }
    }
}

fn goals(event: &Event) -> Option<Vec<Goal<'_>>> {
    let Event::House(house::Event::Goals(goals)) = event else {
        return None;
    };
    let tasks = goals.tasks.iter();
    Some(
        tasks
            .map(|(text, done)| Goal { text, done: *done })
            .collect(),
    )
}

fn commands(event: &Event, lang: Lang) -> Option<Vec<String>> {
    let Event::House(house::Event::NextStep { commands, .. }) = event else {
        return None;
    };
    Some(commands.iter().map(|it| command_line(it, lang)).collect())
}

fn players(event: &Event) -> Option<Vec<Player<'_>>> {
    let Event::General(GeneralEvent::Who { players, .. }) = event else {
        return None;
    };
    let players = players.iter().map(|it| Player {
        name: it.name.as_str(),
        team: it.team.as_deref(),
    });
    Some(players.collect())
}

pub(super) fn door_state(state: OpenState) -> &'static str {
    match state {
        OpenState::Open => "open",
        OpenState::Closed => "closed",
        OpenState::Locked => "locked",
        OpenState::Broken => "broken",
    }
}

fn names(things: &[Noun]) -> Vec<&str> {
    things.iter().map(Noun::name).collect()
}
