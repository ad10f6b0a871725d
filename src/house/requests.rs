//! `be om SAK`, so that no one can hold up a house by keeping a thing.
//!
//! A request follows the thing and not its holder, so it is no use to drop the thing, pack it,
//! lock oneself in with it or hand it to a friend. A holder who is getting somewhere keeps it, up
//! to a limit.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::journey::MAX_ROOMS_SEARCHED;
use super::{Actor, Audience, Event, House, Outcome, Refusal, Ruling, ThingPlace};
use crate::base::{Moment, PlayerId};
use crate::world::{Gate, OpenState, RoomId, ThingId, Use};

/// How long a holder who gets nowhere keeps the thing, and how long any holder does.
const PATIENCE: Duration = Duration::from_secs(2 * 60);
const LONGEST_WAIT: Duration = Duration::from_secs(5 * 60);
/// How long whoever has lost a thing must leave it alone.
const TIME_OUT: Duration = Duration::from_secs(5 * 60);
/// How many things one player may be waiting for.
const MAX_REQUESTS: usize = 10;
/// How many of the things in a bag count towards where it is needed.
const MAX_UNPACKED: usize = 10;

#[derive(Clone, Debug, Default)]
pub(super) struct Requests {
    open: BTreeMap<ThingId, Request>,
    losses: BTreeMap<(PlayerId, ThingId), Loss>,
}

#[derive(Clone, Debug)]
struct Request {
    /// The clocks run for the first. Never empty.
    askers: Vec<PlayerId>,
    /// When the thing passes unless its holder gets somewhere, and when it does in any case.
    unless_used: Moment,
    at_the_latest: Moment,
    /// `None` while it lies somewhere.
    holder: Option<Holder>,
    /// Each of them has been told, and has had their time.
    holders_so_far: BTreeSet<PlayerId>,
    /// For each room where it is needed, the fewest steps that it has been from there.
    nearest: BTreeMap<RoomId, usize>,
}

/// A holder as they were when last looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Holder {
    who: PlayerId,
    room: RoomId,
    deeds: u64,
    is_calling: bool,
}

#[derive(Clone, Copy, Debug)]
struct Loss {
    until: Moment,
    /// The teacher took it, so they may not pick it up either.
    is_recalled: bool,
}

impl Request {
    fn deadline(&self) -> Moment {
        self.unless_used.min(self.at_the_latest)
    }
}

impl Requests {
    pub(super) fn next_deadline(&self) -> Option<Moment> {
        self.open.values().map(Request::deadline).min()
    }
}

impl House {
    /// Each thing that is asked for, with whoever is first in line.
    pub(super) fn requests(&self) -> impl Iterator<Item = (ThingId, PlayerId)> {
        let open = self.arrangements.requests.open.iter();
        open.filter_map(|(&thing, request)| Some((thing, *request.askers.first()?)))
    }

    /// Who holds a thing, or has a needed one lying by them where no one else can walk.
    pub(super) fn keeper_of(&self, thing: ThingId) -> Option<PlayerId> {
        self.holder_of(thing).or_else(|| {
            let may_be_shut_in = self.strays.contains(&thing) && self.is_at_risk(thing);
            let room = self.room_with(thing).filter(|_| may_be_shut_in)?;
            let is_near = self.walkable_from(room);
            let mut near = self
                .occupants
                .iter()
                .filter(|(_, it)| is_near[it.room.index()]);
            let (&who, _) = near.next().filter(|_| !is_near[self.world.start.index()])?;
            Some(who)
        })
    }

    pub(super) fn may_ask_for(&self, who: PlayerId, thing: ThingId, now: Moment) -> bool {
        self.check_request(who, thing, now).is_ok()
    }

    fn check_request(&self, who: PlayerId, id: ThingId, now: Moment) -> Result<(), Refusal> {
        let Requests { open, losses } = &self.arrangements.requests;
        if let Some(loss) = losses.get(&(who, id)).filter(|it| now < it.until) {
            return Err(Refusal::JustLost {
                thing: self.noun(id),
                wait: loss.until.since(now),
            });
        }
        let is_other =
            |&(&thing, it): &(&ThingId, &Request)| thing != id && it.askers.contains(&who);
        match open.iter().filter(is_other).count() {
            MAX_REQUESTS.. => Err(Refusal::TooManyRequests),
            _ => Ok(()),
        }
    }

    pub(super) fn ask_for(&mut self, actor: &Actor, id: ThingId) -> Ruling {
        let (thing, whereabouts) = (self.noun(id), self.whereabouts(actor, id)?);
        let holder = match self.keeper_of(id) {
            _ if self.is_character(id) => return Err(Refusal::IsCharacter { character: thing }),
            _ if !self.is_portable(id) => return Err(Refusal::CannotBeMoved { thing }),
            _ if self.holder_of(id) == Some(actor.id) => {
                return Err(Refusal::AlreadyHeld { thing });
            }
            Some(keeper) if keeper != actor.id => keeper,
            _ => return Err(Refusal::NoOneHolds { thing, whereabouts }),
        };
        self.check_request(actor.id, id, actor.now)?;
        let name = self
            .name_of(holder)
            .ok_or(Refusal::WorldHasChanged)?
            .clone();
        let earlier = self.arrangements.requests.open.get(&id).cloned();
        let is_new = earlier.is_none();
        let mut request = earlier.unwrap_or_else(|| self.new_request(id, Vec::new(), actor.now));
        if !request.askers.contains(&actor.id) {
            request.askers.push(actor.id);
        }
        let first = request.askers.first().filter(|&&it| it != actor.id);
        let mut outcome = Outcome::reply(Event::Asked {
            thing,
            name,
            wait: request.deadline().since(actor.now),
            at_the_latest: request.at_the_latest.since(actor.now),
            behind: first.and_then(|&it| self.name_of(it).cloned()),
        });
        if is_new {
            self.tell_holder(id, &request, actor.now, &mut outcome);
        }
        self.arrangements_mut().requests.open.insert(id, request);
        Ok(outcome)
    }

    fn new_request(&self, thing: ThingId, askers: Vec<PlayerId>, now: Moment) -> Request {
        let holder = self.holder_now(thing, now);
        Request {
            askers,
            unless_used: now + PATIENCE,
            at_the_latest: now + LONGEST_WAIT,
            holder,
            holders_so_far: holder.iter().map(|it| it.who).collect(),
            nearest: holder.map_or_else(BTreeMap::new, |it| self.steps_to_uses(thing, it.room)),
        }
    }

    fn holder_now(&self, thing: ThingId, now: Moment) -> Option<Holder> {
        let who = self.keeper_of(thing)?;
        Some(Holder {
            who,
            room: self.room_of(who)?,
            deeds: self.deed_count(self.name_of(who)?),
            is_calling: self.is_calling_with(who, thing, now),
        })
    }

    fn tell_holder(&self, thing: ThingId, request: &Request, now: Moment, outcome: &mut Outcome) {
        let asker = request.askers.first().and_then(|&it| self.actor(it, now));
        if let Some((holder, asker)) = request.holder.zip(asker) {
            let event = Event::AskedOfYou {
                thing: self.noun(thing),
                name: asker.name,
                is_here: asker.room == holder.room,
                wait: request.deadline().since(now),
            };
            outcome.tell(Audience::Player(holder.who), event);
        }
    }

    /// Brings every request up to date with what has happened, and passes the things that are due.
    pub(super) fn update_requests(&mut self, now: Moment, outcome: &mut Outcome) {
        for (thing, first) in Vec::from_iter(self.requests()) {
            let holder = self.holder_now(thing, now);
            let is_gone = matches!(self.outer_place(thing), ThingPlace::Gone { .. });
            let has_left = |who: &PlayerId| !self.occupants.contains_key(who);
            let is_as_it_was = |it: &Request| {
                it.holder == holder && now < it.deadline() && !it.askers.iter().any(has_left)
            };
            let request = self.arrangements.requests.open.get(&thing);
            let Some(mut request) = request.filter(|it| is_gone || !is_as_it_was(it)).cloned()
            else {
                continue;
            };
            let holds_it = |who: &PlayerId| holder.is_some_and(|it| it.who == *who);
            request
                .askers
                .retain(|who| !has_left(who) && !holds_it(who));
            if is_gone {
                let thing = self.noun(thing);
                let askers = Audience::Players(request.askers.drain(..).collect());
                outcome.tell(askers, Event::RequestEnded { thing });
            } else if request.askers.first() == Some(&first) {
                self.update_holder(thing, &mut request, holder, now, outcome);
                if request.deadline() <= now {
                    self.pass(thing, request.askers.remove(0), now, outcome);
                }
            }
            if request.askers.is_empty() {
                self.arrangements_mut().requests.open.remove(&thing);
                continue;
            }
            if request.askers.first() != Some(&first) {
                request = self.new_request(thing, request.askers, now);
                self.tell_holder(thing, &request, now, outcome);
            }
            self.arrangements_mut().requests.open.insert(thing, request);
        }
    }

    /// Gives more time to a new holder, and to one who has got somewhere.
    fn update_holder(
        &self,
        thing: ThingId,
        request: &mut Request,
        holder: Option<Holder>,
        now: Moment,
        outcome: &mut Outcome,
    ) {
        let before = std::mem::replace(&mut request.holder, holder);
        let Some(holder) = holder else {
            if let Some(room) = self.room_with(thing).filter(|_| before.is_some()) {
                let (thing, room) = (self.noun(thing), self.world[room].noun.clone());
                let askers = Audience::Players(request.askers.clone());
                outcome.tell(askers, Event::NoLongerHeld { thing, room });
            }
            return;
        };
        let mut is_nearer = false;
        if before.is_none_or(|it| it.room != holder.room) {
            for (room, steps) in self.steps_to_uses(thing, holder.room) {
                let fewest = request.nearest.entry(room).or_insert(steps);
                is_nearer |= steps < *fewest;
                *fewest = steps.min(*fewest);
            }
        }
        let is_new = request.holders_so_far.insert(holder.who);
        let same = before.filter(|it| it.who == holder.who);
        let has_advanced =
            same.is_some_and(|it| holder.deeds > it.deeds || holder.is_calling && !it.is_calling);
        if is_new || is_nearer || has_advanced {
            request.unless_used = now + PATIENCE;
        }
        if is_new {
            self.tell_holder(thing, request, now, outcome);
        }
    }

    /// Someone who has stopped playing is passed over.
    fn pass(&mut self, id: ThingId, to: PlayerId, now: Moment, outcome: &mut Outcome) {
        let asker = self.actor(to, now).filter(|_| self.is_active(to));
        let Some((asker, from)) = asker.zip(self.room_with(id)) else {
            return;
        };
        let (thing, holder) = (self.noun(id), self.holder_of(id));
        let lights = BTreeMap::from([from, asker.room].map(|it| (it, self.has_light(it))));
        self.relocate(id, ThingPlace::Held(to));
        let received = Event::PassedToYou {
            thing: thing.clone(),
            from: holder.and_then(|who| self.name_of(who).cloned()),
        };
        outcome.tell(Audience::Player(to), received);
        if let Some(holder) = holder {
            self.note_loss(holder, id, false, now);
            let name = asker.name;
            outcome.tell(
                Audience::Player(holder),
                Event::PassedFromYou { thing, name },
            );
        } else {
            outcome.tell_room(from, Some(to), Event::Vanished { thing });
        }
        for (room, had_light) in lights {
            if let Some(change) = self.change_of_light(room, had_light) {
                outcome.tell_room(room, None, change);
            }
        }
    }

    pub(super) fn note_loss(
        &mut self,
        who: PlayerId,
        thing: ThingId,
        is_recalled: bool,
        now: Moment,
    ) {
        let (losses, until) = (&mut self.arrangements_mut().requests.losses, now + TIME_OUT);
        losses.retain(|_, loss| now < loss.until);
        losses.insert((who, thing), Loss { until, is_recalled });
    }

    /// Passes unless the teacher has just taken the thing, or something in it, from this player.
    /// A player who has the house to themselves holds up no one, and may take it back.
    pub(super) fn require_not_recalled(
        &self,
        who: PlayerId,
        thing: ThingId,
        now: Moment,
    ) -> Result<(), Refusal> {
        let mut losses = self.arrangements.requests.losses.iter();
        let barred = losses.find(|&(&(loser, lost), loss)| {
            loser == who && loss.is_recalled && now < loss.until && self.encloses(thing, lost)
        });
        let has_company = || {
            self.people()
                .any(|it| it != who && self.can_be_waited_for(it))
        };
        match barred.filter(|_| has_company()) {
            Some((&(_, lost), loss)) => Err(Refusal::JustRecalled {
                thing: self.noun(lost),
                wait: loss.until.since(now),
            }),
            None => Ok(()),
        }
    }

    /// The rooms within walking distance where a thing is needed, and how far away each is. A bag
    /// is needed wherever its contents are.
    fn steps_to_uses(&self, thing: ThingId, from: RoomId) -> BTreeMap<RoomId, usize> {
        let contents = self.thing(thing).contents.iter().take(MAX_UNPACKED);
        let things = Vec::from_iter(contents.copied().chain([thing]));
        let rules = things.iter().flat_map(|it| self.index.rules_with.of(it));
        let rules = rules
            .take(MAX_ROOMS_SEARCHED)
            .filter(|&&id| !self.is_spent(id));
        let mut sites = BTreeSet::from_iter(rules.flat_map(|&id| self.sites_of(id)));
        let is_for_goal = things.iter().any(|it| self.index.goal_things.contains(it));
        sites.extend(
            self.world
                .goal
                .iter()
                .filter(|_| is_for_goal)
                .map(|it| it.room),
        );
        let is_needed_in =
            |room| sites.contains(&room) || things.iter().any(|&it| self.is_tool_for(it, room));
        let rooms = self.distances(from, MAX_ROOMS_SEARCHED).into_iter();
        rooms.filter(|&(room, _)| is_needed_in(room)).collect()
    }

    /// Whether a thing would light the room, or get past one of its locks.
    fn is_tool_for(&self, thing: ThingId, room: RoomId) -> bool {
        let doors = self.world[room].exits.iter().map(|it| Gate::Door(it.door));
        let containers = self.room(room).things.iter().map(|&it| Gate::Container(it));
        let opens = |gate| {
            self.gate_state(gate) == Some(OpenState::Locked)
                && (self.turns(thing, gate)
                    || self.has_use(thing, &Use::Chop) && !self.world.is_sturdy(gate))
        };
        self.has_use(thing, &Use::Light) && self.is_dark(room)
            || doors.chain(containers).take(MAX_ROOMS_SEARCHED).any(opens)
    }
}
