//! What outlasts the process, as plain data under stable names.

use super::accounts::Account;
use super::houses::{HouseKey, SavedHouse, Win};
use super::tables::Score;
use crate::base::Moment;
use crate::command::Permission;
use crate::house::{Record, StoredPlace, ThingRecord};
use crate::text::Name;

/// One thing for the store to do. A batch is applied in order, and wholly or not at all.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    /// Adds the account, or replaces the one of that name.
    Account(Account),
    /// With all that is stored about the name.
    AccountRemoved(Name),
    /// With all that is in it, but not its wins.
    HouseRemoved(HouseKey),
    /// Adds the house if it is new.
    House(SavedHouse),
    /// The player's one team among the served worlds. Their teams in other worlds stay.
    Member(Name, Option<HouseKey>),
    Score(Score),
    Win(Win),
    /// All that the teacher has turned off.
    Forbidden(Vec<Permission>),
}

/// Everything that has been stored, leaving out the worlds that are not served.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Saved {
    /// The oldest first, each with whether it has a part in any house, score or win.
    pub(crate) accounts: Vec<(Account, bool)>,
    pub(crate) scores: Vec<Score>,
    pub(crate) forbidden: Vec<Permission>,
    /// Where the game's clock stopped.
    pub(crate) clock: Option<Moment>,
    pub(crate) worlds: SavedWorlds,
}

/// What has been stored of some worlds, each list with the oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SavedWorlds {
    pub(crate) houses: Vec<SavedHouse>,
    pub(crate) members: Vec<(Name, HouseKey)>,
    pub(crate) wins: Vec<Win>,
}

impl Saved {
    /// Every mention of a player in the houses and the scores.
    pub(super) fn names_mut(&mut self) -> impl Iterator<Item = &mut Name> {
        let in_houses = self.worlds.houses.iter_mut().flat_map(|house| {
            let standing = house.rooms.iter_mut().map(|(name, _)| name);
            standing.chain(house.records.iter_mut().filter_map(player_in))
        });
        in_houses.chain(self.scores.iter_mut().map(|score| &mut score.player))
    }
}

fn player_in(record: &mut Record) -> Option<&mut Name> {
    match record {
        Record::Deeds { player, .. }
        | Record::Thing {
            state:
                ThingRecord {
                    place: Some(StoredPlace::Held(player)),
                    ..
                },
            ..
        } => Some(player),
        _ => None,
    }
}
