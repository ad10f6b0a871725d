//! Finds the rules that stored keys stand for, in a world that may have been edited since.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::house::record::{ActionKey, stable_name};
use crate::house::{House, Record};
use crate::world::{RuleId, RuleKey, World};

/// What the rules were called in storage format 1.
#[derive(Debug)]
pub(in crate::house) struct ActionKeys(HashMap<ActionKey, RuleId>);

impl ActionKeys {
    /// Each verb of each action was counted, though only the first was ever stored.
    pub(in crate::house) fn of(world: &World) -> Self {
        let (mut keys, mut counts) = (HashMap::new(), HashMap::new());
        for id in world.rule_ids() {
            let tool = stable_name(&world[world[id].subject].noun);
            for verb in world[id].verbs() {
                let count = counts.entry((verb, tool.clone())).or_insert(0);
                let (verb, tool, ordinal) = (verb.to_string(), tool.clone(), *count);
                keys.insert(
                    ActionKey {
                        verb,
                        tool,
                        ordinal,
                    },
                    id,
                );
                *count += 1;
            }
        }
        Self(keys)
    }

    pub(in crate::house) fn get(&self, key: &ActionKey) -> Option<RuleId> {
        self.0.get(key).copied()
    }
}

impl House {
    /// Pairs each recorded key with a rule: the one that has it, or else one that has kept its text
    /// or its clauses.
    pub(in crate::house) fn match_rules<'a>(
        &self,
        records: &'a [Record],
    ) -> HashMap<&'a RuleKey, RuleId> {
        let known = &self.directory().rules;
        let keys = BTreeSet::from_iter(records.iter().filter_map(Record::rule_key));
        let exact = keys.iter().filter_map(|&key| Some((key, *known.get(key)?)));
        let mut matched: HashMap<_, _> = exact.collect();
        let parts: [fn(&RuleKey) -> &str; 2] = [|key| &key.text, |key| &key.clauses];
        for part in parts {
            if matched.len() == keys.len() {
                break;
            }
            let taken = HashSet::<_>::from_iter(matched.values().copied());
            let mut free: HashMap<_, Vec<_>> = HashMap::new();
            for id in self.world.rule_ids().filter(|id| !taken.contains(id)) {
                let key = &self.world[id].key;
                free.entry((key.subject.as_str(), part(key)))
                    .or_default()
                    .push(id);
            }
            for &key in &keys {
                // Where several are as like it, the rule that was meant has more likely been removed.
                if !matched.contains_key(key)
                    && !part(key).is_empty()
                    && let Some(alike) = free.get_mut(&(key.subject.as_str(), part(key)))
                    && alike.len() == 1
                {
                    matched.extend(alike.pop().map(|id| (key, id)));
                }
            }
        }
        matched
    }
}
