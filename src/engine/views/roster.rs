//! Who is connected, where they are, and whom a typed name means.

use crate::base::PlayerId;
use crate::engine::events::{GeneralEvent, GeneralRefusal, PlayerWhereabouts, Sighting};
use crate::engine::ids::TeamId;
use crate::engine::state::State;
use crate::house::Presence;
use crate::text::{Name, fits, fold, suggest};

/// `vilka` names this many, and counts the rest.
const MAX_LISTED: usize = 60;

/// Everyone connected who is not a teacher.
pub(in crate::engine) fn pupils(state: &State) -> Vec<PlayerId> {
    let is_pupil = |&who: &PlayerId| !state.classroom.is_teacher(who);
    state.connections.players().filter(is_pupil).collect()
}

/// Those connected who share a house, whether or not they are in it just now.
pub(in crate::engine) fn connected_in(
    state: &State,
    team: TeamId,
) -> impl Iterator<Item = PlayerId> {
    let players = state.connections.players();
    players.filter(move |&who| state.houses.team_of(who) == team)
}

/// The asker's own team comes first.
pub(in crate::engine) fn who_is_here(state: &State, asker: PlayerId) -> GeneralEvent {
    let team = state.houses.team_of(asker);
    let is_teammate = |&who: &PlayerId| state.houses.team_of(who) == team;
    let connected = state.connections.players();
    let others = connected.clone().filter(|who| !is_teammate(who));
    let listed = connected.clone().filter(is_teammate).chain(others);
    let mut listed: Vec<_> = listed.take(MAX_LISTED).collect();
    listed.sort_by_cached_key(|who| (!is_teammate(who), state.accounts[*who].name.key()));
    let sighting = |who| sighting(state, who, is_teammate(&who));
    GeneralEvent::Who {
        players: listed.into_iter().map(sighting).collect(),
        count: connected.len(),
    }
}

pub(super) fn sighting(state: &State, who: PlayerId, show_room: bool) -> Sighting {
    let team = state.houses.team_of(who);
    let house = state.houses.house(team);
    let whereabouts = match (house.room_of(who), state.locations.table_of(who)) {
        (Some(room), _) if show_room => PlayerWhereabouts::Room(house.world()[room].noun.clone()),
        (Some(_), _) => PlayerWhereabouts::OtherHouse(state.houses.name(team).cloned()),
        (None, Some(table)) => PlayerWhereabouts::Table(table),
        (None, None) => PlayerWhereabouts::Lobby,
    };
    Sighting {
        name: state.name(who),
        team: state.houses.name(team).cloned(),
        whereabouts,
        teacher: state.classroom.is_teacher(who),
        idle: state.connections.presence(who) == Presence::Idle,
    }
}

/// The player of exactly that name, connected or not.
pub(in crate::engine) fn spelled(state: &State, typed: &str) -> Option<PlayerId> {
    state.accounts.named(&Name::new(typed).ok()?)
}

/// As [`connected_player`], but someone who is away will do if spelled exactly.
pub(in crate::engine) fn known_player(
    state: &State,
    typed: &str,
) -> Result<PlayerId, GeneralRefusal> {
    spelled(state, typed).map_or_else(|| connected_player(state, typed), Ok)
}

/// The connected player whom `typed` names, with or without the dots.
pub(in crate::engine) fn connected_player(
    state: &State,
    typed: &str,
) -> Result<PlayerId, GeneralRefusal> {
    let known = spelled(state, typed);
    if let Some(who) = known.filter(|&who| state.connections.of(who).is_some()) {
        return Ok(who);
    }
    let (connected, folded) = (state.connections.players(), fold(typed));
    let name = |who: PlayerId| &state.accounts[who].name;
    let mut fitting = connected
        .clone()
        .filter(|&who| fits(&folded, &name(who).key()));
    if let (None, Some(who), None) = (known, fitting.next(), fitting.next()) {
        return Ok(who);
    }
    let suggestion = suggest(typed, connected.map(|who| name(who).as_str()));
    let typed: String = typed.chars().take(Name::MAX_LETTERS).collect();
    Err(GeneralRefusal::NoSuchPlayer {
        typed: typed.into(),
        suggestion: suggestion.and_then(|name| Name::new(name).ok()),
    })
}
