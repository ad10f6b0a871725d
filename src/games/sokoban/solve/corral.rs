//! PI-corral pruning.
//!
//! A corral is floor that the player cannot reach, with the boxes that fence it in. Suppose that
//! every push that could be the first to disturb those boxes goes Inward, and that the Player can
//! make each of them now. If the corral is not finished, one of these pushes must be made sooner
//! or later, and nothing is lost by making it first. So all other pushes can wait.
//!
//! This also carries a box through a one-way tunnel without trying anything else on the way.

use super::super::grid::{Direction, Square};
use super::Push;
use super::board::{Board, Cell, Layout, Region};
use super::distances::Distances;

pub(super) struct Corrals {
    corral: Region,
    tried: Region,
}

/// A position, as the corrals see it.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub(super) board: &'a Board,
    pub(super) layout: &'a Layout,
    pub(super) reach: &'a Region,
    pub(super) distances: &'a Distances,
}

impl Corrals {
    pub(super) fn new(board: &Board) -> Self {
        Self {
            corral: Region::new(board.shape),
            tried: Region::new(board.shape),
        }
    }

    /// The pushes into the PI-corral that has the fewest, if there is such a corral.
    /// If it has none, the position is lost.
    pub(super) fn forced_pushes(&mut self, view: View) -> Option<Vec<Push>> {
        let mut fewest: Option<Vec<Push>> = None;
        self.tried.clear();
        for &square in &view.board.floor {
            if !view.layout.is_free(square)
                || view.reach.contains(square)
                || self.tried.contains(square)
            {
                continue;
            }
            self.tried.spread(view.layout, square);
            if let Some(pushes) = self.pushes_into(view, square)
                && self.is_unfinished(view)
                && fewest
                    .as_ref()
                    .is_none_or(|fewest| pushes.len() < fewest.len())
            {
                fewest = Some(pushes);
            }
        }
        fewest
    }

    /// Grows a corral from `seed`, taking in whatever stands in the way of a push, until it is a
    /// PI-corral. `None` if one of its boxes can be pushed along or away from it.
    fn pushes_into(&mut self, view: View, seed: Square) -> Option<Vec<Push>> {
        let mut pushes = Vec::new();
        self.corral.clear();
        self.corral.insert(seed);
        let mut done = 0;
        while let Some(&square) = self.corral.squares().get(done) {
            done += 1;
            if view.layout.is_free(square) {
                for next in view.layout.shape.neighbours(square) {
                    if view.layout.cells[next] != Cell::Wall {
                        self.corral.insert(next);
                    }
                }
            } else {
                self.fence_with(view, square, &mut pushes)?;
            }
        }
        Some(pushes)
    }

    /// Adds what blocks this box to the corral, and its inward pushes to `pushes`. `None` if the
    /// player can push it somewhere else.
    fn fence_with(&mut self, view: View, from: Square, pushes: &mut Vec<Push>) -> Option<()> {
        let cells = &view.layout.cells;
        for direction in Direction::ALL {
            let (behind, ahead) = view.layout.behind_and_ahead(from, direction);
            if cells[behind] == Cell::Wall
                || cells[ahead] == Cell::Wall
                || view.distances.is_dead(ahead)
            {
                continue;
            }
            if !view.reach.contains(behind) {
                if cells[ahead] != Cell::Box || !self.corral.contains(ahead) {
                    self.corral.insert(behind);
                }
            } else if view.reach.contains(ahead) {
                return None;
            } else {
                self.corral.insert(ahead);
                if cells[ahead] == Cell::Free {
                    pushes.push(Push { from, direction });
                }
            }
        }
        Some(())
    }

    /// Whether it has a box off target or a target without a box.
    fn is_unfinished(&self, view: View) -> bool {
        let mut squares = self.corral.squares().iter();
        squares.any(|&square| view.board.is_target(square) == view.layout.is_free(square))
    }
}
