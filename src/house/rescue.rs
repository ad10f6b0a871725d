//! What keeps a winnable house winnable, whatever a class does to it.
//!
//! - A thing that is used up while it is still needed comes back at once, in the room it came from.
//!   If a rule takes its holder away and it may be needed there, it comes along.
//! - A needed thing that is left where no one can walk any more turns up in the start room.
//! - What someone has had a hand on can be felt for in the dark (`sight`).
//! - Only a key locks, and only from the hand (`locks`).
//! - A flag is never unset, company is asked of as many as there are (`rules::company`), and where a
//!   rule has moved one player, all can go (`journey`).
//! - `hem` always works, an idle player's things can be taken (`sight`), and anyone else's can be
//!   asked for (`requests`).
//!
//! So every room that has been reached can be reached again, and every needed thing that has been
//! held can be held again. Progress is never lost, and the prover never has to take a step back.

use std::time::Duration;

use super::index::is_tool;
use super::{Actor, Audience, Event, House, Outcome, Presence, Return, ThingPlace};
use crate::base::{Moment, PlayerId};
use crate::world::{RoomId, RuleId, ThingId};

/// How long food that nothing depends on stays eaten.
const FOOD_RETURNS_AFTER: Duration = Duration::from_secs(5 * 60);

impl House {
    /// When the next food that has been eaten comes back.
    pub(super) fn next_return_of_food(&self) -> Option<Moment> {
        self.returning.first().map(|&(when, _)| when)
    }

    pub(super) fn return_food(&mut self, now: Moment, outcome: &mut Outcome) {
        while let Some(&(_, thing)) = self.returning.first().filter(|&&(when, _)| when <= now) {
            let room = self.world[thing].room;
            self.relocate(thing, ThingPlace::Room(room));
            let thing = self.noun(thing);
            outcome.tell_room(room, None, Event::Appeared { thing });
        }
    }

    /// Brings a thing to the start room by the teacher's hand, from wherever it is. One that
    /// cannot be carried stays where it belongs.
    pub(crate) fn recall(&mut self, thing: ThingId, now: Moment) -> Outcome {
        let mut outcome = Outcome::default();
        if self.is_portable(thing) {
            if let Some(holder) = self.holder_of(thing) {
                self.note_loss(holder, thing, true, now);
            }
            self.bring_back(
                thing,
                self.world.start,
                Return::Recalled,
                None,
                &mut outcome,
            );
            self.settle(None, now, &mut outcome);
        }
        outcome
    }

    /// Whether winning may yet depend on the thing.
    pub(super) fn is_needed(&self, thing: ThingId) -> bool {
        self.index.goal_things.contains(&thing) || self.leads_further(thing)
    }

    fn leads_further(&self, thing: ThingId) -> bool {
        let to_be_done = |&id: &RuleId| !self.is_spent(id);
        self.index.always_needed.contains(&thing)
            || self.holds_more(thing)
            || self.index.rules_with.of(&thing).iter().any(to_be_done)
    }

    fn holds_more(&self, thing: ThingId) -> bool {
        !self.thing(thing).contents.is_empty() || self.hides_something(thing)
    }

    /// Whether a thing is good for anything but this rule.
    pub(super) fn has_other_use(&self, thing: ThingId, rule: RuleId) -> bool {
        is_tool(&self.world[thing])
            || self.index.goal_things.contains(&thing)
            || self.holds_more(thing)
            || self
                .index
                .rules_with
                .of(&thing)
                .iter()
                .any(|&other| other != rule)
    }

    pub(super) fn eat_up(&mut self, actor: &Actor, thing: ThingId, outcome: &mut Outcome) {
        if self.is_needed(thing) {
            self.renew(actor, thing, outcome);
        } else {
            let returns = Some(actor.now + FOOD_RETURNS_AFTER);
            self.relocate(thing, ThingPlace::Gone { returns });
        }
    }

    /// What a rule uses up is gone for good, unless it is still needed. Then it comes back, or
    /// stays if it is still in its first place.
    pub(super) fn use_up(
        &mut self,
        actor: &Actor,
        thing: ThingId,
        rule: RuleId,
        outcome: &mut Outcome,
    ) {
        if self.is_needed(thing) {
            let comes_along = self.holds(actor.id, thing) && self.has_other_use(thing, rule);
            if let Some(room) = self.world[rule].destination().filter(|_| comes_along) {
                self.bring_back(thing, room, Return::Needed, Some(actor.id), outcome);
            } else if self.thing(thing).moved {
                self.renew(actor, thing, outcome);
            }
        } else if let Some(room) = self.room_with(thing) {
            // Helpers are shown the rule's text, which tells what became of what the actor held.
            let is_told = self.holds(actor.id, thing)
                && self.world[rule].players() > 1
                && self.world[rule].text.is_some();
            if self.is_known(thing) && !is_told {
                outcome.show(
                    actor,
                    room,
                    Event::Vanished {
                        thing: self.noun(thing),
                    },
                );
            }
            self.relocate(thing, ThingPlace::Gone { returns: None });
        }
    }

    pub(super) fn is_used_up(&self, thing: ThingId) -> bool {
        self.is_known(thing) && self.place_of(thing) == ThingPlace::Gone { returns: None }
    }

    fn renew(&mut self, actor: &Actor, thing: ThingId, outcome: &mut Outcome) {
        let origin = self.world[thing].room;
        let within_reach = self.room(origin).walkable || self.attended_rooms()[origin.index()];
        let room = if within_reach {
            origin
        } else {
            self.world.start
        };
        self.bring_back(thing, room, Return::Needed, Some(actor.id), outcome);
    }

    fn bring_back(
        &mut self,
        thing: ThingId,
        room: RoomId,
        why: Return,
        actor: Option<PlayerId>,
        outcome: &mut Outcome,
    ) {
        let from = self.room_with(thing).filter(|&from| from != room);
        self.relocate(thing, ThingPlace::Room(room));
        let event = Event::ThingReturned {
            thing: self.noun(thing),
            room: self.world[room].noun.clone(),
            why,
        };
        if why != Return::Needed {
            return outcome.announce(actor, event);
        }
        // Anyone can eat a thing over and over, so this is not for the whole house to hear.
        for room in from.into_iter().chain([room]) {
            outcome.tell(
                Audience::Room {
                    room,
                    except: actor,
                },
                event.clone(),
            );
        }
        outcome.replies.push(event);
    }

    /// To be called when someone has gone from `room` by no door, or no longer looks after it.
    pub(super) fn rescue_after_leaving(
        &mut self,
        room: RoomId,
        actor: Option<PlayerId>,
        outcome: &mut Outcome,
    ) {
        if !self.room(room).walkable {
            self.rescue(actor, outcome);
        }
    }

    pub(super) fn rescue_after_locking(&mut self, actor: PlayerId, outcome: &mut Outcome) {
        self.forget_walkable();
        self.rescue(Some(actor), outcome);
    }

    /// To be called when a door may have become locked.
    pub(super) fn forget_walkable(&mut self) {
        self.rooms.iter_mut().for_each(|room| room.walkable = false);
        self.room_mut(self.world.start).walkable = true;
    }

    /// Brings to the start room each needed thing that players have left where no one can walk.
    pub(super) fn rescue(&mut self, actor: Option<PlayerId>, outcome: &mut Outcome) {
        let at_risk: Vec<_> = self
            .strays
            .iter()
            .copied()
            .filter(|&it| self.is_at_risk(it))
            .collect();
        if at_risk.is_empty() {
            return;
        }
        let attended = self.attended_rooms();
        for thing in at_risk {
            if self
                .room_with(thing)
                .is_some_and(|room| !attended[room.index()])
            {
                self.bring_back(thing, self.world.start, Return::Stranded, actor, outcome);
            }
        }
    }

    pub(super) fn is_at_risk(&self, thing: ThingId) -> bool {
        let Some(room) = self
            .room_with(thing)
            .filter(|&room| !self.room(room).walkable)
        else {
            return false;
        };
        let delivered = self
            .world
            .goal
            .as_ref()
            .is_some_and(|goal| goal.room == room);
        if delivered {
            self.leads_further(thing)
        } else {
            self.is_needed(thing)
        }
    }

    /// For each room, whether one can walk there from the start or from a player who is not idle.
    fn attended_rooms(&mut self) -> Vec<bool> {
        let mut reached = self.walkable_from(self.world.start);
        for (room, &walkable) in self.rooms.iter_mut().zip(&reached) {
            room.walkable = walkable;
        }
        let alert = self
            .occupants
            .values()
            .filter(|it| it.presence != Presence::Idle);
        self.flood(alert.map(|it| it.room), &mut reached);
        reached
    }
}
