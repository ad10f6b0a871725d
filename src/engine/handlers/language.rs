//! A player who reads another language than their world is written in.

use crate::base::PlayerId;
use crate::engine::events::{Event, GeneralEvent};
use crate::engine::state::State;

/// How many worlds in a player's own language they are pointed to.
const MAX_SUGGESTED_WORLDS: usize = 3;

/// Says so once, when the player comes to have a world in another language than they have chosen.
pub(super) fn note_if_foreign(state: &mut State, who: PlayerId, events: &mut Vec<Event>) {
    let Some(connection) = state.connections.of(who).filter(|_| !events.is_empty()) else {
        return;
    };
    let world = state.houses.house_of(who).world();
    let chosen = state.accounts[who]
        .settings
        .lang
        .or(connection.client().lang());
    let foreign = chosen.filter(|&it| it != world.lang).map(|_| &world.name);
    if foreign == connection.dialogue.foreign_world.as_ref() {
        return;
    }
    let worlds = state.catalogue.all().map(|it| it.world());
    let others = worlds
        .filter(|it| Some(it.lang) == chosen)
        .take(MAX_SUGGESTED_WORLDS);
    let note = foreign.map(|name| GeneralEvent::OtherLanguage {
        world: name.clone(),
        written_in: world.lang,
        others: others.map(|it| it.name.clone()).collect(),
        team: (!state.config.mode.is_alone()).then(|| state.name(who)),
    });
    // A login ends with the room.
    let is_login = matches!(
        events.first(),
        Some(Event::General(GeneralEvent::LoggedIn { .. }))
    );
    let at = if is_login { 1 } else { events.len() };
    events.splice(at..at, note.map(Event::from));
    let foreign = foreign.cloned();
    if let Some(dialogue) = state.connections.dialogue(who) {
        dialogue.foreign_world = foreign;
    }
}
