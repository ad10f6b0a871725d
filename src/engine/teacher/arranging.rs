//! The teacher moves people and things about.

use std::sync::Arc;

use super::{TeacherEvent, TeacherRefusal};
use crate::base::PlayerId;
use crate::command::{self, TeacherVerb, TeamName, Word};
use crate::engine::player::Place;
use crate::engine::team::{MAX_TEAMS, TeamId};
use crate::engine::{Answer, Engine, TeamRefusal, said};
use crate::house;
use crate::text::{fold, suggest};
use crate::world::{Kind, RoomId};

impl Engine {
    /// `flytta NAMN [till] RUM`, or to `[lag] LAG`, or to `huset`.
    pub(super) fn move_player(&mut self, name: &str, target: Arc<str>, team: &TeamName) -> Answer {
        let who = self.connected_player(name)?;
        let world = self.house_of(who).world().clone();
        let team = self.house_named(team);
        let mut room = world.room_named(&target.replace(' ', "_"));
        if room.is_none() && team.is_none() {
            // "Flytta Bo till köket".
            let typed = fold(&target);
            let is_called = |&it: &RoomId| fold(&world[it].noun.definite(world.lang)) == typed;
            room = world.room_ids().find(is_called);
        }
        let to = match (room, team) {
            (Some(room), _) => {
                self.move_to_room(who, room);
                world[room].noun.definite(world.lang).into()
            }
            (None, Some(team)) => {
                if self.players[who].team != team {
                    self.tell([who], TeacherEvent::MovedByTeacher);
                    self.place_in_team(who, team);
                }
                target
            }
            (None, None) => {
                let rooms = world.room_ids().map(|room| world[room].noun.name());
                let suggestion = suggest(&target, rooms).map(Into::into);
                return Err(TeacherRefusal::NoSuchDestination { suggestion }.into());
            }
        };
        said(TeacherEvent::PlayerMoved {
            who: self.players[who].name.clone(),
            to,
        })
    }

    fn move_to_room(&mut self, who: PlayerId, room: RoomId) {
        if self.players[who].place != Place::House {
            self.enter_house(who);
        }
        let team = self.players[who].team;
        self.in_house(team, |house, now| house.transport(who, room, now));
        self.teams[team].remember_room(who);
    }

    pub(super) fn house_named(&self, name: &TeamName) -> Option<TeamId> {
        match name {
            TeamName::Shared => Some(TeamId::SHARED),
            TeamName::All => None,
            TeamName::Called(name) => self.teams.named(name),
        }
    }

    /// `återkalla SAK` in the teacher's own house, or `återkalla SAK LAG`.
    pub(super) fn recall(
        &mut self,
        teacher: PlayerId,
        thing: Vec<Word>,
        shorter: Option<(Vec<Word>, TeamName)>,
    ) -> Answer {
        let elsewhere = shorter.and_then(|(thing, team)| Some((thing, self.house_named(&team)?)));
        let (words, team) = elsewhere.unwrap_or((thing, self.players[teacher].team));
        let house = &self.teams[team].house;
        let world = house.world().clone();
        let mut things = command::things_named(&world, &words);
        things.retain(|&thing| world[thing].kind != Kind::Constant);
        // Of twins, it is the one in someone's pocket that the teacher is after.
        let held = things
            .iter()
            .find(|&&thing| matches!(house.place_of(thing), house::Place::Held(_)));
        let thing = *held
            .or(things.first())
            .ok_or(TeacherRefusal::NothingToRecall)?;
        self.in_house(team, |house, now| house.recall(thing, now));
        said(TeacherEvent::Recalled(world[thing].noun.clone()))
    }

    /// `dela_in ANTAL [VÄRLD]` deals the pupils into that many teams, named by number.
    pub(super) fn divide(&mut self, count: usize, world: Option<&str>) -> Answer {
        if !(1..=MAX_TEAMS).contains(&count) {
            return Err(TeacherRefusal::TeacherUsage(TeacherVerb::Divide).into());
        }
        let pupils = self.pupils();
        if pupils.is_empty() {
            return Err(TeacherRefusal::NoPupils.into());
        }
        let count = count.min(pupils.len());
        if self.room_for_teams() < count {
            return Err(TeamRefusal::TooManyTeams.into());
        }
        // Unused numbers, so that every team starts in an untouched house.
        let numbers = (1_usize..).map(|number| number.to_string());
        let names: Vec<_> = numbers
            .filter(|name| self.teams.named(name).is_none())
            .take(count)
            .collect();
        let mut teams = Vec::new();
        for (turn, name) in names.into_iter().enumerate() {
            let team = self.find_or_found_team(&name, world)?;
            let members: Vec<_> = pupils.iter().copied().skip(turn).step_by(count).collect();
            members
                .iter()
                .for_each(|&who| self.place_in_team(who, team));
            teams.push((
                name.into(),
                members
                    .iter()
                    .map(|&who| self.players[who].name.clone())
                    .collect(),
            ));
        }
        said(TeacherEvent::Divided(teams))
    }
}
