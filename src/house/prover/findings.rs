//! What an author would want to know about a world, whether or not it can be won.

use std::collections::HashSet;

use super::cause::Inquiry;
use super::codes::unwritten_codes;
use super::explore::Exploration;
use super::step::ProofStep;
use super::unseen::unseen;
use super::{Finding, Proof, Reason, WorldPart};
use crate::house::House;
use crate::house::index::Lists;
use crate::house::rules::Fact;
use crate::world::{Bearing, DoorId, Effect, Gate, Lock, OpenState, RuleId, Use, World};

/// What is amiss in the world of a proof, in the order of its kinds and then of the file.
pub(crate) fn findings(world: &World, proof: &Proof) -> Vec<Finding> {
    let mut found = Vec::new();
    if let Some(exploration) = &proof.exploration {
        let inquiry = Inquiry::new(exploration);
        found.extend(
            out_of_reach(proof, &exploration.before.house)
                .map(|part| Finding::OutOfReach(part, inquiry.why(part).0)),
        );
        found.extend(
            world
                .locked_gates()
                .filter_map(|(gate, lock)| keyless(exploration, &inquiry, gate, lock)),
        );
        found.extend(waiting_flags(exploration, &inquiry));
        found.extend(no_way_back(exploration));
        found.extend(unseen(exploration));
        found.extend(unwritten_codes(&exploration.before.house));
    }
    found.extend(idle_actions(world));
    found.extend(
        world
            .door_ids()
            .filter(|&door| !mirrors(world, door))
            .map(Finding::NotMirrored),
    );
    found
}

fn out_of_reach(proof: &Proof, house: &House) -> impl Iterator<Item = WorldPart> {
    let world = house.world();
    let rooms = world.room_ids().filter(|&it| !proof.reaches_room(it));
    let things = world.thing_ids().filter(|&it| !proof.reaches_thing(it));
    // An action that is only a text may well be there to tell what is missing.
    let is_remark = |rule: RuleId| world[rule].is_action() && house.is_spent(rule);
    let rules = world
        .rule_ids()
        .filter(move |&it| !is_remark(it) && !proof.reaches_rule(it));
    rooms
        .map(WorldPart::Room)
        .chain(things.map(WorldPart::Thing))
        .chain(rules.map(WorldPart::Rule))
}

fn waiting_flags(exploration: &Exploration, inquiry: &Inquiry) -> Vec<Finding> {
    let flags = exploration.before.house.world().flag_ids();
    let mut asked = HashSet::new();
    let unset = flags.filter(|&flag| !exploration.has(Fact::Set(flag)));
    let roots = unset.filter_map(|flag| inquiry.chain(WorldPart::Flag(flag), &mut asked).pop());
    let circles = roots.filter_map(|reason| match reason {
        Reason::FlagsWait(flag, _) => Some(Finding::OutOfReach(WorldPart::Flag(flag), reason)),
        _ => None,
    });
    circles.collect()
}

/// A lock that an axe or a rule opens needs no key.
fn keyless(
    exploration: &Exploration,
    inquiry: &Inquiry,
    gate: Gate,
    lock: &Lock,
) -> Option<Finding> {
    let has_rule = inquiry.rule_giving(Fact::Opened(gate)).is_some();
    let has_way = exploration.has(Fact::Opened(gate)) || !inquiry.keys(gate).is_empty() || has_rule;
    match lock {
        Lock::Plain | Lock::Keyed(_) if !has_way => Some(Finding::LockWithoutKey(gate)),
        Lock::Plain if inquiry.keys(gate).is_empty() && has_rule => {
            Some(Finding::MisleadingKeyhole(gate))
        }
        Lock::Bolted if !has_way => Some(Finding::BoltWithoutRule(gate)),
        _ => None,
    }
}

fn no_way_back(exploration: &Exploration) -> Vec<Finding> {
    let house = &exploration.after.house;
    let world = house.world();
    let done = world
        .rule_ids()
        .filter(|&rule| exploration.has(Fact::Done(rule)));
    let jumps: Vec<_> = done
        .filter_map(|rule| Some((rule, world[rule].destination()?)))
        .collect();
    let mut sites_by_destination = Lists::default();
    for &(rule, to) in &jumps {
        sites_by_destination.add(to, ProofStep::Rule(rule).site(&exploration.before.house));
    }
    let mut leads_back = vec![false; house.rooms.len()];
    let mut pending = vec![world.start];
    while let Some(room) = pending.pop() {
        if !std::mem::replace(&mut leads_back[room.index()], true) {
            let exits = world[room]
                .exits
                .iter()
                .filter(|exit| house.door_state(exit.door) != OpenState::Locked);
            pending.extend(exits.map(|exit| exit.to));
            for site in sites_by_destination.of(&room) {
                // A rule that works anywhere leads back from everywhere.
                let Some(site) = site else { return Vec::new() };
                pending.push(*site);
            }
        }
    }
    let is_goal = |room| world.goal.as_ref().is_some_and(|goal| goal.room == room);
    let wins = |rule: RuleId| world[rule].then.contains(&Effect::Win);
    let one_way = jumps
        .into_iter()
        .filter(|&(rule, to)| !leads_back[to.index()] && !is_goal(to) && !wins(rule));
    one_way
        .map(|(rule, to)| Finding::NoWayBack(rule, to))
        .collect()
}

fn idle_actions(world: &World) -> Vec<Finding> {
    let meant: HashSet<_> = world
        .rule_ids()
        .flat_map(|id| {
            world[id]
                .verbs()
                .iter()
                .map(move |verb| (world[id].subject, verb))
        })
        .collect();
    let uses = world
        .thing_ids()
        .flat_map(|thing| world[thing].uses.iter().map(move |it| (thing, it)));
    let verbs = uses.filter_map(|(thing, it)| match it {
        Use::Own(verb) if !meant.contains(&(thing, verb)) => {
            Some(Finding::IdleVerb(thing, verb.to_string()))
        }
        _ => None,
    });
    let rules = world.rule_ids().filter(|&id| {
        world[id].is_action() && world[id].then.is_empty() && world[id].text.is_none()
    });
    verbs.chain(rules.map(Finding::IdleRule)).collect()
}

/// Only two known directions can fail to mirror. `vidare` and `tillbaka` go with any other.
fn mirrors(world: &World, door: DoorId) -> bool {
    let is_fixed = |it: &Bearing| !matches!(it, Bearing::Forward | Bearing::Back);
    let sides = world[door].sides.each_ref();
    match sides.map(|side| side.bearing.filter(is_fixed)) {
        [Some(there), Some(back)] => there.opposite() == back,
        [None, _] | [_, None] => true,
    }
}
