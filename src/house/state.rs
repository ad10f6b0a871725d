//! Where everything is, and the few changes that every rule is made of.
//!
//! A thing has one [`ThingPlace`]. The lists of what a room, a container or a player holds mirror it,
//! and only [`House::relocate`] and [`House::roll_back`] change either.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::sync::Arc;

use super::changes::Changes;
use super::index::WorldIndex;
use super::story::Story;
use super::{Arrangements, House};
use crate::base::{Moment, PlayerId};
use crate::text::{Name, Noun};
use crate::world::{DoorId, FlagId, OpenState, RoomId, RuleId, Thing, ThingId, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ThingPlace {
    Room(RoomId),
    Inside(ThingId),
    Held(PlayerId),
    /// Eaten or used up.
    Gone {
        returns: Option<Moment>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Active,
    /// Others may take their things.
    Idle,
    /// Cut off. They keep their room and their things, but are not listed.
    Away,
}

/// Something that happens once, and holds from then on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Mark {
    Set(FlagId),
    /// The room is no longer dark.
    Lit(RoomId),
    /// The player has given the right answer.
    Answered(RuleId, Name),
}

#[derive(Clone, Debug, Default)]
pub(super) struct RoomState {
    pub(super) visited: bool,
    /// It is known that one can walk here from the start. If false, it may still be so.
    pub(super) walkable: bool,
    /// What lies loose here, hidden or not.
    pub(super) things: BTreeSet<ThingId>,
    /// Those who are here and not away, with their names at hand for `visa`.
    pub(super) people: BTreeMap<PlayerId, Name>,
    /// Those who are here and hold something, so that a crowd with empty hands costs nothing.
    pub(super) holders: BTreeSet<PlayerId>,
}

#[derive(Clone, Debug)]
pub(super) struct ThingState {
    pub(super) place: ThingPlace,
    /// It has left the place that the world file gives it.
    pub(super) moved: bool,
    /// Someone has had a hand on it, so it can be felt for in the dark.
    pub(super) handled: bool,
    pub(super) hidden: bool,
    /// For a container. `None` until a player has touched it.
    pub(super) open_state: Option<OpenState>,
    pub(super) contents: BTreeSet<ThingId>,
}

#[derive(Clone, Debug)]
pub(super) struct Occupant {
    pub(super) name: Name,
    pub(super) room: RoomId,
    pub(super) presence: Presence,
    pub(super) holding: BTreeSet<ThingId>,
}

/// Where the world file puts a thing.
pub(super) fn first_place(thing: &Thing) -> ThingPlace {
    thing
        .inside
        .map_or(ThingPlace::Room(thing.room), ThingPlace::Inside)
}

/// Whether one can walk through it, or reach into it.
pub(super) fn is_open(open_state: OpenState) -> bool {
    matches!(open_state, OpenState::Open | OpenState::Broken)
}

impl House {
    pub(super) fn untouched(world: Arc<World>, index: Arc<WorldIndex>) -> Self {
        let as_written = |id: ThingId| ThingState {
            place: first_place(&world[id]),
            moved: false,
            handled: false,
            hidden: world[id].hidden.is_some(),
            open_state: None,
            contents: BTreeSet::new(),
        };
        let mut house = Self {
            rooms: vec![RoomState::default(); world.room_ids().len()],
            doors: vec![None; world.door_ids().len()],
            things: world.thing_ids().map(as_written).collect(),
            rules_done: BTreeMap::new(),
            last_turn: 0,
            marks: BTreeSet::new(),
            questions_put: BTreeMap::new(),
            arrangements: Arrangements::default(),
            teachers: BTreeSet::new(),
            occupants: BTreeMap::new(),
            lit: BTreeSet::new(),
            strays: BTreeSet::new(),
            returning: BTreeSet::new(),
            story: Story::default(),
            changes: Changes::default(),
            world,
            index,
        };
        house.world.thing_ids().for_each(|thing| house.list(thing));
        house.room_mut(house.world.start).walkable = true;
        house
    }

    pub(crate) fn door_state(&self, door: DoorId) -> OpenState {
        self.doors[door.index()].unwrap_or(self.world[door].state)
    }

    /// How a container stands, or `None` for any other thing.
    pub(crate) fn container_state(&self, thing: ThingId) -> Option<OpenState> {
        let container = self.world[thing].container.as_ref()?;
        Some(self.thing(thing).open_state.unwrap_or(container.state))
    }

    pub(crate) fn is_visited(&self, room: RoomId) -> bool {
        self.room(room).visited
    }

    pub(crate) fn is_lit(&self, lamp: ThingId) -> bool {
        self.lit.contains(&lamp)
    }

    pub(crate) fn place_of(&self, thing: ThingId) -> ThingPlace {
        self.thing(thing).place
    }

    /// The room that a thing is in, however it is held or packed.
    pub(crate) fn room_with(&self, thing: ThingId) -> Option<RoomId> {
        match self.outer_place(thing) {
            ThingPlace::Room(room) => Some(room),
            ThingPlace::Held(who) => self.room_of(who),
            ThingPlace::Inside(_) | ThingPlace::Gone { .. } => None,
        }
    }

    /// The containers around a thing, from the inside out.
    pub(crate) fn containers_around(&self, thing: ThingId) -> impl Iterator<Item = ThingId> {
        let around = |&inner: &ThingId| match self.place_of(inner) {
            ThingPlace::Inside(container) => Some(container),
            _ => None,
        };
        iter::successors(around(&thing), around)
    }

    /// Whether `inner` is `outer`, or somewhere inside it.
    pub(super) fn encloses(&self, outer: ThingId, inner: ThingId) -> bool {
        outer == inner || self.containers_around(inner).any(|it| it == outer)
    }

    /// The place of the thing, or of the outermost container around it.
    pub(crate) fn outer_place(&self, thing: ThingId) -> ThingPlace {
        self.place_of(self.outermost(thing))
    }

    pub(super) fn outermost(&self, thing: ThingId) -> ThingId {
        self.containers_around(thing).last().unwrap_or(thing)
    }

    pub(crate) fn is_portable(&self, thing: ThingId) -> bool {
        self.world[thing].kind.is_portable()
    }

    /// What to pick up to bring a thing along: itself or, if it is fixed, a container that it is in.
    pub(super) fn thing_to_carry(&self, thing: ThingId) -> Option<ThingId> {
        let mut around = iter::once(thing).chain(self.containers_around(thing));
        around.find(|&it| self.is_portable(it))
    }

    pub(crate) fn holds(&self, who: PlayerId, thing: ThingId) -> bool {
        self.place_of(thing) == ThingPlace::Held(who)
    }

    /// Who has a thing, in their hands or in something that they hold.
    pub(crate) fn holder_of(&self, thing: ThingId) -> Option<PlayerId> {
        match self.outer_place(thing) {
            ThingPlace::Held(who) => Some(who),
            ThingPlace::Room(_) | ThingPlace::Inside(_) | ThingPlace::Gone { .. } => None,
        }
    }

    pub(super) fn held_by(&self, who: PlayerId) -> impl Iterator<Item = ThingId> {
        self.occupants
            .get(&who)
            .into_iter()
            .flat_map(|occupant| &occupant.holding)
            .copied()
    }

    pub(crate) fn noun(&self, thing: ThingId) -> Noun {
        self.world[thing].noun.clone()
    }

    pub(super) fn nouns(&self, things: impl IntoIterator<Item = ThingId>) -> Vec<Noun> {
        things.into_iter().map(|thing| self.noun(thing)).collect()
    }

    pub(super) fn room(&self, room: RoomId) -> &RoomState {
        &self.rooms[room.index()]
    }

    pub(super) fn room_mut(&mut self, room: RoomId) -> &mut RoomState {
        &mut self.rooms[room.index()]
    }

    pub(super) fn thing(&self, thing: ThingId) -> &ThingState {
        &self.things[thing.index()]
    }

    /// A thing's state, for a change that is to be stored.
    pub(super) fn thing_mut(&mut self, thing: ThingId) -> &mut ThingState {
        self.note_thing(thing);
        &mut self.things[thing.index()]
    }

    pub(super) fn set_door(&mut self, door: DoorId, state: OpenState) {
        self.note_door(door);
        self.doors[door.index()] = Some(state);
    }

    /// Says whether that is news.
    pub(super) fn mark(&mut self, mark: Mark) -> bool {
        let is_new = !self.marks.contains(&mark);
        if is_new {
            self.note_mark(&mark);
            self.marks.insert(mark);
        }
        is_new
    }

    pub(super) fn set_lit(&mut self, lamp: ThingId, lit: bool) {
        self.note_thing(lamp);
        set_member(&mut self.lit, lamp, lit);
    }

    /// Lets a thing be felt for in the dark from now on, and so too the containers around it.
    pub(super) fn handle(&mut self, thing: ThingId) {
        let unhandled: Vec<_> = iter::once(thing)
            .chain(self.containers_around(thing))
            .filter(|&it| !self.thing(it).handled)
            .collect();
        for it in unhandled {
            self.thing_mut(it).handled = true;
        }
    }

    pub(super) fn relocate(&mut self, thing: ThingId, place: ThingPlace) {
        self.unlist(thing);
        let state = self.thing_mut(thing);
        state.place = place;
        state.moved = true;
        state.hidden = false;
        self.list(thing);
        self.handle(thing);
    }

    pub(super) fn list(&mut self, thing: ThingId) {
        self.mirror(thing, true);
    }

    pub(super) fn unlist(&mut self, thing: ThingId) {
        self.mirror(thing, false);
    }

    /// Adds a thing to the lists that go with its place, or removes it from them.
    fn mirror(&mut self, thing: ThingId, listed: bool) {
        let mut unattended = true;
        match self.place_of(thing) {
            ThingPlace::Room(room) => set_member(&mut self.room_mut(room).things, thing, listed),
            ThingPlace::Inside(container) => {
                set_member(&mut self.things[container.index()].contents, thing, listed);
            }
            ThingPlace::Held(who) => {
                if let Some(holder) = self.occupants.get_mut(&who) {
                    unattended = holder.presence == Presence::Idle;
                    set_member(&mut holder.holding, thing, listed);
                    let holders = &mut self.rooms[holder.room.index()].holders;
                    set_member(holders, who, !holder.holding.is_empty());
                }
            }
            ThingPlace::Gone { returns } => {
                unattended = false;
                if let Some(when) = returns {
                    set_member(&mut self.returning, (when, thing), listed);
                }
            }
        }
        let astray = listed && unattended && self.thing(thing).moved;
        set_member(&mut self.strays, thing, astray);
    }
}

pub(super) fn set_member<T: Ord>(set: &mut BTreeSet<T>, value: T, member: bool) {
    if member {
        set.insert(value);
    } else {
        set.remove(&value);
    }
}
