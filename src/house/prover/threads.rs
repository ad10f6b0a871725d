//! The pieces of progress that are within reach now, each of which a player can be sent after.

use std::collections::HashMap;

use super::Solo;
use super::explore::{Exploration, Feat};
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
    let (solo, feats) = (&exploration.before, exploration.feats());
    let matters = exploration.needed_for([exploration.win()?]);
    let extras = (0..feats.len()).filter(|&it| is_worth_a_detour(solo, &feats[it]));
    let is_extra = exploration.needed_for(extras);
    let mut threads = Vec::new();
    // For each feat so far: whether something is left to do for it, and what it has to borrow.
    let mut states: Vec<(bool, Option<ThingId>)> = Vec::with_capacity(feats.len());
    for (index, feat) in feats.iter().enumerate() {
        let needs = || feat.needs.iter().map(|&need| states[need]);
        let waits = needs().any(|(is_undone, _)| is_undone);
        let lacks = match feat.step {
            ProofStep::Borrow(thing) => Some(thing),
            _ => needs().find_map(|(_, lacks)| lacks),
        };
        let is_work = is_work(solo, feat, lacks);
        states.push((waits || is_work, lacks));
        let thread = |gives, step: ProofStep, matters| Thread {
            gives,
            step,
            carry: feat.carry.clone(),
            site: step.site(&solo.house),
            matters,
            lacks,
            own_part: own_part(solo, feat),
        };
        match (feat.step, feat.gives) {
            _ if waits => {}
            (ProofStep::Walk { .. }, Fact::Reached(room)) if !solo.house.is_visited(room) => {
                threads.push(thread(Fact::Visited(room), ProofStep::Visit(room), false));
            }
            (step, gives)
                if is_work && (matters[index] || is_extra[index] && is_easy(solo, feat)) =>
            {
                threads.push(thread(gives, step, matters[index]));
            }
            _ => {}
        }
    }
    let ahead = feats.iter().zip(matters).filter(|&(_, matters)| matters);
    note_partners(solo, ahead.map(|(feat, _)| feat), &mut threads);
    Some(threads)
}

/// Whether a feat is something to set out for, and not only a way of getting about.
fn is_work(solo: &Solo, feat: &Feat, lacks: Option<ThingId>) -> bool {
    match feat.step {
        ProofStep::Borrow(_) => false,
        ProofStep::Take(thing) if lacks.is_some_and(|it| solo.house.encloses(it, thing)) => false,
        ProofStep::Rule(rule) if solo.house.only_moves(rule) => false,
        step => !step.is_travel() && !step.is_done(solo),
    }
}

/// Whether it is a pleasure in itself, even if the win does not depend on it.
fn is_worth_a_detour(solo: &Solo, feat: &Feat) -> bool {
    let is_only_a_means = matches!(feat.step, ProofStep::Take(_) | ProofStep::Light(_));
    !is_only_a_means && is_easy(solo, feat) && is_work(solo, feat, None)
}

/// Whether it takes neither company nor an answer.
fn is_easy(Solo { house, .. }: &Solo, feat: &Feat) -> bool {
    let ProofStep::Rule(id) = feat.step else {
        return true;
    };
    !house.world[id].takes_several() && house.world[id].question().is_none()
}

fn own_part(Solo { house, who }: &Solo, feat: &Feat) -> Option<ThingId> {
    let goal = house.world.goal.iter().filter(|_| feat.gives == Fact::Won);
    let for_goal = goal.flat_map(|it| &it.things);
    let things = for_goal.map(|&it| house.outermost(it));
    let mut things = feat.carry.iter().copied().chain(things);
    things.find(|&it| house.holds(*who, it))
}

/// Whoever holds the flour is the one to fetch the eggs.
fn note_partners<'a>(solo: &Solo, ahead: impl Iterator<Item = &'a Feat>, threads: &mut [Thread]) {
    let begun = ahead.filter(|feat| feat.step != ProofStep::Win && !feat.step.is_done(solo));
    let mut partners = HashMap::new();
    for feat in begun {
        let Some(held) = own_part(solo, feat) else {
            continue;
        };
        partners.extend(feat.carry.iter().map(|&it| (it, held)));
    }
    for thread in threads {
        if let ProofStep::Take(thing) = thread.step {
            thread.own_part = thread.own_part.or(partners.get(&thing).copied());
        }
    }
}
