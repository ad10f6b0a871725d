//! Opening, closing, locking and breaking. Doors and containers follow the same rules.

use std::sync::Arc;

use super::breakthroughs::Milestone;
use super::state::is_open;
use super::story::Deed;
use super::{Actor, Barrier, By, Event, House, LockKind, Opening, Outcome, Refusal, Ruling};
use crate::text::{Noun, fits, fold};
use crate::world::{Gate, Lock, OpenState, ThingId, Use};

/// A gate within the actor's reach.
struct Reached {
    gate: Gate,
    what: Barrier,
    state: OpenState,
}

/// What is done to a gate.
#[derive(Clone)]
enum GateChange {
    Open,
    Close,
    Unlock(Option<Noun>),
    Lock,
    Break,
}

impl GateChange {
    fn result(&self) -> OpenState {
        match self {
            Self::Open => OpenState::Open,
            Self::Close | Self::Unlock(_) => OpenState::Closed,
            Self::Lock => OpenState::Locked,
            Self::Break => OpenState::Broken,
        }
    }

    fn event(&self, by: By, what: Barrier) -> Event {
        use Barrier::{Container, Door};
        match (self.clone(), what) {
            (Self::Open, Door(direction)) => Event::DoorOpened { by, direction },
            (Self::Close, Door(direction)) => Event::DoorClosed { by, direction },
            (Self::Unlock(key), Door(direction)) => Event::DoorUnlocked { by, direction, key },
            (Self::Lock, Door(direction)) => Event::DoorLocked { by, direction },
            (Self::Break, Door(direction)) => Event::DoorBroken { by, direction },
            (Self::Open, Container(thing)) => Event::ContainerOpened { by, thing },
            (Self::Close, Container(thing)) => Event::ContainerClosed { by, thing },
            (Self::Unlock(key), Container(thing)) => Event::ContainerUnlocked { by, thing, key },
            (Self::Lock, Container(thing)) => Event::ContainerLocked { by, thing },
            (Self::Break, Container(thing)) => Event::ContainerBroken { by, thing },
        }
    }
}

impl House {
    pub(super) fn open(&mut self, actor: &Actor, opening: Opening) -> Ruling {
        let Reached { gate, what, state } = self.reach_gate(actor, opening)?;
        let lock = self.lock_of(gate).into();
        match (state, what) {
            (OpenState::Closed, what) => Ok(self.change(actor, gate, &what, &GateChange::Open)),
            (OpenState::Open | OpenState::Broken, what) => Err(Refusal::AlreadyOpen { what }),
            (OpenState::Locked, Barrier::Door(direction)) => {
                Err(Refusal::DoorIsLocked { direction, lock })
            }
            (OpenState::Locked, Barrier::Container(thing)) => {
                Err(Refusal::ContainerIsLocked { thing, lock })
            }
        }
    }

    pub(super) fn close(&mut self, actor: &Actor, opening: Opening) -> Ruling {
        let Reached { gate, what, state } = self.reach_gate(actor, opening)?;
        match state {
            OpenState::Open => Ok(self.change(actor, gate, &what, &GateChange::Close)),
            OpenState::Closed | OpenState::Locked => Err(Refusal::AlreadyClosed { what }),
            OpenState::Broken => Err(Refusal::IsBroken { what }),
        }
    }

    pub(super) fn unlock(
        &mut self,
        actor: &Actor,
        opening: Opening,
        key: Option<ThingId>,
    ) -> Ruling {
        let Reached { gate, what, state } = self.reach_gate(actor, opening)?;
        if state != OpenState::Locked {
            return Err(Refusal::NotLocked {
                what,
                open: is_open(state),
            });
        }
        let lock = self.lock_of(gate).into();
        if lock != LockKind::Key {
            return Err(Refusal::NoKeyhole { what, lock });
        }
        let key = self.noun(self.choose_key(actor, gate, &what, key)?);
        Ok(self.change(actor, gate, &what, &GateChange::Unlock(Some(key))))
    }

    /// Only a key locks, so whatever has been locked has a key that someone has found.
    pub(super) fn lock(&mut self, actor: &Actor, opening: Opening, key: Option<ThingId>) -> Ruling {
        let Reached { gate, what, state } = self.reach_gate(actor, opening)?;
        match (state, self.lock_of(gate).into()) {
            (OpenState::Locked, _) => return Err(Refusal::AlreadyLocked { what }),
            (OpenState::Broken, _) => return Err(Refusal::IsBroken { what }),
            (_, LockKind::Code | LockKind::Bolt) => return Err(Refusal::CannotLock { what }),
            (_, LockKind::Key) => self.choose_key(actor, gate, &what, key)?,
        };
        if state == OpenState::Open {
            return Err(Refusal::CloseFirst { what });
        }
        let mut outcome = self.change(actor, gate, &what, &GateChange::Lock);
        if matches!(gate, Gate::Door(_)) {
            self.rescue_after_locking(actor.id, &mut outcome);
        }
        Ok(outcome)
    }

    pub(super) fn chop(
        &mut self,
        actor: &Actor,
        opening: Opening,
        tool: Option<ThingId>,
    ) -> Ruling {
        let is_character = matches!(opening, Opening::Thing(it) if self.is_character(it));
        let Reached { gate, what, state } =
            self.reach_gate(actor, opening)
                .map_err(|refusal| match refusal {
                    Refusal::NotAContainer { thing } if is_character => {
                        Refusal::IsCharacter { character: thing }
                    }
                    Refusal::NotAContainer { thing } => Refusal::CannotChop { thing },
                    other => other,
                })?;
        let is_axe = |thing| self.has_use(thing, &Use::Chop);
        match tool {
            Some(tool) if is_axe(tool) => self.require_held(actor, tool)?,
            None if self.held_by(actor.id).any(is_axe) => {}
            _ => {
                return Err(Refusal::NoAxe {
                    tried: tool.map(|tool| self.noun(tool)),
                });
            }
        }
        match state {
            OpenState::Broken => Err(Refusal::IsBroken { what }),
            _ if self.world.is_sturdy(gate) => Err(Refusal::TooSturdy { what }),
            _ => Ok(self.change(actor, gate, &what, &GateChange::Break)),
        }
    }

    pub(super) fn enter_code(&mut self, actor: &Actor, typed: &str, at: Option<Opening>) -> Ruling {
        let locks = self.code_locks(actor, at)?;
        let typed = bare_code(typed);
        let opens = |it: &Reached| matches!(self.lock_of(it.gate), Lock::Code(code) if fits(&typed, &bare_code(code)));
        let Reached { gate, what, .. } = locks.into_iter().find(opens).ok_or(Refusal::WrongCode)?;
        Ok(self.change(actor, gate, &what, &GateChange::Unlock(None)))
    }

    /// The locked code locks that the actor may mean. There is at least one.
    fn code_locks(&self, actor: &Actor, at: Option<Opening>) -> Result<Vec<Reached>, Refusal> {
        let mut gates = Vec::new();
        if let Some(opening) = at {
            let Reached { gate, what, state } = self.reach_gate(actor, opening)?;
            if state != OpenState::Locked {
                return Err(Refusal::NotLocked {
                    what,
                    open: is_open(state),
                });
            }
            gates.push(Reached { gate, what, state });
        } else {
            let doors = (0..self.world[actor.room].exits.len()).map(Opening::Door);
            let things = self.in_sight(actor.id).into_iter().map(Opening::Thing);
            gates.extend(
                doors
                    .chain(things)
                    .filter_map(|it| self.reach_gate(actor, it).ok()),
            );
        }
        gates.retain(|it| {
            it.state == OpenState::Locked && matches!(self.lock_of(it.gate), Lock::Code(_))
        });
        if gates.is_empty() {
            Err(Refusal::NoCodeLock)
        } else {
            Ok(gates)
        }
    }

    /// Opens a gate by a rule, from wherever it is done.
    pub(super) fn spring_open(&mut self, actor: &Actor, gate: Gate, outcome: &mut Outcome) {
        if self.gate_state(gate).is_none_or(is_open) {
            return;
        }
        self.set_gate(actor, gate, OpenState::Open);
        let opened = |what| GateChange::Open.event(By::Unseen, what);
        match gate {
            Gate::Door(door) => {
                for side in &self.world[door].sides {
                    outcome.show(
                        actor,
                        side.room,
                        opened(Barrier::Door(side.direction.clone())),
                    );
                }
            }
            Gate::Container(thing) => {
                if let Some(room) = self.room_with(thing).filter(|_| self.is_exposed(thing)) {
                    outcome.show(actor, room, opened(Barrier::Container(self.noun(thing))));
                }
                if self.perceive(actor, thing).is_ok() {
                    outcome.replies.push(self.contents(thing));
                }
            }
        }
    }

    pub(super) fn require_open(&self, container: ThingId) -> Result<(), Refusal> {
        let thing = self.noun(container);
        match self.container_state(container) {
            None => Err(Refusal::NotAContainer { thing }),
            Some(OpenState::Closed) => Err(Refusal::ContainerIsClosed { thing }),
            Some(OpenState::Locked) => {
                let lock = self.lock_of(Gate::Container(container)).into();
                Err(Refusal::ContainerIsLocked { thing, lock })
            }
            Some(OpenState::Open | OpenState::Broken) => Ok(()),
        }
    }

    pub(super) fn gate_state(&self, gate: Gate) -> Option<OpenState> {
        match gate {
            Gate::Door(door) => Some(self.door_state(door)),
            Gate::Container(thing) => self.container_state(thing),
        }
    }

    pub(super) fn lock_of(&self, gate: Gate) -> &Lock {
        match gate {
            Gate::Door(door) => &self.world[door].lock,
            Gate::Container(thing) => self.world[thing]
                .container
                .as_ref()
                .map_or(&Lock::Bolted, |it| &it.lock),
        }
    }

    /// Whether a key fits every plain lock.
    pub(super) fn is_plain_key(&self, key: ThingId) -> bool {
        self.has_use(key, &Use::Unlock) && !self.world[key].cut
    }

    pub(super) fn turns(&self, key: ThingId, gate: Gate) -> bool {
        match self.lock_of(gate) {
            Lock::Plain => self.is_plain_key(key),
            Lock::Keyed(keys) => keys.contains(&key),
            Lock::Code(_) | Lock::Bolted => false,
        }
    }

    fn choose_key(
        &self,
        actor: &Actor,
        gate: Gate,
        what: &Barrier,
        named: Option<ThingId>,
    ) -> Result<ThingId, Refusal> {
        let turns = |&key: &ThingId| self.turns(key, gate);
        let tried = match named {
            Some(key) => self.require_held(actor, key).map(|()| Some(key))?,
            None => {
                let any_key = || {
                    self.held_by(actor.id)
                        .find(|&it| self.has_use(it, &Use::Unlock))
                };
                self.held_by(actor.id).find(turns).or_else(any_key)
            }
        };
        match tried {
            Some(key) if turns(&key) => Ok(key),
            Some(key) => Err(Refusal::WrongKey {
                what: what.clone(),
                key: self.noun(key),
            }),
            None => Err(Refusal::NoKey { what: what.clone() }),
        }
    }

    fn reach_gate(&self, actor: &Actor, opening: Opening) -> Result<Reached, Refusal> {
        match opening {
            Opening::Door(way) => {
                let exit = self.exit(actor, way)?;
                let state = self.door_state(exit.door);
                Ok(Reached {
                    gate: Gate::Door(exit.door),
                    what: Barrier::Door(exit.direction),
                    state,
                })
            }
            Opening::Thing(id) => {
                self.reach(actor, id)?;
                let thing = self.noun(id);
                match self.container_state(id) {
                    Some(state) => Ok(Reached {
                        gate: Gate::Container(id),
                        what: Barrier::Container(thing),
                        state,
                    }),
                    None => Err(Refusal::NotAContainer { thing }),
                }
            }
        }
    }

    /// Changes a gate, and tells those on both sides of it, each from their own.
    fn change(
        &mut self,
        actor: &Actor,
        gate: Gate,
        what: &Barrier,
        change: &GateChange,
    ) -> Outcome {
        let is_first = self.set_gate(actor, gate, change.result());
        let mut outcome = Outcome::witnessed(actor, |by| change.event(by, what.clone()));
        outcome.milestone = match (gate, what) {
            (Gate::Container(thing), _) if is_first => Some(Milestone::Container(thing)),
            (_, Barrier::Door(direction)) if is_first => Some(Milestone::Door(direction.clone())),
            _ => None,
        };
        match gate {
            Gate::Door(door) => {
                for side in self.world[door]
                    .sides
                    .iter()
                    .filter(|side| side.room != actor.room)
                {
                    let what = Barrier::Door(Arc::clone(&side.direction));
                    outcome.tell_room(side.room, None, change.event(By::Someone, what));
                }
            }
            Gate::Container(thing) => {
                self.handle(thing);
                if is_open(change.result()) {
                    self.look_inside(actor, thing, &mut outcome);
                }
            }
        }
        outcome
    }

    /// Says whether this is the first time that its lock has given way.
    fn set_gate(&mut self, actor: &Actor, gate: Gate, state: OpenState) -> bool {
        let was_locked = self.gate_state(gate) == Some(OpenState::Locked);
        let is_first = was_locked && !self.is_touched(gate);
        match gate {
            Gate::Door(door) => self.set_door(door, state),
            Gate::Container(thing) => self.thing_mut(thing).open_state = Some(state),
        }
        if is_first {
            self.credit(&actor.name, Deed::Lock, actor.now);
        }
        is_first
    }

    pub(super) fn is_touched(&self, gate: Gate) -> bool {
        match gate {
            Gate::Door(door) => self.doors[door.index()].is_some(),
            Gate::Container(thing) => self.thing(thing).open_state.is_some(),
        }
    }
}

/// A code without its case, spaces and dashes, so that `19 04` opens `1904`.
fn bare_code(code: &str) -> String {
    let bare: String = code.chars().filter(|c| c.is_alphanumeric()).collect();
    fold(if bare.is_empty() { code.trim() } else { &bare })
}
