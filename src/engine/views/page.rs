//! What only the web page draws. The engine is asked for it, and never sends it by itself.

use std::sync::Arc;

use super::desk::{self, DeskView};
use super::map::{self, HouseMap};
use super::projector::{self, Projection};
use super::surroundings;
use crate::engine::ids::SessionId;
use crate::engine::locations::Location;
use crate::engine::state::State;
use crate::engine::tables::{ListedLevel, LobbyView};
use crate::text::{Lang, Name};
use crate::world::RoomId;

#[derive(Debug)]
pub(crate) enum Ui {
    Player(PlayerUi),
    Projector(Projection),
}

#[derive(Debug)]
pub(crate) struct PlayerUi {
    pub(crate) name: Name,
    pub(crate) team: Option<Arc<str>>,
    pub(crate) teacher: bool,
    pub(crate) paused: bool,
    pub(crate) has_password: bool,
    pub(crate) has_won: bool,
    /// For completion. The page has the names already.
    pub(crate) verbs: Vec<String>,
    pub(crate) surroundings: Surroundings,
    pub(crate) desk: Option<Box<DeskView>>,
}

#[derive(Debug)]
pub(crate) enum Surroundings {
    House {
        map: HouseMap,
        /// Where the others are, if that was asked for.
        people: Option<Vec<(Name, RoomId)>>,
    },
    /// With the Sokoban levels where the player goes on.
    Lobby(LobbyView, Vec<ListedLevel>),
    Table,
}

/// Nothing for a session that has not logged in.
pub(in crate::engine) fn ui(
    state: &State,
    session: SessionId,
    lang: Lang,
    with_people: bool,
) -> Option<Ui> {
    if state.connections.is_projector(session) {
        return Some(Ui::Projector(projector::projection(state)));
    }
    let who = state.connections.player_at(session)?;
    let surroundings = match state.locations.of(who) {
        Location::House => Surroundings::House {
            map: map::around(state, who)?,
            people: with_people.then(|| map::others(state, who)),
        },
        Location::Lobby | Location::Outside => Surroundings::Lobby(
            state.tables.lobby(),
            state.tables.next_levels(&state.name(who)),
        ),
        Location::Table(_) => Surroundings::Table,
    };
    Some(Ui::Player(PlayerUi {
        name: state.name(who),
        team: state.houses.name(state.houses.team_of(who)).cloned(),
        teacher: state.classroom.is_teacher(who),
        paused: state.timers.is_paused(),
        has_password: state.accounts[who].password.is_some(),
        has_won: state.houses.house_of(who).is_won(),
        verbs: surroundings::verbs(state, who, lang),
        surroundings,
        desk: desk::desk(state, who).map(Box::new),
    }))
}
