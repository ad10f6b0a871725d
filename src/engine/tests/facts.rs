//! What the random tests type.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::command::Verb;
pub(super) use crate::engine::checks::{assert_consistent, assert_same, lasting};
use crate::engine::{Engine, SessionId};
use crate::text::Lang;

/// `useful` are lines that get somewhere, among all those that are refused. `names` are words that
/// mean something in this test.
pub(super) fn any_line(
    engine: &Engine,
    session: SessionId,
    [useful, names]: [&[&str]; 2],
    random: &mut ChaCha8Rng,
) -> String {
    let offered = engine.completions(session, Lang::Sv);
    let (_, words) = offered.of("");
    let word = |random: &mut ChaCha8Rng| match random.random_range(0..10) {
        0..3 => names.choose(random).unwrap().to_string(),
        _ => words.choose(random).cloned().unwrap_or_default(),
    };
    match random.random_range(0..10) {
        0..4 => useful.choose(random).unwrap().to_string(),
        4 => format!(
            "gå {}",
            ["n", "s", "ö", "v", "upp", "ner"].choose(random).unwrap()
        ),
        5 => (0..random.random_range(0..9))
            .map(|_| random.random_range(' '..'\u{250}'))
            .collect(),
        _ => {
            // A password would only slow the test, and shut the crowd out.
            let verbs = Verb::ALL.iter().map(|verb| verb.name(Lang::Sv));
            let verbs: Vec<_> = verbs.filter(|it| *it != "byt_lösenord").collect();
            let count = random.random_range(0..3);
            let rest: Vec<_> = (0..count).map(|_| word(random)).collect();
            format!("{} {}", verbs.choose(random).unwrap(), rest.join(" "))
        }
    }
}

/// `HUSET_SEEDS` asks for a longer run.
pub(super) fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("HUSET_SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}
