//! `följ NAMN`: going along with another player, until one walks by oneself.

use std::collections::{BTreeMap, BTreeSet};

use super::{Actor, Audience, Event, House, Outcome, Refusal, RoomView, Ruling};
use crate::base::PlayerId;
use crate::world::RoomId;

/// The leader of each player who follows one.
pub(super) type Leaders = BTreeMap<PlayerId, PlayerId>;

impl House {
    /// The actor first goes to the leader, if that is not where they are.
    pub(super) fn start_following(&mut self, actor: &Actor, leader: PlayerId) -> Ruling {
        let name = self.name_of(leader).cloned();
        let is_present = |room: &_| self.room(*room).people.contains_key(&leader);
        let room = self.room_of(leader).filter(is_present);
        let (Some(room), Some(name)) = (room, name.clone()) else {
            return Err(Refusal::PlayerNotHere { name });
        };
        let mut outcome = match room == actor.room {
            true => Outcome::default(),
            false if self.can_go_to(actor.id, room) => self.go_to(actor, room)?,
            false => {
                let room = self.world[room].noun.clone();
                return Err(Refusal::NoWayToPlayer { name, room });
            }
        };
        outcome.replies.push(Event::Following { name });
        if self.arrangements_mut().leaders.insert(actor.id, leader) != Some(leader) {
            let name = actor.name.clone();
            outcome.tell(Audience::Player(leader), Event::FollowedBy { name });
        }
        Ok(outcome)
    }

    pub(super) fn stop_following(&mut self, actor: &Actor) -> Ruling {
        let name = self.part_from_leader(actor.id);
        let name = name.and_then(|it| self.name_of(it).cloned());
        let name = name.ok_or(Refusal::NotFollowing)?;
        Ok(Outcome::reply(Event::StoppedFollowing { name }))
    }

    /// Gives the leader that the player had.
    pub(super) fn part_from_leader(&mut self, who: PlayerId) -> Option<PlayerId> {
        self.arrangements.leaders.get(&who)?;
        self.arrangements_mut().leaders.remove(&who)
    }

    /// Those who follow a player, and those who follow them in turn. All are in the same room,
    /// since following ends whenever two part.
    pub(super) fn followers_of(&self, leader: PlayerId) -> Vec<PlayerId> {
        if self.arrangements.leaders.is_empty() {
            return Vec::new();
        }
        let mut by_leader = BTreeMap::<_, Vec<_>>::new();
        for (&follower, &leader) in &self.arrangements.leaders {
            by_leader.entry(leader).or_default().push(follower);
        }
        let mut party = by_leader.remove(&leader).unwrap_or_default();
        let mut next = 0;
        while let Some(who) = party.get(next) {
            party.extend(by_leader.remove(who).unwrap_or_default());
            next += 1;
        }
        party.retain(|&who| who != leader);
        party
    }

    /// They all get the same view of the room, so it leaves out those who came along.
    pub(super) fn tell_followers(
        &self,
        leader: &Actor,
        to: RoomId,
        followers: Vec<PlayerId>,
        outcome: &mut Outcome,
    ) {
        let mut room = self.view_of(to, leader.id);
        let party = BTreeSet::from_iter(&followers);
        let others = self.room(to).people.iter();
        let others = others.filter(|(who, _)| !party.contains(who));
        room.players = others
            .take(RoomView::MAX_NAMED)
            .map(|it| it.1.clone())
            .collect();
        room.player_count = self.head_count(to).saturating_sub(party.len());
        let name = leader.name.clone();
        outcome.tell(Audience::Players(followers), Event::Followed { name, room });
    }

    /// For a player who goes where no one can follow.
    pub(super) fn shake_off_followers(&mut self, leader: PlayerId, outcome: &mut Outcome) {
        let leaders = self.arrangements.leaders.iter();
        let followers = leaders
            .filter(|&(_, &it)| it == leader)
            .map(|(&who, _)| who);
        let followers = Vec::from_iter(followers);
        let name = self.name_of(leader).cloned();
        if let Some(name) = name.filter(|_| !followers.is_empty()) {
            self.arrangements_mut()
                .leaders
                .retain(|_, it| *it != leader);
            outcome.tell(Audience::Players(followers), Event::LostTrack { name });
        }
    }
}
