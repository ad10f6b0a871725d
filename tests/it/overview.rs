//! What the projector is sent.

use serde_json::json;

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
    assert_eq!(projector.part("overview")["connected"], 0);

    let mut bo = server.json();
    let room = bo.request(&json!({ "name": "Bo", "code": "7b" }))["room"].take();
    assert_eq!(room["player_count"], 0);
    assert_eq!(
        projector.part("overview")["teams"][0]["pupils"][0]["room"],
        "Hall"
    );
    assert_eq!(projector.ask("kasta_ut Bo")["code"], "overview");
    assert_eq!(bo.ask("visa")["ok"], true);
}
