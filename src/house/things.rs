//! Taking, dropping, packing, giving, reading, eating and lighting things.

use super::breakthroughs::Milestone;
use super::story::Deed;
use super::{Actor, Audience, By, Event, House, Outcome, Refusal, Ruling, TakenFrom, ThingPlace};
use crate::base::PlayerId;
use crate::world::{ThingId, ThingKind, Use};

impl House {
    pub(super) fn take(&mut self, actor: &Actor, id: ThingId) -> Ruling {
        let thing = self.noun(id);
        if self.holds(actor.id, id) {
            return Err(Refusal::AlreadyHeld { thing });
        }
        self.reach(actor, id)?;
        if self.is_character(id) {
            return Err(Refusal::IsCharacter { character: thing });
        } else if !self.is_portable(id) {
            return Err(Refusal::CannotBeMoved { thing });
        }
        self.require_not_recalled(actor.id, id, actor.now)?;
        let holder = self.holder_of(id).filter(|&holder| holder != actor.id);
        let robbed = holder.and_then(|holder| Some((holder, self.name_of(holder)?.clone())));
        let from = match (&robbed, self.place_of(id)) {
            (Some((_, name)), _) => TakenFrom::Player(name.clone()),
            (None, ThingPlace::Inside(container)) => TakenFrom::Container(self.noun(container)),
            (None, _) => TakenFrom::Room,
        };
        let is_find = !self.thing(id).moved && self.is_needed(id);
        if is_find {
            self.credit(&actor.name, Deed::Find(thing.clone()), actor.now);
        }
        self.relocate(id, ThingPlace::Held(actor.id));
        let taken = |by| Event::Taken {
            by,
            thing: thing.clone(),
            from: from.clone(),
        };
        let mut outcome = match robbed {
            None => Outcome::witnessed(actor, taken),
            Some((holder, _)) => {
                let loss = Event::TakenFromYou {
                    name: actor.name.clone(),
                    thing: thing.clone(),
                };
                between(actor, holder, taken, loss)
            }
        };
        outcome.milestone = is_find.then_some(Milestone::Found(id));
        Ok(outcome)
    }

    pub(super) fn drop_thing(&mut self, actor: &Actor, thing: ThingId) -> Ruling {
        self.require_carried(actor, thing)?;
        self.relocate(thing, ThingPlace::Room(actor.room));
        Ok(Outcome::witnessed(actor, |by| Event::Dropped {
            by,
            thing: self.noun(thing),
        }))
    }

    pub(super) fn put(&mut self, actor: &Actor, thing: ThingId, into: ThingId) -> Ruling {
        self.require_carried(actor, thing)?;
        self.reach(actor, into)?;
        if self.container_state(into).is_none() {
            let missing = self
                .missing(actor.id)
                .filter(|_| self.index.goal_things.contains(&thing));
            return Err(missing.map_or_else(
                || Refusal::HoldsNothing {
                    thing: self.noun(into),
                },
                Refusal::GoalLacks,
            ));
        }
        self.require_open(into)?;
        if self.encloses(thing, into) {
            return Err(Refusal::InsideItself {
                thing: self.noun(thing),
            });
        }
        self.relocate(thing, ThingPlace::Inside(into));
        Ok(Outcome::witnessed(actor, |by| Event::Put {
            by,
            thing: self.noun(thing),
            into: self.noun(into),
        }))
    }

    pub(super) fn give(&mut self, actor: &Actor, id: ThingId, to: PlayerId) -> Ruling {
        self.require_carried(actor, id)?;
        if to == actor.id {
            return Err(Refusal::GiftToSelf);
        }
        let name = self.companion(actor, to)?.name.clone();
        self.require_not_recalled(to, id, actor.now)?;
        self.relocate(id, ThingPlace::Held(to));
        let given = |by| Event::Given {
            by,
            thing: self.noun(id),
            to: name.clone(),
        };
        let gift = Event::Received {
            name: actor.name.clone(),
            thing: self.noun(id),
        };
        Ok(between(actor, to, given, gift))
    }

    pub(super) fn read(&mut self, actor: &Actor, id: ThingId) -> Ruling {
        self.perceive(actor, id)?;
        let thing = &self.world[id];
        if !self.has_use(id, &Use::Read) {
            return Err(Refusal::NotReadable {
                thing: self.noun(id),
            });
        }
        // A sign or a note can be read by all who stand around it. A `USE` thing serves its holder.
        if thing.kind == ThingKind::Use {
            self.require_at_hand(actor, id)?;
        }
        self.require_light(actor)?;
        Ok(Outcome::reply(Event::Read {
            thing: self.noun(id),
            fixed: !self.is_portable(id),
            text: self.current(&thing.text).cloned(),
        }))
    }

    pub(super) fn eat(&mut self, actor: &Actor, id: ThingId) -> Ruling {
        self.perceive(actor, id)?;
        let (thing, whole) = (self.noun(id), self.is_portable(id));
        if !self.has_use(id, &Use::Eat) {
            return Err(Refusal::NotEdible {
                thing,
                drinkable: self.has_use(id, &Use::Drink),
            });
        }
        self.consume(actor, id, |by| Event::Eaten {
            by,
            thing: thing.clone(),
            whole,
        })
    }

    pub(super) fn drink(&mut self, actor: &Actor, id: ThingId) -> Ruling {
        self.perceive(actor, id)?;
        let (thing, whole) = (self.noun(id), self.is_portable(id));
        if !self.has_use(id, &Use::Drink) {
            return Err(Refusal::NotDrinkable {
                thing,
                edible: self.has_use(id, &Use::Eat),
            });
        }
        self.consume(actor, id, |by| Event::Drunk {
            by,
            thing: thing.clone(),
            whole,
        })
    }

    fn consume(&mut self, actor: &Actor, thing: ThingId, deed: impl Fn(By) -> Event) -> Ruling {
        self.require_usable(actor, thing)?;
        let mut outcome = Outcome::witnessed(actor, deed);
        // A well or a fruit tree never runs out.
        if self.is_portable(thing) {
            self.eat_up(actor, thing, &mut outcome);
        }
        Ok(outcome)
    }

    pub(super) fn switch_lamp(&mut self, actor: &Actor, lamp: ThingId, lit: bool) -> Ruling {
        self.reach(actor, lamp)?;
        let thing = self.noun(lamp);
        match (self.has_use(lamp, &Use::Light), self.is_lit(lamp), lit) {
            (false, ..) => {
                return Err(Refusal::NotALamp {
                    thing,
                    to_light: lit,
                });
            }
            (_, true, true) => return Err(Refusal::AlreadyLit { thing }),
            (_, false, false) => return Err(Refusal::NotLit { thing }),
            (_, false, true) => self.require_usable(actor, lamp)?,
            (_, true, false) => {}
        }
        self.handle(lamp);
        self.set_lit(lamp, lit);
        Ok(Outcome::witnessed(actor, |by| match (lit, thing.clone()) {
            (true, thing) => Event::LampLit { by, thing },
            (false, thing) => Event::LampDoused { by, thing },
        }))
    }

    pub(crate) fn has_use(&self, thing: ThingId, wanted: &Use) -> bool {
        self.world[thing].uses.contains(wanted)
    }

    pub(super) fn require_held(&self, actor: &Actor, thing: ThingId) -> Result<(), Refusal> {
        if self.holds(actor.id, thing) {
            return Ok(());
        }
        Err(match self.reach(actor, thing) {
            Ok(()) if !self.is_portable(thing) => Refusal::CannotBeMoved {
                thing: self.noun(thing),
            },
            Err(refusal @ Refusal::HeldByOther { .. }) => refusal,
            reach => Refusal::NotHeld {
                thing: self.noun(thing),
                within_reach: reach.is_ok(),
                is_used_up: self.is_used_up(thing),
            },
        })
    }

    /// Passes for a thing that is held, or that can be lifted out of a bag that is.
    fn require_carried(&self, actor: &Actor, thing: ThingId) -> Result<(), Refusal> {
        if self.holder_of(thing) == Some(actor.id) && self.is_portable(thing) {
            return self.reach(actor, thing);
        }
        self.require_held(actor, thing)
    }

    /// A `USE` thing serves only its holder. Any other can be used where it lies.
    fn require_usable(&self, actor: &Actor, thing: ThingId) -> Result<(), Refusal> {
        let is_anothers = self.holder_of(thing).is_some_and(|it| it != actor.id);
        if self.world[thing].kind == ThingKind::Use || is_anothers {
            self.require_at_hand(actor, thing)
        } else {
            self.reach(actor, thing)
        }
    }

    /// Whether a thing is held or, if it cannot be moved, within reach.
    pub(super) fn is_at_hand(&self, actor: &Actor, thing: ThingId) -> bool {
        match self.is_portable(thing) {
            true => self.holds(actor.id, thing),
            false => self.reach(actor, thing).is_ok(),
        }
    }

    /// As [`Self::is_at_hand`], with the reason why not.
    pub(super) fn require_at_hand(&self, actor: &Actor, thing: ThingId) -> Result<(), Refusal> {
        if self.is_portable(thing) {
            self.require_held(actor, thing)
        } else {
            self.reach(actor, thing)
        }
    }
}

/// A deed between two players, as each of them and the bystanders see it.
fn between(
    actor: &Actor,
    other: PlayerId,
    deed: impl Fn(By) -> Event,
    for_other: Event,
) -> Outcome {
    let mut outcome = Outcome::reply(deed(By::You));
    outcome.tell(Audience::Player(other), for_other);
    let bystanders = Audience::Bystanders {
        room: actor.room,
        except: vec![actor.id, other],
    };
    outcome.tell(bystanders, deed(By::Player(actor.name.clone())));
    outcome
}
