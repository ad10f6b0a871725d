//! Lays out a wing: rooms that are joined by doors whose compass points mirror each other.
//!
//! Each room goes one step from the room that it was found from. When that cell is taken, or a
//! loop does not close, rooms are shoved aside, which makes corridors longer but bends none.

use std::collections::HashMap;

use super::cell::{Cell, mapped_bearing};
use super::ground::Ground;
use crate::world::{RoomId, World};

/// The most rooms that one shove moves.
const HEAVIEST_SHOVE: usize = 48;
/// The most shoves that are spent on closing one loop.
const SHOVES_A_LOOP: usize = 6;
/// How many rooms all shoves together may look at. It bounds the time that a tangle takes.
const EFFORT: usize = 100_000;
/// Longer corridors are not drawn, so no cells are kept free for them.
const LONGEST_CORRIDOR: i32 = 8;

/// A door that decides on which side of a room another one lies.
#[derive(Clone, Copy)]
struct Tie {
    to: RoomId,
    step: Cell,
}

/// Cells are counted from the wing's first room.
pub(super) struct Wing {
    pub(super) rooms: Vec<(RoomId, Cell)>,
    pub(super) corridors: Vec<Cell>,
}

/// Lays out one wing after another.
pub(super) struct Builder {
    /// By room. A room has at most one tie in each of the eight directions.
    ties: Vec<Vec<Tie>>,
    effort: usize,
    ground: Ground,
    cells: HashMap<RoomId, Cell>,
}

impl Builder {
    pub(super) fn new(world: &World) -> Self {
        Self {
            ties: ties(world),
            effort: EFFORT,
            ground: Ground::default(),
            cells: HashMap::new(),
        }
    }

    /// The wing that `first` belongs to.
    pub(super) fn wing(&mut self, first: RoomId) -> Wing {
        self.ground = Ground::default();
        self.cells = HashMap::new();
        self.put(first, Cell::ZERO);
        let mut rooms = vec![first];
        let mut next = 0;
        while let Some(&room) = rooms.get(next) {
            for tie in self.ties[room.index()].clone() {
                if !self.cells.contains_key(&tie.to) {
                    self.add(room, tie);
                    rooms.push(tie.to);
                }
            }
            next += 1;
        }
        let origin = self.cell(first);
        let corridors = rooms.iter().flat_map(|&room| self.corridors_from(room));
        Wing {
            corridors: corridors.map(|cell| cell - origin).collect(),
            rooms: rooms
                .iter()
                .map(|&room| (room, self.cell(room) - origin))
                .collect(),
        }
    }

    fn add(&mut self, from: RoomId, tie: Tie) {
        if let Some(occupant) = self.ground.room_at(self.cell(from) + tie.step) {
            parts_of(tie.step).any(|step| self.shove(occupant, step, from).is_some());
        }
        let cell = self
            .ground
            .place_near(&[Cell::ZERO], self.cell(from), tie.step);
        self.put(tie.to, cell);
        for other in self.ties[tie.to.index()].clone() {
            if self.cells.contains_key(&other.to) {
                self.close_loop(tie.to, other);
            }
        }
    }

    /// Shoves until the tie holds, or leaves everything as it was.
    fn close_loop(&mut self, room: RoomId, tie: Tie) {
        let mut shoves = Vec::new();
        while shoves.len() < SHOVES_A_LOOP {
            let error = tie.step - (self.cell(tie.to) - self.cell(room)).signum();
            let shove = parts_of(error.signum()).find_map(|step| {
                let theirs = self.shove(tie.to, step, room).map(|moved| (moved, step));
                theirs.or_else(|| Some((self.shove(room, -step, tie.to)?, -step)))
            });
            let Some(shove) = shove else { break };
            shoves.push(shove);
        }
        if !self.holds(room, tie) {
            for (moved, step) in shoves.into_iter().rev() {
                self.shift(&moved, -step);
            }
        }
    }

    /// Moves a room one step, along with all that must follow, unless `anchor` is among them.
    fn shove(&mut self, first: RoomId, step: Cell, anchor: RoomId) -> Option<Vec<RoomId>> {
        let mut moved = vec![first];
        let mut next = 0;
        while let Some(&room) = moved.get(next) {
            self.effort = self.effort.checked_sub(1)?;
            for follower in self.followers(room, step) {
                if follower == anchor || moved.len() > HEAVIEST_SHOVE {
                    return None;
                }
                if !moved.contains(&follower) {
                    moved.push(follower);
                }
            }
            next += 1;
        }
        self.shift(&moved, step);
        Some(moved)
    }

    /// The room in the way, and those whose ties would break if they stayed.
    fn followers(&self, room: RoomId, step: Cell) -> impl Iterator<Item = RoomId> {
        let target = self.cell(room) + step;
        let strained = self.ties[room.index()].iter().filter(move |&&tie| {
            self.holds(room, tie) && (self.cell(tie.to) - target).signum() != tie.step
        });
        strained
            .map(|tie| tie.to)
            .chain(self.ground.room_at(target))
    }

    fn shift(&mut self, rooms: &[RoomId], step: Cell) {
        for &room in rooms {
            self.ground.free(self.cell(room));
        }
        for &room in rooms {
            self.put(room, self.cell(room) + step);
        }
    }

    fn corridors_from(&self, room: RoomId) -> impl Iterator<Item = Cell> {
        let from = self.cell(room);
        self.ties[room.index()]
            .iter()
            .filter(move |&&tie| {
                matches!(tie.step, Cell::EAST | Cell::SOUTH) && self.holds(room, tie)
            })
            .flat_map(move |tie| {
                let length = (self.cell(tie.to) - from).length().min(LONGEST_CORRIDOR);
                (1..length).map(move |steps| from + tie.step.times(steps))
            })
    }

    fn holds(&self, room: RoomId, tie: Tie) -> bool {
        let there = self.cells.get(&tie.to);
        there.is_some_and(|&there| (there - self.cell(room)).signum() == tie.step)
    }

    fn cell(&self, room: RoomId) -> Cell {
        self.cells.get(&room).copied().unwrap_or_default()
    }

    fn put(&mut self, room: RoomId, cell: Cell) {
        self.cells.insert(room, cell);
        self.ground.take(cell, Some(room));
    }
}

/// A step as its moves along each axis.
fn parts_of(step: Cell) -> impl Iterator<Item = Cell> {
    let parts = [Cell::new(step.x, 0), Cell::new(0, step.y)];
    parts.into_iter().filter(|&part| part != Cell::ZERO)
}

fn ties(world: &World) -> Vec<Vec<Tie>> {
    let mut ties: Vec<Vec<Tie>> = vec![Vec::new(); world.room_ids().len()];
    for door in world.door_ids() {
        let [near, far] = &world[door].sides;
        let [step, back] = [[near, far], [far, near]]
            .map(mapped_bearing)
            .map(Cell::towards);
        let mirrors = step != Cell::ZERO && back == -step;
        let is_free = |room: RoomId, step| ties[room.index()].iter().all(|tie| tie.step != step);
        if mirrors && near.room != far.room && is_free(near.room, step) && is_free(far.room, -step)
        {
            ties[near.room.index()].push(Tie { to: far.room, step });
            ties[far.room.index()].push(Tie {
                to: near.room,
                step: -step,
            });
        }
    }
    ties
}
