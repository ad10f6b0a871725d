//! From a draft to a world that the class plays, and to the teacher's table.

use serde_json::json;

use super::{CAVE, Tab, on, start, teacher};
use crate::support::Socket;

#[test]
fn a_check_gives_the_problems_the_verdict_the_checklist_and_the_map() {
    let server = start(&[]);
    let alva = Tab::author(&server, "Alva");
    let begun = alva.ok(json!({ "do": "create", "name": " min  skola " }));
    assert_eq!(begun["world"]["title"], "Alva/min_skola");
    let world = begun["world"]["id"].as_u64().unwrap();
    let review = alva.does("check", world)["review"].take();
    assert_eq!(
        (&review["winnable"], &review["problems"]),
        (&json!("yes"), &json!([]))
    );
    assert_eq!(review["walkthrough"][0], "öppna N");
    assert!(review["map"].as_str().unwrap().contains(">Lärarrum<"));
    assert_eq!(review["checklist"][0]["met"], false);

    alva.save(
        world,
        &CAVE.replace("locked Öppning Sal", "locked Öppning Sall"),
    );
    let checked = alva.does("check", world);
    let (review, problem) = (&checked["review"], &checked["review"]["problems"][0]);
    assert_eq!(
        json!([
            checked["revision"],
            review["map"],
            problem["line"],
            problem["word"],
            problem["column"]
        ]),
        json!([2, null, 4, "Sall", 24])
    );
    assert!(
        problem["help"].as_str().unwrap().contains("Sal"),
        "{problem}"
    );
    for action in ["publish", "try"] {
        assert_eq!(alva.code(on(action, world)), "draft_has_errors");
    }

    alva.save(world, &CAVE.replace("USE lås_upp", "MOVE"));
    let review = alva.does("check", world)["review"].take();
    assert_eq!(review["verdict"], "går inte att vinna");
    assert_eq!(
        review["causes"].as_array().unwrap().last().unwrap()["line"],
        4
    );
}

#[test]
fn a_published_world_is_entered_at_once_and_changes_only_when_published_again() {
    let server = start(&[]);
    let alva = Tab::author(&server, "Alva");
    let cave = alva.create("grottan", CAVE);
    let mut bo = server.login("Bo");
    assert!(!bo.ask("världar").contains("grottan"));
    alva.does("publish", cave);
    assert!(bo.ask("världar").contains("Alva/grottan (2 rum)"));
    assert!(bo.ask("lag Röd Alva/grottan").contains("En fuktig grotta."));
    bo.ask("ta nyckel");

    let saved = alva.save(cave, &format!("{CAVE}describe Öppning Det droppar."));
    assert_eq!(saved["world"]["published"]["is_current"], false);
    alva.does("check", cave);
    assert!(!bo.ask("visa").contains("droppar"));
    alva.does("publish", cave);
    bo.ask("");
    assert!(bo.ask("visa").contains("Det droppar."));

    alva.does("unpublish", cave);
    assert!(bo.ask("").contains("Alva/grottan är inte längre öppen"));
    assert!(
        bo.ask("lag Röd grottan")
            .contains("ska vara en värld: exempel.")
    );
    alva.does("publish", cave);
    bo.ask("lag Röd grottan");
    let won = bo.ask("ta nyckel, lås upp N, öppna N, gå N");
    assert!(won.contains("Sal"), "{won}");
}

#[test]
fn a_world_is_found_without_its_author_unless_two_have_that_name() {
    let server = start(&[]);
    for (author, name) in [
        ("Alva", "grottan"),
        ("Åke", "grottan"),
        ("Åke", "exempel"),
        ("Åke", "två_rum"),
    ] {
        let login = json!({ "name": author, "password": super::PASSWORD });
        let tab = Tab::enter(&server, login);
        tab.ask(json!({ "do": "set_password", "password": super::PASSWORD }));
        tab.does("publish", tab.create(name, CAVE));
    }
    let mut bo = server.login("Bo");
    for (team, (typed, meant)) in (1..).zip([
        ("alva/Grottan", "Alva/grottan"),
        ("ake/grottan", "Åke/grottan"),
        ("alva_grottan", "Alva/grottan"),
        ("Åke grottan", "Åke/grottan"),
        ("två rum", "Åke/två_rum"),
        ("exempel", "exempel"),
    ]) {
        let reply = bo.ask(&format!("lag {team} {typed}"));
        assert!(
            reply.contains(&format!("världen {meant}.")),
            "{typed}: {reply}"
        );
    }
    assert!(
        bo.ask("lag Blå grottan")
            .contains("värld: Alva/grottan eller Åke/grottan.")
    );

    let gallery = Socket::login(&server, "/ws?ui=sv", "Cia").ask("världar")["ui"]["gallery"].take();
    let expected = json!({
        "name": "Åke/två_rum", "rooms": 2, "intro": "En fuktig grotta.", "teams": ["5"], "here": false,
    });
    assert_eq!(gallery[4], expected);
    teacher(&server).ask("dela_in 1 Åke/grottan");
    assert!(bo.ask("").contains("världen Åke/grottan."));
}

#[test]
fn a_pause_and_a_muted_name_publish_nothing() {
    let server = start(&[]);
    let alva = Tab::author(&server, "Alva");
    let (cave, mut teacher) = (alva.create("grottan", CAVE), teacher(&server));
    for (order, code) in [
        ("pausa", "game_paused"),
        ("fortsätt", "ok"),
        ("tysta Alva", "may_not_publish"),
    ] {
        teacher.ask(order);
        assert_eq!(alva.code(on("publish", cave)), code);
        assert_eq!(alva.save(cave, &format!("{CAVE}// {order}"))["ok"], true);
    }
}

#[test]
fn text_in_a_world_cannot_steer_a_terminal_or_a_map() {
    let server = start(&[]);
    let alva = Tab::author(&server, "Alva");
    let text = "intro \x1b]0;titel\x07\u{9b}2J\u{202e}Hej\nroom <script>\nstart <script>\nroom B";
    let world = alva.create("bus", text);
    let map = alva.does("check", world)["review"]["map"].take();
    assert!(map.as_str().unwrap().contains("&lt;script&gt;"));
    alva.does("publish", world);
    let seen = server.login("Bo").ask("lag Röd bus");
    assert!(
        seen.contains("Hej") && !seen.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']),
        "{seen:?}"
    );
    assert_eq!(alva.does("read", world)["text"], text);
}

#[test]
fn the_teacher_judges_what_was_handed_in_and_gets_it_as_csv() {
    let server = start(&[]);
    let [bo, alva, _] = ["Bo", "alva", "Cia"].map(|name| Tab::author(&server, name));
    let cave = bo.create("grottan", CAVE);
    bo.does("hand_in", cave);
    bo.save(cave, "trasig");
    alva.ok(json!({ "do": "create", "name": "mall" }));
    assert_eq!(bo.code(on("delete", cave)), "draft_is_handed_in");

    let teacher = Tab::teacher(&server);
    teacher.ok(json!({ "do": "set_password", "password": super::PASSWORD }));
    teacher.create("egen", CAVE);
    let table = || teacher.ok(json!({ "do": "table" }));
    let [template, handed_in] = [0, 1].map(|row| table()["rows"][row].take());
    assert_eq!(template["likeness"], "nästan samma som startmallen");
    assert_eq!(
        json!([
            handed_in["copy"],
            handed_in["verdict"],
            handed_in["statements"]
        ]),
        json!([
            "handed_in",
            "går att vinna på 4 kommandon",
            ["room", "door", "thing", "start", "goal", "intro"]
        ])
    );
    assert_eq!(table()["rows"].as_array().unwrap().len(), 2);
    assert_eq!(table()["without_worlds"], json!(["Cia"]));
    assert_eq!(teacher.text(cave, json!("handed_in")), CAVE);

    let csv = teacher.ok(json!({ "do": "csv" }))["text"].take();
    let lines = Vec::from_iter(csv.as_str().unwrap().split("\r\n"));
    assert!(lines[0].starts_with("\u{feff}elev;värld;inlämnad;publicerad;senast ändrad;resultat"));
    let cells = Vec::from_iter(
        lines[2]
            .split(';')
            .map(|it| it.replace(char::is_numeric, "0")),
    );
    assert_eq!(cells[..4], ["Bo", "grottan", "0000-00-00 00:00", ""]);

    bo.does("take_back", cave);
    assert_eq!(table()["rows"][1]["has_errors"], true);
}
