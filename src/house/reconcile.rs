//! Fits what players did to a world file that may have been edited since: after a restart, and
//! when the file is saved. What they never touched follows the file.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::sync::Arc;

use super::locks::Gate;
use super::record::{Changes, stable_name};
use super::state::is_open;
use super::{
    Audience, Deeds, DoorKey, Event, House, Outcome, Place, Record, StoredPlace, ThingKey,
    ThingRecord, TrickKey,
};
use crate::base::{Moment, PlayerId};
use crate::text::{Name, Noun, fold};
use crate::world::{DoorId, Effect, Lock, OpenState, RoomId, ThingId, TrickId, Use, World};

/// What the stable names mean in the world as it is now.
struct Directory {
    rooms: HashMap<String, RoomId>,
    doors: HashMap<DoorKey, DoorId>,
    things: HashMap<ThingKey, ThingId>,
    tricks: HashMap<TrickKey, TrickId>,
    nouns: HashMap<String, Noun>,
    players: HashMap<String, PlayerId>,
}

impl House {
    /// A house as it was stored. Each occupant is given with the name of their room, and comes back
    /// as away. One whose room is gone is in the start room.
    pub(crate) fn restore(
        world: Arc<World>,
        records: Vec<Record>,
        occupants: Vec<(PlayerId, Name, impl AsRef<str>)>,
    ) -> Self {
        let mut house = Self::new(world);
        let mut directory = house.directory(&records);
        for (who, name, room) in occupants {
            let room = directory.rooms.get(&fold(room.as_ref())).copied();
            directory.players.insert(name.key(), who);
            house.admit(who, name, room.unwrap_or(house.world.start));
        }
        for record in &records {
            house.replay(record, &directory);
        }
        for record in &records {
            house.repack(record, &directory);
        }
        house.undo_unfinished_tricks();
        house.revive_needed();
        house.release_keyless_locks();
        house.rescue(None, &mut Outcome::default());
        house.changes = Changes::default();
        if !house.is_recorded_by(&records) {
            house.changes.note_all();
        }
        house
    }

    /// Follows an edit of the world file.
    pub(crate) fn follow(&mut self, world: Arc<World>, now: Moment) -> Outcome {
        let seat = |(&who, it): (&PlayerId, &super::Occupant)| {
            (who, it.name.clone(), self.room_key(it.room))
        };
        let next = Self::restore(
            world,
            self.records(),
            self.occupants.iter().map(seat).collect(),
        );
        let before = std::mem::replace(self, next);
        let mut outcome = Outcome::default();
        outcome.announce(None, Event::WorldChanged);
        let mut displaced = Vec::new();
        for (&who, was) in &before.occupants {
            let notices = self.change_presence(who, was.presence, now).notices;
            outcome
                .notices
                .extend(notices.into_iter().filter(|it| !it.event.is_traffic()));
            if self
                .room_of(who)
                .is_some_and(|room| self.room_key(room) != before.room_key(was.room))
            {
                displaced.push(who);
            }
        }
        for who in displaced {
            outcome.tell(
                Audience::Player(who),
                Event::RoomRemoved(self.view_of(self.world.start, who)),
            );
        }
        self.changes.note_all();
        self.judge(None, now, &mut outcome);
        outcome
    }

    fn directory(&self, records: &[Record]) -> Directory {
        let world = &self.world;
        let nouns = world
            .thing_ids()
            .map(|id| (stable_name(&world[id].noun), self.noun(id)));
        Directory {
            rooms: world.room_ids().map(|id| (self.room_key(id), id)).collect(),
            doors: world.door_ids().map(|id| (self.door_key(id), id)).collect(),
            things: self.match_things(records),
            tricks: world
                .trick_ids()
                .map(|id| (self.trick_key(id), id))
                .collect(),
            nouns: nouns.collect(),
            players: HashMap::new(),
        }
    }

    /// Pairs each recorded thing with one in the world: by its key or, when the author has given
    /// it another first room, by its name alone.
    fn match_things(&self, records: &[Record]) -> HashMap<ThingKey, ThingId> {
        let mut unclaimed: BTreeMap<_, _> = self
            .world
            .thing_ids()
            .map(|id| (self.thing_key(id), id))
            .collect();
        let mut matched = HashMap::new();
        let mut orphans = Vec::new();
        for record in records {
            if let Record::Thing { thing: key, .. } = record {
                match unclaimed.remove(key) {
                    Some(id) => _ = matched.insert(key.clone(), id),
                    None => orphans.push(key),
                }
            }
        }
        let mut by_name: HashMap<_, VecDeque<_>> = HashMap::new();
        for (key, id) in unclaimed {
            by_name.entry(key.name).or_default().push_back(id);
        }
        orphans.sort();
        for key in orphans {
            if let Some(id) = by_name.get_mut(&key.name).and_then(VecDeque::pop_front) {
                matched.entry(key.clone()).or_insert(id);
            }
        }
        matched
    }

    /// Applies a record, unless what it is about is gone from the world.
    fn replay(&mut self, record: &Record, directory: &Directory) -> Option<()> {
        match record {
            Record::Reset => {}
            &Record::Story {
                began,
                last_advance,
                won,
            } => {
                self.story.began = Some(began);
                self.story.last_advance = last_advance;
                self.story.won = won;
            }
            Record::Visited { room } => _ = self.visit(*directory.rooms.get(room)?),
            Record::Door { door, state } => self.set_door(*directory.doors.get(door)?, *state),
            Record::Thing { thing, state } => {
                self.replay_thing(*directory.things.get(thing)?, state, directory)
            }
            Record::Trick { trick, turn } => {
                self.tricks_done
                    .insert(*directory.tricks.get(trick)?, *turn);
                self.trick_count = self.trick_count.max(*turn);
            }
            &Record::Deeds {
                ref player,
                rooms,
                locks,
                secrets,
                finds,
                ref named_finds,
            } => {
                let named_finds = named_finds
                    .iter()
                    .filter_map(|name| directory.nouns.get(name))
                    .cloned()
                    .collect();
                self.story.deeds.insert(
                    player.clone(),
                    Deeds {
                        rooms,
                        locks,
                        secrets,
                        finds,
                        named_finds,
                    },
                );
            }
        }
        Some(())
    }

    fn replay_thing(&mut self, id: ThingId, record: &ThingRecord, directory: &Directory) {
        let is_container = self.world[id].container.is_some();
        self.set_lit(id, record.lit && self.has_use(id, &Use::Light));
        let state = self.thing_mut(id);
        state.closure = record.closure.filter(|_| is_container);
        state.hidden &= !record.uncovered;
        state.handled |= record.handled;
        if let Some(place) = record
            .place
            .as_ref()
            .and_then(|it| self.place_now(id, it, directory))
        {
            self.relocate(id, place);
        }
    }

    /// Where a moved thing belongs now, or `None` if the file decides. What has lost its place
    /// goes to the start room.
    fn place_now(&self, id: ThingId, stored: &StoredPlace, directory: &Directory) -> Option<Place> {
        let place = match stored {
            &StoredPlace::Gone { returns } => return Some(Place::Gone { returns }),
            _ if !self.is_portable(id) => return None,
            StoredPlace::Room(room) => directory.rooms.get(room).copied().map(Place::Room),
            StoredPlace::Held(name) => directory.players.get(&name.key()).copied().map(Place::Held),
            StoredPlace::Inside(_) => None,
        };
        Some(place.unwrap_or(Place::Room(self.world.start)))
    }

    /// Puts a thing back in its container. This comes when all have left their first places, so that
    /// only an edit can ask for a container inside itself.
    fn repack(&mut self, record: &Record, directory: &Directory) -> Option<()> {
        let Record::Thing {
            thing,
            state:
                ThingRecord {
                    place: Some(StoredPlace::Inside(into)),
                    ..
                },
        } = record
        else {
            return None;
        };
        let (&thing, &into) = directory
            .things
            .get(thing)
            .zip(directory.things.get(into))?;
        let fits = self.is_portable(thing)
            && self.world[into].container.is_some()
            && !self.encloses(thing, into);
        fits.then(|| self.relocate(thing, Place::Inside(into)))
    }

    /// A trick that an edit has given more to do is no longer done.
    fn undo_unfinished_tricks(&mut self) {
        let is_in_force = |effect: &Effect| match *effect {
            Effect::OpenDoor(door) => {
                self.doors[door.index()].is_some() || is_open(self.door_state(door))
            }
            Effect::OpenContainer(it) => {
                self.thing(it).closure.is_some() || self.container_state(it).is_none_or(is_open)
            }
            Effect::Reveal(thing) => !self.thing(thing).hidden,
            Effect::UseUp(_) | Effect::MovePlayer(_) => true,
        };
        let mut done = self.tricks_done.clone();
        done.retain(|&trick, _| self.world[trick].effects.iter().all(is_in_force));
        self.tricks_done = done;
    }

    /// What a player has locked is unlocked again, if an edit has taken away the key.
    fn release_keyless_locks(&mut self) {
        let world = Arc::clone(&self.world);
        let is_found = |&key: &ThingId| self.thing(key).moved;
        let has_plain_key = world
            .thing_ids()
            .any(|key| is_found(&key) && self.is_plain_key(key));
        let is_keyless = |state: Option<OpenState>, gate| {
            state == Some(OpenState::Locked)
                && match self.lock_of(gate) {
                    Lock::Plain => !has_plain_key,
                    Lock::Keyed(keys) => !keys.iter().any(is_found),
                    Lock::Code(_) | Lock::Bolted => true,
                }
        };
        let doors: Vec<_> = world
            .door_ids()
            .filter(|&it| is_keyless(self.doors[it.index()], Gate::Door(it)))
            .collect();
        let containers: Vec<_> = world
            .thing_ids()
            .filter(|&it| is_keyless(self.thing(it).closure, Gate::Container(it)))
            .collect();
        doors
            .into_iter()
            .for_each(|door| self.set_door(door, OpenState::Closed));
        containers
            .into_iter()
            .for_each(|it| self.thing_mut(it).closure = Some(OpenState::Closed));
    }

    /// An edit can make a used-up thing needed after all.
    fn revive_needed(&mut self) {
        for thing in self.world.thing_ids() {
            if matches!(self.place_of(thing), Place::Gone { .. }) && self.is_needed(thing) {
                self.relocate(thing, Place::Room(self.world[thing].room));
            }
        }
    }

    fn is_recorded_by(&self, stored: &[Record]) -> bool {
        self.records().iter().collect::<HashSet<_>>() == stored.iter().collect()
    }
}
