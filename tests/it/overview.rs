//! What the projector is sent.

use serde_json::{Value, json};

use crate::support::{Server, Socket};

const WORLD: &str = "room Hall\nroom Kök\nroom Vind\nstart Hall\n\
                     door N-S open Hall Kök\ndoor upp-ner closed Kök Vind";

fn start(args: &[&str]) -> Server {
    Server::start_with(Some(WORLD), &[&["--no-save", "--pace=0"], args].concat())
}

#[test]
fn the_overview_needs_the_teachers_code_and_gives_no_other_power() {
    let server = start(&["--code=7b"]);
    let mut projector = Socket::open(&server, "/ws?ui=sv");
    let mut offer = |code| projector.request(json!({ "ui": { "teacher_code": code } }));
    for wrong in ["", "7b"] {
        assert_eq!(offer(wrong)["code"], "wrong_teacher_code");
    }
    assert_eq!(offer("test")["ok"], true);
    assert_eq!(projector.part("lesson")["connected"], 0);

    let mut bo = server.json();
    let room = bo.request(&json!({ "name": "Bo", "code": "7b" }))["room"].take();
    assert_eq!(room["player_count"], 0);
    assert_eq!(projector.part("lists")["pupils"]["Bo"]["room"], "Hall");
    assert_eq!(projector.ask("kasta_ut Bo")["code"], "projecting");
    let kick = json!({ "ui": { "order": { "verb": "kick", "who": "Bo" } } });
    assert_eq!(projector.request(kick)["code"], "projecting");
    assert_eq!(bo.ask("visa")["ok"], true);
}

/// All that a new projector is sent, also in reply to its login and to a line.
fn all_that_is_projected(server: &Server) -> Vec<Value> {
    let mut projector = Socket::open(server, "/ws?ui=sv");
    let login = projector.request(json!({ "ui": { "teacher_code": "test" } }));
    let screen = projector.until(|it| it["ui"]["lesson"].is_object());
    vec![login, screen, projector.ask("översikt")]
}

#[test]
fn the_projector_is_sent_the_same_whether_or_not_a_pupil_is_stuck_or_muted() {
    let server = start(&[]);
    let (mut bo, mut teacher) = (server.login("Bo"), server.login("Fröken"));
    teacher.ask("lärare test");
    let before = all_that_is_projected(&server);
    assert_eq!(before[1]["ui"]["lists"]["pupils"]["Bo"]["room"], "Hall");

    (0..6).for_each(|_| drop(bo.ask("gå bortåt")));
    teacher.ask("tysta Bo");
    assert!(teacher.ask("översikt").contains("behöva hjälp, tystad"));
    assert_eq!(all_that_is_projected(&server), before);
}

#[test]
fn a_pass_opens_the_overview_and_nothing_else() {
    let server = start(&[]);
    let log_in = |secret: &str| {
        let mut socket = Socket::open(&server, "/ws?ui=sv");
        let reply = socket.request(json!({ "ui": { "teacher_code": secret } }));
        (socket, reply["ok"] == true)
    };
    let keep = |pass: &str| json!({ "ui": { "order": { "verb": "keep_pass", "pass": pass } } });
    let (pass, pupils_own) = ("a".repeat(32), "b".repeat(32));
    let (mut projector, _) = log_in("test");
    projector.request(keep(&pass));
    projector.request(keep("kort"));
    let mut bo = Socket::login(&server, "/ws?ui=sv", "Bo");
    assert_eq!(bo.request(keep(&pupils_own))["code"], "not_teacher");

    assert!(log_in(&pass).1);
    assert!(!log_in(&pupils_own).1 && !log_in("kort").1);
    let code = &bo.ask(&format!("lärare {pass}"))["code"];
    assert_eq!(code, "wrong_teacher_code");
}
