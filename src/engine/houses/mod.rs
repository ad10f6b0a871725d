//! The shared house and the teams' own: who belongs to which, and where in it they last stood.

mod records;
mod wins;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::sync::Arc;

pub(crate) use records::{HouseKey, SavedHouse};
pub(super) use wins::Wins;
pub(crate) use wins::{Win, WinRanking};

use super::ids::TeamId;
use crate::base::{PlayerId, UndoMap, Undoable};
use crate::house::{House, LastSeen, ThingKey};
use crate::text::{Name, fold};

struct Team {
    /// The shared house has none.
    name: Option<Arc<str>>,
    folded_name: Option<String>,
    house: House,
}

/// A player in one of the houses.
type TeamAndPlayer = (TeamId, PlayerId);

pub(super) struct Houses {
    /// A removed team stays here, out of all use, until a new one takes the number.
    list: Vec<Team>,
    /// Those in use, the oldest first.
    teams: Undoable<Vec<TeamId>>,
    /// Those whose house may have changed since the last commit.
    touched: BTreeSet<TeamId>,
    /// Whoever is not here has the shared house.
    members: UndoMap<PlayerId, TeamId>,
    /// By the room's name, since worlds are edited.
    last_rooms: UndoMap<TeamAndPlayer, Arc<str>>,
    left_behind: UndoMap<TeamAndPlayer, Vec<ThingKey>>,
    /// How far the house had come when they left it or were cut off. It is not stored.
    last_seen: BTreeMap<TeamAndPlayer, LastSeen>,
}

impl Houses {
    pub(super) fn new(shared: House) -> Self {
        let shared = Team {
            name: None,
            folded_name: None,
            house: shared,
        };
        Self {
            list: vec![shared],
            teams: Undoable::new(vec![TeamId::SHARED]),
            touched: BTreeSet::new(),
            members: UndoMap::default(),
            last_rooms: UndoMap::default(),
            left_behind: UndoMap::default(),
            last_seen: BTreeMap::new(),
        }
    }

    /// The oldest first, which is the shared house.
    pub(super) fn teams(&self) -> impl DoubleEndedIterator<Item = TeamId> + ExactSizeIterator {
        self.teams.iter().copied()
    }

    /// At most one for each world.
    pub(super) fn teams_named(&self, name: &str) -> impl Iterator<Item = TeamId> {
        let wanted = Some(fold(name));
        self.teams()
            .filter(move |team| self.list[team.0].folded_name == wanted)
    }

    pub(super) fn find(&self, key: &HouseKey) -> Option<TeamId> {
        self.teams().find(|&team| self.key(team) == *key)
    }

    // Numbers come only from `found`, and the list never shrinks, so indexing cannot fail.
    pub(super) fn house(&self, team: TeamId) -> &House {
        &self.list[team.0].house
    }

    pub(super) fn house_mut(&mut self, team: TeamId) -> &mut House {
        self.touched.insert(team);
        &mut self.list[team.0].house
    }

    pub(super) fn name(&self, team: TeamId) -> Option<&Arc<str>> {
        self.list[team.0].name.as_ref()
    }

    pub(super) fn world_name(&self, team: TeamId) -> &Arc<str> {
        &self.house(team).world().name
    }

    pub(super) fn key(&self, team: TeamId) -> HouseKey {
        HouseKey {
            world: self.world_name(team).clone(),
            team: self.name(team).cloned(),
        }
    }

    pub(super) fn found(&mut self, name: Arc<str>, house: House) -> TeamId {
        // A team that was removed since the last commit keeps its number, as it may come back.
        let earlier = self.teams.before().into_iter().flatten();
        let taken: BTreeSet<_> = self
            .teams
            .iter()
            .chain(earlier)
            .chain(&self.touched)
            .collect();
        let vacant = (0..self.list.len()).find(|&index| !taken.contains(&TeamId(index)));
        let id = TeamId(vacant.unwrap_or(self.list.len()));
        let team = Team {
            folded_name: Some(fold(&name)),
            name: Some(name),
            house,
        };
        match self.list.get_mut(id.0) {
            Some(slot) => *slot = team,
            None => self.list.push(team),
        }
        self.teams.edit().push(id);
        self.touched.insert(id);
        id
    }

    /// No one may be in its house. Its members have the shared one from now on.
    pub(super) fn remove(&mut self, team: TeamId) {
        for who in self.members_of(team) {
            self.members.remove(&who);
        }
        for visitor in self.visitors_of(team) {
            self.last_rooms.remove(&visitor);
            self.left_behind.remove(&visitor);
            self.last_seen.remove(&visitor);
        }
        self.teams.edit().retain(|&other| other != team);
    }

    pub(super) fn team_of(&self, who: PlayerId) -> TeamId {
        self.members.get(&who).copied().unwrap_or(TeamId::SHARED)
    }

    /// The house of the player's team, whether or not they are in it.
    pub(super) fn house_of(&self, who: PlayerId) -> &House {
        self.house(self.team_of(who))
    }

    /// Connected or not. The shared house has none.
    pub(super) fn members_of(&self, team: TeamId) -> Vec<PlayerId> {
        let members = self.members.iter().filter(|&(_, &own)| own == team);
        members.map(|(&who, _)| who).collect()
    }

    /// The player must be in no house.
    pub(super) fn set_team(&mut self, who: PlayerId, team: TeamId) {
        match team {
            TeamId::SHARED => _ = self.members.remove(&who),
            _ => self.members.insert(who, team),
        }
    }

    pub(super) fn last_room(&self, team: TeamId, who: PlayerId) -> Option<&Arc<str>> {
        self.last_rooms.get(&(team, who))
    }

    pub(super) fn set_last_room(&mut self, team: TeamId, who: PlayerId, room: Arc<str>) {
        if self.last_room(team, who) != Some(&room) {
            self.last_rooms.insert((team, who), room);
        }
    }

    /// To be called whenever the player may have moved within the house.
    pub(super) fn remember_room(&mut self, team: TeamId, who: PlayerId) {
        let house = &self.list[team.0].house;
        let Some(room) = house.room_of(who) else {
            return;
        };
        let name = house.world()[room].noun.shared_name().clone();
        self.set_last_room(team, who, name);
    }

    /// When a house starts anew, no one may come back to a room behind a locked door.
    pub(super) fn send_all_to_start(&mut self, team: TeamId) {
        let world = self.house(team).world();
        let start = world[world.start].noun.shared_name().clone();
        for (_, who) in self.visitors_of(team) {
            self.set_last_room(team, who, start.clone());
            self.take_left_behind(team, who);
        }
    }

    /// Remembers what a player could not be told that they left, for when they come back.
    pub(super) fn set_left_behind(&mut self, team: TeamId, who: PlayerId, things: Vec<ThingKey>) {
        if !things.is_empty() {
            self.left_behind.insert((team, who), things);
        }
    }

    pub(super) fn take_left_behind(&mut self, team: TeamId, who: PlayerId) -> Vec<ThingKey> {
        self.left_behind.remove(&(team, who)).unwrap_or_default()
    }

    /// To be called when the player stops hearing what happens in their house.
    pub(super) fn note_last_seen(&mut self, who: PlayerId) {
        let (visitor, seen) = ((self.team_of(who), who), self.house_of(who).as_seen_now());
        self.last_seen.entry(visitor).or_insert(seen);
    }

    pub(super) fn take_last_seen(&mut self, who: PlayerId) -> Option<LastSeen> {
        self.last_seen.remove(&(self.team_of(who), who))
    }

    /// Removes every trace of a player who is in no house.
    pub(super) fn forget(&mut self, who: PlayerId, name: &Name) {
        self.members.remove(&who);
        for team in self.teams.clone() {
            self.last_rooms.remove(&(team, who));
            self.left_behind.remove(&(team, who));
            self.last_seen.remove(&(team, who));
            if self.house(team).remembers(name) {
                self.house_mut(team).forget(name);
            }
        }
    }

    fn visitors_of(&self, team: TeamId) -> Vec<TeamAndPlayer> {
        let visits = self.last_rooms.range(anyone_in(team));
        visits.map(|(&visitor, _)| visitor).collect()
    }

    /// The houses that have been removed since the last commit.
    pub(super) fn removed(&self) -> impl Iterator<Item = HouseKey> {
        let before = self.teams.before().into_iter().flatten();
        before
            .filter(|team| !self.teams.contains(team))
            .map(|&team| self.key(team))
    }

    /// What is new about each house since the last commit.
    pub(super) fn changed(&self, name_of: impl Fn(PlayerId) -> Name) -> Vec<SavedHouse> {
        let mut changed = BTreeMap::new();
        let blank = |team| SavedHouse {
            key: self.key(team),
            records: Vec::new(),
            rooms: Vec::new(),
            left_behind: Vec::new(),
        };
        for &team in &self.touched {
            let records = self.house(team).changes();
            let is_new = self.teams.before().is_some_and(|it| !it.contains(&team));
            if is_new || !records.is_empty() {
                changed.entry(team).or_insert_with(|| blank(team)).records = records;
            }
        }
        for (&(team, who), _) in self.last_rooms.edited() {
            if let Some(room) = self.last_room(team, who) {
                let house = changed.entry(team).or_insert_with(|| blank(team));
                house.rooms.push((name_of(who), room.clone()));
            }
        }
        for (visitor @ &(team, who), _) in self.left_behind.edited() {
            let things = self.left_behind.get(visitor).cloned().unwrap_or_default();
            let house = changed.entry(team).or_insert_with(|| blank(team));
            house.left_behind.push((name_of(who), things));
        }
        changed.retain(|team, _| self.teams.contains(team));
        changed.into_values().collect()
    }

    /// Those who have changed team since the last commit.
    pub(super) fn changed_members(&self) -> impl Iterator<Item = PlayerId> {
        self.members.edited().map(|(&who, _)| who)
    }

    /// `settle` is [`House::commit`] once the changes are stored, or else [`House::postpone_storing`].
    pub(super) fn commit(&mut self, settle: fn(&mut House)) {
        self.touched.retain(|team| {
            let house = &mut self.list[team.0].house;
            settle(house);
            house.has_new_keys()
        });
        self.teams.commit();
        self.members.commit();
        self.last_rooms.commit();
        self.left_behind.commit();
    }

    /// Gives the teams that it concerned, in use or not.
    pub(super) fn roll_back(&mut self) -> BTreeSet<TeamId> {
        let mut concerned = std::mem::take(&mut self.touched);
        for team in &concerned {
            self.list[team.0].house.roll_back();
        }
        concerned.extend(self.teams.before().into_iter().flatten());
        self.teams.roll_back();
        self.members.roll_back();
        self.last_rooms.roll_back();
        self.left_behind.roll_back();
        concerned
    }
}

fn anyone_in(team: TeamId) -> RangeInclusive<TeamAndPlayer> {
    (team, PlayerId(0))..=(team, PlayerId(u32::MAX))
}
