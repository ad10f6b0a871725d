//! The part of a level that a search needs, and a position laid out on it.

use super::super::grid::{Direction, Grid, Shape, Square};
use super::super::level::{Ground, Level, LevelKind, Position};

/// A level where all that lies out of the player's reach has become wall.
pub(super) struct Board {
    pub(super) shape: Shape,
    pub(super) ground: Grid<Ground>,
    /// The squares that are not wall, in reading order.
    pub(super) floor: Vec<Square>,
    /// The targets, or the goal, in reading order.
    pub(super) targets: Vec<Square>,
    pub(super) start: Position,
}

impl Board {
    /// `None` if something that a win needs is walled off.
    pub(super) fn new(level: &Level, position: &Position) -> Option<Self> {
        let shape = level.shape;
        let mut floor = shape.region(position.player, |square| {
            level.ground[square] != Ground::Wall
        });
        floor.sort_unstable();
        let mut ground = Grid::new(shape, Ground::Wall);
        for &square in &floor {
            ground[square] = level.ground[square];
        }
        let is_inside = |square: &Square| ground[*square] != Ground::Wall;
        let (boxes, boxes_outside): (Vec<_>, Vec<_>) =
            position.boxes.iter().copied().partition(is_inside);
        let (targets, targets_outside): (Vec<_>, Vec<_>) = shape
            .squares()
            .filter(|&square| matches!(level.ground[square], Ground::Target | Ground::Goal))
            .partition(is_inside);
        let is_hopeless = match level.kind {
            LevelKind::Goal => targets.is_empty(),
            LevelKind::Boxes => boxes_outside != targets_outside,
        };
        let player = position.player;
        (!is_hopeless).then_some(Self {
            shape,
            ground,
            floor,
            targets,
            start: Position { player, boxes },
        })
    }

    pub(super) fn is_target(&self, square: Square) -> bool {
        self.ground[square] == Ground::Target
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cell {
    Free,
    Wall,
    Box,
}

/// Walls and boxes, quick to look up and to change.
#[derive(Clone)]
pub(super) struct Layout {
    pub(super) shape: Shape,
    pub(super) cells: Grid<Cell>,
}

impl Layout {
    /// The walls only.
    pub(super) fn new(board: &Board) -> Self {
        let mut layout = Self {
            shape: board.shape,
            cells: Grid::new(board.shape, Cell::Wall),
        };
        layout.set(&board.floor, Cell::Free);
        layout
    }

    pub(super) fn set(&mut self, squares: &[Square], cell: Cell) {
        for &square in squares {
            self.cells[square] = cell;
        }
    }

    pub(super) fn move_box(&mut self, from: Square, to: Square) {
        self.cells[from] = Cell::Free;
        self.cells[to] = Cell::Box;
    }

    pub(super) fn is_free(&self, square: Square) -> bool {
        self.cells[square] == Cell::Free
    }

    /// Where the player stands to push the box on `square`, and where the box ends up.
    pub(super) fn behind_and_ahead(
        &self,
        square: Square,
        direction: Direction,
    ) -> (Square, Square) {
        (
            self.shape.next(square, direction.opposite()),
            self.shape.next(square, direction),
        )
    }
}

/// A set of squares that is emptied in no time: a square is in it if it bears the current stamp.
pub(super) struct Region {
    stamps: Grid<u32>,
    stamp: u32,
    squares: Vec<Square>,
}

impl Region {
    pub(super) fn new(shape: Shape) -> Self {
        Self {
            stamps: Grid::new(shape, 0),
            stamp: 1,
            squares: Vec::new(),
        }
    }

    pub(super) fn clear(&mut self) {
        if self.stamp == u32::MAX {
            self.stamps.fill(0);
            self.stamp = 0;
        }
        self.stamp += 1;
        self.squares.clear();
    }

    pub(super) fn contains(&self, square: Square) -> bool {
        self.stamps[square] == self.stamp
    }

    /// In the order that they were added.
    pub(super) fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub(super) fn insert(&mut self, square: Square) {
        if !self.contains(square) {
            self.stamps[square] = self.stamp;
            self.squares.push(square);
        }
    }

    /// Adds `start` and the free squares that can be walked to from it.
    pub(super) fn spread(&mut self, layout: &Layout, start: Square) {
        self.spread_until(layout, start, |_| false);
    }

    pub(super) fn spread_until(
        &mut self,
        layout: &Layout,
        start: Square,
        is_done: impl Fn(&Self) -> bool,
    ) {
        let mut done = self.squares.len();
        self.insert(start);
        while let Some(&square) = self.squares.get(done)
            && !is_done(self)
        {
            done += 1;
            for next in layout.shape.neighbours(square) {
                if layout.is_free(next) {
                    self.insert(next);
                }
            }
        }
    }

    /// Becomes the player's reach, and returns its first square. That one stands for them all,
    /// since it makes no difference where in the reach the player is.
    pub(super) fn reach(&mut self, layout: &Layout, player: Square) -> Square {
        self.clear();
        self.spread(layout, player);
        self.squares.iter().copied().min().unwrap_or(player)
    }

    /// Spreads over all the free floor, and counts the separate areas that were not yet in it.
    pub(super) fn count_other_areas(&mut self, layout: &Layout, floor: &[Square]) -> u16 {
        let mut areas = 0;
        for &square in floor {
            if layout.is_free(square) && !self.contains(square) {
                self.spread(layout, square);
                areas += 1;
            }
        }
        areas
    }
}
