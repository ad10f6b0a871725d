//! Comings and goings in a crowd. A person reads a few as they happen, and a summary of the rest.

use std::collections::BTreeMap;
use std::time::Duration;

use super::events::Comings;
use crate::base::{Allowance, Moment, PlayerId, Rate};
use crate::house::Few;
use crate::text::Name;
use crate::world::RoomId;

/// In a larger crowd, comings and goings would drown everything else.
pub(super) const MAX_CROWD_FOR_TEXT: usize = 10;
pub(super) const MAX_CROWD_FOR_JSON: usize = 50;

/// How many are told one by one.
const TOLD: Rate = Rate {
    each: Duration::from_secs(15),
    burst: 2,
};
/// How many names a summary gives of those who came, and of those who went.
const MAX_NAMED: usize = 4;
/// How many people one summary keeps track of.
const MAX_TRACKED: usize = 200;

/// How many are about where someone comes or goes.
#[derive(Clone, Copy)]
pub(super) enum Crowd {
    None,
    /// There are few in the room, but many may pass through it.
    InHouse,
    InRoom,
    /// Too many even for programs.
    Throng,
}

impl Crowd {
    pub(super) fn of(head_count: usize, is_busy_house: bool) -> Self {
        match head_count {
            count if count > MAX_CROWD_FOR_JSON => Self::Throng,
            count if count > MAX_CROWD_FOR_TEXT => Self::InRoom,
            _ if is_busy_house => Self::InHouse,
            _ => Self::None,
        }
    }
}

/// A room in the listener's house, or `None` for the lobby.
pub(super) type Spot = Option<RoomId>;

/// Some people come to a spot, or leave it.
pub(super) struct Movement {
    pub(super) spot: Spot,
    pub(super) people: Vec<PlayerId>,
    pub(super) is_arrival: bool,
}

/// What one listener has not been told.
struct Untold {
    spot: Spot,
    /// For each who has come or gone: whether they were here before, and whether they are now.
    people: BTreeMap<PlayerId, (bool, bool)>,
}

#[derive(Default)]
pub(super) struct Traffic {
    allowances: BTreeMap<PlayerId, Allowance>,
    untold: BTreeMap<PlayerId, Untold>,
}

impl Traffic {
    /// Whether the listener's screen is calm enough for one more line, which is then counted.
    pub(super) fn may_tell(&mut self, who: PlayerId, spot: Spot, now: Moment) -> bool {
        let allowance = self.allowances.entry(who).or_default();
        let awaits_summary = self.untold.get(&who).is_some_and(|it| it.spot == spot);
        let is_calm = !awaits_summary && allowance.wait(TOLD, now).is_zero();
        if is_calm {
            allowance.spend(TOLD.each, now);
        }
        is_calm
    }

    pub(super) fn hold_back(&mut self, who: PlayerId, movement: &Movement) {
        let (spot, people) = (movement.spot, BTreeMap::new());
        let untold = self.untold.entry(who).or_insert(Untold { spot, people });
        if std::mem::replace(&mut untold.spot, spot) != spot {
            untold.people.clear();
        }
        let is_here = movement.is_arrival;
        for &mover in &movement.people {
            if let Some((_, now)) = untold.people.get_mut(&mover) {
                *now = is_here;
            } else if untold.people.len() < MAX_TRACKED {
                untold.people.insert(mover, (!is_here, is_here));
            }
        }
    }

    /// Those who are owed a summary.
    pub(super) fn behind(&self) -> Vec<PlayerId> {
        self.untold.keys().copied().collect()
    }

    /// The summary for a listener, and the spot that it is about.
    pub(super) fn take_summary(
        &mut self,
        who: PlayerId,
        name_of: impl Fn(PlayerId) -> Name,
    ) -> Option<(Spot, Comings)> {
        let Untold { spot, people } = self.untold.remove(&who)?;
        let those = |wanted| {
            let people = people.iter().filter(move |&(_, &it)| it == wanted);
            Few::of(people.map(|(&who, _)| who), MAX_NAMED).map(&name_of)
        };
        let comings = Comings {
            came: those((false, true)),
            went: those((true, false)),
            passed: people.values().filter(|&&it| it == (false, false)).count(),
        };
        Some((spot, comings)).filter(|(_, it)| !it.is_empty())
    }

    /// For a listener who has just been shown who is there.
    pub(super) fn drop_summary(&mut self, who: PlayerId) {
        self.untold.remove(&who);
    }

    pub(super) fn forget(&mut self, who: PlayerId) {
        self.untold.remove(&who);
        self.allowances.remove(&who);
    }
}
