//! Where each player is. This is the only answer to that question: a house then knows the room,
//! and a table the seat.

use super::ids::TableId;
use crate::base::{PlayerId, UndoMap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Location {
    /// Not playing. A player who was cut off keeps their location for a while.
    Outside,
    /// Their team's house.
    House,
    /// At no table.
    Lobby,
    /// Seated or watching.
    Table(TableId),
}

#[derive(Default)]
pub(super) struct Locations(UndoMap<PlayerId, Location>);

impl Locations {
    pub(super) fn of(&self, who: PlayerId) -> Location {
        self.0.get(&who).copied().unwrap_or(Location::Outside)
    }

    pub(super) fn is_in_house(&self, who: PlayerId) -> bool {
        self.of(who) == Location::House
    }

    pub(super) fn table_of(&self, who: PlayerId) -> Option<TableId> {
        match self.of(who) {
            Location::Table(table) => Some(table),
            Location::Outside | Location::House | Location::Lobby => None,
        }
    }

    /// Everyone who is not outside.
    pub(super) fn all(&self) -> impl Iterator<Item = (PlayerId, Location)> {
        self.0.iter().map(|(&who, &location)| (who, location))
    }

    pub(super) fn set(&mut self, who: PlayerId, location: Location) {
        match location {
            Location::Outside => _ = self.0.remove(&who),
            _ => self.0.insert(who, location),
        }
    }

    /// Those who have moved since the last commit.
    pub(super) fn moved(&self) -> impl Iterator<Item = PlayerId> {
        self.0.edited().map(|(&who, _)| who)
    }

    pub(super) fn commit(&mut self) {
        self.0.commit();
    }

    pub(super) fn roll_back(&mut self) {
        self.0.roll_back();
    }
}
