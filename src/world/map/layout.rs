//! Gives every room a floor and a cell of its own, by putting wings together.

use std::collections::{BTreeMap, VecDeque};

use super::cell::{Cell, mapped_bearing};
use super::ground::Ground;
use super::wing::Builder;
use crate::world::{Bearing, Exit, RoomId, World};

/// Where each room of one world lies. The same world always gives the same layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    spots: Vec<Spot>,
}

/// The start is in cell (0, 0) of floor 0, and floors are counted upwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Spot {
    pub(super) floor: i32,
    pub(super) cell: Cell,
}

impl Layout {
    /// Takes time in line with the size of the world, so compute it once and keep it.
    pub(crate) fn new(world: &World) -> Self {
        let mut site = Site {
            world,
            builder: Builder::new(world),
            spots: vec![None; world.room_ids().len()],
            floors: BTreeMap::new(),
            leads: Default::default(),
        };
        site.add_wing(world.start, 0, |_, _| Cell::ZERO);
        site.follow_leads();
        for room in world.room_ids() {
            if !site.has(room) {
                site.add_wing(room, 0, Ground::place_apart);
                site.follow_leads();
            }
        }
        let spots = site.spots.into_iter().flatten().collect();
        Self { spots }
    }

    pub(super) fn spot(&self, room: RoomId) -> Spot {
        self.spots.get(room.index()).copied().unwrap_or_default()
    }
}

/// What a door says about where a room that is not yet placed should go.
struct Lead {
    to: RoomId,
    floor: i32,
    from: Cell,
    step: Cell,
}

/// A layout in the making.
struct Site<'a> {
    world: &'a World,
    builder: Builder,
    spots: Vec<Option<Spot>>,
    floors: BTreeMap<i32, Ground>,
    /// Compass points, then stairs, then other words: those that say the most go first.
    leads: [VecDeque<Lead>; 3],
}

impl Site<'_> {
    fn has(&self, room: RoomId) -> bool {
        self.spots[room.index()].is_some()
    }

    fn follow_leads(&mut self) {
        while let Some(lead) = self.leads.iter_mut().find_map(VecDeque::pop_front) {
            if !self.has(lead.to) {
                self.add_wing(lead.to, lead.floor, |ground, shape| {
                    ground.place_near(shape, lead.from, lead.step)
                });
            }
        }
    }

    fn add_wing(
        &mut self,
        first: RoomId,
        floor: i32,
        place: impl FnOnce(&mut Ground, &[Cell]) -> Cell,
    ) {
        let wing = self.builder.wing(first);
        let cells = wing.rooms.iter().map(|&(_, cell)| cell);
        let shape: Vec<Cell> = cells.chain(wing.corridors).collect();
        let ground = self.floors.entry(floor).or_default();
        let origin = place(ground, &shape);
        for cell in shape {
            ground.take(origin + cell, None);
        }
        for &(room, cell) in &wing.rooms {
            self.spots[room.index()] = Some(Spot {
                floor,
                cell: origin + cell,
            });
        }
        for (room, cell) in wing.rooms {
            for exit in &self.world[room].exits {
                if !self.has(exit.to) {
                    self.note_lead(floor, origin + cell, exit);
                }
            }
        }
    }

    fn note_lead(&mut self, floor: i32, from: Cell, exit: &Exit) {
        let [near, far] = self.world.sides(exit);
        let [there, back] = [[near, far], [far, near]].map(mapped_bearing);
        // Leaving northwards and arriving from the east is a corridor that bends to the west.
        let step = (Cell::towards(there) - Cell::towards(back)).signum();
        let rise = (there.map_or(0, Bearing::rise) - back.map_or(0, Bearing::rise)).signum();
        let rank = match (rise, step) {
            (0, Cell::ZERO) => 2,
            (0, _) => 0,
            _ => 1,
        };
        self.leads[rank].push_back(Lead {
            to: exit.to,
            floor: floor + rise,
            from,
            step,
        });
    }
}
