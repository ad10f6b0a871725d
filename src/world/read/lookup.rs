//! Finds the room, door or thing that a word names.

use std::cell::{OnceCell, RefCell};
use std::collections::{HashMap, HashSet};

use super::Line;
use super::clauses::{ClauseWord, Declared};
use super::draft::Draft;
use super::fault::Fault;
use super::fields;
use super::keyword::Keyword;
use super::parts::Label;
use super::syntax::GateWords;
use crate::text::{DASHES, fold, suggest};
use crate::world::{DoorId, Gate, RoomId, ThingId};

/// How many things of one name a single statement may apply to. It keeps the time linear.
const MAX_NAMESAKES: usize = 10;
/// How many pairs of letters may be compared to find what one misspelt name was meant to be.
const SUGGESTION_BUDGET: usize = 1_000_000;
/// How many of a room's directions a message lists.
const MAX_LISTED: usize = 8;

/// What has been declared, under folded names.
#[derive(Default)]
pub(super) struct Names {
    pub(super) rooms: HashMap<String, RoomId>,
    pub(super) exits: HashMap<(RoomId, String), DoorId>,
    /// The line of each `blocked`.
    pub(super) blocked: HashMap<(RoomId, String), usize>,
    things: HashMap<String, Vec<ThingId>>,
    things_by_room: HashMap<(RoomId, String), Vec<ThingId>>,
    /// Names that a faulty line may have declared. To miss them is no new fault.
    excused: RefCell<HashSet<String>>,
    /// The first two words of each name that was declared with a space in it.
    spaced: HashSet<[String; 2]>,
    /// Whether the line being applied uses such a name.
    pub(super) line_is_spaced: OnceCell<bool>,
}

/// What a name is looked up under.
pub(super) fn name_key(word: &str) -> String {
    fold(word).replace(' ', "_")
}

/// How many names a misspelt one may be compared with.
pub(super) fn affordable(word: &str) -> usize {
    SUGGESTION_BUDGET / word.len().max(10).saturating_pow(2)
}

impl Declared for Names {
    fn has_thing(&self, name: &str) -> bool {
        self.things(name).is_some()
    }

    fn has_door(&self, room: &str, direction: &str) -> bool {
        let room = self.rooms.get(&name_key(room));
        room.is_some_and(|&room| self.exits.contains_key(&(room, name_key(direction))))
    }
}

impl Names {
    pub(super) fn add_thing(&mut self, name: &str, room: RoomId, thing: ThingId) {
        self.things.entry(name_key(name)).or_default().push(thing);
        self.things_by_room
            .entry((room, name_key(name)))
            .or_default()
            .push(thing);
    }

    /// Remembers what a faulty line was about to declare.
    pub(super) fn excuse(&mut self, line: &Line<'_>) {
        if matches!(
            line.keyword,
            None | Some(Keyword::Room | Keyword::Door | Keyword::Thing | Keyword::Person)
        ) && let Some(name) = fields::words(&line.text).nth(1)
        {
            self.excused
                .get_mut()
                .extend(name.split(DASHES).chain([name]).map(name_key));
        }
    }

    /// Remembers a name that was declared with spaces in it.
    pub(super) fn excuse_spaced(&mut self, words: &[&str]) {
        if let [first, second, ..] = words {
            self.spaced.insert([name_key(first), name_key(second)]);
            self.excused.get_mut().insert(name_key(&words.join("_")));
        }
    }

    /// Remembers the names of a list such as `Hall, Kök`.
    pub(super) fn excuse_listed(&mut self, words: &[&str]) {
        let names = words.iter().flat_map(|it| it.split([',', ';']));
        self.excused.get_mut().extend(names.map(name_key));
    }

    /// Whether the line uses a name with a space in it, which has been reported already.
    pub(super) fn explains(&self, line: &Line<'_>) -> bool {
        let uses_one = || {
            let words = || fields::words(&line.text).map(name_key);
            words()
                .zip(words().skip(1))
                .any(|pair| self.spaced.contains(&<[String; 2]>::from(pair)))
        };
        !self.spaced.is_empty() && *self.line_is_spaced.get_or_init(uses_one)
    }

    fn is_excused(&self, word: &str) -> bool {
        let name = word.rsplit_once('@').map_or(word, |(name, _)| name);
        let excused = self.excused.borrow();
        excused.contains(&name_key(word)) || excused.contains(&name_key(name))
    }

    /// The things that `name` or `name@Room` stands for.
    pub(super) fn things(&self, word: &str) -> Option<&[ThingId]> {
        let in_room = || {
            let (name, room) = word.rsplit_once('@')?;
            self.things_by_room
                .get(&(*self.rooms.get(&name_key(room))?, name_key(name)))
        };
        self.things
            .get(&name_key(word))
            .or_else(in_room)
            .map(Vec::as_slice)
    }
}

impl Draft<'_> {
    pub(super) fn room(&self, word: &str) -> Option<RoomId> {
        self.known_room(word).or_else(|| {
            self.miss(word, self.room_names(), |guess| match guess {
                None if let Some(&[thing, ..]) = self.names.things(word) => {
                    let (name, room) = self.address(thing);
                    Fault::NotARoom { name, room }
                }
                guess => Fault::UnknownRoom(word, guess),
            })
        })
    }

    pub(super) fn known_room(&self, word: &str) -> Option<RoomId> {
        self.names.rooms.get(&name_key(word)).copied()
    }

    /// All the things of that name.
    pub(super) fn things(&self, word: &str) -> Option<Vec<ThingId>> {
        match self.names.things(word) {
            Some(many) if many.len() > MAX_NAMESAKES => self.ambiguous(word, many),
            Some(things) => Some(things.to_vec()),
            None => self.miss_thing(word),
        }
    }

    /// Like [`Self::things`], where a room would have done too.
    pub(super) fn things_or_unknown_name(&self, word: &str) -> Option<Vec<ThingId>> {
        if self.names.things(word).is_some() || word.contains('@') {
            return self.things(word);
        }
        self.miss(word, self.room_names().chain(self.thing_names()), |guess| {
            Fault::UnknownName(word, guess)
        })
    }

    /// The one thing of that name.
    pub(super) fn thing(&self, word: &str) -> Option<ThingId> {
        match self.names.things(word) {
            Some(&[thing]) => Some(thing),
            Some(several) => self.ambiguous(word, several),
            None => self.miss_thing(word),
        }
    }

    /// The things of a clause's list, each with its word. A misspelt clause word ends the list,
    /// since what follows is no thing.
    pub(super) fn listed_things<'w>(
        &self,
        words: &[&'w str],
    ) -> impl Iterator<Item = (ThingId, &'w str)> {
        let things = words.iter().map_while(|&word| {
            let is_stray = !self.names.has_thing(word) && !self.names.is_excused(word);
            let clause = suggest(word, ClauseWord::names()).filter(|_| is_stray);
            let near_thing = || suggest(word, self.thing_names().take(affordable(word)));
            match clause {
                Some(_) if near_thing().is_none() => {
                    self.fail(word, &Fault::UnknownThing(word, clause))
                }
                _ if is_stray && self.flags.has(word) => {
                    Some(self.fail(word, &Fault::FlagAsThing(word)))
                }
                _ => Some(self.thing(word).map(|thing| (thing, word))),
            }
        });
        things.flatten()
    }

    /// The one who has a topic or a question.
    pub(super) fn speaker(&self, word: &str) -> Option<ThingId> {
        if self.names.has_thing(word) || word.contains('@') {
            return self.thing(word);
        }
        self.miss(word, self.thing_names(), |guess| {
            Fault::UnknownPerson(word, guess)
        })
    }

    /// The room of that name or, if there is none, the first such thing.
    pub(super) fn known_label(&self, word: &str) -> Option<&Label> {
        let room = self.known_room(word).map(|room| &self.rooms[room.0].label);
        room.or_else(|| Some(&self.things[self.names.things(word)?.first()?.0].label))
    }

    pub(super) fn container(&self, word: &str) -> Option<ThingId> {
        let thing = self.thing(word)?;
        match self.things[thing.0].container {
            Some(_) => Some(thing),
            None => self.fail(word, &Fault::NotAContainer(word)),
        }
    }

    pub(super) fn exit(&self, room: RoomId, direction: &str) -> Option<DoorId> {
        self.names.exits.get(&(room, name_key(direction))).copied()
    }

    pub(super) fn door(&self, room_word: &str, direction: &str) -> Option<DoorId> {
        let room = self.room(room_word)?;
        let door = self.exit(room, direction);
        if door.is_none() && !self.names.is_excused(direction) {
            let exits = self.rooms[room.0].exits.iter().take(MAX_LISTED);
            let exits = exits.map(|exit| &*exit.direction).collect();
            self.tell(
                direction,
                &Fault::NoSuchDoor {
                    room: room_word,
                    direction,
                    exits,
                },
            );
        }
        door
    }

    pub(super) fn gate(&self, words: GateWords<'_>) -> Option<Gate> {
        match words {
            GateWords::Door { room, direction } => Some(Gate::Door(self.door(room, direction)?)),
            GateWords::Container(word)
                if self.known_room(word).is_some() && self.names.things(word).is_none() =>
            {
                self.fail(word, &Fault::NoDirection(word))
            }
            GateWords::Container(word)
                if !self.names.has_thing(word) && self.is_direction(word) =>
            {
                self.fail(word, &Fault::OnlyDirection(word))
            }
            GateWords::Container(word) => {
                let thing = self.thing(word)?;
                if self.things[thing.0].container.is_none() {
                    let (name, room) = self.address(thing);
                    return self.fail(word, &Fault::NotAGate { name, room });
                }
                Some(Gate::Container(thing))
            }
        }
    }

    fn is_direction(&self, word: &str) -> bool {
        let rooms = (0..self.rooms.len()).take(affordable(word));
        rooms.map(RoomId).any(|it| self.exit(it, word).is_some())
    }

    /// The thing's own name and that of its room.
    pub(super) fn address(&self, thing: ThingId) -> (&str, &str) {
        let thing = &self.things[thing.0];
        (&thing.label.name, &self.rooms[thing.room.0].label.name)
    }

    fn ambiguous<T>(&self, word: &str, things: &[ThingId]) -> Option<T> {
        let (name, room) = self.address(*things.first()?);
        self.fail(word, &Fault::Ambiguous { name, room })
    }

    fn miss_thing<T>(&self, word: &str) -> Option<T> {
        let namesake = word
            .rsplit_once('@')
            .and_then(|(name, _)| self.names.things(name)?.first());
        if let Some(&namesake) = namesake.filter(|_| !self.names.is_excused(word)) {
            let (name, room) = self.address(namesake);
            return self.fail(
                word,
                &Fault::UnknownThing(word, Some(&format!("{name}@{room}"))),
            );
        }
        self.miss(word, self.thing_names(), |guess| match guess {
            None if self.known_room(word).is_some() => Fault::NotAThing(word),
            guess => Fault::UnknownThing(word, guess),
        })
    }

    /// Reports a name that is not declared, with the nearest one that is.
    fn miss<'w, T>(
        &self,
        word: &str,
        candidates: impl Iterator<Item = &'w str>,
        fault: impl FnOnce(Option<&'w str>) -> Fault<'w>,
    ) -> Option<T> {
        if !self.has_room_line || self.names.is_excused(word) || self.is_silenced() {
            return None;
        }
        if self.blame_punctuation(word) {
            return None;
        }
        if let Some(name) = self.name_split_at(word) {
            let halves = name.split_whitespace().map(name_key);
            self.names.excused.borrow_mut().extend(halves);
            return self.fail(name, &Fault::SpaceInName(name));
        }
        let fault = fault(suggest(word, candidates.take(affordable(word))));
        // One added line mends every use of the name, so the first use is enough to show.
        if matches!(
            fault,
            Fault::UnknownRoom(_, None)
                | Fault::UnknownThing(_, None)
                | Fault::UnknownName(_, None)
                | Fault::UnknownPerson(_, None)
        ) {
            self.names.excused.borrow_mut().insert(name_key(word));
        }
        self.fail(word, &fault)
    }

    fn room_names(&self) -> impl Iterator<Item = &str> {
        self.rooms.iter().map(|room| room.label.name.as_str())
    }

    fn thing_names(&self) -> impl Iterator<Item = &str> {
        self.things.iter().map(|thing| thing.label.name.as_str())
    }
}
