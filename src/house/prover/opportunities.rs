//! Lists every step that may be worth trying in a house, with what it needs and what it gives.
//!
//! For example: with `Held(key)` and `Reached(Hall)`, unlocking the door gives `Opened(door)`.

use super::Solo;
use super::step::{Means, ProofStep};
use crate::base::PlayerId;
use crate::house::rules::Fact;
use crate::house::state::is_open;
use crate::house::{House, ThingPlace};
use crate::world::{Gate, Goal, Hiding, Lock, OpenState, RoomId, RuleId, ThingId, Use};

/// With all of `needs` achieved, `step` is worth trying, and achieves `gives` if it works.
#[derive(Debug)]
pub(super) struct Opportunity {
    pub(super) gives: Fact,
    pub(super) step: ProofStep,
    pub(super) needs: Vec<Fact>,
    pub(super) phase: Phase,
}

/// An opportunity waits until none of an earlier phase is ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Phase {
    Step,
    /// A rule may use up what another step is about.
    Rule,
    /// No one is asked for a thing if there is another way.
    Borrowing,
    /// No hint gives an answer, so a way without one is better still.
    Question,
}

pub(super) fn opportunities(solo: &Solo) -> Vec<Opportunity> {
    let world = solo.house.world();
    let mut list = List {
        house: &solo.house,
        who: solo.who,
        opportunities: Vec::new(),
    };
    list.follows(Fact::Reached(solo.room()), []);
    list.follows(Fact::Reached(world.start), []);
    world.room_ids().for_each(|room| list.room(room));
    world.thing_ids().for_each(|thing| list.thing(thing));
    world.rule_ids().for_each(|rule| list.rule(rule));
    for flag in world.flag_ids().filter(|&flag| solo.house.is_set(flag)) {
        list.follows(Fact::Set(flag), []);
    }
    match &world.goal {
        Some(goal) => list.goal(goal),
        None if solo.house.index.has_winning_rule => {}
        None => list.grand_tour(),
    }
    list.opportunities
}

struct List<'a> {
    house: &'a House,
    who: PlayerId,
    opportunities: Vec<Opportunity>,
}

impl List<'_> {
    fn add(&mut self, gives: Fact, step: ProofStep, needs: impl IntoIterator<Item = Fact>) {
        let phase = match step {
            ProofStep::Rule(id) if self.house.world[id].question().is_some() => Phase::Question,
            ProofStep::Rule(_) => Phase::Rule,
            ProofStep::Borrow(_) => Phase::Borrowing,
            _ => Phase::Step,
        };
        self.opportunities.push(Opportunity {
            phase,
            gives,
            step,
            needs: needs.into_iter().collect(),
        });
    }

    fn follows(&mut self, gives: Fact, needs: impl IntoIterator<Item = Fact>) {
        self.add(gives, ProofStep::Follows, needs);
    }

    fn light_for(&self, room: RoomId) -> Option<Fact> {
        self.house.is_dark(room).then_some(Fact::Lit(room))
    }

    fn room(&mut self, room: RoomId) {
        let (house, here) = (self.house, Fact::Reached(room));
        for (way, exit) in house.world[room].exits.iter().enumerate() {
            let gate = Gate::Door(exit.door);
            let opened =
                (house.door_state(exit.door) == OpenState::Locked).then_some(Fact::Opened(gate));
            self.add(
                Fact::Reached(exit.to),
                ProofStep::Walk { from: room, way },
                [here].into_iter().chain(opened),
            );
            if opened.is_some() {
                self.lock(gate, here, |means| ProofStep::UnlockDoor {
                    room,
                    way,
                    means,
                });
            }
        }
        if let Some(lit) = self.light_for(room) {
            self.follows(lit, [Fact::Lamp]);
        }
        if !house.index.hidden_in.of(&room).is_empty() {
            let needs = [here].into_iter().chain(self.light_for(room));
            self.add(Fact::Searched(room), ProofStep::Search { room }, needs);
        }
    }

    fn lock(&mut self, gate: Gate, at_hand: Fact, step: impl Fn(Means) -> ProofStep) {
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
            self.add(held, ProofStep::Take(thing), [near]);
        }
        if house.hides_something(thing) {
            self.add(Fact::Examined(thing), ProofStep::Examine(thing), [near]);
        }
        let (gate, open) = (Gate::Container(thing), |means| ProofStep::Open {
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
        if let Some(carried) = house
            .thing_to_carry(thing)
            .filter(|_| house.has_use(thing, &Use::Light))
        {
            self.add(
                Fact::Lamp,
                ProofStep::Light(thing),
                [Fact::Held(carried), near],
            );
        }
    }

    /// How one gets near a thing.
    fn whereabouts(&mut self, thing: ThingId) {
        let (house, exposed, near) = (self.house, Fact::Exposed(thing), Fact::Near(thing));
        let state = house.thing(thing);
        // It comes back to the start once the others have left the place where it lies.
        let is_left_with_others = house.occupants.len() > 1
            && house.strays.contains(&thing)
            && house.is_portable(thing)
            && house.is_at_risk(thing);
        if is_left_with_others {
            self.add(near, ProofStep::Borrow(thing), []);
        }
        match state.place {
            ThingPlace::Held(holder) if holder != self.who => {
                self.follows(exposed, []);
                self.add(near, ProofStep::Borrow(thing), []);
            }
            ThingPlace::Held(_) => [exposed, near]
                .into_iter()
                .for_each(|fact| self.follows(fact, [])),
            ThingPlace::Inside(container) => {
                let opened = Fact::Opened(Gate::Container(container));
                self.follows(exposed, [Fact::Exposed(container), opened]);
                self.follows(near, [Fact::Near(container), opened]);
            }
            ThingPlace::Room(room) => {
                let light = self.light_for(room).filter(|_| !state.handled);
                self.follows(
                    near,
                    [Fact::Reached(room), exposed].into_iter().chain(light),
                );
                self.hiding(thing, room);
            }
            ThingPlace::Gone { .. } => {}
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

    fn rule(&mut self, id: RuleId) {
        let (house, done) = (self.house, Fact::Done(id));
        let rule = &house.world[id];
        rule.meanwhile_rooms().for_each(|room| self.visit(room));
        if let Some(room) = rule.destination().filter(|_| house.can_be_followed(id)) {
            return self.add(Fact::Reached(room), ProofStep::GoTo(room), []);
        }
        if house.is_spent(id) {
            return;
        }
        self.add(done, ProofStep::Rule(id), house.facts_needed(id));
        for gives in rule.then.iter().filter_map(|&it| house.fact_given(it)) {
            self.follows(gives, [done]);
        }
    }

    fn visit(&mut self, room: RoomId) {
        let needs = (!self.house.is_visited(room)).then_some(Fact::Reached(room));
        self.add(Fact::Visited(room), ProofStep::Visit(room), needs);
    }

    fn goal(&mut self, goal: &Goal) {
        for &thing in &goal.things {
            let delivered = Fact::Delivered(thing);
            if self.house.outer_place(thing) == ThingPlace::Room(goal.room) {
                self.follows(delivered, [Fact::Exposed(thing)]);
            }
            if let Some(carried) = self.house.thing_to_carry(thing) {
                self.follows(delivered, [Fact::Near(thing), Fact::Held(carried)]);
            }
        }
        let things = goal.things.iter().copied().map(Fact::Delivered);
        self.add(
            Fact::Won,
            ProofStep::Win,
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
        unvisited().for_each(|room| self.visit(room));
        self.add(Fact::Won, ProofStep::Win, unvisited().map(Fact::Visited));
    }
}
