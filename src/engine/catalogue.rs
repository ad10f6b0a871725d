//! The worlds that are being served. They can be added, replaced and removed while the game runs.

use std::sync::Arc;

use crate::house::House;
use crate::text::{fits, fold};
use crate::world::World;

/// A world, ready to make houses of. Making one takes time in line with the world's size, so
/// that is done away from the engine.
#[derive(Debug)]
pub(crate) struct ServedWorld(House);

impl ServedWorld {
    pub(crate) fn new(world: Arc<World>) -> Self {
        Self(House::new(world))
    }

    pub(crate) fn world(&self) -> &Arc<World> {
        self.0.world()
    }

    /// A house that no one ever enters, for the others to be modelled on.
    pub(super) fn model(&self) -> &House {
        &self.0
    }
}

pub(super) struct Catalogue {
    /// The world of the shared house. It can be replaced, but never removed.
    shared: ServedWorld,
    others: Vec<ServedWorld>,
}

impl Catalogue {
    pub(super) fn new(shared: &Arc<World>, others: &[Arc<World>]) -> Self {
        Self {
            shared: ServedWorld::new(shared.clone()),
            others: others.iter().cloned().map(ServedWorld::new).collect(),
        }
    }

    pub(super) fn shared(&self) -> &ServedWorld {
        &self.shared
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &ServedWorld> {
        std::iter::once(&self.shared).chain(&self.others)
    }

    pub(super) fn get(&self, name: &str) -> Option<&ServedWorld> {
        self.all().find(|it| *it.world().name == *name)
    }

    /// The world that a player means, in any case and with or without the dots.
    pub(super) fn meant_by(&self, typed: &str) -> Option<&ServedWorld> {
        let typed = fold(typed);
        let folded = |it: &ServedWorld| fold(&it.world().name);
        let exact = self.all().find(|it| folded(it) == typed);
        exact.or_else(|| self.all().find(|it| fits(&typed, &folded(it))))
    }

    /// Adds the world, or replaces the one of that name.
    pub(super) fn put(&mut self, served: ServedWorld) {
        let mut all = std::iter::once(&mut self.shared).chain(&mut self.others);
        match all.find(|it| it.world().name == served.world().name) {
            Some(old) => *old = served,
            None => self.others.push(served),
        }
    }

    /// Whether there was such a world, other than the shared one.
    pub(super) fn remove(&mut self, name: &str) -> bool {
        let count = self.others.len();
        self.others.retain(|it| *it.world().name != *name);
        self.others.len() < count
    }
}
