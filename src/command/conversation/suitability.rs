//! How well a door or a thing suits its part in a sentence.

use super::scene::{Role, Scene, Target, object_of};
use crate::command::HouseVerb;
use crate::house::{Action, Place};
use crate::world::{OpenState, ThingId, Use};

impl Scene<'_> {
    /// How likely a target is to be meant in a role. At 0, the house would refuse it.
    pub(super) fn suitability(&self, role: Role<'_>, target: Target) -> u8 {
        use HouseVerb as V;
        use OpenState::{Broken, Closed, Locked, Open};
        match (role, self.open_state(target), target) {
            (Role::Object(V::Go), Some(Open | Broken), Target::Door(_))
            | (Role::Object(V::Open), Some(Closed), _)
            | (Role::Object(V::Close), Some(Open), _)
            | (Role::Object(V::Unlock | V::Chop), Some(Locked), _)
            | (Role::Object(V::Lock), Some(Closed), _)
            | (Role::Container, Some(Open | Broken), Target::Thing(_)) => 2,
            (Role::Object(V::Open), Some(Locked), _)
            | (Role::Object(V::Chop), Some(Closed), _)
            | (Role::Object(V::Lock), Some(Open), _)
            | (Role::Container, Some(Closed | Locked), _)
            | (Role::Object(V::Examine | V::Look | V::Locate), ..)
            | (Role::Receiver, _, Target::Player(_)) => 1,
            (Role::Object(V::Enter), ..) => self.has_code_lock(target).into(),
            (_, _, Target::Thing(thing)) => self.suitability_of_thing(role, thing),
            _ => 0,
        }
    }

    fn suitability_of_thing(&self, role: Role<'_>, thing: ThingId) -> u8 {
        use HouseVerb as V;
        let held = self.holds(thing);
        let has = |wanted| self.has_use(thing, &wanted);
        let more_if_held = |suits: bool| u8::from(suits) * (1 + u8::from(held));
        match role {
            Role::Object(V::Take) if held || !self.is_portable(thing) => 0,
            Role::Object(V::Take) => match self.places(thing).last() {
                Some(Place::Room(_)) => 2,
                _ => 1,
            },
            Role::Object(V::Drop | V::Put | V::Give) => {
                more_if_held(self.places(thing).last() == Some(Place::Held(self.who)))
            }
            Role::Object(V::Read) => u8::from(has(Use::Read) || self.world[thing].text.is_some()),
            Role::Object(V::Eat) => more_if_held(has(Use::Eat)),
            Role::Object(V::Drink) => more_if_held(has(Use::Drink)),
            Role::Object(V::Light) => more_if_held(has(Use::Light) && !self.house.is_lit(thing)),
            Role::Object(V::Douse) => more_if_held(self.house.is_lit(thing)),
            Role::Object(V::Use) | Role::Tool => more_if_held(!self.world[thing].uses.is_empty()),
            Role::InAction(verb) => more_if_held(self.has_part_in(verb, thing)),
            _ => 0,
        }
    }

    pub(super) fn suits(&self, role: Role<'_>, target: Target) -> bool {
        self.suitability(role, target) > 0
    }

    /// Whether an action is done to the right sort of thing, such as reading what has a text.
    pub(super) fn is_apt(&self, action: &Action) -> bool {
        let target = object_of(action);
        let suits = |verb| target.is_some_and(|it| self.suits(Role::Object(verb), it));
        match *action {
            Action::Open(what)
            | Action::Close(what)
            | Action::Unlock { what, .. }
            | Action::Lock { what, .. }
            | Action::Chop { what, .. } => self.open_state(what.into()).is_some(),
            Action::Put { into, .. } => self.world[into].container.is_some(),
            Action::Enter { .. } => self.has_any_code_lock(),
            Action::Read(_) => suits(HouseVerb::Read),
            Action::Eat(_) => suits(HouseVerb::Eat),
            Action::Drink(_) => suits(HouseVerb::Drink),
            Action::Light(lamp) | Action::Douse(lamp) => self.has_use(lamp, &Use::Light),
            Action::Own {
                ref verb,
                tool,
                target,
            } => tool
                .into_iter()
                .chain(target)
                .any(|thing| self.has_part_in(verb, thing)),
            _ => true,
        }
    }

    pub(super) fn is_done_already(&self, actions: &[Action]) -> bool {
        match *actions {
            [Action::Open(what)] => matches!(
                self.open_state(what.into()),
                Some(OpenState::Open | OpenState::Broken)
            ),
            [Action::Unlock { what, .. }] => self
                .open_state(what.into())
                .is_some_and(|it| it != OpenState::Locked),
            _ => false,
        }
    }
}
