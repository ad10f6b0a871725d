//! Playing a draft beside its editor.

use serde_json::{Value, json};

use super::{CAVE, Tab, start, teacher};
use crate::support::{Server, Socket};

/// Waits for the server to close the socket, and then finds that the ticket is of no more use.
fn assert_ends(server: &Server, (mut socket, path): (Socket, String)) {
    socket.until_closed();
    let refusal = Socket::open(server, &path).request(json!({ "name": "Provare" }));
    assert_eq!(refusal["code"], "trial_ended");
}

#[test]
fn a_trial_follows_each_edit_and_touches_nothing_in_the_game() {
    let server = start(&[]);
    let mut game = server.json();
    let token = game.request(&json!({ "name": "Alva" }))["token"].take();
    game.ask("gå N, ta nyckel");
    let alva = Tab::enter(&server, json!({ "name": "Alva", "token": token }));
    alva.ok(json!({ "do": "set_password", "password": "hemligt" }));
    let cave = alva.create("grottan", CAVE);
    alva.does("publish", cave);
    let mut bo = server.login_json("Bo");
    bo.ask("lag Röd grottan");
    game.events();

    let (mut trial, path) = alva.trial(&server, cave);
    assert_eq!(trial.ask("ta nyckel")["holding"], json!(["nyckel"]));
    for text in [format!("{CAVE}thing sten Öppning MOVE"), "trasig".into()] {
        alva.save(cave, &text);
        alva.does("check", cave);
    }
    let seen = trial.ask("visa");
    assert_eq!(
        json!([seen["room"]["things"], seen["holding"]]),
        json!([["sten"], ["nyckel"]])
    );
    for line in [
        "lobby",
        "spela blackjack",
        "spara",
        "lag Röd",
        "lärare test",
    ] {
        assert_eq!(trial.ask(line)["code"], "not_in_trial", "{line}");
    }
    assert!(
        !trial.ask("kommandon")["text"]
            .as_str()
            .unwrap()
            .contains("lobby")
    );
    assert_eq!(trial.ask("ledtråd")["code"], "hint");
    let guest = Socket::open(&server, &path).request(json!({ "name": "Gäst" }));
    assert_eq!(guest["code"], "too_many_names");
    let won = trial.ask("lås upp N, öppna N, gå N");
    assert!(
        won["also"].as_array().unwrap().contains(&json!("won")),
        "{won}"
    );

    assert_eq!([game.events(), bo.events()].concat(), [] as [Value; 0]);
    assert_eq!(bo.ask("visa")["room"]["things"], json!(["nyckel"]));
    let seen = game.ask("visa");
    assert_eq!(
        json!([seen["room"]["name"], seen["holding"]]),
        json!(["Sovrum", ["nyckel"]])
    );
    assert!(
        !game.ask("topplista")["text"]
            .as_str()
            .unwrap()
            .contains("grottan")
    );
}

#[test]
fn a_trial_ends_at_the_fourth_and_when_the_workshop_closes() {
    let server = start(&[]);
    let alva = Tab::author(&server, "Alva");
    let cave = alva.create("grottan", CAVE);
    let [first, mut second, _, _] = [(); 4].map(|()| alva.trial(&server, cave));
    assert_ends(&server, first);
    assert_eq!(second.0.ask("visa")["code"], "looked");
    teacher(&server).ask("tillåt verkstad av");
    assert_ends(&server, second);
}
