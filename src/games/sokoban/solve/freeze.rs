//! Boxes that can never move again, because walls, dead squares and other such boxes hold them.

use std::collections::HashMap;
use std::rc::Rc;

use super::super::grid::{Direction, Square};
use super::board::{Board, Cell, Layout};
use super::budget::{Meter, Spent};
use super::distances::Distances;
use super::tree::Side;

/// Whether the box has room to be pushed along one of its two axes.
pub(super) fn has_room(layout: &Layout, distances: &Distances, square: Square) -> bool {
    [Direction::Up, Direction::Left].into_iter().any(|axis| {
        let (one, other) = layout.behind_and_ahead(square, axis);
        layout.is_free(one)
            && layout.is_free(other)
            && !(distances.is_dead(one) && distances.is_dead(other))
    })
}

/// Lifts off each box that has room, which may give room to others. What remains is frozen.
/// The layout is left as it was.
pub(super) fn frozen(layout: &mut Layout, distances: &Distances, boxes: &[Square]) -> Vec<Square> {
    let mut remaining = boxes.to_vec();
    loop {
        let before = remaining.len();
        remaining.retain(|&square| {
            let is_loose = has_room(layout, distances, square);
            if is_loose {
                layout.cells[square] = Cell::Free;
            }
            !is_loose
        });
        if remaining.len() == before {
            layout.set(boxes, Cell::Box);
            return remaining;
        }
    }
}

/// The distances to the targets. A frozen box is a wall to the others, and may cut targets off, so
/// each set of frozen boxes has distances of its own.
pub(super) struct TargetDistances {
    with_none: Rc<Distances>,
    known: HashMap<Vec<Square>, Rc<Distances>>,
}

impl TargetDistances {
    /// The share of the search's memory that these may take.
    const MEMORY_SHARE: usize = 4;

    pub(super) fn new(board: &Board, meter: &mut Meter) -> Result<Self, Spent> {
        Ok(Self {
            with_none: measure(board, &[], meter)?,
            known: HashMap::new(),
        })
    }

    pub(super) fn bytes(&self) -> usize {
        (1 + self.known.len()) * self.with_none.bytes()
    }

    pub(super) fn distances(
        &mut self,
        board: &Board,
        layout: &mut Layout,
        boxes: &[Square],
        meter: &mut Meter,
    ) -> Result<Rc<Distances>, Spent> {
        let frozen = frozen(layout, &self.with_none, boxes);
        if frozen.is_empty() {
            return Ok(Rc::clone(&self.with_none));
        }
        if let Some(distances) = self.known.get(&frozen) {
            return Ok(Rc::clone(distances));
        }
        if self.bytes() > meter.max_memory() / Self::MEMORY_SHARE {
            self.known.clear();
        }
        let distances = measure(board, &frozen, meter)?;
        self.known.insert(frozen, Rc::clone(&distances));
        Ok(distances)
    }
}

fn measure(board: &Board, frozen: &[Square], meter: &mut Meter) -> Result<Rc<Distances>, Spent> {
    let mut walls = Layout::new(board);
    walls.set(frozen, Cell::Wall);
    Distances::new(&walls, &board.targets, Side::Forward, meter).map(Rc::new)
}
