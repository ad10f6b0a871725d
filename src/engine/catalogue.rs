//! The worlds that are being served. They can be added, replaced and removed while the game runs.

use std::sync::Arc;

use crate::command;
use crate::house::House;
use crate::text::{fits, fold};
use crate::world::{self, World};

/// A world, ready to make houses of. Making one takes time in line with the world's size, so
/// that is done away from the engine.
#[derive(Clone, Debug)]
pub(crate) struct ServedWorld(House);

impl ServedWorld {
    pub(crate) fn new(world: Arc<World>) -> Self {
        Self(House::new(world))
    }

    /// Works out what the first line and the first map would otherwise keep players waiting for.
    pub(crate) fn prepare(world: &Arc<World>) {
        world.layout();
        command::prepare(world);
    }

    pub(crate) fn prepared(world: Arc<World>) -> Self {
        Self::prepare(&world);
        Self::new(world)
    }

    /// `None` if the text has errors.
    pub(crate) fn read(name: &str, text: &str) -> Option<Self> {
        Some(Self::prepared(world::read(name, text).world?.into()))
    }

    pub(crate) fn world(&self) -> &Arc<World> {
        self.0.world()
    }

    /// A house that no one ever enters, for the others to be modelled on.
    pub(super) fn model(&self) -> &House {
        &self.0
    }
}

#[derive(Clone)]
pub(crate) struct Catalogue {
    /// The world of the shared house. It can be replaced, but never removed.
    shared: ServedWorld,
    others: Vec<ServedWorld>,
}

impl Catalogue {
    pub(crate) fn new(shared: &Arc<World>, others: &[Arc<World>]) -> Self {
        Self {
            shared: ServedWorld::new(shared.clone()),
            others: others.iter().cloned().map(ServedWorld::new).collect(),
        }
    }

    pub(crate) fn shared(&self) -> &ServedWorld {
        &self.shared
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &ServedWorld> {
        std::iter::once(&self.shared).chain(&self.others)
    }

    pub(super) fn get(&self, name: &str) -> Option<&ServedWorld> {
        self.all().find(|it| *it.world().name == *name)
    }

    /// The world that a player means, in any case and with or without the dots. `Alva/skolan` is
    /// also meant by `Alva skolan` and by `skolan`, and then several may fit equally well.
    pub(super) fn meant_by(&self, typed: &str) -> Vec<&ServedWorld> {
        let typed = fold(typed);
        let worlds = Vec::from_iter(self.all().map(|it| (it, fold(&it.world().name))));
        let exact = worlds.iter().find(|(_, name)| *name == typed);
        if let Some((world, _)) = exact.or_else(|| worlds.iter().find(|it| fits(&typed, &it.1))) {
            return vec![world];
        }
        let typed = typed.replace(' ', "_");
        let fits_part = |name: &str| {
            let own = name.rsplit('/').next().unwrap_or(name);
            fits(&typed, own) || fits(&typed, &name.replace('/', "_"))
        };
        let fitting = worlds.into_iter().filter(|(_, name)| fits_part(name));
        fitting.map(|(world, _)| world).collect()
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
