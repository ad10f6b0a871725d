//! Lines that no one has thought of: the phrases, with words added, swapped and left out.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{ANNA, Game, read};

const WORLD: &str = include_str!("world.txt");

/// Eight lines for one game.
fn jumbles(seed: u64) -> Vec<String> {
    let rows = include_str!("phrases.txt").lines();
    let typed = rows.filter_map(|row| Some(row.split_once(" => ")?.0));
    let phrases: Vec<Vec<_>> = typed
        .flat_map(|lines| lines.split('|'))
        .map(|line| line.split_whitespace().collect())
        .collect();
    let all_words = phrases.concat();
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut jumble = || {
        let mut words = phrases.choose(&mut rng).unwrap().clone();
        let start = rng.random_range(0..=words.len());
        let end = words.len().min(start + rng.random_range(0..2));
        let count = rng.random_range(0..3);
        words.splice(start..end, all_words.sample(&mut rng, count).copied());
        words.join(" ")
    };
    (0..8).map(|_| jumble()).collect()
}

#[test]
fn a_jumble_is_acted_on_or_else_explained() {
    let world = read(WORLD);
    let (mut changed_the_house, mut explained) = (0, 0);
    for seed in 0..200 {
        let mut game = Game::in_world(world.clone());
        for line in jumbles(seed) {
            game.house.commit();
            let told = game.play(&line);
            changed_the_house += usize::from(!game.house.changes().is_empty());
            assert_ne!(told, "", "{line}");
            if let Some((_, explanation)) = told.split_once(": ") {
                assert!(explanation.contains(char::is_alphabetic), "{line}: {told}");
                explained += 1;
            }
        }
    }
    // Jumbles that were all nonsense, or all sense, would test little.
    assert!(
        changed_the_house > 100 && explained > 400,
        "{changed_the_house} and {explained}"
    );
}

#[test]
fn capitals_and_extra_spaces_do_not_change_what_a_jumble_means() {
    let world = read(WORLD);
    for seed in 0..200 {
        let [mut plain, mut shouted] = [(); 2].map(|()| Game::in_world(world.clone()));
        for line in jumbles(seed) {
            let shout = format!(" {} ", line.to_uppercase().replace(' ', "  "));
            // An explanation may quote the line, so only its code is compared.
            let meaning = |told: String| {
                let code = told.split(": ").next().unwrap();
                code.to_lowercase().replace("  ", " ")
            };
            assert_eq!(
                meaning(shouted.play(&shout)),
                meaning(plain.play(&line.to_lowercase())),
                "seed {seed}: {line}"
            );
        }
        assert_eq!(shouted.house.room_of(ANNA), plain.house.room_of(ANNA));
    }
}
