//! No text makes reading or reporting panic, and a world that is given out holds together.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::BASE;
use crate::text::{Lang, Severity, decode, report};
use crate::world::read;
use crate::world::read::keyword::Keyword;

const WORDS: &[&str] = &[
    "Hall",
    "Kök",
    "låda",
    "låda@Hall",
    "@",
    "N",
    "S",
    "Ö-V",
    "-",
    "–",
    "open",
    "locked",
    "MOVE",
    "USE",
    "en",
    "on",
    "in",
    "opens",
    "needs",
    "reveals",
    "after",
    "sets",
    "players",
    "2",
    "meanwhile",
    "wins",
    "answer",
    "describe",
    "a/b",
    "off",
    "\"",
    "”",
    "\"\"",
    "\"a b\"",
    "//",
    "İ",
    "\u{212b}",
    "\u{301}",
    "\u{1b}[2J",
    "漢",
    "\r",
    "_",
    ",",
];

fn line() -> impl Strategy<Value = String> {
    let words = prop::collection::vec(select(WORDS), 0..6);
    (select(Keyword::VARIANTS), words)
        .prop_map(|(keyword, words)| format!("{} {}\n", keyword.name(), words.join(" ")))
}

fn read_and_report(text: &str) {
    let reading = read("test", text);
    let has_errors = reading
        .problems
        .iter()
        .any(|problem| problem.severity == Severity::Error);
    assert_eq!(reading.world.is_none(), has_errors);
    let shown = report("test", text, &reading.problems, Lang::Sv, false);
    assert!(!shown.contains(|c: char| c.is_control() && c != '\n'));
    if let Some(world) = reading.world {
        let exits = world.rooms.iter().flat_map(|room| &room.exits);
        assert_eq!(exits.count(), 2 * world.doors.len());
        assert!(world.things.iter().all(|thing| {
            thing
                .inside
                .is_none_or(|holder| world[holder].container.is_some())
        }));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_statements(lines in prop::collection::vec(line(), 1..4)) {
        read_and_report(&format!("{BASE}{}", lines.concat()));
    }

    #[test]
    fn any_bytes(bytes in prop::collection::vec(any::<u8>(), 0..60)) {
        read_and_report(&decode(&bytes));
    }
}
