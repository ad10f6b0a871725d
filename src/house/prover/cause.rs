//! Why something is out of reach: from the goal, through each obstacle, down to the root.

use std::collections::{HashMap, HashSet, VecDeque};

use super::clauses::Fact;
use super::explore::Exploration;
use super::step::carrier;
use crate::house::Gate;
use crate::house::index::{Lists, destination, props};
use crate::world::{Effect, Hiding, Lock, RoomId, RuleId, ThingId, Use, World};

/// A part of a world that can be out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum WorldPart {
    Room(RoomId),
    Gate(Gate),
    Thing(ThingId),
    Rule(RuleId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// No door or rule leads there from the rest of the house.
    NoWayTo(RoomId),
    RoomBehind(RoomId, Gate),
    /// Only a rule that can never be done gives it.
    OnlyByRule(WorldPart, RuleId),
    NoKey(Gate),
    /// It is bolted, and no rule opens it.
    NoOpener(Gate),
    NeedsKey(Gate, ThingId),
    KeyBehindItsLock(ThingId, Gate),
    LiesInRoom(ThingId),
    LiesInContainer(ThingId, ThingId),
    HiddenBehind(ThingId, ThingId),
    /// It lies in the dark, and this lamp, if there is any, is out of reach.
    InTheDark(ThingId, Option<ThingId>),
    /// It would have to be carried.
    Immovable(ThingId),
    RuleNeeds(RuleId, WorldPart),
    /// What it needs is fixed in different rooms.
    RuleScattered(RuleId),
}

/// The chain of reasons why the house cannot be won.
pub(super) fn of_defeat(exploration: &Exploration) -> Vec<Reason> {
    let world = exploration.before.world();
    let unreached = |&room: &RoomId| !exploration.has(Fact::Reached(room));
    let mut next = match &world.goal {
        None => world.room_ids().find(unreached).map(WorldPart::Room),
        Some(goal) if unreached(&goal.room) => Some(WorldPart::Room(goal.room)),
        Some(goal) => goal
            .things
            .iter()
            .copied()
            .find(|&it| !exploration.has(Fact::Delivered(it)))
            .map(WorldPart::Thing),
    };
    let inquiry = Inquiry::new(exploration);
    let (mut reasons, mut asked) = (Vec::new(), HashSet::new());
    while let Some(part) = next.filter(|&part| asked.insert(part)) {
        let (reason, deeper) = inquiry.why(part);
        reasons.push(reason);
        next = deeper;
    }
    reasons
}

pub(super) struct Inquiry<'a> {
    exploration: &'a Exploration,
    world: &'a World,
    /// For each room out of reach, the nearest door or rule that leads there from one in reach.
    barriers: HashMap<RoomId, WorldPart>,
    /// The rules that open a gate or reveal a thing.
    helpers: Lists<WorldPart, RuleId>,
    plain_keys: Vec<ThingId>,
    lamp: Option<ThingId>,
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(exploration: &'a Exploration) -> Self {
        let house = &exploration.before;
        let world = house.world().as_ref();
        let mut helpers = Lists::default();
        for rule in world.rule_ids() {
            for &effect in &world[rule].effects {
                match effect {
                    Effect::OpenDoor(door) => helpers.add(WorldPart::Gate(Gate::Door(door)), rule),
                    Effect::OpenContainer(it) => {
                        helpers.add(WorldPart::Gate(Gate::Container(it)), rule)
                    }
                    Effect::Reveal(thing) => helpers.add(WorldPart::Thing(thing), rule),
                    Effect::UseUp(_) | Effect::MovePlayer(_) => {}
                }
            }
        }
        let lamps = world
            .thing_ids()
            .filter(|&it| house.has_use(it, &Use::Light));
        Self {
            exploration,
            world,
            barriers: barriers(exploration),
            helpers,
            plain_keys: world
                .thing_ids()
                .filter(|&it| house.is_plain_key(it))
                .collect(),
            lamp: lamps.min_by_key(|&lamp| carrier(house, lamp).is_none()),
        }
    }

    /// Why a part is out of reach, and the part to ask about next.
    pub(super) fn why(&self, part: WorldPart) -> (Reason, Option<WorldPart>) {
        match part {
            WorldPart::Room(room) => match self.barriers.get(&room).copied() {
                next @ Some(WorldPart::Gate(gate)) => (Reason::RoomBehind(room, gate), next),
                next @ Some(WorldPart::Rule(rule)) => (Reason::OnlyByRule(part, rule), next),
                _ => (Reason::NoWayTo(room), None),
            },
            WorldPart::Gate(gate) => self.why_shut(gate),
            WorldPart::Thing(thing) => self.why_not_at_hand(thing),
            WorldPart::Rule(rule) => self.why_not_done(rule),
        }
    }

    pub(super) fn keys(&self, gate: Gate) -> &[ThingId] {
        match self.exploration.before.lock_of(gate) {
            Lock::Plain => &self.plain_keys,
            Lock::Keyed(keys) => keys,
            Lock::Code(_) | Lock::Bolted => &[],
        }
    }

    pub(super) fn rule_for(&self, part: WorldPart) -> Option<RuleId> {
        self.helpers.of(&part).first().copied()
    }

    fn why_shut(&self, gate: Gate) -> (Reason, Option<WorldPart>) {
        let keys = self.keys(gate);
        if let Some(&key) = keys
            .iter()
            .find(|&&key| self.gate_before(key) == Some(gate))
        {
            return (Reason::KeyBehindItsLock(key, gate), None);
        }
        match (
            keys.first(),
            self.rule_for(WorldPart::Gate(gate)),
            self.exploration.before.lock_of(gate),
        ) {
            (Some(&key), ..) => (Reason::NeedsKey(gate, key), Some(WorldPart::Thing(key))),
            (None, Some(rule), _) => (
                Reason::OnlyByRule(WorldPart::Gate(gate), rule),
                Some(WorldPart::Rule(rule)),
            ),
            (None, None, Lock::Bolted) => (Reason::NoOpener(gate), None),
            (None, None, _) => (Reason::NoKey(gate), None),
        }
    }

    /// The first lock on the way to a thing.
    fn gate_before(&self, thing: ThingId) -> Option<Gate> {
        if let Some(barrier) = self.barriers.get(&self.world[thing].room) {
            return match *barrier {
                WorldPart::Gate(gate) => Some(gate),
                _ => None,
            };
        }
        let around = self
            .exploration
            .before
            .containers_around(thing)
            .map(Gate::Container);
        around
            .filter(|&gate| !self.exploration.has(Fact::Opened(gate)))
            .last()
    }

    fn why_not_at_hand(&self, id: ThingId) -> (Reason, Option<WorldPart>) {
        let (thing, has) = (&self.world[id], |fact| self.exploration.has(fact));
        if has(Fact::Near(id)) {
            return (Reason::Immovable(id), None);
        }
        if !has(Fact::Reached(thing.room)) && thing.inside.is_none_or(|it| !has(Fact::Near(it))) {
            return (Reason::LiesInRoom(id), Some(WorldPart::Room(thing.room)));
        }
        match (
            thing.inside,
            thing.hidden.filter(|_| !has(Fact::Exposed(id))),
            self.rule_for(WorldPart::Thing(id)),
        ) {
            (Some(container), ..) => {
                let next = if has(Fact::Near(container)) {
                    WorldPart::Gate(Gate::Container(container))
                } else {
                    WorldPart::Thing(container)
                };
                (Reason::LiesInContainer(id, container), Some(next))
            }
            (_, Some(Hiding::Behind(cover)), _) => (
                Reason::HiddenBehind(id, cover),
                Some(WorldPart::Thing(cover)),
            ),
            (_, Some(Hiding::UntilRevealed), Some(rule)) => (
                Reason::OnlyByRule(WorldPart::Thing(id), rule),
                Some(WorldPart::Rule(rule)),
            ),
            _ => (
                Reason::InTheDark(id, self.lamp),
                self.lamp.map(WorldPart::Thing),
            ),
        }
    }

    fn why_not_done(&self, id: RuleId) -> (Reason, Option<WorldPart>) {
        let (rule, has) = (&self.world[id], |fact| self.exploration.has(fact));
        let thing = props(rule)
            .find(|&it| !has(Fact::Near(it)))
            .map(WorldPart::Thing);
        match thing.or(rule
            .room
            .filter(|&room| !has(Fact::Reached(room)))
            .map(WorldPart::Room))
        {
            Some(part) => (Reason::RuleNeeds(id, part), Some(part)),
            None => (Reason::RuleScattered(id), None),
        }
    }
}

fn barriers(exploration: &Exploration) -> HashMap<RoomId, WorldPart> {
    let world = exploration.before.world();
    let reached = |room| exploration.has(Fact::Reached(room));
    let exits = world
        .room_ids()
        .filter(|&room| reached(room))
        .flat_map(|room| &world[room].exits);
    let by_door = exits.map(|exit| (exit.to, WorldPart::Gate(Gate::Door(exit.door))));
    let by_rule = world
        .rule_ids()
        .filter_map(|id| Some((destination(&world[id])?, WorldPart::Rule(id))));
    let mut pending: VecDeque<_> = by_door.chain(by_rule).collect();
    let mut barriers = HashMap::new();
    while let Some((room, barrier)) = pending.pop_front() {
        if !reached(room) && !barriers.contains_key(&room) {
            barriers.insert(room, barrier);
            pending.extend(world[room].exits.iter().map(|exit| (exit.to, barrier)));
        }
    }
    barriers
}
