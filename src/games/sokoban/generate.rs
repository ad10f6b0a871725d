//! Makes new levels, by evolution.
//!
//! A random draft is changed a little at a time. The solver judges each change, and it is kept if
//! the level can still be won and has become no easier. This goes on until it is hard enough.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::grid::{Grid, Shape};
use super::level::{Ground, Level, LevelKind, Push, Tile};
use super::solve::{Aim, Meter, SolverBudget, search};

const JUDGING_MEMORY: usize = 16 << 20;
/// A draft that has not improved in the time of this many full judgings has got stuck.
const PATIENCE: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

struct Recipe {
    /// Inside the outer wall.
    room: Shape,
    walls: usize,
    boxes: usize,
    /// The fewest pushes that win.
    pushes: RangeInclusive<usize>,
    /// At least this many shoves, so that the pushes are not all down one corridor.
    shoves: usize,
    /// A draft that takes more than this to solve is dropped.
    judging: SolverBudget,
}

impl Recipe {
    fn new(kind: LevelKind, difficulty: Difficulty) -> Self {
        let (width, height, walls, boxes, pushes, shoves) = match (kind, difficulty) {
            (LevelKind::Goal, Difficulty::Easy) => (6, 5, 9, 6, 4..=6, 3),
            (LevelKind::Goal, Difficulty::Medium) => (7, 6, 12, 10, 8..=11, 7),
            (LevelKind::Goal, Difficulty::Hard) => (9, 7, 24, 14, 13..=24, 10),
            (LevelKind::Boxes, Difficulty::Easy) => (5, 5, 5, 2, 6..=10, 4),
            (LevelKind::Boxes, Difficulty::Medium) => (6, 5, 6, 3, 14..=20, 9),
            (LevelKind::Boxes, Difficulty::Hard) => (7, 6, 10, 4, 30..=50, 19),
        };
        Self {
            room: Shape { width, height },
            walls,
            boxes,
            pushes,
            shoves,
            judging: SolverBudget {
                nodes: if kind == LevelKind::Goal { 400 } else { 2000 },
                memory: JUDGING_MEMORY,
            },
        }
    }
}

/// A level that can be won, in a number of pushes that depends on the difficulty.
pub(crate) fn generate(kind: LevelKind, difficulty: Difficulty, seed: u64) -> Level {
    let recipe = Recipe::new(kind, difficulty);
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    loop {
        if let Some(level) = evolve(kind, &recipe, &mut rng) {
            return walled_up(level);
        }
    }
}

/// `None` if the draft gets stuck.
fn evolve(kind: LevelKind, recipe: &Recipe, rng: &mut ChaCha8Rng) -> Option<Level> {
    let mut best: Option<(Vec<Tile>, usize)> = None;
    let mut nodes_in_vain = 0;
    while nodes_in_vain < PATIENCE * recipe.judging.nodes {
        let draft = match &best {
            Some((draft, _)) => changed(draft, recipe.room, rng),
            None => random_draft(kind, recipe, rng),
        };
        let level = build(kind, recipe.room, &draft);
        let mut meter = Meter::new(recipe.judging, &|| false);
        let answer = search(&level, &level.start, Aim::FewestPushes, &mut meter);
        nodes_in_vain += 1 + meter.nodes_spent();
        let Ok(Some(pushes)) = answer else { continue };
        if pushes.len() > *recipe.pushes.end() {
            continue;
        }
        let shoves = shoves(level.shape, &pushes);
        if recipe.pushes.contains(&pushes.len()) && shoves >= recipe.shoves {
            return Some(level);
        }
        let score = pushes.len() + 2 * shoves;
        let to_beat = best.as_ref().map_or(0, |&(_, score)| score);
        if score > to_beat {
            nodes_in_vain = 0;
        }
        if score >= to_beat {
            best = Some((draft, score));
        }
    }
    None
}

/// The tiles of the room, row by row.
fn random_draft(kind: LevelKind, recipe: &Recipe, rng: &mut ChaCha8Rng) -> Vec<Tile> {
    let area = recipe.room.width * recipe.room.height;
    let mut tiles = [
        vec![Tile::Box; recipe.boxes],
        vec![Tile::Wall; recipe.walls],
    ]
    .concat();
    match kind {
        LevelKind::Goal => {
            tiles.resize(area - 2, Tile::Floor);
            tiles.shuffle(rng);
            [vec![Tile::Player], tiles, vec![Tile::Goal]].concat()
        }
        LevelKind::Boxes => {
            tiles.extend(vec![Tile::Target; recipe.boxes]);
            tiles.push(Tile::Player);
            tiles.resize(area, Tile::Floor);
            tiles.shuffle(rng);
            tiles
        }
    }
}

/// Builds or tears down a wall, or lets a tile trade places with the next in its row or column.
fn changed(draft: &[Tile], room: Shape, rng: &mut ChaCha8Rng) -> Vec<Tile> {
    let mut tiles = draft.to_vec();
    while tiles == draft {
        let one = rng.random_range(0..tiles.len());
        let other = (one + if rng.random() { 1 } else { room.width }) % tiles.len();
        match (tiles[one], rng.random_ratio(1, 3)) {
            (Tile::Floor, true) => tiles[one] = Tile::Wall,
            (Tile::Wall, true) => tiles[one] = Tile::Floor,
            _ => tiles.swap(one, other),
        }
    }
    tiles
}

/// Puts an outer wall around the room.
fn build(kind: LevelKind, room: Shape, draft: &[Tile]) -> Level {
    let shape = Shape {
        width: room.width + 2,
        height: room.height + 2,
    };
    let mut rows = vec![vec![Tile::Wall; shape.width]; shape.height];
    for (row, tiles) in rows.iter_mut().skip(1).zip(draft.chunks(room.width)) {
        row[1..=room.width].copy_from_slice(tiles);
    }
    Level::from_tiles(kind, shape, &rows)
}

/// Counts the runs of pushes of one box in one direction.
fn shoves(shape: Shape, pushes: &[Push]) -> usize {
    let goes_on = |one: &Push, next: &Push| {
        next.direction == one.direction && next.from == shape.next(one.from, one.direction)
    };
    pushes.chunk_by(goes_on).count()
}

/// Fills in the pockets that the player can never get to.
fn walled_up(mut level: Level) -> Level {
    let shape = level.shape;
    let inside = shape.region(level.start.player, |square| {
        level.ground[square] != Ground::Wall
    });
    let inside = Grid::marking(shape, &inside);
    for square in shape.squares().filter(|&square| !inside[square]) {
        level.ground[square] = Ground::Wall;
    }
    level.start.boxes.retain(|&square| inside[square]);
    level
}

#[cfg(test)]
mod tests {
    use super::super::testing::game;
    use super::*;

    /// Checks the level as it reads back from its file.
    fn needs_the_pushes_of_its_difficulty(kind: LevelKind, difficulty: Difficulty, seed: u64) {
        let level = generate(kind, difficulty, seed);
        assert_eq!(**game(&level.to_file()).level(), level);
        let mut meter = Meter::new(SolverBudget::HINT, &|| false);
        let pushes = search(&level, &level.start, Aim::FewestPushes, &mut meter);
        let pushes = pushes.unwrap().unwrap().len();
        assert!(Recipe::new(kind, difficulty).pushes.contains(&pushes));
    }

    #[test]
    fn easy_and_medium_levels_can_be_won() {
        for kind in [LevelKind::Goal, LevelKind::Boxes] {
            needs_the_pushes_of_its_difficulty(kind, Difficulty::Medium, 1);
            for seed in 0..5 {
                needs_the_pushes_of_its_difficulty(kind, Difficulty::Easy, seed);
            }
        }
    }

    #[test]
    fn a_hard_goal_level_can_be_won() {
        needs_the_pushes_of_its_difficulty(LevelKind::Goal, Difficulty::Hard, 2);
    }

    #[test]
    fn a_hard_box_level_can_be_won() {
        needs_the_pushes_of_its_difficulty(LevelKind::Boxes, Difficulty::Hard, 7);
    }

    #[test]
    fn the_difficulties_do_not_overlap() {
        for kind in [LevelKind::Goal, LevelKind::Boxes] {
            let [easy, medium, hard] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
                .map(|difficulty| Recipe::new(kind, difficulty).pushes);
            assert!(easy.end() < medium.start() && medium.end() < hard.start());
        }
    }

    #[test]
    fn the_seed_decides_the_level() {
        let level = |seed| generate(LevelKind::Boxes, Difficulty::Easy, seed);
        assert_eq!(level(7), level(7));
        assert_ne!(level(7), level(8));
    }
}
