//! Tests of reviews: the checklist, the search for copies, and the table.

mod assignment;
mod likeness;
mod table;

use super::Review;
use crate::house::ProofBudget;
use crate::text::Lang;

/// Six rooms with every kind of door and thing, where all four `USE` things are keys.
const FOUR_KEYS: &str = include_str!("../../../tests/data/hand-ins/four_keys.txt");

fn review(text: &str) -> Review {
    Review::of("min", text, ProofBudget::CHECK, Lang::Sv).0
}

#[test]
fn the_statements_are_listed_even_if_the_file_has_errors() {
    let review = review("text bok Hej\nSTART Hall\n// door\nroom Hall\nroom Kök\nrum Vind");
    assert_eq!(review.statements, ["room", "start", "text"]);
    assert_eq!(review.verdict(Lang::Sv), "har 2 fel");
    assert_eq!(review.requirements, []);
}

#[test]
fn a_search_that_gives_up_rules_nothing_out() {
    let (review, _) = Review::of("min", FOUR_KEYS, ProofBudget(1), Lang::Sv);
    assert_eq!(review.winnable, super::Winnable::Unknown);
    assert_eq!(
        review.requirements[0].tally(Lang::En),
        "rooms: 6 (at least 6)"
    );
}

#[test]
fn opposite_directions_are_known_in_any_spelling() {
    for (pairs, remarks) in [
        (
            "norr-S Ö-väster norra-södra V-H U-N Ö-tillbaka lucka-ner",
            0,
        ),
        ("nordost-nordost N-Ö uppför-upp", 1),
    ] {
        for pair in pairs.split(' ') {
            let review = review(&format!("room A\nroom B\nstart A\ndoor {pair} open A B"));
            assert_eq!(review.problems.len(), remarks, "{pair}");
        }
    }
}

#[test]
fn a_verb_that_takes_over_a_needed_command_is_pointed_out() {
    let world = "room A\nroom B\nstart A\ngoal B bok\ndoor N-S closed A B
        thing bok A MOVE\nthing spak A CONSTANT";
    for (verb, command) in [
        ("gå_N", "`gå N`"),
        ("öppna_N", "`öppna N`"),
        ("ta_bok", "`ta bok`"),
    ] {
        let review = review(&format!("{world}\naction {verb} spak \"x\""));
        assert_eq!(review.verdict(Lang::Sv), "okänt om världen går att vinna");
        let [warning] = &review.problems[..] else {
            panic!("{:?}", review.problems);
        };
        assert_eq!(warning.line, 8);
        assert!(warning.message(Lang::Sv).contains(command), "{warning:?}");
    }
    let review = review(&format!("{world}\nthing stav A USE gå_N"));
    assert_eq!(review.verdict(Lang::Sv), "okänt om världen går att vinna");
}
