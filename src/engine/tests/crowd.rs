//! A seeded crowd types anything, comes and goes, and has its commits fail now and then.

use std::collections::BTreeSet;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use super::{Bench, claim, config};
use crate::command::Verb;
use crate::engine::player::Place;
use crate::engine::{Config, Engine, Input, SessionId};
use crate::house::{self, Record};
use crate::render::{self, Viewer};
use crate::store::{Origin, Store};
use crate::text::Lang;

const NAMES: [&str; 4] = ["Anna", "Bo", "Åsa", "Fröken"];
/// Lines that get somewhere, among all those that are refused.
const USEFUL: &str = "ta allt|släpp allt|undersök|lärare test|huset|huset|lag 1|lag 2 exempel|lämna_lag|ja|\
    börja_om ja|spela blackjack|spela tre_i_rad|spela spejlæg dator|dra|stanna|kasta|passa|b2|a1|ny|språk en";

pub(super) fn store_in(folder: &TempDir, world: &str) -> Store {
    let origins = [world, "exempel"].map(|name| Origin::new(name, None, name));
    let distinct = if world == "exempel" {
        &origins[..1]
    } else {
        &origins
    };
    Store::open(&folder.path().join("test.db"), distinct).unwrap()
}

fn any_line(bench: &Bench, session: SessionId, random: &mut ChaCha8Rng) -> String {
    let words = bench.engine.completions(session, Lang::Sv);
    let word = |random: &mut ChaCha8Rng| words.choose(random).cloned().unwrap_or_default();
    match random.random_range(0..10) {
        0..3 => USEFUL
            .split('|')
            .collect::<Vec<_>>()
            .choose(random)
            .unwrap()
            .to_string(),
        3..5 => format!(
            "gå {}",
            ["n", "s", "ö", "v", "upp", "ner"].choose(random).unwrap()
        ),
        5 => (0..random.random_range(0..9))
            .map(|_| random.random_range(' '..'\u{250}'))
            .collect(),
        _ => {
            // A password would only slow the test, and shut the crowd out.
            let verbs: Vec<_> = Verb::ALL
                .iter()
                .map(|verb| verb.name(Lang::Sv))
                .filter(|it| *it != "byt_lösenord")
                .collect();
            let object = if random.random_bool(0.3) {
                NAMES.choose(random).unwrap().to_string()
            } else {
                word(random)
            };
            let more = if random.random_bool(0.3) {
                word(random)
            } else {
                String::new()
            };
            format!("{} {object} {more}", verbs.choose(random).unwrap())
        }
    }
}

/// Each player is in one place, and each thing that is held is held by one who is in its house.
fn assert_consistent(engine: &Engine) {
    for who in engine.players.ids() {
        let player = &engine.players[who];
        assert!(player.link.is_none() || player.place != Place::Outside);
        if let Some(link) = &player.link {
            assert!(
                link.situation == engine.situation(who),
                "a line would be read wrongly"
            );
        }
        assert_eq!(engine.lobby.contains(&who), player.place == Place::Lobby);
        assert!(engine.tables.table_of(who).is_none() || player.place == Place::Lobby);
        assert!(engine.teams.ids().contains(&player.team));
        for team in engine.teams.ids() {
            let is_inside = engine.teams[team].house.room_of(who).is_some();
            assert_eq!(
                is_inside,
                player.place == Place::House && player.team == team
            );
        }
    }
    for team in engine.teams.ids() {
        let house = &engine.teams[team].house;
        let holder = |thing| match house.place_of(thing) {
            house::Place::Held(who) => Some(who),
            _ => None,
        };
        let holders: Vec<_> = house.world().thing_ids().filter_map(holder).collect();
        assert!(holders.iter().all(|&who| house.room_of(who).is_some()));
        assert_eq!(
            engine
                .players
                .ids()
                .map(|who| house.holding(who).len())
                .sum::<usize>(),
            holders.len()
        );
    }
}

/// All that a restart must bring back.
fn lasting_state(engine: &Engine) -> BTreeSet<String> {
    let players = engine
        .players
        .ids()
        .map(|who| format!("{:?}", engine.player_record(who)));
    let houses = engine.teams.ids().into_iter().flat_map(|id| {
        let team = &engine.teams[id];
        let records = team
            .house
            .records()
            .into_iter()
            .map(|record: Record| format!("{record:?}"));
        let rooms = team
            .rooms
            .iter()
            .map(|(&who, room)| format!("{} {room}", engine.players[who].name));
        records
            .chain(rooms)
            .map(move |fact| format!("{:?} {fact}", team.name))
    });
    let scores = engine.tables.scores.all().map(|score| format!("{score:?}"));
    players.chain(houses).chain(scores).collect()
}

fn let_loose(seed: u64) {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let other_worlds = vec![config("exempel").world];
    let config = Config {
        saving: true,
        rate_limits: false,
        other_worlds,
        ..config("huset")
    };
    let folder = TempDir::new().unwrap();
    let store = store_in(&folder, "huset");
    let mut bench = Bench::new(config.clone());
    let mut sessions = [None; NAMES.len()];
    for turn in 0..500 {
        let seat = random.random_range(0..NAMES.len());
        sessions[seat] =
            sessions[seat].filter(|session| bench.engine.sessions.contains_key(session));
        let session = *sessions[seat].get_or_insert(SessionId(turn));
        let input = match random.random_range(0..40) {
            _ if session == SessionId(turn) => Input::Login {
                session,
                claim: Box::new(claim(NAMES[seat])),
            },
            0 => Input::Disconnected(session),
            _ => {
                let line = any_line(&bench, session, &mut random);
                bench.engine.input_for(session, &line)
            }
        };
        let wants_reply = !matches!(input, Input::Disconnected(_));
        bench.now = bench.now
            + std::time::Duration::from_secs(if random.random_bool(0.03) { 130 } else { 1 });
        bench.engine.step(input, bench.now);
        let changes = bench.engine.take_changes();
        if !changes.is_empty() && random.random_bool(0.1) {
            bench.engine.roll_back(store.load().unwrap());
        } else {
            store.commit(&changes).unwrap();
        }
        bench.deliver();
        let reply = bench.replies.remove(&session);
        assert_eq!(reply.is_some(), wants_reply, "seed {seed}, turn {turn}");
        assert!(bench.replies.is_empty(), "a reply that no one asked for");
        if let Some(reply) = reply.filter(|reply| reply.code() != "empty") {
            assert!(
                !render::reply(&reply, Viewer::plain(Lang::Sv)).is_empty(),
                "{reply:?}"
            );
        }
        assert_consistent(&bench.engine);
    }
    // One more real change, to take along any adjustments that still wait for one.
    bench.begin_login(claim("Sist"));
    store.commit(&bench.engine.take_changes()).unwrap();
    let mut restarted = Engine::new(config, bench.now);
    restarted.restore(store.load().unwrap());
    let (before, after) = (lasting_state(&bench.engine), lasting_state(&restarted));
    assert_eq!(
        before.symmetric_difference(&after).collect::<Vec<_>>(),
        Vec::<&String>::new(),
        "seed {seed}"
    );
}

#[test]
fn every_line_gets_one_reply_and_the_store_has_all_that_happened() {
    let seeds = std::env::var("HUSET_SEEDS").map_or(8, |seeds| seeds.parse().unwrap());
    (0..seeds).for_each(let_loose);
}
