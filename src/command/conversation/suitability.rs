//! How well a door or a thing suits its part in a sentence.

use super::{Role, Scene};
use crate::command::HouseVerb as V;
use crate::house::{Action, Subject};
use crate::world::OpenState::{Broken, Closed, Locked, Open};
use crate::world::{Lock, ThingId, Use};

impl Scene<'_> {
    /// How likely something is to be meant in a role. At 0, the house would refuse it.
    pub(super) fn suitability(&self, role: Role<'_>, subject: Subject) -> u8 {
        match (role, self.open_state(subject), subject) {
            (Role::Object(V::Go), Some(Open | Broken), Subject::Door(_))
            | (Role::Object(V::Open | V::Lock), Some(Closed), _)
            | (Role::Object(V::Close), Some(Open), _)
            | (Role::Object(V::Unlock | V::Chop), Some(Locked), _)
            | (Role::Container, Some(Open | Broken), Subject::Thing(_)) => 2,
            (Role::Object(V::Open), Some(Locked), _)
            | (Role::Object(V::Chop), Some(Closed), _)
            | (Role::Object(V::Lock), Some(Open), _)
            | (Role::Container, Some(Closed | Locked), _)
            | (Role::Object(V::Examine | V::Look | V::Locate), ..)
            | (Role::Receiver, _, Subject::Player(_)) => 1,
            (Role::Object(V::Enter), ..) => self.has_code_lock(subject).into(),
            (_, _, Subject::Thing(thing)) => self.suitability_of_thing(role, thing),
            _ => 0,
        }
    }

    fn suitability_of_thing(&self, role: Role<'_>, thing: ThingId) -> u8 {
        let (house, held) = (self.house, self.holds(thing));
        let has = |wanted| house.has_use(thing, &wanted);
        let is_carried = house.holder_of(thing) == Some(self.who);
        let suits = match role {
            Role::Object(V::Take) if held || !house.is_portable(thing) => false,
            Role::Object(V::Take) => {
                return 1 + u8::from(self.is_within(Subject::Thing(thing), Subject::Room));
            }
            Role::Object(V::Read) => return has(Use::Read).into(),
            Role::Object(V::Drop | V::Put | V::Give) => is_carried,
            Role::Object(V::Talk) => house.can_be_talked_to(thing),
            Role::Object(V::Eat) => has(Use::Eat),
            Role::Object(V::Drink) => has(Use::Drink),
            Role::Object(V::Light) => has(Use::Light) && !house.is_lit(thing),
            Role::Object(V::Douse) => house.is_lit(thing),
            Role::Object(V::Use) | Role::Tool => !self.world[thing].uses.is_empty(),
            Role::InAction(verb) => house.has_part_in(verb, thing),
            Role::Object(
                V::Go
                | V::Look
                | V::Home
                | V::Follow
                | V::AskFor
                | V::Open
                | V::Close
                | V::Unlock
                | V::Lock
                | V::Chop
                | V::Enter
                | V::Inventory
                | V::Examine
                | V::Locate
                | V::Ask
                | V::Again
                | V::Restart,
            )
            | Role::Container
            | Role::Receiver => false,
        };
        // Of two that suit, the one in hand is the likelier.
        u8::from(suits) * (1 + u8::from(held))
    }

    pub(super) fn suits(&self, role: Role<'_>, subject: Subject) -> bool {
        self.suitability(role, subject) > 0
    }

    /// Whether an action is done to the right sort of thing, such as reading what has a text.
    pub(super) fn is_apt(&self, action: &Action) -> bool {
        let object = action.object().unwrap_or(Subject::Room);
        let opens = self.open_state(object).is_some();
        match *action {
            Action::Open(_) | Action::Close(_) | Action::Chop { .. } => opens,
            Action::Unlock { .. } | Action::Lock { .. } => opens,
            Action::Put { into, .. } => self.is_container(into),
            Action::Enter { .. } => self.has_any_code_lock(),
            Action::Read(_) => self.suits(Role::Object(V::Read), object),
            Action::Eat(_) => self.suits(Role::Object(V::Eat), object),
            Action::Drink(_) => self.suits(Role::Object(V::Drink), object),
            Action::Light(lamp) | Action::Douse(lamp) => self.house.has_use(lamp, &Use::Light),
            Action::Own {
                ref verb,
                tool,
                target,
            } => self.is_concerned(verb, [tool, target]),
            _ => true,
        }
    }

    pub(super) fn is_done_already(&self, actions: &[Action]) -> bool {
        let object = actions.first().and_then(Action::object);
        matches!(
            (actions, object.and_then(|it| self.open_state(it))),
            ([Action::Open(_)], Some(Open | Broken))
                | ([Action::Unlock { .. }], Some(Open | Broken | Closed))
        )
    }

    fn has_code_lock(&self, subject: Subject) -> bool {
        let lock = match subject {
            Subject::Door(way) => self.exits().get(way).map(|it| &self.world[it.door].lock),
            Subject::Thing(thing) => self.world[thing].container.as_ref().map(|it| &it.lock),
            Subject::Player(_) | Subject::Room => None,
        };
        matches!(lock, Some(Lock::Code(_))) && self.open_state(subject) == Some(Locked)
    }

    pub(super) fn has_any_code_lock(&self) -> bool {
        self.surroundings().any(|it| self.has_code_lock(it))
    }
}
