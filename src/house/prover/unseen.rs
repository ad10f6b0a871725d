//! Finds what an author has written that no player can ever be shown.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::Finding;
use super::explore::{Agenda, Exploration};
use super::opportunities::{Opportunity, opportunities};
use crate::house::House;
use crate::house::rules::{Fact, precedence_when_spent, things_of};
use crate::world::{Condition, Effect, FlagId, Prose, RuleId, Trigger};

/// How many opportunities may be gone through in all, to learn which flags always come first.
const BUDGET: usize = 1_000_000;
/// How many of the texts that might hide one it is compared with.
const MAX_RIVALS: usize = 20;

pub(super) fn unseen(exploration: &Exploration) -> Vec<Finding> {
    let house = &exploration.before.house;
    let world = house.world();
    let mut order = FlagOrder {
        exploration,
        opportunities: None,
        without: HashMap::new(),
    };
    let is_unset = |flag| !exploration.has(Fact::Set(flag));
    let tasks = world.tasks.iter().filter(|task| is_unset(task.flag));
    let mut found = Vec::from_iter(tasks.map(|it| Finding::TaskNeverDone(it.line, it.flag)));
    let mut replaced = Vec::new();
    for (prose, place) in all_prose(house) {
        for (at, version) in prose.versions().iter().enumerate() {
            if let Some(flag) = version.after.filter(|&flag| is_unset(flag)) {
                found.push(Finding::TextWaitsInVain(version.line, flag));
                continue;
            }
            let needs = Vec::from_iter(version.after.map(Fact::Set).into_iter().chain([place]));
            let mut later = prose.versions().iter().skip(at + 1).take(MAX_RIVALS);
            let rival = later.find(|it| it.after.is_some_and(|flag| order.precedes(flag, &needs)));
            replaced.extend(rival.map(|by| Finding::TextReplaced(version.line, by.line)));
        }
    }
    // Things that share a name share their lines.
    found.dedup();
    replaced.dedup();
    found.extend(replaced);
    let hidden = |id| Some(Finding::RuleHidden(id, order.hider(id)?));
    found.extend(world.rule_ids().filter_map(hidden));
    found
}

/// Each text that can change, with what it takes to see it.
pub(super) fn all_prose(house: &House) -> impl Iterator<Item = (&Prose, Fact)> {
    let world = house.world();
    let rooms = world
        .room_ids()
        .map(|id| (&world[id].description, Fact::Reached(id)));
    let things = world
        .thing_ids()
        .flat_map(|id| [&world[id].description, &world[id].text].map(|it| (it, Fact::Near(id))));
    rooms.chain(things).chain([(&world.ending, Fact::Won)])
}

/// What is known of the order in which things can happen.
struct FlagOrder<'a> {
    exploration: &'a Exploration,
    /// Made when they are first needed.
    opportunities: Option<Vec<Opportunity>>,
    /// All that can be achieved before each flag is set.
    without: HashMap<FlagId, HashSet<Fact>>,
}

impl FlagOrder<'_> {
    /// Whether the flag is surely set by the time that all of `needs` are achieved.
    fn precedes(&mut self, flag: FlagId, needs: &[Fact]) -> bool {
        let Self {
            exploration,
            opportunities: all,
            without,
        } = self;
        if !needs.iter().all(|&it| exploration.has(it)) || !exploration.has(Fact::Set(flag)) {
            return false;
        }
        let (solo, world) = (&exploration.before, exploration.before.house.world());
        let all = all.get_or_insert_with(|| opportunities(solo));
        if !without.contains_key(&flag) && without.len() * all.len() > BUDGET {
            return false;
        }
        let sets_it =
            |fact| matches!(fact, Fact::Done(id) if world[id].then.contains(&Effect::Set(flag)));
        let before = without.entry(flag).or_insert_with(|| {
            let (mut agenda, mut achieved) = (Agenda::new(all), HashSet::new());
            while let Some(opportunity) = agenda.next() {
                if !sets_it(opportunity.gives) && achieved.insert(opportunity.gives) {
                    agenda.meet(opportunity.gives);
                }
            }
            achieved
        });
        needs.iter().any(|need| !before.contains(need))
    }

    /// A rule that always goes before this one, which is only a text, whatever word is used for it.
    fn hider(&mut self, id: RuleId) -> Option<RuleId> {
        let house = &self.exploration.before.house;
        let (rule, index) = (&house.world[id], &house.index);
        let by_verb = |verb: &Arc<str>| {
            let lists = [
                index.actions_by_verb.of(verb),
                index.rules_with.of(&rule.subject),
            ];
            let shortest = lists
                .into_iter()
                .min_by_key(|it| it.len())
                .unwrap_or_default();
            let rivals = shortest.iter().copied().take(MAX_RIVALS);
            Vec::from_iter(rivals.filter(|&it| house.world[it].verbs().contains(verb)))
        };
        let rivals: Vec<Vec<RuleId>> = match &rule.trigger {
            _ if !rule.then.is_empty() => return None,
            Trigger::Action { verbs } => verbs.iter().map(by_verb).collect(),
            Trigger::Topic { words } => {
                let lists = words
                    .iter()
                    .map(|it| index.topics_called(rule.subject, it.name()));
                let later = |list: &[RuleId]| {
                    list.iter()
                        .copied()
                        .skip(list.partition_point(|&it| it <= id))
                        .take(MAX_RIVALS)
                        .collect()
                };
                lists.map(later).collect()
            }
            Trigger::Question { .. } => return None,
        };
        let hiders = rivals
            .into_iter()
            .map(|rivals| rivals.into_iter().find(|&it| self.hides(it, id)));
        hiders.collect::<Option<Vec<_>>>()?.first().copied()
    }

    fn hides(&mut self, rival: RuleId, id: RuleId) -> bool {
        let house = &self.exploration.before.house;
        let (theirs, ours) = (&house.world[rival], &house.world[id]);
        let turn = (!theirs.then.is_empty()).then_some(1);
        let goes_first = theirs.is_action() && theirs.destination().is_some()
            || precedence_when_spent(theirs, turn) < precedence_when_spent(ours, None);
        // A player could tell the two apart by naming a thing that only this one has.
        let has_same_things = !ours.is_action()
            || things_of(ours).all(|it| things_of(theirs).any(|other| other == it));
        let needs = Vec::from_iter(house.facts_needed(id));
        let mut is_implied = |condition: &Condition| {
            ours.when.contains(condition)
                || matches!(*condition, Condition::After(flag) if self.precedes(flag, &needs))
        };
        goes_first && has_same_things && theirs.when.iter().all(&mut is_implied)
    }
}
