//! The worlds and the teams, as pupils see them.

use crate::base::PlayerId;
use crate::engine::catalogue::ServedWorld;
use crate::engine::events::{TeamEvent, TeamListing, WorldListing};
use crate::engine::state::State;
use crate::text::fold;
use std::collections::{BTreeMap, HashMap};

/// `världar`.
pub(in crate::engine) fn worlds(state: &State, who: PlayerId) -> TeamEvent {
    let mut teams = HashMap::<_, Vec<_>>::new();
    for team in state.houses.teams() {
        let in_world = teams.entry(state.houses.world_name(team)).or_default();
        in_world.extend(state.houses.name(team).cloned());
    }
    let worlds = state.catalogue.all().map(ServedWorld::world);
    let listings = worlds.map(|world| WorldListing {
        name: world.name.clone(),
        rooms: world.room_ids().len(),
        intro: world.intro.clone(),
        teams: teams.remove(&world.name).unwrap_or_default(),
    });
    TeamEvent::Worlds {
        own: state.houses.house_of(who).world().name.clone(),
        worlds: listings.collect(),
        alone: state.config.mode.is_alone(),
    }
}

/// `lag`.
pub(in crate::engine) fn teams(state: &State, who: PlayerId) -> TeamEvent {
    let houses = &state.houses;
    let mut connected = BTreeMap::<_, usize>::new();
    for player in state.connections.players() {
        *connected.entry(houses.team_of(player)).or_default() += 1;
    }
    let mut namesakes = HashMap::<_, usize>::new();
    for name in houses.teams().filter_map(|team| houses.name(team)) {
        *namesakes.entry(fold(name)).or_default() += 1;
    }
    let listing = |team| {
        let name = houses.name(team)?.clone();
        let has_namesake = namesakes.get(&fold(&name)) != Some(&1);
        Some(TeamListing {
            name,
            world: has_namesake.then(|| houses.world_name(team).clone()),
            connected: connected.get(&team).copied().unwrap_or_default(),
        })
    };
    TeamEvent::Teams {
        own: houses.name(houses.team_of(who)).cloned(),
        teams: houses.teams().filter_map(listing).collect(),
    }
}
