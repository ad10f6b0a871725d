//! The shortest way on foot to the nearest room of interest.

use std::collections::VecDeque;

use super::{ProofBudget, Stop};
use crate::house::{House, Way};
use crate::world::{OpenState, RoomId};

/// One move of a route.
#[derive(Clone, Copy, Debug)]
pub(super) enum Hop {
    Door(Way),
    Home,
}

pub(super) struct Route {
    pub(super) to: RoomId,
    pub(super) hops: Vec<Hop>,
}

/// Keeps its visits between searches, so that a short search in a large house is cheap.
pub(super) struct Router {
    visits: Vec<Visit>,
    search: u64,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    /// The latest search that came here, and from where.
    search: u64,
    came: Option<(RoomId, Hop)>,
}

impl Router {
    pub(super) fn new(house: &House) -> Self {
        Self {
            visits: vec![Visit::default(); house.rooms.len()],
            search: 0,
        }
    }

    /// Searches through doors that are not locked. `hem` is used only where it saves steps.
    pub(super) fn nearest(
        &mut self,
        house: &House,
        from: RoomId,
        wanted: impl Fn(RoomId) -> bool,
        budget: &mut ProofBudget,
    ) -> Result<Option<Route>, Stop> {
        self.search += 1;
        let mut frontier = VecDeque::new();
        self.visit(from, None, &mut frontier);
        while let Some(room) = frontier.pop_front() {
            if wanted(room) {
                return Ok(Some(self.route_to(room)));
            }
            let exits = &house.world[room].exits;
            budget.spend(1 + exits.len())?;
            for (way, exit) in exits.iter().enumerate() {
                if house.door_state(exit.door) != OpenState::Locked {
                    self.visit(exit.to, Some((room, Hop::Door(way))), &mut frontier);
                }
            }
            if room == from {
                self.visit(house.world.start, Some((from, Hop::Home)), &mut frontier);
            }
        }
        Ok(None)
    }

    fn visit(
        &mut self,
        room: RoomId,
        came: Option<(RoomId, Hop)>,
        frontier: &mut VecDeque<RoomId>,
    ) {
        let visit = &mut self.visits[room.index()];
        if visit.search != self.search {
            *visit = Visit {
                search: self.search,
                came,
            };
            frontier.push_back(room);
        }
    }

    fn route_to(&self, to: RoomId) -> Route {
        let came = |room: RoomId| self.visits[room.index()].came;
        let backwards = std::iter::successors(came(to), |&(room, _)| came(room));
        let mut hops: Vec<_> = backwards.map(|(_, hop)| hop).collect();
        hops.reverse();
        Route { to, hops }
    }
}
