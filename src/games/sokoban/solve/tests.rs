//! The solver against plain breadth-first search, and its limits.

use std::collections::{HashSet, VecDeque};

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::super::grid::{Shape, Square};
use super::super::level::Tile;
use super::super::testing::{game, play};
use super::*;

const AMPLE: SolverBudget = SolverBudget {
    nodes: 10_000_000,
    memory: 64 << 20,
};

fn random_level(kind: LevelKind, rng: &mut ChaCha8Rng, max_side: usize) -> Arc<Level> {
    let shape = Shape {
        width: rng.random_range(4..=max_side),
        height: rng.random_range(3..=max_side),
    };
    let area = shape.width * shape.height;
    let mut tiles = vec![Tile::Wall; rng.random_range(0..=area / 4)];
    match kind {
        LevelKind::Goal => {
            tiles.extend([Tile::Player, Tile::Goal]);
            tiles.extend(vec![Tile::Box; rng.random_range(area / 3..=area / 2)]);
        }
        LevelKind::Boxes => {
            tiles.extend([Tile::Player, Tile::Box, Tile::Target]);
            for _ in 0..rng.random_range(0..=area / 8) {
                match rng.random() {
                    true => tiles.push(Tile::BoxOnTarget),
                    false => tiles.extend([Tile::Box, Tile::Target]),
                }
            }
        }
    }
    tiles.resize(area, Tile::Floor);
    tiles.shuffle(rng);
    let rows: Vec<_> = tiles.chunks(shape.width).map(<[_]>::to_vec).collect();
    let mut level = Level::from_tiles(kind, shape, &rows);
    if kind == LevelKind::Boxes && rng.random() {
        scramble(&mut level, rng);
    }
    Arc::new(level)
}

/// Few random box levels can be won. This makes one that can, by pulling boxes off the targets.
fn scramble(level: &mut Level, rng: &mut ChaCha8Rng) {
    level.start.boxes = level.squares_of(Ground::Target).collect();
    let Level {
        shape,
        ground,
        start,
        ..
    } = level;
    for _ in 0..100 {
        let direction = Direction::ALL[rng.random_range(0..4)];
        let ahead = shape.next(start.player, direction);
        if ground[ahead] != Ground::Wall && !start.boxes.contains(&ahead) {
            let behind = shape.next(start.player, direction.opposite());
            start.move_box(behind, start.player);
            start.player = ahead;
        }
    }
}

/// The fewest pushes, found step by step with no pruning and none of the solver's code.
fn plain_search(level: &Level) -> Option<usize> {
    let bit = |square: Square| 1u128 << square.index();
    let targets: u128 = level.squares_of(Ground::Target).map(bit).sum();
    let boxes: u128 = level.start.boxes.iter().copied().map(bit).sum();
    let mut queue = VecDeque::from([(level.start.player, boxes, 0)]);
    let mut seen = HashSet::new();
    while let Some((player, boxes, pushes)) = queue.pop_front() {
        if level.ground[player] == Ground::Goal
            || (level.kind == LevelKind::Boxes && boxes == targets)
        {
            return Some(pushes);
        }
        if !seen.insert((player, boxes)) {
            continue;
        }
        for direction in Direction::ALL {
            let ahead = level.shape.next(player, direction);
            if boxes & bit(ahead) != 0 {
                let beyond = level.shape.next(ahead, direction);
                if level.ground[beyond].takes_box() && boxes & bit(beyond) == 0 {
                    queue.push_back((ahead, boxes ^ bit(ahead) ^ bit(beyond), pushes + 1));
                }
            } else if level.ground[ahead] != Ground::Wall {
                queue.push_front((ahead, boxes, pushes));
            }
        }
    }
    None
}

fn agrees_with_plain_search(kind: LevelKind, levels: usize, max_side: usize) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let (mut won_by_pushing, mut lost) = (0, 0);
    for _ in 0..levels {
        let level = random_level(kind, &mut rng, max_side);
        let fewest = plain_search(&level);
        let picture = level.rows().join("|");
        for aim in [Aim::FewestPushes, Aim::AnySolution] {
            let mut meter = Meter::new(AMPLE, &|| false);
            let pushes = search(&level, &level.start, aim, &mut meter).unwrap();
            assert_eq!(pushes.is_some(), fewest.is_some(), "{aim:?} {picture}");
            if let Some(pushes) = pushes {
                assert!(play_out(&level, &pushes).is_some(), "{aim:?} {picture}");
                assert!(
                    aim == Aim::AnySolution || Some(pushes.len()) == fewest,
                    "{picture}"
                );
            }
        }
        won_by_pushing += usize::from(fewest > Some(0));
        lost += usize::from(fewest.is_none());
    }
    assert!(
        won_by_pushing.min(lost) > levels / 10,
        "{won_by_pushing} won, {lost} lost"
    );
}

#[test]
fn box_levels_agree_with_plain_search() {
    agrees_with_plain_search(LevelKind::Boxes, 2000, 4);
}

#[test]
fn larger_box_levels_agree_with_plain_search() {
    agrees_with_plain_search(LevelKind::Boxes, 150, 5);
}

#[test]
fn goal_levels_agree_with_plain_search() {
    agrees_with_plain_search(LevelKind::Goal, 3000, 5);
}

fn verdict(file: &str, budget: SolverBudget, time_is_up: bool) -> Solvability {
    solve(game(file).level(), budget, &|| time_is_up)
}

#[test]
fn a_solution_has_its_pushes_in_capitals() {
    let solved = |lurd: &str| Solvability::Solved(lurd.into());
    assert_eq!(verdict("7#|#@-$-.#|7#", AMPLE, false), solved("rRR"));
    assert_eq!(verdict("3\n3\n@$\n# #\n#G#", AMPLE, false), solved("Rdd"));
    assert_eq!(verdict("4#|#@*#|4#", AMPLE, false), solved(""));
}

#[test]
fn what_is_walled_off_is_decoration_only_if_it_is_finished() {
    assert_eq!(
        verdict("7#|#@$.#*#|7#", AMPLE, false),
        Solvability::Solved("R".into())
    );
    assert_eq!(
        verdict("8#|#@$.#$.#|8#", AMPLE, false),
        Solvability::Impossible
    );
    assert_eq!(verdict("3\n1\n@#G", AMPLE, false), Solvability::Impossible);
}

/// Nine boxes go through one door into a room that they nearly fill.
const STOREROOM: &str = "13#|#7-#3.#|#-$-$-$-#3.#|#2-$-$3-3.#|#-$-$-$-#3-#|#3-$2-@#3-#|#7-5#|9#";

#[test]
fn a_storeroom_is_packed_in_a_working_order() {
    let Solvability::Solved(lurd) = verdict(STOREROOM, SolverBudget::HINT, false) else {
        panic!("not solved");
    };
    let mut game = game(STOREROOM);
    play(&mut game, &lurd);
    assert!(game.is_solved());
}

#[test]
fn running_out_is_unknown_and_never_impossible() {
    let few_nodes = SolverBudget { nodes: 50, ..AMPLE };
    let little_memory = SolverBudget {
        memory: 20_000,
        ..AMPLE
    };
    assert_eq!(verdict(STOREROOM, few_nodes, false), Solvability::Unknown);
    assert_eq!(
        verdict(STOREROOM, little_memory, false),
        Solvability::Unknown
    );
    assert_eq!(verdict(STOREROOM, AMPLE, true), Solvability::Unknown);
}
