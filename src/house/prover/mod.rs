//! Decides whether a house can be won, by playing it.
//!
//! Progress in a house is never lost (see `rescue`), so there is no need to try things in different
//! orders. `opportunities` lists each step that may be worth trying, with the facts that it needs
//! and gives. `explore` tries each of those once, on a copy of the house, until nothing new works.
//! `tour` then plays only what the win depended on, on foot, on another copy. What works is always
//! for [`House::perform`] to say.
//!
//! A hint starts from the house as it stands: `threads` lists what can be done next, and `sharing`
//! picks one player's part of that.

mod cause;
mod codes;
mod explore;
mod finding;
mod findings;
mod hint;
mod instruction;
mod nudge;
mod opportunities;
mod reach;
mod route;
mod sharing;
mod step;
mod threads;
mod tour;
mod unseen;

use std::sync::Arc;

pub(crate) use cause::{Reason, WorldPart};
pub(crate) use finding::Finding;
pub(crate) use findings::findings;
pub(crate) use hint::{Hint, NoHint, hint};
pub(crate) use instruction::Instruction;
pub(crate) use nudge::Nudge;
#[cfg(test)]
pub(super) use sharing::share_of;
pub(crate) use sharing::{Pursuit, Pursuits};

use self::explore::Exploration;
use self::tour::Tour;
use super::{Action, House};
use crate::base::{Moment, PlayerId};
use crate::text::Name;
use crate::world::{RoomId, RuleId, World};

/// How much work a search may do, in units of about one door looked at. It is not a time, so the
/// same question always gets the same answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ProofBudget(pub(crate) u64);

impl ProofBudget {
    pub(crate) const CHECK: Self = Self(2_000_000_000);
    /// For a check that follows the typing, and that others wait behind.
    pub(crate) const WORKSHOP: Self = Self(20_000_000);
    pub(crate) const HINT: Self = Self(100_000_000);

    pub(crate) fn spend(&mut self, units: usize) -> Result<(), Stop> {
        self.0 = self.0.checked_sub(units as u64).ok_or(Stop::OutOfBudget)?;
        Ok(())
    }
}

/// Why play on a copy of the house ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    OutOfBudget,
    /// The house said no.
    Refused,
}

#[derive(Debug)]
pub(crate) enum Verdict {
    /// These moves win.
    Yes(Vec<PlannedAction>),
    /// Each reason leads to the next, and the last is the root.
    No(Vec<Reason>),
    Unknown,
}

/// An action, and the room that it is done in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlannedAction {
    pub(crate) room: RoomId,
    pub(crate) action: Action,
    /// The rule that it sets off.
    pub(crate) rule: Option<RuleId>,
}

pub(crate) struct Proof {
    pub(crate) verdict: Verdict,
    /// All that can be achieved, unless the budget ran out first.
    exploration: Option<Exploration>,
}

/// Decides whether one player can win a world from the start. More players can do no more.
pub(crate) fn prove(world: Arc<World>, mut budget: ProofBudget) -> Proof {
    let Some(solo) = Solo::newcomer(world) else {
        return Proof {
            verdict: Verdict::Unknown,
            exploration: None,
        };
    };
    let exploration = Exploration::of(&solo, &mut budget).ok();
    let verdict = match &exploration {
        None => Verdict::Unknown,
        Some(exploration) => match exploration.plan() {
            None => Verdict::No(cause::of_defeat(exploration)),
            Some(plan) => Tour::new(solo, plan, budget)
                .finish()
                .map_or(Verdict::Unknown, Verdict::Yes),
        },
    };
    Proof {
        verdict,
        exploration,
    }
}

/// A copy of a house with one player in it.
#[derive(Clone)]
struct Solo {
    house: House,
    who: PlayerId,
}

impl Solo {
    /// What one action costs, besides looking around the room.
    const ACTION_COST: usize = 400;
    /// Nothing that takes time to happen matters for winning.
    const NOW: Moment = Moment::from_millis(0);

    fn newcomer(world: Arc<World>) -> Option<Self> {
        let (mut house, who) = (House::new(world), PlayerId(0));
        house.enter(who, Name::new("huset").ok()?, None, Self::NOW);
        Some(Self { house, who })
    }

    fn room(&self) -> RoomId {
        self.house
            .room_of(self.who)
            .unwrap_or(self.house.world.start)
    }

    /// Does what comes of typing the command for an action.
    fn perform(&mut self, action: Action, budget: &mut ProofBudget) -> Result<PlannedAction, Stop> {
        let (before, action) = (self.room(), self.house.as_typed(self.who, action));
        let outcome = self.house.perform(self.who, action.clone(), Self::NOW);
        let outcome = outcome
            .ok()
            .filter(|it| it.refusal.is_none())
            .ok_or(Stop::Refused)?;
        let (house, room) = (&self.house, self.room());
        let look = if room == before {
            0
        } else {
            house.world[room].exits.len() + house.room(room).things.len()
        };
        let may_strand =
            room != before && !matches!(action, Action::Go(_)) && !house.room(before).walkable;
        let rescue = if may_strand && !house.strays.is_empty() {
            house.rooms.len() + house.strays.len()
        } else {
            0
        };
        let rivals = outcome.rule.map_or(0, |rule| house.rival_count(rule));
        budget.spend(Self::ACTION_COST + 4 * look + rescue + rivals)?;
        Ok(PlannedAction {
            room: before,
            action,
            rule: outcome.rule,
        })
    }
}
