//! The shared house, and the copies that teams have to themselves.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::player::Place;
use super::timers::Timer;
use super::{Answer, Change, Engine, Event, Refusal, Said};
use crate::base::PlayerId;
use crate::command::TeamName;
use crate::house::House;
use crate::text::{Name, fits, fold};
use crate::world::World;

pub(super) const MAX_TEAMS: usize = 200;

#[derive(Clone, Debug, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TeamEvent {
    /// You are now in a team, and in its own house.
    JoinedTeam {
        team: Arc<str>,
        world: Arc<str>,
        founded: bool,
    },
    /// You are back in the shared house.
    LeftTeam,
    /// The teams there are, with how many are connected in each.
    Teams {
        own: Option<Arc<str>>,
        teams: Vec<(Arc<str>, usize)>,
    },
    /// The worlds that a team can choose, with how many rooms each has.
    Worlds {
        own: Arc<str>,
        worlds: Vec<(Arc<str>, usize)>,
        alone: bool,
    },
}

#[derive(Clone, Debug, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TeamRefusal {
    /// A team's name is 1 to 20 letters, digits, `_` or `-`, and not `huset` or `alla`.
    BadTeamName,
    /// No served world has that name.
    NoSuchWorld { worlds: Vec<Arc<str>> },
    /// No team has that name.
    NoSuchTeam,
    /// The team exists, and plays another world.
    TeamHasOtherWorld { team: Arc<str>, world: Arc<str> },
    /// You are in that team already.
    AlreadyInTeam(Arc<str>),
    /// You are in no team.
    NotInTeam,
    /// The server has as many teams as it can.
    TooManyTeams,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TeamId(usize);

impl TeamId {
    /// Those who have joined no team count as one.
    pub(super) const SHARED: Self = Self(0);
}

pub(super) struct Team {
    /// The shared house has none.
    pub(super) name: Option<Arc<str>>,
    pub(super) house: House,
    /// Where each player last stood in the house. By the room's name, since worlds are edited.
    pub(super) rooms: BTreeMap<PlayerId, Arc<str>>,
    /// Those whose entry in `rooms` has changed since it was stored.
    pub(super) moved: BTreeSet<PlayerId>,
}

impl Team {
    pub(super) fn new(name: Option<Arc<str>>, house: House) -> Self {
        Self {
            name,
            house,
            rooms: BTreeMap::new(),
            moved: BTreeSet::new(),
        }
    }

    pub(super) fn remember_room(&mut self, who: PlayerId) {
        let Some(room) = self.house.room_of(who) else {
            return;
        };
        let name = self.house.world()[room].noun.name();
        if self.rooms.get(&who).is_none_or(|known| **known != *name) {
            self.rooms.insert(who, name.into());
            self.moved.insert(who);
        }
    }

    /// After a restart of the house, no one may come back to a room behind a locked door.
    pub(super) fn send_all_to_start(&mut self) {
        let world = self.house.world();
        let start = Arc::<str>::from(world[world.start].noun.name());
        for (&who, room) in self.rooms.iter_mut().filter(|(_, room)| **room != start) {
            *room = start.clone();
            self.moved.insert(who);
        }
    }
}

pub(super) struct Teams {
    /// A removed team stays here, out of all use, until a new one takes the number.
    list: Vec<Team>,
    /// Those in use, oldest first.
    ids: Vec<TeamId>,
    /// Those that may have changed since the store was last told.
    touched: Vec<TeamId>,
}

impl Teams {
    pub(super) fn new(shared: Arc<World>) -> Self {
        Self {
            list: vec![Team::new(None, House::new(shared))],
            ids: vec![TeamId::SHARED],
            touched: Vec::new(),
        }
    }

    pub(super) fn ids(&self) -> Vec<TeamId> {
        self.ids.clone()
    }

    pub(super) fn named(&self, name: &str) -> Option<TeamId> {
        let wanted = Some(fold(name));
        self.ids
            .iter()
            .copied()
            .find(|&team| self[team].name.as_deref().map(fold) == wanted)
    }

    pub(super) fn add(&mut self, name: Arc<str>, house: House) -> TeamId {
        let team = Team::new(Some(name), house);
        let vacant = (0..self.list.len())
            .map(TeamId)
            .find(|id| !self.ids.contains(id));
        let id = vacant.unwrap_or(TeamId(self.list.len()));
        match self.list.get_mut(id.0) {
            Some(slot) => *slot = team,
            None => self.list.push(team),
        }
        self.ids.push(id);
        id
    }

    fn remove(&mut self, team: TeamId) {
        self.ids.retain(|&other| other != team);
        self.touched.retain(|&other| other != team);
    }

    pub(super) fn take_touched(&mut self) -> Vec<TeamId> {
        std::mem::take(&mut self.touched)
    }

    /// The team, without counting it as touched.
    pub(super) fn quietly(&mut self, team: TeamId) -> &mut Team {
        &mut self.list[team.0]
    }
}

// Numbers come only from `add`, and the list never shrinks, so indexing cannot fail.
impl Index<TeamId> for Teams {
    type Output = Team;

    fn index(&self, team: TeamId) -> &Team {
        &self.list[team.0]
    }
}

impl IndexMut<TeamId> for Teams {
    fn index_mut(&mut self, team: TeamId) -> &mut Team {
        if !self.touched.contains(&team) {
            self.touched.push(team);
        }
        self.quietly(team)
    }
}

impl Engine {
    /// `lag NAMN` and `lag NAMN VÄRLD`.
    pub(super) fn join_team(
        &mut self,
        who: PlayerId,
        name: TeamName,
        world: Option<&str>,
    ) -> Answer {
        // The teacher's commands give `huset` and `alla` another meaning.
        let TeamName::Called(name) = name else {
            return Err(TeamRefusal::BadTeamName.into());
        };
        let founded = self.teams.named(&name).is_none();
        let team = self.find_or_found_team(&name, world)?;
        if self.players[who].team == team {
            return Err(TeamRefusal::AlreadyInTeam(name).into());
        }
        Ok(Said::Now(self.change_team(who, team, founded)))
    }

    pub(super) fn leave_team(&mut self, who: PlayerId) -> Answer {
        if self.players[who].team == TeamId::SHARED {
            return Err(TeamRefusal::NotInTeam.into());
        }
        Ok(Said::Now(self.change_team(who, TeamId::SHARED, false)))
    }

    /// No `world` means any for a team that exists, and the shared house's for a new one.
    pub(super) fn find_or_found_team(
        &mut self,
        name: &str,
        world: Option<&str>,
    ) -> Result<TeamId, Refusal> {
        let allowed = |c: char| c.is_alphanumeric() || matches!(c, '_' | '-');
        if !(1..=Name::MAX_LETTERS).contains(&name.chars().count()) || !name.chars().all(allowed) {
            return Err(TeamRefusal::BadTeamName.into());
        }
        let chosen = world.map(|world| self.world_named(world)).transpose()?;
        if let Some(team) = self.teams.named(name) {
            let played = &self.teams[team].house.world().name;
            if chosen.is_some_and(|chosen| chosen.name != *played) {
                let (team, world) = (name.into(), played.clone());
                return Err(TeamRefusal::TeamHasOtherWorld { team, world }.into());
            }
            return Ok(team);
        }
        self.make_room_for_team()?;
        let world = chosen.unwrap_or_else(|| self.config.world.clone());
        Ok(self.teams.add(name.into(), House::new(world)))
    }

    fn make_room_for_team(&mut self) -> Result<(), TeamRefusal> {
        if self.teams.ids.len() > MAX_TEAMS {
            let newest = self.spare_teams().pop().ok_or(TeamRefusal::TooManyTeams)?;
            self.disband(newest);
        }
        Ok(())
    }

    /// How many more can be founded.
    pub(super) fn room_for_teams(&self) -> usize {
        (MAX_TEAMS + 1 + self.spare_teams().len()).saturating_sub(self.teams.ids.len())
    }

    /// Those that may give way to new ones: no one is there, and no one has left the start room.
    fn spare_teams(&self) -> Vec<TeamId> {
        let peopled: BTreeSet<_> = self
            .sessions
            .values()
            .map(|&who| self.players[who].team)
            .collect();
        let is_spare = |&team: &TeamId| {
            team != TeamId::SHARED
                && !peopled.contains(&team)
                && self.teams[team].house.progress().visited <= 1
        };
        self.teams.ids().into_iter().filter(is_spare).collect()
    }

    /// Removes a team and its house. Its members go to the shared one.
    pub(super) fn disband(&mut self, team: TeamId) {
        for who in self.members_of(team) {
            self.place_in_team(who, TeamId::SHARED);
        }
        self.timers.cancel(Timer::House(team));
        self.note_removal(Change::HouseRemoved(self.house_key(team)));
        self.teams.remove(team);
    }

    /// Moves a player who did not ask for it, and tells them.
    pub(super) fn place_in_team(&mut self, who: PlayerId, team: TeamId) {
        for event in self.change_team(who, team, false) {
            self.tell([who], event);
        }
    }

    fn change_team(&mut self, who: PlayerId, team: TeamId, founded: bool) -> Vec<Event> {
        let world = self.teams[team].house.world().name.clone();
        let news = match self.teams[team].name.clone() {
            Some(team) => TeamEvent::JoinedTeam {
                team,
                world,
                founded,
            },
            None => TeamEvent::LeftTeam,
        };
        let mut events = vec![news.into()];
        events.extend(self.leave_house(who));
        let player = self.players.edit(who);
        player.team = team;
        match &mut player.link {
            Some(link) => {
                (link.conversation, link.idle) = (Default::default(), false);
                self.timers
                    .set(Timer::Idle(who), self.now + super::presence::IDLE_AFTER);
                events.extend(self.enter_house(who));
            }
            None if player.place == Place::Outside => self.depart(who),
            None => {}
        }
        events
    }

    pub(super) fn served_worlds(&self) -> impl Iterator<Item = &Arc<World>> {
        std::iter::once(&self.config.world).chain(&self.config.other_worlds)
    }

    pub(super) fn world_named(&self, typed: &str) -> Result<Arc<World>, TeamRefusal> {
        let typed = fold(typed);
        let exact = self
            .served_worlds()
            .find(|world| fold(&world.name) == typed);
        let found = exact.or_else(|| {
            self.served_worlds()
                .find(|world| fits(&typed, &fold(&world.name)))
        });
        found.cloned().ok_or_else(|| TeamRefusal::NoSuchWorld {
            worlds: self
                .served_worlds()
                .map(|world| world.name.clone())
                .collect(),
        })
    }

    pub(super) fn list_worlds(&self, who: PlayerId) -> TeamEvent {
        let entry = |world: &Arc<World>| (world.name.clone(), world.room_ids().len());
        TeamEvent::Worlds {
            own: self.house_of(who).world().name.clone(),
            worlds: self.served_worlds().map(entry).collect(),
            alone: self.config.alone,
        }
    }

    pub(super) fn list_teams(&self, who: PlayerId) -> TeamEvent {
        let mut counts = vec![0; self.teams.list.len()];
        for &player in self.sessions.values() {
            counts[self.players[player].team.0] += 1;
        }
        let entry = |&team: &TeamId| Some((self.teams[team].name.clone()?, counts[team.0]));
        TeamEvent::Teams {
            own: self.teams[self.players[who].team].name.clone(),
            teams: self.teams.ids.iter().filter_map(entry).collect(),
        }
    }
}
