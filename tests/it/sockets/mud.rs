//! GMCP and MSSP, as a MUD client gets them.

use serde_json::{Value, json};

use super::server;
use crate::support::{Client, PROMPT, Server, contains};

const WILL_GMCP: &[u8] = b"\xff\xfb\xc9";
const DO_GMCP: &[u8] = b"\xff\xfd\xc9";
const GMCP_BEGINS: &[u8] = b"\xff\xfa\xc9";
const END: &[u8] = b"\xff\xf0";

struct Mud(Client);

impl Mud {
    /// Gives what it is told at the login, too.
    fn log_in(server: &Server, name: &str) -> (Self, Vec<(String, Value)>) {
        let mut mud = Self(server.greeted());
        mud.0.write(DO_GMCP);
        mud.0.ask(name);
        let told = mud.told();
        (mud, told)
    }

    fn play(&mut self, line: &str) -> Vec<(String, Value)> {
        self.0.send(line);
        let mut bytes = &self.0.read_bytes_until(PROMPT)[..];
        let mut messages = Vec::new();
        let find = |bytes: &[u8], part: &[u8]| bytes.windows(part.len()).position(|it| it == part);
        while let Some(start) = find(bytes, GMCP_BEGINS) {
            let (message, rest) = bytes.split_at(start + find(&bytes[start..], END).unwrap());
            let message = str::from_utf8(&message[start + GMCP_BEGINS.len()..]).unwrap();
            let (name, data) = message.split_once(' ').unwrap_or((message, "null"));
            messages.push((name.to_owned(), serde_json::from_str(data).unwrap()));
            bytes = rest;
        }
        messages
    }

    /// All that has come unasked.
    fn told(&mut self) -> Vec<(String, Value)> {
        self.play("")
    }
}

fn named<'a>(messages: &'a [(String, Value)], name: &str) -> Vec<&'a Value> {
    messages
        .iter()
        .filter(|it| it.0 == name)
        .map(|it| &it.1)
        .collect()
}

/// As `name:attrib`, or `None` if the list was not sent.
fn items(messages: &[(String, Value)], location: &str) -> Option<Vec<String>> {
    let list = named(messages, "Char.Items.List")
        .into_iter()
        .rfind(|it| it["location"] == location)?;
    let items = list["items"].as_array().unwrap().iter();
    Some(
        items
            .map(|it| {
                format!(
                    "{}:{}",
                    it["name"].as_str().unwrap(),
                    it["attrib"].as_str().unwrap()
                )
            })
            .collect(),
    )
}

#[test]
fn a_mapper_can_walk_by_the_exits_and_finds_the_numbers_that_they_promised() {
    let world = "room Hall\nroom Kök\nroom Vind\nroom Bod\nroom Skrubb\nstart Hall\n\
        door Ö-V open Hall Kök\ndoor U-N open Kök Vind\ndoor S1-N open Hall Bod\n\
        door S2-vänster open Hall Skrubb";
    let server = Server::with_world(world, &[]);
    let (mut anna, told) = Mud::log_in(&server, "Anna");
    let hall = named(&told, "Room.Info")[0].clone();
    assert_eq!(
        (&hall["name"], &hall["area"]),
        (&json!("Hall"), &json!("world"))
    );
    assert_eq!(
        Vec::from_iter(hall["exits"].as_object().unwrap().keys()),
        ["S1", "S2", "e"]
    );
    let mut here = hall.clone();
    for way in ["e", "u", "d", "w", "S1", "n", "S2", "vänster"] {
        let there = named(&anna.play(way), "Room.Info")[0].clone();
        assert_eq!(there["num"], here["exits"][way], "{way} from {here}");
        assert_ne!(there["num"], here["num"]);
        here = there;
    }
    assert_eq!(named(&anna.play("visa"), "Room.Info"), [&hall]);

    let edited = Server::with_world(&format!("room Ny\ndoor N-S open Hall Ny\n{world}"), &[]);
    assert_eq!(
        named(&Mud::log_in(&edited, "Bo").1, "Room.Info")[0]["num"],
        hall["num"]
    );
}

#[test]
fn every_point_of_the_compass_has_a_key_that_walks() {
    let ways = ["N-S", "NÖ-SV", "Ö-V", "SÖ-NV", "upp-ner", "in-ut"];
    for way in ways {
        let server = Server::with_world(
            &format!("room A\nroom B\nstart A\ndoor {way} open A B"),
            &[],
        );
        let (mut anna, mut told) = Mud::log_in(&server, "Anna");
        for room in ["B", "A"] {
            let exits = named(&told, "Room.Info")[0]["exits"]
                .as_object()
                .unwrap()
                .clone();
            let key = exits.keys().next().unwrap();
            assert!(key.bytes().all(|it| it.is_ascii_lowercase()), "{key}");
            told = anna.play(key);
            assert_eq!(named(&told, "Room.Info")[0]["name"], room, "{key}");
        }
    }
}

#[test]
fn the_lists_of_things_follow_what_anyone_does_and_are_sent_only_when_they_change() {
    let server = server();
    let (mut anna, told) = Mud::log_in(&server, "Anna");
    assert_eq!(named(&told, "Char.Name")[0]["name"], "Anna");
    assert_eq!(
        (items(&told, "room").unwrap(), items(&told, "inv").unwrap()),
        (vec!["nyckel:t".into()], vec![])
    );
    assert_eq!(anna.play("håller"), []);

    let mut bo = server.login("Bo");
    bo.ask("ta nyckel");
    let told = anna.told();
    assert_eq!(
        (items(&told, "room"), items(&told, "inv")),
        (Some(vec![]), None)
    );
    bo.ask("ge nyckel till Anna");
    assert_eq!(items(&anna.told(), "inv").unwrap(), ["nyckel:"]);

    anna.0.write(
        [
            GMCP_BEGINS,
            b"Char.Items.Inv",
            END,
            GMCP_BEGINS,
            b"Core.Ping 12",
            END,
        ]
        .concat(),
    );
    let told = anna.told();
    assert_eq!(items(&told, "inv").unwrap(), ["nyckel:"]);
    assert_eq!(named(&told, "Core.Ping").len(), 1);

    let lobby = anna.play("lobby");
    assert_eq!(named(&lobby, "Room.Info")[0]["name"], "Lobby");
    assert_eq!(items(&lobby, "inv"), Some(vec![]));
}

#[test]
fn characters_and_fixed_things_are_marked_and_namesakes_have_ids_of_their_own() {
    let world = "room Bro\nstart Bro\nperson troll Bro\nthing räcke Bro CONSTANT\n\
        thing sten Bro MOVE\nthing sten Bro MOVE";
    let (_, told) = Mud::log_in(&Server::with_world(world, &[]), "Anna");
    assert_eq!(
        items(&told, "room").unwrap(),
        ["troll:m", "räcke:", "sten:t", "sten:t"]
    );
    let things = &named(&told, "Char.Items.List")[0]["items"];
    assert_ne!(things[2]["id"], things[3]["id"]);
}

#[test]
fn talk_comes_with_its_channel_and_its_talker_and_stays_text() {
    let server = server();
    let (mut anna, _) = Mud::log_in(&server, "Anna");
    let mut bo = server.login("Bo");
    for line in [
        r#"säg "ÿ"\"#,
        "ropa hallå",
        "viska Anna psst",
        "agera vinkar",
        "lärare test",
        "meddela rast",
    ] {
        bo.ask(line);
    }
    let told = anna.play("säg hej");
    let talk = named(&told, "Comm.Channel.Text");
    let from = Vec::from_iter(talk.iter().map(|it| [&it["channel"], &it["talker"]]));
    let expected = json!([
        ["say", "Bo"],
        ["shout", "Bo"],
        ["tell", "Bo"],
        ["emote", "Bo"],
        ["announce", "Bo"],
        ["say", "Anna"]
    ]);
    assert_eq!(json!(from), expected);
    assert!(talk[0]["text"].as_str().unwrap().contains(r#""ÿ"\"#));
}

#[test]
fn it_can_be_turned_on_and_off_in_mid_game_and_no_one_else_gets_it() {
    let server = server();
    let mut netcat = server.login("Bo");
    let mut anna = Mud(server.login("Anna"));
    anna.0.write(DO_GMCP);
    assert_eq!(named(&anna.told(), "Room.Info").len(), 1);
    assert!(contains(anna.0.history(), WILL_GMCP));
    anna.0.write(b"\xff\xfe\xc9");
    assert_eq!(anna.play("gå N"), []);
    netcat.ask("visa");
    assert!(!netcat.history().contains(&0xff));
}

#[test]
fn mssp_counts_the_players_and_gmcp_tells_nothing_before_the_login() {
    let server = server();
    let _players = [server.login("Anna"), server.login("Bo")];
    let mut crawler = server.greeted();
    crawler.write([DO_GMCP, b"\xff\xfd\x46"].concat());
    crawler.read_bytes_until(b"\xff\xfa\x46");
    let status = crawler.read_until("\x01CODEBASE");
    let started = status
        .strip_prefix("\x01NAME\x02huset\x01PLAYERS\x022\x01UPTIME\x02")
        .unwrap();
    let started: u64 = started.trim_end_matches("\x01CODEBASE").parse().unwrap();
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
    assert!((now - 3600..=now).contains(&started));
    crawler.half_close();
    crawler.read_to_end();
    assert!(!contains(crawler.history(), GMCP_BEGINS));
}
