//! A hint for one player, from the house as it stands.

use super::sharing::{Share, share_of};
use super::{Instruction, PlannedAction, ProofBudget, Pursuit, Pursuits};
use crate::base::{Moment, PlayerId};
use crate::house::{Action, Barrier, Event, House, Opening, Subject};
use crate::text::{Name, Noun};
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

/// Where to look, without saying what to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Nudge {
    /// A room next to this one has not been visited.
    Explore {
        from: Noun,
    },
    Take {
        room: Noun,
    },
    Key {
        what: Barrier,
        room: Noun,
    },
    Axe {
        what: Barrier,
        room: Noun,
    },
    Code {
        what: Barrier,
        room: Noun,
    },
    LookInside {
        room: Noun,
    },
    Search {
        room: Noun,
    },
    Examine {
        room: Noun,
    },
    Light,
    Use {
        tool: Noun,
        room: Noun,
    },
    Talk {
        character: Noun,
        room: Noun,
    },
    /// A question waits for its answer, which no hint gives.
    Question {
        asker: Noun,
        room: Noun,
    },
    /// Another player has what is needed next.
    Ask {
        thing: Noun,
        name: Name,
    },
    /// Another player, in this room, needs what the player holds.
    Bring {
        thing: Noun,
        name: Name,
        room: Noun,
    },
    /// The next step is someone else's. `room` is where to meet them, unless it is here.
    Wait {
        thing: Noun,
        holder: Option<Name>,
        room: Option<Noun>,
    },
    /// Another player needs someone to stand in this room.
    Help {
        name: Name,
        room: Noun,
    },
    /// Another player needs the player to stay where they are.
    Stay {
        name: Name,
    },
    /// The player has called for company, which is on its way.
    AwaitCompany,
    AllInPlace,
    Finish {
        room: Noun,
    },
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

fn nudge(house: &House, moves: &[PlannedAction]) -> Option<Nudge> {
    let is_walking = |it: &&PlannedAction| {
        matches!(
            it.action,
            Action::Go(_) | Action::GoTo(_) | Action::Home | Action::Open(Opening::Door(_))
        )
    };
    let PlannedAction {
        room: id, action, ..
    } = moves.iter().find(|it| !is_walking(it)).or(moves.last())?;
    let (world, room) = (&house.world, house.world[*id].noun.clone());
    let barrier = |what| match what {
        Opening::Door(way) => Barrier::Door(world[*id].exits[way].direction.clone()),
        Opening::Thing(thing) => Barrier::Container(house.noun(thing)),
    };
    Some(match *action.as_plain() {
        Action::Go(way) if !house.is_visited(world[*id].exits[way].to) => {
            Nudge::Explore { from: room }
        }
        Action::Go(way) => Nudge::Finish {
            room: world[world[*id].exits[way].to].noun.clone(),
        },
        Action::GoTo(to) => Nudge::Finish {
            room: world[to].noun.clone(),
        },
        Action::Talk { to, .. } => Nudge::Talk {
            character: house.noun(to),
            room,
        },
        Action::Home => Nudge::Finish {
            room: world[world.start].noun.clone(),
        },
        Action::Take(_) => Nudge::Take { room },
        Action::Unlock { what, .. } => Nudge::Key {
            what: barrier(what),
            room,
        },
        Action::Chop { what, .. } => Nudge::Axe {
            what: barrier(what),
            room,
        },
        Action::Enter { at, .. } => Nudge::Code {
            what: barrier(at?),
            room,
        },
        Action::Open(_) => Nudge::LookInside { room },
        Action::Examine(Subject::Room) => Nudge::Search { room },
        Action::Examine(_) => Nudge::Examine { room },
        Action::Light(_) => Nudge::Light,
        Action::Own { tool, .. } => Nudge::Use {
            tool: house.noun(tool?),
            room,
        },
        Action::Look
        | Action::Inventory
        | Action::Follow(_)
        | Action::AskFor(_)
        | Action::Drop(_)
        | Action::Close(_)
        | Action::Lock { .. }
        | Action::Read(_)
        | Action::Eat(_)
        | Action::Drink(_)
        | Action::Put { .. }
        | Action::Douse(_)
        | Action::Give { .. }
        | Action::Locate(_)
        | Action::Restart { .. }
        | Action::Both { .. }
        | Action::Answer(_) => return None,
    })
}
