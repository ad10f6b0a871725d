//! The rules of the house: what players have done to a [`World`], and what they can do next.
//!
//! An [`Action`] goes in, and an [`Outcome`] or a [`Refusal`] comes out. Nothing that players do
//! makes a winnable house unwinnable; `rescue` has the rules that see to it.

mod action;
mod breakthroughs;
mod changes;
mod event;
mod following;
mod goals;
mod index;
mod journey;
mod locks;
mod outcome;
mod people;
mod possibilities;
mod prover;
mod reconcile;
mod record;
mod refusal;
mod requests;
mod rescue;
mod rules;
mod sight;
mod state;
mod story;
#[cfg(test)]
pub(crate) mod tests;
mod things;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub(crate) use action::{Action, Impact, Opening, Subject, Way};
pub(crate) use breakthroughs::{Achievement, Breakthrough};
pub(crate) use event::{
    Barrier, By, Carried, DoorView, Event, Few, LockKind, Party, Passage, Return, RoomView,
    TakenFrom, ThingView, ThingWhereabouts, Topics,
};
pub(crate) use goals::{Aim, Goals, LastSeen, Recap, Standing};
pub(crate) use outcome::{Audience, Notice, Outcome};
pub(crate) use possibilities::{Possibilities, Possibility};
pub(crate) use prover::{
    Finding, Hint, Instruction, NoHint, Nudge, PlannedAction, Proof, ProofBudget, Pursuits, Reason,
    Verdict, WorldPart, findings, hint, prove,
};
pub(crate) use record::{
    ActionKey, DoorKey, MilestoneKind, Record, StoredPlace, ThingKey, ThingRecord,
};
pub(crate) use refusal::Refusal;
pub(crate) use rules::{Attempt, Company, Post};
pub(crate) use state::{Presence, ThingPlace};
pub(crate) use story::{Deeds, Measure, Progress, Timeline, Triumph, Victory};

use self::changes::Changes;
use self::following::Leaders;
use self::index::WorldIndex;
use self::requests::Requests;
use self::rules::Calls;
use self::state::{Mark, Occupant, RoomState, ThingState};
use self::story::Story;
use crate::base::{Moment, PlayerId};
use crate::text::Name;
use crate::world::{OpenState, RoomId, RuleId, ThingId, World};

/// One playing of a world.
#[derive(Clone, Debug)]
pub(crate) struct House {
    world: Arc<World>,
    index: Arc<WorldIndex>,
    rooms: Vec<RoomState>,
    /// One value a door, for both its rooms. `None` until a player has touched it.
    doors: Vec<Option<OpenState>>,
    things: Vec<ThingState>,
    /// The author's rules that have been carried out, each with its turn among them.
    rules_done: BTreeMap<RuleId, u64>,
    /// The turn of the rule that was carried out last.
    last_turn: u64,
    marks: BTreeSet<Mark>,
    /// The question that was last put to each player in each room.
    questions_put: BTreeMap<(Name, RoomId), RuleId>,
    arrangements: Arrangements,
    teachers: BTreeSet<PlayerId>,
    occupants: BTreeMap<PlayerId, Occupant>,
    /// The lamps that burn.
    lit: BTreeSet<ThingId>,
    /// The things that players have moved and that no one attends to. Only these can be stranded.
    strays: BTreeSet<ThingId>,
    /// The food that has been eaten, by when it comes back.
    returning: BTreeSet<(Moment, ThingId)>,
    story: Story,
    changes: Changes,
}

/// What players have under way between them. It is never stored.
#[derive(Clone, Debug, Default)]
struct Arrangements {
    calls: Calls,
    requests: Requests,
    leaders: Leaders,
}

/// Who acts, where and when.
struct Actor {
    id: PlayerId,
    name: Name,
    room: RoomId,
    now: Moment,
}

/// What the house decides about an action.
type Ruling = Result<Outcome, Refusal>;

impl House {
    pub(crate) fn new(world: Arc<World>) -> Self {
        let index = Arc::new(WorldIndex::of(&world));
        Self::untouched(world, index)
    }

    /// An untouched house of the same world. The two share what has been worked out about it.
    pub(crate) fn blank(&self) -> Self {
        Self::untouched(Arc::clone(&self.world), Arc::clone(&self.index))
    }

    pub(crate) fn world(&self) -> &Arc<World> {
        &self.world
    }

    /// Does what a player asks, if the rules allow it. An `Err` changes nothing.
    pub(crate) fn perform(&mut self, who: PlayerId, action: Action, now: Moment) -> Ruling {
        let actor = self.actor(who, now).ok_or(Refusal::NotInHouse)?;
        if !action.belongs_to(&self.world) {
            return Err(Refusal::WorldHasChanged);
        }
        if matches!(action, Action::Look | Action::Inventory | Action::Locate(_)) {
            return self.apply(&actor, action);
        }
        let had_light = self.has_light(actor.room);
        let is_restart = matches!(action, Action::Restart { .. });
        let changes_before = self.changes.count;
        let mut outcome = self.apply(&actor, action)?;
        if !is_restart && self.changes.count != changes_before {
            self.note_contributor(&actor.name);
        }
        self.tell_of_light(&actor, had_light, &mut outcome);
        if let Some(room) = self.room_of(who).filter(|&room| room != actor.room) {
            self.tell_of_company(who, room, now, &mut outcome);
        }
        self.settle(Some(who), now, &mut outcome);
        self.record_breakthrough(&actor, &mut outcome);
        self.remind_of_goal(who, &mut outcome);
        Ok(outcome)
    }

    /// When [`Self::tick`] next has something to do.
    pub(crate) fn next_deadline(&self) -> Option<Moment> {
        let deadlines = [
            self.next_return_of_food(),
            self.arrangements.calls.next_deadline(),
            self.arrangements.requests.next_deadline(),
        ];
        deadlines.into_iter().flatten().min()
    }

    /// Does all that has become due.
    pub(crate) fn tick(&mut self, now: Moment) -> Outcome {
        let mut outcome = Outcome::default();
        self.return_food(now, &mut outcome);
        self.end_calls(now, &mut outcome);
        self.settle(None, now, &mut outcome);
        outcome
    }

    /// Sees to what may follow when a thing or a player has moved.
    fn settle(&mut self, actor: Option<PlayerId>, now: Moment, outcome: &mut Outcome) {
        self.update_requests(now, outcome);
        self.check_for_win(actor, now, outcome);
    }

    /// Tells the room if the actor, without leaving it, has lit it or put it in the dark.
    fn tell_of_light(&self, actor: &Actor, had_light: bool, outcome: &mut Outcome) {
        let change = self.change_of_light(actor.room, had_light);
        if let Some(change) = change.filter(|_| self.room_of(actor.id) == Some(actor.room)) {
            outcome.show(actor, actor.room, change);
            if !had_light {
                outcome
                    .replies
                    .push(Event::Looked(self.view_of(actor.room, actor.id)));
            }
        }
    }

    fn apply(&mut self, actor: &Actor, action: Action) -> Ruling {
        match action {
            Action::Look => Ok(Outcome::reply(Event::Looked(
                self.view_of(actor.room, actor.id),
            ))),
            Action::Inventory => Ok(self.inventory(actor)),
            Action::Go(way) => self.go(actor, way),
            Action::GoTo(room) => self.go_to(actor, room),
            Action::Home => self.go_home(actor),
            Action::Follow(Some(leader)) => self.start_following(actor, leader),
            Action::Follow(None) => self.stop_following(actor),
            Action::AskFor(thing) => self.ask_for(actor, thing),
            Action::Take(thing) => self.take(actor, thing),
            Action::Drop(thing) => self.drop_thing(actor, thing),
            Action::Open(what) => self.open(actor, what),
            Action::Close(what) => self.close(actor, what),
            Action::Unlock { what, key } => self.unlock(actor, what, key),
            Action::Lock { what, key } => self.lock(actor, what, key),
            Action::Chop { what, tool } => self.chop(actor, what, tool),
            Action::Enter { code, at } => self.enter_code(actor, &code, at),
            Action::Read(thing) => self.read(actor, thing),
            Action::Eat(thing) => self.eat(actor, thing),
            Action::Drink(thing) => self.drink(actor, thing),
            Action::Put { thing, into } => self.put(actor, thing, into),
            Action::Give { thing, to } => self.give(actor, thing, to),
            Action::Examine(subject) => self.examine(actor, subject),
            Action::Light(lamp) => self.switch_lamp(actor, lamp, true),
            Action::Douse(lamp) => self.switch_lamp(actor, lamp, false),
            Action::Locate(thing) => self.locate(actor, thing),
            Action::Restart { confirmed } => self.restart(actor, confirmed),
            Action::Own { verb, tool, target } => self.own_action(actor, &verb, tool, target),
            Action::Both { plain, rule } => self.do_both(actor, *plain, rule),
            Action::Talk { to, about } => self.talk(actor, to, &about),
            Action::Answer(text) => self.answer(actor, &text),
        }
    }

    /// A player as they stand, for asking what would happen.
    fn onlooker(&self, who: PlayerId) -> Option<Actor> {
        self.actor(who, Moment::default())
    }

    fn actor(&self, id: PlayerId, now: Moment) -> Option<Actor> {
        let occupant = self.occupants.get(&id)?;
        Some(Actor {
            id,
            name: occupant.name.clone(),
            room: occupant.room,
            now,
        })
    }
}
