//! What holds for every row of the tables of verbs and games.

use crate::command::words::tokenise;
use crate::command::{
    Command, General, HouseVerb, LobbyVerb, Order, PuzzleCommand, Situation, TableCommand, Venue,
    Verb, lexicon, parse,
};
use crate::games::Game;
use crate::house::{Action, Instruction, Opening, Subject};
use crate::text::Lang;

#[test]
fn every_name_and_alias_finds_its_verb() {
    for &verb in Verb::ALL {
        for name in [Lang::Sv, Lang::En].iter().flat_map(|&it| verb.names(it)) {
            for typed in [name.to_owned(), name.replace('_', " "), name.to_uppercase()] {
                let found = lexicon::find(&Vec::from_iter(tokenise(&typed)));
                let mut whole = found.iter().filter(|it| it.rest.is_empty());
                assert!(whole.any(|it| it.table_verb() == Some(verb)), "{typed}");
            }
        }
    }
}

#[test]
fn no_secret_shows_in_a_debug_print() {
    for line in [
        "byt_lösenord hemligt",
        "lärare hemligt",
        "byt_lösnord hemligt",
        "ändra lösenord till hemligt",
    ] {
        let command = parse(line, &Situation::default(), Lang::Sv);
        assert!(!format!("{command:?}").contains("hemligt"), "{line}");
    }
}

fn at_table(game: Game, line: &str) -> Command {
    let mut situation = Situation::default();
    situation.scope.place = Venue::Table(game);
    parse(line, &situation, Lang::Sv)
}

#[test]
fn every_word_of_a_move_is_read_at_its_table() {
    for &game in Game::ALL {
        for word in game.row().moves.iter().flat_map(|row| row.all_words()) {
            let line = match word {
                "kör" | "run" => format!("{word} LURD"),
                _ => word.replace('_', " "),
            };
            assert!(matches!(at_table(game, &line), Command::Table(_)), "{line}");
        }
    }
}

#[test]
fn talk_is_never_a_move() {
    for &game in Game::ALL {
        for line in ["säg dra", "säg B2", "ropa upp", "viska Bo kasta"] {
            assert!(matches!(at_table(game, line), Command::Chat(_)), "{line}");
        }
        for line in ["dra inte", "ska jag kasta?", "mitten är bäst", "ge upp"] {
            let is_move = matches!(at_table(game, line), Command::Table(TableCommand::Move(_)));
            assert!(!is_move, "{line}");
        }
    }
}

#[test]
fn a_command_that_only_lists_something_may_be_asked_for() {
    let mut teaching = Situation::default();
    (teaching.scope.teacher, teaching.scope.place) = (true, Venue::Lobby);
    let asked = |line| parse(line, &teaching, Lang::Sv);
    assert!(matches!(
        asked("insläpp?"),
        Command::Teacher(Order::Admission(None))
    ));
    assert!(matches!(
        asked("ignorera?"),
        Command::General(General::Ignore(None))
    ));
    assert!(matches!(asked("ignorera Bo?"), Command::Misread(_)));
    let levels = at_table(Game::Sokoban, "banor?");
    assert!(matches!(
        levels,
        Command::Table(TableCommand::Puzzle(PuzzleCommand::List))
    ));
}

#[test]
fn the_house_knows_the_names_of_the_verbs_that_its_prover_plays() {
    let world = super::read("room A\nstart A\nthing bok A MOVE");
    let thing = world.thing_ids().next().unwrap();
    let what = Opening::Thing(thing);
    let (to, about) = (thing, Vec::new());
    for (verb, action) in [
        (HouseVerb::Take, Action::Take(thing)),
        (HouseVerb::Open, Action::Open(what)),
        (HouseVerb::Unlock, Action::Unlock { what, key: None }),
        (HouseVerb::Chop, Action::Chop { what, tool: None }),
        (HouseVerb::Examine, Action::Examine(Subject::Thing(thing))),
        (HouseVerb::Read, Action::Read(thing)),
        (HouseVerb::Light, Action::Light(thing)),
        (HouseVerb::Talk, Action::Talk { to, about }),
    ] {
        for name in [Lang::Sv, Lang::En].map(|lang| Verb::House(verb).name(lang)) {
            assert!(action.spellings().contains(&name), "{name}");
        }
    }
    for (lang, word) in [Lang::Sv, Lang::En]
        .into_iter()
        .zip(Instruction::SEARCH_VERBS)
    {
        assert!(
            Verb::House(HouseVerb::Examine)
                .names(lang)
                .any(|it| it == word)
        );
    }
}

#[test]
fn every_game_is_named_in_the_help_and_in_the_manual() {
    let guides = [
        (Lang::Sv, include_str!("../../../docs/players/spelen.md")),
        (Lang::En, include_str!("../../../docs/players/games.md")),
    ];
    let protocol = include_str!("../../../docs/programmers/protocol.md");
    for game in Game::ALL {
        for (lang, guide) in guides {
            let word = game.word(lang);
            assert!(
                Verb::Lobby(LobbyVerb::Play).help(lang).contains(word),
                "{word}"
            );
            assert!(guide.contains(game.word(Lang::Sv)), "{word}");
        }
        assert!(
            protocol.contains(&format!("| `{}` |", game.code())),
            "{game:?}"
        );
    }
}
