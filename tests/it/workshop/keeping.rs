//! Work is never lost, and goes only when someone has said so.

use serde_json::json;

use super::{CAVE, PASSWORD, Tab, on, save, teacher};
use crate::storage::{School, WORLD, fixture};

fn count(school: &School, table: &str) -> u32 {
    let query = format!("SELECT count(*) FROM {table}");
    (school.database().query_row(&query, [], |row| row.get(0))).unwrap()
}

#[test]
fn all_of_a_draft_outlasts_a_kill_and_fresh_and_is_in_a_backup() {
    let school = School::new(WORLD);
    let server = school.serve();
    let alva = Tab::author(&server, "Alva");
    let cave = alva.create("grottan", CAVE);
    alva.does("publish", cave);
    alva.save(cave, "inlämnad");
    alva.does("hand_in", cave);
    alva.does("keep_version", cave);
    alva.ok(save(cave, "halv rad\0 ", 2, 7, 5));
    let before = alva.does("read", cave);
    let mut eva = server.login("Eva");
    eva.ask("lag Röd grottan");
    eva.ask("ta nyckel");
    assert!(school.run(&["backup", "kopia.db"]).status.success());
    drop(server);

    let restored = School::new(WORLD);
    restored.write(
        "data/huset.db",
        std::fs::read(school.path("kopia.db")).unwrap(),
    );
    for (school, args, holds_key) in [
        (&school, &[][..], true),
        (&school, &["--fresh"], false),
        (&restored, &[], true),
    ] {
        let server = school.serve_world("min.txt", args);
        let alva = alva.at(&server);
        // The answer to this save may have been lost in the kill, so the page sends it again.
        alva.ok(save(cave, "försenad", 2, 7, 5));
        assert_eq!(alva.does("read", cave), before);
        assert_eq!(alva.text(cave, json!("handed_in")), "inlämnad");
        assert_eq!(alva.text(cave, json!({ "version": 1 })), CAVE);
        let seen = server.login_json("Eva").ask("visa");
        assert_eq!(seen["room"]["name"], "Öppning");
        assert_eq!(seen["holding"] == json!(["nyckel"]), holds_key);
    }
}

#[test]
fn two_tabs_lose_nothing_and_thinned_versions_leave_the_store() {
    let school = School::new(WORLD);
    let server = school.serve();
    let first = Tab::author(&server, "Alva");
    let second = Tab::enter(&server, json!({ "name": "Alva", "password": PASSWORD }));
    let world = first.create("min", "början");
    assert_eq!(
        first.ok(save(world, "ena fliken", 1, 1, 1))["displaced"],
        json!(null)
    );
    let crossed = second.ok(save(world, "andra fliken", 1, 2, 1));
    assert_eq!(
        crossed["displaced"],
        json!({ "version": 2, "text": "ena fliken" })
    );

    for sequence in 2..50 {
        let mut request = save(world, &format!("rad {sequence}"), 3, 2, sequence);
        request["keep_old"] = true.into();
        second.ok(request);
    }
    let before = first.does("read", world);
    drop(server);
    let server = school.serve();
    assert_eq!(first.at(&server).does("read", world), before);
    assert_eq!(
        first.at(&server).text(world, json!({ "version": 2 })),
        "ena fliken"
    );
    assert_eq!(count(&school, "draft_texts"), 1 + 30);
}

#[test]
fn what_cannot_be_stored_is_refused_and_can_be_done_again() {
    let school = School::new(WORLD);
    let server = school.serve();
    let alva = Tab::author(&server, "Alva");
    let [cave, other] = ["grottan", "annan"].map(|name| alva.create(name, CAVE));
    alva.does("publish", other);
    let (before, mut bo) = (alva.ok(json!({ "do": "list" })), server.login("Bo"));
    let requests = [
        save(cave, &format!("{CAVE}// ny"), 1, 1, 1),
        on("publish", cave),
        on("delete", other),
        json!({ "do": "create", "name": "tredje" }),
    ];

    let other_program = school.database();
    other_program.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(requests.clone().map(|it| alva.code(it)), ["not_saved"; 4]);
    assert_eq!(alva.ok(json!({ "do": "list" })), before);
    bo.ask("");
    let worlds = bo.ask("världar");
    assert!(
        worlds.contains("annan") && !worlds.contains("grottan"),
        "{worlds}"
    );

    drop(other_program);
    assert_eq!(requests.map(|it| alva.code(it)), ["ok"; 4]);
    assert_eq!(alva.does("read", cave)["world"]["revision"], 2);
}

#[test]
fn deleting_a_name_says_what_would_go_and_leaves_nothing_for_a_namesake() {
    let school = School::new(WORLD);
    let server = school.serve();
    let alva = Tab::author(&server, "Alva");
    let [cave, _] = ["grottan", "skolan"].map(|name| alva.create(name, CAVE));
    alva.does("publish", cave);
    let (mut teacher, mut bo) = (teacher(&server), server.login("Bo"));
    bo.ask("lag Röd grottan");
    bo.ask("ta nyckel, lås upp N, öppna N, gå N");
    assert_eq!(count(&school, "wins"), 1);

    teacher.ask("");
    let question = teacher.ask("radera Alva");
    assert!(
        question.contains("2 världar i verkstaden (grottan och skolan)"),
        "{question}"
    );
    alva.does("read", cave);
    teacher.ask("ja");
    assert!(bo.ask("").contains("inte längre öppen"));
    assert_eq!(alva.code(on("read", cave)), "unknown_key");
    let tables = ["drafts", "draft_texts", "workshop_keys", "wins", "worlds"];
    assert_eq!(tables.map(|it| count(&school, it)), [0, 0, 0, 0, 1]);

    let namesake = Tab::author(&server, "Alva");
    assert_eq!(namesake.code(on("read", cave)), "no_such_draft");
    namesake.does("publish", namesake.create("grottan", CAVE));
    assert!(bo.ask("lag Röd grottan").contains("N (låst)"));
}

#[test]
fn a_worlds_houses_outlast_a_new_name() {
    let school = School::new(WORLD);
    let server = school.serve();
    let alva = Tab::author(&server, "Alva");
    let (cave, mut bo) = (alva.create("hålan", CAVE), server.login("Bo"));
    alva.does("publish", cave);
    bo.ask("lag Röd hålan");
    bo.ask("ta nyckel, lås upp N");
    alva.does("unpublish", cave);
    alva.ok(json!({ "do": "rename", "world": cave, "name": "grottan" }));
    alva.does("publish", cave);
    bo.ask("");
    let seen = bo.ask("lag Röd");
    assert!(
        seen.contains("Alva/grottan") && seen.contains("N (stängd)"),
        "{seen}"
    );
}

/// `tests/data/README.md` tells how the file was made.
#[test]
fn format_5_opens_whole() {
    let school = School::new(WORLD);
    school.write("data/huset.db", fixture("format-5.db"));
    let server = school.serve();
    let alva = Tab::enter(&server, json!({ "name": "Alva", "password": PASSWORD }));
    let world = alva.ok(json!({ "do": "list" }))["worlds"][0]["id"]
        .as_u64()
        .unwrap();
    let copies = [
        json!("draft"),
        json!("handed_in"),
        json!("published"),
        json!({ "version": 2 }),
    ];
    assert_eq!(
        copies.map(|it| alva.text(world, it)),
        ["halv rad", "inlämnad", CAVE, "inlämnad"]
    );
    assert_eq!(alva.does("read", world)["versions"][0]["kind"], "kept");
    let seen = server.login_json("Bo").ask("visa");
    assert_eq!(
        json!([seen["room"]["name"], seen["holding"]]),
        json!(["Öppning", ["nyckel"]])
    );
}
