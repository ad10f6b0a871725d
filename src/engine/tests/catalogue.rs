//! Worlds that come, change and go, and the teams that belong to them.

use super::facts::assert_consistent;
use super::{Bench, built_in, config, config_of, origin, world};
use crate::engine::{Config, SavedWorlds, ServedWorld};

const COTTAGE: &str = "room Stuga\nroom Bod\nroom Loft\ndoor N-S open Stuga Bod\n\
    thing spade Bod MOVE\nstart Stuga";

impl Bench {
    fn add_cottage(&mut self) {
        let saved = self.store().add_world(&origin("stuga")).unwrap();
        self.engine
            .serve_world(ServedWorld::new(world("stuga", COTTAGE)), saved);
        self.deliver();
    }

    fn withdraw(&mut self, name: &str) -> bool {
        let was_served = self.engine.withdraw_world(name);
        if was_served {
            self.store().withdraw_world(name);
        }
        self.deliver();
        was_served
    }

    fn replace(&mut self, name: &str, text: &str) {
        self.engine
            .serve_world(ServedWorld::new(world(name, text)), SavedWorlds::default());
        self.deliver();
    }
}

#[test]
fn a_world_is_added_withdrawn_and_added_again_with_its_teams() {
    let mut bench = Bench::with_store(config("exempel"));
    let [anna, bo] = ["Anna", "Bo"].map(|name| bench.player(name));
    assert_eq!(bench.ask(anna, "lag Röd stuga"), "no_such_world");
    bench.add_cottage();
    bench.play(anna, &["lag Röd stuga", "gå N", "ta spade"]);
    bench.play(bo, &["lag Röd", "sluta"]);
    bench.heard(anna);

    assert!(!bench.withdraw("exempel") && !bench.withdraw("månen") && bench.withdraw("stuga"));
    assert_consistent(&bench.engine);
    assert_eq!(bench.heard(anna), ["world_withdrawn", "looked"]);
    assert!(bench.read(anna, "visa").starts_with("Hall"));
    assert!(!bench.read(anna, "världar").contains("stuga"));

    bench.add_cottage();
    assert_consistent(&bench.engine);
    // Bo was away, and has his team back. Anna is not torn from where she is playing.
    let bo = bench.player("Bo");
    assert_eq!(bench.ask(bo, "lag Röd"), "already_in_team");
    assert!(bench.read(anna, "visa").starts_with("Hall"));
    assert!(
        bench
            .read(anna, "lag Röd")
            .contains("Bod\nDörrar: S (öppen)\nSaker: spade")
    );
}

#[test]
fn a_world_can_be_withdrawn_while_nothing_can_be_stored() {
    let mut bench = Bench::with_store(config("exempel"));
    bench.add_cottage();
    let anna = bench.player("Anna");
    bench.play(anna, &["lag Röd stuga", "gå N", "ta spade"]);
    bench.is_disk_full = true;
    assert!(bench.withdraw("stuga"));
    assert_consistent(&bench.engine);
    assert_eq!(bench.ask(anna, "visa"), "looked");
}

#[test]
fn each_world_keeps_its_own_teams_also_of_one_name() {
    let serving = |first: &str, others: &[&str]| Config {
        other_worlds: others.iter().map(|name| built_in(name)).collect(),
        ..config(first)
    };
    let mut bench = Bench::with_store(serving("exempel", &[]));
    let anna = bench.player("Anna");
    bench.play(anna, &["lag 1", "gå N", "ta nyckel"]);

    let mut bench = bench.restart_with(serving("house", &[]));
    let [anna, bo] = ["Anna", "Bo"].map(|name| bench.player(name));
    assert_eq!(bench.ask(anna, "lämna_lag"), "not_in_team");
    bench.play(anna, &["språk en", "språk sv"]);
    bench.play(bo, &["lag 1"]);

    let mut bench = bench.restart_with(serving("exempel", &["house"]));
    let [anna, bo, cia] = ["Anna", "Bo", "Cia"].map(|name| bench.player(name));
    assert!(bench.read(anna, "håller").contains("nyckel"));
    assert!(
        bench
            .read(anna, "lag")
            .contains("1 i exempel (1) och 1 i house (1)")
    );
    assert_eq!(
        [anna, bo].map(|it| bench.ask(it, "lag 1")),
        ["already_in_team"; 2]
    );
    assert!(bench.read(cia, "lag 1").contains("världen exempel"));
    assert!(bench.read(cia, "lag 1 house").contains("världen house"));

    // She left the team in `exempel` while both were served, so it does not come back.
    let mut bench = bench.restart_with(serving("exempel", &[]));
    let cia = bench.player("Cia");
    assert_eq!(bench.ask(cia, "lämna_lag"), "not_in_team");
}

/// A row of rooms, the first of them with this description.
fn corridor(description: &str) -> String {
    let rooms = (1..2000).map(|it| format!("room R{it}\ndoor N-S open R{} R{it}\n", it - 1));
    format!(
        "room R0\nstart R0\ndescribe R0 {description}\n{}",
        String::from_iter(rooms)
    )
}

#[test]
fn many_large_houses_follow_an_edit_one_at_a_time_and_store_nothing() {
    let mut bench = Bench::with_store(config_of(world("lång", &corridor("Gammal."))));
    let anna = bench.player("Anna");
    for team in 0..20 {
        bench.play(anna, &[&format!("lag {team}"), "n, s"]);
    }
    bench.is_disk_full = true;
    bench.replace("lång", &corridor("Ny."));
    let outdated =
        |bench: &Bench| crate::engine::handlers::worlds::outdated(&bench.engine.0).count();
    assert_eq!(outdated(&bench), 20);
    assert!(
        bench.read(anna, "visa").contains("Ny."),
        "the house with a player goes first"
    );
    for left in (0..20).rev() {
        // However late the next step comes, it does not make up for lost time.
        bench.wait_millis(50);
        assert_eq!(outdated(&bench), left);
    }
    bench.is_disk_full = false;
    assert!(bench.read(anna, "lag 0").contains("Ny."));
}

#[test]
fn what_an_edit_changed_is_stored_with_the_next_change() {
    let mut bench = Bench::with_store(config_of(world("stuga", COTTAGE)));
    let anna = bench.player("Anna");
    bench.play(anna, &["gå N", "ta spade", "släpp spade", "gå S"]);
    let edited = COTTAGE.replace("Bod", "Skjul");
    bench.replace("stuga", &edited);
    bench.play(anna, &["ta spade", "gå N", "släpp spade"]);
    let mut bench = bench.restart_with(config_of(world("stuga", &edited)));
    let anna = bench.player("Anna");
    assert!(
        bench
            .read(anna, "visa")
            .contains("Skjul\nDörrar: S (öppen)\nSaker: spade")
    );
}

#[test]
fn a_hint_from_before_an_edit_is_forgotten_since_its_rooms_may_be_gone() {
    let mut bench = Bench::new(config_of(world("stuga", &corridor("Lång."))));
    let anna = bench.player("Anna");
    let nudge = bench.ask(anna, "ledtråd");
    bench.replace("stuga", &corridor("Mycket lång."));
    assert_eq!(bench.ask(anna, "ledtråd"), nudge);
    assert_ne!(bench.ask(anna, "ledtråd"), nudge);
}
