//! What a proof has found that a player can get to. Where the search gave up, nothing is ruled out.

use super::Proof;
use super::explore::Exploration;
use crate::house::rules::{Fact, things_of};
use crate::house::{House, ThingPlace};
use crate::world::{Gate, RoomId, RuleId, ThingId, World};

impl Proof {
    fn has(&self, fact: Fact) -> bool {
        self.exploration.as_ref().is_none_or(|it| it.has(fact))
    }

    pub(crate) fn reaches_room(&self, room: RoomId) -> bool {
        self.has(Fact::Reached(room))
    }

    pub(crate) fn reaches_thing(&self, thing: ThingId) -> bool {
        let is_used_up =
            |it: &Exploration| matches!(it.after.house.place_of(thing), ThingPlace::Gone { .. });
        self.has(Fact::Near(thing)) || self.exploration.as_ref().is_some_and(is_used_up)
    }

    /// Whether a player can stand before it, though perhaps not open it.
    pub(crate) fn reaches_gate(&self, world: &World, gate: Gate) -> bool {
        match gate {
            Gate::Door(door) => world[door]
                .sides
                .iter()
                .any(|it| self.reaches_room(it.room)),
            Gate::Container(thing) => self.reaches_thing(thing),
        }
    }

    pub(crate) fn opens(&self, gate: Gate) -> bool {
        self.has(Fact::Opened(gate))
    }

    pub(crate) fn reaches_rule(&self, rule: RuleId) -> bool {
        let Some(house) = self.exploration.as_ref().map(|it| &it.before.house) else {
            return true;
        };
        match house.is_spent(rule) {
            false => self.has(Fact::Done(rule)),
            // The prover has not tried what is only a text.
            true => house.facts_needed(rule).all(|it| self.has(it)) && !is_scattered(house, rule),
        }
    }
}

/// Whether a rule must be done in several rooms at once.
fn is_scattered(house: &House, id: RuleId) -> bool {
    let rule = &house.world[id];
    let fixed = things_of(rule).filter(|&it| house.thing_to_carry(it).is_none());
    let mut rooms = fixed.map(|it| house.world[it].room).chain(rule.room());
    rooms
        .next()
        .is_some_and(|first| rooms.any(|room| room != first))
}
