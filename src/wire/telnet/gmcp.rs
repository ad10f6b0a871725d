//! GMCP, which gives a MUD client the room, the things and the talk as data beside the text.
//!
//! A message is a name and some JSON. The names and shapes are those of the Iron Realms games,
//! which Mudlet's scripts are written for.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Weak};

use blake2::{Blake2s256, Digest};
use serde_json::{Value, json};

use super::subnegotiate;
use crate::command::short_direction;
use crate::engine::{ChatEvent, Context, Event, Reply, TeacherEvent};
use crate::house::{self, RoomView};
use crate::render::{self, Viewer};
use crate::text::{Lang, Name, Noun};
use crate::world::{RoomId, World};

pub(super) const GMCP: u8 = 201;

/// All that is outside the house is one room on the client's map.
const LOBBY: &str = "Lobby";

/// Of exits, and of things in a list.
const MAX_LISTED: usize = 100;

/// What a client may ask. Whatever else it says is ignored, and it is sent all messages.
pub(super) enum Request {
    Ping,
    Items,
}

impl Request {
    pub(super) fn read(message: &[u8]) -> Option<Self> {
        let name = message.split(|&byte| byte == b' ').next()?;
        match &name.to_ascii_lowercase()[..] {
            b"core.ping" => Some(Self::Ping),
            b"char.items.inv" | b"char.items.room" => Some(Self::Items),
            _ => None,
        }
    }
}

pub(super) fn answer_ping(out: &mut Vec<u8>) {
    subnegotiate(&[&[GMCP], b"Core.Ping"], out);
}

/// What one player's client has been told, so that it is told only what changes.
#[derive(Debug)]
pub(in crate::wire) struct Gmcp {
    player: Name,
    place: Option<Place>,
    in_room: Option<Vec<Item>>,
    held: Option<Vec<Item>>,
}

/// All that `Room.Info` depends on.
#[derive(Debug)]
enum Place {
    Lobby,
    Room {
        world: Weak<World>,
        room: RoomId,
        description: Option<Arc<str>>,
    },
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Lobby, Self::Lobby) => true,
            (
                Self::Room {
                    world,
                    room,
                    description,
                },
                Self::Room {
                    world: other_world,
                    room: other_room,
                    description: other_description,
                },
            ) => {
                world.ptr_eq(other_world) && room == other_room && description == other_description
            }
            _ => false,
        }
    }
}

/// A thing, and the letters for what kind it is.
type Item = (Noun, &'static str);

impl Gmcp {
    /// Tells the client all that there is.
    pub(in crate::wire) fn start(player: Name, context: &Context, out: &mut Vec<u8>) -> Self {
        let name = player.as_str();
        send("Char.Name", &json!({ "name": name, "fullname": name }), out);
        let mut gmcp = Self {
            player,
            place: None,
            in_room: None,
            held: None,
        };
        gmcp.tell_all(context, out);
        gmcp
    }

    pub(in crate::wire) fn reply(&mut self, reply: &Reply, lang: Lang, out: &mut Vec<u8>) {
        // A mapper that has lost its place looks around, and waits for the room.
        if let Some(Event::House(house::Event::Looked(_))) = reply.events.first() {
            self.place = None;
        }
        if let Some(context) = &reply.context {
            self.tell_all(context, out);
        }
        for event in &reply.events {
            self.tell_talk(event, lang, out);
        }
    }

    pub(in crate::wire) fn event(
        &mut self,
        event: &Event,
        context: Option<&Context>,
        lang: Lang,
        out: &mut Vec<u8>,
    ) {
        if let Some(context) = context {
            self.tell_parts(context, out);
        }
        self.tell_talk(event, lang, out);
    }

    /// For a context that is whole, so that one without a room is outside the house.
    fn tell_all(&mut self, context: &Context, out: &mut Vec<u8>) {
        if context.room.is_some() {
            return self.tell_parts(context, out);
        }
        if is_news(&mut self.place, Place::Lobby) {
            let lobby =
                json!({ "num": number(&[LOBBY]), "name": LOBBY, "area": LOBBY, "exits": {} });
            send("Room.Info", &lobby, out);
        }
        tell_items("room", &mut self.in_room, [], out);
        tell_items("inv", &mut self.held, [], out);
    }

    fn tell_parts(&mut self, context: &Context, out: &mut Vec<u8>) {
        if let (Some(view), Some((world, room))) = (&context.room, &context.place) {
            let place = Place::Room {
                world: Arc::downgrade(world),
                room: *room,
                description: view.description.clone(),
            };
            if is_news(&mut self.place, place) {
                send("Room.Info", &room_info(view, world, *room), out);
            }
            let fixed: BTreeSet<_> = context.fixtures.iter().map(Noun::name).collect();
            // The letters mean "can be taken" and "monster", which is what any character is called.
            let things = view
                .things
                .iter()
                .map(|it| (it, if fixed.contains(it.name()) { "" } else { "t" }));
            let characters = view.characters.iter().map(|it| (it, "m"));
            tell_items("room", &mut self.in_room, characters.chain(things), out);
        }
        if let Some(holding) = &context.holding {
            tell_items(
                "inv",
                &mut self.held,
                holding.iter().map(|it| (it, "")),
                out,
            );
        }
    }

    fn tell_talk(&self, event: &Event, lang: Lang, out: &mut Vec<u8>) {
        let channel = match event {
            Event::Chat(ChatEvent::Said { .. } | ChatEvent::Speech { .. }) => "say",
            Event::Chat(ChatEvent::Shouted { .. } | ChatEvent::Shout { .. }) => "shout",
            Event::Chat(ChatEvent::Whispered { .. } | ChatEvent::Whisper { .. }) => "tell",
            Event::Chat(ChatEvent::Emoted { .. } | ChatEvent::Emote { .. }) => "emote",
            Event::Teacher(TeacherEvent::Announcement { .. }) => "announce",
            _ => return,
        };
        let talker = event.speech().map_or(&self.player, |(from, _)| from);
        // Not wrapped, since the client shows it in a window of its own.
        let text = render::event(event, Viewer::plain(lang));
        let talk = json!({ "channel": channel, "talker": talker.as_str(), "text": text });
        send("Comm.Channel.Text", &talk, out);
    }
}

fn room_info(view: &RoomView, world: &World, room: RoomId) -> Value {
    let number_of = |room: RoomId| number(&[&world.name, world[room].noun.name()]);
    let mut by_short = BTreeMap::<_, Vec<_>>::new();
    for exit in world[room].exits.iter().take(MAX_LISTED) {
        by_short
            .entry(short_direction(world, exit))
            .or_default()
            .push(exit);
    }
    // A mapper types these to walk, so `n` will not do for one of two doors to the north.
    let mut exits = BTreeMap::new();
    for (short, alike) in by_short {
        let short = short.filter(|_| alike.len() == 1);
        exits.extend(
            alike
                .iter()
                .map(|exit| (short.unwrap_or(&exit.direction), number_of(exit.to))),
        );
    }
    json!({
        "num": number_of(room),
        "name": view.name.name(),
        "area": *world.name,
        "desc": view.description.as_deref().unwrap_or_default(),
        "environment": "Indoors",
        "exits": exits,
        "details": [],
    })
}

fn tell_items<'a>(
    location: &str,
    told: &mut Option<Vec<Item>>,
    things: impl IntoIterator<Item = (&'a Noun, &'static str)>,
    out: &mut Vec<u8>,
) {
    let things = things.into_iter().take(MAX_LISTED);
    if !is_news(told, things.map(|(it, kind)| (it.clone(), kind)).collect()) {
        return;
    }
    let mut namesakes = BTreeMap::new();
    let items = told.iter().flatten().map(|(thing, kind)| {
        let name = thing.name();
        let count: &mut usize = namesakes.entry(name).or_default();
        *count += 1;
        let id = number(&[name, &count.to_string()]).to_string();
        json!({ "id": id, "name": name, "attrib": kind })
    });
    let list = json!({ "location": location, "items": Vec::from_iter(items) });
    send("Char.Items.List", &list, out);
}

/// Notes how things are now, and tells whether that differs from what the client was told.
fn is_news<T: PartialEq>(told: &mut Option<T>, now: T) -> bool {
    let differs = told.as_ref() != Some(&now);
    *told = Some(now);
    differs
}

/// From 1 to 2³¹ − 1. It comes from names, so a client's saved map outlasts an edit of the world.
fn number(names: &[&str]) -> u32 {
    let [a, b, c, d, ..]: [u8; 32] = Blake2s256::digest(names.join("\n")).into();
    (u32::from_be_bytes([a, b, c, d]) >> 1).max(1)
}

/// Always in UTF-8, in which no byte starts a telnet command.
fn send(name: &str, value: &Value, out: &mut Vec<u8>) {
    subnegotiate(&[&[GMCP], format!("{name} {value}").as_bytes()], out);
}
