//! Replies that wait, for a hint or a delayed guess, hold up no one else.

use std::time::Duration;

use super::{Bench, claim, config, config_of, world};
use crate::engine::{Config, Input, Job, Output, SessionId};

/// Sends a line whose reply must wait, and returns the jobs that it started, undone.
fn hold(bench: &mut Bench, session: SessionId, line: &str) -> Vec<Job> {
    let input = bench.engine.input_for(session, line);
    bench.engine.step(input, bench.now);
    let job = |output| match output {
        Output::Job(job) => job,
        other => panic!("{line} led to {other:?}"),
    };
    bench.engine.take_outputs().map(job).collect()
}

#[test]
fn thirty_who_ask_for_hints_delay_no_ones_move_and_are_all_answered() {
    let mut bench = Bench::new(config("exempel"));
    let (anna, _) = bench.log_in(claim("Anna"));
    let class: Vec<_> = (0..30)
        .map(|number| bench.log_in(claim(&format!("Elev{number}"))).0)
        .collect();
    let jobs: Vec<_> = class
        .iter()
        .flat_map(|&pupil| hold(&mut bench, pupil, "ledtråd"))
        .collect();
    assert_eq!(bench.ask(anna, "gå N"), "moved");
    assert!(bench.replies.is_empty());
    for job in jobs {
        bench.step(Input::Finished(job.run(|| Some([0; 16]))));
    }
    let has_a_hint = |pupil| bench.replies[pupil].refusal().is_none();
    assert!(class.iter().all(has_a_hint));
}

fn vault() -> Bench {
    let text = "room Hall\nroom Valv\ndoor N-S locked Hall Valv\ncode Hall N 1904\nstart Hall";
    Bench::new(config_of(world("valv", text)))
}

#[test]
fn a_few_wrong_codes_at_a_lock_slow_the_guesser_alone() {
    let mut bench = vault();
    let [anna, bo] = ["Anna", "Bo"].map(|name| bench.player(name));
    (0..3).for_each(|_| assert_eq!(bench.ask(anna, "ange 1111"), "wrong_code"));
    bench.send(anna, "ange 1904");
    assert_eq!(bench.ask(bo, "ange 1111"), "wrong_code");
    assert_eq!(bench.code(anna), None);
    bench.wait(1);
    assert!(bench.replies[&anna].refusal().is_none());
}

#[test]
fn wrong_answers_slow_the_guesser_alone() {
    let text = "room Hall\nroom Valv\nstart Hall\nperson sfinx Hall
        question sfinx answer ett \"Först?\"\nquestion sfinx answer två \"Sedan?\"";
    let mut bench = Bench::new(config_of(world("gåtor", text)));
    let [anna, bo] = ["Anna", "Bo"].map(|name| bench.player(name));
    for who in [anna, bo] {
        bench.play(who, &["prata med sfinxen"]);
    }
    (0..3).for_each(|_| assert_eq!(bench.ask(anna, "svara noll"), "wrong_answer"));
    bench.send(anna, "svara ett");
    assert_eq!(bench.ask(bo, "svara ett"), "right_answer");
    assert_eq!(bench.code(anna), None);
    bench.wait(1);
    assert_eq!(bench.code(anna), Some("right_answer"));
}

/// Keeps 50 connections guessing for a minute, each under a new name after every guess, and counts
/// the guesses that are answered.
fn guess_for_a_minute(bench: &mut Bench, has_own_teams: bool) -> usize {
    let (mut waiting, mut names, mut answered) = (Vec::new(), 0.., 0);
    for _ in 0..600 {
        while waiting.len() < 50 {
            let name = format!("Ny{}", names.next().unwrap());
            let guesser = bench.player(&name);
            if has_own_teams {
                bench.play(guesser, &[&format!("lag {name}")]);
            }
            bench.send(guesser, "ange 1111");
            waiting.push(guesser);
        }
        bench.wait_millis(100);
        for guesser in waiting
            .extract_if(.., |it| bench.replies.contains_key(it))
            .collect::<Vec<_>>()
        {
            assert_eq!(bench.code(guesser), Some("wrong_code"));
            bench.play(guesser, &["sluta"]);
            answered += 1;
        }
    }
    answered
}

#[test]
fn new_names_and_new_teams_guess_no_faster_and_lock_no_one_out() {
    for (has_own_teams, guesses) in [(false, 10 + 60 * 2), (true, 60 + 60 * 5)] {
        let mut bench = vault();
        let anna = bench.player("Anna");
        bench.wait(1);
        assert_eq!(guess_for_a_minute(&mut bench, has_own_teams), guesses);
        bench.send(anna, "ange 1904");
        bench.wait_millis(500);
        assert_eq!(bench.code(anna), Some("door_unlocked"));
    }
}

/// The reply to a right code, if the teacher types `line` while it waits.
fn reply_to_a_waiting_code(line: &str) -> Option<&'static str> {
    let mut bench = vault();
    let (teacher, anna) = (bench.teacher(), bench.player("Anna"));
    (0..3).for_each(|_| assert_eq!(bench.ask(anna, "ange 1111"), "wrong_code"));
    bench.send(anna, "ange 1904");
    bench.play(teacher, &[line]);
    bench.wait(1);
    bench.code(anna)
}

#[test]
fn a_code_that_waits_is_not_tried_in_a_pause() {
    assert_eq!(reply_to_a_waiting_code("pausa"), Some("game_paused"));
}

#[test]
fn a_code_that_waits_is_tried_where_the_player_then_is() {
    assert_eq!(reply_to_a_waiting_code("dela_in 1"), Some("door_unlocked"));
}

#[test]
fn a_pause_stops_the_dealer_and_leaves_no_one_waiting_for_it() {
    let mut bench = Bench::new(Config {
        pace: Duration::from_secs(2),
        ..config("exempel")
    });
    let (teacher, anna) = (bench.teacher(), bench.player("Anna"));
    bench.play(anna, &["spela blackjack", "stanna"]);
    bench.send(anna, "ny");
    bench.play(teacher, &["pausa"]);
    assert_eq!(bench.code(anna), Some("game_paused"));
    bench.play(teacher, &["spela tre_i_rad dator", "b2", "ledtråd"]);
    bench.wait(600);
    assert!(!bench.heard(anna).contains(&"computer_moved"));
    bench.play(teacher, &["fortsätt"]);
    bench.wait(2);
    assert_eq!(bench.heard(anna), ["resumed", "computer_moved"]);
}
