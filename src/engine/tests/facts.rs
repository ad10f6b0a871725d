//! What the random tests type, and what they look at afterwards.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::command::Verb;
use crate::engine::ids::TeamId;
use crate::engine::locations::Location;
use crate::engine::{Engine, SessionId};
use crate::house::{self, Presence};
use crate::text::Lang;

/// `useful` are lines that get somewhere, among all those that are refused. `names` are words that
/// mean something in this test.
pub(super) fn any_line(
    engine: &Engine,
    session: SessionId,
    [useful, names]: [&[&str]; 2],
    random: &mut ChaCha8Rng,
) -> String {
    let offered = engine.completions(session, Lang::Sv);
    let (_, words) = offered.of("");
    let word = |random: &mut ChaCha8Rng| match random.random_range(0..10) {
        0..3 => names.choose(random).unwrap().to_string(),
        _ => words.choose(random).cloned().unwrap_or_default(),
    };
    match random.random_range(0..10) {
        0..4 => useful.choose(random).unwrap().to_string(),
        4 => format!(
            "gå {}",
            ["n", "s", "ö", "v", "upp", "ner"].choose(random).unwrap()
        ),
        5 => (0..random.random_range(0..9))
            .map(|_| random.random_range(' '..'\u{250}'))
            .collect(),
        _ => {
            // A password would only slow the test, and shut the crowd out.
            let verbs = Verb::ALL.iter().map(|verb| verb.name(Lang::Sv));
            let verbs: Vec<_> = verbs.filter(|it| *it != "byt_lösenord").collect();
            let count = random.random_range(0..3);
            let rest: Vec<_> = (0..count).map(|_| word(random)).collect();
            format!("{} {}", verbs.choose(random).unwrap(), rest.join(" "))
        }
    }
}

/// The houses, the tables and the connections all agree with each player's one location.
pub(super) fn assert_consistent(Engine(state): &Engine) {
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
pub(super) fn lasting(Engine(state): &Engine) -> BTreeSet<String> {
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

pub(super) fn assert_same(one: &BTreeSet<String>, other: &BTreeSet<String>, when: &str) {
    let differing: Vec<_> = one.symmetric_difference(other).collect();
    assert!(differing.is_empty(), "{when}: {differing:#?}");
}

/// `HUSET_SEEDS` asks for a longer run.
pub(super) fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("HUSET_SEEDS").map_or(usual, |seeds| seeds.parse().unwrap())
}
