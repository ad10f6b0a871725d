//! A grid of taken and free cells, and the search for room on it.

use std::collections::HashMap;

use super::Cell;
use crate::world::RoomId;

/// How far from the wanted cell a search looks before it settles for anywhere.
const NEARBY: i32 = 4;
/// Trying a larger shape at every free cell would take quadratic time.
const LARGEST_TUCKED_IN: usize = 32;

/// One floor, or one wing while it is laid out.
#[derive(Default)]
pub(super) struct Ground {
    /// A cell without a room is kept free for a corridor.
    taken: HashMap<Cell, Option<RoomId>>,
    east_edge: i32,
    /// Walks outwards and never back, so that all searches together take linear time.
    spiral: Cell,
}

impl Ground {
    pub(super) fn room_at(&self, cell: Cell) -> Option<RoomId> {
        self.taken.get(&cell).copied().flatten()
    }

    pub(super) fn take(&mut self, cell: Cell, room: Option<RoomId>) {
        self.taken.insert(cell, room);
        self.east_edge = self.east_edge.max(cell.x);
    }

    pub(super) fn free(&mut self, cell: Cell) {
        self.taken.remove(&cell);
    }

    /// Where to put a shape so that its origin is as nearly as possible a `step` from `from`.
    pub(super) fn place_near(&mut self, shape: &[Cell], from: Cell, step: Cell) -> Cell {
        if self.fits(shape, from + step) {
            return from + step;
        }
        let reach = || (-NEARBY..=NEARBY).rev();
        let mut offsets: Vec<Cell> = reach()
            .flat_map(|y| reach().map(move |x| Cell::new(x, y)))
            .collect();
        // Lowest cost first: near the wanted cell and near `from`. The wrong side of `from` costs
        // 4 more, and straight behind another cell costs 2.
        offsets.sort_by_cached_key(|&offset| {
            let wrong_way = step != Cell::ZERO && offset.dot(step) <= 0;
            let crooked = offset.x != 0 && offset.y != 0;
            let hidden = !crooked && offset.length() > 1;
            (offset - step).length()
                + offset.length()
                + 4 * i32::from(wrong_way)
                + 2 * i32::from(hidden)
        });
        let mut places = offsets.into_iter().map(|offset| from + offset);
        let nearby = places.find(|&place| self.fits(shape, place));
        nearby.unwrap_or_else(|| self.place_anywhere(shape))
    }

    /// Where to put a shape that belongs with nothing else.
    pub(super) fn place_apart(&mut self, shape: &[Cell]) -> Cell {
        if self.east_edge < 2 * NEARBY {
            self.place_east(shape)
        } else {
            self.place_anywhere(shape)
        }
    }

    fn place_anywhere(&mut self, shape: &[Cell]) -> Cell {
        if shape.len() > LARGEST_TUCKED_IN {
            return self.place_east(shape);
        }
        while !self.fits(shape, self.spiral) {
            self.spiral = next_in_spiral(self.spiral);
        }
        self.spiral
    }

    fn place_east(&self, shape: &[Cell]) -> Cell {
        let west_edge = shape.iter().map(|cell| cell.x).min().unwrap_or(0);
        Cell::new(self.east_edge + 1 - west_edge, 0)
    }

    fn fits(&self, shape: &[Cell], origin: Cell) -> bool {
        let is_free = |&cell: &Cell| !self.taken.contains_key(&(origin + cell));
        shape.iter().all(is_free)
    }
}

fn next_in_spiral(cell: Cell) -> Cell {
    let Cell { x, y } = cell;
    cell + if y <= -x.abs() {
        Cell::EAST
    } else if x > y.abs() {
        Cell::SOUTH
    } else if y > -x {
        Cell::WEST
    } else {
        Cell::NORTH
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_spiral_fills_a_square_without_coming_back() {
        let walk = std::iter::successors(Some(Cell::ZERO), |&cell| Some(next_in_spiral(cell)));
        let cells: HashSet<Cell> = walk.take(81).collect();
        assert_eq!(cells.len(), 81);
        assert!(cells.iter().all(|c| c.x.abs() <= 4 && c.y.abs() <= 4));
    }
}
