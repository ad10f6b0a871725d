//! Why something is out of reach: from the goal, through each obstacle, down to the root.

use std::collections::{HashMap, HashSet, VecDeque};

use super::explore::Exploration;
use crate::house::House;
use crate::house::index::Lists;
use crate::house::rules::Fact;
use crate::world::{FlagId, Gate, Hiding, Lock, RoomId, RuleId, ThingId, Use, World};

/// A part of a world that can be out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum WorldPart {
    Room(RoomId),
    Gate(Gate),
    Thing(ThingId),
    Rule(RuleId),
    Flag(FlagId),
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
    /// No rule sets it.
    NoSetter(FlagId),
    /// Neither can be set before the other. They may be the same.
    FlagsWait(FlagId, FlagId),
}

/// The chain of reasons why the house cannot be won.
pub(super) fn of_defeat(exploration: &Exploration) -> Vec<Reason> {
    let inquiry = Inquiry::new(exploration);
    let world = inquiry.world;
    let unreached = |&room: &RoomId| !exploration.has(Fact::Reached(room));
    let undelivered = |&thing: &ThingId| !exploration.has(Fact::Delivered(thing));
    let first = match (&world.goal, inquiry.rule_giving(Fact::Won)) {
        (None, Some(rule)) => Some(WorldPart::Rule(rule)),
        (None, None) => world.room_ids().find(unreached).map(WorldPart::Room),
        (Some(goal), _) if unreached(&goal.room) => Some(WorldPart::Room(goal.room)),
        (Some(goal), _) => goal
            .things
            .iter()
            .copied()
            .find(undelivered)
            .map(WorldPart::Thing),
    };
    first.map_or_else(Vec::new, |part| inquiry.chain(part, &mut HashSet::new()))
}

pub(super) struct Inquiry<'a> {
    exploration: &'a Exploration,
    house: &'a House,
    world: &'a World,
    /// For each room out of reach, the nearest door or rule that leads there from one in reach.
    barriers: HashMap<RoomId, WorldPart>,
    /// The rules that give each fact.
    givers: Lists<Fact, RuleId>,
    plain_keys: Vec<ThingId>,
    lamp: Option<ThingId>,
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(exploration: &'a Exploration) -> Self {
        let house = &exploration.before.house;
        let world = house.world().as_ref();
        let mut givers = Lists::default();
        for rule in world.rule_ids() {
            let facts = world[rule]
                .then
                .iter()
                .filter_map(|&it| house.fact_given(it));
            facts.for_each(|fact| givers.add(fact, rule));
        }
        let lamps = world
            .thing_ids()
            .filter(|&it| house.has_use(it, &Use::Light));
        Self {
            exploration,
            house,
            world,
            barriers: barriers(exploration),
            givers,
            plain_keys: world
                .thing_ids()
                .filter(|&it| house.is_plain_key(it))
                .collect(),
            lamp: lamps.min_by_key(|&lamp| house.thing_to_carry(lamp).is_none()),
        }
    }

    /// The reasons from a part down to the root, or until one that is among `asked`.
    pub(super) fn chain(&self, first: WorldPart, asked: &mut HashSet<WorldPart>) -> Vec<Reason> {
        let (mut reasons, mut path, mut next) = (Vec::new(), Vec::new(), Some(first));
        while let Some(part) = next.filter(|&part| asked.insert(part)) {
            let (reason, deeper) = self.why(part);
            reasons.push(reason);
            path.push(part);
            next = deeper;
        }
        let circle = path.into_iter().skip_while(|&part| Some(part) != next);
        let mut flags = circle.filter_map(|part| match part {
            WorldPart::Flag(flag) => Some(flag),
            _ => None,
        });
        if let Some(one) = flags.next() {
            let other = flags.next().unwrap_or(one);
            reasons.push(Reason::FlagsWait(one.min(other), one.max(other)));
        }
        reasons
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
            WorldPart::Flag(flag) => match self.rule_giving(Fact::Set(flag)) {
                Some(rule) => (Reason::OnlyByRule(part, rule), Some(WorldPart::Rule(rule))),
                None => (Reason::NoSetter(flag), None),
            },
        }
    }

    pub(super) fn keys(&self, gate: Gate) -> &[ThingId] {
        match self.house.lock_of(gate) {
            Lock::Plain => &self.plain_keys,
            Lock::Keyed(keys) => keys,
            Lock::Code(_) | Lock::Bolted => &[],
        }
    }

    pub(super) fn rule_giving(&self, fact: Fact) -> Option<RuleId> {
        self.givers.of(&fact).first().copied()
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
            self.rule_giving(Fact::Opened(gate)),
            self.house.lock_of(gate),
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
        let around = self.house.containers_around(thing).map(Gate::Container);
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
            self.rule_giving(Fact::Exposed(id)),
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
            _ if let Some(rule) = self.rule_giving(Fact::Lit(thing.room)) => (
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
        let lacking = self
            .house
            .facts_needed(id)
            .filter(|&it| !self.exploration.has(it));
        let mut parts = lacking.filter_map(|fact| match fact {
            Fact::Near(thing) => Some(WorldPart::Thing(thing)),
            Fact::Reached(room) | Fact::Visited(room) => Some(WorldPart::Room(room)),
            Fact::Set(flag) => Some(WorldPart::Flag(flag)),
            Fact::Lit(_)
            | Fact::Opened(_)
            | Fact::Searched(_)
            | Fact::Examined(_)
            | Fact::Exposed(_)
            | Fact::Held(_)
            | Fact::PlainKey
            | Fact::Axe
            | Fact::Lamp
            | Fact::Done(_)
            | Fact::Delivered(_)
            | Fact::Won => None,
        });
        match parts.next() {
            Some(part) => (Reason::RuleNeeds(id, part), Some(part)),
            None => (Reason::RuleScattered(id), None),
        }
    }
}

fn barriers(exploration: &Exploration) -> HashMap<RoomId, WorldPart> {
    let world = exploration.before.house.world();
    let reached = |room| exploration.has(Fact::Reached(room));
    let exits = world
        .room_ids()
        .filter(|&room| reached(room))
        .flat_map(|room| &world[room].exits);
    let by_door = exits.map(|exit| (exit.to, WorldPart::Gate(Gate::Door(exit.door))));
    let by_rule = world
        .rule_ids()
        .filter_map(|id| Some((world[id].destination()?, WorldPart::Rule(id))));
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
