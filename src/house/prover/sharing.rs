//! Shares out the work in a house, so that each player who asks for a hint gets a part of their own.
//!
//! Players who do as they are told always get further, and never wait for each other in a circle:
//!
//! - Company is served one call at a time, the oldest first.
//! - Of two who follow hints, only the one with the lower number is sent things or told to ask.
//! - Whoever waits does so in a room that all can walk to.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::explore::Exploration;
use super::step::ProofStep;
use super::threads::{Thread, open_threads};
use super::tour::Tour;
use super::{Nudge, PlannedAction, ProofBudget, Solo, Stop};
use crate::base::{Moment, PlayerId};
use crate::house::rules::{Fact, OpenCall};
use crate::house::{Action, House, Presence};
use crate::text::{Name, Noun};
use crate::world::{RoomId, RuleId, ThingId};

/// A thread may not work out on foot, where an author's verb shares its words with another. Then
/// the next is tried, up to this many of a kind.
const MAX_TRIES: usize = 4;

/// What a hint has sent a player to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pursuit(Purpose);

/// Kept apart from `Pursuit`, so that the prover's facts stay inside the house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Purpose {
    Thread(Fact),
    /// Standing in this room for this rule.
    Company(RuleId, RoomId),
    Delivery,
    Waiting(RoomId),
}

/// What each player who has lately asked for a hint was sent to do.
pub(crate) type Pursuits = BTreeMap<PlayerId, Pursuit>;

#[derive(Debug)]
pub(in crate::house) struct Share {
    pub(in crate::house) moves: Vec<PlannedAction>,
    pub(in crate::house) pursuit: Pursuit,
    /// Set where the moves by themselves do not tell what they are for.
    pub(super) nudge: Option<Nudge>,
    /// Someone else who is on the same thread.
    pub(super) partner: Option<Name>,
}

/// How well a thread suits a player, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    /// They were sent after it last time.
    Theirs,
    /// They hold something for it.
    Begun,
    Free,
    /// It takes them away by a rule, so it waits until there is nothing else to walk to.
    Departure,
    /// The win does not depend on it.
    Extra,
    /// This many others are on it.
    Taken(usize),
}

/// One player's part, or `None` if the house cannot be won.
pub(in crate::house) fn share_of(
    house: &House,
    who: PlayerId,
    pursuits: &Pursuits,
    now: Moment,
    budget: ProofBudget,
) -> Result<Option<Share>, Stop> {
    let solo = Solo::among_others(house, who);
    let mut sharing = Sharing {
        house,
        who,
        room: solo.room(),
        solo,
        pursuits,
        now,
        budget,
    };
    if let Some(share) = sharing.company() {
        return Ok(Some(share));
    }
    let exploration = Exploration::of(&sharing.solo, &mut sharing.budget)?;
    let Some(threads) = open_threads(&exploration) else {
        return Ok(None);
    };
    sharing.choose(&exploration, &threads).map(Some)
}

struct Sharing<'a> {
    house: &'a House,
    solo: Solo,
    who: PlayerId,
    room: RoomId,
    pursuits: &'a Pursuits,
    now: Moment,
    budget: ProofBudget,
}

impl Sharing<'_> {
    /// Takes the first kind of work that there is any of. A call for company has gone before all.
    fn choose(&self, exploration: &Exploration, threads: &[Thread]) -> Result<Share, Stop> {
        let (free, mut blocked): (Vec<_>, Vec<_>) =
            threads.iter().partition(|it| it.lacks.is_none());
        blocked.retain(|it| it.matters);
        blocked.sort_by_key(|it| it.own_part.is_none());
        let (needed, extras) = free.into_iter().partition(|it| it.matters);
        let (needed, extras) = (self.ranked(needed), self.ranked(extras));
        let work = |threads: &[(Priority, &Thread)], priorities: RangeInclusive<Priority>| {
            let fitting = threads
                .iter()
                .filter(|(priority, _)| priorities.contains(priority));
            let tries = fitting.map(|&(priority, thread)| self.work(exploration, thread, priority));
            tries
                .take(MAX_TRIES)
                .find(|it| !matches!(it, Err(Stop::Refused)))
        };
        // A plan takes this room as given, and may know no way back to it after a fetch.
        let start_afresh = || {
            let home = vec![planned(self.room, Action::Home)];
            let (_, thread) = needed
                .first()
                .filter(|_| self.room != self.house.world.start)?;
            Some(Ok(self.share(home, Purpose::Thread(thread.gives), None)))
        };
        let own = || blocked.iter().filter(|it| it.own_part.is_some());
        // The thread that they were sent after, or hold something for.
        work(&extras, Priority::Theirs..=Priority::Theirs)
            .or_else(|| work(&needed, Priority::Theirs..=Priority::Begun))
            // Bringing a thing to someone who has asked for it.
            .or_else(|| self.answer_request().map(Ok))
            // A thread that no one else is on.
            .or_else(|| work(&needed, Priority::Free..=Priority::Departure))
            // Joining their thing with another player's.
            .or_else(|| own().find_map(|it| self.join_parts(it)).map(Ok))
            // Something that the win does not need, or a thread that someone else is on.
            .or_else(|| work(&extras, Priority::Extra..=Priority::Extra))
            .or_else(|| work(&needed, Priority::Taken(1)..=Priority::Taken(usize::MAX)))
            // Going home, if no thread works out from here.
            .or_else(start_afresh)
            // Asking for what is lacking, or waiting where it is needed.
            .or_else(|| blocked.iter().find_map(|it| self.ask_for(it)).map(Ok))
            .or_else(|| self.wait_for(&blocked).map(Ok))
            .unwrap_or(Err(Stop::Refused))
    }

    /// The others who follow hints, and what they are doing.
    fn others(&self) -> impl Iterator<Item = (PlayerId, Purpose)> {
        let all = self.pursuits.iter().map(|(&who, it)| (who, it.0));
        all.filter(|&(who, _)| who != self.who && self.house.is_active(who))
    }

    fn own_purpose(&self) -> Option<Purpose> {
        self.pursuits.get(&self.who).map(|it| it.0)
    }

    fn follows_hints(&self, who: PlayerId) -> bool {
        self.pursuits.contains_key(&who) && self.house.is_active(who)
    }

    fn noun(&self, room: RoomId) -> Noun {
        self.house.world[room].noun.clone()
    }

    /// The best first, and of equals the nearest.
    fn ranked<'t>(&self, threads: Vec<&'t Thread>) -> Vec<(Priority, &'t Thread)> {
        let distances = self.house.distances(self.room, usize::MAX);
        let distance = |room| distances.get(&room).copied().unwrap_or(usize::MAX);
        let mut ranked = Vec::from_iter(threads.into_iter().map(|it| (self.priority(it), it)));
        ranked.sort_by_key(|(priority, it)| (*priority, it.site.map_or(0, distance)));
        ranked
    }

    fn priority(&self, thread: &Thread) -> Priority {
        let rule = match thread.step {
            ProofStep::Rule(id) => Some(&self.house.world[id]),
            _ => None,
        };
        // No hint answers a question, so no one is kept at one.
        let is_question = rule.is_some_and(|it| it.question().is_some());
        let was_sent = self.own_purpose() == Some(Purpose::Thread(thread.gives));
        match self.those_on(thread).count() {
            _ if was_sent && !is_question => Priority::Theirs,
            others @ 1.. => Priority::Taken(others),
            _ if !thread.matters => Priority::Extra,
            _ if is_question || rule.is_some_and(|it| it.destination().is_some()) => {
                Priority::Departure
            }
            _ if thread.own_part.is_some() => Priority::Begun,
            _ => Priority::Free,
        }
    }

    /// Those who have been sent after a thread and, if there are none, one who stands by it.
    /// What lies at the player's own feet is not left for someone far away.
    fn those_on(&self, thread: &Thread) -> impl Iterator<Item = PlayerId> {
        let is_here = thread.site == Some(self.room);
        let is_on_it = move |&(who, purpose): &(PlayerId, Purpose)| {
            purpose == Purpose::Thread(thread.gives)
                && (!is_here || self.house.room_of(who) == thread.site)
        };
        let mut sent = self
            .others()
            .filter(is_on_it)
            .map(|(who, _)| who)
            .peekable();
        let is_open_to_all = !is_here && thread.own_part.is_none() && sent.peek().is_none();
        let site = thread.site.filter(|_| is_open_to_all);
        let mut there = site.into_iter().flat_map(|it| self.house.people_in(it));
        sent.chain(there.find(|&who| self.house.is_active(who)))
    }

    fn work(
        &self,
        exploration: &Exploration,
        thread: &Thread,
        priority: Priority,
    ) -> Result<Share, Stop> {
        let tour = Tour::new(self.solo.clone(), exploration.whole_plan(), self.budget);
        let moves = tour.only(thread.step, thread.carry.clone())?;
        let partner = self
            .those_on(thread)
            .next()
            .filter(|_| priority > Priority::Extra);
        Ok(Share {
            partner: partner.and_then(|who| self.house.name_of(who).cloned()),
            ..self.share(moves, Purpose::Thread(thread.gives), None)
        })
    }

    /// Takes part in the oldest call for company that has a place for the player.
    fn company(&self) -> Option<Share> {
        let calls = self.house.open_calls(self.now);
        let is_ready = |it: &&OpenCall| it.caller == self.who && it.vacancies.is_empty();
        if let Some(call) = calls.iter().find(is_ready) {
            let action = ProofStep::Rule(call.rule).action(&self.solo, None)?;
            let attempt = PlannedAction {
                rule: Some(call.rule),
                ..planned(self.room, self.house.as_typed(self.who, action))
            };
            let purpose = Purpose::Company(call.rule, self.room);
            return Some(self.share(vec![attempt], purpose, Some(Nudge::AllInPlace)));
        }
        let is_placed = |who| calls.iter().any(|it| it.placed.contains(&who));
        let is_spare = |(who, purpose)| !is_placed(who) && !matches!(purpose, Purpose::Company(..));
        let may_leave = !is_placed(self.who) || !self.others().any(is_spare);
        calls.iter().find_map(|call| {
            let room = match call.placed.contains(&self.who) {
                true => self.room,
                false => self.vacancy(call).filter(|_| may_leave)?,
            };
            let nudge = match self.house.name_of(call.caller)?.clone() {
                _ if call.caller == self.who => Nudge::AwaitCompany,
                name if room == self.room => Nudge::Stay { name },
                name => Nudge::Help {
                    name,
                    room: self.noun(room),
                },
            };
            let purpose = Purpose::Company(call.rule, room);
            Some(self.share(self.way_to(room)?, purpose, Some(nudge)))
        })
    }

    /// A place that the player was sent to before, or that no one else is on their way to.
    fn vacancy(&self, call: &OpenCall) -> Option<RoomId> {
        let mut vacancies = call.vacancies.clone();
        let was_sent =
            |&room: &RoomId| self.own_purpose() == Some(Purpose::Company(call.rule, room));
        if let Some(room) = vacancies.iter().copied().find(was_sent) {
            return Some(room);
        }
        for (_, purpose) in self.others().filter(|(who, _)| !call.placed.contains(who)) {
            let is_theirs = |&room: &RoomId| purpose == Purpose::Company(call.rule, room);
            if let Some(at) = vacancies.iter().position(is_theirs) {
                vacancies.remove(at);
            }
        }
        vacancies.first().copied()
    }

    fn answer_request(&self) -> Option<Share> {
        let mut requests = self.house.requests();
        requests.find_map(|(thing, asker)| {
            let may_go = asker < self.who || !self.awaits_a_thing();
            (may_go && self.house.holds(self.who, thing)).then(|| self.bring(thing, asker))?
        })
    }

    /// Then someone may be on their way to the player, and two must not run after each other.
    fn awaits_a_thing(&self) -> bool {
        let mut requests = self.house.requests();
        requests.any(|(thing, asker)| asker == self.who && self.house.holder_of(thing).is_some())
    }

    fn bring(&self, thing: ThingId, to: PlayerId) -> Option<Share> {
        let room = self
            .house
            .room_of(to)
            .filter(|_| self.house.is_active(to))?;
        let mut moves = self.way_to(room)?;
        moves.push(planned(room, Action::Give { thing, to }));
        let nudge = Nudge::Bring {
            thing: self.house.noun(thing),
            name: self.house.name_of(to)?.clone(),
            room: self.noun(room),
        };
        Some(self.share(moves, Purpose::Delivery, Some(nudge)))
    }

    /// For a thread whose things are in two pairs of hands. A goal's things need only meet.
    fn join_parts(&self, thread: &Thread) -> Option<Share> {
        let holder = self.house.holder_of(thread.lacks?)?;
        match self.follows_hints(holder) && holder < self.who {
            true if thread.gives == Fact::Won || self.awaits_a_thing() => None,
            true => self.bring(thread.own_part?, holder),
            false => self.ask_for(thread),
        }
    }

    /// Someone who follows hints will be told to use the thing. So it is asked of them only to be
    /// joined with another, or when everyone is waiting.
    fn ask_for(&self, thread: &Thread) -> Option<Share> {
        let (house, thing) = (self.house, thread.lacks?);
        let holder = house.keeper_of(thing).filter(|&it| it != self.who)?;
        let is_standstill = || {
            let is_waiting = |(_, purpose)| matches!(purpose, Purpose::Waiting(_));
            let is_held = |(thing, _)| house.holder_of(thing).is_some();
            self.others().all(is_waiting) && !house.requests().any(is_held)
        };
        let is_in_order = !self.follows_hints(holder)
            || self.who < holder && (thread.own_part.is_some() || is_standstill());
        let is_asked_for = house.requests().any(|(asked, _)| asked == thing);
        if !is_in_order || is_asked_for || !house.may_ask_for(self.who, thing, self.now) {
            return None;
        }
        let room = self.meeting_place(thread.site);
        let mut moves = vec![planned(self.room, Action::AskFor(thing))];
        moves.extend(self.way_to(room)?);
        let nudge = Nudge::Ask {
            thing: house.noun(thing),
            name: house.name_of(holder)?.clone(),
        };
        Some(self.share(moves, Purpose::Waiting(room), Some(nudge)))
    }

    /// All that is left is in others' hands, so the player goes to where it is needed.
    fn wait_for(&self, blocked: &[&Thread]) -> Option<Share> {
        let house = self.house;
        let earlier = match self.own_purpose() {
            Some(Purpose::Waiting(room)) => Some(room),
            _ => None,
        };
        let same = blocked
            .iter()
            .find(|it| it.site.is_some() && it.site == earlier);
        let thread = same.or(blocked.first())?;
        let room = self.meeting_place(if self.awaits_a_thing() {
            earlier
        } else {
            thread.site
        });
        let holder = house.keeper_of(thread.lacks?);
        let nudge = Nudge::Wait {
            thing: house.noun(thread.lacks?),
            holder: holder.and_then(|who| house.name_of(who).cloned()),
            room: (room != self.room).then(|| self.noun(room)),
        };
        Some(self.share(self.way_to(room)?, Purpose::Waiting(room), Some(nudge)))
    }

    /// The first of `wish`, the player's room and the start that everyone can walk to.
    fn meeting_place(&self, wish: Option<RoomId>) -> RoomId {
        let (house, start) = (self.house, self.house.world.start);
        let is_walkable = house.walkable_from(start);
        let suits =
            |room: &RoomId| is_walkable.get(room.index()) == Some(&true) && house.is_visited(*room);
        wish.into_iter()
            .chain([self.room])
            .find(suits)
            .unwrap_or(start)
    }

    fn way_to(&self, room: RoomId) -> Option<Vec<PlannedAction>> {
        let tour = Tour::new(self.solo.clone(), Default::default(), self.budget);
        tour.walk_to(room).ok().or_else(|| {
            let can_follow = self.house.can_go_to(self.who, room);
            can_follow.then(|| vec![planned(self.room, Action::GoTo(room))])
        })
    }

    /// The moves end where the unknown begins: in a new room, or with a call for company.
    fn share(
        &self,
        mut moves: Vec<PlannedAction>,
        purpose: Purpose,
        nudge: Option<Nudge>,
    ) -> Share {
        let house = self.house;
        if let Some(unseen) = moves.iter().position(|it| !house.is_visited(it.room)) {
            moves.truncate(unseen);
        }
        let calls = |it: &PlannedAction| it.rule.is_some_and(|id| house.world[id].takes_several());
        if let Some(call) = moves.iter().position(calls) {
            moves.truncate(call + 1);
        }
        if moves.is_empty() {
            moves.push(planned(self.room, Action::Look));
        }
        Share {
            moves,
            pursuit: Pursuit(purpose),
            nudge,
            partner: None,
        }
    }
}

fn planned(room: RoomId, action: Action) -> PlannedAction {
    PlannedAction {
        room,
        action,
        rule: None,
    }
}

impl Solo {
    /// A copy of the house in which the others stand still. They keep their things, unless they
    /// are idle, and no step waits for them.
    fn among_others(house: &House, who: PlayerId) -> Self {
        let mut copy = house.clone();
        copy.arrangements = Default::default();
        copy.write_presence(who, Presence::Active);
        for (&other, occupant) in house.occupants.iter().filter(|&(&other, _)| other != who) {
            match occupant.presence {
                Presence::Idle => _ = copy.leave(other, Self::NOW),
                Presence::Active | Presence::Away => copy.write_presence(other, Presence::Away),
            }
        }
        Self { house: copy, who }
    }
}
