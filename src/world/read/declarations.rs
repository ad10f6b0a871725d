//! The statements that declare the parts of a house: `room`, `door`, `thing`, `person` and `goal`.

use std::sync::Arc;

use super::draft::Draft;
use super::fault::Fault;
use super::keyword::Keyword;
use super::lookup::name_key;
use super::parts::{Label, ProseDraft, RoomDraft, ThingDraft, without_repeats};
use super::vocabulary::{self, KINDS, STATES};
use crate::text::DASHES;
use crate::world::{
    Bearing, Door, DoorId, Exit, Goal, Lock, OpenState, RoomId, Side, ThingId, ThingKind, Use,
};

impl<'a> Draft<'a> {
    pub(super) fn add_room(&mut self, words: &[&'a str]) -> Option<()> {
        if let [first, _, ..] = words
            && first.ends_with([',', ';'])
        {
            self.names.excuse_listed(words);
            return self.fail(self.stretch(first, words.last()?), &Fault::SeveralRooms);
        }
        let &[word] = words else {
            return self.reject_spaced(words);
        };
        let label = self.label(word)?;
        if let Some(first) = self.known_room(word) {
            return self.fail(
                word,
                &Fault::RoomTwice(word, self.rooms[first.0].label.line),
            );
        }
        self.note_punctuation(word);
        self.names
            .rooms
            .insert(name_key(word), RoomId(self.rooms.len()));
        self.rooms.push(RoomDraft {
            label,
            ..RoomDraft::default()
        });
        Some(())
    }

    pub(super) fn add_door(
        &mut self,
        directions: &str,
        state: Option<&str>,
        rooms: [&str; 2],
    ) -> Option<()> {
        let is_state = |word: &&str| STATES.get(word).is_some() && self.known_room(word).is_none();
        if let Some(misplaced) = rooms.into_iter().find(is_state) {
            return match state {
                Some(_) => self.fail(misplaced, &Fault::StateMisplaced(misplaced)),
                None => self.fail_line(&Fault::TooFew(Keyword::Door)),
            };
        }
        if state.is_none() && STATES.get(directions).is_some() {
            return self.fail_line(&Fault::TooFew(Keyword::Door));
        }
        // Each field is looked at before any fault ends the line, so that all are reported.
        let ways = self.directions(directions);
        let open_state = state.map_or(Some(OpenState::Open), |word| self.choose(&STATES, word));
        let [from, to] = rooms.map(|word| self.room(word));
        let ([there, back], from, to) = (ways?, from?, to?);
        if state.is_none() {
            self.tell(directions, &Fault::NoState);
        }
        if let Some(first) = self
            .exit(from, there)
            .filter(|&door| self.exit(to, back) == Some(door))
        {
            return self.fail_line(&Fault::DoorTwice(self.doors[first.0].line));
        }
        let door = DoorId(self.doors.len());
        let sides = [
            self.add_exit(door, from, [there, back], to),
            self.add_exit(door, to, [back, there], from),
        ];
        self.doors.push(Door {
            sides,
            state: open_state.unwrap_or(OpenState::Locked),
            lock: Lock::Plain,
            sturdy: false,
            line: self.line_number(),
        });
        Some(())
    }

    fn directions<'w>(&self, word: &'w str) -> Option<[&'w str; 2]> {
        let mut parts = word.split(DASHES).map(str::trim);
        match [parts.next(), parts.next(), parts.next()] {
            [Some(there), Some(back), None] if !there.is_empty() && !back.is_empty() => self
                .new_name(there)
                .and(self.new_name(back))
                .and(Some([there, back])),
            _ => self.fail(word, &Fault::BadDirections(word)),
        }
    }

    fn add_exit(
        &mut self,
        door: DoorId,
        room: RoomId,
        [word, back]: [&str; 2],
        to: RoomId,
    ) -> Side {
        if let Some(first) = self.names.exits.insert((room, name_key(word)), door) {
            let first = self
                .doors
                .get(first.0)
                .map_or(self.line_number(), |door| door.line);
            let room = &self.rooms[room.0].label.name;
            self.tell(
                word,
                &Fault::DirectionTwice {
                    room,
                    direction: word,
                    first,
                },
            );
        }
        let direction: Arc<str> = word.replace(' ', "_").into();
        self.rooms[room.0].exits.push(Exit {
            direction: direction.clone(),
            door,
            to,
        });
        Side {
            room,
            direction,
            bearing: Bearing::of_door(word, back),
        }
    }

    pub(super) fn add_thing(
        &mut self,
        name: &'a str,
        room: &'a str,
        kind: &'a str,
        actions: &[&'a str],
    ) -> Option<()> {
        if KINDS.get(kind).is_none() {
            if KINDS.get(room).is_some() && self.known_room(room).is_none() {
                return self.fail_line(&Fault::TooFew(Keyword::Thing));
            }
            if let Some(surplus) = actions.iter().position(|word| KINDS.get(word).is_some()) {
                let fields = [&[name, room, kind], actions.get(..surplus)?].concat();
                return self.reject_spaced_thing(&fields);
            }
        }
        let (label, place, sort) = (self.label(name), self.room(room), self.choose(&KINDS, kind));
        let mut has_doubtful_verbs = false;
        let uses = match (sort?, actions) {
            (ThingKind::Use, []) => return self.fail(kind, &Fault::NoAction),
            (ThingKind::Use, _) | (_, []) => {
                has_doubtful_verbs = self.check_actions(name, actions).is_none();
                vocabulary::uses(actions)
            }
            (_, [first, ..]) => {
                self.tell(
                    self.stretch(first, actions.last()?),
                    &Fault::IgnoredWords {
                        kind,
                        thing: name,
                        first,
                    },
                );
                Vec::new()
            }
        };
        self.note_punctuation(name);
        let thing = self.declare(label?, place?, sort?, uses);
        self.things[thing.0].has_doubtful_verbs = has_doubtful_verbs;
        Some(())
    }

    pub(super) fn add_person(&mut self, words: &[&'a str]) -> Option<()> {
        let &[name, room] = words else {
            return self.reject_spaced_thing(words);
        };
        let (label, room) = (self.label(name), self.room(room));
        self.note_punctuation(name);
        self.declare(label?, room?, ThingKind::Person, Vec::new());
        Some(())
    }

    fn declare(&mut self, label: Label, room: RoomId, kind: ThingKind, uses: Vec<Use>) -> ThingId {
        let id = ThingId(self.things.len());
        self.names.add_thing(&label.name, room, id);
        self.things.push(ThingDraft {
            label,
            room,
            kind,
            uses,
            has_doubtful_verbs: false,
            text: ProseDraft::default(),
            container: None,
            place: None,
            cut: false,
        });
        id
    }

    /// `fields` are the words before the kind, which should have been a name and a room.
    fn reject_spaced_thing(&mut self, fields: &[&'a str]) -> Option<()> {
        match fields {
            [name @ .., room] if self.known_room(room).is_some() => self.reject_spaced(name),
            [_, room @ ..] => self.reject_spaced(room),
            [] => None,
        }
    }

    fn reject_spaced(&mut self, words: &[&'a str]) -> Option<()> {
        let name = self.stretch(words.first()?, words.last()?);
        self.tell(name, &Fault::SpaceInName(name));
        self.names.excuse_spaced(words);
        None
    }

    fn label(&self, word: &str) -> Option<Label> {
        Some(Label {
            name: self.new_name(word)?,
            line: self.line_number(),
            ..Label::default()
        })
    }

    pub(super) fn set_goal(&mut self, room: &str, words: &[&str]) -> Option<()> {
        let room = self.room(room);
        let mut things = Vec::new();
        for word in words {
            let named = self.things(word).unwrap_or_default();
            if let [first, _, ..] = named[..] {
                let (name, room) = self.address(first);
                self.tell(word, &Fault::GoalTakesAll { name, room });
            }
            things.extend(named);
        }
        self.goal = Some(Goal {
            room: room?,
            things: without_repeats(things),
        });
        Some(())
    }
}
