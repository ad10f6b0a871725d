//! The solver. It searches over pushes: the walks between them are filled in afterwards.
//!
//! Start with `boxes.rs` or `goal.rs`, the searches for the two kinds of level.
//! `docs/programmers/sokoban.md` explains the method.

mod agenda;
mod board;
mod boxes;
mod budget;
mod corral;
mod distances;
mod freeze;
mod frontier;
mod goal;
mod matching;
mod packing;
#[cfg(test)]
mod tests;
mod tree;

use std::sync::Arc;

pub(crate) use budget::SolverBudget;
pub(super) use budget::{Meter, Spent};

use super::game::Attempt;
use super::grid::Direction;
use super::level::{Ground, Level, LevelKind, Position, Push};
use board::Board;

/// How many nodes the search for the fewest pushes gets, before any solution will do.
const NODES_FOR_FEWEST: u64 = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Solvability {
    /// The moves of a win, as a LURD string with pushes in capitals.
    Solved(String),
    /// Proved to have no solution.
    Impossible,
    /// The budget or the time ran out.
    Unknown,
}

/// What a search is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    FewestPushes,
    AnySolution,
}

/// The pushes that win, or `None` if it is proved that there are none.
pub(super) type Answer = Result<Option<Vec<Push>>, Spent>;

/// Solves a level from its start. `time_is_up` is asked every few hundred nodes.
pub(crate) fn solve(
    level: &Arc<Level>,
    budget: SolverBudget,
    time_is_up: &dyn Fn() -> bool,
) -> Solvability {
    match find_pushes(level, &level.start, &mut Meter::new(budget, time_is_up)) {
        Ok(Some(pushes)) => {
            play_out(level, &pushes).map_or(Solvability::Unknown, Solvability::Solved)
        }
        Ok(None) => Solvability::Impossible,
        Err(Spent) => Solvability::Unknown,
    }
}

/// Finds the fewest pushes if that is easy, and otherwise any that win.
pub(super) fn find_pushes(level: &Level, position: &Position, meter: &mut Meter) -> Answer {
    meter
        .limited(NODES_FOR_FEWEST, |meter| {
            search(level, position, Aim::FewestPushes, meter)
        })
        .or_else(|Spent| search(level, position, Aim::AnySolution, meter))
}

pub(super) fn search(level: &Level, position: &Position, aim: Aim, meter: &mut Meter) -> Answer {
    let Some(board) = Board::new(level, position) else {
        return Ok(None);
    };
    match level.kind {
        LevelKind::Goal => goal::search(&board, aim, meter),
        LevelKind::Boxes => boxes::search(&board, aim, meter),
    }
}

/// Plays the pushes by the game's own rules, so that only a real win is ever called a solution.
fn play_out(level: &Arc<Level>, pushes: &[Push]) -> Option<String> {
    let mut game = Attempt::new(Arc::clone(level));
    for &push in pushes {
        game.run(&steps_for(&game, push)?);
    }
    if let Some(goal) = level.squares_of(Ground::Goal).next() {
        game.run(&game.way_to(goal)?);
    }
    game.is_solved().then(|| game.lurd())
}

/// The walk up to the box, and the push.
pub(super) fn steps_for(game: &Attempt, push: Push) -> Option<Vec<Direction>> {
    let behind = game
        .level()
        .shape
        .next(push.from, push.direction.opposite());
    let mut steps = game.way_to(behind)?;
    steps.push(push.direction);
    Some(steps)
}
