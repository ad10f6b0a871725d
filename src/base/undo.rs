//! Values that can be put back as they were at the last commit.

use std::collections::BTreeMap;
use std::ops::Deref;

/// A small value. It is copied when it is first edited.
#[derive(Debug, Default)]
pub(crate) struct Undoable<T> {
    now: T,
    before: Option<T>,
}

impl<T: Clone> Undoable<T> {
    pub(crate) fn new(now: T) -> Self {
        Self { now, before: None }
    }

    pub(crate) fn edit(&mut self) -> &mut T {
        self.before.get_or_insert_with(|| self.now.clone());
        &mut self.now
    }

    /// As it was at the last commit, if it has been edited since.
    pub(crate) fn before(&self) -> Option<&T> {
        self.before.as_ref()
    }

    pub(crate) fn commit(&mut self) {
        self.before = None;
    }

    pub(crate) fn roll_back(&mut self) {
        if let Some(before) = self.before.take() {
            self.now = before;
        }
    }
}

impl<T> Deref for Undoable<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.now
    }
}

/// A map that copies only the entries that are edited. It is read like a `BTreeMap`.
#[derive(Debug)]
pub(crate) struct UndoMap<K, V> {
    now: BTreeMap<K, V>,
    /// `None` where the key was not there.
    before: BTreeMap<K, Option<V>>,
}

impl<K, V> Default for UndoMap<K, V> {
    fn default() -> Self {
        Self {
            now: BTreeMap::new(),
            before: BTreeMap::new(),
        }
    }
}

impl<K: Ord + Clone, V: Clone> UndoMap<K, V> {
    pub(crate) fn insert(&mut self, key: K, value: V) {
        let before = self.now.insert(key.clone(), value);
        self.before.entry(key).or_insert(before);
    }

    pub(crate) fn remove(&mut self, key: &K) -> Option<V> {
        let value = self.now.remove(key)?;
        let before = self.before.entry(key.clone());
        before.or_insert_with(|| Some(value.clone()));
        Some(value)
    }

    pub(crate) fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        let value = self.now.get_mut(key)?;
        let before = self.before.entry(key.clone());
        before.or_insert_with(|| Some(value.clone()));
        Some(value)
    }

    /// Each key that has been edited since the last commit, with its value then.
    pub(crate) fn edited(&self) -> impl Iterator<Item = (&K, Option<&V>)> {
        self.before.iter().map(|(key, value)| (key, value.as_ref()))
    }

    pub(crate) fn commit(&mut self) {
        self.before.clear();
    }

    pub(crate) fn roll_back(&mut self) {
        restore_entries(&mut self.now, std::mem::take(&mut self.before));
    }
}

impl<K, V> Deref for UndoMap<K, V> {
    type Target = BTreeMap<K, V>;

    fn deref(&self) -> &Self::Target {
        &self.now
    }
}

/// Gives each key in `before` its value there, or removes it if it has none.
pub(crate) fn restore_entries<K: Ord, V>(map: &mut BTreeMap<K, V>, before: BTreeMap<K, Option<V>>) {
    for (key, value) in before {
        match value {
            Some(value) => map.insert(key, value),
            None => map.remove(&key),
        };
    }
}
