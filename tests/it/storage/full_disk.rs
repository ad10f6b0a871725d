//! When nothing can be written, nothing is acknowledged.

use serde_json::{Value, json};

use super::{School, WORLD};
#[cfg(unix)]
use crate::support::Server;

fn codes(events: &[Value]) -> Vec<&str> {
    events
        .iter()
        .map(|event| event["code"].as_str().unwrap())
        .collect()
}

/// Another program's write lock fails every commit, as a full or read-only disk does, and it
/// can be lifted again.
#[test]
fn what_cannot_be_stored_is_undone_until_it_can() {
    let school = School::new(WORLD);
    let server = school.serve();
    let (mut anna, mut bo) = (server.login_json("Anna"), server.login_json("Bo"));
    anna.ask("ta nyckel");
    bo.events();
    let db = school.database();
    db.execute_batch("BEGIN IMMEDIATE").unwrap();

    for line in [
        "släpp nyckel",
        "gå N",
        "öppna upp",
        "lag Röd",
        "språk en",
        "lobby",
        "byt_lösenord hemligt",
    ] {
        let reply = anna.ask(line);
        assert_eq!(
            (&reply["ok"], &reply["code"]),
            (&json!(false), &json!("not_saved")),
            "{line}"
        );
        assert_eq!(
            (&reply["room"]["name"], &reply["holding"]),
            (&json!("Hall"), &json!(["nyckel"])),
            "{line}"
        );
    }
    assert_eq!(
        server.json().request(&json!({"name": "Cia"}))["code"],
        "login_not_saved"
    );
    assert_eq!(anna.ask("visa")["room"]["players"], json!(["Bo"]));
    assert_eq!(anna.ask("säg hallå")["ok"], true);
    assert_eq!(codes(&bo.events()), ["saving_failed", "speech"]);

    db.execute_batch("ROLLBACK").unwrap();
    assert_eq!(anna.ask("släpp nyckel")["ok"], true);
    assert!(codes(&bo.events()).contains(&"saving_resumed"));
    drop(server);
    assert_eq!(
        school.serve().login_json("Anna").ask("visa")["room"]["things"],
        json!(["nyckel"])
    );
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_up_keeps_all_that_was_acknowledged() {
    let school = School::new(WORLD);
    let mut limited = std::process::Command::new("sh");
    limited.args([
        "-c",
        r#"ulimit -f 200 && exec "$0" "$@""#,
        env!("CARGO_BIN_EXE_huset"),
    ]);
    let server = Server::launch(school.serving(limited, "min.txt"), None);
    let mut anna = server.login_json("Anna");
    let mut room = json!("Hall");
    let refusal = ["gå N", "gå S"]
        .iter()
        .cycle()
        .take(100_000)
        .find_map(|line| {
            let reply = anna.ask(line);
            if reply["ok"] == true {
                room = reply["room"]["name"].clone();
                return None;
            }
            Some(reply)
        });
    let refusal = refusal.expect("the disk never filled up");
    assert_eq!(
        (&refusal["code"], &refusal["room"]["name"]),
        (&json!("not_saved"), &room)
    );
    drop(server);
    assert_eq!(
        school.serve().login_json("Anna").ask("visa")["room"]["name"],
        room
    );
}

#[test]
fn a_round_is_not_told_as_decided_while_the_database_is_locked() {
    let school = School::new(WORLD);
    let (server, mut warnings) = school.serve_with_stderr();
    let mut anna = server.login_json("Anna");
    let dealt = anna.ask("spela blackjack")["table"].clone();
    let db = school.database();
    db.execute_batch("BEGIN IMMEDIATE").unwrap();

    let refused = anna.ask("stanna");
    assert_eq!(
        (&refused["code"], &refused["table"]),
        (&json!("not_saved"), &dealt)
    );
    let cause = warnings.next().unwrap();
    assert!(
        cause.contains("låst av ett annat program") && !cause.contains("disk"),
        "{cause}"
    );

    db.execute_batch("ROLLBACK").unwrap();
    assert_eq!(anna.ask("stanna")["table"]["over"], true);
    drop(server);
    assert!(
        school
            .serve()
            .login("Anna")
            .ask("topplista")
            .contains("på 1 omgång")
    );
}
