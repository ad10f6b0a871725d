//! One pupil types anything, under any names, while the rest of the class is elsewhere.

use std::collections::BTreeSet;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::facts::{any_line, assert_consistent, seeds};
use super::{Bench, claim, config_of, world};
use crate::engine::handlers::teams::MAX_TEAMS;
use crate::engine::tables::Score;
use crate::engine::{Config, Engine, Event, HouseKey, Input, SessionId, Win};
use crate::house::Record;
use crate::text::Name;

/// It takes a long code to win, so the pupil cannot earn the right to start it anew.
const WORLD: &str = "\
room Hall\nroom Kök\nroom Källare\nroom Valv\nstart Hall
door N-S open Hall Kök\ndoor ner-upp locked Kök Källare\ndoor N-S locked Källare Valv
code Källare N 83920174\nthing nyckel Hall USE lås_upp\nthing kaka Hall USE ät
thing mugg Kök MOVE\nthing yxa Källare USE hugg\nsturdy Källare N";
const TO_THE_CELLAR: [&str; 5] = ["ta nyckel", "gå N", "lås_upp ner", "öppna ner", "gå ner"];
const TO_THE_END: [&str; 3] = ["ange 83920174", "öppna N", "gå N"];

/// Classmates' names without a password are among them, and so is one with.
const NAMES: [&str; 7] = ["Buse", "Buse2", "Anna", "Bo", "Cia", "Dan", "Eva"];
const WORDS: [&str; 8] = ["1", "2", "Ensam", "Vinnare", "Anna", "alla", "ja", "huset"];
const USEFUL: &str = "lag 1|lag 2|lag Ensam|lag Vinnare|lämna_lag|börja_om ja|börja_om ja|börja_om|ja|\
    ta allt|släpp allt|ät kaka|be om nyckel|följ Anna|ignorera Bo|hem|n, ner, ta allt, upp, stäng ner, lås ner|n, ta allt, lås_upp ner, öppna ner|\
    n, ner, ta allt, upp, stäng ner, lås ner|hem|spela blackjack|stanna|spela sokoban|huset|\
    lärare gissning|återställ alla ja|radera lag alla ja|radera Anna ja|dela_in 1|sluta";

/// A class that has played a while, and then has gone to the lobby, been cut off or quit.
fn class() -> Bench {
    let mut bench = Bench::with_store(Config {
        max_names: 12,
        rate_limits: false,
        ..config_of(world("skola", WORLD))
    });
    let [anna, bo, cia, dan, eva] = ["Anna", "Bo", "Cia", "Dan", "Eva"].map(|it| bench.player(it));
    for (first, second, team) in [
        (anna, bo, "lämna_lag"),
        (anna, bo, "lag 1"),
        (cia, dan, "lag 2"),
    ] {
        bench.ask(first, team);
        bench.ask(second, team);
        bench.play(first, &TO_THE_CELLAR);
        // The second is not the first to do anything.
        bench.play(second, &["ta kaka"]);
    }
    bench.play(eva, &["lag Vinnare"]);
    bench.play(eva, &[&TO_THE_CELLAR[..], &TO_THE_END].concat());
    bench.play(eva, &["lag Ensam", "gå N", "byt_lösenord hemligt", "sluta"]);
    bench.play(anna, &["spela tre_i_rad"]);
    bench.play(bo, &["spela tre_i_rad", "lämna", "sluta"]);
    bench.play(dan, &["lobby"]);
    bench.step(Input::Disconnected(cia));
    bench
}

/// What the class has achieved. None of it may ever shrink.
#[derive(Debug)]
struct Achieved {
    progress: BTreeSet<String>,
    scores: Vec<Score>,
    wins: Vec<Win>,
}

fn achieved(Engine(state): &Engine) -> Achieved {
    let mut progress = BTreeSet::new();
    for team in [None, Some("1"), Some("2"), Some("Ensam")] {
        let key = HouseKey {
            world: "skola".into(),
            team: team.map(Into::into),
        };
        let house = state
            .houses
            .house(state.houses.find(&key).expect("the team is gone"));
        // A door can be locked again and a thing moved, but the key and the thing are still there.
        let gain = |record| match record {
            Record::Breakthrough { .. } => None,
            Record::Visited { room } => Some(room),
            Record::Door { door, .. } => Some(format!("{door:?}")),
            Record::Thing { thing, .. } => Some(format!("{thing:?}")),
            Record::Deeds { player, .. } => Some(player.to_string()),
            Record::Story(timeline) => Some(format!("{:?}", timeline.began)),
            Record::Flag { .. } | Record::Lit { .. } | Record::Answered { .. } => {
                Some(format!("{record:?}"))
            }
            Record::Reset
            | Record::Rule { .. }
            | Record::Action { .. }
            | Record::QuestionPut { .. } => None,
        };
        let gains = house.records().into_iter().filter_map(gain);
        progress.extend(gains.map(|gain| format!("{team:?} {gain}")));
    }
    let known = |name: &&&str| state.accounts.named(&Name::new(name).unwrap()).is_some();
    progress.extend(NAMES[2..].iter().filter(known).map(|it| it.to_string()));
    Achieved {
        progress,
        scores: state.tables.scores().all().cloned().collect(),
        wins: state.wins.all().to_vec(),
    }
}

fn assert_nothing_lost(before: &Achieved, after: &Achieved, when: &str) {
    let lost: Vec<_> = before.progress.difference(&after.progress).collect();
    assert!(lost.is_empty(), "{when}: {lost:?}");
    assert!(after.wins.starts_with(&before.wins), "{when}: {after:?}");
    for old in before.scores.iter().filter(|it| !it.board.contains('/')) {
        let is_kept = |new: &Score| {
            (&new.board, &new.player) == (&old.board, &old.player)
                && new
                    .values
                    .iter()
                    .zip(old.values)
                    .all(|(&new, old)| new >= old)
        };
        assert!(after.scores.iter().any(is_kept), "{when}: {old:?}");
    }
}

/// Fills the server with teams, some of them played in, so that any that can give way must.
fn flood_teams(bench: &mut Bench, session: SessionId, played_in: usize) {
    for number in 0..MAX_TEAMS + 20 {
        bench.ask(session, &format!("lag x{number}"));
        if number < played_in {
            bench.ask(session, "gå N");
        }
    }
}

/// Gives the codes of the pupil's replies.
fn make_mischief(seed: u64) -> BTreeSet<&'static str> {
    let (mut bench, mut random) = (class(), ChaCha8Rng::seed_from_u64(seed));
    let (useful, mut codes) = (Vec::from_iter(USEFUL.split('|')), BTreeSet::new());
    let mut before = achieved(&bench.engine);
    assert_eq!((before.wins.len(), before.scores.len()), (1, 2));
    let mut sessions = Vec::new();
    for turn in 0..400 {
        sessions.retain(|&it| bench.engine.0.connections.player_at(it).is_some());
        let mut did = String::new();
        match (
            sessions.choose(&mut random).copied(),
            random.random_range(0..100),
        ) {
            (None, _) | (_, 0..6) => {
                let name = NAMES.choose(&mut random).unwrap();
                let (session, code) = bench.log_in(claim(name));
                codes.insert(code);
                sessions.push(session);
            }
            (_, 6..10) => {
                let (session, _) = bench.log_in(claim(&format!("Ny{turn}")));
                bench.send(session, "sluta");
                bench.replies.clear();
            }
            (Some(session), 10..15) => bench.step(Input::Disconnected(session)),
            (_, 15..19) => bench.wait(random.random_range(1..400)),
            (_, 19) => bench = bench.restart(),
            (Some(session), _) if turn == 300 && seed.is_multiple_of(4) => {
                flood_teams(&mut bench, session, random.random_range(150..250));
            }
            (Some(session), _) => {
                did = any_line(&bench.engine, session, [&useful, &WORDS], &mut random);
                bench.send(session, &did);
                let reply = bench.replies.remove(&session).unwrap();
                codes.extend(reply.events.iter().map(Event::code));
            }
        }
        let after = achieved(&bench.engine);
        assert_nothing_lost(&before, &after, &format!("seed {seed}, turn {turn}: {did}"));
        before = after;
        assert_consistent(&bench.engine);
    }
    let stored = achieved(&bench.restart().engine);
    assert_nothing_lost(&before, &stored, &format!("seed {seed}, in the store"));
    codes
}

#[test]
fn no_other_teams_progress_and_no_stored_result_is_lost() {
    let codes: BTreeSet<_> = seeds(12).flat_map(make_mischief).collect();
    let tried = [
        "others_still_playing",
        "restarted",
        "joined_team",
        "door_locked",
        "password_needed",
    ];
    for code in tried {
        assert!(codes.contains(code), "no line led to {code}");
    }
}
