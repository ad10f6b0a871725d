//! A table and each game's state, as JSON.

use serde_json::{Value, json};

use crate::engine::tables::play::Position;
use crate::engine::tables::{Phase, Sitter, TableScene, TableView};
use crate::games::blackjack::{Card, Hand};
use crate::games::sokoban::Tile;
use crate::games::spejlaeg::Die;
use crate::games::tictactoe::{Board, Mark, Square};
use crate::text::Lang;

/// Names and moves are the same for every client, and Swedish commands work in any language.
const LANG: Lang = Lang::Sv;

pub(super) fn table(view: &TableView) -> Value {
    let scene = &*view.scene;
    let legal: Vec<_> = view.legal.iter().map(|legal| legal.command(LANG)).collect();
    json!({
        "id": scene.id,
        "game": scene.game.code(),
        "seats": scene.seats.iter().map(name).collect::<Vec<_>>(),
        "step": scene.step,
        "turn": scene.turn().map(name),
        "legal": legal,
        "over": scene.phase == Phase::Over,
        "winner": scene.winner.as_ref().map(name),
        "state": state(scene),
    })
}

pub(super) fn name(sitter: &Sitter) -> String {
    sitter.name(LANG)
}

fn state(scene: &TableScene) -> Value {
    let names = scene.lineup.iter().map(name);
    match &scene.position {
        Position::Blackjack(round) => json!({
            "dealer": cards(round.dealer()),
            "hands": names.zip(round.hands()).map(hand).collect::<Value>(),
        }),
        Position::Spejlaeg(round) => json!({
            "baskets": names.zip(round.baskets()).map(basket).collect::<Value>(),
            "cups": round.cups(),
            "pan": round.pan(),
            "die": round.die().map(Die::pips),
        }),
        Position::Sokoban(puzzle) => json!({
            "kind": puzzle.level.kind().code(),
            "rows": puzzle.tiles.iter().map(|tiles| symbols(tiles)).collect::<Value>(),
            "moves": puzzle.moves,
            "pushes": puzzle.pushes,
        }),
        Position::TicTacToe(game) => json!({
            "rows": Square::ROWS.map(|squares| row(game.board, squares)),
            "x": scene.lineup.get(game.player_with(Mark::X)).map(name),
        }),
    }
}

fn cards(cards: &[Card]) -> Value {
    cards.iter().map(Card::to_string).collect()
}

fn hand((name, hand): (String, &Hand)) -> Value {
    json!({
        "name": name,
        "cards": cards(hand.cards()),
        "low": hand.low(),
        "high": hand.high(),
        "best": hand.best(),
        "status": <&str>::from(hand.status()),
    })
}

fn basket((name, eggs): (String, &u8)) -> Value {
    json!({ "name": name, "eggs": eggs })
}

fn row(board: Board, squares: [Square; 3]) -> String {
    let symbol = |square| board.at(square).map_or(".".into(), |mark| mark.to_string());
    squares.map(symbol).concat()
}

fn symbols(tiles: &[Tile]) -> String {
    tiles.iter().map(|tile| tile.symbol()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Moment;
    use crate::engine::{Claim, Client, Config, Engine, Input, Output, Saved, SessionId};
    use crate::games::sokoban::builtin;
    use crate::text::Name;
    use crate::world;

    /// The table in the reply to Anna's last line.
    fn after(lines: &[&str]) -> Value {
        let world = world::read("test", "room Hall\nstart Hall").world.unwrap();
        let (now, session) = (Moment::default(), SessionId(1));
        let mut engine = Engine::new(Config::new(world.into()), Saved::default(), now);
        let claim = Claim::new(Name::new("Anna").unwrap(), Client::Json).into();
        engine.step(Input::Login { session, claim }, now);
        for line in lines {
            engine.step(engine.input_for(session, line), now);
        }
        let Some(Output::Reply { reply, .. }) = engine.take_outputs().last() else {
            panic!("no reply");
        };
        table(&reply.context.unwrap().table.unwrap())
    }

    #[test]
    fn a_table_that_waits_for_players_has_no_turn_and_is_not_over() {
        let expected = json!({
            "id": 1, "game": "tictactoe", "seats": ["Anna"], "step": 0, "turn": null, "legal": [],
            "over": false, "winner": null, "state": {"rows": ["...", "...", "..."], "x": "Anna"},
        });
        assert_eq!(after(&["spela tre_i_rad"]), expected);
    }

    #[test]
    fn tic_tac_toe_has_rows_from_the_top_and_a_winner() {
        let expected = json!({
            "id": 1, "game": "tictactoe", "seats": ["Anna", "Dator 1"], "step": 6, "turn": null,
            "legal": [], "over": true, "winner": "Anna",
            "state": {"rows": ["X.O", "XO.", "X.."], "x": "Anna"},
        });
        assert_eq!(
            after(&["spela tre_i_rad dator", "A1", "A2", "A3"]),
            expected
        );
    }

    #[test]
    fn black_jack_shows_every_card_and_each_value() {
        let dealt = after(&["spela blackjack"]);
        let hand = json!({
            "name": "Anna", "cards": ["QD", "8C"], "low": 18, "high": 18, "best": 18,
            "status": "playing",
        });
        assert_eq!(dealt["state"], json!({"dealer": ["2C"], "hands": [hand]}));
        assert_eq!(
            (&dealt["turn"], &dealt["legal"]),
            (&json!("Anna"), &json!(["dra", "stanna"]))
        );
        let ended = after(&["spela blackjack", "stanna"]);
        assert_eq!(
            (&ended["over"], &ended["winner"]),
            (&json!(true), &Value::Null)
        );
    }

    #[test]
    fn sokoban_has_rows_in_the_symbols_of_its_files() {
        let start = after(&["spela sokoban lådor"]);
        let rows = builtin::collections()[1].level(1).unwrap().unwrap().rows();
        assert_eq!(
            start["state"],
            json!({"kind": "boxes", "rows": rows, "moves": 0, "pushes": 0})
        );
        let solved = after(&["spela sokoban lådor", "ö"]);
        assert_eq!(
            (&solved["winner"], &solved["legal"]),
            (&json!("Anna"), &json!([]))
        );
        assert_eq!(solved["state"]["pushes"], 1);
    }

    #[test]
    fn spejlaeg_shows_the_last_throw() {
        assert_eq!(after(&["spela spejlæg dator"])["state"]["die"], Value::Null);
        let thrown = after(&["spela spejlæg dator", "kasta"]);
        let expected = json!({
            "baskets": [{"name": "Anna", "eggs": 7}, {"name": "Dator 1", "eggs": 8}],
            "cups": [false, false, false, false, true], "pan": 0, "die": 5,
        });
        assert_eq!(thrown["state"], expected);
        assert_eq!(thrown["legal"], json!(["kasta", "passa"]));
    }
}
