//! What a player can see and reach: looking, darkness, examining and asking where a thing is.

use std::sync::Arc;

use super::state::{Mark, is_open};
use super::story::Deed;
use super::{
    Actor, By, Carried, DoorView, Event, House, Outcome, Presence, Refusal, RoomView, Ruling,
    Subject, ThingPlace, ThingView, ThingWhereabouts, Way,
};
use crate::base::PlayerId;
use crate::text::Noun;
use crate::world::{RoomId, ThingId};

/// The players' map looks among no more of a room's characters than this.
const MAX_CHARACTERS_ON_MAP: usize = 10;
/// A hiding place tells of no more things than this that others have taken from it.
const MAX_FOUND_BEFORE: usize = 3;

impl House {
    pub(crate) fn view(&self, who: PlayerId) -> Option<RoomView> {
        Some(self.view_of(self.room_of(who)?, who))
    }

    pub(crate) fn holding(&self, who: PlayerId) -> Vec<Noun> {
        self.nouns(self.held_by(who))
    }

    /// What other players carry, as far as anyone has come across it.
    pub(crate) fn held_by_others(&self, who: PlayerId) -> impl Iterator<Item = ThingId> {
        let is_anothers = move |it| self.holder_of(it).is_some_and(|holder| holder != who);
        self.world
            .thing_ids()
            .filter(move |&it| is_anothers(it) && self.is_known(it))
    }

    pub(crate) fn can_see(&self, who: PlayerId) -> bool {
        self.room_of(who).is_some_and(|room| self.has_light(room))
    }

    /// What a player can name: what they hold, what lies in the room and what others there hold,
    /// with the contents of open containers. In the dark, only what can be felt for.
    pub(crate) fn in_sight(&self, who: PlayerId) -> Vec<ThingId> {
        let Some(room) = self.room_of(who) else {
            return Vec::new();
        };
        let (state, light) = (self.room(room), self.has_light(room));
        let others = state.holders.iter().filter(|&&other| other != who);
        let around = state
            .things
            .iter()
            .copied()
            .chain(others.flat_map(|&it| self.held_by(it)));
        let mut things = Vec::with_capacity(state.things.len() + state.holders.len());
        self.unpack(self.held_by(who), true, |thing| things.push(thing));
        self.unpack(around, light, |thing| things.push(thing));
        things
    }

    /// Those of the things in sight that cannot be taken, but for characters.
    pub(crate) fn fixtures(&self, who: PlayerId) -> Vec<Noun> {
        let things = self.in_sight(who).into_iter();
        self.nouns(things.filter(|&it| !self.is_portable(it) && !self.is_character(it)))
    }

    /// The characters that the players' map may show in a visited room. A rule can reveal one, or
    /// light its room, from afar, so one that a visitor may have missed is shown only while
    /// someone sees it.
    pub(crate) fn characters_on_map(&self, room: RoomId) -> Vec<ThingId> {
        let is_there = |it| self.room_with(it) == Some(room) && self.is_exposed(it);
        let is_watched = || self.head_count(room) > 0 && self.has_light(room);
        let may_be_missed = |it: ThingId| {
            let written = &self.world[it];
            self.world[room].dark || written.hidden.is_some() || written.inside.is_some()
        };
        let all = self.index.characters_in.of(&room).iter().copied();
        all.take(MAX_CHARACTERS_ON_MAP)
            .filter(|&it| is_there(it) && (!may_be_missed(it) || is_watched()))
            .collect()
    }

    /// Whether anyone has come across the thing, so that naming it gives nothing away.
    pub(crate) fn is_known(&self, thing: ThingId) -> bool {
        let on_show = |room| self.is_visited(room) && self.has_light(room);
        self.thing(thing).handled
            || (self.is_exposed(thing) && self.room_with(thing).is_some_and(on_show))
    }

    pub(super) fn view_of(&self, id: RoomId, who: PlayerId) -> RoomView {
        let (room, state, light) = (&self.world[id], self.room(id), self.has_light(id));
        let mut things = Vec::with_capacity(state.things.len());
        let mut characters = Vec::new();
        self.unpack(state.things.iter().copied(), light, |thing| {
            match self.is_character(thing) {
                true => characters.push(self.noun(thing)),
                false => things.push(self.noun(thing)),
            }
        });
        let player_count = state.people.len() - usize::from(state.people.contains_key(&who));
        let others = state.people.iter().filter(|&(&other, _)| other != who);
        let mut players = Vec::with_capacity(player_count.min(RoomView::MAX_NAMED));
        players.extend(
            others
                .take(RoomView::MAX_NAMED)
                .map(|(_, name)| name.clone()),
        );
        let doors = room.exits.iter().map(|exit| DoorView {
            direction: exit.direction.clone(),
            state: self.door_state(exit.door),
            to: self
                .is_visited(exit.to)
                .then(|| self.world[exit.to].noun.clone()),
        });
        RoomView {
            name: room.noun.clone(),
            description: self.current(&room.description).filter(|_| light).cloned(),
            dark: !light,
            lang: self.world.lang,
            doors: doors.collect(),
            things,
            characters,
            players,
            player_count,
        }
    }

    /// Visits those of `things` that can be made out, each followed by what shows inside it.
    fn unpack(
        &self,
        things: impl Iterator<Item = ThingId>,
        light: bool,
        mut visit: impl FnMut(ThingId),
    ) {
        // A stack of its own, since containers can be nested to any depth.
        let mut packed = Vec::new();
        for outermost in things {
            let mut next = Some(outermost);
            while let Some(thing) = next {
                let state = self.thing(thing);
                if !state.hidden && (light || state.handled || thing != outermost) {
                    visit(thing);
                    if self.container_state(thing).is_some_and(is_open) {
                        packed.extend(state.contents.iter().rev());
                    }
                }
                next = packed.pop();
            }
        }
    }

    pub(super) fn has_light(&self, room: RoomId) -> bool {
        let shines_here =
            |&lamp: &ThingId| self.room_with(lamp) == Some(room) && self.is_exposed(lamp);
        !self.is_dark(room) || self.lit.iter().any(shines_here)
    }

    /// Whether it takes a lamp to see there.
    pub(crate) fn is_dark(&self, room: RoomId) -> bool {
        self.world[room].dark && !self.marks.contains(&Mark::Lit(room))
    }

    /// Neither hidden nor shut in.
    pub(super) fn is_exposed(&self, thing: ThingId) -> bool {
        let lets_through =
            |it| !self.thing(it).hidden && self.container_state(it).is_some_and(is_open);
        !self.thing(thing).hidden && self.containers_around(thing).all(lets_through)
    }

    /// Passes if the actor can make the thing out, whoever holds it.
    pub(super) fn perceive(&self, actor: &Actor, thing: ThingId) -> Result<(), Refusal> {
        let handled = self.thing(thing).handled;
        let here = self.room_with(thing) == Some(actor.room);
        // What lies in an open container is felt along with it.
        let felt = self.thing(self.outermost(thing)).handled;
        if !(handled || here && felt || self.has_light(actor.room)) {
            return Err(Refusal::TooDark);
        }
        if here && self.is_exposed(thing) {
            return Ok(());
        }
        let is_shut = |&it: &ThingId| !self.container_state(it).is_some_and(is_open);
        match self.containers_around(thing).filter(is_shut).last() {
            Some(container) if here && handled => self.require_open(container),
            _ => Err(Refusal::ThingNotHere {
                thing: self.noun(thing),
                holder: self
                    .holder_of(thing)
                    .filter(|_| handled)
                    .and_then(|it| self.name_of(it).cloned()),
                known: self.is_known(thing),
                is_used_up: self.is_used_up(thing),
            }),
        }
    }

    /// Passes if the actor can lay a hand on the thing.
    pub(super) fn reach(&self, actor: &Actor, thing: ThingId) -> Result<(), Refusal> {
        self.perceive(actor, thing)?;
        let holder = self.holder_of(thing).filter(|&it| it != actor.id);
        match holder.and_then(|it| self.occupants.get(&it)) {
            Some(holder) if holder.presence != Presence::Idle => Err(Refusal::HeldByOther {
                thing: self.noun(thing),
                name: holder.name.clone(),
                away: holder.presence == Presence::Away,
            }),
            _ => Ok(()),
        }
    }

    pub(super) fn require_light(&self, actor: &Actor) -> Result<(), Refusal> {
        self.has_light(actor.room)
            .then_some(())
            .ok_or(Refusal::TooDark)
    }

    /// What lies directly inside an open container.
    pub(super) fn contents(&self, container: ThingId) -> Event {
        let shows = |&it: &ThingId| !self.thing(it).hidden;
        let inside = self.thing(container).contents.iter().copied().filter(shows);
        Event::Contents {
            container: self.noun(container),
            things: self.nouns(inside),
        }
    }

    pub(super) fn inventory(&self, actor: &Actor) -> Outcome {
        let carried = |thing| {
            let mut contents = Vec::new();
            self.unpack([thing].into_iter(), true, |it| {
                contents.extend((it != thing).then(|| self.noun(it)))
            });
            Carried {
                thing: self.noun(thing),
                lit: self.is_lit(thing),
                contents,
            }
        };
        Outcome::reply(Event::Inventory {
            things: self.held_by(actor.id).map(carried).collect(),
        })
    }

    pub(super) fn locate(&self, actor: &Actor, thing: ThingId) -> Ruling {
        Ok(Outcome::reply(Event::Located {
            thing: self.noun(thing),
            whereabouts: self.whereabouts(actor, thing)?,
        }))
    }

    pub(super) fn whereabouts(
        &self,
        actor: &Actor,
        thing: ThingId,
    ) -> Result<ThingWhereabouts, Refusal> {
        if !self.is_known(thing) {
            return Err(Refusal::NotFoundYet {
                thing: self.noun(thing),
            });
        }
        let room = self.room_with(thing).unwrap_or(actor.room);
        let (here, room) = (room == actor.room, self.world[room].noun.clone());
        Ok(match self.outer_place(thing) {
            ThingPlace::Held(holder) => ThingWhereabouts::Held {
                by: self.as_seen_by(actor.id, holder),
                room,
            },
            ThingPlace::Gone { returns } => ThingWhereabouts::UsedUp {
                returns: returns.is_some(),
            },
            ThingPlace::Room(_) | ThingPlace::Inside(_) => {
                let inside = self.containers_around(thing).last().map(|it| self.noun(it));
                ThingWhereabouts::Lies { room, inside, here }
            }
        })
    }

    /// Shows what an open container holds, and what has become of what it held at first.
    pub(super) fn look_inside(&self, actor: &Actor, container: ThingId, outcome: &mut Outcome) {
        let gone = self.found_before(actor, self.index.first_inside.of(&container));
        outcome.replies.push(self.contents(container));
        outcome.replies.extend(gone);
    }

    /// For someone who looks where things once were: what has become of those that are gone.
    fn found_before(&self, actor: &Actor, things: &[ThingId]) -> Vec<Event> {
        let is_gone = |&&it: &&ThingId| {
            self.thing(it).moved
                && self.holder_of(it) != Some(actor.id)
                && (self.holder_of(it).is_some() || self.room_with(it) != Some(actor.room))
        };
        let news = |&thing: &ThingId| {
            Some(Event::AlreadyFound {
                thing: self.noun(thing),
                whereabouts: self.whereabouts(actor, thing).ok()?,
            })
        };
        let gone = things.iter().filter(is_gone).take(MAX_FOUND_BEFORE);
        gone.filter_map(news).collect()
    }

    pub(super) fn as_seen_by(&self, onlooker: PlayerId, who: PlayerId) -> By {
        match self.name_of(who) {
            _ if who == onlooker => By::You,
            Some(name) => By::Player(name.clone()),
            None => By::Someone,
        }
    }

    pub(super) fn examine(&mut self, actor: &Actor, subject: Subject) -> Ruling {
        match subject {
            Subject::Room => self.search(actor),
            Subject::Door(way) => self.examine_door(actor, way),
            Subject::Thing(thing) => self.examine_thing(actor, thing),
            Subject::Player(who) => self.examine_player(actor, who),
        }
    }

    fn search(&mut self, actor: &Actor) -> Ruling {
        self.require_light(actor)?;
        let index = Arc::clone(&self.index);
        let mut outcome = Outcome::default();
        self.uncover(actor, index.hidden_in.of(&actor.room), &mut outcome);
        let in_vain = outcome.replies.is_empty();
        outcome.replies.insert(0, Event::Searched { in_vain });
        outcome
            .replies
            .extend(self.found_before(actor, index.hidden_in.of(&actor.room)));
        Ok(outcome)
    }

    fn examine_thing(&mut self, actor: &Actor, id: ThingId) -> Ruling {
        self.perceive(actor, id)?;
        if !self.hides_something(id) && self.next_question(actor, id).is_none() {
            self.require_light(actor)?;
        }
        let thing = &self.world[id];
        let state = self.container_state(id);
        let mut outcome = Outcome::reply(Event::Examined(ThingView {
            thing: thing.noun.clone(),
            description: self.current(&thing.description).cloned(),
            is_character: self.is_character(id),
            portable: self.is_portable(id),
            uses: self.uses_to_suggest(id),
            open_state: state.zip(thing.container.as_ref().map(|it| (&it.lock).into())),
            lit: self.is_lit(id),
        }));
        if state.is_some_and(is_open) {
            self.look_inside(actor, id, &mut outcome);
        }
        let index = Arc::clone(&self.index);
        outcome
            .replies
            .extend(self.found_before(actor, index.hidden_behind.of(&id)));
        self.uncover(actor, index.hidden_behind.of(&id), &mut outcome);
        self.put_question(actor, id, &mut outcome);
        Ok(outcome)
    }

    pub(super) fn hides_something(&self, cover: ThingId) -> bool {
        self.index
            .hidden_behind
            .of(&cover)
            .iter()
            .any(|&it| self.is_undiscovered(it))
    }

    /// Whether a thing that starts hidden is still to be found. One that a rule has revealed out of
    /// everyone's reach can be found in the usual way as well.
    fn is_undiscovered(&self, thing: ThingId) -> bool {
        let state = self.thing(thing);
        state.hidden || (self.is_portable(thing) && !state.handled)
    }

    /// Brings to light those of `things` that are still to be found.
    fn uncover(&mut self, actor: &Actor, things: &[ThingId], outcome: &mut Outcome) {
        let mut found = Vec::new();
        for &thing in things {
            if !self.is_undiscovered(thing) {
                continue;
            }
            self.thing_mut(thing).hidden = false;
            if self.is_portable(thing) {
                self.handle(thing);
                // What it was hidden behind may have been carried here from another room.
                if self.room_with(thing) != Some(actor.room) {
                    self.relocate(thing, ThingPlace::Room(actor.room));
                }
            }
            self.credit(&actor.name, Deed::Secret, actor.now);
            found.push(self.noun(thing));
        }
        if !found.is_empty() {
            outcome.witness(actor, |by| Event::Found {
                by,
                things: found.clone(),
            });
        }
    }

    fn examine_door(&self, actor: &Actor, way: Way) -> Ruling {
        let exit = self.exit(actor, way)?;
        let (door, state) = (&self.world[exit.door], self.door_state(exit.door));
        let shows = is_open(state) || self.is_visited(exit.to);
        Ok(Outcome::reply(Event::DoorExamined {
            direction: exit.direction,
            state,
            lock: (&door.lock).into(),
            sturdy: door.sturdy,
            leads_to: shows.then(|| self.world[exit.to].noun.clone()),
        }))
    }

    fn examine_player(&self, actor: &Actor, who: PlayerId) -> Ruling {
        let idle = self.companion(actor, who)?.presence == Presence::Idle;
        Ok(Outcome::reply(Event::PlayerExamined {
            who: self.as_seen_by(actor.id, who),
            things: self.holding(who),
            idle,
        }))
    }
}
