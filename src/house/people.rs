//! Who is in the house, and how they come, go and move about.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::state::{Occupant, set_member};
use super::story::Deed;
use super::{
    Actor, Audience, Event, House, Outcome, Party, Passage, Presence, Refusal, Ruling, ThingPlace,
    Way,
};
use crate::base::{Moment, PlayerId};
use crate::text::Name;
use crate::world::{Exit, OpenState, RoomId};

impl House {
    /// Lets a player in: to `room`, or to the start. One who is in the house already
    /// stays where they are, with their things.
    pub(crate) fn enter(
        &mut self,
        who: PlayerId,
        name: Name,
        room: Option<RoomId>,
        now: Moment,
    ) -> Outcome {
        self.admit(who, name, room.unwrap_or(self.world.start));
        let mut outcome = self.change_presence(who, Presence::Active, now);
        outcome.replies.extend(self.view(who).map(Event::Looked));
        self.check_for_win(Some(who), now, &mut outcome);
        outcome
    }

    /// What they hold stays behind in the room.
    pub(crate) fn leave(&mut self, who: PlayerId, now: Moment) -> Outcome {
        let Some(Actor { name, room, .. }) = self.actor(who, now) else {
            return Outcome::default();
        };
        let mut outcome = self.change_presence(who, Presence::Away, now);
        let held: Vec<_> = self.held_by(who).collect();
        for &thing in &held {
            self.relocate(thing, ThingPlace::Room(room));
        }
        self.note_occupant(who);
        self.occupants.remove(&who);
        if !held.is_empty() {
            let things = self.nouns(held);
            outcome.tell_room(room, Some(who), Event::LeftBehind { name, things });
        }
        self.rescue_after_leaving(room, None, &mut outcome);
        self.settle(None, now, &mut outcome);
        outcome
    }

    pub(crate) fn set_presence(
        &mut self,
        who: PlayerId,
        presence: Presence,
        now: Moment,
    ) -> Outcome {
        let mut outcome = self.change_presence(who, presence, now);
        self.check_for_win(None, now, &mut outcome);
        outcome
    }

    /// Moves a player by the teacher's hand.
    pub(crate) fn transport(&mut self, who: PlayerId, room: RoomId, now: Moment) -> Outcome {
        let mut outcome = Outcome::default();
        if let Some(actor) = self.actor(who, now) {
            self.shake_off_followers(who, &mut outcome);
            self.travel(
                &actor,
                room,
                [Passage::Sudden, Passage::Sudden],
                &mut outcome,
            );
            outcome.tell(
                Audience::Player(who),
                Event::Transported(self.view_of(room, who)),
            );
            self.rescue_after_leaving(actor.room, None, &mut outcome);
            self.settle(None, now, &mut outcome);
        }
        outcome
    }

    pub(crate) fn room_of(&self, who: PlayerId) -> Option<RoomId> {
        self.occupants.get(&who).map(|occupant| occupant.room)
    }

    /// Whoever in the house has this name, however it is spelt.
    pub(crate) fn player_called(&self, typed: &str) -> Option<PlayerId> {
        let key = Name::key_of(typed);
        let is_called = |name: &Name| name.key() == key;
        self.people()
            .find(|&who| self.name_of(who).is_some_and(is_called))
    }

    pub(crate) fn name_of(&self, who: PlayerId) -> Option<&Name> {
        self.occupants.get(&who).map(|occupant| &occupant.name)
    }

    /// Whether the player is in the house, is connected and has typed lately.
    pub(super) fn is_active(&self, who: PlayerId) -> bool {
        self.occupants.get(&who).map(|it| it.presence) == Some(Presence::Active)
    }

    /// Those in the room who are not away.
    pub(crate) fn people_in(&self, room: RoomId) -> impl Iterator<Item = PlayerId> {
        self.room(room).people.keys().copied()
    }

    pub(crate) fn head_count(&self, room: RoomId) -> usize {
        self.room(room).people.len()
    }

    /// Those in the house who are not away.
    pub(crate) fn people(&self) -> impl Iterator<Item = PlayerId> {
        let present = self
            .occupants
            .iter()
            .filter(|(_, it)| it.presence != Presence::Away);
        present.map(|(&who, _)| who)
    }

    /// Everyone in the house, away or not.
    pub(crate) fn occupants(&self) -> impl Iterator<Item = PlayerId> {
        self.occupants.keys().copied()
    }

    /// Gives a player a place in the house, as away, unless they have one.
    pub(super) fn admit(&mut self, who: PlayerId, name: Name, room: RoomId) {
        self.note_occupant(who);
        self.occupants.entry(who).or_insert(Occupant {
            name,
            room,
            presence: Presence::Away,
            holding: BTreeSet::new(),
        });
    }

    pub(super) fn change_presence(
        &mut self,
        who: PlayerId,
        presence: Presence,
        now: Moment,
    ) -> Outcome {
        let mut outcome = Outcome::default();
        let Some(occupant) = self
            .occupants
            .get(&who)
            .filter(|it| it.presence != presence)
        else {
            return outcome;
        };
        let (room, before) = (occupant.room, occupant.presence);
        let (party, passage) = (occupant.name.clone().into(), Passage::Outside);
        self.write_presence(who, presence);
        if before == Presence::Away {
            self.begin(now);
            self.visit(room);
            outcome.tell_room(room, Some(who), Event::Arrived { party, passage });
        } else if presence == Presence::Away {
            outcome.tell_room(room, Some(who), Event::Departed { party, passage });
            self.part_from_leader(who);
            self.shake_off_followers(who, &mut outcome);
        }
        if presence == Presence::Idle {
            self.rescue_after_leaving(room, None, &mut outcome);
        }
        outcome
    }

    /// Sets the presence and the lists that go with it, and nothing follows from it.
    pub(super) fn write_presence(&mut self, who: PlayerId, presence: Presence) {
        self.note_occupant(who);
        let Some(occupant) = self.occupants.get_mut(&who) else {
            return;
        };
        occupant.presence = presence;
        for &thing in &occupant.holding {
            set_member(&mut self.strays, thing, presence == Presence::Idle);
        }
        let people = &mut self.rooms[occupant.room.index()].people;
        match presence {
            Presence::Away => people.remove(&who),
            Presence::Active | Presence::Idle => people.insert(who, occupant.name.clone()),
        };
    }

    /// A player who is in the actor's room and not away.
    pub(super) fn companion(&self, actor: &Actor, who: PlayerId) -> Result<&Occupant, Refusal> {
        let here = |it: &&Occupant| it.room == actor.room && it.presence != Presence::Away;
        let absent = || Refusal::PlayerNotHere {
            name: self.name_of(who).cloned(),
        };
        self.occupants.get(&who).filter(here).ok_or_else(absent)
    }

    pub(super) fn exit(&self, actor: &Actor, way: Way) -> Result<Exit, Refusal> {
        self.world[actor.room]
            .exits
            .get(way)
            .cloned()
            .ok_or(Refusal::WorldHasChanged)
    }

    pub(super) fn go(&mut self, actor: &Actor, way: Way) -> Ruling {
        let exit = self.exit(actor, way)?;
        let direction = exit.direction.clone();
        match self.door_state(exit.door) {
            OpenState::Closed => return Err(Refusal::DoorIsClosed { direction }),
            OpenState::Locked => {
                let lock = (&self.world[exit.door].lock).into();
                return Err(Refusal::DoorIsLocked { direction, lock });
            }
            OpenState::Open | OpenState::Broken => {}
        }
        let mut outcome = Outcome::default();
        self.walk(
            actor,
            exit.to,
            [direction, self.world.way_back(&exit)],
            &mut outcome,
        );
        Ok(outcome)
    }

    /// Moves the actor through open doors: out by the first of these, and in by the second.
    pub(super) fn walk(
        &mut self,
        actor: &Actor,
        to: RoomId,
        doors: [Arc<str>; 2],
        outcome: &mut Outcome,
    ) {
        if self.room(actor.room).walkable {
            self.room_mut(to).walkable = true;
        }
        self.travel(actor, to, doors.map(Passage::Door), outcome);
        outcome
            .replies
            .push(Event::Moved(self.view_of(to, actor.id)));
    }

    pub(super) fn go_home(&mut self, actor: &Actor) -> Ruling {
        if actor.room == self.world.start {
            return Err(Refusal::AlreadyHome);
        }
        let mut outcome = Outcome::default();
        self.jump(actor, self.world.start, Passage::Home, &mut outcome);
        Ok(outcome)
    }

    /// Moves the actor by no door, so that there may be no way back.
    pub(super) fn jump(
        &mut self,
        actor: &Actor,
        to: RoomId,
        passage: Passage,
        outcome: &mut Outcome,
    ) {
        self.travel(actor, to, [passage.clone(), passage], outcome);
        let reply_at = outcome.replies.len();
        self.rescue_after_leaving(actor.room, Some(actor.id), outcome);
        outcome
            .replies
            .insert(reply_at, Event::Moved(self.view_of(to, actor.id)));
    }

    /// Moves the actor with any followers, and tells the room they leave and the room they come to.
    fn travel(
        &mut self,
        actor: &Actor,
        to: RoomId,
        [out, back]: [Passage; 2],
        outcome: &mut Outcome,
    ) {
        let lights = [actor.room, to].map(|room| (room, self.has_light(room)));
        self.part_from_leader(actor.id);
        let followers = self.followers_of(actor.id);
        let everyone = Vec::from_iter([actor.id].into_iter().chain(followers.iter().copied()));
        everyone.iter().for_each(|&who| self.place_player(who, to));
        if self.visit(to) {
            self.credit(&actor.name, Deed::Room, actor.now);
        }
        let names = followers.iter().filter_map(|&who| self.name_of(who));
        let party = Party {
            leader: actor.name.clone(),
            followers: names.cloned().collect(),
        };
        let onlookers = |room| Audience::Bystanders {
            room,
            except: everyone.clone(),
        };
        let departed = Event::Departed {
            party: party.clone(),
            passage: out,
        };
        outcome.tell(onlookers(actor.room), departed);
        let passage = back;
        outcome.tell(onlookers(to), Event::Arrived { party, passage });
        for (room, had_light) in lights {
            if let Some(change) = self.change_of_light(room, had_light) {
                outcome.tell(onlookers(room), change);
            }
        }
        if !followers.is_empty() {
            self.tell_followers(actor, to, followers, outcome);
        }
    }

    pub(super) fn place_player(&mut self, who: PlayerId, to: RoomId) {
        self.note_occupant(who);
        let Some(occupant) = self.occupants.get_mut(&who) else {
            return;
        };
        let from = std::mem::replace(&mut occupant.room, to);
        let from = self.room_mut(from);
        let (listed, carries) = (from.people.remove(&who), from.holders.remove(&who));
        self.room_mut(to)
            .people
            .extend(listed.map(|name| (who, name)));
        set_member(&mut self.room_mut(to).holders, who, carries);
    }

    pub(super) fn change_of_light(&self, room: RoomId, had_light: bool) -> Option<Event> {
        match (had_light, self.has_light(room)) {
            (false, true) => Some(Event::RoomLit),
            (true, false) => Some(Event::RoomDarkened),
            _ => None,
        }
    }
}
