//! The lists that the teacher's desk asks for.

use std::sync::Arc;

use super::results::SheetPart;
use crate::engine::houses::{HouseKey, Win};
use crate::house::Few;
use crate::text::{Name, Noun};

#[derive(Clone, Debug)]
pub(crate) enum Listing {
    Rooms(Few<Noun>),
    Things(Few<ListedThing>),
    /// Each with how many rooms it has.
    Worlds(Few<(Arc<str>, usize)>),
    Houses(Few<HouseKey>),
    Names(Few<ListedName>),
    /// The newest first.
    Wins(Few<Win>),
    Sheet(SheetPart),
}

#[derive(Clone, Debug)]
pub(crate) struct ListedThing {
    /// Its place in the world file, which tells twins apart.
    pub(crate) number: usize,
    pub(crate) name: Noun,
    pub(crate) spot: ThingSpot,
}

#[derive(Clone, Debug)]
pub(crate) enum ThingSpot {
    HeldBy(Name),
    In(Noun),
    Gone,
}

#[derive(Clone, Debug)]
pub(crate) struct ListedName {
    pub(crate) name: Name,
    pub(crate) house: HouseKey,
    pub(crate) is_connected: bool,
    pub(crate) muted: bool,
    pub(crate) has_password: bool,
}
