//! The latest breakthroughs, and who ignores whom, outlast a kill and an upgrade.

use serde_json::json;

use super::{School, WORLD, fixture};
use crate::support::Server;

fn play_together(server: &Server) {
    let [mut anna, mut bo] = ["Anna", "Bo"].map(|name| server.login_json(name));
    assert_eq!(anna.ask("ta nyckel, n, lås upp ner")["ok"], true);
    assert_eq!(bo.ask("ignorera Anna")["code"], "ignored");
}

fn assert_it_is_remembered(server: &Server) {
    let mut bo = server.json();
    let welcome = bo.request(&json!({"name": "Bo"}))["text"].to_string();
    let latest = "Anna fick upp dörren neråt i Köket.\\n  Anna hittade nyckeln i Hallen.";
    assert!(welcome.contains(latest), "{welcome}");
    assert!(bo.ask("ignorera")["text"].to_string().contains("Anna"));
}

#[test]
fn they_outlast_a_kill() {
    let school = School::new(WORLD);
    play_together(&school.serve());
    assert_it_is_remembered(&school.serve());
}

#[test]
fn format_4_opens_whole() {
    let school = School::new(&String::from_utf8(fixture("format-4.txt")).unwrap());
    school.write("data/huset.db", fixture("format-4.db"));
    assert_it_is_remembered(&school.serve());
}

#[test]
fn a_deleted_name_is_gone_from_both() {
    let school = School::new(WORLD);
    let server = school.serve();
    play_together(&server);
    let mut teacher = server.login_json("Fröken");
    teacher.ask("lärare test");
    assert_eq!(teacher.ask("radera Anna ja")["ok"], true);
    assert!(!teacher.ask("mål")["text"].to_string().contains("Anna"));
    let rows = "SELECT (SELECT count(*) FROM breakthroughs) + (SELECT count(*) FROM ignored)";
    let count = school.database().query_row(rows, [], |row| row.get(0));
    assert_eq!(count, Ok(0));
}
