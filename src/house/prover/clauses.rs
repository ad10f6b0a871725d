//! What is worth trying in a house, and once what has been achieved.

use super::Solo;
use super::step::{Means, Step, carrier};
use crate::house::locks::Gate;
use crate::house::lore::props;
use crate::house::state::is_open;
use crate::house::{House, Place};
use crate::world::{Effect, Goal, Hiding, Lock, OpenState, RoomId, ThingId, TrickId, Use};

/// Something that, once achieved, can always be achieved again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Fact {
    Reached(RoomId),
    Visited(RoomId),
    /// A door is not locked, or a container is open.
    Opened(Gate),
    Searched(RoomId),
    Examined(ThingId),
    /// Neither hidden nor shut in.
    Exposed(ThingId),
    /// The player can lay a hand on it.
    Near(ThingId),
    Held(ThingId),
    /// The player has a key for plain locks, an axe, a burning lamp.
    PlainKey,
    Axe,
    Light,
    Done(TrickId),
    /// A thing of the goal is there, or can be brought.
    Delivered(ThingId),
    Won,
}

/// With all of `needs` achieved, `step` is worth trying, and achieves `gives` if it works.
#[derive(Debug)]
pub(super) struct Clause {
    pub(super) gives: Fact,
    pub(super) step: Step,
    pub(super) needs: Vec<Fact>,
}

pub(super) fn clauses(solo: &Solo) -> Vec<Clause> {
    let world = solo.house.world();
    let mut list = List {
        house: &solo.house,
        clauses: Vec::new(),
    };
    list.follows(Fact::Reached(solo.room()), []);
    list.follows(Fact::Reached(world.start), []);
    world.room_ids().for_each(|room| list.room(room));
    world.thing_ids().for_each(|thing| list.thing(thing));
    world.trick_ids().for_each(|trick| list.trick(trick));
    match &world.goal {
        Some(goal) => list.goal(goal),
        None => list.grand_tour(),
    }
    list.clauses
}

struct List<'a> {
    house: &'a House,
    clauses: Vec<Clause>,
}

impl List<'_> {
    fn add(&mut self, gives: Fact, step: Step, needs: impl IntoIterator<Item = Fact>) {
        self.clauses.push(Clause {
            gives,
            step,
            needs: needs.into_iter().collect(),
        });
    }

    fn follows(&mut self, gives: Fact, needs: impl IntoIterator<Item = Fact>) {
        self.add(gives, Step::Follows, needs);
    }

    fn light_for(&self, room: RoomId) -> Option<Fact> {
        self.house.world[room].dark.then_some(Fact::Light)
    }

    fn room(&mut self, room: RoomId) {
        let (house, here) = (self.house, Fact::Reached(room));
        for (way, exit) in house.world[room].exits.iter().enumerate() {
            let gate = Gate::Door(exit.door);
            let opened =
                (house.door_state(exit.door) == OpenState::Locked).then_some(Fact::Opened(gate));
            self.add(
                Fact::Reached(exit.to),
                Step::Walk { from: room, way },
                [here].into_iter().chain(opened),
            );
            if opened.is_some() {
                self.lock(gate, here, |means| Step::Unbar { room, way, means });
            }
        }
        if !house.lore.hidden_in.of(&room).is_empty() {
            let needs = [here].into_iter().chain(self.light_for(room));
            self.add(Fact::Searched(room), Step::Search { room }, needs);
        }
    }

    fn lock(&mut self, gate: Gate, at_hand: Fact, step: impl Fn(Means) -> Step) {
        let opened = Fact::Opened(gate);
        match self.house.lock_of(gate) {
            Lock::Plain => self.add(opened, step(Means::Key), [Fact::PlainKey, at_hand]),
            Lock::Keyed(keys) => keys
                .iter()
                .for_each(|&key| self.add(opened, step(Means::Key), [Fact::Held(key), at_hand])),
            Lock::Code(_) => self.add(opened, step(Means::Code), [at_hand]),
            Lock::Bolted => {}
        }
        self.add(opened, step(Means::Axe), [Fact::Axe, at_hand]);
    }

    fn thing(&mut self, thing: ThingId) {
        let (house, near, held) = (self.house, Fact::Near(thing), Fact::Held(thing));
        self.whereabouts(thing);
        if house.is_portable(thing) {
            self.add(held, Step::Take(thing), [near]);
        }
        if house.hides_something(thing) {
            self.add(Fact::Examined(thing), Step::Examine(thing), [near]);
        }
        let (gate, open) = (Gate::Container(thing), |means| Step::Open {
            container: thing,
            means,
        });
        match house.container_state(thing) {
            Some(state) if is_open(state) => self.follows(Fact::Opened(gate), []),
            Some(OpenState::Locked) => self.lock(gate, near, open),
            Some(_) => self.add(Fact::Opened(gate), open(Means::Hand), [near]),
            None => {}
        }
        if house.is_plain_key(thing) {
            self.follows(Fact::PlainKey, [held]);
        }
        if house.has_use(thing, &Use::Chop) {
            self.follows(Fact::Axe, [held]);
        }
        if let Some(carrier) = carrier(house, thing).filter(|_| house.has_use(thing, &Use::Light)) {
            self.add(Fact::Light, Step::Light(thing), [Fact::Held(carrier), near]);
        }
    }

    /// How one gets near a thing.
    fn whereabouts(&mut self, thing: ThingId) {
        let (house, exposed, near) = (self.house, Fact::Exposed(thing), Fact::Near(thing));
        let state = house.thing(thing);
        match state.place {
            Place::Held(_) => [exposed, near]
                .into_iter()
                .for_each(|fact| self.follows(fact, [])),
            Place::Inside(container) => {
                let opened = Fact::Opened(Gate::Container(container));
                self.follows(exposed, [Fact::Exposed(container), opened]);
                self.follows(near, [Fact::Near(container), opened]);
            }
            Place::Room(room) => {
                let light = self.light_for(room).filter(|_| !state.handled);
                self.follows(
                    near,
                    [Fact::Reached(room), exposed].into_iter().chain(light),
                );
                self.hiding(thing, room);
            }
            Place::Gone { .. } => {}
        }
    }

    fn hiding(&mut self, thing: ThingId, room: RoomId) {
        let (house, exposed) = (self.house, Fact::Exposed(thing));
        let hiding = house.world[thing].hidden;
        match hiding.filter(|_| house.thing(thing).hidden) {
            None => self.follows(exposed, []),
            Some(Hiding::InRoom) => self.follows(exposed, [Fact::Searched(room)]),
            Some(Hiding::Behind(cover)) => self.follows(exposed, [Fact::Examined(cover)]),
            Some(Hiding::UntilRevealed) => {}
        }
        if let Some(Hiding::Behind(cover)) = hiding
            && house.is_portable(thing)
        {
            self.follows(Fact::Near(thing), [Fact::Examined(cover)]);
        }
    }

    fn trick(&mut self, id: TrickId) {
        let (house, done) = (self.house, Fact::Done(id));
        if house.lore.original(id) != id || house.is_spent(id) {
            return;
        }
        let trick = &house.world[id];
        let at_hand = |thing| {
            [Fact::Near(thing)]
                .into_iter()
                .chain(carrier(house, thing).map(Fact::Held))
        };
        self.add(
            done,
            Step::Trick(id),
            props(trick)
                .flat_map(at_hand)
                .chain(trick.room.map(Fact::Reached)),
        );
        for &effect in &trick.effects {
            let gives = match effect {
                Effect::OpenDoor(door) => Fact::Opened(Gate::Door(door)),
                Effect::OpenContainer(thing) => Fact::Opened(Gate::Container(thing)),
                Effect::Reveal(thing) if house.thing(thing).hidden => Fact::Exposed(thing),
                Effect::MovePlayer(room) => Fact::Reached(room),
                Effect::Reveal(_) | Effect::UseUp(_) => continue,
            };
            self.follows(gives, [done]);
        }
    }

    fn goal(&mut self, goal: &Goal) {
        for &thing in &goal.things {
            let delivered = Fact::Delivered(thing);
            if self.house.outer_place(thing) == Place::Room(goal.room) {
                self.follows(delivered, [Fact::Exposed(thing)]);
            }
            if let Some(carrier) = carrier(self.house, thing) {
                self.follows(delivered, [Fact::Near(thing), Fact::Held(carrier)]);
            }
        }
        let things = goal.things.iter().copied().map(Fact::Delivered);
        self.add(
            Fact::Won,
            Step::Win,
            [Fact::Reached(goal.room)].into_iter().chain(things),
        );
    }

    fn grand_tour(&mut self) {
        let house = self.house;
        let unvisited = || {
            house
                .world
                .room_ids()
                .filter(|&room| !house.is_visited(room))
        };
        unvisited().for_each(|room| {
            self.add(
                Fact::Visited(room),
                Step::Visit(room),
                [Fact::Reached(room)],
            )
        });
        self.add(Fact::Won, Step::Win, unvisited().map(Fact::Visited));
    }
}
