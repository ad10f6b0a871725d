//! Remembers what one page has been shown, so that it is sent only what has changed.
//!
//! A part is sent whole, or is a list whose entries are sent one by one: `{"lists":{"rooms":{"7":…}}}`.
//! There, `null` removes an entry. The page keeps every part for as long as its connection lasts.

use std::collections::HashMap;
use std::fmt::Display;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Serialize;
use serde_json::{Map, Value, json};

/// Fingerprints, since copies for a thousand pages would take too much memory.
#[derive(Debug, Default)]
pub(in crate::wire) struct Shown {
    wholes: HashMap<&'static str, u64>,
    lists: HashMap<&'static str, HashMap<String, u64>>,
}

impl Shown {
    pub(super) fn compare(&mut self) -> Changes<'_> {
        Changes {
            shown: self,
            wholes: Map::new(),
            lists: Map::new(),
        }
    }
}

/// Is given the parts as they are now, and keeps those that differ.
pub(super) struct Changes<'a> {
    shown: &'a mut Shown,
    wholes: Map<String, Value>,
    lists: Map<String, Value>,
}

impl Changes<'_> {
    pub(super) fn whole(&mut self, name: &'static str, part: impl Hash + Serialize) {
        if self.has_changed(name, &part) {
            self.wholes.insert(name.into(), json!(part));
        }
    }

    /// Whether something differs from the last time that it was asked about. It is not sent.
    pub(super) fn has_changed(&mut self, name: &'static str, value: impl Hash) -> bool {
        let print = fingerprint(value);
        self.shown.wholes.insert(name, print) != Some(print)
    }

    /// Entries that are not among these are removed.
    pub(super) fn list<K: Display, V: Hash + Serialize>(
        &mut self,
        name: &'static str,
        entries: impl IntoIterator<Item = (K, V)>,
    ) {
        self.part_of_list(name, entries, Rest::Remove);
    }

    pub(super) fn part_of_list<K: Display, V: Hash + Serialize>(
        &mut self,
        name: &'static str,
        entries: impl IntoIterator<Item = (K, V)>,
        rest: Rest,
    ) {
        let prints = self.shown.lists.entry(name).or_default();
        let mut unmentioned = match rest {
            Rest::Remove => std::mem::take(prints),
            Rest::Keep => HashMap::new(),
        };
        let mut changed = Map::new();
        for (key, entry) in entries {
            let (key, print) = (key.to_string(), fingerprint(&entry));
            let before = unmentioned.remove(&key).or(prints.get(&key).copied());
            if before != Some(print) {
                changed.insert(key.clone(), json!(entry));
            }
            prints.insert(key, print);
        }
        changed.extend(unmentioned.into_keys().map(|key| (key, Value::Null)));
        if !changed.is_empty() {
            self.lists.insert(name.into(), changed.into());
        }
    }

    pub(super) fn finish(mut self) -> Map<String, Value> {
        if !self.lists.is_empty() {
            self.wholes.insert("lists".into(), self.lists.into());
        }
        self.wholes
    }
}

/// What becomes of the entries that a list had before, and that are not given now.
#[derive(Clone, Copy)]
pub(super) enum Rest {
    Keep,
    Remove,
}

fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
