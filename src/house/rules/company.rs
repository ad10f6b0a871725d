//! Rules that take several players: the clauses `players` and `meanwhile`.
//!
//! Company is asked of as many as there are. So an author can try a world alone, no classmate can
//! block it, and one proof holds for any number of players.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::sync::Arc;
use std::time::Duration;

use crate::base::{Moment, PlayerId};
use crate::house::story::Deed;
use crate::house::{Actor, Audience, Event, House, Outcome, Presence, Refusal};
use crate::text::Noun;
use crate::world::{RoomId, RuleId};

/// How long those who are called have to come.
const TIME_TO_COME: Duration = Duration::from_secs(2 * 60);
/// The most helpers that one deed is credited to.
const MAX_CREDITED: usize = 100;

/// Who is wanted where, of as many as there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Company {
    pub(crate) room: Noun,
    /// How many must stand in `room`, the caller among them.
    pub(crate) players: usize,
    /// The rooms where one more must stand, each with whether anyone does.
    pub(crate) posts: Vec<(Noun, bool)>,
    /// Whether `room` has its players.
    pub(crate) is_room_filled: bool,
    /// A room that no one is left for, and where no one has been.
    pub(crate) unvisited: Option<Noun>,
}

impl Company {
    /// Whether it waits for someone to come.
    pub(crate) fn lacks_players(&self) -> bool {
        !self.is_room_filled || self.posts.iter().any(|&(_, is_filled)| !is_filled)
    }
}

/// The rules that have lacked company, until they are carried out.
#[derive(Clone, Debug, Default)]
pub(in crate::house) struct Calls(BTreeMap<RuleId, Call>);

#[derive(Clone, Copy, Debug)]
struct Call {
    /// From then on, no one is waited for.
    until: Moment,
    /// Who last tried, until they have been told to try again.
    caller: Option<PlayerId>,
    room: RoomId,
}

impl Calls {
    pub(in crate::house) fn next_deadline(&self) -> Option<Moment> {
        let waiting = self.0.values().filter(|call| call.caller.is_some());
        waiting.map(|call| call.until).min()
    }
}

impl House {
    /// Whether any rule takes several players.
    pub(crate) fn asks_for_company(&self) -> bool {
        self.index.asks_for_company
    }

    /// Teachers take part where they stand, but no one waits for them.
    pub(crate) fn set_teachers(&mut self, teachers: impl Iterator<Item = PlayerId>) {
        self.teachers = teachers.collect();
    }

    /// A room of the rule's `meanwhile` where no one has been.
    pub(super) fn unvisited_post(&self, id: RuleId) -> Option<RoomId> {
        self.world[id].posts().find(|&room| !self.is_visited(room))
    }

    pub(super) fn has_company(&self, actor: &Actor, id: RuleId) -> bool {
        self.shortage(actor, id).is_none()
    }

    /// Passes if the rule has its company. If not, it calls the others, and gives what to tell.
    pub(super) fn gather(&mut self, actor: &Actor, id: RuleId) -> Result<(), Box<Outcome>> {
        let Some(company) = self.shortage(actor, id).map(Arc::new) else {
            return Ok(());
        };
        let (mut outcome, mut wait) = (Outcome::default(), None);
        if company.lacks_players() {
            let earlier = self.calls.0.get(&id).map(|call| call.until);
            if earlier.is_none() {
                let (name, company) = (actor.name.clone(), company.clone());
                let except = Some(actor.id);
                outcome.tell(
                    Audience::Everyone { except },
                    Event::CompanyCalled { name, company },
                );
            }
            let call = Call {
                until: earlier.unwrap_or(actor.now + TIME_TO_COME),
                caller: Some(actor.id),
                room: actor.room,
            };
            wait = Some(call.until.since(actor.now));
            self.calls_mut().0.insert(id, call);
        }
        outcome.refusal = Some(Refusal::NeedsCompany {
            company,
            wait,
            is_answered: self.world[id].question().is_some(),
        });
        Err(outcome.into())
    }

    /// Gives each place that the rule has to someone, as long as there is anyone left. `None` if
    /// all of those stand in their places.
    fn shortage(&self, actor: &Actor, id: RuleId) -> Option<Company> {
        let rule = &self.world[id];
        if rule.head_count() == 1 {
            return None;
        }
        let is_waiting = self.calls.0.get(&id).is_none_or(|it| actor.now < it.until);
        let counts = |who: PlayerId| {
            let is_active = self
                .occupants
                .get(&who)
                .is_some_and(|it| it.presence == Presence::Active);
            is_waiting && is_active && who != actor.id && !self.teachers.contains(&who)
        };
        let mut left = self
            .people()
            .filter(|&it| counts(it))
            .take(rule.head_count())
            .count();
        let mut placed = BTreeSet::from([actor.id]);
        // `None` for a place that no one is left for, and otherwise whether it is filled.
        let mut fill = |room: RoomId| {
            let mut free = self
                .people_in(room)
                .filter(|who| !placed.contains(who))
                .peekable();
            let first = free.peek().copied();
            // Someone who cannot be asked to move is best used where they stand.
            if let Some(who) = free.find(|&who| !counts(who)) {
                return Some(placed.insert(who));
            }
            left = left.checked_sub(1)?;
            Some(first.is_some_and(|who| placed.insert(who)))
        };
        let here =
            Vec::from_iter(iter::repeat_n(actor.room, rule.players() - 1).filter_map(&mut fill));
        let noun = |room: RoomId| self.world[room].noun.clone();
        let (mut posts, mut unvisited) = (Vec::new(), None);
        for room in rule.posts() {
            match fill(room) {
                Some(is_filled) => posts.push((noun(room), is_filled)),
                None if self.is_visited(room) => {}
                None => _ = unvisited.get_or_insert(room),
            }
        }
        let company = Company {
            room: noun(actor.room),
            players: 1 + here.len(),
            is_room_filled: !here.contains(&false),
            posts,
            unvisited: unvisited.map(noun),
        };
        (company.lacks_players() || company.unvisited.is_some()).then_some(company)
    }

    /// Tells and credits all who stand in place as a rule is carried out.
    pub(super) fn thank_helpers(&mut self, actor: &Actor, id: RuleId, outcome: &mut Outcome) {
        let rule = &self.world[id];
        let own_room = (rule.players() > 1).then_some(actor.room);
        let rooms = BTreeSet::from_iter(own_room.into_iter().chain(rule.posts()));
        if rooms.is_empty() {
            return;
        }
        for &room in &rooms {
            let helped = Event::Helped {
                name: actor.name.clone(),
                elsewhere: (room != actor.room).then(|| self.world[actor.room].noun.clone()),
                // The reply to an answer may give the answer away.
                text: rule.text.clone().filter(|_| rule.question().is_none()),
            };
            outcome.tell_room(room, Some(actor.id), helped);
        }
        if !self.is_done(id) && !rule.then.is_empty() {
            let helpers = rooms.iter().flat_map(|&room| self.people_in(room));
            let helpers = helpers.filter(|&who| who != actor.id).take(MAX_CREDITED);
            for name in Vec::from_iter(helpers.filter_map(|who| self.name_of(who).cloned())) {
                self.credit(&name, Deed::Help, actor.now);
            }
        }
        self.calls_mut().0.remove(&id);
    }

    /// Tells each caller for whom the last of the company has just come to `room`.
    pub(in crate::house) fn tell_of_company(
        &mut self,
        room: RoomId,
        now: Moment,
        outcome: &mut Outcome,
    ) {
        let is_complete = |(&id, call): (&RuleId, &Call)| {
            let is_place = call.room == room || self.world[id].posts().any(|it| it == room);
            let caller = self.actor(call.caller.filter(|_| is_place)?, now)?;
            (caller.room == call.room && self.has_company(&caller, id)).then_some(id)
        };
        for id in Vec::from_iter(self.calls.0.iter().filter_map(is_complete)) {
            self.tell_caller(id, Event::CompanyInPlace, outcome);
        }
    }

    /// Tells each caller who no longer has to wait.
    pub(in crate::house) fn end_calls(&mut self, now: Moment, outcome: &mut Outcome) {
        let ended = self
            .calls
            .0
            .iter()
            .filter(|(_, it)| it.caller.is_some() && it.until <= now);
        for id in Vec::from_iter(ended.map(|(&id, _)| id)) {
            self.tell_caller(id, Event::CallEnded, outcome);
        }
    }

    fn tell_caller(&mut self, id: RuleId, event: Event, outcome: &mut Outcome) {
        let caller = self
            .calls_mut()
            .0
            .get_mut(&id)
            .and_then(|call| call.caller.take());
        if let Some(who) = caller.filter(|who| self.occupants.contains_key(who)) {
            outcome.tell(Audience::Player(who), event);
        }
    }
}
