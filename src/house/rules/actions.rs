//! A world's own verbs: the statement `action`, and the words after `USE`.

use std::collections::HashMap;
use std::sync::Arc;

use super::things_of;
use crate::house::{Action, Actor, By, Event, House, Outcome, Refusal, Ruling};
use crate::world::{Condition, Rule, RuleId, ThingId, ThingKind, Use};

/// `undersök` suggests no more verbs than this.
const MAX_SUGGESTED: usize = 20;

impl House {
    pub(in crate::house) fn own_action(
        &mut self,
        actor: &Actor,
        verb: &Arc<str>,
        tool: Option<ThingId>,
        target: Option<ThingId>,
    ) -> Ruling {
        let named: Vec<_> = tool.into_iter().chain(target).collect();
        let mut meant = self.actions_meant(verb, &named);
        // `action slå troll` is also what "slå trollet med pinnen" does.
        if let Some(person) = target.filter(|&it| meant.is_empty() && self.is_character(it)) {
            meant = self.actions_meant(verb, &[person]);
            meant.retain(|&id| self.world[id].subject == person);
        }
        if let Some(rule) = self.pick(actor, meant.iter().copied()) {
            return Ok(self.do_action(actor, rule, verb));
        }
        // A `USE` thing is left for the player to take, as the assignment has it.
        let can_be_fetched = |&id: &RuleId| {
            self.world[self.world[id].subject].kind == ThingKind::Move
                && self.only_lacks_its_tool(actor, id)
        };
        if let Some(rule) = meant.iter().copied().find(can_be_fetched) {
            if let Err(call) = self.gather(actor, rule) {
                return Ok(*call);
            }
            let mut outcome = self.take(actor, self.world[rule].subject)?;
            outcome.lead_into(self.do_action(actor, rule, verb));
            return Ok(outcome);
        }
        // What the action took is gone because it has been done, and not still to be found.
        let is_over = |&&id: &&RuleId| {
            self.has_nothing_left(id) && things_of(&self.world[id]).any(|it| self.is_used_up(it))
        };
        if let Some(&done) = meant.iter().find(is_over)
            && meant.iter().all(|&id| self.is_spent(id))
            && !named.is_empty()
            && named.iter().all(|&it| self.perceive(actor, it).is_ok())
        {
            return Ok(self.do_action(actor, done, verb));
        }
        match meant
            .iter()
            .filter_map(|&id| self.obstacle(actor, id))
            .max()
        {
            Some(Condition::On(thing)) if named.contains(&thing) => {
                self.reach(actor, thing).and(Err(Refusal::NoTarget))
            }
            Some(lacking @ Condition::Subject(_)) => match self
                .act_in_vain(actor, verb, tool, target)
            {
                // What was named is right for the rule, so it is not what to blame.
                Err(Refusal::NoTool { .. }) if !named.is_empty() => Err(self.refusal_for(lacking)),
                ruling => ruling,
            },
            Some(obstacle) => Err(self.refusal_for(obstacle)),
            None => self.act_in_vain(actor, verb, tool, target),
        }
    }

    /// One of the house's own actions, together with the world's action for the same words.
    pub(in crate::house) fn do_both(&mut self, actor: &Actor, plain: Action, id: RuleId) -> Ruling {
        let rule = &self.world[id];
        let verb = rule.verbs().first().cloned().unwrap_or_default();
        let (is_remark, text) = (rule.then.is_empty(), rule.text.clone());
        if !is_remark {
            // The author's action happens even if the house's own verb is refused.
            let mut outcome = self.apply(actor, plain).unwrap_or_default();
            if self.room_of(actor.id) == Some(actor.room) {
                outcome.lead_into(self.do_action(actor, id, &verb));
            }
            return Ok(outcome);
        }
        let mut outcome = self.apply(actor, plain)?;
        if text.is_some() && self.has_company(actor, id) {
            let at = outcome.replies.len().min(1);
            outcome.replies.insert(at, self.acted(By::You, id, &verb));
        }
        Ok(outcome)
    }

    /// What `undersök` says that a thing can be used for.
    pub(in crate::house) fn uses_to_suggest(&self, thing: ThingId) -> Vec<Use> {
        let mut rules = self.index.rules_with.of(&thing).iter();
        // To suggest kicking the machine that wants a coin would lead the player astray.
        let is_puzzle = rules.any(|&id| !self.is_spent(id));
        self.uses(thing, |rule| !(is_puzzle && rule.then.is_empty()))
    }

    /// With the remarks too, since one may give a code. Those on another thing come with `använd`.
    pub(in crate::house) fn uses_to_try(&self, thing: ThingId) -> Vec<Use> {
        self.uses(thing, |rule| {
            !rule.then.is_empty() || rule.target().is_none()
        })
    }

    /// An action is named by its first verb, until it is done with.
    fn uses(&self, thing: ThingId, is_wanted: impl Fn(&Rule) -> bool) -> Vec<Use> {
        let rules = self.index.rules_with.of(&thing).iter();
        let rules = rules.filter(|&&id| self.world[id].subject == thing);
        let mut is_suggested: HashMap<_, bool> = HashMap::new();
        for &id in rules {
            for (at, verb) in self.world[id].verbs().iter().enumerate() {
                *is_suggested.entry(verb).or_default() |=
                    at == 0 && !self.has_nothing_left(id) && is_wanted(&self.world[id]);
            }
        }
        let uses = self.world[thing].uses.iter().filter(|it| match it {
            Use::Own(verb) => is_suggested.get(verb) != Some(&false),
            _ => true,
        });
        uses.take(MAX_SUGGESTED).cloned().collect()
    }

    /// Whether an action's tool lies within reach, and all else is in place.
    pub(super) fn only_lacks_its_tool(&self, actor: &Actor, id: RuleId) -> bool {
        self.world[id]
            .when
            .iter()
            .all(|&condition| match condition {
                Condition::Subject(tool) => self.reach(actor, tool).is_ok(),
                other => self.holds_for(actor, other),
            })
    }

    fn do_action(&mut self, actor: &Actor, id: RuleId, verb: &Arc<str>) -> Outcome {
        if self.has_nothing_left(id) {
            let text = self.world[id].text.clone();
            return Outcome::reply(Event::AlreadyDone { text });
        }
        if let Err(call) = self.gather(actor, id) {
            return *call;
        }
        let reply = Outcome::reply(self.acted(By::You, id, verb));
        let seen = self.acted(By::Player(actor.name.clone()), id, verb);
        self.carry_out(actor, id, reply, seen)
    }

    fn acted(&self, by: By, id: RuleId, verb: &Arc<str>) -> Event {
        let rule = &self.world[id];
        Event::Acted {
            text: rule.text.clone().filter(|_| by == By::You),
            has_text: rule.text.is_some(),
            by,
            verb: verb.clone(),
            tool: self.noun(rule.subject),
            target: rule.target().map(|target| self.noun(target)),
        }
    }

    /// An action that no rule answers to is confirmed, and changes nothing.
    fn act_in_vain(
        &self,
        actor: &Actor,
        verb: &Arc<str>,
        tool: Option<ThingId>,
        target: Option<ThingId>,
    ) -> Ruling {
        let serves = |&thing: &ThingId| self.has_use(thing, &Use::Own(verb.clone()));
        let at_hand = |&thing: &ThingId| self.is_at_hand(actor, thing);
        let any_tool = || {
            self.in_sight(actor.id)
                .into_iter()
                .filter(serves)
                .max_by_key(at_hand)
        };
        let used = match (tool, target) {
            (Some(tool), _) if serves(&tool) => Some(tool),
            (_, Some(target)) if serves(&target) => Some(target),
            (Some(_), Some(_)) => None,
            _ => any_tool(),
        };
        let used = used.ok_or_else(|| Refusal::NoTool {
            tried: tool
                .filter(|&it| self.holds(actor.id, it))
                .map(|it| self.noun(it)),
        })?;
        self.require_at_hand(actor, used)?;
        let target = target.into_iter().chain(tool).find(|&thing| thing != used);
        target.map_or(Ok(()), |target| self.perceive(actor, target))?;
        // A fixed thing is what the verb is done to, and not what it is done with.
        let (used, target) = match target {
            Some(other) if !self.is_portable(used) && self.holds(actor.id, other) => {
                (other, Some(used))
            }
            _ => (used, target),
        };
        Ok(Outcome::witnessed(actor, |by| Event::Acted {
            by,
            verb: verb.clone(),
            tool: self.noun(used),
            target: target.map(|target| self.noun(target)),
            text: None,
            has_text: false,
        }))
    }
}
