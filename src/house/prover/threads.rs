//! The pieces of progress that are within reach now, each of which a player can be sent after.

use std::collections::HashMap;

use super::Solo;
use super::explore::{Advance, Exploration};
use super::step::ProofStep;
use crate::house::rules::Fact;
use crate::world::{RoomId, ThingId};

/// A step that waits for no other step.
#[derive(Debug)]
pub(super) struct Thread {
    /// What it achieves, which tells it from other threads in any player's plan.
    pub(super) gives: Fact,
    pub(super) step: ProofStep,
    pub(super) carry: Vec<ThingId>,
    pub(super) site: Option<RoomId>,
    /// Whether the win depends on it.
    pub(super) matters: bool,
    /// A thing that it takes, and that only another player can get at.
    pub(super) lacks: Option<ThingId>,
    /// A thing in the player's hands that it is for, or that goes together with what it fetches.
    pub(super) own_part: Option<ThingId>,
}

/// In the order that they were found. `None` if the house cannot be won.
pub(super) fn open_threads(exploration: &Exploration) -> Option<Vec<Thread>> {
    let (solo, advances) = (&exploration.before, exploration.advances());
    let matters = exploration.needed_for([exploration.win()?]);
    let extras = (0..advances.len()).filter(|&it| is_worth_a_detour(solo, &advances[it]));
    let is_extra = exploration.needed_for(extras);
    let mut threads = Vec::new();
    // For each advance so far: whether something is left to do for it, and what it has to borrow.
    let mut states: Vec<(bool, Option<ThingId>)> = Vec::with_capacity(advances.len());
    for (index, advance) in advances.iter().enumerate() {
        let needs = || advance.needs.iter().map(|&need| states[need]);
        let waits = needs().any(|(is_undone, _)| is_undone);
        let lacks = match advance.step {
            ProofStep::Borrow(thing) => Some(thing),
            _ => needs().find_map(|(_, lacks)| lacks),
        };
        let is_work = is_work(solo, advance, lacks);
        states.push((waits || is_work, lacks));
        let thread = |gives, step: ProofStep, matters| Thread {
            gives,
            step,
            carry: advance.carry.clone(),
            site: step.site(&solo.house),
            matters,
            lacks,
            own_part: own_part(solo, advance),
        };
        match (advance.step, advance.gives) {
            _ if waits => {}
            (ProofStep::Walk { .. }, Fact::Reached(room)) if !solo.house.is_visited(room) => {
                threads.push(thread(Fact::Visited(room), ProofStep::Visit(room), false));
            }
            (step, gives)
                if is_work && (matters[index] || is_extra[index] && is_easy(solo, advance)) =>
            {
                threads.push(thread(gives, step, matters[index]));
            }
            _ => {}
        }
    }
    let ahead = advances.iter().zip(matters).filter(|&(_, matters)| matters);
    note_partners(solo, ahead.map(|(advance, _)| advance), &mut threads);
    Some(threads)
}

/// Whether an advance is something to set out for, and not only a way of getting about.
fn is_work(solo: &Solo, advance: &Advance, lacks: Option<ThingId>) -> bool {
    match advance.step {
        ProofStep::Borrow(_) => false,
        ProofStep::Take(thing) if lacks.is_some_and(|it| solo.house.encloses(it, thing)) => false,
        ProofStep::Rule(rule) if solo.house.only_moves(rule) => false,
        step => !step.is_travel() && !step.is_done(solo),
    }
}

/// Whether it is a pleasure in itself, even if the win does not depend on it.
fn is_worth_a_detour(solo: &Solo, advance: &Advance) -> bool {
    let is_only_a_means = matches!(advance.step, ProofStep::Take(_) | ProofStep::Light(_));
    !is_only_a_means && is_easy(solo, advance) && is_work(solo, advance, None)
}

/// Whether it takes neither company nor an answer.
fn is_easy(Solo { house, .. }: &Solo, advance: &Advance) -> bool {
    let ProofStep::Rule(id) = advance.step else {
        return true;
    };
    !house.world[id].takes_several() && house.world[id].question().is_none()
}

fn own_part(Solo { house, who }: &Solo, advance: &Advance) -> Option<ThingId> {
    let goal = house
        .world
        .goal
        .iter()
        .filter(|_| advance.gives == Fact::Won);
    let for_goal = goal.flat_map(|it| &it.things);
    let things = for_goal.map(|&it| house.outermost(it));
    let mut things = advance.carry.iter().copied().chain(things);
    things.find(|&it| house.holds(*who, it))
}

/// Whoever holds the flour is the one to fetch the eggs.
fn note_partners<'a>(
    solo: &Solo,
    ahead: impl Iterator<Item = &'a Advance>,
    threads: &mut [Thread],
) {
    let begun =
        ahead.filter(|advance| advance.step != ProofStep::Win && !advance.step.is_done(solo));
    let mut partners = HashMap::new();
    for advance in begun {
        let Some(held) = own_part(solo, advance) else {
            continue;
        };
        partners.extend(advance.carry.iter().map(|&it| (it, held)));
    }
    for thread in threads {
        if let ProofStep::Take(thing) = thread.step {
            thread.own_part = thread.own_part.or(partners.get(&thing).copied());
        }
    }
}
