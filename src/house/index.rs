//! A world's cross-references, worked out once so that no rule has to search the whole world.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::sync::{Arc, OnceLock};

use super::record::{Directory, Ordinals};
use crate::text::fold;
use crate::world::{Effect, Hiding, Lock, RoomId, Rule, RuleId, Thing, ThingId, Use, World};

/// Lists by key, each in the order that it was filled.
#[derive(Debug)]
pub(super) struct Lists<K, V>(HashMap<K, Vec<V>>);

impl<K, V> Default for Lists<K, V> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<K: Eq + Hash, V> Lists<K, V> {
    pub(super) fn add(&mut self, key: K, value: V) {
        self.0.entry(key).or_default().push(value);
    }

    pub(super) fn of(&self, key: &K) -> &[V] {
        self.0.get(key).map_or(&[], Vec::as_slice)
    }
}

#[derive(Debug, Default)]
pub(super) struct WorldIndex {
    pub(super) hidden_in: Lists<RoomId, ThingId>,
    pub(super) hidden_behind: Lists<ThingId, ThingId>,
    pub(super) rules_by_verb: Lists<Arc<str>, RuleId>,
    /// The rules that a thing is the tool of, the target of, or needed for.
    pub(super) rules_with: Lists<ThingId, RuleId>,
    /// The things that open the way, or tell a code, however far the players have come.
    pub(super) always_needed: HashSet<ThingId>,
    pub(super) goal_things: HashSet<ThingId>,
    pub(super) ordinals: Ordinals,
    /// Made when it is first needed, which the prover never does.
    pub(super) directory: OnceLock<Directory>,
    /// For each rule, the first one of its statement.
    originals: Vec<RuleId>,
}

impl WorldIndex {
    pub(super) fn of(world: &World) -> Self {
        let mut index = Self {
            ordinals: Ordinals::of(world),
            ..Self::default()
        };
        let codes = codes_of(world);
        let tells_code = |text: &Option<Arc<str>>| {
            let tells = |text| words(text).any(|word| codes.contains(&word));
            !codes.is_empty() && text.as_deref().is_some_and(tells)
        };
        for id in world.thing_ids() {
            let thing = &world[id];
            match thing.hidden {
                Some(Hiding::InRoom) => index.hidden_in.add(thing.room, id),
                Some(Hiding::Behind(cover)) => index.hidden_behind.add(cover, id),
                Some(Hiding::UntilRevealed) | None => {}
            }
            if is_tool(thing) || thing.text.is_some() || tells_code(&thing.description) {
                index.always_needed.insert(id);
            }
        }
        for id in world.rule_ids() {
            let rule = &world[id];
            let twin = index
                .originals
                .last()
                .copied()
                .filter(|&it| world[it].line == rule.line);
            index.originals.push(twin.unwrap_or(id));
            index.rules_by_verb.add(rule.verb.clone(), id);
            props(rule).for_each(|thing| index.rules_with.add(thing, id));
            if destination(rule).is_some() || tells_code(&rule.text) {
                index.always_needed.extend(props(rule));
            }
        }
        index
            .goal_things
            .extend(world.goal.iter().flat_map(|goal| &goal.things));
        index
    }

    /// A statement with several verbs makes a rule of each, but to do one is to do them all.
    pub(super) fn original(&self, rule: RuleId) -> RuleId {
        self.originals[rule.index()]
    }
}

pub(super) fn is_tool(thing: &Thing) -> bool {
    let opens_the_way = |it: &Use| matches!(it, Use::Unlock | Use::Chop | Use::Light);
    thing.cut || thing.uses.iter().any(opens_the_way)
}

/// Every thing that a rule cannot be done without.
pub(super) fn props(rule: &Rule) -> impl Iterator<Item = ThingId> {
    [rule.tool]
        .into_iter()
        .chain(rule.target)
        .chain(rule.needs.iter().copied())
}

/// Where a rule leaves the one who does it, if it moves them.
pub(super) fn destination(rule: &Rule) -> Option<RoomId> {
    rule.effects.iter().rev().find_map(|effect| match effect {
        Effect::MovePlayer(room) => Some(*room),
        _ => None,
    })
}

fn codes_of(world: &World) -> HashSet<String> {
    let on_doors = world.door_ids().map(|door| &world[door].lock);
    let on_things = world
        .thing_ids()
        .filter_map(|thing| Some(&world[thing].container.as_ref()?.lock));
    on_doors
        .chain(on_things)
        .filter_map(|lock| match lock {
            Lock::Code(code) => Some(code),
            _ => None,
        })
        .flat_map(|code| words(code))
        .collect()
}

/// The runs of letters and digits in a text, folded.
pub(super) fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(fold)
}
