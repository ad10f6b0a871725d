//! The rules that an author has made up, with `action` in the world file.

use std::cmp::Reverse;
use std::sync::Arc;

use super::index::{destination, props};
use super::locks::Gate;
use super::state::is_open;
use super::story::Deed;
use super::{Action, Actor, By, Event, House, Opening, Outcome, Passage, Refusal, Ruling, Subject};
use crate::base::{Moment, PlayerId};
use crate::world::{Effect, Rule, RuleId, ThingId, ThingKind, Use};

/// What stands in the way of a rule, from furthest off to nearly there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Obstacle {
    Tool(ThingId),
    Room,
    Target(ThingId),
    Need(ThingId),
}

impl House {
    /// What a line means when its verb is both the house's and a rule's, as in `tänd ved`. `plain`
    /// is the house's own reading, if it has one. A rule goes first while it has something to do.
    pub(crate) fn rule_or(
        &self,
        who: PlayerId,
        verb: &Arc<str>,
        tool: Option<ThingId>,
        target: Option<ThingId>,
        plain: Option<Action>,
    ) -> Option<Action> {
        let named: Vec<_> = tool.into_iter().chain(target).collect();
        let meant = self.rules_meant(verb, &named);
        let actor = self.actor(who, Moment::default())?;
        let is_due = |&id: &RuleId| !self.is_spent(id) && self.obstacle(&actor, id).is_none();
        let plain_suits = plain.as_ref().is_some_and(|action| self.suits(action));
        if meant.iter().any(is_due) || !(meant.is_empty() || plain_suits) {
            return Some(Action::Own {
                verb: verb.clone(),
                tool,
                target,
            });
        }
        plain
    }

    /// The actions that a thing has a part in, in the order of the file.
    pub(crate) fn rules_with(&self, thing: ThingId) -> impl Iterator<Item = &Rule> {
        let rules = self.index.rules_with.of(&thing).iter();
        rules.map(|&id| &self.world[id])
    }

    /// Whether an action's thing is of the kind that the action is for.
    fn suits(&self, action: &Action) -> bool {
        match *action {
            Action::Take(thing) => self.is_portable(thing),
            Action::Read(thing) => self.world[thing].text.is_some(),
            Action::Light(thing) | Action::Douse(thing) => self.has_use(thing, &Use::Light),
            Action::Eat(_) | Action::Drink(_) => false,
            Action::Examine(Subject::Thing(thing)) => self.hides_something(thing),
            Action::Open(Opening::Thing(thing))
            | Action::Close(Opening::Thing(thing))
            | Action::Unlock {
                what: Opening::Thing(thing),
                ..
            }
            | Action::Lock {
                what: Opening::Thing(thing),
                ..
            }
            | Action::Chop {
                what: Opening::Thing(thing),
                ..
            }
            | Action::Put { into: thing, .. } => self.world[thing].container.is_some(),
            _ => true,
        }
    }

    /// Whether doing a rule now would change nothing that matters.
    pub(super) fn is_spent(&self, id: RuleId) -> bool {
        let rule = &self.world[id];
        rule.effects.is_empty() || (self.turn_done(id).is_some() && destination(rule).is_none())
    }

    pub(super) fn own_action(
        &mut self,
        actor: &Actor,
        verb: &Arc<str>,
        tool: Option<ThingId>,
        target: Option<ThingId>,
    ) -> Ruling {
        let named: Vec<_> = tool.into_iter().chain(target).collect();
        let meant = self.rules_meant(verb, &named);
        if let Some(rule) = self.first_possible(actor, &meant) {
            return Ok(self.do_rule(actor, rule));
        }
        if let Some(rule) = meant
            .iter()
            .copied()
            .find(|&it| self.only_lacks_picking_up(actor, it))
        {
            let mut outcome = self.take(actor, self.world[rule].tool)?;
            outcome.lead_into(self.do_rule(actor, rule));
            return Ok(outcome);
        }
        let lacks = |thing| Refusal::SomethingMissing {
            known: self.is_known(thing).then(|| self.noun(thing)),
        };
        match meant
            .iter()
            .filter_map(|&rule| self.obstacle(actor, rule))
            .max()
        {
            Some(Obstacle::Need(thing)) => Err(lacks(thing)),
            Some(Obstacle::Target(thing)) => {
                let why = self
                    .reach(actor, thing)
                    .err()
                    .filter(|_| named.contains(&thing));
                Err(why.unwrap_or(Refusal::NoTarget))
            }
            Some(Obstacle::Room) => Err(Refusal::WrongPlace),
            Some(Obstacle::Tool(thing)) => match self.act_in_vain(actor, verb, tool, target) {
                // What was named is right for the rule, so it is not what to blame.
                Err(Refusal::NoTool { .. }) if !named.is_empty() => Err(lacks(thing)),
                ruling => ruling,
            },
            None => self.act_in_vain(actor, verb, tool, target),
        }
    }

    /// Whether a rule's tool lies within reach, and all else is in place. A `USE` thing is left for
    /// the player to take, as the assignment has it.
    fn only_lacks_picking_up(&self, actor: &Actor, id: RuleId) -> bool {
        let tool = self.world[id].tool;
        self.world[tool].kind == ThingKind::Move
            && self.reach(actor, tool).is_ok()
            && self.obstacle_besides_tool(actor, id).is_none()
    }

    /// The rule that would be done if a player asked for `wanted` now, or `None` if `wanted` cannot
    /// be done. It is another one when the same words fit several.
    pub(super) fn rule_answering(&self, who: PlayerId, wanted: RuleId) -> Option<RuleId> {
        let actor = self
            .actor(who, Moment::default())
            .filter(|it| self.obstacle(it, wanted).is_none())?;
        let rule = &self.world[wanted];
        let named: Vec<_> = [rule.tool].into_iter().chain(rule.target).collect();
        let answer = self.first_possible(&actor, &self.rules_meant(&rule.verb, &named))?;
        Some(self.index.original(answer))
    }

    fn first_possible(&self, actor: &Actor, rules: &[RuleId]) -> Option<RuleId> {
        let possible = rules
            .iter()
            .copied()
            .filter(|&it| self.obstacle(actor, it).is_none());
        possible.min_by_key(|&it| self.precedence(it))
    }

    /// The rules with this verb that have a part for each of the named things.
    fn rules_meant(&self, verb: &Arc<str>, named: &[ThingId]) -> Vec<RuleId> {
        let by_thing = named.iter().map(|thing| self.index.rules_with.of(thing));
        let candidates = by_thing
            .min_by_key(|rules| rules.len())
            .unwrap_or(self.index.rules_by_verb.of(verb));
        let is_meant = |&id: &RuleId| {
            let rule = &self.world[id];
            rule.verb == *verb && named.iter().all(|&thing| props(rule).any(|it| it == thing))
        };
        candidates.iter().copied().filter(is_meant).collect()
    }

    fn obstacle(&self, actor: &Actor, id: RuleId) -> Option<Obstacle> {
        let tool = self.world[id].tool;
        match self.require_at_hand(actor, tool) {
            Ok(()) => self.obstacle_besides_tool(actor, id),
            Err(_) => Some(Obstacle::Tool(tool)),
        }
    }

    fn obstacle_besides_tool(&self, actor: &Actor, id: RuleId) -> Option<Obstacle> {
        let rule = &self.world[id];
        let lacks = |&thing: &ThingId| self.require_at_hand(actor, thing).is_err();
        if rule.room.is_some_and(|room| room != actor.room) {
            return Some(Obstacle::Room);
        }
        let out_of_reach = rule
            .target
            .filter(|&target| self.reach(actor, target).is_err());
        out_of_reach
            .map(Obstacle::Target)
            .or_else(|| rule.needs.iter().copied().find(lacks).map(Obstacle::Need))
    }

    /// Which rule goes first when the same words fit several. None may shut another out for good,
    /// so those with something left to do come first, and those that move the player take turns.
    fn precedence(&self, id: RuleId) -> impl Ord {
        let rule = &self.world[id];
        let done = self.turn_done(id);
        let moves = destination(rule).is_some();

        let conditions = props(rule).count() + usize::from(rule.room.is_some());
        (
            self.is_spent(id),
            done.filter(|_| moves),
            Reverse(conditions),
            done,
            id,
        )
    }

    fn do_rule(&mut self, actor: &Actor, id: RuleId) -> Outcome {
        let world = Arc::clone(&self.world);
        let rule = &world[id];
        if self.has_nothing_left(id) {
            return Outcome::reply(Event::AlreadyDone {
                text: rule.text.clone(),
            });
        }
        let mut outcome = Outcome::witnessed(actor, |by| Event::Acted {
            text: rule.text.clone().filter(|_| by == By::You),
            by,
            verb: rule.verb.clone(),
            tool: self.noun(rule.tool),
            target: rule.target.map(|target| self.noun(target)),
        });
        self.note_done(actor, id);
        for &effect in &rule.effects {
            match effect {
                Effect::OpenDoor(door) => self.spring_open(actor, Gate::Door(door), &mut outcome),
                Effect::OpenContainer(it) => {
                    self.spring_open(actor, Gate::Container(it), &mut outcome)
                }
                Effect::Reveal(thing) => self.reveal(actor, thing, &mut outcome),
                Effect::UseUp(thing) => self.use_up(actor, thing, id, &mut outcome),
                Effect::MovePlayer(_) => {}
            }
        }
        if rule.text.is_some() {
            // The author's text has told the actor what opens and what is used up.
            outcome.replies.retain(|event| {
                !matches!(
                    event,
                    Event::DoorOpened { .. }
                        | Event::ContainerOpened { .. }
                        | Event::Vanished { .. }
                )
            });
        }
        // Last, so that the rest happens where the rule was done.
        if let Some(room) = destination(rule).filter(|&room| room != actor.room) {
            self.jump(actor, room, Passage::Sudden, &mut outcome);
        }
        outcome
    }

    /// Whether a rule has been done, and all that it opened still stands open.
    fn has_nothing_left(&self, id: RuleId) -> bool {
        let stands = |effect: &Effect| match *effect {
            Effect::OpenDoor(door) => is_open(self.door_state(door)),
            Effect::OpenContainer(it) => self.container_state(it).is_none_or(is_open),
            Effect::Reveal(_) | Effect::UseUp(_) => true,
            Effect::MovePlayer(_) => false,
        };
        self.turn_done(id).is_some() && self.world[id].effects.iter().all(stands)
    }

    /// When a rule was last done, in the count of all that have been.
    pub(super) fn turn_done(&self, id: RuleId) -> Option<u64> {
        self.rules_done.get(&self.index.original(id)).copied()
    }

    fn note_done(&mut self, actor: &Actor, id: RuleId) {
        let id = self.index.original(id);
        let rule = &self.world[id];
        let first_time = !self.rules_done.contains_key(&id);
        if rule.effects.is_empty() || !(first_time || destination(rule).is_some()) {
            return;
        }
        self.rule_count = self.rule_count.saturating_add(1);
        self.note_rule(id);
        self.rules_done.insert(id, self.rule_count);
        if first_time {
            self.credit(actor, Deed::Secret);
        }
    }

    fn reveal(&mut self, actor: &Actor, thing: ThingId, outcome: &mut Outcome) {
        if !self.thing(thing).hidden {
            return;
        }
        self.thing_mut(thing).hidden = false;
        if let Some(room) = self
            .room_with(thing)
            .filter(|&room| self.is_exposed(thing) && self.has_light(room))
        {
            outcome.show(
                actor,
                room,
                Event::Appeared {
                    thing: self.noun(thing),
                },
            );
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
        let serves = |&thing: &ThingId| {
            let is_tool_of =
                |&id: &RuleId| self.world[id].verb == *verb && self.world[id].tool == thing;
            self.has_use(thing, &Use::Own(verb.clone()))
                || self.index.rules_with.of(&thing).iter().any(is_tool_of)
        };
        let at_hand = |&thing: &ThingId| self.require_at_hand(actor, thing).is_ok();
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
        Ok(Outcome::witnessed(actor, |by| Event::Acted {
            by,
            verb: verb.clone(),
            tool: self.noun(used),
            target: target.map(|target| self.noun(target)),
            text: None,
        }))
    }
}
