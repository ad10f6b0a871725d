//! Who gets to be whom, and how guessing is slowed.

use super::{Bench, claim, config};
use crate::base::Secret;
use crate::engine::handlers::teams::MAX_TEAMS;
use crate::engine::{Claim, Config, Input, SessionId};

fn with_password(name: &str, password: &str) -> Claim {
    Claim {
        password: Some(Secret::new(password)),
        ..claim(name)
    }
}

fn with_token(name: &str, token: &str) -> Claim {
    Claim {
        token: Some(Secret::new(token)),
        ..claim(name)
    }
}

/// Anna is connected, holds the umbrella, and has the token `t1`.
fn anna_at_play() -> (Bench, SessionId) {
    let mut bench = Bench::new(config("exempel"));
    let (anna, _) = bench.log_in(Claim {
        spare_token: Some(Secret::new("t1")),
        ..claim("Anna")
    });
    assert_eq!(bench.ask(anna, "ta paraply"), "taken");
    (bench, anna)
}

#[test]
fn a_bare_name_is_taken_over_only_after_a_minute_of_silence() {
    let (mut bench, old) = anna_at_play();
    bench.wait(59);
    assert_eq!(bench.ask(old, ""), "empty");
    assert_eq!(bench.log_in(claim("ANNA")).1, "name_in_use");
    assert_eq!(bench.log_in(with_token("Anna", "guess")).1, "name_in_use");
    bench.wait(1);
    let (new, code) = bench.log_in(claim("anna"));
    assert_eq!((code, &bench.closed[..]), ("logged_in", &[old][..]));
    assert!(bench.events.contains(&(old, "taken_over")));
    assert_eq!(bench.ask(new, "släpp paraply"), "dropped");
    assert_eq!(bench.log_in(with_token("Anna", "t1")).1, "name_in_use");
}

#[test]
fn a_token_or_a_password_takes_over_at_once() {
    let (mut bench, _) = anna_at_play();
    let (anna, code) = bench.log_in(with_token("Anna", "t1"));
    assert_eq!(code, "logged_in");
    assert_eq!(bench.ask(anna, "byt_lösenord"), "password_asked");
    assert_eq!(bench.ask(anna, "visa"), "password_like_command");
    assert_eq!(bench.ask(anna, "byt_lösenord"), "password_asked");
    assert_eq!(bench.ask(anna, "god Räksmörgås"), "password_changed");
    bench.wait(3600);
    assert_eq!(bench.log_in(claim("Anna")).1, "password_needed");
    assert_eq!(
        bench.log_in(with_password("Anna", "god räksmörgås")).1,
        "wrong_password"
    );
    assert_eq!(
        bench.log_in(with_password("Anna", "god Räksmörgås")).1,
        "logged_in"
    );
}

#[test]
fn someone_cut_off_keeps_their_things_for_two_minutes() {
    for (seconds, code) in [(119, "dropped"), (120, "not_held")] {
        let (mut bench, anna) = anna_at_play();
        bench.step(Input::Disconnected(anna));
        bench.wait(seconds);
        let (anna, _) = bench.log_in(claim("Anna"));
        assert_eq!(bench.ask(anna, "släpp paraply"), code);
    }
}

#[test]
fn a_restart_gives_the_same_two_minutes() {
    for (seconds, gets_it) in [(119, false), (120, true)] {
        let mut before = Bench::with_store(config("exempel"));
        let anna = before.player("Anna");
        before.play(anna, &["ta paraply"]);
        let mut bench = before.restart();
        let (bo, _) = bench.log_in(claim("Bo"));
        bench.wait(seconds);
        assert_eq!(bench.ask(bo, "ta paraply") == "taken", gets_it);
    }
}

#[test]
fn look_alike_names_are_refused() {
    let (mut bench, _) = anna_at_play();
    assert_eq!(bench.log_in(claim("\u{410}nna")).1, "name_too_similar");
    assert_eq!(bench.log_in(claim("Anna2")).1, "logged_in");
}

#[test]
fn wrong_passwords_are_slowed_and_the_owner_still_gets_in() {
    let (mut bench, anna) = anna_at_play();
    bench.ask(anna, "byt_lösenord hemligt");
    for _ in 0..3 {
        assert_eq!(
            bench.log_in(with_password("Anna", "fel")).1,
            "wrong_password"
        );
    }
    let guesser = bench.begin_login(with_password("Anna", "fel"));
    let owner = bench.begin_login(with_password("Anna", "hemligt"));
    assert_eq!((bench.code(guesser), bench.code(owner)), (None, None));
    assert_eq!(bench.log_in(with_token("Anna", "t1")).1, "logged_in");
    bench.wait(1);
    assert_eq!(
        (bench.code(guesser), bench.code(owner)),
        (Some("wrong_password"), Some("logged_in"))
    );
}

#[test]
fn wrong_codes_are_slowed_but_never_for_more_than_five_seconds() {
    let mut bench = Bench::new(Config {
        class_code: Some(Secret::new("7A")),
        ..config("exempel")
    });
    let with_code = |code| Claim {
        class_code: Some(Secret::new(code)),
        ..claim("Bo")
    };
    assert_eq!(bench.log_in(claim("Bo")).1, "class_code_needed");
    for tries in 0..40 {
        let guesser = bench.begin_login(with_code("7B"));
        assert_eq!(bench.replies.contains_key(&guesser), tries < 3);
        bench.wait(5);
        assert_eq!(bench.code(guesser), Some("wrong_class_code"));
    }
    let bo = bench.begin_login(with_code("7a"));
    bench.wait(5);
    assert_eq!(bench.code(bo), Some("logged_in"));

    (0..3).for_each(|_| assert_eq!(bench.ask(bo, "lärare fel"), "wrong_teacher_code"));
    bench.send(bo, "lärare test");
    assert_eq!(bench.code(bo), None);
    bench.wait(1);
    assert_eq!(bench.code(bo), Some("became_teacher"));
}

#[test]
fn a_guess_whose_connection_has_ended_lets_no_one_in() {
    let (mut bench, anna) = anna_at_play();
    bench.ask(anna, "byt_lösenord hemligt");
    let session = SessionId(99);
    bench.engine.step(
        Input::Login {
            session,
            claim: Box::new(with_password("Anna", "hemligt")),
        },
        bench.now,
    );
    bench.step(Input::Disconnected(session));
    assert_eq!((bench.code(session), bench.closed.len()), (None, 0));
}

#[test]
fn closed_admission_keeps_out_new_names_and_those_thrown_out() {
    let (mut bench, _) = anna_at_play();
    let (bo, _) = bench.log_in(claim("Bo"));
    let (teacher, _) = bench.log_in(claim("Fröken"));
    bench.ask(bo, "byt_lösenord hemligt");
    bench.step(Input::Disconnected(bo));
    for line in [
        "lärare test",
        "insläpp av",
        "kasta_ut Anna",
        "glöm_lösenord Bo",
    ] {
        bench.ask(teacher, line);
    }
    assert_eq!(bench.log_in(claim("Cia")).1, "admission_closed");
    assert_eq!(bench.log_in(with_token("Anna", "t1")).1, "admission_closed");
    assert_eq!(bench.log_in(claim("Bo")).1, "logged_in");
    bench.ask(teacher, "insläpp på");
    assert_eq!(bench.log_in(claim("Anna")).1, "logged_in");
}

#[test]
fn closed_admission_keeps_out_a_spare_name_and_its_token() {
    let mut bench = Bench::new(config("exempel"));
    let (spare, _) = bench.log_in(Claim {
        spare_token: Some(Secret::new("t1")),
        ..claim("Reserv")
    });
    bench.step(Input::Disconnected(spare));
    let (teacher, bo) = (bench.teacher(), bench.player("Bo"));
    let cia = bench.player("Cia");
    bench.play(cia, &["gå N"]);
    bench.step(Input::Disconnected(cia));
    assert!(
        bench
            .read(teacher, "insläpp av")
            .contains("Dit räknas Cia,")
    );
    assert_eq!(bench.log_in(claim("Cia")).1, "logged_in");
    assert_eq!(bench.log_in(claim("Reserv")).1, "admission_closed");
    assert_eq!(
        bench.log_in(with_token("Reserv", "t1")).1,
        "admission_closed"
    );
    bench.play(bo, &["sluta"]);
    bench.play(teacher, &["insläpp av"]);
    assert_eq!(bench.log_in(claim("Bo")).1, "logged_in");
}

#[test]
fn a_token_is_worth_nothing_after_quitting() {
    let (mut bench, anna) = anna_at_play();
    bench.play(anna, &["byt_lösenord hemligt", "sluta"]);
    assert_eq!(bench.log_in(with_token("Anna", "t1")).1, "password_needed");
}

#[test]
fn no_name_can_be_taken_over_by_waiting_out_a_pause() {
    let (mut bench, _) = anna_at_play();
    let teacher = bench.teacher();
    bench.wait(30);
    bench.play(teacher, &["pausa"]);
    bench.wait(3600);
    let thief = bench.begin_login(claim("Anna"));
    assert!(bench.text(thief).contains("spelet är pausat"));
    bench.play(teacher, &["fortsätt"]);
    bench.wait(29);
    assert_eq!(bench.log_in(claim("Anna")).1, "name_in_use");
    bench.wait(1);
    assert_eq!(bench.log_in(claim("Anna")).1, "logged_in");
}

#[test]
fn a_flood_of_names_or_teams_pushes_out_only_its_own() {
    let mut bench = Bench::with_store(Config {
        max_names: 10,
        ..config("exempel")
    });
    let flood = |bench: &mut Bench, prefix: &str| {
        for number in 0..MAX_TEAMS + 10 {
            let flooder = bench.player(&format!("{prefix}{number}"));
            bench.play(flooder, &[&format!("lag {prefix}{number}"), "sluta"]);
        }
    };
    flood(&mut bench, "A");
    // She is the newest now, and her team has not left the start room.
    let anna = bench.player("Anna");
    bench.play(anna, &["lag Röd", "ta paraply", "sluta"]);
    flood(&mut bench, "B");
    let mut bench = bench.restart();
    flood(&mut bench, "C");
    assert_eq!(bench.engine.0.accounts.len(), 10);
    assert_eq!(bench.engine.0.houses.teams().len(), 1 + MAX_TEAMS);
    let anna = bench.player("Anna");
    assert_eq!(bench.ask(anna, "lag Röd"), "already_in_team");
}

#[test]
fn someone_who_is_back_too_late_is_told_once_where_their_things_are() {
    let mut bench = Bench::with_store(config("exempel"));
    let anna = bench.player("Anna");
    bench.play(anna, &["ta paraply", "gå N", "ta nyckel"]);
    bench.step(Input::Disconnected(anna));
    bench.wait(120);

    // It may be the next lesson.
    let mut bench = bench.restart();
    let bo = bench.player("Bo");
    bench.play(bo, &["gå N", "ta nyckel", "gå S"]);
    let anna = bench.begin_login(claim("Anna"));
    let told = bench.text(anna);
    for part in [
        "Medan du var borta",
        "Bo har nyckeln",
        "Paraplyet finns här",
    ] {
        assert!(told.contains(part), "{told}");
    }
    let mut bench = bench.restart();
    let anna = bench.begin_login(claim("Anna"));
    assert!(!bench.text(anna).contains("Medan du var borta"));
}
