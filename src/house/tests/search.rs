//! A search that knows nothing of the rules, and tries everything.

use std::collections::HashSet;
use std::hash::Hash;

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
    rules.sort_by_key(|rule| house.rules_done[rule]);
    (
        house.room_of(ANNA),
        world
            .door_ids()
            .map(|door| house.door_state(door))
            .collect::<Vec<_>>(),
        world
            .room_ids()
            .map(|room| world.goal.is_none() && house.is_visited(room))
            .collect::<Vec<_>>(),
        world.thing_ids().map(thing).collect::<Vec<_>>(),
        rules,
    )
}

/// Whether `ANNA` wins by some order of the actions, or `None` if there are more than `limit` states.
pub(super) fn brute_force(
    house: House,
    actions: fn(&House, PlayerId) -> Vec<Action>,
    limit: usize,
) -> Option<bool> {
    if house.is_won() {
        return Some(true);
    }
    let mut pending = vec![house];
    let mut seen = HashSet::from([fingerprint(&pending[0])]);
    while let Some(house) = pending.pop() {
        let (mut next, here) = (house.clone(), fingerprint(&house));
        for action in actions(&house, ANNA) {
            let allowed = next.perform(ANNA, action, NOW).is_ok();
            if next.is_won() {
                return Some(true);
            }
            if allowed && fingerprint(&next) != here {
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
