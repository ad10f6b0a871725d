//! What the teacher's desk sends and is sent. Chromium tests the desk itself.

use std::cell::RefCell;

use serde_json::{Value, json};

use crate::support::{Server, Socket};

const WORLD: &str = "room Hall\nroom Kök\nstart Hall\ndoor N-S open Hall Kök\n\
                     thing nyckel Hall MOVE\nthing nyckel Kök MOVE";

fn start(world: &str) -> Server {
    Server::start_with(Some(world), &["--no-save", "--no-limits"])
}

fn teacher(server: &Server) -> Socket {
    let mut teacher = Socket::login(server, "/ws?ui=sv", "Fröken");
    assert_eq!(teacher.ask("lärare test")["ok"], true);
    teacher
}

fn order(socket: &mut Socket, order: Value) -> Value {
    socket.request(json!({ "ui": { "order": order } }))
}

fn list(socket: &mut Socket, of: &str, house: &Value, sought: &str) -> Value {
    let wish = json!({ "verb": "list", "of": of, "house": house, "sought": sought });
    order(socket, wish)["ui"][format!("listed_{of}")].take()
}

fn house_of_team(teacher: &mut Socket, team: &str) -> Value {
    list(teacher, "houses", &Value::Null, team)["first"][0].take()
}

#[test]
fn a_pupils_page_is_sent_nothing_of_the_desk_and_can_give_no_order() {
    let server = start(WORLD);
    let mut teacher = teacher(&server);
    let mut bo = Socket::login(&server, "/ws?ui=sv", "Bo");
    let is_for_desk = |message: &Value| {
        let ui = &message["ui"];
        let parts = ["desk", "lesson"].map(|name| &ui[name]);
        let lists = ["houses", "pupils", "house_notes", "pupil_notes"].map(|it| &ui["lists"][it]);
        parts.iter().chain(&lists).any(|it| !it.is_null())
    };
    teacher.until(is_for_desk);
    teacher.ask("pausa");
    bo.until(|message| {
        assert!(!is_for_desk(message), "{message}");
        message["ui"]["you"]["paused"] == true
    });
    teacher.ask("fortsätt");
    for wish in [
        json!({ "verb": "results" }),
        json!({ "verb": "list", "of": "names", "sought": "" }),
        json!({ "verb": "export", "sheet": "answers", "from": 0 }),
        json!({ "verb": "kick", "who": "Fröken" }),
    ] {
        let reply = order(&mut bo, wish).to_string();
        assert!(reply.contains("not_teacher"), "{reply}");
        assert!(
            !reply.contains("listed_") && !reply.contains("csv"),
            "{reply}"
        );
    }
}

#[test]
fn an_order_means_just_the_name_in_it() {
    let server = start(WORLD);
    let mut teacher = teacher(&server);
    for name in ["alla", "huset", "ja", "lag", "tack", "ingen", "till"] {
        let _pupil = server.login(name);
        let reply = order(
            &mut teacher,
            json!({ "verb": "mute", "who": name, "muted": true }),
        );
        assert_eq!(reply["text"], format!("Chatten är avstängd för {name}."));
        let deletion = json!({ "verb": "delete_name", "who": name, "confirmed": true });
        assert_eq!(
            order(&mut teacher, deletion)["text"],
            format!("Du har raderat {name}.")
        );
    }
    let mut asa = server.login_json("Åsa");
    let kick = json!({ "verb": "kick", "who": "Asa" });
    assert_eq!(order(&mut teacher, kick)["code"], "no_such_player");

    server.login("Bo").ask("lag Kök");
    let house = house_of_team(&mut teacher, "Kök");
    order(
        &mut teacher,
        json!({ "verb": "move_to_team", "who": "Åsa", "house": house }),
    );
    assert_eq!(asa.ask("visa")["room"]["name"], "Hall");
    assert_eq!(asa.ask("lag Kök")["code"], "already_in_team");

    let twin = &list(&mut teacher, "things", &house, "")["first"][1];
    assert_eq!(twin["room"], "Kök");
    let recall =
        |name| json!({ "verb": "recall", "house": house, "number": twin["number"], "name": name });
    assert_eq!(
        order(&mut teacher, recall("lampa"))["code"],
        "nothing_to_recall"
    );
    order(&mut teacher, recall("nyckel"));
    assert_eq!(
        asa.ask("visa")["room"]["things"],
        json!(["nyckel", "nyckel"])
    );
}

#[test]
fn an_order_that_lacks_something_does_nothing() {
    let server = start(WORLD);
    let mut teacher = teacher(&server);
    for broken in [
        json!({ "verb": "reset", "confirmed": true }),
        json!({ "verb": "mute", "muted": true }),
        json!({ "verb": "announce", "text": " " }),
        json!({ "verb": "list", "of": "rooms", "sought": "" }),
        json!({ "verb": "divide", "count": -1, "world": "" }),
        json!("pause"),
    ] {
        assert_eq!(order(&mut teacher, broken)["code"], "missing_command");
    }
}

#[test]
fn a_move_sends_the_desk_only_that_pupil_and_long_lists_are_searched() {
    let rooms = String::from_iter(
        (0..500).map(|it| format!("\nroom Sal{it}\ndoor d{it}-ut closed Hall Sal{it}")),
    );
    let server = start(&format!("{WORLD}{rooms}"));
    let mut pupils = Vec::from_iter((0..30).map(|it| server.login(&format!("Elev{it}"))));
    pupils[0].ask("gå N");
    let mut teacher = teacher(&server);
    teacher.ask("lobby");
    teacher.until(|it| it["ui"]["you"]["place"] == "lobby");

    pupils[1].ask("gå N");
    let sent = RefCell::new(0);
    teacher.until(|message| {
        *sent.borrow_mut() += message.to_string().len();
        message["ui"]["lists"]["pupils"]["Elev1"]["room"] == "Kök"
    });
    assert!(*sent.borrow() < 400, "{sent:?}");

    let house = house_of_team(&mut teacher, "");
    assert_eq!(list(&mut teacher, "rooms", &house, "")["more"], 302);
    let found = list(&mut teacher, "rooms", &house, "sal499");
    assert_eq!(found, json!({ "first": ["Sal499"], "more": 0 }));
}

#[test]
fn the_spreadsheets_have_every_pupil_however_many() {
    let questions = (0..5).map(|it| format!("\nquestion uggla answer två \"Fråga {it}?\""));
    let server = start(&format!(
        "{WORLD}\nperson uggla Hall{}",
        String::from_iter(questions)
    ));
    for number in 0..210 {
        let mut pupil = server.login_json(&format!("Elev{number}"));
        for line in [&["prata med uggla"][..], &["svara två"; 5], &["sluta"]].concat() {
            assert_eq!(pupil.ask(line)["ok"], true);
        }
    }
    let mut teacher = teacher(&server);
    for (sheet, part_count, rows) in [("scores", 1, 210), ("answers", 2, 1050)] {
        let (mut parts, mut from) = (Vec::new(), json!(0));
        while !from.is_null() {
            let wish = json!({ "verb": "export", "sheet": sheet, "from": from });
            let mut part = order(&mut teacher, wish)["ui"]["sheet"].take();
            from = part["next"].take();
            parts.push(part["csv"].as_str().unwrap().to_owned());
        }
        let file = parts.concat();
        assert_eq!((parts.len(), file.lines().count()), (part_count, 1 + rows));
        assert!((0..210).all(|it| file.contains(&format!(";Elev{it};"))));
    }
}
