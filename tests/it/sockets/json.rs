//! JSON lines.

use serde_json::{Value, json};

use super::{WORLD, server};
use crate::support::{BRIDGE, Server};

fn without_text(mut message: Value) -> Value {
    let text = message.as_object_mut().unwrap().remove("text").unwrap();
    assert!(!text.as_str().unwrap().is_empty());
    message
}

#[test]
fn a_reply_carries_the_room_and_what_is_held() {
    let server = server();
    let _bo = server.login("Bo");
    let mut anna = server.login_json("Anna");
    let reply = anna.request(&json!({"id": 7, "cmd": "ta nyckel", "okänt": [1]}));
    let doors = json!([{"direction": "N", "state": "open"}, {"direction": "Ö", "state": "locked"}]);
    let room = json!({"name": "Hall", "doors": doors, "things": [], "characters": [], "players": ["Bo"], "player_count": 1});
    assert_eq!(
        without_text(reply),
        json!({"type": "reply", "id": 7, "ok": true, "code": "taken", "room": room, "holding": ["nyckel"]})
    );
    let refusal = anna.ask("gå Ö");
    assert_eq!(
        (&refusal["ok"], &refusal["code"]),
        (&json!(false), &json!("door_is_locked"))
    );
}

#[test]
fn an_event_carries_what_it_changed() {
    let server = server();
    let mut anna = server.login("Anna");
    anna.ask("ta nyckel");
    let mut bo = server.login_json("Bo");
    anna.ask("lås_upp Ö");
    anna.ask(r#"säg "hej" \ då"#);
    let [unlocked, speech] = bo.events().try_into().unwrap();
    assert_eq!(unlocked["code"], "door_unlocked");
    assert_eq!(unlocked["room"]["doors"][1]["state"], "closed");
    assert_eq!(
        without_text(speech),
        json!({"type": "event", "code": "speech", "from": "Anna", "message": r#""hej" \ då"#})
    );
}

#[test]
fn characters_tasks_and_where_doors_lead_are_data() {
    let server = Server::with_world(BRIDGE, &[]);
    let mut anna = server.login_json("Anna");
    anna.ask("ta korv");
    let room = anna.ask("gå N")["room"].clone();
    assert_eq!(
        (&room["characters"], &room["things"]),
        (&json!(["troll"]), &json!(["bom", "skylt"]))
    );
    assert_eq!(
        room["doors"],
        json!([{"direction": "S", "state": "open", "to": "Strand"}, {"direction": "N", "state": "locked"}])
    );
    let mut bo = server.login_json("Bo");
    assert_eq!(anna.ask("ge korv till troll")["also"], json!(["task_done"]));
    assert_eq!(
        bo.ask("mål")["goals"],
        json!([{"text": "Blidka trollet", "done": true}, {"text": "Få upp bommen", "done": false}])
    );
    let refusal = anna.ask("lyft bom");
    assert_eq!(
        (&refusal["ok"], &refusal["code"]),
        (&json!(false), &json!("needs_company"))
    );
    let codes = Vec::from_iter(bo.events().into_iter().map(|it| it["code"].clone()));
    assert_eq!(codes, ["task_done", "company_called"]);
}

#[test]
fn what_followed_from_a_command_is_listed_in_also() {
    let server = Server::with_world("room A\nroom B\ndoor N-S open A B\nstart A\ngoal B\n", &[]);
    let reply = server.login_json("Anna").ask("gå N");
    assert_eq!(
        (&reply["code"], &reply["also"]),
        (&json!("moved"), &json!(["won"]))
    );
}

#[test]
fn an_id_comes_back_as_it_was_sent() {
    let server = server();
    let mut anna = server.login_json("Anna");
    for id in [
        "null",
        "1.50",
        "1e400",
        "123456789012345678901234567890",
        r#""\u00e5""#,
        r#"{"b":1,"a":[]}"#,
    ] {
        anna.raw.send(&format!(r#"{{"id":{id},"cmd":""}}"#));
        assert!(
            anna.raw
                .read_until("\n")
                .contains(&format!(r#""id":{id},"#)),
            "{id}"
        );
    }
    assert_eq!(anna.ask("").get("id"), None);
}

#[test]
fn each_malformed_request_gets_one_reply_that_names_the_fault() {
    let server = server();
    let mut anna = server.login_json("Anna");
    let (long, deep) = ("x".repeat(5000), "[".repeat(4000));
    let requests: [(&[u8], &str, Value); 12] = [
        (b"visa", "malformed_json", Value::Null),
        (b"", "malformed_json", Value::Null),
        (br#"{"id":1,"cmd":"visa""#, "malformed_json", Value::Null),
        (br#"{"cmd":"visa"} {}"#, "malformed_json", Value::Null),
        (b"\xff\xfd\x18\xff\xfa", "malformed_json", Value::Null),
        (deep.as_bytes(), "malformed_json", Value::Null),
        (br#"["visa"]"#, "not_an_object", Value::Null),
        (br#"{"id":2}"#, "missing_command", json!(2)),
        (br#"{"id":3,"cmd":7}"#, "wrong_type", json!(3)),
        (
            br#"{"id":4,"cmd":"visa","step":-1}"#,
            "wrong_type",
            json!(4),
        ),
        (b"{\"cmd\":\"g\xc3\"}", "damaged_line", Value::Null),
        (long.as_bytes(), "line_too_long", Value::Null),
    ];
    for (request, code, id) in requests {
        anna.raw.write([request, b"\r\n"].concat());
        let reply = anna.message();
        assert_eq!(
            (&reply["ok"], &reply["code"], &reply["id"]),
            (&json!(false), &json!(code), &id)
        );
    }
    assert_eq!(anna.ask("visa")["code"], "looked");
    assert!(!anna.raw.history().contains(&0xff));
}

#[test]
fn a_failed_login_is_a_reply_and_can_be_tried_again() {
    let server = Server::with_world(WORLD, &["--code", "7b"]);
    let mut client = server.json();
    client.raw.send("\u{feff}{name: Anna}");
    assert_eq!(client.reply()["code"], "malformed_json");
    for (request, code) in [
        (json!({"cmd": "visa"}), "not_logged_in"),
        (json!({"name": 7}), "wrong_type"),
        (json!({"name": "A"}), "bad_name"),
        (json!({"name": "Anna"}), "class_code_needed"),
        (json!({"name": "Anna", "code": "7a"}), "wrong_class_code"),
        (
            json!({"name": "Anna", "code": "7b", "password": null}),
            "logged_in",
        ),
    ] {
        assert_eq!(client.request(&request)["code"], code);
    }
}

#[test]
fn a_line_break_inside_a_command_starts_no_line_for_anyone() {
    let server = server();
    let mut anna = server.login_json("Anna");
    let mut bo = server.login("Bo");
    anna.ask("säg ett\r\n> två\u{2028}tre");
    let heard = bo.ask("");
    assert!(
        heard.trim().lines().count() == 1 && heard.contains("tre"),
        "{heard:?}"
    );
}

#[test]
fn quitting_is_a_reply_and_then_a_close() {
    let server = server();
    let mut anna = server.login_json("Anna");
    assert_eq!(anna.ask("sluta")["ok"], true);
    assert_eq!(anna.raw.read_to_end(), "");
}

#[test]
fn who_lists_the_players_and_their_teams() {
    let server = server();
    let (mut anna, mut bo) = (server.login_json("Anna"), server.login_json("Bo"));
    bo.ask("lag Röd");
    assert_eq!(
        anna.ask("vilka")["players"],
        json!([{"name": "Anna", "team": null}, {"name": "Bo", "team": "Röd"}])
    );
}

#[test]
fn a_program_can_win_by_the_commands_of_its_hints() {
    let server = server();
    let mut anna = server.login_json("Anna");
    anna.ask("språk en");
    let mut typed = Vec::new();
    while anna.ask("hint")["code"] == "hint" {
        let step = anna.ask("hint");
        for line in step["commands"].as_array().unwrap() {
            assert_eq!(anna.ask(line.as_str().unwrap())["ok"], true, "{line}");
            typed.push(line.clone());
        }
    }
    assert!(typed.contains(&json!("go N")), "{typed:?}");
    assert!(anna.ask("goals")["text"].to_string().contains("is won!"));
}
