//! The first half of a hint: where to look, without saying what to do.

use super::PlannedAction;
use crate::house::{Action, Barrier, House, Opening, Subject};
use crate::text::{Name, Noun};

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

/// The nudge for moves that tell by themselves what they are for.
pub(super) fn nudge(house: &House, moves: &[PlannedAction]) -> Option<Nudge> {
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
