//! What the web page is told besides what any program is.

use serde_json::{Value, json};

use crate::support::{Server, Socket};

const FLAGS: [&str; 3] = ["--no-save", "--no-limits", "--pace=0"];

fn start(world: &str) -> Server {
    Server::start_with(None, &[&[world][..], &FLAGS].concat())
}

fn page(server: &Server, name: &str) -> Socket {
    Socket::login(server, "/ws?ui=sv", name)
}

fn proposed(reply: &Value, field: &str) -> Vec<String> {
    let proposals = reply["ui"]["proposals"].as_array().into_iter().flatten();
    let values = proposals.filter_map(|it| it[field].as_str());
    values.map(String::from).collect()
}

#[test]
fn tapping_what_the_hints_propose_wins_the_house() {
    for world in ["exempel", "huset", "house", "slottet"] {
        let server = start(world);
        let mut anna = page(&server, "Anna");
        let is_won = (0..2000).scan("ledtråd".to_owned(), |line, _| {
            let reply = anna.ask(line);
            assert_eq!(reply["ok"], true, "{world}: {line}: {reply}");
            let is_hint = reply["code"] == "hint" || reply["code"] == "next_step";
            let next = proposed(&reply, "command").into_iter().find(|_| is_hint);
            *line = next.unwrap_or("ledtråd".into());
            Some(
                reply["also"]
                    .as_array()
                    .is_some_and(|it| it.contains(&json!("won"))),
            )
        });
        assert!(is_won.into_iter().any(|it| it), "{world}");
    }
}

#[test]
fn each_kind_of_question_has_answers() {
    let server = start("huset");
    let (mut anna, _bo) = (page(&server, "Anna"), page(&server, "Bosse"));
    for line in [
        "ta",
        "gå",
        "öppna",
        "ange",
        "dörrmattan",
        "öppna dörren",
        "kan man ta lyktan?",
        "börja_om",
        "unders",
        "ät lyktn",
        "viska Boss hej",
        "spela",
        "spela sokobn",
        "spela xyzzy",
        "sätt_dig",
        "titta_på",
        "regler",
        "lag",
    ] {
        let reply = anna.ask(line);
        let asks = reply["text"].as_str().unwrap().contains('?');
        assert!(
            !asks || !proposed(&reply, "label").is_empty(),
            "{line}: {reply}"
        );
        anna.ask("huset");
    }
}

#[test]
fn a_step_sends_no_part_of_the_map_twice_however_large_the_house() {
    let doors = (1..600).map(|it| format!("room R{it}\ndoor N-S open R{} R{it}\n", it - 1));
    let world = format!("room R0\nstart R0\n{}", String::from_iter(doors));
    let server = Server::start_with(Some(&world), &FLAGS);
    let mut scout = server.login("Bo");
    (1..600).for_each(|_| _ = scout.ask("gå N"));
    let mut anna = page(&server, "Anna");
    let first = anna.part("lists")["rooms"].as_object().unwrap().len();
    assert_eq!(first, 200);

    anna.ask("gå till R190");
    let further = anna.until(|it| it["ui"]["lists"]["rooms"].is_object());
    let rooms = further["ui"]["lists"]["rooms"].as_object().unwrap();
    assert!(rooms.len() < 60 && rooms.values().all(Value::is_object));

    anna.ask("hem");
    scout.ask("gå till R2");
    scout.ask("stäng N");
    let next = anna.until(|it| it["ui"]["lists"]["doors"].is_object());
    assert_eq!(next["ui"]["lists"]["doors"].as_object().unwrap().len(), 1);
    assert_eq!(next["ui"]["lists"]["rooms"], Value::Null);

    // Another team has seen none of it.
    anna.ask("lag Röd");
    let anew = anna.until(|it| it["ui"]["lists"]["rooms"].is_object());
    let rooms = anew["ui"]["lists"]["rooms"].as_object().unwrap();
    assert!(rooms.values().filter(|it| it.is_null()).count() > 200);
}

#[test]
fn only_a_page_is_sent_proposals_and_may_send_a_secret_apart() {
    let server = start("exempel");
    let mut bot = Socket::login(&server, "/ws", "Bot");
    assert_eq!(bot.ask("ta")["ui"], Value::Null);
    let secret = json!({ "ui": { "password": "till \"Katt42\"." } });
    assert_eq!(bot.request(&secret)["ok"], false);

    let mut anna = page(&server, "Anna");
    for line in [
        "lösnord Katt42",
        "mitt lösen är Katt42",
        "lärre kod",
        "bytlösenord x",
        "visa; lärare kod",
        "visa och lösenord x",
    ] {
        assert_eq!(anna.ask(line)["ui"]["secret"], true, "{line}");
    }
    assert_eq!(anna.ask("visa")["ui"]["secret"], Value::Null);
    assert_eq!(anna.ask("lösenord glömt")["code"], "password_asked");
    assert_eq!(anna.request(&secret)["code"], "password_changed");
    let login = json!({ "name": "Anna", "password": "till \"Katt42\"." });
    assert_eq!(server.json().request(&login)["code"], "logged_in");
}
