//! A hint for one player, from the house as it stands.

use super::explore::Exploration;
use super::tour::Tour;
use super::{Instruction, InstructionWriter, PlannedAction, ProofBudget, Solo, Stop};
use crate::base::PlayerId;
use crate::house::{Action, Barrier, Event, House, Opening, Presence, Subject, ThingPlace};
use crate::text::{Name, Noun};
use crate::world::ThingId;

/// The most commands that one hint spells out.
const MAX_COMMANDS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// What to aim for, the commands that do it, and whether those are only the first of more.
    Next {
        nudge: Nudge,
        commands: Vec<Instruction>,
        cut_short: bool,
    },
    None(NoHint),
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
    /// Another player has what is needed next, or is where it lies.
    Ask {
        thing: Noun,
        holder: Option<Name>,
    },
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
    /// What to tell the player: a nudge or, if they ask again, the commands.
    pub(crate) fn event(&self, insistent: bool) -> Event {
        match self.clone() {
            Self::None(why) => Event::NoHint(why),
            Self::Next {
                commands,
                cut_short,
                ..
            } if insistent && !commands.is_empty() => Event::NextStep {
                commands,
                cut_short,
            },
            Self::Next { nudge, .. } => Event::Hint(nudge),
        }
    }
}

/// Works on a copy of the house, and takes time in line with the size of the world.
pub(crate) fn hint(house: &House, who: PlayerId, budget: ProofBudget) -> Hint {
    if house.is_won() {
        return Hint::None(NoHint::AlreadyWon);
    }
    if !house.world.gives_hints {
        return Hint::None(NoHint::TurnedOff);
    }
    match next_moves(house, who, budget) {
        Ok(Some(moves)) => describe(house, who, &moves).unwrap_or(Hint::None(NoHint::TooHard)),
        Ok(None) => Hint::None(NoHint::CannotBeWon),
        Err(_) => Hint::None(NoHint::TooHard),
    }
}

/// The moves up to the next piece of progress, as if the others had left their things and gone.
pub(in crate::house) fn next_moves(
    house: &House,
    who: PlayerId,
    mut budget: ProofBudget,
) -> Result<Option<Vec<PlannedAction>>, Stop> {
    let mut solo = Solo {
        house: house.clone(),
        who,
    };
    solo.house.set_presence(who, Presence::Active, Solo::NOW);
    for &other in house.occupants.keys().filter(|&&other| other != who) {
        solo.house.leave(other, Solo::NOW);
    }
    let Some(plan) = Exploration::of(&solo, &mut budget)?.plan() else {
        return Ok(None);
    };
    let room = solo.room();
    let mut moves = match Tour::new(solo, plan, budget).first_leg() {
        // The plan takes this room as given, and knows no way back to it after fetching something.
        Err(Stop::Refused) if room != house.world.start => vec![PlannedAction {
            room,
            action: Action::Home,
            rule: None,
        }],
        leg => leg?,
    };
    if let Some(unseen) = moves.iter().position(|it| !house.is_visited(it.room)) {
        moves.truncate(unseen);
    }
    Ok(Some(moves))
}

fn describe(house: &House, who: PlayerId, moves: &[PlannedAction]) -> Option<Hint> {
    let out_of_hand = |it: &PlannedAction| match *it.action.as_plain() {
        Action::Take(thing) if !house.holds(who, thing) => in_others_hands(house, thing, it),
        _ => None,
    };
    if let Some(nudge) = moves.iter().find_map(out_of_hand) {
        return Some(Hint::Next {
            nudge,
            commands: Vec::new(),
            cut_short: false,
        });
    }
    let wording = InstructionWriter::new(&house.world);
    let answer = moves
        .iter()
        .position(|it| matches!(it.action, Action::Answer(_)));
    let (moves, unsaid) = moves.split_at(answer.unwrap_or(moves.len()));
    let question = |it: &PlannedAction| {
        Some(Nudge::Question {
            asker: house.noun(house.world[it.rule?].subject),
            room: house.world[it.room].noun.clone(),
        })
    };
    Some(Hint::Next {
        nudge: unsaid
            .first()
            .map_or_else(|| nudge(house, moves), question)?,
        commands: moves
            .iter()
            .take(MAX_COMMANDS)
            .filter_map(|it| wording.instruction(it))
            .collect(),
        cut_short: moves.len() > MAX_COMMANDS,
    })
}

fn in_others_hands(house: &House, thing: ThingId, taking: &PlannedAction) -> Option<Nudge> {
    let holder = match house.place_of(thing) {
        ThingPlace::Held(holder) => house
            .occupants
            .get(&holder)
            .filter(|it| it.presence != Presence::Idle),
        _ => None,
    };
    let is_elsewhere = house.room_with(thing) != Some(taking.room);
    (holder.is_some() || is_elsewhere).then(|| Nudge::Ask {
        thing: house.noun(thing),
        holder: holder.map(|it| it.name.clone()),
    })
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
        _ => return None,
    })
}
