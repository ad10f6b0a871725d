//! A hint for one player, from the house as it stands.

use super::nudge::{Nudge, nudge};
use super::sharing::{Share, share_of};
use super::{Instruction, PlannedAction, ProofBudget, Pursuit, Pursuits};
use crate::base::{Moment, PlayerId};
use crate::house::{Action, Event, House};
use crate::text::Name;
use crate::world::RoomId;

/// The most commands that one hint spells out.
const MAX_COMMANDS: usize = 12;
/// From this many steps on, a walk is told as `gå till`.
const LONG_WALK: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    Next(Advice),
    None(NoHint),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    nudge: Nudge,
    commands: Vec<Instruction>,
    /// The commands are only the first of more.
    cut_short: bool,
    pursuit: Pursuit,
    /// Someone else who is on the same thread.
    partner: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoHint {
    AlreadyWon,
    /// The world has `hints off`.
    TurnedOff,
    CannotBeWon,
    /// The search ran out of budget.
    TooHard,
}

impl Hint {
    pub(crate) fn pursuit(&self) -> Option<Pursuit> {
        match self {
            Self::Next(advice) => Some(advice.pursuit),
            Self::None(_) => None,
        }
    }

    /// What to tell the player: a nudge or, if they have had one for it, the commands. `last` is
    /// their last hint, and `insists` says that it was a nudge and that they asked again at once.
    pub(crate) fn event(&self, last: Option<&Self>, insists: bool) -> Event {
        let advice = match self {
            Self::None(why) => return Event::NoHint(*why),
            Self::Next(advice) => advice.clone(),
        };
        let last = match last {
            Some(Self::Next(last)) => Some(last),
            Some(Self::None(_)) | None => None,
        };
        let has_same_nudge = last.is_some_and(|it| it.nudge == advice.nudge);
        let is_same = has_same_nudge && last.is_some_and(|it| it.commands == advice.commands);
        match (insists || is_same) && !advice.commands.is_empty() {
            true => Event::NextStep {
                new_nudge: (!has_same_nudge).then_some(advice.nudge),
                commands: advice.commands,
                cut_short: advice.cut_short,
            },
            false => Event::Hint {
                nudge: advice.nudge,
                partner: advice.partner,
            },
        }
    }
}

/// Works on a copy of the house, and takes time in line with the size of the world.
pub(crate) fn hint(
    house: &House,
    who: PlayerId,
    pursuits: &Pursuits,
    now: Moment,
    budget: ProofBudget,
) -> Hint {
    if house.is_won() {
        return Hint::None(NoHint::AlreadyWon);
    }
    if !house.world.gives_hints {
        return Hint::None(NoHint::TurnedOff);
    }
    match share_of(house, who, pursuits, now, budget) {
        Ok(Some(share)) => {
            describe(house, who, share).map_or(Hint::None(NoHint::TooHard), Hint::Next)
        }
        Ok(None) => Hint::None(NoHint::CannotBeWon),
        Err(_) => Hint::None(NoHint::TooHard),
    }
}

fn describe(house: &House, who: PlayerId, share: Share) -> Option<Advice> {
    let mut moves = share.moves;
    let answer = moves
        .iter()
        .position(|it| matches!(it.action, Action::Answer(_)));
    let unsaid = moves.split_off(answer.unwrap_or(moves.len()));
    let nudge = match unsaid.first() {
        Some(answer) => Nudge::Question {
            asker: house.noun(house.world[answer.rule?].subject),
            room: house.world[answer.room].noun.clone(),
        },
        None => share.nudge.or_else(|| nudge(house, &moves))?,
    };
    shorten_walk(house, who, &mut moves);
    let instruction = |planned: &PlannedAction| match planned.action {
        Action::Give { thing, to } => Some(Instruction::Give {
            thing: house.world.unique_name(thing),
            to: house.name_of(to)?.clone(),
        }),
        _ => planned.instruction(&house.world),
    };
    Some(Advice {
        nudge,
        commands: moves
            .iter()
            .take(MAX_COMMANDS)
            .filter_map(instruction)
            .collect(),
        cut_short: moves.len() > MAX_COMMANDS,
        pursuit: share.pursuit,
        partner: share.partner,
    })
}

/// Puts one `gå till` in the place of the first long walk through visited rooms.
fn shorten_walk(house: &House, who: PlayerId, moves: &mut Vec<PlannedAction>) {
    let leads_to = |planned: &PlannedAction| match planned.action {
        Action::Go(way) => Some(house.world[planned.room].exits[way].to),
        Action::GoTo(room) => Some(room),
        Action::Home => Some(house.world.start),
        _ => None,
    };
    let asks = |it: &&PlannedAction| matches!(it.action, Action::AskFor(_));
    let start = moves.iter().take_while(asks).count();
    let rooms = moves[start..].iter().map_while(leads_to);
    let rooms = Vec::from_iter(rooms.take_while(|&room| house.is_visited(room)));
    let is_far = |&&room: &&RoomId| rooms.len() >= LONG_WALK && house.can_go_to(who, room);
    if let Some(&room) = rooms.last().filter(is_far) {
        moves[start].action = Action::GoTo(room);
        moves.drain(start + 1..start + rooms.len());
    }
}
