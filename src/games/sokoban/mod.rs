//! Sokoban: levels of two kinds and their files, a game in progress, a solver and a generator.

pub(crate) mod builtin;
mod game;
mod generate;
mod grid;
mod hint;
mod level;
mod plan;
mod read;
mod solve;

pub(crate) use game::{Attempt, Step, StepRefusal};
pub(crate) use generate::{Difficulty, generate};
pub(crate) use grid::{Direction, Point};
pub(crate) use hint::{PushHint, hint};
pub(crate) use level::{Level, LevelKind, Tile};
pub(crate) use read::{Collection, parse_moves, read};
pub(crate) use solve::{Solvability, SolverBudget, solve};

#[cfg(test)]
mod testing {
    use super::*;

    /// A game of the first level in a file.
    pub(super) fn game(file: &str) -> Attempt {
        let collection = read("test", file.as_bytes(), file).unwrap();
        Attempt::new(collection.level(1).unwrap().unwrap().clone())
    }

    pub(super) fn play(game: &mut Attempt, lurd: &str) {
        assert_eq!(game.run(&parse_moves(lurd).unwrap()).stopped, None);
    }
}
