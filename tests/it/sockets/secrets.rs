//! A password goes to the hash and nowhere else.

use std::io::{BufRead, BufReader};

use serde_json::json;

use crate::support::{Server, contains, huset};

#[test]
fn a_password_reaches_no_log_and_no_other_player() {
    let (log, stderr) = std::io::pipe().unwrap();
    let mut command = huset();
    command.args(["serve", "--port=0"]).args(Server::QUICK);
    command.env("HUSET_LOG", "trace").stderr(stderr);
    let server = Server::launch(command, Some(super::WORLD));
    let mut teacher = server.login_json("Fröken");
    assert_eq!(teacher.ask("lärare test")["ok"], true);
    let mut bo = server.login("Bo");

    let mut anna = server.login("Anna");
    for line in ["byt_lösnord hemligt1", "byt_lösenord hemligt2"] {
        anna.ask(line);
    }
    // The answer to the question stays secret, even when it looks like talk.
    for answer in ["ropa hemligt3", "hemligt4"] {
        anna.ask("byt_lösenord");
        anna.ask(answer);
    }
    teacher.ask("översikt");
    let mut again = server.json();
    let wrong = again.request(&json!({"name": "Anna", "password": "hemligt5"}));
    assert_eq!(wrong["code"], "wrong_password");
    let mut back = server.greeted();
    back.send("Anna\nhemligt4");
    assert!(back.reply().contains("Hall"));

    teacher.events();
    bo.ask("");
    // The log comes in order, so all that went before has been written once this has.
    back.send("sluta");
    let mut logged = Vec::new();
    let mut log = BufReader::new(log);
    while !contains(&logged, "goodbye") {
        assert_ne!(log.read_until(b'\n', &mut logged).unwrap(), 0);
    }
    // Without this, a log that stayed empty would pass.
    let codes = ["password_changed", "wrong_password", "logged_in"];
    assert!(codes.iter().all(|code| contains(&logged, code)));
    assert!(contains(bo.history(), "Anna") && contains(teacher.raw.history(), "Anna"));
    for heard in [&logged[..], bo.history(), teacher.raw.history()] {
        let heard = String::from_utf8_lossy(heard);
        assert!(!heard.contains("hemligt"), "{heard}");
    }
}

/// Whether Anna can log in with `password`, and with no other, after typing `lines`.
fn is_set_by(lines: &[&str], password: &str) -> bool {
    let server = Server::start(&[]);
    let mut anna = server.login("Anna");
    for line in lines {
        let reply = anna.ask(line);
        assert!(!reply.contains("Katt42"), "{line}: {reply}");
    }
    let logs_in = |password| {
        let login = json!({"name": "Anna", "password": password});
        server.json().request(&login)["ok"] == true
    };
    !logs_in("fel") && logs_in(password)
}

#[test]
fn the_password_is_the_one_that_was_meant() {
    for line in [
        "byt lösenord till Katt42",
        "byt lösenord till \"Katt42\"",
        "ändra lösenord Katt42",
        "nytt lösenord: Katt42",
    ] {
        assert!(is_set_by(&[line], "Katt42"), "{line}");
    }
    assert!(is_set_by(&["byt_lösenord min Katt42."], "min Katt42."));
}

#[test]
fn a_password_in_doubt_is_asked_for() {
    for line in [
        "byt lösenord till Katt42.",
        "kan jag byta lösenord till Katt42?",
        "byt lösenord på mitt konto",
        "jag vill ha lösenordet Katt42",
    ] {
        assert!(is_set_by(&[line, "Hund17"], "Hund17"), "{line}");
    }
}
