//! A search that knows nothing of the rules, and tries everything.

use std::collections::HashSet;
use std::hash::Hash;
use std::time::Duration;

use super::*;

/// All of a house's state that a rule looks at.
fn fingerprint(house: &House) -> impl Eq + Hash + use<> {
    let world = house.world();
    let thing = |id| {
        let it = house.thing(id);
        (
            it.place,
            it.moved,
            it.handled,
            it.hidden,
            house.container_state(id),
            house.is_lit(id),
        )
    };
    let mut rules: Vec<_> = house.rules_done.keys().copied().collect();
    // Only those that move the player take turns.
    rules.sort_by_key(|&rule| world[rule].destination().map(|_| house.rules_done[&rule]));
    (
        Vec::from_iter(house.occupants().map(|who| house.room_of(who))),
        Vec::from_iter(world.door_ids().map(|door| house.door_state(door))),
        Vec::from_iter(world.room_ids().map(|room| house.is_visited(room))),
        Vec::from_iter(world.thing_ids().map(thing)),
        rules,
        house.marks.clone(),
        house.questions_put.clone(),
    )
}

/// Whether those in the house win by some order of the actions, or `None` if there are more than
/// `limit` states. One who lacks company may also wait until no one is waited for.
pub(super) fn brute_force(
    house: House,
    actions: fn(&House, PlayerId) -> Vec<Action>,
    limit: usize,
) -> Option<bool> {
    if house.is_won() {
        return Some(true);
    }
    let players = Vec::from_iter(
        house
            .people()
            .filter(|who| house.occupants[who].presence == Presence::Active),
    );
    let mut pending = vec![house];
    let mut seen = HashSet::from([fingerprint(&pending[0])]);
    while let Some(house) = pending.pop() {
        let (mut next, here) = (house.clone(), fingerprint(&house));
        // The last to be tried is the first to be gone on with, so the first player leads.
        let moves = players
            .iter()
            .rev()
            .flat_map(|&who| actions(&house, who).into_iter().map(move |it| (who, it)));
        for (who, action) in moves {
            let Ok(outcome) = next.perform(who, action.clone(), NOW) else {
                continue;
            };
            if let Some(Refusal::NeedsCompany {
                wait: Some(wait), ..
            }) = outcome.refusal
            {
                let _ = next.perform(who, action, NOW + wait + Duration::from_secs(1));
            }
            if next.is_won() {
                return Some(true);
            }
            if fingerprint(&next) != here {
                let changed = std::mem::replace(&mut next, house.clone());
                pending.extend(seen.insert(fingerprint(&changed)).then_some(changed));
            }
        }
        if seen.len() > limit {
            return None;
        }
    }
    Some(false)
}
