//! What is around one player: their room or table, and the words that apply there.

use crate::base::PlayerId;
use crate::command::{self, Awaited, Completions, FollowUp, Scope, Situation};
use crate::engine::claim::Client;
use crate::engine::connections::Asked;
use crate::engine::events::{Event, GeneralEvent};
use crate::engine::locations::Location;
use crate::engine::port::Context;
use crate::engine::state::State;
use crate::engine::tables::{TableEvent, TableView};
use crate::house::{House, RoomView};
use crate::text::Lang;

/// Which parts of a [`Context`] to fill in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::engine) struct ContextParts {
    pub(in crate::engine) room: bool,
    pub(in crate::engine) holding: bool,
    pub(in crate::engine) table: bool,
}

impl ContextParts {
    pub(in crate::engine) const ALL: Self = Self {
        room: true,
        holding: true,
        table: true,
    };
}

pub(in crate::engine) fn context(
    state: &State,
    who: PlayerId,
    client: Client,
    parts: ContextParts,
) -> Option<Box<Context>> {
    if client == Client::Text || parts == ContextParts::default() {
        return None;
    }
    let mut context = Context::default();
    if let Some(house) = house(state, who) {
        context.room = parts.room.then(|| house.view(who)).flatten();
        context.holding = parts.holding.then(|| house.holding(who));
        if parts.room && client != Client::Json {
            context.fixtures = house.fixtures(who);
        }
        if parts.room && client == Client::Mud {
            context.place = house.room_of(who).map(|room| (house.world().clone(), room));
        }
    } else if parts.table
        && let Some(mut table) = table(state, who)
    {
        if state.is_paused_for(who) {
            table.legal.clear();
        }
        context.table = Some(table);
    }
    Some(Box::new(context))
}

/// The house that the player is in.
pub(in crate::engine) fn house(state: &State, who: PlayerId) -> Option<&House> {
    state
        .locations
        .is_in_house(who)
        .then(|| state.houses.house_of(who))
}

/// The table where the player sits or watches.
pub(in crate::engine) fn table(state: &State, who: PlayerId) -> Option<TableView> {
    state.tables.view(state.locations.table_of(who)?, who)
}

/// The player's table, or the lobby and who stands about in it.
pub(in crate::engine) fn lobby(state: &State, who: PlayerId) -> Vec<Event> {
    if let Some(table) = table(state, who) {
        return vec![TableEvent::Table(table).into()];
    }
    let mut events = vec![TableEvent::Lobby(state.tables.lobby()).into()];
    if let count @ 1.. = others_in_lobby(state, who).count() {
        let named = others_in_lobby(state, who).take(RoomView::MAX_NAMED);
        let names = named.map(|other| state.name(other)).collect();
        events.push(GeneralEvent::LobbyCompany { names, count }.into());
    }
    events
}

/// Those who are connected and stand in the lobby, at no table.
pub(in crate::engine) fn others_in_lobby(
    state: &State,
    who: PlayerId,
) -> impl Iterator<Item = PlayerId> {
    let in_lobby = state
        .locations
        .all()
        .filter(|&(_, location)| location == Location::Lobby);
    in_lobby
        .map(|(other, _)| other)
        .filter(move |&other| other != who && state.connections.of(other).is_some())
}

/// Which verbs apply to the player now.
pub(in crate::engine) fn scope(state: &State, who: PlayerId) -> Scope {
    let place = match state.locations.of(who) {
        Location::House => command::Venue::House,
        Location::Table(id) if let Some(game) = state.tables.game(id) => {
            command::Venue::Table(game)
        }
        Location::Table(_) | Location::Lobby | Location::Outside => command::Venue::Lobby,
    };
    Scope {
        place,
        teacher: state.classroom.is_teacher(who),
        mode: state.config.mode,
    }
}

/// How the player's next line is to be read.
pub(in crate::engine) fn situation(state: &State, who: PlayerId) -> Situation {
    let asked = state
        .connections
        .of(who)
        .and_then(|it| it.dialogue.asked.as_ref());
    let scope = scope(state, who);
    let is_in_house = scope.place == command::Venue::House;
    Situation {
        scope,
        world: is_in_house.then(|| state.houses.house_of(who).world().clone()),
        awaited: asked.map(|asked| match asked {
            Asked::Confirmation(_) => Awaited::Confirmation,
            Asked::FollowUp(FollowUp::Offer(_)) => Awaited::YesToOffer,
            Asked::FollowUp(FollowUp::Await(awaited)) => *awaited,
        }),
    }
}

pub(in crate::engine) fn completions(state: &State, who: PlayerId, lang: Lang) -> Completions {
    let names = house(state, who).map(|house| command::names_in_sight(house, who));
    Completions {
        verbs: verbs(state, who, lang),
        names: names.unwrap_or_default(),
        places: command::places(house(state, who), lang),
    }
}

pub(in crate::engine) fn verbs(state: &State, who: PlayerId, lang: Lang) -> Vec<String> {
    let lang = state.accounts[who].settings.lang.unwrap_or(lang);
    let moves = table(state, who).into_iter().flat_map(|table| table.legal);
    let world = house(state, who).map(|house| &**house.world());
    let verbs = command::verbs_in_scope(scope(state, who), lang, world);
    moves
        .map(|legal| legal.command(lang))
        .chain(verbs)
        .collect()
}
