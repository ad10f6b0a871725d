//! The data is taken away while the server runs. Windows allows only that it is overwritten.

use std::fs;

use serde_json::json;

use super::{School, WORLD};
use crate::support::{JsonClient, Server};

/// Anna holds the key in the kitchen, and the teacher is waiting for news.
fn lesson(school: &School) -> (Server, JsonClient, JsonClient, impl Iterator<Item = String>) {
    let (server, warnings) = school.serve_with_stderr();
    let (mut anna, mut teacher) = (server.login_json("Anna"), server.login_json("Fröken"));
    for line in ["ta nyckel", "gå N"] {
        assert_eq!(anna.ask(line)["ok"], true);
    }
    teacher.ask("lärare test");
    teacher.events();
    (server, anna, teacher, warnings)
}

/// It is moved first, so that the server cannot write in it while it is half deleted.
#[cfg(unix)]
fn delete_folder(school: &School) {
    fs::rename(school.path("data"), school.path("skräp")).unwrap();
    fs::remove_dir_all(school.path("skräp")).unwrap();
}

fn assert_anna_is_back(school: &School, holding: &[&str]) {
    let seen = school.serve().login_json("Anna").ask("visa");
    assert_eq!(
        (&seen["room"]["name"], &seen["holding"]),
        (&json!("Kök"), &json!(holding))
    );
}

#[cfg(unix)]
#[test]
fn data_that_is_deleted_moved_or_replaced_is_written_anew() {
    let accidents: [fn(&School); 5] = [
        delete_folder,
        |school| fs::remove_file(school.path("data/huset.db")).unwrap(),
        |school| fs::remove_file(school.path("data/huset.db-wal")).unwrap(),
        |school| fs::rename(school.path("data"), school.path("gammalt")).unwrap(),
        |school| {
            school.write("annan.db", "någon annans");
            fs::rename(school.path("annan.db"), school.path("data/huset.db")).unwrap();
        },
    ];
    for (number, accident) in accidents.into_iter().enumerate() {
        let school = School::new(WORLD);
        // Another world's house must come along, though it is not being served.
        school.write("annan.txt", WORLD);
        school
            .serve_world("annan.txt", &[])
            .login_json("Bo")
            .ask("gå N");
        let (server, mut anna, mut teacher, mut console) = lesson(&school);
        accident(&school);
        assert_eq!(teacher.message()["code"], "data_rewritten", "{number}");
        assert!(console.next().unwrap().contains("skrivits på nytt"));
        assert!(school.refusal().contains("används av ett annat huset"));
        assert_eq!(anna.ask("ta mugg")["ok"], true);
        drop(server);
        assert_anna_is_back(&school, &["nyckel", "mugg"]);
        let other = school.serve_world("annan.txt", &[]);
        assert_eq!(other.login_json("Bo").ask("visa")["room"]["name"], "Kök");
        let moved_aside = fs::read_to_string(school.path("data/huset.db.1")).ok();
        assert_eq!(
            moved_aside.as_deref(),
            (number == 4).then_some("någon annans")
        );
    }
}

#[cfg(unix)]
#[test]
fn data_that_is_deleted_just_before_the_stop_is_written_anew_too() {
    let school = School::new(WORLD);
    let (mut server, mut anna, _teacher, _console) = lesson(&school);
    delete_folder(&school);
    assert!(server.stop("INT").success());
    assert!(anna.raw.read_to_end().contains("Allt i huset är sparat"));
    assert_anna_is_back(&school, &["nyckel"]);
}

#[cfg(unix)]
#[test]
fn nothing_is_acknowledged_until_the_data_can_be_written_anew() {
    let school = School::new(WORLD);
    let (server, mut anna, mut teacher, _console) = lesson(&school);
    // A file takes the folder's name, unless the server is quicker.
    delete_folder(&school);
    while fs::write(school.path("data"), "").is_err() {
        assert_eq!(teacher.message()["code"], "data_rewritten");
        delete_folder(&school);
    }
    assert_eq!(teacher.message()["code"], "saving_failed");
    assert_eq!(anna.ask("ta mugg")["code"], "not_saved");

    fs::remove_file(school.path("data")).unwrap();
    assert_eq!(teacher.message()["code"], "saving_resumed");
    assert_eq!(anna.ask("ta mugg")["ok"], true);
    drop(server);
    assert_anna_is_back(&school, &["nyckel", "mugg"]);
}

#[test]
fn a_backup_that_is_copied_over_the_data_stays_whole_and_nothing_more_is_acknowledged() {
    let school = School::new(WORLD);
    let (server, mut anna, mut teacher, mut console) = lesson(&school);
    assert!(school.run(&["backup", "kopia.db"]).status.success());
    assert_eq!(anna.ask("ta mugg")["ok"], true);
    teacher.events();
    school.write("data/huset.db", fs::read(school.path("kopia.db")).unwrap());
    assert_eq!(teacher.message()["code"], "saving_failed");
    assert!(console.next().unwrap().contains("starta om servern"));
    assert_eq!(anna.ask("gå S")["code"], "not_saved");
    #[cfg(unix)]
    {
        assert!({ server }.stop("INT").success());
        assert!(!anna.raw.read_to_end().contains("är sparat"));
    }
    // A server that is killed says nothing more.
    #[cfg(windows)]
    drop(server);
    assert_anna_is_back(&school, &["nyckel"]);
}

#[cfg(windows)]
#[test]
fn windows_lets_no_one_take_away_data_that_is_being_served() {
    let school = School::new(WORLD);
    let (server, mut anna, _teacher, _console) = lesson(&school);
    for file in ["data/huset.db", "data/huset.db-wal"].map(|it| school.path(it)) {
        assert!(fs::remove_file(&file).is_err());
        assert!(fs::rename(&file, school.path("flyttad")).is_err());
    }
    assert_eq!(anna.ask("ta mugg")["ok"], true);
    drop(server);
    assert_anna_is_back(&school, &["nyckel", "mugg"]);
}
