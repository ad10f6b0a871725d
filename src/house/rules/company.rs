//! Rules that take several players: the clauses `players` and `meanwhile`.
//!
//! Company is asked of as many as there are. So an author can try a world alone, no classmate can
//! block it, and one proof holds for any number of players.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;
use std::sync::Arc;
use std::time::Duration;

use super::things_of;
use crate::base::{Moment, PlayerId};
use crate::house::journey::MAX_ROOMS_SEARCHED;
use crate::house::story::Deed;
use crate::house::{Actor, Audience, Event, House, Outcome, Refusal};
use crate::text::Noun;
use crate::world::{RoomId, RuleId, ThingId};

/// How long those who are called have to come.
const TIME_TO_COME: Duration = Duration::from_secs(2 * 60);
/// How many are sent to each empty place, since not all of them will come.
const SENT_FOR_EACH: usize = 3;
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
    /// Enough others who are nearer have been sent there.
    Reserve(Noun),
    /// `gå till` does not lead there.
    Unvisited(Noun),
}

/// How a rule's places are filled.
struct Staffing {
    company: Arc<Company>,
    /// Those who stand in place, the caller among them.
    placed: BTreeSet<PlayerId>,
    /// A room for each who is waited for.
    vacancies: Vec<RoomId>,
}

impl Staffing {
    fn is_short(&self) -> bool {
        !self.vacancies.is_empty() || self.company.unvisited.is_some()
    }
}

/// A call whose caller stands ready, and lacks nothing but company.
pub(in crate::house) struct OpenCall {
    pub(in crate::house) rule: RuleId,
    pub(in crate::house) caller: PlayerId,
    pub(in crate::house) placed: BTreeSet<PlayerId>,
    pub(in crate::house) vacancies: Vec<RoomId>,
}

/// The rules that have lacked company, until they are carried out.
#[derive(Clone, Debug, Default)]
pub(in crate::house) struct Calls(BTreeMap<RuleId, Call>);

#[derive(Clone, Copy, Debug)]
struct Call {
    /// From then on, no one is waited for.
    until: Moment,
    /// Who last tried, unless they have since called for something else.
    caller: Option<PlayerId>,
    /// The caller has been told to try again.
    is_told: bool,
    room: RoomId,
}

impl Call {
    fn caller_to_tell(&self) -> Option<PlayerId> {
        self.caller.filter(|_| !self.is_told)
    }
}

impl Calls {
    pub(in crate::house) fn next_deadline(&self) -> Option<Moment> {
        let waiting = self.0.values().filter(|it| it.caller_to_tell().is_some());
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
        self.world[id]
            .meanwhile_rooms()
            .find(|&room| !self.is_visited(room))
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
            let earlier = self.arrangements.calls.0.get(&id).map(|call| call.until);
            if earlier.is_none() {
                self.call_everyone(actor, &shortage, &mut outcome);
            }
            let call = Call {
                until: earlier.unwrap_or(actor.now + TIME_TO_COME),
                caller: Some(actor.id),
                is_told: false,
                room: actor.room,
            };
            wait = Some(call.until.since(actor.now));
            let calls = &mut self.arrangements_mut().calls.0;
            let own = calls.values_mut().filter(|it| it.caller == call.caller);
            own.for_each(|earlier| earlier.caller = None);
            calls.insert(id, call);
        }
        outcome.refusal = Some(Refusal::NeedsCompany {
            company: shortage.company,
            wait,
            is_answered: self.world[id].question().is_some(),
        });
        Err(outcome.into())
    }

    /// The oldest first.
    pub(in crate::house) fn open_calls(&self, now: Moment) -> Vec<OpenCall> {
        let mut calls = Vec::from_iter(&self.arrangements.calls.0);
        calls.sort_by_key(|(_, call)| call.until);
        let open = |(&rule, call): (&RuleId, &Call)| {
            let caller = self.actor(call.caller.filter(|&it| self.is_active(it))?, now)?;
            let is_ready = caller.room == call.room
                && now < call.until
                && !self.is_spent(rule)
                && self.unvisited_post(rule).is_none()
                && self.is_possible(&caller, rule);
            let Staffing {
                placed, vacancies, ..
            } = is_ready.then(|| self.staffing(&caller, rule))?;
            Some(OpenCall {
                rule,
                caller: caller.id,
                placed,
                vacancies,
            })
        };
        calls.into_iter().filter_map(open).collect()
    }

    /// Whether the player waits for company, for a step that takes this thing.
    pub(in crate::house) fn is_calling_with(
        &self,
        who: PlayerId,
        thing: ThingId,
        now: Moment,
    ) -> bool {
        self.arrangements.calls.0.iter().any(|(&id, call)| {
            call.caller == Some(who)
                && now < call.until
                && things_of(&self.world[id]).any(|it| it == thing)
        })
    }

    /// The vacancies are dealt out in turn to the nearest, so that not everyone runs to the same
    /// one, and most of a class can go on with what they are doing.
    fn call_everyone(&self, actor: &Actor, shortage: &Staffing, outcome: &mut Outcome) {
        let steps = self.distances(actor.room, MAX_ROOMS_SEARCHED);
        let distance = |who| steps.get(&self.room_of(who)?);
        let mut others = Vec::from_iter(self.people().filter(|&who| who != actor.id));
        others.sort_by_key(|&who| {
            (
                !self.can_be_waited_for(who),
                distance(who).unwrap_or(&usize::MAX),
            )
        });
        let earlier = self
            .open_calls(actor.now)
            .into_iter()
            .find(|it| it.caller != actor.id);
        let mut posts = self.posts_in_turn(&shortage.vacancies);
        for who in others {
            let post = match shortage.placed.contains(&who) {
                true => None,
                false => posts.next(),
            };
            let post = post.unwrap_or(Post::WhereYouStand);
            let needs_them = |it: &&OpenCall| {
                it.caller != who && (it.placed.contains(&who) || !it.vacancies.is_empty())
            };
            let earlier = earlier
                .as_ref()
                .filter(needs_them)
                .and_then(|it| self.name_of(it.caller));
            let call = Event::CompanyCalled {
                name: actor.name.clone(),
                company: shortage.company.clone(),
                earlier: earlier.filter(|_| post != Post::WhereYouStand).cloned(),
                post,
            };
            outcome.tell(Audience::Player(who), call);
        }
    }

    /// Goes round the empty places without end. When each has enough, the rest are reserves.
    fn posts_in_turn(&self, vacancies: &[RoomId]) -> impl Iterator<Item = Post> {
        let enough = vacancies.len() * SENT_FOR_EACH;
        let rooms = vacancies.iter().cycle().enumerate();
        rooms.map(move |(sent, &room)| match self.post_in(room) {
            Post::Visited(room) if sent >= enough => Post::Reserve(room),
            post => post,
        })
    }

    fn post_in(&self, room: RoomId) -> Post {
        let noun = self.world[room].noun.clone();
        match self.is_visited(room) {
            true => Post::Visited(noun),
            false => Post::Unvisited(noun),
        }
    }

    pub(in crate::house) fn can_be_waited_for(&self, who: PlayerId) -> bool {
        self.is_active(who) && !self.teachers.contains(&who)
    }

    /// `None` if all who are needed stand in their places.
    fn shortage(&self, actor: &Actor, id: RuleId) -> Option<Staffing> {
        self.world[id]
            .takes_several()
            .then(|| self.staffing(actor, id))
            .filter(Staffing::is_short)
    }

    /// Gives each place that the rule has to someone, as long as there is anyone left.
    fn staffing(&self, actor: &Actor, id: RuleId) -> Staffing {
        let rule = &self.world[id];
        let is_waiting = self
            .arrangements
            .calls
            .0
            .get(&id)
            .is_none_or(|it| actor.now < it.until);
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
        for room in rule.meanwhile_rooms() {
            match fill(room) {
                Some(is_filled) => posts.push((noun(room), is_filled)),
                None if self.is_visited(room) => {}
                None => _ = unvisited.get_or_insert(room),
            }
        }
        Staffing {
            company: Arc::new(Company {
                room: noun(actor.room),
                players,
                posts,
                unvisited: unvisited.map(noun),
            }),
            placed,
            vacancies,
        }
    }

    /// Tells and credits all who stand in place as a rule is carried out.
    pub(super) fn thank_helpers(&mut self, actor: &Actor, id: RuleId, outcome: &mut Outcome) {
        let rule = &self.world[id];
        let own_room = (rule.players() > 1).then_some(actor.room);
        let rooms = BTreeSet::from_iter(own_room.into_iter().chain(rule.meanwhile_rooms()));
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
        self.arrangements_mut().calls.0.remove(&id);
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
            let is_place =
                call.room == room || self.world[id].meanwhile_rooms().any(|it| it == room);
            let caller = self.actor(call.caller_to_tell().filter(|_| is_place)?, now)?;
            (caller.room == call.room).then_some((id, caller))
        };
        for (id, caller) in Vec::from_iter(self.arrangements.calls.0.iter().filter_map(caller_for))
        {
            let Some(shortage) = self.shortage(&caller, id) else {
                self.tell_caller(id, Event::CompanyInPlace, outcome);
                continue;
            };
            let has_spare = self
                .people_in(room)
                .any(|it| !shortage.placed.contains(&it));
            if let Some(&vacancy) = shortage
                .vacancies
                .first()
                .filter(|_| has_spare && newcomer != caller.id)
            {
                outcome.replies.push(Event::CompanyCalled {
                    name: caller.name,
                    company: shortage.company,
                    post: self.post_in(vacancy),
                    earlier: None,
                });
            }
        }
    }

    /// Tells each caller who no longer has to wait.
    pub(in crate::house) fn end_calls(&mut self, now: Moment, outcome: &mut Outcome) {
        let ended = self
            .arrangements
            .calls
            .0
            .iter()
            .filter(|(_, it)| it.caller_to_tell().is_some() && it.until <= now);
        for id in Vec::from_iter(ended.map(|(&id, _)| id)) {
            self.tell_caller(id, Event::CallEnded, outcome);
        }
    }

    fn tell_caller(&mut self, id: RuleId, event: Event, outcome: &mut Outcome) {
        let caller = self
            .arrangements_mut()
            .calls
            .0
            .get_mut(&id)
            .and_then(|call| {
                call.is_told = true;
                call.caller
            });
        if let Some(who) = caller.filter(|who| self.occupants.contains_key(who)) {
            outcome.tell(Audience::Player(who), event);
        }
    }
}
