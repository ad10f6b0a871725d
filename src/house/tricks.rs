//! The actions that an author has made up.

use std::cmp::Reverse;
use std::sync::Arc;

use super::locks::Gate;
use super::lore::{destination, props};
use super::state::is_open;
use super::story::Deed;
use super::{Action, Actor, By, Event, House, Opening, Outcome, Passage, Refusal, Ruling, Subject};
use crate::base::{Moment, PlayerId};
use crate::world::{Effect, Kind, ThingId, Trick, TrickId, Use};

/// What stands in the way of a trick, from furthest off to nearly there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Obstacle {
    Tool(ThingId),
    Room,
    Target(ThingId),
    Need(ThingId),
}

impl House {
    /// What a line means when its verb is both the house's and a trick's, as in `tänd ved`. `plain`
    /// is the house's own reading, if it has one. A trick goes first while it has something to do.
    pub(crate) fn trick_or(
        &self,
        who: PlayerId,
        verb: &Arc<str>,
        tool: Option<ThingId>,
        target: Option<ThingId>,
        plain: Option<Action>,
    ) -> Option<Action> {
        let named: Vec<_> = tool.into_iter().chain(target).collect();
        let meant = self.tricks_meant(verb, &named);
        let actor = self.actor(who, Moment::default())?;
        let is_due = |&id: &TrickId| !self.is_spent(id) && self.obstacle(&actor, id).is_none();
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
    pub(crate) fn tricks_with(&self, thing: ThingId) -> impl Iterator<Item = &Trick> {
        let tricks = self.lore.tricks_with.of(&thing).iter();
        tricks.map(|&id| &self.world[id])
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

    /// Whether doing a trick now would change nothing that matters.
    pub(super) fn is_spent(&self, id: TrickId) -> bool {
        let trick = &self.world[id];
        trick.effects.is_empty() || (self.turn_done(id).is_some() && destination(trick).is_none())
    }

    pub(super) fn own_action(
        &mut self,
        actor: &Actor,
        verb: &Arc<str>,
        tool: Option<ThingId>,
        target: Option<ThingId>,
    ) -> Ruling {
        let named: Vec<_> = tool.into_iter().chain(target).collect();
        let meant = self.tricks_meant(verb, &named);
        if let Some(trick) = self.first_possible(actor, &meant) {
            return Ok(self.do_trick(actor, trick));
        }
        if let Some(trick) = meant
            .iter()
            .copied()
            .find(|&it| self.only_lacks_picking_up(actor, it))
        {
            let mut outcome = self.take(actor, self.world[trick].tool)?;
            outcome.lead_into(self.do_trick(actor, trick));
            return Ok(outcome);
        }
        let lacks = |thing| Refusal::SomethingMissing {
            known: self.is_known(thing).then(|| self.noun(thing)),
        };
        match meant
            .iter()
            .filter_map(|&trick| self.obstacle(actor, trick))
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
                // What was named is right for the trick, so it is not what to blame.
                Err(Refusal::NoTool { .. }) if !named.is_empty() => Err(lacks(thing)),
                ruling => ruling,
            },
            None => self.act_in_vain(actor, verb, tool, target),
        }
    }

    /// Whether a trick's tool lies within reach, and all else is in place. A `USE` thing is left for
    /// the player to take, as the assignment has it.
    fn only_lacks_picking_up(&self, actor: &Actor, id: TrickId) -> bool {
        let tool = self.world[id].tool;
        self.world[tool].kind == Kind::Move
            && self.reach(actor, tool).is_ok()
            && self.obstacle_besides_tool(actor, id).is_none()
    }

    /// The trick that would be done if a player asked for `wanted` now, or `None` if `wanted` cannot
    /// be done. It is another one when the same words fit several.
    pub(super) fn trick_answering(&self, who: PlayerId, wanted: TrickId) -> Option<TrickId> {
        let actor = self
            .actor(who, Moment::default())
            .filter(|it| self.obstacle(it, wanted).is_none())?;
        let trick = &self.world[wanted];
        let named: Vec<_> = [trick.tool].into_iter().chain(trick.target).collect();
        let answer = self.first_possible(&actor, &self.tricks_meant(&trick.verb, &named))?;
        Some(self.lore.original(answer))
    }

    fn first_possible(&self, actor: &Actor, tricks: &[TrickId]) -> Option<TrickId> {
        let possible = tricks
            .iter()
            .copied()
            .filter(|&it| self.obstacle(actor, it).is_none());
        possible.min_by_key(|&it| self.precedence(it))
    }

    /// The tricks with this verb that have a part for each of the named things.
    fn tricks_meant(&self, verb: &Arc<str>, named: &[ThingId]) -> Vec<TrickId> {
        let by_thing = named.iter().map(|thing| self.lore.tricks_with.of(thing));
        let candidates = by_thing
            .min_by_key(|tricks| tricks.len())
            .unwrap_or(self.lore.tricks_by_verb.of(verb));
        let is_meant = |&id: &TrickId| {
            let trick = &self.world[id];
            trick.verb == *verb
                && named
                    .iter()
                    .all(|&thing| props(trick).any(|it| it == thing))
        };
        candidates.iter().copied().filter(is_meant).collect()
    }

    fn obstacle(&self, actor: &Actor, id: TrickId) -> Option<Obstacle> {
        let tool = self.world[id].tool;
        match self.require_at_hand(actor, tool) {
            Ok(()) => self.obstacle_besides_tool(actor, id),
            Err(_) => Some(Obstacle::Tool(tool)),
        }
    }

    fn obstacle_besides_tool(&self, actor: &Actor, id: TrickId) -> Option<Obstacle> {
        let trick = &self.world[id];
        let lacks = |&thing: &ThingId| self.require_at_hand(actor, thing).is_err();
        if trick.room.is_some_and(|room| room != actor.room) {
            return Some(Obstacle::Room);
        }
        let out_of_reach = trick
            .target
            .filter(|&target| self.reach(actor, target).is_err());
        out_of_reach
            .map(Obstacle::Target)
            .or_else(|| trick.needs.iter().copied().find(lacks).map(Obstacle::Need))
    }

    /// Which trick goes first when the same words fit several. None may shut another out for good,
    /// so those with something left to do come first, and those that move the player take turns.
    fn precedence(&self, id: TrickId) -> impl Ord {
        let trick = &self.world[id];
        let done = self.turn_done(id);
        let moves = destination(trick).is_some();

        let conditions = props(trick).count() + usize::from(trick.room.is_some());
        (
            self.is_spent(id),
            done.filter(|_| moves),
            Reverse(conditions),
            done,
            id,
        )
    }

    fn do_trick(&mut self, actor: &Actor, id: TrickId) -> Outcome {
        let world = Arc::clone(&self.world);
        let trick = &world[id];
        if self.has_nothing_left(id) {
            return Outcome::reply(Event::AlreadyDone {
                text: trick.text.clone(),
            });
        }
        let mut outcome = Outcome::witnessed(actor, |by| Event::Acted {
            text: trick.text.clone().filter(|_| by == By::You),
            by,
            verb: trick.verb.clone(),
            tool: self.noun(trick.tool),
            target: trick.target.map(|target| self.noun(target)),
        });
        self.note_done(actor, id);
        for &effect in &trick.effects {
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
        if trick.text.is_some() {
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
        // Last, so that the rest happens where the trick was done.
        if let Some(room) = destination(trick).filter(|&room| room != actor.room) {
            self.jump(actor, room, Passage::Sudden, &mut outcome);
        }
        outcome
    }

    /// Whether a trick has been done, and all that it opened still stands open.
    fn has_nothing_left(&self, id: TrickId) -> bool {
        let stands = |effect: &Effect| match *effect {
            Effect::OpenDoor(door) => is_open(self.door_state(door)),
            Effect::OpenContainer(it) => self.container_state(it).is_none_or(is_open),
            Effect::Reveal(_) | Effect::UseUp(_) => true,
            Effect::MovePlayer(_) => false,
        };
        self.turn_done(id).is_some() && self.world[id].effects.iter().all(stands)
    }

    /// When a trick was last done, in the count of all that have been.
    pub(super) fn turn_done(&self, id: TrickId) -> Option<u64> {
        self.tricks_done.get(&self.lore.original(id)).copied()
    }

    fn note_done(&mut self, actor: &Actor, id: TrickId) {
        let id = self.lore.original(id);
        let trick = &self.world[id];
        let first_time = !self.tricks_done.contains_key(&id);
        if trick.effects.is_empty() || !(first_time || destination(trick).is_some()) {
            return;
        }
        self.trick_count = self.trick_count.saturating_add(1);
        self.note_trick(id);
        self.tricks_done.insert(id, self.trick_count);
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

    /// An action that no trick answers to is confirmed, and changes nothing.
    fn act_in_vain(
        &self,
        actor: &Actor,
        verb: &Arc<str>,
        tool: Option<ThingId>,
        target: Option<ThingId>,
    ) -> Ruling {
        let serves = |&thing: &ThingId| {
            let is_tool_of =
                |&id: &TrickId| self.world[id].verb == *verb && self.world[id].tool == thing;
            self.has_use(thing, &Use::Own(verb.clone()))
                || self.lore.tricks_with.of(&thing).iter().any(is_tool_of)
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
