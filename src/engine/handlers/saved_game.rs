//! `spara` and `ladda`. Only someone who plays alone needs them, since a server saves everything.

use super::output::{Handled, Response, reply_with, respond};
use super::{moving, saving, worlds};
use crate::base::PlayerId;
use crate::engine::events::{GeneralEvent, GeneralRefusal};
use crate::engine::houses::SavedHouse;
use crate::engine::ids::TeamId;
use crate::engine::port::{Output, SavedGame};
use crate::engine::saved::{Change, Saved};
use crate::engine::state::State;
use crate::engine::tables::Leaving;
use crate::engine::timers::Timer;

pub(super) fn save(state: &mut State, who: PlayerId) -> Handled {
    if !state.config.mode.is_alone() {
        return already_saved(state);
    }
    let key = state.houses.key(TeamId::SHARED);
    let room = state.houses.last_room(TeamId::SHARED, who);
    let house = SavedHouse {
        key: key.clone(),
        records: state.houses.house(TeamId::SHARED).records(),
        rooms: Vec::from_iter(room.map(|room| (state.name(who), room.clone()))),
        left_behind: Vec::new(),
    };
    let mut changes = vec![
        Change::WinsRemoved(key.world.clone()),
        Change::HouseRemoved(key),
        Change::Account(state.accounts[who].clone()),
        Change::House(house),
    ];
    changes.extend(state.tables.scores().all().cloned().map(Change::Score));
    changes.extend(state.wins.all().iter().cloned().map(Change::Win));
    state.delivery.send(Output::SaveGame(changes));
    Ok(Response::Later)
}

pub(super) fn load(state: &mut State) -> Handled {
    if !state.config.mode.is_alone() {
        return already_saved(state);
    }
    state.delivery.send(Output::LoadGame);
    Ok(Response::Later)
}

fn already_saved(state: &State) -> Handled {
    let saving = state.config.saving;
    reply_with(GeneralEvent::AlreadySaved { saving })
}

pub(super) fn done(state: &mut State, result: SavedGame) {
    let player = state.connections.players().next();
    let Some((who, connection)) = player.and_then(|who| Some((who, state.connections.of(who)?)))
    else {
        return;
    };
    let session = connection.session();
    let handled = match result {
        SavedGame::Written => reply_with(GeneralEvent::GameSaved),
        SavedGame::Read(saved) => resume(state, who, *saved),
        SavedGame::Failed(cause) => Err(GeneralRefusal::SavedGameFailed(cause.into()).into()),
    };
    respond(state, session, handled);
}

/// The settings of today stay.
fn resume(state: &mut State, who: PlayerId, mut saved: Saved) -> Handled {
    if saved.worlds.houses.is_empty() {
        return Err(GeneralRefusal::NoSavedGame.into());
    }
    let name = state.name(who);
    saved.resume_as(&name, state.timers.now());
    moving::leave(state, who, Leaving::OwnDoing);
    let scores = state.tables.scores_mut();
    scores.forget(&name);
    saved.scores.into_iter().for_each(|it| scores.restore(it));
    state
        .wins
        .forget_world(state.houses.world_name(TeamId::SHARED));
    worlds::restore(state, saved.worlds);
    saving::keep_unstored(state);
    state.timers.cancel(Timer::GiveUpOn(who));
    let mut events = vec![GeneralEvent::GameLoaded.into()];
    events.extend(moving::enter_house(state, who));
    Ok(Response::Now(events))
}
