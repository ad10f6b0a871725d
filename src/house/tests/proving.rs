//! The prover against a search that tries everything.

use super::chaos::Class;
use super::hinting::hints_lead_to_a_win;
use super::search::brute_force;
use super::*;
use crate::house::{ProofBudget, Verdict, findings, prove};

/// For a small world. A prover that goes round in a circle soon runs out of it.
pub(super) const AMPLE: ProofBudget = ProofBudget(1_000_000);

/// Compares the two on each world, and returns how often they agreed on no and on yes.
fn compare(
    seeds: Range<u64>,
    size: usize,
    players: u32,
    actions: fn(&House, PlayerId) -> Vec<Action>,
    limit: usize,
) -> [usize; 2] {
    let mut agreed = [0, 0];
    for seed in seeds {
        let text = random_world(seed, size);
        let world = world(&text);
        let proof = prove(world.clone(), AMPLE);
        let winnable = match &proof.verdict {
            Verdict::Yes(moves) => {
                let mut house = entered(&world);
                let allowed = moves
                    .iter()
                    .all(|it| house.perform(ANNA, it.action.clone(), NOW).is_ok());
                assert!(allowed && house.is_won(), "seed {seed}\n{text}\n{moves:?}");
                true
            }
            Verdict::No(reasons) => {
                assert!(!reasons.is_empty(), "seed {seed}\n{text}");
                false
            }
            Verdict::Unknown => panic!("seed {seed} is unknown\n{text}"),
        };
        findings(&world, &proof);
        let mut house = House::new(world.clone());
        for who in (0..players).map(PlayerId) {
            house.enter(who, name(who), None, NOW);
        }
        if let Some(found) = brute_force(house, actions, limit) {
            assert_eq!(winnable, found, "seed {seed}\n{text}");
            agreed[usize::from(found)] += 1;
        }
    }
    agreed
}

fn agrees_with_search(share: u64) {
    let seeds = seeds(share, 400);
    let worlds = seeds.clone().count();
    let [no, yes] = compare(seeds, 4, 1, helpful_actions, 200);
    assert!(
        no > worlds / 4 && yes > worlds / 4 && no + yes > worlds * 90 / 100,
        "{no} + {yes}"
    );
}

macro_rules! shares {
    ($($test:ident: $share:literal),*) => {
        $(#[test] fn $test() { agrees_with_search($share); })*
    };
}

shares!(agrees_with_search_0: 0, agrees_with_search_1: 1, agrees_with_search_2: 2, agrees_with_search_3: 3, agrees_with_search_4: 4);

/// More players have many more states, so their worlds are smaller.
fn agrees_for_several(players: u32) {
    let seeds = seeds(players.into(), 1000);
    let worlds = seeds.clone().count();
    let [no, yes] = compare(seeds, 3, players, helpful_actions, 60);
    assert!(
        no > worlds / 5 && yes > worlds / 4 && no + yes > worlds * 70 / 100,
        "{no} + {yes}"
    );
}

#[test]
fn agrees_with_a_search_for_two_players() {
    agrees_for_several(2);
}

#[test]
fn agrees_with_a_search_for_three_players() {
    agrees_for_several(3);
}

#[test]
fn agrees_with_a_search_that_also_drops_locks_packs_and_eats() {
    let every_action =
        |house: &House, who| [harmful_actions(house, who), helpful_actions(house, who)].concat();
    let [no, yes] = compare(seeds(0, 100), 3, 1, every_action, 300);
    assert!(no > 20 && yes > 20, "{no} + {yes}");
}

#[test]
fn too_small_a_budget_gives_unknown_and_never_no() {
    let world = world(&random_world(0, 4));
    assert!(matches!(
        prove(world, ProofBudget(10)).verdict,
        Verdict::Unknown
    ));
}

#[test]
fn a_thing_can_be_taken_though_a_rule_for_taking_it_uses_it_up() {
    let mut house = entered(&world(
        "room Hall\nroom Torn\nstart Hall\ngoal Torn nyckel\ndoor N-S locked Hall Torn
        thing bok Hall MOVE\nthing nyckel Hall USE lås_upp
        action ta bok on nyckel consumes nyckel moves Hall",
    ));
    let [book, key] = [0, 1].map(|at| house.world().thing_ids().nth(at).unwrap());
    let mut type_in = |action| {
        let action = house.as_typed(ANNA, action);
        house.perform(ANNA, action, NOW).unwrap();
        house.holds(ANNA, key)
    };
    type_in(Action::Take(book));
    assert!(!type_in(Action::Take(key)), "the first time is the rule's");
    assert!(type_in(Action::Take(key)));
    assert!(hints_lead_to_a_win(&mut house));
}

#[test]
fn no_class_changes_the_verdict() {
    for seed in seeds(0, 100) {
        let text = random_world(seed, 6);
        let world = world(&text);
        let winnable = matches!(prove(world.clone(), AMPLE).verdict, Verdict::Yes(_));
        let mut house = Class::new(&world, seed).wreck(120);
        assert_eq!(
            hints_lead_to_a_win(&mut house),
            winnable,
            "seed {seed}\n{text}"
        );
    }
}
