//! A team's house as it is stored, under stable names.

use std::sync::Arc;

use crate::command::PickedHouse;
use crate::house::{Record, ThingKey};
use crate::text::Name;

/// A team belongs to its world, so two worlds may each have a team of one name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct HouseKey {
    pub(crate) world: Arc<str>,
    /// The shared house has none.
    pub(crate) team: Option<Arc<str>>,
}

impl From<&PickedHouse> for HouseKey {
    fn from(PickedHouse { world, team }: &PickedHouse) -> Self {
        let (world, team) = (world.clone(), team.clone());
        Self { world, team }
    }
}

/// All of a house when it is read, and what is new about it when it is written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedHouse {
    pub(crate) key: HouseKey,
    pub(crate) records: Vec<Record>,
    /// The room where each player last stood.
    pub(crate) rooms: Vec<(Name, Arc<str>)>,
    /// What each player left behind without being told. An empty list clears the stored one.
    pub(crate) left_behind: Vec<(Name, Vec<ThingKey>)>,
}
