//! What the page draws of the lobby and the tables, besides what every program is told.

use std::sync::Arc;

use serde_json::{Value, json};

use super::shown::Changes;
use crate::engine::tables::play::Position;
use crate::engine::tables::{LevelSource, LobbyView, TableScene, TableView};
use crate::games::sokoban::Collection;
use crate::wire::json::table::name;

pub(super) fn lobby(changes: &mut Changes<'_>, lobby: &LobbyView) {
    changes.list("tables", lobby.tables.iter().map(|it| (it.id, listing(it))));
}

pub(super) fn collections(changes: &mut Changes<'_>, all: &[Arc<Collection>]) {
    changes.whole("collections", Value::from_iter(all.iter().map(collection)));
}

pub(super) fn extras(view: &TableView) -> Value {
    let mut table = json!({ "missing": view.scene.missing(), "may_start": view.may_start });
    match &view.scene.position {
        Position::Blackjack(round) => table["dealer"] = round.dealer_total().into(),
        Position::Sokoban(puzzle) => {
            if let LevelSource::Listed(place) = &puzzle.source {
                table["level"] = json!({
                    "collection": place.collection,
                    "number": place.number,
                    "title": puzzle.level.title(),
                });
            }
        }
        Position::Spejlaeg(_) | Position::TicTacToe(_) => {}
    }
    table
}

fn listing(scene: &Arc<TableScene>) -> Value {
    json!({
        "id": scene.id,
        "game": scene.game.code(),
        "seats": scene.seats.iter().map(name).collect::<Vec<_>>(),
        "free": scene.size.saturating_sub(scene.seats.len()),
    })
}

fn collection(collection: &Arc<Collection>) -> Value {
    json!({ "name": collection.name(), "levels": collection.len() })
}
