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
    /// A room that no one is left for, and where no one has been.
    pub(crate) unvisited: Option<Noun>,
}

/// Where one of those who are called is wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Post {
    WhereYouStand,
    Visited(Noun),
    /// `gå till` does not lead there.
    Unvisited(Noun),
}

/// What a rule lacks.
struct Shortage {
    company: Arc<Company>,
    /// Those who stand in place, the caller among them.
    placed: BTreeSet<PlayerId>,
    /// A room for each who is waited for.
    vacancies: Vec<RoomId>,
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
        let Some(shortage) = self.shortage(actor, id) else {
            return Ok(());
        };
        let (mut outcome, mut wait) = (Outcome::default(), None);
        if !shortage.vacancies.is_empty() {
            let earlier = self.calls.0.get(&id).map(|call| call.until);
            if earlier.is_none() {
                self.call_everyone(actor, &shortage, &mut outcome);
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
            company: shortage.company,
            wait,
            is_answered: self.world[id].question().is_some(),
        });
        Err(outcome.into())
    }

    /// The vacancies are dealt out in turn, so that not everyone runs to the same one.
    fn call_everyone(&self, actor: &Actor, shortage: &Shortage, outcome: &mut Outcome) {
        let mut others = Vec::from_iter(self.people().filter(|&who| who != actor.id));
        others.sort_by_key(|&who| !self.can_be_waited_for(who));
        let mut vacancies = shortage.vacancies.iter().copied().cycle();
        for who in others {
            let room = (!shortage.placed.contains(&who)).then(|| vacancies.next());
            let call = self.call(actor, shortage, room.flatten());
            outcome.tell(Audience::Player(who), call);
        }
    }

    fn call(&self, caller: &Actor, shortage: &Shortage, to: Option<RoomId>) -> Event {
        let post = match to.map(|room| (self.is_visited(room), self.world[room].noun.clone())) {
            Some((true, room)) => Post::Visited(room),
            Some((false, room)) => Post::Unvisited(room),
            None => Post::WhereYouStand,
        };
        Event::CompanyCalled {
            name: caller.name.clone(),
            company: shortage.company.clone(),
            post,
        }
    }

    fn can_be_waited_for(&self, who: PlayerId) -> bool {
        let presence = self.occupants.get(&who).map(|it| it.presence);
        presence == Some(Presence::Active) && !self.teachers.contains(&who)
    }

    /// Gives each place that the rule has to someone, as long as there is anyone left. `None` if
    /// all of those stand in their places.
    fn shortage(&self, actor: &Actor, id: RuleId) -> Option<Shortage> {
        let rule = &self.world[id];
        if rule.head_count() == 1 {
            return None;
        }
        let is_waiting = self.calls.0.get(&id).is_none_or(|it| actor.now < it.until);
        let counts = |who: PlayerId| is_waiting && who != actor.id && self.can_be_waited_for(who);
        let mut left = self
            .people()
            .filter(|&it| counts(it))
            .take(rule.head_count())
            .count();
        let (mut placed, mut vacancies) = (BTreeSet::from([actor.id]), Vec::new());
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
            placed.extend(first);
            vacancies.extend(first.is_none().then_some(room));
            Some(first.is_some())
        };
        let beside_actor = iter::repeat_n(actor.room, rule.players() - 1);
        let players = 1 + beside_actor.filter_map(&mut fill).count();
        let noun = |room: RoomId| self.world[room].noun.clone();
        let (mut posts, mut unvisited) = (Vec::new(), None);
        for room in rule.posts() {
            match fill(room) {
                Some(is_filled) => posts.push((noun(room), is_filled)),
                None if self.is_visited(room) => {}
                None => _ = unvisited.get_or_insert(room),
            }
        }
        (!vacancies.is_empty() || unvisited.is_some()).then(|| Shortage {
            company: Arc::new(Company {
                room: noun(actor.room),
                players,
                posts,
                unvisited: unvisited.map(noun),
            }),
            placed,
            vacancies,
        })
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

    /// Someone has come to `room`. That may complete a company, or they may be needed elsewhere.
    pub(in crate::house) fn tell_of_company(
        &mut self,
        newcomer: PlayerId,
        room: RoomId,
        now: Moment,
        outcome: &mut Outcome,
    ) {
        let caller_for = |(&id, call): (&RuleId, &Call)| {
            let is_place = call.room == room || self.world[id].posts().any(|it| it == room);
            let caller = self.actor(call.caller.filter(|_| is_place)?, now)?;
            (caller.room == call.room).then_some((id, caller))
        };
        for (id, caller) in Vec::from_iter(self.calls.0.iter().filter_map(caller_for)) {
            let Some(shortage) = self.shortage(&caller, id) else {
                self.tell_caller(id, Event::CompanyInPlace, outcome);
                continue;
            };
            let has_spare = self
                .people_in(room)
                .any(|it| !shortage.placed.contains(&it));
            let vacancy = shortage.vacancies.first().copied();
            if has_spare && newcomer != caller.id && vacancy.is_some() {
                outcome.replies.push(self.call(&caller, &shortage, vacancy));
            }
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
