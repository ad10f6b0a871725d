//! Groups that type what their hints say, word for word. `house::tests::hinting` tries more worlds,
//! without the words.

use super::{Bench, built_in, config_of, world};
use crate::engine::{Config, Event, SessionId};
use crate::house::tests::{can_be_won_without_answers, random_world, seeds, tangled_world};
use crate::house::{self, House};
use crate::render::command_line;
use crate::text::Lang;

fn house(bench: &Bench) -> &House {
    bench
        .engine
        .0
        .houses
        .house(crate::engine::ids::TeamId::SHARED)
}

/// The lines of the player's hint, the last first.
fn hinted_lines(bench: &mut Bench, player: SessionId) -> Vec<String> {
    for _ in 0..2 {
        bench.send(player, "ledtråd");
        let reply = bench.replies.remove(&player).unwrap();
        if let [Event::House(house::Event::NextStep { commands, .. })] = &*reply.events {
            return Vec::from_iter(commands.iter().rev().map(|it| command_line(it, Lang::Sv)));
        }
    }
    Vec::new()
}

/// The players take turns at one line each, and the clock stands still.
fn win_by_hints(config: Config, players: usize, rounds: usize) -> bool {
    let mut bench = Bench::new(config);
    let mut group =
        Vec::from_iter((0..players).map(|it| (bench.player(&format!("Elev{it}")), Vec::new())));
    for _ in 0..rounds {
        for (player, lines) in &mut group {
            if house(&bench).is_won() {
                return true;
            }
            if lines.is_empty() {
                *lines = hinted_lines(&mut bench, *player);
            }
            if let Some(line) = lines.pop() {
                bench.send(*player, &line);
                if bench.replies.remove(player).unwrap().refusal().is_some() {
                    lines.clear();
                }
            }
        }
        bench.events.clear();
    }
    false
}

#[test]
fn groups_win_the_built_in_worlds() {
    for name in ["huset", "exempel", "house"] {
        for players in [2, 4, 30] {
            let config = config_of(built_in(name));
            assert!(win_by_hints(config, players, 400), "{players} in {name}");
        }
    }
}

#[test]
fn groups_of_one_to_eight_win_random_worlds() {
    let random = seeds(1, 240).map(|seed| (seed, random_world(seed, 8)));
    let tangled = seeds(1, 16).map(|seed| (seed, tangled_world(seed)));
    let mut won = 0;
    for (seed, text) in random.chain(tangled) {
        let world = world("slump", &text);
        if world.gives_hints && can_be_won_without_answers(&world) {
            let players = 1 + seed as usize % 8;
            assert!(
                win_by_hints(config_of(world), players, 1000),
                "seed {seed}\n{text}"
            );
            won += 1;
        }
    }
    assert!(won > 50, "only {won} worlds could be won");
}
