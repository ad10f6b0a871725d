//! A seeded crowd types anything, comes and goes, and has its commits fail now and then.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::facts::{any_line, assert_consistent, assert_same, lasting, seeds};
use super::{Bench, built_in, claim, config, world};
use crate::engine::views::surroundings;
use crate::engine::{Config, Input, SessionId};
use crate::render::{self, Viewer};
use crate::text::Lang;

const NAMES: [&str; 4] = ["Anna", "Bo", "Åsa", "Fröken"];
const USEFUL: &str = "ta allt|släpp allt|undersök|lärare test|huset|huset|lag 1|lag 2 exempel|\
    lag 3 liten|lämna_lag|ja|börja_om ja|ledtråd|n|ät kaka|spela blackjack|spela tre_i_rad|\
    spela spejlæg dator|dra|stanna|stanna|kasta|passa|b2|a1|ny|språk en|fortsätt|dela_in 2|\
    radera lag alla|tillåt spel|tillåt spel av|radera Bo ja|ignorera Bo|ignorera Anna|följ Anna|\
    be om paraply";
const SMALL: &str = "room A\nroom B\ndoor N-S open A B\nthing kaka A USE ät\nstart A";

struct Crowd {
    bench: Bench,
    random: ChaCha8Rng,
    sessions: [Option<SessionId>; NAMES.len()],
    /// Those who have sent something, and have neither had the reply nor been closed.
    waiting: BTreeSet<SessionId>,
    /// How many replies there have been of each code.
    codes: BTreeMap<&'static str, usize>,
}

impl Crowd {
    fn any_input(&mut self) -> Input {
        let seat = self.random.random_range(0..NAMES.len());
        let connections = &self.bench.engine.0.connections;
        let is_open =
            |it: &SessionId| connections.player_at(*it).is_some() || self.waiting.contains(it);
        let Some(session) = self.sessions[seat].filter(is_open) else {
            let (session, claim) = (self.bench.new_session(), claim(NAMES[seat]).into());
            self.sessions[seat] = Some(session);
            self.waiting.insert(session);
            return Input::Login { session, claim };
        };
        if self.waiting.contains(&session) {
            return Input::Tick;
        }
        if self.random.random_range(0..40) == 0 {
            return Input::Disconnected(session);
        }
        self.waiting.insert(session);
        let useful: Vec<_> = USEFUL.split('|').collect();
        let line = any_line(
            &self.bench.engine,
            session,
            [&useful, &NAMES],
            &mut self.random,
        );
        self.bench.engine.input_for(session, &line)
    }

    fn run_batch(&mut self, when: &str) {
        let pause = if self.random.random_bool(0.04) {
            130
        } else {
            1
        };
        self.bench.now = self.bench.now + Duration::from_secs(pause);
        self.bench.is_disk_full = self.random.random_bool(0.15);
        for _ in 0..self.random.random_range(1..4) {
            let input = self.any_input();
            self.bench.engine.step(input, self.bench.now);
        }
        self.bench.deliver();
        for (session, reply) in std::mem::take(&mut self.bench.replies) {
            // A table may answer someone who has just been thrown out.
            let is_expected = self.waiting.remove(&session) || self.bench.closed.contains(&session);
            assert!(is_expected, "{when}: no one asked for {reply:?}");
            let text = render::reply(&reply, Viewer::plain(Lang::Sv));
            assert_eq!(text.is_empty(), reply.code() == "empty", "{reply:?}");
            *self.codes.entry(reply.code()).or_default() += 1;
        }
        let state = &self.bench.engine.0;
        for who in state.connections.players() {
            let connection = state.connections.of(who).unwrap();
            let is_told = connection.dialogue.situation == surroundings::situation(state, who);
            let may_type = !self.waiting.contains(&connection.session());
            assert!(is_told || !may_type, "{when}: a line would be read wrongly");
        }
        self.waiting.retain(|it| !self.bench.closed.contains(it));
        assert_consistent(&self.bench.engine);
    }
}

fn let_loose(seed: u64) -> BTreeMap<&'static str, usize> {
    let mut crowd = Crowd {
        bench: Bench::with_store(Config {
            rate_limits: seed.is_multiple_of(2),
            pace: Duration::from_secs(seed % 3),
            other_worlds: vec![built_in("exempel"), world("liten", SMALL)],
            ..config("huset")
        }),
        random: ChaCha8Rng::seed_from_u64(seed),
        sessions: [None; NAMES.len()],
        waiting: BTreeSet::new(),
        codes: BTreeMap::new(),
    };
    for turn in 0..300 {
        let (when, before) = (
            format!("seed {seed}, turn {turn}"),
            lasting(&crowd.bench.engine),
        );
        crowd.run_batch(&when);
        if crowd.bench.is_disk_full {
            assert_same(&before, &lasting(&crowd.bench.engine), &when);
        }
    }
    let Crowd {
        mut bench,
        waiting,
        codes,
        ..
    } = crowd;
    bench.is_disk_full = false;
    bench.wait(60);
    assert!(
        waiting.iter().all(|it| bench.replies.contains_key(it)),
        "seed {seed}: no reply"
    );
    let before = lasting(&bench.engine);
    assert_same(
        &before,
        &lasting(&bench.restart().engine),
        &format!("seed {seed}"),
    );
    codes
}

#[test]
fn every_line_gets_one_reply_a_failed_commit_changes_nothing_and_the_store_has_the_rest() {
    let codes: Vec<_> = seeds(12).map(let_loose).collect();
    for code in [
        "not_saved",
        "login_not_saved",
        "taken",
        "move_made",
        "divided",
        "deleted",
    ] {
        assert!(
            codes.iter().any(|it| it.contains_key(code)),
            "no line led to {code}"
        );
    }
}
