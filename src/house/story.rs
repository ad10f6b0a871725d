//! How far the players have come and who did what; winning, and starting anew.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use super::breakthroughs::{Latest, Milestone};
use super::state::{Mark, first_place};
use super::{Actor, Audience, By, Event, Few, House, Outcome, Refusal, Ruling};
use crate::base::{Moment, PlayerId};
use crate::text::{Name, Noun};
use crate::world::{Goal, RoomId, ThingId};

/// With this many contributors, only those who are the first to do something are added.
const MAX_CONTRIBUTORS: usize = 200;
/// The most players that a victory names.
const MAX_HONOURED: usize = 12;
/// The most finds that are kept by name for one player.
const MAX_NAMED_FINDS: usize = 3;

/// The most things that a reminder of the goal names.
const MAX_NAMED_MISSING: usize = 6;

#[derive(Clone, Debug, Default)]
pub(super) struct Story {
    pub(super) timeline: Timeline,
    pub(super) rooms_visited: usize,
    /// Everyone who has changed anything in the house, even if they were never the first.
    pub(super) deeds: BTreeMap<Name, Deeds>,
    pub(super) latest: Latest,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Timeline {
    /// When the first player came in.
    pub(crate) began: Option<Moment>,
    pub(crate) last_advance: Moment,
    pub(crate) won: Option<Moment>,
    /// How many have been given before the win.
    pub(crate) hints: u32,
}

/// What one player was the first to do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Deeds {
    pub(crate) rooms: u32,
    pub(crate) locks: u32,
    /// Hidden things uncovered and rules worked out.
    pub(crate) secrets: u32,
    /// Needed things picked up.
    pub(crate) finds: u32,
    /// The first few of those.
    pub(crate) named_finds: Vec<Noun>,
    /// Questions answered, whoever was first.
    pub(crate) answers: u32,
    /// Times that they stood in place for someone else.
    pub(crate) helps: u32,
}

impl Deeds {
    fn total(&self) -> u64 {
        [
            self.rooms,
            self.locks,
            self.secrets,
            self.finds,
            self.answers,
            self.helps,
        ]
        .into_iter()
        .map(u64::from)
        .sum()
    }
}

pub(super) enum Deed {
    Room,
    Lock,
    Secret,
    Find(Noun),
    Answer,
    Help,
}

/// How a house was won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Triumph {
    /// In the goal's room.
    Goal(Noun),
    EveryRoom,
    Rule,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Victory {
    /// Who took the last step.
    pub(crate) finisher: Option<Name>,
    pub(crate) how: Triumph,
    pub(crate) ending: Option<Arc<str>>,
    pub(crate) took: Duration,
    pub(crate) hints: u32,
    /// Everyone who had a part in it, in the order of their names.
    pub(crate) winners: Vec<Name>,
    /// Those who did the most, first.
    pub(crate) honours: Vec<(Name, Deeds)>,
    /// How many more did something.
    pub(crate) others: usize,
}

/// A house at a glance, for the teacher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Progress {
    pub(crate) visited: usize,
    pub(crate) rooms: usize,
    /// How far it has come towards its goal: `done` of `needed`, in the world's own `measure`.
    pub(crate) measure: Measure,
    pub(crate) done: usize,
    pub(crate) needed: usize,
    pub(crate) won: bool,
    pub(crate) hints: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Tasks,
    /// The things that the goal needs. One counts once someone has got hold of it.
    GoalThings,
    Rooms,
}

impl House {
    pub(crate) fn is_won(&self) -> bool {
        self.story.timeline.won.is_some()
    }

    pub(crate) fn progress(&self) -> Progress {
        let standing = self.standing();
        let goal_things = self.world.goal.as_ref().map_or(&[][..], |it| &it.things);
        let (measure, done, needed) = if standing.tasks > 0 {
            (Measure::Tasks, standing.tasks_done, standing.tasks)
        } else if !goal_things.is_empty() {
            let found = goal_things.iter().filter(|&&it| self.thing(it).moved);
            (Measure::GoalThings, found.count(), goal_things.len())
        } else {
            (Measure::Rooms, standing.visited, standing.rooms)
        };
        Progress {
            visited: standing.visited,
            rooms: standing.rooms,
            measure,
            done,
            needed,
            won: self.is_won(),
            hints: self.story.timeline.hints,
        }
    }

    pub(crate) fn timeline(&self) -> Timeline {
        self.story.timeline
    }

    /// Whether anyone has done anything in the house.
    pub(crate) fn has_progress(&self) -> bool {
        self.is_won() || !self.story.deeds.is_empty() || !self.is_as_written()
    }

    /// Whether all is as the world file has it, as when a thing has only been lifted and put down.
    fn is_as_written(&self) -> bool {
        let world = &self.world;
        let is_in_place = |id: ThingId| {
            let (state, written) = (self.thing(id), &world[id]);
            state.place == first_place(written)
                && state.hidden == written.hidden.is_some()
                && self.container_state(id) == written.container.as_ref().map(|it| it.state)
        };
        self.story.rooms_visited <= 1
            && self.rules_done.is_empty()
            && self.marks.is_empty()
            && world
                .door_ids()
                .all(|it| self.door_state(it) == world[it].state)
            && world.thing_ids().all(is_in_place)
    }

    /// Whether the player has changed anything in the house since it began.
    pub(crate) fn has_contributor(&self, name: &Name) -> bool {
        self.story.deeds.contains_key(name)
    }

    /// How many things the player has been the first to do.
    pub(super) fn deed_count(&self, name: &Name) -> u64 {
        self.story.deeds.get(name).map_or(0, Deeds::total)
    }

    /// Whether [`Self::forget`] has anything to strike.
    pub(crate) fn remembers(&self, name: &Name) -> bool {
        self.has_contributor(name)
            || self.story.latest.values().any(|it| it.player == *name)
            || self.questions_put.keys().any(|(player, _)| player == name)
    }

    pub(crate) fn count_hint(&mut self) {
        if !self.is_won() {
            let timeline = self.timeline_mut();
            timeline.hints = timeline.hints.saturating_add(1);
        }
    }

    /// Starts the house anew by the teacher's hand, with everyone in the start room.
    pub(crate) fn reset(&mut self, now: Moment) -> Outcome {
        self.start_anew(now);
        let mut outcome = Outcome::default();
        outcome.announce(None, self.restarted(By::Unseen));
        outcome
    }

    /// Strikes a name from the account of who did what. The store does likewise by itself.
    pub(crate) fn forget(&mut self, name: &Name) {
        if self.has_contributor(name) {
            self.note_deeds(name);
            self.story.deeds.remove(name);
        }
        let theirs = self.story.latest.values().filter(|it| it.player == *name);
        for slot in Vec::from_iter(theirs.map(|it| it.slot())) {
            self.note_breakthrough(slot);
            self.story.latest.remove(&slot);
        }
        let is_theirs = |mark: &&Mark| matches!(mark, Mark::Answered(_, player) if player == name);
        for mark in Vec::from_iter(self.marks.iter().filter(is_theirs).cloned()) {
            self.note_mark(&mark);
            self.marks.remove(&mark);
        }
        let places = self
            .questions_put
            .keys()
            .filter(|(player, _)| player == name);
        for place in Vec::from_iter(places.cloned()) {
            self.note_question(&place);
            self.questions_put.remove(&place);
        }
    }

    pub(super) fn restart(&mut self, actor: &Actor, confirmed: bool) -> Ruling {
        // Those who are cut off count too, since they may be back in a moment.
        let are_here = self.occupants.len() > 1;
        let have_progress =
            self.story.deeds.keys().any(|name| *name != actor.name) && !self.is_as_written();
        if !self.is_won() && (are_here || have_progress) {
            return Err(Refusal::OthersStillPlaying { are_here });
        }
        if !confirmed {
            return Err(Refusal::ConfirmRestart);
        }
        self.start_anew(actor.now);
        let mut outcome = Outcome::reply(self.restarted(By::You));
        outcome
            .replies
            .extend(self.world.intro.clone().map(|text| Event::Intro { text }));
        outcome
            .replies
            .extend(self.view(actor.id).map(Event::Looked));
        let others = Audience::Everyone {
            except: Some(actor.id),
        };
        outcome.tell(others, self.restarted(By::Player(actor.name.clone())));
        Ok(outcome)
    }

    fn restarted(&self, by: By) -> Event {
        Event::Restarted {
            by,
            room: self.world[self.world.start].noun.clone(),
        }
    }

    fn start_anew(&mut self, now: Moment) {
        let occupants = self.occupants.clone();
        self.replace_with(self.blank());
        self.note_everything();
        for (who, occupant) in occupants {
            self.admit(who, occupant.name, self.world.start);
            self.change_presence(who, occupant.presence, now);
        }
    }

    pub(super) fn begin(&mut self, now: Moment) {
        if self.story.timeline.began.is_none() {
            let timeline = self.timeline_mut();
            (timeline.began, timeline.last_advance) = (Some(now), now);
        }
    }

    fn timeline_mut(&mut self) -> &mut Timeline {
        self.note_timeline();
        &mut self.story.timeline
    }

    /// Marks a room as visited, and says whether that is news.
    pub(super) fn visit(&mut self, room: RoomId) -> bool {
        let first_visit = !std::mem::replace(&mut self.room_mut(room).visited, true);
        if first_visit {
            self.story.rooms_visited += 1;
            self.note_visit(room);
        }
        first_visit
    }

    pub(super) fn note_contributor(&mut self, name: &Name) {
        if !self.has_contributor(name) && self.story.deeds.len() < MAX_CONTRIBUTORS {
            self.note_deeds(name);
            self.story.deeds.insert(name.clone(), Deeds::default());
        }
    }

    pub(super) fn credit(&mut self, name: &Name, deed: Deed, now: Moment) {
        self.timeline_mut().last_advance = now;
        self.note_deeds(name);
        let deeds = self.story.deeds.entry(name.clone()).or_default();
        let count = match deed {
            Deed::Room => &mut deeds.rooms,
            Deed::Lock => &mut deeds.locks,
            Deed::Secret => &mut deeds.secrets,
            Deed::Answer => &mut deeds.answers,
            Deed::Help => &mut deeds.helps,
            Deed::Find(thing) => {
                if deeds.named_finds.len() < MAX_NAMED_FINDS {
                    deeds.named_finds.push(thing);
                }
                &mut deeds.finds
            }
        };
        *count = count.saturating_add(1);
    }

    /// Declares the house won, if it has just become so.
    pub(super) fn check_for_win(
        &mut self,
        actor: Option<PlayerId>,
        now: Moment,
        outcome: &mut Outcome,
    ) {
        let all_visited = self.story.rooms_visited == self.rooms.len();
        let how = match &self.world.goal {
            _ if self.is_won() => return,
            Some(goal) if self.is_met(goal) => Triumph::Goal(self.world[goal.room].noun.clone()),
            None if all_visited && !self.index.has_winning_rule => Triumph::EveryRoom,
            _ => return,
        };
        self.win(actor, how, now, outcome);
    }

    pub(super) fn win(
        &mut self,
        actor: Option<PlayerId>,
        how: Triumph,
        now: Moment,
        outcome: &mut Outcome,
    ) {
        if !self.is_won() {
            let timeline = self.timeline_mut();
            (timeline.won, timeline.last_advance) = (Some(now), now);
            outcome.achieve(Milestone::Won);
            outcome.announce(actor, Event::Won(Arc::new(self.victory(actor, how, now))));
        }
    }

    fn is_met(&self, goal: &Goal) -> bool {
        self.head_count(goal.room) > 0 && self.lacking(goal).next().is_none()
    }

    fn lacking(&self, goal: &Goal) -> impl Iterator<Item = ThingId> {
        let is_there = |thing| self.room_with(thing) == Some(goal.room) && self.is_exposed(thing);
        goal.things
            .iter()
            .copied()
            .filter(move |&thing| !is_there(thing))
    }

    /// What the goal still lacks, if a player is in its room.
    pub(super) fn missing(&self, who: PlayerId) -> Option<Few<Noun>> {
        let goal = self.world.goal.as_ref()?;
        let is_there = !self.is_won() && self.room_of(who) == Some(goal.room);
        is_there.then(|| self.missing_from(goal))?
    }

    pub(super) fn missing_from(&self, goal: &Goal) -> Option<Few<Noun>> {
        let lacking = Few::of(self.lacking(goal), MAX_NAMED_MISSING);
        (!lacking.first.is_empty()).then(|| lacking.map(|it| self.noun(it)))
    }

    /// Tells one who comes to the goal's room, or puts something down in it, why that does not win.
    pub(super) fn remind_of_goal(&self, who: PlayerId, outcome: &mut Outcome) {
        let may_hope = |event: &Event| {
            matches!(
                event,
                Event::Moved(_) | Event::Dropped { .. } | Event::Put { .. }
            )
        };
        if outcome.replies.iter().any(may_hope) {
            outcome
                .replies
                .extend(self.missing(who).map(Event::GoalIncomplete));
        }
    }

    fn victory(&self, actor: Option<PlayerId>, how: Triumph, now: Moment) -> Victory {
        let mut honours: Vec<_> = self.story.deeds.clone().into_iter().collect();
        honours.retain(|(_, deeds)| deeds.total() > 0);
        honours.sort_by_key(|(_, deeds)| Reverse(deeds.total()));
        honours.truncate(MAX_HONOURED);
        let finisher = actor.and_then(|who| self.name_of(who));
        let winners: BTreeSet<_> = self.story.deeds.keys().chain(finisher).cloned().collect();
        let Timeline { began, hints, .. } = self.story.timeline;
        Victory {
            finisher: finisher.cloned(),
            how,
            ending: self.current(&self.world.ending).cloned(),
            took: now.since(began.unwrap_or(now)),
            hints,
            winners: winners.into_iter().collect(),
            others: self.story.deeds.len() - honours.len(),
            honours,
        }
    }
}
