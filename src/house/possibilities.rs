//! What is worth trying with one thing, door or player, for someone who taps and does not type.
//!
//! It tells no more than a look at it would. Whether a try works is still for the rules to say.

use std::sync::Arc;

use super::state::is_open;
use super::{House, LockKind, Presence, Subject};
use crate::base::PlayerId;
use crate::text::fold;
use crate::world::{Lock, OpenState, ThingId, Use};

/// A held thing is proposed to go into no more than this many.
const MAX_CONTAINERS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Possibilities {
    pub(crate) name: Arc<str>,
    /// What a command calls it, which tells it from its namesakes: `nyckel#2`.
    pub(crate) typed: Arc<str>,
    /// The likeliest first.
    pub(crate) all: Vec<Possibility>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Possibility {
    Go,
    Open,
    Close,
    Unlock,
    Lock,
    Chop,
    EnterCode,
    Take,
    Drop,
    AskFor,
    Read,
    Eat,
    Drink,
    Light,
    Douse,
    Talk,
    Own(Arc<str>),
    /// Into this container.
    PutAway {
        name: Arc<str>,
        typed: Arc<str>,
    },
    /// These two go on with something in the room.
    UseOn,
    GiveAway,
    /// And these with something that is held.
    UseToolOn,
    PutInto,
    GiveTo,
    Follow,
    Whisper,
    Ignore,
}

impl House {
    /// `None` if it is not in the player's sight.
    pub(crate) fn possibilities(&self, who: PlayerId, subject: Subject) -> Option<Possibilities> {
        use Possibility::{Follow, GiveTo, Go, Ignore, PutInto, UseToolOn, Whisper};
        let room = self.room_of(who)?;
        let mut typed = None;
        let (name, mut all) = match subject {
            Subject::Thing(thing) if self.in_sight(who).contains(&thing) => {
                typed = Some(self.name_for_tap(who, thing));
                (self.world[thing].noun.name(), self.with_thing(who, thing))
            }
            Subject::Door(way) => {
                let exit = self.world[room].exits.get(way)?;
                let state = self.door_state(exit.door);
                let walk = is_open(state).then_some(Go);
                let work = self.with_opening(who, state, &self.world[exit.door].lock);
                (&*exit.direction, walk.into_iter().chain(work).collect())
            }
            Subject::Player(other) if other != who && self.room_of(other) == Some(room) => {
                let name = self.name_of(other)?.as_str();
                (name, vec![GiveTo, Follow, Whisper, Ignore])
            }
            Subject::Thing(_) | Subject::Player(_) | Subject::Room => return None,
        };
        if self.held_by(who).next().is_none() {
            all.retain(|it| !matches!(it, UseToolOn | PutInto | GiveTo));
        }
        let name = Arc::<str>::from(name);
        let typed = typed.unwrap_or_else(|| name.clone());
        Some(Possibilities { name, typed, all })
    }

    /// It has a number only if a namesake is in sight, so that it gives no hidden one away.
    fn name_for_tap(&self, who: PlayerId, thing: ThingId) -> Arc<str> {
        let (world, name) = (&self.world, self.world[thing].noun.name());
        let folded = fold(name);
        let is_namesake = |it: ThingId| it != thing && world[it].noun.is_called(&folded);
        let mut exits = self
            .room_of(who)
            .into_iter()
            .flat_map(|room| &world[room].exits);
        if self.in_sight(who).into_iter().any(is_namesake)
            || exits.any(|exit| fold(&exit.direction) == folded)
        {
            world.unique_name(thing).into()
        } else {
            name.into()
        }
    }

    fn with_thing(&self, who: PlayerId, thing: ThingId) -> Vec<Possibility> {
        use Possibility as P;
        let holder = self.holder_of(thing).filter(|&it| it != who);
        if let Some(holder) = holder.and_then(|it| self.occupants.get(&it)) {
            let is_idle = holder.presence == Presence::Idle;
            return vec![if is_idle { P::Take } else { P::AskFor }];
        }
        let (is_held, is_character) = (self.holds(who, thing), self.is_character(thing));
        let mut all = Vec::new();
        all.extend((self.is_portable(thing) && !is_held).then_some(P::Take));
        all.extend(self.can_be_talked_to(thing).then_some(P::Talk));
        let container = self.world[thing].container.as_ref();
        if let Some((state, container)) = self.container_state(thing).zip(container) {
            all.extend(self.with_opening(who, state, &container.lock));
            all.extend(is_open(state).then_some(P::PutInto));
        }
        for purpose in self.uses_to_try(thing) {
            all.extend(match purpose {
                Use::Read => Some(P::Read),
                Use::Eat => Some(P::Eat),
                Use::Drink => Some(P::Drink),
                Use::Light if self.is_lit(thing) => Some(P::Douse),
                Use::Light => Some(P::Light),
                Use::Own(verb) => Some(P::Own(verb)),
                // `UseOn` covers these, and so does the lock's own list.
                Use::Unlock | Use::Chop => None,
            });
        }
        match (is_held, is_character) {
            (true, _) => {
                all.extend([P::UseOn, P::GiveAway, P::Drop]);
                let is_open =
                    |&it: &ThingId| it != thing && self.container_state(it).is_some_and(is_open);
                let containers = self.in_sight(who).into_iter().filter(is_open);
                all.extend(containers.take(MAX_CONTAINERS).map(|it| P::PutAway {
                    name: self.world[it].noun.name().into(),
                    typed: self.name_for_tap(who, it),
                }));
            }
            (false, true) => all.extend([P::GiveTo, P::UseToolOn]),
            (false, false) => all.push(P::UseToolOn),
        }
        all
    }

    fn with_opening(&self, who: PlayerId, state: OpenState, lock: &Lock) -> Vec<Possibility> {
        use Possibility::{Chop, Close, EnterCode, Open, Unlock};
        let holds_one_to = |purpose| self.held_by(who).any(|it| self.has_use(it, &purpose));
        let mut all = match (state, LockKind::from(lock)) {
            (OpenState::Open, _) => vec![Close],
            (OpenState::Closed, LockKind::Key) if holds_one_to(Use::Unlock) => {
                vec![Open, Possibility::Lock]
            }
            (OpenState::Closed, _) => vec![Open],
            (OpenState::Locked, LockKind::Key) => vec![Unlock],
            (OpenState::Locked, LockKind::Code) => vec![EnterCode],
            (OpenState::Locked, LockKind::Bolt) | (OpenState::Broken, _) => Vec::new(),
        };
        all.extend((!is_open(state) && holds_one_to(Use::Chop)).then_some(Chop));
        all
    }
}
