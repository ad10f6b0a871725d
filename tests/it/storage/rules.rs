//! What rules have done outlasts a kill, an edit and an upgrade.

use serde_json::{Value, json};

use super::{School, fixture, saved_game};
use crate::support::{BRIDGE, JsonClient};

fn play(client: &mut JsonClient, lines: &[&str]) {
    for line in lines {
        assert_eq!(client.ask(line)["ok"], true, "{line}");
    }
}

fn says(reply: &Value, text: &str) -> bool {
    reply["text"].as_str().unwrap().contains(text)
}

fn follow_edit(school: &School, client: &mut JsonClient, world: &str) {
    school.write("draft", world);
    std::fs::rename(school.path("draft"), school.path("min.txt")).unwrap();
    while client.message()["code"] != "world_changed" {}
}

/// Leaves Anna at Majken's second question, with one wrong answer to it.
fn begin_the_bridge(anna: &mut JsonClient) {
    play(
        anna,
        &["ta korv", "n", "ge korv till troll", "s", "v", "dra spak"],
    );
    play(
        anna,
        &["fråga Majken om ön", "hem", "v", "prata med Majken"],
    );
    play(anna, &["svara Gustav Vasa"]);
    assert_eq!(anna.ask("svara vete")["code"], "wrong_answer");
}

fn assert_the_bridge_is_as_it_was(anna: &mut JsonClient, teacher: &mut JsonClient) {
    assert_eq!(anna.ask("svara mjöl")["code"], "right_answer");
    assert_eq!(anna.ask("prata med Majken")["code"], "topics");
    assert_eq!(anna.ask("dra spak")["code"], "already_done");
    assert!(says(&anna.ask("gå till Bro"), "Trollet sover"));
    assert_eq!(anna.ask("mål")["goals"][0]["done"], true);

    play(teacher, &["lärare test"]);
    assert_eq!(teacher.ask("ner")["room"]["things"], json!(["kristall"]));
    assert_eq!(teacher.ask("gå till Ö")["room"]["name"], "Ö");
    let results = teacher.ask("resultat Anna");
    assert!(says(&results, "1523? (rätt efter 1 försök)"), "{results}");
    assert!(says(&results, "jag? (rätt efter 2 försök)"), "{results}");
}

#[test]
fn flags_lights_ways_and_answers_outlast_a_kill() {
    let school = School::new(BRIDGE);
    let server = school.serve();
    let mut anna = server.login_json("Anna");
    begin_the_bridge(&mut anna);
    drop(server);

    let server = school.serve();
    let [mut anna, mut teacher] = ["Anna", "Fröken"].map(|name| server.login_json(name));
    assert_the_bridge_is_as_it_was(&mut anna, &mut teacher);
}

#[test]
fn format_3_opens_whole() {
    let school = School::new(&String::from_utf8(fixture("format-3.txt")).unwrap());
    school.write("data/huset.db", fixture("format-3.db"));
    let server = school.serve();
    let [mut anna, mut teacher] = ["Anna", "Fröken"].map(|name| server.login_json(name));
    assert_the_bridge_is_as_it_was(&mut anna, &mut teacher);
}

#[test]
fn they_outlast_an_edit_that_adds_rules_above_them_and_mends_their_texts() {
    let school = School::new(BRIDGE);
    let server = school.serve();
    let mut anna = server.login_json("Anna");
    begin_the_bridge(&mut anna);
    let above = "action dra spak in Borg sets uppe\nquestion Majken answer ja after uppe \"Nå?\"\n";
    let edited = BRIDGE.replace("Något surrar", "Det surrar");
    follow_edit(&school, &mut anna, &format!("{above}{edited}"));
    assert_the_bridge_is_as_it_was(&mut anna, &mut server.login_json("Fröken"));
}

#[test]
fn an_action_keeps_its_own_state_when_one_with_its_verb_is_added_above() {
    let wood = "room Hall\nroom Kök\nstart Hall
        thing yxa Hall MOVE\nthing ved Hall MOVE\nthing stol Hall MOVE
        action klyv yxa on ved consumes ved \"Veden går itu.\"\n";
    let edited = format!("action klyv yxa on stol consumes stol \"Stolen går itu.\"\n{wood}");
    for is_running in [true, false] {
        let school = School::new(wood);
        let mut server = school.serve();
        let mut anna = server.login_json("Anna");
        play(&mut anna, &["ta yxan", "klyv veden"]);
        if is_running {
            follow_edit(&school, &mut anna, &edited);
        } else {
            drop(server);
            school.write("min.txt", &edited);
            server = school.serve();
            anna = server.login_json("Anna");
        }
        assert_eq!(anna.ask("visa")["room"]["things"], json!(["stol"]));
        assert_eq!(anna.ask("klyv stolen")["code"], "acted");
    }
}

#[test]
fn the_teachers_record_outlasts_the_house() {
    let school = School::new(BRIDGE);
    let server = school.serve();
    begin_the_bridge(&mut server.login_json("Anna"));
    drop(server);

    let server = school.serve_world("min.txt", &["--fresh"]);
    let mut anna = server.login_json("Anna");
    play(&mut anna, &["v"]);
    assert!(says(&anna.ask("prata med Majken"), "1523"));
    let mut teacher = server.login_json("Fröken");
    play(&mut teacher, &["lärare test"]);
    assert!(says(&teacher.ask("resultat"), "Anna: 1 av 2 rätt"));
}

fn saved_by_the_release() -> School {
    let school = School::new("room Hall\nstart Hall");
    for file in ["huset.db", "saved-games.db"] {
        let content = fixture(&format!("format-1-huset/{file}"));
        school.write(&format!("data/{file}"), content);
    }
    school
}

fn count(school: &School, table: &str) -> i64 {
    let sql = format!("SELECT count(*) FROM {table}");
    let database = school.database();
    database.query_row(&sql, [], |row| row.get(0)).unwrap()
}

#[test]
fn a_house_from_before_the_clock_could_be_mended_is_won_by_mending_it() {
    let school = saved_by_the_release();
    // The old rows wait for their own world.
    drop(school.serve());
    assert_eq!(count(&school, "actions_of_format_1"), 7);

    let server = school.serve_built_in();
    let mut anna = server.login_json("Anna");
    let goals = anna.ask("mål");
    assert_eq!(goals["room"]["name"], "Vind");
    assert!(says(&goals, "5 av 11"), "{goals}");
    assert!(says(
        &anna.ask("gå till Lusthus"),
        "speglar sig i en silversked"
    ));
    drop(server);
    assert_eq!(count(&school, "actions_of_format_1"), 0);
    assert_eq!(count(&school, "rules"), 7);

    let server = school.serve_built_in();
    let mut anna = server.login_json("Anna");
    play(&mut anna, &["gå till Vind", "öppna upp", "gå upp"]);
    for part in ["pendeln", "kugghjulet", "lodet", "visaren"] {
        play(&mut anna, &[&format!("montera {part}")]);
    }
    assert!(says(&anna.ask("starta uret"), "Huset är vunnet!"));
}

#[test]
fn a_game_that_was_saved_then_keeps_what_was_done() {
    let lines = ["ladda", "mål", "haka käppen i öglan", "håller"];
    let replies = saved_game::play(&saved_by_the_release(), "huset", &lines);
    assert!(replies[0].contains("en stege leder upp"), "{replies:?}");
    assert!(replies[1].contains("3 av 11"), "{replies:?}");
    assert!(replies[2].contains("redan"), "{replies:?}");
    assert!(replies[3].contains("lod"), "{replies:?}");
}
