//! What the random tests and the fuzz targets look at inside the engine.

use std::collections::BTreeSet;

use super::Engine;
use super::ids::TeamId;
use super::locations::Location;
use crate::house::{self, Presence};

/// The houses, the tables and the connections all agree with each player's one location.
pub(crate) fn assert_consistent(Engine(state): &Engine) {
    let everyone = state.accounts.ids();
    assert!(
        state
            .locations
            .all()
            .all(|(who, _)| everyone.contains(&who))
    );
    for &who in &everyone {
        let (location, own_team) = (state.locations.of(who), state.houses.team_of(who));
        assert!(state.connections.of(who).is_none() || location != Location::Outside);
        if let Location::Table(id) = location {
            assert!(state.tables.company(id).contains(&who));
        }
        assert!(state.houses.teams().any(|team| team == own_team));
        for team in state.houses.teams() {
            let house = state.houses.house(team);
            let is_inside = location == Location::House && team == own_team;
            assert_eq!(house.room_of(who).is_some(), is_inside);
            let is_connected = state.connections.presence(who) != Presence::Away;
            assert_eq!(
                house.people().any(|it| it == who),
                is_inside && is_connected
            );
        }
    }
    for scene in state.tables.lobby().tables {
        let is_here = |who| state.locations.table_of(who) == Some(scene.id);
        assert!(state.tables.company(scene.id).into_iter().all(is_here));
    }
    for team in state.houses.teams() {
        let house = state.houses.house(team);
        let is_held = |&thing: &_| matches!(house.place_of(thing), house::ThingPlace::Held(_));
        let in_hands = everyone.iter().map(|&who| house.holding(who).len());
        assert_eq!(
            house.world().thing_ids().filter(is_held).count(),
            in_hands.sum::<usize>()
        );
    }
}

/// All that a restart must bring back.
pub(crate) fn lasting(Engine(state): &Engine) -> BTreeSet<String> {
    let mut facts = BTreeSet::new();
    for who in state.accounts.ids() {
        let (account, team) = (&state.accounts[who], state.houses.team_of(who));
        let ignored = state.ignoring.ignored_by(who).map(|it| state.name(it));
        facts.extend(ignored.map(|it| format!("{} ignores {it}", account.name)));
        facts.insert(format!("{account:?} in {:?}", state.houses.key(team)));
        for team in state.houses.teams() {
            let (key, room) = (state.houses.key(team), state.houses.last_room(team, who));
            facts.extend(room.map(|room| format!("{key:?} {} {room}", account.name)));
        }
    }
    for team in state.houses.teams() {
        let key = state.houses.key(team);
        facts.extend((team != TeamId::SHARED).then(|| format!("{key:?}")));
        let records = state.houses.house(team).records();
        facts.extend(records.iter().map(|it| format!("{key:?} {it:?}")));
    }
    facts.extend(state.tables.scores().all().map(|it| format!("{it:?}")));
    facts.extend(
        state
            .wins
            .all()
            .iter()
            .enumerate()
            .map(|it| format!("{it:?}")),
    );
    facts.extend(state.drafts.all().map(|it| format!("{it:?}")));
    facts.insert(format!("{:?}", state.classroom.forbidden()));
    facts
}

pub(crate) fn assert_same(one: &BTreeSet<String>, other: &BTreeSet<String>, when: &str) {
    let differing: Vec<_> = one.symmetric_difference(other).collect();
    assert!(differing.is_empty(), "{when}: {differing:#?}");
}
