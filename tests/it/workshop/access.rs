//! Who gets in, and who may read and change what.

use serde_json::{Value, json};

use super::{CAVE, PASSWORD, Tab, on, post, save, start, teacher, try_to_enter};

const READS: [&str; 3] = ["read", "check", "try"];
const CHANGES: [&str; 9] = [
    "save",
    "keep_version",
    "release_version",
    "rename",
    "publish",
    "hand_in",
    "take_back",
    "delete",
    "unpublish",
];

/// It has every field that any request needs.
fn request(action: &str, world: u64) -> Value {
    let mut request = save(world, "room Klotter", 2, 5, 1);
    request["do"] = action.into();
    request["name"] = "stulen".into();
    request["version"] = 1.into();
    request
}

fn list() -> Value {
    json!({ "do": "list" })
}

#[test]
fn only_the_author_changes_a_world_and_only_the_teacher_reads_it_too() {
    let server = start(&[]);
    let alva = Tab::author(&server, "Alva");
    let cave = alva.create("grottan", "");
    alva.save(cave, CAVE);
    alva.does("publish", cave);
    alva.does("hand_in", cave);
    let before = alva.does("read", cave);

    let (bo, teacher) = (Tab::author(&server, "Bo"), Tab::teacher(&server));
    teacher.ok(json!({ "do": "set_password", "password": PASSWORD }));
    let no_password = Tab::enter(&server, json!({ "name": "Cia" }));
    let stranger = Tab {
        key: String::new(),
        ..bo.clone()
    };
    for action in READS.into_iter().chain(CHANGES) {
        let codes = [&bo, &no_password, &stranger].map(|it| it.code(request(action, cave)));
        assert_eq!(
            codes,
            ["no_such_draft", "needs_password", "unknown_key"],
            "{action}"
        );
    }
    for action in ["table", "csv"] {
        assert_eq!(bo.code(json!({ "do": action })), "not_teacher");
    }
    let guess = json!({ "do": "become_teacher", "code": "gissning" });
    assert_eq!(bo.code(guess), "wrong_teacher_code");
    assert_eq!(bo.ok(list())["worlds"], json!([]));

    for action in CHANGES.into_iter().filter(|&it| it != "unpublish") {
        assert_eq!(
            teacher.code(request(action, cave)),
            "no_such_draft",
            "{action}"
        );
    }
    READS.into_iter().for_each(|it| _ = teacher.does(it, cave));
    assert_eq!(alva.does("read", cave), before);
    assert_eq!(teacher.does("unpublish", cave)["world"]["taken_down"], true);
}

#[test]
fn the_login_is_the_games_and_throws_no_one_out() {
    let server = start(&["--code=blåbär"]);
    let mut game = server.json();
    let token = game.request(&json!({ "name": "Alva", "code": "blåbär" }))["token"].take();
    game.ask("gå N");
    let code_of = |login| try_to_enter(&server, login)["code"].take();
    assert_eq!(code_of(json!({ "name": "Bo" })), "class_code_needed");
    assert_eq!(code_of(json!({ "name": "7" })), "bad_name");
    assert_eq!(
        code_of(json!({ "name": "Alva", "code": "blåbär" })),
        "name_in_use"
    );

    let first = Tab::enter(&server, json!({ "name": "Alva", "token": token }));
    assert_eq!(
        first.code(json!({ "do": "create", "name": "min" })),
        "needs_password"
    );
    let choose = |password| first.code(json!({ "do": "set_password", "password": password }));
    assert_eq!(
        ["a", PASSWORD, "annat"].map(choose),
        ["password_too_short", "ok", "has_password"]
    );

    let login = |password| json!({ "name": "alva", "code": "blåbär", "password": password });
    assert_eq!(code_of(login("")), "password_needed");
    assert_eq!(code_of(login("gissning")), "wrong_password");
    let second = Tab::enter(&server, login(PASSWORD));
    first.create("min", CAVE);
    assert_eq!(second.ok(list())["worlds"][0]["title"], "Alva/min");
    assert_eq!(game.ask("visa")["room"]["name"], "Sovrum");
    assert_eq!(game.events(), [] as [Value; 0]);
}

#[test]
fn whoever_had_a_name_before_its_author_has_no_way_to_the_worlds() {
    let server = start(&[]);
    let mut earlier = server.json();
    let token = earlier.request(&json!({ "name": "Alva" }))["token"].take();
    let earlier_tab = Tab::enter(&server, json!({ "name": "Alva", "token": token }));
    earlier.raw.cut();

    Tab::author(&server, "Alva").create("min", CAVE);
    assert_eq!(earlier_tab.code(list()), "unknown_key");
    let login = json!({ "name": "Alva", "token": token });
    assert_eq!(try_to_enter(&server, login)["code"], "password_needed");
}

#[test]
fn a_key_has_the_teachers_rank_only_while_its_owner_has_it_in_the_game() {
    let server = start(&[]);
    let mut game = server.json();
    let token = game.request(&json!({ "name": "Fröken" }))["token"].take();
    game.ask("lärare test");
    let tab = Tab::enter(&server, json!({ "name": "Fröken", "token": token }));
    let class = || tab.code(json!({ "do": "table" }));
    assert_eq!(class(), "ok");

    game.ask("sluta");
    assert_eq!(class(), "not_teacher");
}

#[test]
fn a_key_ends_when_its_owner_leaves_or_changes_password_or_the_teacher_steps_in() {
    let server = start(&[]);
    let mut teacher = teacher(&server);
    let first = Tab::author(&server, "Alva");
    let cave = first.create("grottan", CAVE);
    let login = json!({ "name": "Alva", "password": PASSWORD });
    let enter = || Tab::enter(&server, login.clone());

    let second = enter();
    first.ok(json!({ "do": "leave" }));
    assert_eq!(
        [&first, &second].map(|it| it.code(list())),
        ["unknown_key", "ok"]
    );

    let mut game = server.json();
    game.request(&login);
    game.ask(&format!("byt_lösenord {PASSWORD}"));
    assert_eq!(second.code(list()), "unknown_key");

    let third = enter();
    teacher.ask("kasta_ut Alva");
    assert_eq!(third.code(list()), "unknown_key");

    let (fourth, mut impostor) = (enter(), server.json());
    impostor.request(&login);
    assert!(
        teacher
            .ask("glöm_lösenord Alva")
            .contains("låt Alva göra det genast")
    );
    assert_eq!(fourth.code(list()), "unknown_key");
    assert!(impostor.raw.read_to_end().contains("kicked_out"));
    let fifth = Tab::enter(&server, json!({ "name": "Alva" }));
    assert_eq!(fifth.ok(list())["worlds"], json!([]));
    assert_eq!(fifth.code(on("read", cave)), "needs_password");
    fifth.ok(json!({ "do": "set_password", "password": "nytt" }));
    assert_eq!(fifth.does("read", cave)["text"], CAVE);
}

#[test]
fn a_closed_workshop_still_saves_the_last_words_and_lets_them_be_read() {
    let server = start(&[]);
    let alva = Tab::author(&server, "Alva");
    let cave = alva.create("grottan", CAVE);
    let mut teacher = teacher(&server);
    teacher.ask("tillåt verkstad av");
    assert_eq!(alva.ok(list())["you"]["open"], false);
    for action in ["create"].into_iter().chain(READS).chain(CHANGES) {
        let expected = match action {
            "read" | "save" => "ok",
            _ => "workshop_closed",
        };
        assert_eq!(alva.code(request(action, cave)), expected, "{action}");
    }
    Tab::teacher(&server).does("check", cave);
    teacher.ask("tillåt verkstad på");
    alva.does("hand_in", cave);
}

#[test]
fn another_sites_page_and_nonsense_are_refused() {
    let server = start(&[]);
    for path in ["enter", "api", "decode"] {
        let response = post(
            server.address("web"),
            path,
            "Origin: http://other.example\r\n",
            b"",
        );
        assert!(response.starts_with("HTTP/1.1 403"), "{response}");
    }
    let alva = Tab::author(&server, "Alva");
    for body in [
        "",
        "[]",
        "{\"do\":\"read\"}",
        "{\"do\":\"read\",\"world\":-1}",
        "{\"do\":7}",
    ] {
        assert_eq!(
            alva.send("api", body.as_bytes())["code"],
            "bad_request",
            "{body}"
        );
    }
}
