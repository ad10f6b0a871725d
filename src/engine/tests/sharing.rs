//! What one player does must not spoil it for the rest.

use std::time::Duration;

use super::{Bench, claim, config, config_of, world};
use crate::base::Secret;
use crate::engine::handlers::teams::MAX_TEAMS;
use crate::engine::{Claim, Config, Input, Output, SessionId};

#[test]
fn asking_and_hanging_up_over_and_over_leaves_no_work_behind() {
    let mut bench = Bench::new(config("exempel"));
    for number in 0..1000 {
        let (session, token) = (SessionId(number), Some(Secret::new("t")));
        let claim = Box::new(Claim {
            token: token.clone(),
            spare_token: token,
            ..claim("Bo")
        });
        bench
            .engine
            .step(Input::Login { session, claim }, bench.now);
        bench.engine.step(
            bench.engine.input_for(
                session,
                ["byt_lösenord abc", "ledtråd"][number as usize % 2],
            ),
            bench.now,
        );
    }
    let jobs = bench
        .engine
        .take_outputs()
        .filter(|output| matches!(output, Output::Job(_)));
    // Four passwords run side by side, but only one hint for each house.
    assert_eq!(jobs.count(), 5);
}

#[test]
fn deleting_a_player_in_the_middle_of_a_round_fails_no_commit() {
    let mut bench = Bench::with_store(config("exempel"));
    let [anna, bo, cia] = ["Anna", "Bo", "Cia"].map(|name| bench.player(name));
    for player in [anna, bo, cia] {
        bench.play(player, &["spela spejlæg 3"]);
    }
    bench.play(bo, &["lämna"]);
    let teacher = bench.teacher();
    bench.play(teacher, &["radera Bo ja"]);
    bench.play(cia, &["lämna"]);
    bench.play(anna, &["lämna"]);
    let scorers: Vec<_> = bench
        .store()
        .load()
        .unwrap()
        .scores
        .iter()
        .map(|score| score.player.to_string())
        .collect();
    assert_eq!(scorers, ["Anna", "Cia"]);
}

#[test]
fn a_token_does_not_bring_back_the_rank_of_a_teacher_who_quit() {
    let mut bench = Bench::new(config("exempel"));
    let token = Some(Secret::new("t"));
    let (teacher, _) = bench.log_in(Claim {
        spare_token: token.clone(),
        ..claim("Fröken")
    });
    bench.ask(teacher, "lärare test");
    bench.ask(teacher, "sluta");
    let (again, _) = bench.log_in(Claim {
        token,
        ..claim("Fröken")
    });
    assert_eq!(bench.ask(again, "översikt"), "not_teacher");
}

#[test]
fn one_pupil_who_plays_in_every_team_there_is_room_for_stops_no_one_else() {
    let mut bench = Bench::new(config("exempel"));
    let (teacher, flooder, anna) = (bench.teacher(), bench.player("Buse"), bench.player("Anna"));
    for number in 0..MAX_TEAMS {
        bench.play(flooder, &[&format!("lag x{number}"), "gå N"]);
    }
    assert_eq!(bench.ask(flooder, "lag mer"), "too_many_teams");
    bench.play(anna, &["lag Röd", "gå N"]);
    for number in 1..MAX_TEAMS {
        let alias = bench.player(&format!("Buse{number}"));
        bench.play(alias, &[&format!("lag y{number}"), "gå N", "sluta"]);
    }
    assert_eq!(bench.ask(anna, "lag Blå"), "too_many_teams");
    assert_eq!(bench.read(teacher, "dela_in 2"), "Lag 1: Buse\nLag 2: Anna");
    bench.play(teacher, &["lag Lärarna", "radera lag alla ja"]);
    bench.play(anna, &["lag Blå"]);
}

#[test]
fn the_same_players_winning_over_and_over_are_recorded_twenty_times() {
    let text = "room A\nroom B\ndoor N-S open A B\nstart A";
    let mut bench = Bench::with_store(config_of(world("liten", text)));
    let anna = bench.player("Anna");
    (0..30).for_each(|_| bench.play(anna, &["n", "börja_om ja"]));
    let mut bench = bench.restart();
    let [anna, bo] = ["Anna", "Bo"].map(|name| bench.player(name));
    bench.play(anna, &["n", "börja_om ja"]);
    bench.play(bo, &["n"]);
    let wins = bench.engine.0.wins.all();
    assert_eq!((wins.len(), wins[20].winners[0].as_str()), (21, "Bo"));
    assert!(
        bench
            .read(bo, "topplista")
            .contains("  1. Gemensamma huset: mindre än en sekund, utan ledtrådar (Bo)")
    );
}

#[test]
fn the_time_between_two_lessons_is_not_part_of_a_win() {
    let text = "room A\nroom B\ndoor N-S closed A B\nstart A";
    let mut bench = Bench::with_store(config_of(world("liten", text)));
    let anna = bench.player("Anna");
    bench.wait(600);
    bench.play(anna, &["öppna N"]);
    let mut bench = bench.restart();
    bench.wait(60);
    let anna = bench.player("Anna");
    assert!(bench.read(anna, "gå N").contains("Det tog 11 minuter"));
}

#[test]
fn a_round_that_cannot_be_stored_is_decided_once_it_can() {
    let outcome = |pace, fails: bool| {
        let mut bench = Bench::with_store(Config {
            pace: Duration::from_secs(pace),
            ..config("exempel")
        });
        let anna = bench.player("Anna");
        bench.play(anna, &["spela blackjack"]);
        if fails {
            bench.is_disk_full = true;
            let code = bench.ask(anna, "stanna");
            assert_eq!(code == "not_saved", pace == 0);
            (0..30).for_each(|_| bench.wait(1));
            assert!(bench.engine.0.tables.scores().all().next().is_none());
            bench.is_disk_full = false;
        }
        if !fails || pace == 0 {
            bench.play(anna, &["stanna"]);
        }
        bench.wait(30);
        (
            bench.read(anna, "visa"),
            bench.store().load().unwrap().scores,
        )
    };
    for pace in [0, 2] {
        let undisturbed = outcome(pace, false);
        assert_eq!(undisturbed.1.len(), 1);
        assert_eq!(outcome(pace, true), undisturbed);
    }
}
