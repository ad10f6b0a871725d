//! Plays a plan on foot, as a player would, always turning to the nearest thing left to do.

use std::collections::BTreeSet;

use super::explore::Plan;
use super::route::{Hop, Router};
use super::step::{ProofStep, undelivered};
use super::{PlannedAction, ProofBudget, Solo, Stop};
use crate::house::index::Lists;
use crate::house::{Action, Opening, ThingPlace};
use crate::world::{Effect, OpenState, RoomId, RuleId, ThingId};

/// Something to see to before going on with what called for it.
#[derive(Clone, Debug)]
struct Subgoal {
    step: ProofStep,
    carry: Vec<ThingId>,
}

impl From<ProofStep> for Subgoal {
    fn from(step: ProofStep) -> Self {
        let carry = Vec::new();
        Self { step, carry }
    }
}

pub(super) struct Tour {
    solo: Solo,
    plan: Plan,
    budget: ProofBudget,
    router: Router,
    moves: Vec<PlannedAction>,
    /// For each advance, how many of those it needs are left, and which ones need it.
    missing: Vec<usize>,
    followers: Lists<usize, usize>,
    /// The advances that can be done now, by their sites.
    ready_in: Vec<BTreeSet<usize>>,
    ready_in_rooms: BTreeSet<(usize, RoomId)>,
    ready_anywhere: BTreeSet<usize>,
    /// Those that take the player away, which wait until there is nothing else to walk to.
    departures: BTreeSet<usize>,
}

impl Tour {
    pub(super) fn new(solo: Solo, plan: Plan, budget: ProofBudget) -> Self {
        let mut followers = Lists::default();
        for (index, advance) in plan.advances.iter().enumerate() {
            advance
                .needs
                .iter()
                .for_each(|&need| followers.add(need, index));
        }
        let mut tour = Self {
            router: Router::new(&solo.house),
            moves: Vec::new(),
            missing: plan
                .advances
                .iter()
                .map(|advance| advance.needs.len())
                .collect(),
            followers,
            ready_in: vec![BTreeSet::new(); solo.house.rooms.len()],
            ready_in_rooms: BTreeSet::new(),
            ready_anywhere: BTreeSet::new(),
            departures: BTreeSet::new(),
            solo,
            plan,
            budget,
        };
        for index in 0..tour.missing.len() {
            if tour.missing[index] == 0 {
                tour.make_ready(index);
            }
        }
        tour
    }

    /// The moves that win.
    pub(super) fn finish(mut self) -> Result<Vec<PlannedAction>, Stop> {
        while !self.solo.house.is_won() {
            self.do_next()?;
        }
        Ok(self.moves)
    }

    /// The moves for one step that waits for no other.
    pub(super) fn only(
        mut self,
        step: ProofStep,
        carry: Vec<ThingId>,
    ) -> Result<Vec<PlannedAction>, Stop> {
        self.see_to(Subgoal { step, carry })?;
        Ok(self.moves)
    }

    /// The moves that lead to a room through doors.
    pub(super) fn walk_to(mut self, room: RoomId) -> Result<Vec<PlannedAction>, Stop> {
        match self.head_for(room)? {
            None => Ok(self.moves),
            Some(_) => Err(Stop::Refused),
        }
    }

    fn subgoal(&self, index: usize) -> Subgoal {
        let advance = &self.plan.advances[index];
        Subgoal {
            step: advance.step,
            carry: advance.carry.clone(),
        }
    }

    fn do_next(&mut self) -> Result<(), Stop> {
        let index = self.choose()?;
        if !self.is_needless(index) {
            self.see_to(self.subgoal(index))?;
        }
        for position in 0..self.followers.of(&index).len() {
            let follower = self.followers.of(&index)[position];
            self.missing[follower] -= 1;
            if self.missing[follower] == 0 {
                self.make_ready(follower);
            }
        }
        Ok(())
    }

    fn is_needless(&self, index: usize) -> bool {
        let step = self.plan.advances[index].step;
        step.is_travel() || step.is_done(&self.solo)
    }

    fn make_ready(&mut self, index: usize) {
        let (house, step) = (&self.solo.house, self.plan.advances[index].step);
        let departs =
            matches!(step, ProofStep::Rule(rule) if house.world[rule].destination().is_some());
        match step.site(house).filter(|_| !self.is_needless(index)) {
            _ if departs => self.departures.insert(index),
            Some(room) => {
                self.ready_in_rooms.insert((index, room));
                self.ready_in[room.index()].insert(index)
            }
            None => self.ready_anywhere.insert(index),
        };
    }

    fn choose(&mut self) -> Result<usize, Stop> {
        if let Some(index) = self.ready_anywhere.pop_first() {
            return Ok(index);
        }
        let Some(&(_, oldest)) = self.ready_in_rooms.first() else {
            return self.departures.pop_first().ok_or(Stop::Refused);
        };
        let has_work = |room: RoomId| !self.ready_in[room.index()].is_empty();
        let nearest = self.router.nearest(
            &self.solo.house,
            self.solo.room(),
            has_work,
            &mut self.budget,
        )?;
        let room = nearest.map_or(oldest, |route| route.to);
        let index = self.ready_in[room.index()]
            .pop_first()
            .ok_or(Stop::Refused)?;
        self.ready_in_rooms.remove(&(index, room));
        Ok(index)
    }

    /// Does an advance, after fetching what has been used up and redoing the rules that lead there.
    fn see_to(&mut self, aim: Subgoal) -> Result<(), Stop> {
        let mut subgoals = vec![aim];
        while let Some(subgoal) = subgoals.last().filter(|_| !self.solo.house.is_won()) {
            self.budget.spend(Solo::ACTION_COST / 4)?;
            let Subgoal { step, carry } = subgoal.clone();
            let site = step
                .site(&self.solo.house)
                .filter(|&site| site != self.solo.room());
            if step.is_done(&self.solo) {
                subgoals.pop();
            } else if let Some(thing) = self.lacking(step, &carry)? {
                subgoals.push(ProofStep::Take(thing).into());
            } else if let Some(site) = site {
                subgoals.extend(self.head_for(site)?);
            } else if self.act(step, carry.first().copied())? {
                subgoals.pop();
            }
        }
        Ok(())
    }

    fn lacking(&mut self, step: ProofStep, carry: &[ThingId]) -> Result<Option<ThingId>, Stop> {
        let Solo { house, who } = &self.solo;
        let goal = house.world.goal.as_ref().filter(|_| step == ProofStep::Win);
        let goal_things = goal.map_or(&[][..], |goal| &goal.things);
        self.budget.spend(carry.len() + goal_things.len())?;
        let tool = carry
            .iter()
            .copied()
            .find(|&thing| !house.holds(*who, thing));
        Ok(tool.or_else(|| {
            goal_things
                .iter()
                .find_map(|&thing| undelivered(&self.solo, thing))
        }))
    }

    /// Walks to a room or, if no doors lead there, names the rule that does.
    fn head_for(&mut self, site: RoomId) -> Result<Option<Subgoal>, Stop> {
        let route = self.router.nearest(
            &self.solo.house,
            self.solo.room(),
            |room| room == site,
            &mut self.budget,
        )?;
        let Some(route) = route else {
            return self.entrance_to(site).ok_or(Stop::Refused).map(Some);
        };
        for hop in route.hops {
            match hop {
                Hop::Home => _ = self.perform(Action::Home)?,
                Hop::Door(way) => {
                    let door = self.solo.house.world[self.solo.room()].exits[way].door;
                    if self.solo.house.door_state(door) == OpenState::Closed {
                        self.perform(Action::Open(Opening::Door(way)))?;
                    }
                    self.perform(Action::Go(way))?;
                }
            }
            if self.solo.house.is_won() {
                break;
            }
        }
        Ok(None)
    }

    fn entrance_to(&self, site: RoomId) -> Option<Subgoal> {
        let (house, advance) = (&self.solo.house, *self.plan.entrances.get(&site)?);
        let room = match self.plan.advances[advance].step {
            ProofStep::Rule(rule) if house.can_be_followed(rule) => {
                house.world[rule].destination()?
            }
            ProofStep::GoTo(room) => room,
            _ => return Some(self.subgoal(advance)),
        };
        (room != self.solo.room()).then_some(ProofStep::GoTo(room).into())
    }

    /// Does the next action of a step, and says whether it was the very rule that was wanted.
    fn act(&mut self, step: ProofStep, tool: Option<ThingId>) -> Result<bool, Stop> {
        let action = step.action(&self.solo, tool).ok_or(Stop::Refused)?;
        let Some(rule) = self.perform(action)? else {
            return Ok(false);
        };
        for thing in self.came_along(rule) {
            self.perform(Action::Take(thing))?;
        }
        Ok(step == ProofStep::Rule(rule))
    }

    /// What a rule that took the player away has used up, and the house has laid at their feet.
    fn came_along(&self, id: RuleId) -> Vec<ThingId> {
        let (house, here) = (&self.solo.house, ThingPlace::Room(self.solo.room()));
        let rule = &house.world[id];
        let came_along = |&thing: &ThingId| {
            house.place_of(thing) == here
                && house.thing(thing).moved
                && house.has_other_use(thing, id)
        };
        let used_up = rule.then.iter().filter_map(|effect| match *effect {
            Effect::UseUp(thing) if rule.destination().is_some() => Some(thing),
            _ => None,
        });
        used_up.filter(came_along).collect()
    }

    /// Gives the rule that it set off.
    fn perform(&mut self, action: Action) -> Result<Option<RuleId>, Stop> {
        if self.solo.house.is_won() {
            return Ok(None);
        }
        let done = self.solo.perform(action, &mut self.budget)?;
        let rule = done.rule;
        self.moves.push(done);
        Ok(rule)
    }
}
