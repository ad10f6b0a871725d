//! Data that must open, and data that must be left alone.

use serde_json::json;

use super::saved_game::play;
use super::{School, WORLD, fixture};

/// `tests/data/README.md` tells how the file was made.
#[test]
fn format_1_opens_whole() {
    let school = School::new(&String::from_utf8(fixture("format-1.txt")).unwrap());
    school.write("data/huset.db", fixture("format-1.db"));
    assert_eq!(
        school.run(&["teacher-code"]).stdout,
        fixture("format-1.code")
    );
    let server = school.serve();

    let mut anna = server.json();
    assert_eq!(
        anna.request(&json!({"name": "Anna"}))["code"],
        "password_needed"
    );
    let seen = anna.request(&json!({"name": "Anna", "password": "hemligt"}));
    assert_eq!(seen["holding"], json!(["nyckel", "lykta"]));
    assert_eq!(seen["room"]["name"], "Källare");
    assert_eq!(seen["room"]["things"], json!(["kista", "mynt", "fjäder"]));
    assert_eq!(
        seen["room"]["doors"],
        json!([{"direction": "upp", "state": "open", "to": "Kök"}, {"direction": "N", "state": "open"}])
    );
    assert!(
        anna.ask("undersök kista")["text"]
            .as_str()
            .unwrap()
            .contains("mynt")
    );
    assert!(
        anna.ask("topplista")["text"]
            .as_str()
            .unwrap()
            .contains("Anna")
    );

    let mut bo = server.login("Bo");
    assert!(bo.ask("lag").contains("You are in team Röd"));
    assert!(bo.ask("visa").starts_with("Kök"));
    assert!(bo.ask("inställningar").contains("60"));
}

fn killed_in_format(format: u32) -> School {
    let school = School::new(&String::from_utf8(fixture("format-1.txt")).unwrap());
    school.write("liten.txt", fixture("liten.txt"));
    for file in ["huset.db", "huset.db-wal", "saved-games.db"] {
        let content = fixture(&format!("format-{format}-killed/{file}"));
        school.write(&format!("data/{file}"), content);
    }
    school
}

#[test]
fn a_folder_that_a_kill_left_opens_whole_with_its_log_and_its_saved_game() {
    for format in [1, 2] {
        let school = killed_in_format(format);
        let server = school.serve();
        let mut anna = server.login_json("Anna");
        let seen = anna.ask("visa");
        assert_eq!(seen["holding"], json!(["nyckel", "fjäder"]));
        assert_eq!(seen["room"]["name"], "Källare");
        assert_eq!(anna.ask("kittla fjäder")["code"], "already_done");
        assert_eq!(anna.ask("lag Röd")["code"], "already_in_team");
        let mut bo = server.login("Bo");
        assert!(bo.ask("visa").starts_with("Vind"));
        assert!(bo.ask("topplista").contains("på 1 omgång"));
        // Her team is the one of that name in the other world.
        assert!(
            server
                .login("Cia")
                .ask("lag")
                .contains("inte med i något lag")
        );
        drop(server);

        let server = school.serve_world("liten.txt", &[]);
        let mut cia = server.login("Cia");
        assert!(cia.ask("lag").contains("Du är med i lag Röd"));
        let hints = if format == 1 { "" } else { ", utan ledtrådar" };
        let win = format!("Lag Röd: 2 sekunder{hints} (Cia)");
        assert!(cia.ask("topplista").contains(&win));

        let replies = play(&school, "min.txt", &["ladda", "håller", "öppna ner"]);
        assert!(
            replies[0].contains("Kök") && replies[1].contains("nyckel"),
            "{replies:?}"
        );
        assert!(replies[2].contains("Du öppnar"), "{replies:?}");
    }
}

#[test]
fn a_house_begun_in_format_1_does_not_count_the_time_since() {
    let school = killed_in_format(1);
    let server = school.serve();
    let mut anna = server.login("Anna");
    for line in ["gå N", "hem", "öppna upp"] {
        anna.ask(line);
    }
    let won = anna.ask("gå upp");
    assert!(won.contains("sekund") && !won.contains("minut"), "{won}");
}

#[test]
fn format_2_keeps_the_switches_the_hints_and_what_was_left_behind() {
    let school = killed_in_format(2);
    let server = school.serve();
    let mut dan = server.json();
    let welcome = dan.request(&json!({"name": "Dan"}));
    assert_eq!(
        welcome["also"],
        json!(["recap", "looked", "left_while_away", "located"])
    );
    assert_eq!(dan.ask("spela blackjack")["code"], "not_allowed");
    let hints = "SELECT sum(hints) FROM houses";
    assert_eq!(
        school.database().query_row(hints, [], |row| row.get(0)),
        Ok(1)
    );
}

fn assert_refused_untouched(school: &School, cause: &str) {
    let before = school.stored_bytes();
    let refusal = school.refusal();
    assert!(
        refusal.contains(cause) && refusal.contains("--data"),
        "{refusal}"
    );
    assert_eq!(school.stored_bytes(), before);
}

#[test]
fn data_from_a_newer_version_is_left_alone() {
    let school = School::new(WORLD);
    drop(school.serve());
    school
        .database()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    assert_refused_untouched(&school, "nyare version");
}

#[test]
fn a_damaged_file_is_left_alone() {
    let whole = fixture("format-1.db");
    let mut scribbled = whole.clone();
    scribbled[whole.len() / 2..].fill(0xaa);
    for damaged in [
        &b"not a database at all"[..],
        &whole[..whole.len() / 2],
        &scribbled,
    ] {
        let school = School::new(WORLD);
        school.write("data/huset.db", damaged);
        assert_refused_untouched(&school, "skadad");
    }
}

#[test]
fn a_log_without_its_database_is_left_alone() {
    let school = School::new(WORLD);
    drop(school.serve());
    school.write("data/huset.db", "");
    assert_refused_untouched(&school, "skadad");
}

#[test]
fn another_programs_database_is_left_alone() {
    let school = School::new(WORLD);
    school.write("data/huset.db", "");
    school
        .database()
        .execute_batch("CREATE TABLE recipes (name)")
        .unwrap();
    assert_refused_untouched(&school, "annat program");
}

#[test]
fn a_backup_given_as_the_folder_is_explained() {
    let school = School::new(WORLD);
    school.write("data", fixture("format-1.db"));
    assert!(school.refusal().contains("i en ny mapp"));
}

#[test]
fn a_folder_in_use_is_refused() {
    let school = School::new(WORLD);
    let server = school.serve();
    assert!(school.refusal().contains("används av ett annat huset"));
    assert!(server.login("Anna").ask("ta nyckel").contains("Du tar"));
}
