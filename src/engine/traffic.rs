//! Comings and goings in a crowd. A person reads a few as they happen, and a summary of the rest.

use std::time::Duration;

use rustc_hash::FxHashMap;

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
    /// Sorted by player. A list, since each step in a crowd changes one for every bystander.
    movers: Vec<Mover>,
}

struct Mover {
    who: PlayerId,
    was_here: bool,
    is_here: bool,
}

#[derive(Default)]
pub(super) struct Traffic {
    allowances: FxHashMap<PlayerId, Allowance>,
    untold: FxHashMap<PlayerId, Untold>,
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
        let (spot, movers) = (movement.spot, Vec::new());
        let untold = self.untold.entry(who).or_insert(Untold { spot, movers });
        if std::mem::replace(&mut untold.spot, spot) != spot {
            untold.movers.clear();
        }
        let is_here = movement.is_arrival;
        let (movers, was_here) = (&mut untold.movers, !is_here);
        for &who in &movement.people {
            match movers.binary_search_by_key(&who, |it| it.who) {
                Ok(at) => movers[at].is_here = is_here,
                Err(at) if movers.len() < MAX_TRACKED => movers.insert(
                    at,
                    Mover {
                        who,
                        was_here,
                        is_here,
                    },
                ),
                Err(_) => {}
            }
        }
    }

    /// Those who are owed a summary.
    pub(super) fn behind(&self) -> Vec<PlayerId> {
        let mut listeners = Vec::from_iter(self.untold.keys().copied());
        listeners.sort();
        listeners
    }

    /// The summary for a listener, and the spot that it is about.
    pub(super) fn take_summary(
        &mut self,
        who: PlayerId,
        name_of: impl Fn(PlayerId) -> Name,
    ) -> Option<(Spot, Comings)> {
        let Untold { spot, movers } = self.untold.remove(&who)?;
        let those = |was_here, is_here| {
            let fits = move |it: &&Mover| it.was_here == was_here && it.is_here == is_here;
            movers.iter().filter(fits).map(|it| it.who)
        };
        let comings = Comings {
            came: Few::of(those(false, true), MAX_NAMED).map(&name_of),
            went: Few::of(those(true, false), MAX_NAMED).map(&name_of),
            passed: those(false, false).count(),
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
