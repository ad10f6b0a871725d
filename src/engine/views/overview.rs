//! `översikt`: how each house and each pupil is doing.

use std::collections::BTreeMap;
use std::time::Duration;

use super::roster;
use crate::base::PlayerId;
use crate::engine::events::{Overview, PupilReport, TeamReport};
use crate::engine::ids::TeamId;
use crate::engine::state::State;

/// A house where nothing new has been found or opened for this long seems stuck.
const STUCK_AFTER: Duration = Duration::from_secs(5 * 60);
/// So does a pupil with this many refusals in a row.
const STUCK_AFTER_REFUSALS: u32 = 5;
const MAX_LISTED_A_TEAM: usize = 60;
const MAX_LISTED_WINS: usize = 60;

pub(in crate::engine) fn overview(state: &State) -> Overview {
    let mut members: BTreeMap<TeamId, Vec<PlayerId>> = BTreeMap::new();
    for who in roster::pupils(state) {
        members
            .entry(state.houses.team_of(who))
            .or_default()
            .push(who);
    }
    let report = |team| team_report(state, team, members.get(&team).map_or(&[], Vec::as_slice));
    let wins = state.wins.all();
    Overview {
        teams: state.houses.teams().map(report).collect(),
        connected: members.values().map(Vec::len).sum(),
        paused: state.timers.is_paused(),
        all_muted: state.classroom.is_all_muted(),
        admission_open: state.classroom.is_admission_open(),
        forbidden: state.classroom.forbidden(),
        wins: wins.iter().rev().take(MAX_LISTED_WINS).cloned().collect(),
        win_count: wins.len(),
    }
}

fn team_report(state: &State, team: TeamId, members: &[PlayerId]) -> TeamReport {
    let progress = state.houses.house(team).progress();
    let listed = members.iter().take(MAX_LISTED_A_TEAM);
    let mut pupils: Vec<_> = listed.filter_map(|&who| pupil_report(state, who)).collect();
    pupils.sort_by_cached_key(|pupil| pupil.sighting.name.key());

    TeamReport {
        name: state.houses.name(team).cloned(),
        world: state.houses.world_name(team).clone(),
        stuck_for: stuck_for(state, team, members),
        progress,
        pupils,
        pupil_count: members.len(),
    }
}

/// How long those in the house have got nowhere, if that is long.
pub(super) fn stuck_for(state: &State, team: TeamId, members: &[PlayerId]) -> Option<Duration> {
    let timeline = state.houses.house(team).timeline();
    let is_trying =
        |&who: &PlayerId| state.connections.of(who).is_some() && state.locations.is_in_house(who);
    if timeline.won.is_some() || !members.iter().any(is_trying) {
        return None;
    }
    // A house that has stood empty since the last lesson has not been stuck all that time.
    let arrival = |&who: &PlayerId| Some(state.connections.of(who)?.since());
    let first_arrival = members.iter().filter_map(arrival).min()?;
    let stalled = state
        .timers
        .now()
        .since(first_arrival.max(timeline.last_advance));
    (stalled >= STUCK_AFTER).then_some(stalled)
}

pub(super) fn pupil_report(state: &State, who: PlayerId) -> Option<PupilReport> {
    let connection = state.connections.of(who)?;
    let refusals = connection.dialogue.refused_in_a_row;
    // Listening to the teacher before a round is not being idle in it.
    let began = state.houses.house_of(who).timeline().began;
    let last_active = connection.last_typed().max(began.unwrap_or_default());
    Some(PupilReport {
        sighting: roster::sighting(state, who, true),
        silent_for: state.timers.now().since(last_active),
        refusals: (refusals >= STUCK_AFTER_REFUSALS).then_some(refusals),
        muted: state.accounts[who].muted,
    })
}
