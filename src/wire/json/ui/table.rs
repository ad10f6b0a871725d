//! What the page draws of the lobby and the tables, besides what every program is told.

use serde_json::{Value, json};

use super::shown::Changes;
use crate::engine::tables::play::Position;
use crate::engine::tables::{LevelSource, ListedLevel, LobbyView, Shelf, TableScene, TableView};
use crate::games::sokoban::{Direction, PushHint};
use crate::wire::json::table::name;

/// The page's list of levels has no room for more. The others are reached by typing.
const MAX_SHELVES: usize = 200;
const MAX_SOLVED_MARKED: usize = 2000;

pub(super) fn lobby(changes: &mut Changes<'_>, lobby: &LobbyView, next_levels: &[ListedLevel]) {
    changes.list("tables", lobby.tables.iter().map(|it| (it.id, listing(it))));
    let level = |it: &ListedLevel| json!({ "collection": it.collection, "number": it.number });
    changes.whole(
        "next_levels",
        Value::from_iter(next_levels.iter().map(level)),
    );
}

pub(super) fn shelves(shelves: &[Shelf]) -> Value {
    let shelf = |shelf: &Shelf| {
        let solved: Vec<_> = shelf.solved.iter().take(MAX_SOLVED_MARKED).collect();
        json!({ "name": shelf.name, "levels": shelf.level_count, "solved": solved })
    };
    shelves.iter().take(MAX_SHELVES).map(shelf).collect()
}

pub(super) fn extras(view: &TableView) -> Value {
    let scene = &view.scene;
    let mut table = json!({
        "free": scene.free_seats(),
        "missing": scene.missing(),
        "latecomers": scene.latecomers.iter().map(name).collect::<Value>(),
        "may_start": view.may_start,
        "stake": view.stake.map(<&str>::from),
    });
    match &scene.position {
        Position::Blackjack(round) => table["dealer"] = round.dealer_total().into(),
        Position::Spejlaeg(round) => {
            let standing = |player| json!({ "place": round.place_of(player), "left": round.has_withdrawn(player) });
            table["standings"] = (0..round.baskets().len()).map(standing).collect();
        }
        Position::TicTacToe(game) => {
            if let Some(line) = game.board.winning_line() {
                table["line"] = json!(line.map(|square| square.to_string()));
            }
        }
        Position::Sokoban(puzzle) => {
            if let LevelSource::Listed(place) = &puzzle.source {
                table["level"] = json!({
                    "collection": place.collection,
                    "number": place.number,
                    "title": puzzle.level.title(),
                });
            }
            if let Some(hint) = puzzle.hint.as_ref().and_then(hint) {
                table["hint"] = hint;
            }
        }
    }
    table
}

/// Nothing if there is nothing to mark.
fn hint(hint: &PushHint) -> Option<Value> {
    let lurd = |steps: &[Direction]| steps.iter().map(|step| step.letter()).collect::<String>();
    match hint {
        PushHint::Push { at, steps, .. } => {
            Some(json!({ "steps": lurd(steps), "box": { "x": at.x, "y": at.y } }))
        }
        PushHint::Walk { steps } => Some(json!({ "steps": lurd(steps) })),
        PushHint::Lost { undo } => Some(json!({ "undo": undo })),
        PushHint::Impossible | PushHint::Solved | PushHint::Unknown => None,
    }
}

fn listing(scene: &TableScene) -> Value {
    json!({
        "id": scene.id,
        "game": scene.game.code(),
        "seats": scene.seats.iter().map(name).collect::<Vec<_>>(),
        "free": scene.free_seats(),
    })
}
