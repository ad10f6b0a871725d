//! Worlds that come, change and go while the game runs, and the houses that were stored for them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use super::outcomes;
use super::output::{self, tell};
use super::presence;
use crate::base::PlayerId;
use crate::engine::events::TeamEvent;
use crate::engine::houses::SavedHouse;
use crate::engine::ids::TeamId;
use crate::engine::locations::Location;
use crate::engine::saved::SavedWorlds;
use crate::engine::state::State;
use crate::engine::tables::Leaving;
use crate::engine::timers::Timer;
use crate::house::{Record, StoredPlace};
use crate::text::Name;

/// Houses follow an edit until their rooms and things add up to this. Then the players have a turn.
const FOLLOWED_AT_A_TIME: usize = 2000;
const TURN_FOR_PLAYERS: Duration = Duration::from_millis(1);

/// The teams whose house is not of the newest version of its world.
pub(in crate::engine) fn outdated(state: &State) -> impl Iterator<Item = TeamId> {
    state.houses.teams().filter(|&team| {
        let world = state.houses.house(team).world();
        state
            .catalogue
            .get(&world.name)
            .is_some_and(|it| !Arc::ptr_eq(it.world(), world))
    })
}

/// Lets a few houses follow their edited world, those with people in them first.
pub(in crate::engine) fn follow_edits(state: &mut State) {
    let mut teams: Vec<_> = outdated(state).collect();
    teams.sort_by_key(|&team| state.houses.house(team).people().next().is_none());
    let mut work = 0;
    for team in teams {
        if work >= FOLLOWED_AT_A_TIME {
            return state.timers.set_in(Timer::Reload, TURN_FOR_PLAYERS);
        }
        let Some(served) = state.catalogue.get(state.houses.world_name(team)) else {
            continue;
        };
        work += served.world().room_ids().len() + served.world().thing_ids().len();
        let outcome = state
            .houses
            .house_mut(team)
            .adopt_edit(served.model(), state.timers.now());
        outcomes::spread(state, team, outcome).for_each(drop);
        // Anyone may have been moved, and the ids in their last hint belong to the old world.
        for who in state.houses.house(team).occupants().collect::<Vec<_>>() {
            state.houses.remember_room(team, who);
            if let Some(dialogue) = state.connections.dialogue(who) {
                dialogue.last_hint = None;
            }
            output::send_situation(state, who);
        }
    }
}

/// Sets up the stored teams of worlds that have just come to be served.
pub(super) fn restore(state: &mut State, saved: SavedWorlds) {
    let mut teams = Vec::new();
    for house in saved.houses {
        let Some(served) = state.catalogue.get(&house.key.world) else {
            continue;
        };
        match house.key.team.clone() {
            Some(name) => teams.push((state.houses.found(name, served.model().blank()), house)),
            None if house.key == state.houses.key(TeamId::SHARED) => {
                teams.push((TeamId::SHARED, house));
            }
            // It is kept for the day when that world has the shared house again.
            None => {}
        }
    }
    // Of several teams the latest counts, and no one is taken from where they are playing.
    let team_with = |key| Some(teams.iter().find(|(_, it)| it.key == key)?.0);
    let member = |(name, key)| Some((state.accounts.named(&name)?, team_with(key)?));
    let members: BTreeMap<_, _> = saved.members.into_iter().filter_map(member).collect();
    for (who, team) in members {
        let is_free = state.houses.team_of(who) == TeamId::SHARED;
        if is_free && state.locations.of(who) == Location::Outside {
            state.houses.set_team(who, team);
        }
    }
    for (team, house) in teams {
        restore_house(state, team, house);
    }
    saved.wins.into_iter().for_each(|it| state.wins.restore(it));
    for (key, tries) in saved.answers {
        state.answers.restore(key, tries);
    }
}

/// Members who hold things are put back in the house, as if they had just been cut off.
fn restore_house(state: &mut State, team: TeamId, mut saved: SavedHouse) {
    for (name, room) in saved.rooms {
        if let Some(who) = state.accounts.named(&name) {
            state.houses.set_last_room(team, who, room);
        }
    }
    for (name, things) in saved.left_behind {
        if let Some(who) = state.accounts.named(&name) {
            state.houses.set_left_behind(team, who, things);
        }
    }
    let room_of = |who| {
        state
            .houses
            .last_room(team, who)
            .cloned()
            .unwrap_or_default()
    };
    let mut holders = BTreeSet::new();
    for (place, holder) in saved.records.iter_mut().filter_map(held_thing) {
        match state.accounts.named(&holder) {
            Some(who) if is_absent_member(state, team, who) => _ = holders.insert(who),
            // They have played elsewhere since, so their things lie where they stood.
            Some(who) => *place = StoredPlace::room(&room_of(who)),
            None => {}
        }
    }
    let occupants = holders
        .iter()
        .map(|&who| (who, state.name(who), room_of(who)));
    let house = state
        .houses
        .house(team)
        .restored(&saved.records, occupants.collect());
    if let Some(due) = house.next_deadline() {
        state.timers.set(Timer::House(team), due);
    }
    if house.has_new_keys() {
        // This timer only brings on a commit, so that the new keys are stored before the next edit.
        state.timers.set_in(Timer::Reload, Duration::ZERO);
    }
    *state.houses.house_mut(team) = house;
    for who in holders {
        state.locations.set(who, Location::House);
        state.timers.set_in(Timer::GiveUpOn(who), presence::GRACE);
    }
}

fn is_absent_member(state: &State, team: TeamId, who: PlayerId) -> bool {
    state.houses.team_of(who) == team && state.locations.of(who) == Location::Outside
}

fn held_thing(record: &mut Record) -> Option<(&mut StoredPlace, Name)> {
    let Record::Thing { state, .. } = record else {
        return None;
    };
    let place = state.place.as_mut()?;
    let StoredPlace::Held(holder) = place.clone() else {
        return None;
    };
    Some((place, holder))
}

/// Takes away the teams of a world that is no longer served. None of this is to be stored, so that
/// they are all there when it is served again. Gives those who were in its houses and are
/// connected. They now stand in the lobby, which takes no storing either.
pub(super) fn close_houses(state: &mut State, world: &Arc<str>) -> Vec<PlayerId> {
    let is_of_world = |&team: &TeamId| state.houses.world_name(team) == world;
    let mut turned_out = Vec::new();
    for team in state.houses.teams().filter(is_of_world).collect::<Vec<_>>() {
        for who in state.houses.members_of(team) {
            tell(state, [who], TeamEvent::WorldWithdrawn(world.clone()));
            if let Some(dialogue) = state.connections.dialogue(who) {
                dialogue.last_hint = None;
            }
            if !state.locations.is_in_house(who) {
                continue;
            }
            if state.connections.of(who).is_some() {
                state.locations.set(who, Location::Lobby);
                turned_out.push(who);
            } else {
                state.locations.set(who, Location::Outside);
                presence::depart(state, who, Leaving::TeachersDoing);
            }
        }
        state.timers.cancel(Timer::House(team));
        state.houses.remove(team);
    }
    state.wins.forget_world(world);
    state.answers.forget(|key| key.world == *world);
    turned_out
}
