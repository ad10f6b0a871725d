//! `spara` and `ladda` in `huset play`.

use super::{School, WORLD};
use crate::support::huset;

/// The reply to each line.
pub(super) fn play(school: &School, world: &str, lines: &[&str]) -> Vec<String> {
    let mut command = assert_cmd::Command::from_std(huset());
    command
        .current_dir(&school.0)
        .args(["play", world, "--data", "data"]);
    let output = command
        .write_stdin(lines.join("\n"))
        .assert()
        .success()
        .get_output()
        .stdout
        .clone();
    String::from_utf8(output)
        .unwrap()
        .split("\n> ")
        .skip(1)
        .map(Into::into)
        .collect()
}

#[test]
fn nothing_is_saved_unless_asked() {
    let school = School::new(WORLD);
    let replies = play(&school, "min.txt", &["ta nyckel", "ladda"]);
    assert!(replies[1].contains("inget sparat spel"), "{replies:?}");
    assert!(!school.path("data").exists());
}

#[test]
fn a_saved_game_comes_back_now_and_another_day() {
    let school = School::new(WORLD);
    let replies = play(
        &school,
        "min.txt",
        &[
            "ta nyckel",
            "gå N",
            "spara",
            "släpp nyckel",
            "gå S",
            "ladda",
            "håller",
        ],
    );
    assert!(
        replies[5].contains("Kök") && replies[6].contains("nyckel"),
        "{replies:?}"
    );
    let replies = play(&school, "min.txt", &["lobby", "ladda", "lås_upp ner"]);
    assert!(replies[2].contains("Du låser upp"), "{replies:?}");
}

#[test]
fn each_world_has_its_own_and_a_server_may_run_beside_it() {
    let school = School::new(WORLD);
    let server = school.serve();
    play(&school, "min.txt", &["ta nyckel", "spara"]);
    assert!(play(&school, "exempel", &["ladda"])[0].contains("inget sparat spel"));
    let mut anna = server.login("Anna");
    assert!(anna.ask("visa").contains("nyckel"));
    assert!(anna.ask("spara").contains("sparas redan"));
}

#[test]
fn a_saved_game_keeps_its_wins_and_not_the_days_since() {
    let school = School::new("room Hall\nroom Kök\ndoor N-S open Hall Kök\nstart Hall");
    play(
        &school,
        "min.txt",
        &["ledtråd", "gå N", "börja_om ja", "spara", "spara"],
    );
    let db = rusqlite::Connection::open(school.path("data/saved-games.db")).unwrap();
    let a_week_ago = "UPDATE houses SET began = began - 604800000 - 3600000,
                      last_advance = last_advance - 604800000";
    db.execute_batch(a_week_ago).unwrap();
    assert_eq!(
        db.query_row("SELECT count(*) FROM wins", [], |row| row.get(0)),
        Ok(1)
    );
    drop(db);
    let replies = play(&school, "min.txt", &["ladda", "topplista", "gå N"]);
    assert!(replies[1].contains("med 1 ledtråd"), "{replies:?}");
    assert!(replies[2].contains("Det tog 1 timme"), "{replies:?}");
}
