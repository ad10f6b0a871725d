//! A world's cross-references, worked out once so that no rule has to search the whole world.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::sync::{Arc, OnceLock};

use super::record::{Directory, thing_ordinals};
use super::rules::{asks_for_company, things_of, topic_key};
use crate::text::fold;
use crate::world::{
    Effect, FlagId, Hiding, Lock, RoomId, RuleId, Thing, ThingId, ThingKind, Trigger, Use, World,
};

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

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

#[derive(Debug, Default)]
pub(super) struct WorldIndex {
    pub(super) characters_in: Lists<RoomId, ThingId>,
    pub(super) hidden_in: Lists<RoomId, ThingId>,
    pub(super) hidden_behind: Lists<ThingId, ThingId>,
    /// What the world file puts in each container.
    pub(super) first_inside: Lists<ThingId, ThingId>,
    /// The rules that cannot do without a thing.
    pub(super) rules_with: Lists<ThingId, RuleId>,
    pub(super) rules_moving_to: Lists<RoomId, RuleId>,
    pub(super) actions_by_verb: Lists<Arc<str>, RuleId>,
    pub(super) topics_of: Lists<ThingId, RuleId>,
    topics_by_word: Lists<(ThingId, String), RuleId>,
    pub(super) questions: Vec<RuleId>,
    pub(super) questions_of: Lists<ThingId, RuleId>,
    /// Those of an asker's questions whose reply tells a code.
    pub(super) replies_with_codes: Lists<ThingId, RuleId>,
    pub(super) tasks_of: Lists<FlagId, Arc<str>>,
    /// The things that open the way, or tell something, however far the players have come.
    pub(super) always_needed: HashSet<ThingId>,
    pub(super) goal_things: HashSet<ThingId>,
    pub(super) has_winning_rule: bool,
    pub(super) asks_for_company: bool,
    /// `gå till` reaches wherever a rule has moved someone, since not all could do that rule again.
    pub(super) lets_all_follow: bool,
    /// For each thing, how many before it have the same name and room.
    pub(super) thing_ordinals: Vec<u32>,
    /// Made when it is first needed, which the prover never does.
    pub(super) directory: OnceLock<Directory>,
}

impl WorldIndex {
    pub(super) fn of(world: &World) -> Self {
        let mut index = Self {
            thing_ordinals: thing_ordinals(world),
            ..Self::default()
        };
        let codes = codes_of(world);
        let tells_code =
            |text: &str| !codes.is_empty() && words(text).any(|it| codes.contains(&it));
        for id in world.thing_ids() {
            let thing = &world[id];
            if thing.kind == ThingKind::Person {
                index.characters_in.add(thing.room, id);
            }
            match thing.hidden {
                Some(Hiding::InRoom) => index.hidden_in.add(thing.room, id),
                Some(Hiding::Behind(cover)) => index.hidden_behind.add(cover, id),
                Some(Hiding::UntilRevealed) | None => {}
            }
            if let Some(container) = thing.inside {
                index.first_inside.add(container, id);
            }
            let mut descriptions = thing.description.versions().iter();
            if is_tool(thing)
                || !thing.text.is_empty()
                || descriptions.any(|it| tells_code(&it.text))
            {
                index.always_needed.insert(id);
            }
        }
        for id in world.rule_ids() {
            index.add_rule(world, id, &tells_code);
        }
        for task in &world.tasks {
            index.tasks_of.add(task.flag, task.text.clone());
        }
        let goal_things = world.goal.iter().flat_map(|goal| &goal.things);
        index.goal_things.extend(goal_things);
        index
    }

    /// The topics of a character that have this very word.
    pub(super) fn topics_called(&self, character: ThingId, word: &str) -> &[RuleId] {
        self.topics_by_word.of(&(character, topic_key(word)))
    }

    fn add_rule(&mut self, world: &World, id: RuleId, tells_code: &dyn Fn(&str) -> bool) {
        let rule = &world[id];
        let (subject, moves) = (rule.subject, rule.destination().is_some());
        let has_code = rule.text.as_deref().is_some_and(tells_code);
        match &rule.trigger {
            Trigger::Action { verbs } => {
                verbs
                    .iter()
                    .for_each(|verb| self.actions_by_verb.add(verb.clone(), id));
            }
            Trigger::Topic { words } => {
                self.topics_of.add(subject, id);
                for word in words {
                    self.topics_by_word
                        .add((subject, topic_key(word.name())), id);
                }
            }
            Trigger::Question { .. } => {
                self.questions.push(id);
                self.questions_of.add(subject, id);
                if has_code {
                    self.replies_with_codes.add(subject, id);
                }
            }
        }
        for thing in things_of(rule) {
            // A thing may have two parts in one rule.
            if self.rules_with.of(&thing).last() != Some(&id) {
                self.rules_with.add(thing, id);
            }
        }
        // Every player may have a question, and a topic that is only a text is never done with.
        let is_for_all = rule.question().is_some() || !rule.is_action() && rule.then.is_empty();
        let is_always_needed = |&thing: &ThingId| {
            has_code || rule.is_action() && moves || is_for_all && world[thing].kind.is_portable()
        };
        self.always_needed
            .extend(things_of(rule).filter(is_always_needed));
        if let Some(room) = rule.destination() {
            self.rules_moving_to.add(room, id);
        }
        self.asks_for_company |= asks_for_company(rule);
        self.lets_all_follow |= self.asks_for_company || moves && !rule.is_action();
        self.has_winning_rule |= rule.then.contains(&Effect::Win);
    }
}

pub(super) fn is_tool(thing: &Thing) -> bool {
    let opens_the_way = |it: &Use| matches!(it, Use::Unlock | Use::Chop | Use::Light);
    thing.uses.iter().any(opens_the_way)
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
