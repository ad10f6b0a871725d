//! Ways through the house: how far rooms are, which can be walked to, and `gå till RUM`.

use std::collections::{HashMap, HashSet, VecDeque};

use super::state::is_open;
use super::{Actor, House, Outcome, Passage, Refusal, Ruling};
use crate::base::PlayerId;
use crate::world::{Exit, OpenState, RoomId, RuleId};

/// How many rooms the engine itself may look through for a player's line.
pub(super) const MAX_ROOMS_SEARCHED: usize = 500;

enum Journey<'a> {
    /// With the first door and the last, both as seen from the far end.
    OnFoot { first: &'a Exit, last: &'a Exit },
    /// The way that a rule has once taken someone, and perhaps on foot from there.
    AfterOthers,
}

impl House {
    /// How many steps it is to each room that can be walked to, for about the `most` nearest.
    pub(super) fn distances(&self, from: RoomId, most: usize) -> HashMap<RoomId, usize> {
        let (mut found, mut frontier) = (HashMap::from([(from, 0)]), VecDeque::from([(from, 0)]));
        while let Some((room, steps)) = frontier.pop_front().filter(|_| found.len() < most) {
            for exit in self.world[room].exits.iter().take(most) {
                if self.door_state(exit.door) != OpenState::Locked && !found.contains_key(&exit.to)
                {
                    found.insert(exit.to, steps + 1);
                    frontier.push_back((exit.to, steps + 1));
                }
            }
        }
        found
    }

    /// For each room, whether one can walk there from this one.
    pub(super) fn walkable_from(&self, room: RoomId) -> Vec<bool> {
        let mut reached = vec![false; self.rooms.len()];
        self.flood([room], &mut reached);
        reached
    }

    /// Marks the rooms that can be walked to from `sources` through doors that are not locked.
    pub(super) fn flood(&self, sources: impl IntoIterator<Item = RoomId>, reached: &mut [bool]) {
        let mut pending: Vec<_> = sources.into_iter().collect();
        while let Some(room) = pending.pop() {
            if !std::mem::replace(&mut reached[room.index()], true) {
                let exits = self.world[room].exits.iter();
                let unlocked = exits.filter(|exit| self.door_state(exit.door) != OpenState::Locked);
                pending.extend(unlocked.map(|exit| exit.to));
            }
        }
    }

    pub(crate) fn can_go_to(&self, who: PlayerId, room: RoomId) -> bool {
        let from = self.room_of(who);
        from.is_some_and(|from| self.journey(from, room).is_some())
    }

    /// Whether `gå till` reaches the room that this rule moves a player to.
    pub(super) fn can_be_followed(&self, id: RuleId) -> bool {
        self.index.lets_all_follow && self.is_done(id)
    }

    /// Only the rooms at its two ends are told, so that a crowded corridor stays calm.
    pub(super) fn go_to(&mut self, actor: &Actor, room: RoomId) -> Ruling {
        let doors = match self
            .journey(actor.room, room)
            .ok_or(Refusal::WorldHasChanged)?
        {
            Journey::OnFoot { first, last } => {
                Some([self.world.way_back(first), last.direction.clone()])
            }
            Journey::AfterOthers => None,
        };
        let mut outcome = Outcome::default();
        match doors {
            Some(doors) => self.walk(actor, room, doors, &mut outcome),
            None => self.jump(actor, room, Passage::Sudden, &mut outcome),
        }
        Ok(outcome)
    }

    /// Searches from the far end, through open doors and visited rooms.
    fn journey(&self, from: RoomId, to: RoomId) -> Option<Journey<'_>> {
        if from == to || !self.is_visited(to) {
            return None;
        }
        let (mut seen, mut frontier) = (HashSet::from([to]), VecDeque::from([(to, None)]));
        let mut may_follow = false;
        while let Some((room, last)) = frontier.pop_front() {
            let mut rules = self.index.rules_moving_to.of(&room).iter();
            may_follow = may_follow || rules.any(|&id| self.can_be_followed(id));
            let exits = self.world[room].exits.iter();
            for exit in exits.filter(|exit| is_open(self.door_state(exit.door))) {
                let last = last.unwrap_or(exit);
                if exit.to == from {
                    return Some(Journey::OnFoot { first: exit, last });
                } else if self.is_visited(exit.to) && seen.insert(exit.to) {
                    frontier.push_back((exit.to, Some(last)));
                }
            }
        }
        may_follow.then_some(Journey::AfterOthers)
    }
}
