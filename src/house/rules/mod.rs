//! The rules that an author has made up: `action`, `topic` and `question` in the world file.
//!
//! `actions`, `topics` and `questions` each find the rules that some words may mean. `resolver`
//! picks among actions and topics, while questions are put in the order of the file. `company` sees
//! to it that enough players stand in place, and this file carries the rule out. All that a clause
//! means is in `condition` or in `effect`.

mod actions;
mod answers;
mod company;
mod condition;
mod effect;
mod fact;
mod keys;
mod questions;
mod resolver;
mod topics;

use std::sync::Arc;

pub(super) use company::{Calls, OpenCall};
pub(crate) use company::{Company, Post};
pub(super) use condition::{asks_for_company, things_of};
pub(super) use fact::Fact;
pub(super) use keys::ActionKeys;
pub(crate) use questions::Attempt;
pub(super) use resolver::precedence_when_spent;
pub(super) use topics::{is_greeting, topic_key};

use super::breakthroughs::Milestone;
use super::story::Deed;
use super::{Actor, Event, House, Outcome};
use crate::world::{Effect, RoomId, RuleId, Trigger};

impl House {
    /// When a rule was last carried out, in the count of all that have been.
    pub(super) fn turn_done(&self, id: RuleId) -> Option<u64> {
        self.rules_done.get(&id).copied()
    }

    pub(super) fn is_done(&self, id: RuleId) -> bool {
        self.rules_done.contains_key(&id)
    }

    /// Whether carrying out a rule now would change nothing that matters.
    pub(super) fn is_spent(&self, id: RuleId) -> bool {
        let rule = &self.world[id];
        match rule.trigger {
            _ if rule.then.is_empty() => true,
            // It may be the only way to where it leads. The other kinds have `gå till` for that.
            Trigger::Action { .. } if rule.destination().is_some() => false,
            Trigger::Action { .. } | Trigger::Question { .. } => self.is_done(id),
            Trigger::Topic { .. } => self.is_done(id) || !self.would_change_anything(id),
        }
    }

    /// Whether a rule has been carried out, and all that it gave still stands.
    fn has_nothing_left(&self, id: RuleId) -> bool {
        self.is_done(id) && !self.would_change_anything(id)
    }

    /// Whether a rule has become no more than a way of getting somewhere.
    pub(super) fn only_moves(&self, id: RuleId) -> bool {
        let is_no_news = |&it: &Effect| matches!(it, Effect::Move(_)) || !self.would_change(it, id);
        self.is_done(id) && self.world[id].then.iter().all(is_no_news)
    }

    /// The rooms that carrying out a rule may take a player to: its own, and where its things are.
    pub(super) fn sites_of(&self, id: RuleId) -> impl Iterator<Item = RoomId> {
        let rooms = things_of(&self.world[id]).filter_map(|it| self.room_with(it));
        rooms.chain(self.world[id].room())
    }

    fn would_change_anything(&self, id: RuleId) -> bool {
        let mut effects = self.world[id].then.iter();
        effects.any(|&effect| self.would_change(effect, id))
    }

    /// Carries out a rule whose conditions hold and whose company is in place. `outcome` has the
    /// reply, and `seen` is what those in the room who take no part see of it.
    fn carry_out(
        &mut self,
        actor: &Actor,
        id: RuleId,
        mut outcome: Outcome,
        seen: Event,
    ) -> Outcome {
        let world = Arc::clone(&self.world);
        let rule = &world[id];
        outcome.rule = Some(id);
        if rule.players() == 1 {
            outcome.tell_room(actor.room, Some(actor.id), seen);
        }
        self.thank_helpers(actor, id, &mut outcome);
        if !self.is_done(id) && !rule.then.is_empty() {
            outcome.achieve(Milestone::Solved(rule.target().unwrap_or(rule.subject)));
        }
        self.note_done(actor, id);
        for &effect in &rule.then {
            self.give_effect(effect, actor, id, &mut outcome);
        }
        if rule.is_action() && rule.text.is_some() {
            // An action's text has told the actor what opens and what is used up.
            outcome.replies.retain(|event| {
                !matches!(
                    event,
                    Event::DoorOpened { .. }
                        | Event::ContainerOpened { .. }
                        | Event::Vanished { .. }
                )
            });
        }
        outcome
    }

    fn note_done(&mut self, actor: &Actor, id: RuleId) {
        let rule = &self.world[id];
        let (is_new, is_question) = (!self.is_done(id), rule.question().is_some());
        let is_only_talk = rule.then.is_empty() && !is_question;
        if is_only_talk || !(is_new || rule.destination().is_some()) {
            return;
        }
        self.last_turn = self.last_turn.saturating_add(1);
        self.note_rule(id);
        self.rules_done.insert(id, self.last_turn);
        // A right answer is credited as such.
        if is_new && !is_question {
            self.credit(&actor.name, Deed::Secret, actor.now);
        }
    }
}
