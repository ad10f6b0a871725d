//! One piece of progress, and the actions that make it.

use super::Solo;
use crate::house::rules::{is_greeting, things_of};
use crate::house::state::is_open;
use crate::house::{Action, House, Opening, Subject, ThingPlace, Way};
use crate::text::fold;
use crate::world::{Gate, Lock, OpenState, RoomId, RuleId, ThingId, Trigger};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ProofStep {
    /// Nothing to do: it follows from what has been done.
    Follows,
    Walk {
        from: RoomId,
        way: Way,
    },
    /// `gå till`, after someone whom a rule has moved there.
    GoTo(RoomId),
    /// Going to a room, by any way, only to have been there.
    Visit(RoomId),
    UnlockDoor {
        room: RoomId,
        way: Way,
        means: Means,
    },
    Open {
        container: ThingId,
        means: Means,
    },
    Take(ThingId),
    /// Getting a thing that only another player can get at.
    Borrow(ThingId),
    Search {
        room: RoomId,
    },
    Examine(ThingId),
    Light(ThingId),
    Rule(RuleId),
    Win,
}

/// How a lock is dealt with. A key or an axe is the first thing that the step carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Means {
    Hand,
    Key,
    Code,
    Axe,
}

impl ProofStep {
    /// The room where it must be done, as things stand, or `None` if any will do.
    pub(super) fn site(self, house: &House) -> Option<RoomId> {
        let lying = |thing| match house.outer_place(thing) {
            ThingPlace::Room(room) => Some(room),
            _ => None,
        };
        match self {
            Self::Follows | Self::GoTo(_) | Self::Borrow(_) => None,
            Self::Walk { from: room, .. }
            | Self::Visit(room)
            | Self::UnlockDoor { room, .. }
            | Self::Search { room } => Some(room),
            Self::Open {
                container: thing, ..
            }
            | Self::Take(thing)
            | Self::Examine(thing)
            | Self::Light(thing) => lying(thing),
            Self::Rule(id) => {
                let rule = &house.world[id];
                let fixed = || things_of(rule).find(|&it| house.thing_to_carry(it).is_none());
                rule.room().or_else(|| fixed().and_then(lying))
            }
            Self::Win => house.world.goal.as_ref().map(|goal| goal.room),
        }
    }

    /// Whether it only takes the player somewhere, which is done on the way to other things.
    pub(super) fn is_travel(self) -> bool {
        matches!(self, Self::Walk { .. } | Self::GoTo(_))
    }

    /// Whether there is nothing left for it to do.
    pub(super) fn is_done(self, Solo { house, who }: &Solo) -> bool {
        let is_gone = |thing| matches!(house.outer_place(thing), ThingPlace::Gone { .. });
        match self {
            Self::Follows => true,
            Self::Walk { from, way } => {
                house.room_of(*who) == Some(house.world[from].exits[way].to)
            }
            Self::GoTo(room) => house.room_of(*who) == Some(room),
            Self::Visit(room) => house.is_visited(room),
            Self::UnlockDoor { room, way, .. } => {
                house.door_state(house.world[room].exits[way].door) != OpenState::Locked
            }
            Self::Open { container, .. } => {
                is_gone(container) || house.container_state(container).is_some_and(is_open)
            }
            Self::Take(thing) => is_gone(thing) || house.holds(*who, thing),
            Self::Borrow(thing) => house.holds(*who, thing),
            Self::Search { room } => house
                .index
                .hidden_in
                .of(&room)
                .iter()
                .all(|&it| !house.thing(it).hidden),
            Self::Examine(cover) => !house.hides_something(cover),
            Self::Light(lamp) => house.is_lit(lamp),
            Self::Rule(rule) => house.is_spent(rule),
            Self::Win => house.is_won(),
        }
    }

    /// What to do next for it at its site, or `None` if being there is all.
    pub(super) fn action(self, solo: &Solo, tool: Option<ThingId>) -> Option<Action> {
        let house = &solo.house;
        let force = |gate, what, means| match (house.gate_state(gate)?, means, house.lock_of(gate))
        {
            (OpenState::Locked, Means::Code, Lock::Code(code)) => Some(Action::Enter {
                code: code.to_string(),
                at: Some(what),
            }),
            (OpenState::Locked, Means::Key, _) => Some(Action::Unlock { what, key: tool }),
            (OpenState::Locked, Means::Axe, _) => Some(Action::Chop { what, tool }),
            _ => Some(Action::Open(what)),
        };
        match self {
            Self::Follows | Self::Visit(_) | Self::Borrow(_) | Self::Win => None,
            Self::Walk { from, way } => {
                Some(match house.door_state(house.world[from].exits[way].door) {
                    OpenState::Closed => Action::Open(Opening::Door(way)),
                    _ => Action::Go(way),
                })
            }
            Self::UnlockDoor { room, way, means } => force(
                Gate::Door(house.world[room].exits[way].door),
                Opening::Door(way),
                means,
            ),
            Self::Open { container, means } => {
                force(Gate::Container(container), Opening::Thing(container), means)
            }
            Self::Take(thing) => Some(Action::Take(thing)),
            Self::Search { .. } => Some(Action::Examine(Subject::Room)),
            Self::Examine(thing) => Some(Action::Examine(Subject::Thing(thing))),
            Self::Light(lamp) => Some(Action::Light(lamp)),
            Self::GoTo(room) => Some(Action::GoTo(room)),
            Self::Rule(id) => trigger(solo, id),
        }
    }
}

/// What to type next to set off a rule. It may take others first, that the same words fit.
fn trigger(Solo { house, who }: &Solo, id: RuleId) -> Option<Action> {
    let actor = house
        .onlooker(*who)
        .filter(|it| house.is_possible(it, id))?;
    let rule = &house.world[id];
    Some(match &rule.trigger {
        Trigger::Action { verbs } => {
            Action::own(verbs.first()?, [Some(rule.subject), rule.target()])
        }
        Trigger::Topic { words } => {
            let word = words.first().filter(|word| !is_greeting(word));
            Action::Talk {
                to: rule.subject,
                about: Vec::from_iter(word.map(|word| fold(word.name()).into())),
            }
        }
        Trigger::Question { .. } => match house.open_question(&actor) {
            Some(put) if Some(put) == house.next_question(&actor, rule.subject) => {
                Action::Answer(house.world[put].answers().first()?.clone())
            }
            // A greeting would put it too, but may do more than that.
            _ => Action::Examine(Subject::Thing(rule.subject)),
        },
    })
}

/// What to pick up, if anything, for a thing of the goal to be there when the player is.
pub(super) fn undelivered(Solo { house, who }: &Solo, thing: ThingId) -> Option<ThingId> {
    let goal = house.world.goal.as_ref()?;
    let place = house.outer_place(thing);
    house
        .thing_to_carry(thing)
        .filter(|_| place != ThingPlace::Room(goal.room) && place != ThingPlace::Held(*who))
}
