//! A server is killed, and the next one goes on from there.

use serde_json::json;

use super::{School, WORLD};
use crate::support::{Server, contains};

/// Anna ends up in the kitchen with the key, having unlocked the cellar.
fn play_a_little(server: &Server) {
    let mut anna = server.login_json("Anna");
    for line in ["ta nyckel", "gå N", "lås_upp ner"] {
        assert_eq!(anna.ask(line)["ok"], true, "{line}");
    }
}

#[test]
fn places_things_and_doors_survive() {
    let school = School::new(WORLD);
    play_a_little(&school.serve());
    let server = school.serve();
    assert_eq!(
        server.login_json("Bo").ask("visa")["room"]["things"],
        json!([])
    );
    let seen = server.login_json("anna").ask("visa");
    assert_eq!(seen["room"]["name"], "Kök");
    assert_eq!(
        seen["room"]["doors"][1],
        json!({"direction": "ner", "state": "closed"})
    );
    assert_eq!(seen["holding"], json!(["nyckel"]));
}

#[test]
fn settings_passwords_tokens_and_teams_survive() {
    let school = School::new(WORLD);
    let server = school.serve();
    let mut anna = server.json();
    let token = anna.request(&json!({"name": "Anna"}))["token"].clone();
    for line in ["språk en", "byt_lösenord hemligt", "lag Röd", "gå N"] {
        assert_eq!(anna.ask(line)["ok"], true, "{line}");
    }
    drop(server);

    let server = school.serve();
    assert_eq!(
        server.json().request(&json!({"name": "Anna"}))["code"],
        "password_needed"
    );
    let mut anna = server.json();
    assert_eq!(
        anna.request(&json!({"name": "Anna", "token": token}))["room"]["name"],
        "Kök"
    );
    assert!(
        anna.ask("lag")["text"]
            .as_str()
            .unwrap()
            .contains("You are in team Röd")
    );
    assert_eq!(
        server
            .json()
            .request(&json!({"name": "Anna", "password": "hemligt"}))["ok"],
        true
    );
}

#[test]
fn no_chat_secret_or_address_is_stored() {
    let school = School::new(WORLD);
    let server = school.serve();
    let mut anna = server.json();
    let login = anna.request(&json!({"name": "Anna"}));
    for line in ["säg rabarberpaj", "byt_lösenord hemligt", "gå N"] {
        assert_eq!(anna.ask(line)["ok"], true, "{line}");
    }
    let stored = school
        .stored_bytes()
        .into_values()
        .flatten()
        .collect::<Vec<_>>();
    assert!(contains(&stored, "Anna") && contains(&stored, "$argon2id$"));
    for private in [
        "rabarberpaj",
        "hemligt",
        "127.0.0.1",
        login["token"].as_str().unwrap(),
    ] {
        assert!(!contains(&stored, private), "{private} is stored");
    }
}

#[test]
fn commands_that_change_nothing_write_nothing() {
    let school = School::new(WORLD);
    let server = school.serve();
    let mut anna = server.login("Anna");
    let db = school.database();
    let commits = || {
        db.pragma_query_value(None, "data_version", |row| row.get::<_, i64>(0))
            .unwrap()
    };
    let before = commits();
    for line in [
        "visa", "säg hej", "gå upp", "ta mugg", "håller", "vilka", "hjälp", "", "xyzzy", "spara",
    ] {
        anna.ask(line);
    }
    anna.cut();
    let mut anna = server.login("Anna");
    assert_eq!(commits(), before);
    anna.ask("ta nyckel");
    assert_ne!(commits(), before);
}

#[test]
fn an_edited_world_keeps_what_players_did() {
    let school = School::new(WORLD);
    play_a_little(&school.serve());
    school.write(
        "min.txt",
        format!("room Garage\nthing cykel Kök MOVE\ndoor Ö-V open Kök Garage\n{WORLD}"),
    );
    let seen = school.serve().login_json("Anna").ask("visa");
    assert_eq!(seen["room"]["things"], json!(["cykel", "mugg"]));
    assert_eq!(
        seen["room"]["doors"][2],
        json!({"direction": "ner", "state": "closed"})
    );

    school.write("min.txt", WORLD.replace("Kök", "Pentry"));
    let seen = school.serve().login_json("Anna").ask("visa");
    assert_eq!(
        (&seen["room"]["name"], &seen["holding"]),
        (&json!("Hall"), &json!(["nyckel"]))
    );
}

#[test]
fn two_worlds_never_mix_even_with_the_same_file_name() {
    let school = School::new(WORLD);
    play_a_little(&school.serve());
    school.write("annan.txt", WORLD);
    school.write("bo/min.txt", format!("{WORLD}thing boll Vind MOVE"));
    for other in ["annan.txt", "bo/min.txt"] {
        let seen = school
            .serve_world(other, &[])
            .login_json("Anna")
            .ask("visa");
        assert_eq!(
            (&seen["room"]["things"], &seen["holding"]),
            (&json!(["nyckel"]), &json!([]))
        );
    }
    let seen = school.serve().login_json("Anna").ask("visa");
    assert_eq!(
        (&seen["room"]["name"], &seen["holding"]),
        (&json!("Kök"), &json!(["nyckel"]))
    );
}

#[test]
fn fresh_starts_the_house_anew_and_keeps_the_names() {
    let school = School::new(WORLD);
    let server = school.serve();
    play_a_little(&server);
    server.login("Bo").ask("byt_lösenord hemligt");
    drop(server);
    let server = school.serve_world("min.txt", &["--fresh"]);
    assert_eq!(
        server.login_json("Anna").ask("visa")["room"]["things"],
        json!(["nyckel"])
    );
    assert_eq!(
        server.json().request(&json!({"name": "Bo"}))["code"],
        "password_needed"
    );
}

#[test]
fn what_the_teacher_deletes_and_resets_stays_gone() {
    let school = School::new(WORLD);
    let server = school.serve();
    play_a_little(&server);
    let mut bo = server.login("Bosse");
    bo.ask("byt_lösenord hemligt");
    bo.ask("lag Blå");
    let mut teacher = server.login_json("Fröken");
    for line in [
        "lärare test",
        "radera lag Blå ja",
        "radera Bosse ja",
        "återställ ja",
    ] {
        assert_eq!(teacher.ask(line)["ok"], true, "{line}");
    }
    drop(server);
    let server = school.serve();
    assert_eq!(
        server.login_json("Anna").ask("visa")["room"]["things"],
        json!(["nyckel"])
    );
    assert!(!server.login("Bosse").ask("lag").contains("Blå"));
}

#[test]
fn a_backup_of_a_running_server_can_be_served() {
    let school = School::new(WORLD);
    let server = school.serve();
    play_a_little(&server);
    assert!(school.run(&["backup", "kopia.db"]).status.success());
    let copy = std::fs::read(school.path("kopia.db")).unwrap();
    server.login("Anna").ask("släpp nyckel");
    assert_eq!(school.run(&["backup", "kopia.db"]).status.code(), Some(1));
    assert_eq!(std::fs::read(school.path("kopia.db")).unwrap(), copy);

    let elsewhere = School::new(WORLD);
    elsewhere.write("data/huset.db", copy);
    assert_eq!(
        elsewhere.serve().login_json("Anna").ask("visa")["holding"],
        json!(["nyckel"])
    );
}

#[test]
fn a_backup_of_nothing_is_refused() {
    let school = School::new(WORLD);
    assert_eq!(school.run(&["backup", "kopia.db"]).status.code(), Some(1));
    assert!(!school.path("kopia.db").exists() && !school.path("data").exists());
}

#[test]
fn the_teachers_code_is_drawn_once() {
    let school = School::new(WORLD);
    let code = school.run(&["teacher-code"]).stdout;
    assert!(code.len() > 10);
    let _server = school.serve();
    assert_eq!(school.run(&["teacher-code"]).stdout, code);
    assert_ne!(School::new(WORLD).run(&["teacher-code"]).stdout, code);
}

#[test]
fn wins_and_the_teachers_switches_outlast_a_kill_and_fresh() {
    let school = School::new("room Hall\nroom Kök\ndoor N-S open Hall Kök\nstart Hall");
    let server = school.serve();
    let mut anna = server.login_json("Anna");
    for line in [
        "lag Röd",
        "ledtråd",
        "gå N",
        "börja_om ja",
        "lärare test",
        "tillåt ledtrådar av",
    ] {
        assert_eq!(anna.ask(line)["ok"], true, "{line}");
    }
    drop(server);
    let server = school.serve_world("min.txt", &["--fresh"]);
    let mut bo = server.login("Bo");
    let wins = bo.ask("topplista");
    assert!(
        wins.contains("1. Lag Röd: ") && wins.contains("med 1 ledtråd (Anna)"),
        "{wins}"
    );
    assert!(bo.ask("ledtråd").contains("stängt av"));
}

/// Linux would take the other name for another file.
#[cfg(any(windows, target_os = "macos"))]
#[test]
fn a_file_that_is_named_in_another_letter_case_keeps_its_house() {
    let school = School::new(WORLD);
    school.serve().login_json("Anna").ask("ta nyckel");
    let server = school.serve_world("MIN.TXT", &[]);
    assert_eq!(
        server.login_json("Anna").ask("visa")["holding"],
        json!(["nyckel"])
    );
}
