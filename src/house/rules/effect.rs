//! All that each kind of effect means: for play, for the prover and for a world that is edited.

use super::Fact;
use crate::house::state::{Mark, is_open};
use crate::house::{Actor, Event, House, Outcome, Passage, Triumph};
use crate::world::{Effect, RoomId, RuleId, ThingId};

impl House {
    /// What it does.
    pub(super) fn give_effect(
        &mut self,
        effect: Effect,
        actor: &Actor,
        rule: RuleId,
        outcome: &mut Outcome,
    ) {
        match effect {
            Effect::Open(gate) => self.spring_open(actor, gate, outcome),
            Effect::Reveal(thing) => self.reveal(actor, thing, outcome),
            Effect::UseUp(thing) => self.use_up(actor, thing, rule, outcome),
            Effect::Set(flag) => self.set_flag(actor, flag, outcome),
            Effect::Light(room) => self.light_up(actor, room, rule, outcome),
            Effect::Move(room) => self.carry_off(actor, room, outcome),
            Effect::Win => self.win(Some(actor.id), Triumph::Rule, actor.now, outcome),
        }
    }

    /// Whether giving it now would change anything.
    pub(super) fn would_change(&self, effect: Effect, rule: RuleId) -> bool {
        match effect {
            Effect::Open(gate) => !self.gate_state(gate).is_none_or(is_open),
            Effect::Reveal(thing) => self.thing(thing).hidden,
            // A thing that is needed comes back, and is not to be used up over and over.
            Effect::UseUp(_) => !self.is_done(rule),
            Effect::Set(flag) => !self.is_set(flag),
            Effect::Light(room) => self.is_dark(room),
            Effect::Move(_) => true,
            Effect::Win => !self.is_won(),
        }
    }

    /// The progress that it gives, which the prover and the hints plan with.
    pub(in crate::house) fn fact_given(&self, effect: Effect) -> Option<Fact> {
        match effect {
            Effect::Open(gate) => Some(Fact::Opened(gate)),
            Effect::Reveal(thing) => self.thing(thing).hidden.then_some(Fact::Exposed(thing)),
            Effect::UseUp(_) => None,
            Effect::Set(flag) => Some(Fact::Set(flag)),
            Effect::Light(room) => Some(Fact::Lit(room)),
            Effect::Move(room) => Some(Fact::Reached(room)),
            Effect::Win => Some(Fact::Won),
        }
    }

    /// For a rule that was carried out before an edit, which may have added this effect. Gives it
    /// if that takes no telling, and says whether it has now been given.
    pub(in crate::house) fn catch_up_on(&mut self, effect: Effect) -> bool {
        match effect {
            Effect::Open(gate) => {
                self.is_touched(gate) || self.gate_state(gate).is_none_or(is_open)
            }
            Effect::Reveal(thing) => !self.thing(thing).hidden,
            Effect::UseUp(_) | Effect::Move(_) => true,
            Effect::Set(flag) => {
                self.mark(Mark::Set(flag));
                true
            }
            Effect::Light(room) => {
                self.mark(Mark::Lit(room));
                true
            }
            Effect::Win => self.is_won(),
        }
    }

    fn reveal(&mut self, actor: &Actor, id: ThingId, outcome: &mut Outcome) {
        if !self.thing(id).hidden {
            return;
        }
        self.thing_mut(id).hidden = false;
        let shows = |&room: &RoomId| self.is_exposed(id) && self.has_light(room);
        if let Some(room) = self.room_with(id).filter(shows) {
            let thing = self.noun(id);
            outcome.show(actor, room, Event::Appeared { thing });
        }
    }

    fn light_up(&mut self, actor: &Actor, room: RoomId, rule: RuleId, outcome: &mut Outcome) {
        let had_light = self.has_light(room);
        self.mark(Mark::Lit(room));
        // A room that the actor stays in is told of its light after every action.
        let stays = self.world[rule].destination().is_none_or(|to| to == room);
        if !(had_light || room == actor.room && stays) {
            outcome.tell_room(room, Some(actor.id), Event::RoomLit);
        }
    }

    fn carry_off(&mut self, actor: &Actor, to: RoomId, outcome: &mut Outcome) {
        if to == actor.room {
            return;
        }
        if !self.index.lets_all_follow {
            self.shake_off_followers(actor.id, outcome);
        }
        self.jump(actor, to, Passage::Sudden, outcome);
        if self.index.lets_all_follow {
            let room = self.world[to].noun.clone();
            outcome.tell_room(actor.room, Some(actor.id), Event::MayFollow { room });
        }
    }
}
