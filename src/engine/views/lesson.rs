//! Today's houses and pupils, as far as the whole class may see them.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use super::roster;
use crate::base::{Moment, PlayerId};
use crate::engine::events::PlayerWhereabouts;
use crate::engine::houses::HouseKey;
use crate::engine::ids::TeamId;
use crate::engine::lesson::Finish;
use crate::engine::state::State;
use crate::house::{Few, Progress};
use crate::text::Name;

const MAX_HOUSES: usize = 60;
const MAX_PUPILS: usize = 240;

#[derive(Debug)]
pub(crate) struct LessonView {
    pub(crate) houses: Few<HouseView>,
    pub(crate) pupils: Few<PupilView>,
    pub(crate) connected: usize,
    pub(crate) paused: bool,
}

#[derive(Debug)]
pub(crate) struct HouseView {
    pub(super) team: TeamId,
    pub(crate) key: HouseKey,
    pub(crate) progress: Progress,
    /// Its place among the winners, from 1, and the time that it took.
    pub(crate) win: Option<(usize, Duration)>,
}

#[derive(Debug)]
pub(crate) struct PupilView {
    pub(super) who: PlayerId,
    pub(crate) name: Name,
    pub(crate) house: HouseKey,
    /// `None` for one who is not connected.
    pub(crate) whereabouts: Option<PlayerWhereabouts>,
}

pub(super) fn lesson(state: &State) -> LessonView {
    let connected = roster::pupils(state);
    let everyone = Vec::from_iter(connected.iter().copied().chain(absent(state)));
    let race = start_of_race(state, &everyone);
    let teams = todays_teams(state, &everyone, race);
    // A win in another world, or from before the class was divided, takes no one's place.
    let contest = |team, it: Finish| (state.houses.world_name(team), Some(it.at) >= race);
    let finishes = teams
        .iter()
        .filter_map(|&team| Some((team, finish(state, team)?)));
    let finishes = Vec::from_iter(finishes.map(|(team, it)| (contest(team, it), it.at)));
    let place = |team, own: Finish| {
        let is_ahead = |(other, at): &&_| *other == contest(team, own) && *at < own.at;
        1 + finishes.iter().filter(is_ahead).count()
    };
    let house = |team| HouseView {
        team,
        key: state.houses.key(team),
        progress: state.houses.house(team).progress(),
        win: finish(state, team).map(|it| (place(team, it), it.took)),
    };
    let pupil = |who| PupilView {
        who,
        name: state.name(who),
        house: state.houses.key(state.houses.team_of(who)),
        whereabouts: (state.connections.of(who))
            .map(|_| roster::sighting(state, who, true).whereabouts),
    };
    LessonView {
        houses: Few::of(teams, MAX_HOUSES).map(house),
        pupils: Few::of(everyone, MAX_PUPILS).map(pupil),
        connected: connected.len(),
        paused: state.timers.is_paused(),
    }
}

/// The pupils who have been here today, and are not now.
fn absent(state: &State) -> impl Iterator<Item = PlayerId> {
    // A name whose login could not be stored is no longer in the register.
    let is_registered = |who| state.accounts.named(&state.accounts[who].name) == Some(who);
    let left = state.lesson.those_who_left(state.timers.now());
    left.filter(move |&who| state.connections.of(who).is_none() && is_registered(who))
}

/// Those that today's pupils belong to come first, since the list may be cut short.
fn todays_teams(state: &State, pupils: &[PlayerId], race: Option<Moment>) -> Vec<TeamId> {
    let attended = BTreeSet::from_iter(pupils.iter().map(|&who| state.houses.team_of(who)));
    let is_in_race = |team| race.is_some() && start_of(state, team) == race;
    let has_won_today = |team| win_today(state, team).is_some();
    let others = (state.houses.teams())
        .filter(|&team| !attended.contains(&team) && (is_in_race(team) || has_won_today(team)));
    let mut teams = Vec::from_iter(attended.iter().copied().chain(others));
    if teams.is_empty() {
        teams.push(TeamId::SHARED);
    }
    teams
}

/// The teams of one `dela_in` all begin at the same moment, and that is stored. So the moment
/// that most pupils' teams share finds the absent teams of the race, also after a restart.
fn start_of_race(state: &State, pupils: &[PlayerId]) -> Option<Moment> {
    let mut votes = BTreeMap::<_, usize>::new();
    for &who in pupils {
        let start = start_of(state, state.houses.team_of(who));
        *votes.entry(start).or_default() += 1;
    }
    votes.into_iter().max_by_key(|&(_, count)| count)?.0
}

fn start_of(state: &State, team: TeamId) -> Option<Moment> {
    let began = state.houses.house(team).timeline().began;
    began.filter(|_| team != TeamId::SHARED)
}

fn win_today(state: &State, team: TeamId) -> Option<Finish> {
    let (key, now) = (state.houses.key(team), state.timers.now());
    state.lesson.finish_of(&key, now)
}

/// A house that was won before a restart knows it itself.
fn finish(state: &State, team: TeamId) -> Option<Finish> {
    win_today(state, team).or_else(|| {
        let timeline = state.houses.house(team).timeline();
        let at = timeline.won?;
        let took = at.since(timeline.began.unwrap_or(at));
        Some(Finish { at, took })
    })
}
