//! Players who do nothing but follow their hints.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::chaos::Class;
use super::proving::AMPLE;
use super::*;
use crate::house::prover::share_of;
use crate::house::{ProofBudget, Pursuits, Verdict, prove};

/// Whether these players win the house within so many turns each, while the clock stands still.
/// In a turn, any one of them asks for a hint or types the next command of their last.
fn win_by_hints(house: &mut House, players: u32, seed: u64, turns: u32) -> bool {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut pursuits = Pursuits::new();
    let mut to_type = vec![Vec::new(); players as usize];
    for turn in 0..turns * players {
        if house.is_won() {
            return true;
        }
        // Taking strict turns is what brings out a dance in which two keep changing places.
        let who = PlayerId(match seed % 2 {
            0 => turn % players,
            _ => rng.random_range(0..players),
        });
        let commands = &mut to_type[who.0 as usize];
        if let Some(action) = commands.pop() {
            let outcome = house.perform(who, action, NOW);
            if !outcome.is_ok_and(|it| it.refusal.is_none()) {
                assert!(players > 1, "a lone player's hint was refused");
                commands.clear();
            }
            continue;
        }
        let share = share_of(house, who, &pursuits, NOW, ProofBudget::HINT);
        let Ok(Some(share)) = share else {
            println!("{who:?} in {:?} gets {share:?}", house.room_of(who));
            return false;
        };
        if turn + 4 * players >= turns * players {
            println!("{who:?} in {:?} is stuck at {share:?}", house.room_of(who));
        }
        assert!(!share.moves.is_empty());
        pursuits.insert(who, share.pursuit);
        commands.extend(share.moves.into_iter().rev().map(|it| it.action));
        if players > 1 {
            commands.retain(|it| !matches!(it, Action::Answer(_)));
        }
    }
    false
}

pub(super) fn hints_lead_to_a_win(house: &mut House) -> bool {
    win_by_hints(house, 1, 0, 1000)
}

fn group_in(world: &Arc<World>, players: u32) -> House {
    let mut house = House::new(world.clone());
    for who in (0..players).map(PlayerId) {
        house.enter(who, name(who), None, NOW);
    }
    house
}

/// The walkthrough has an answer in it only if there is no way without one.
pub(crate) fn can_be_won_without_answers(world: &Arc<World>) -> bool {
    match prove(world.clone(), AMPLE).verdict {
        Verdict::Yes(moves) => !moves
            .iter()
            .any(|it| matches!(it.action, Action::Answer(_))),
        Verdict::No(_) | Verdict::Unknown => false,
    }
}

fn groups_win(author: fn(u64) -> String, count: u64) {
    let (seeds, mut won) = (seeds(0, count), 0);
    let worlds = seeds.clone().count();
    for seed in seeds {
        let text = author(seed);
        let world = world(&text);
        if !can_be_won_without_answers(&world) {
            continue;
        }
        for players in 1..=8 {
            assert!(
                win_by_hints(&mut group_in(&world, players), players, seed, 1500),
                "seed {seed}, {players} players\n{text}"
            );
        }
        won += 1;
    }
    assert!(won > worlds / 8, "only {won} worlds could be won");
}

#[test]
fn groups_of_one_to_eight_win_random_worlds_by_hints() {
    groups_win(|seed| random_world(seed, 8), 500);
}

#[test]
fn groups_of_one_to_eight_win_tangled_worlds_by_hints() {
    groups_win(random::tangled_world, 12);
}

#[test]
fn hints_lead_a_player_to_a_win_from_wherever_they_have_got_to() {
    // In the last, the nearest thread does not work out on foot.
    for seed in seeds(0, 150).chain([12_624]) {
        let text = random_world(seed, 7);
        let world = world(&text);
        if matches!(prove(world.clone(), AMPLE).verdict, Verdict::Yes(_)) {
            let mut class = Class::new(&world, seed);
            class.run_riot(seed as usize % 60);
            class.give_up();
            class.house.enter(ANNA, name(ANNA), None, NOW);
            assert!(hints_lead_to_a_win(&mut class.house), "seed {seed}\n{text}");
        }
    }
}

#[test]
fn hints_lead_through_a_room_that_must_be_jumped_to_twice() {
    let world = world(
        "room Hall\nroom Bod\nroom Ö\nroom Torn\nstart Hall\ngoal Torn krona
        door N-S locked Hall Bod\nbolted Hall N\nthing krona Bod MOVE
        thing ring Hall CONSTANT\naction gnid ring moves Ö
        thing spak Ö CONSTANT\naction vrid spak opens Hall N moves Torn",
    );
    for players in 1..=3 {
        assert!(win_by_hints(
            &mut group_in(&world, players),
            players,
            0,
            200
        ));
    }
}

#[test]
fn a_goal_whose_things_are_in_several_hands_hides_no_rule_that_wins() {
    let mut house = group_in(&world(&random_world(39_414, 8)), 5);
    assert!(win_by_hints(&mut house, 5, 0, 200));
}

#[test]
fn no_one_is_kept_at_a_question_that_the_win_does_not_need() {
    let world = world(
        "room Hall\nroom Torn\nstart Hall\ngoal Torn krona
        thing ring Hall MOVE\nthing krona Hall MOVE\naction gnid ring moves Torn
        person sfinx Hall\nquestion sfinx answer ja sets klok \"Nå?\"
        action buga sfinx after klok sets artig",
    );
    for players in 2..=4 {
        assert!(win_by_hints(
            &mut group_in(&world, players),
            players,
            0,
            200
        ));
    }
}
