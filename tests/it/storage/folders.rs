//! A served folder is followed as its files come, change and go, and its houses are kept.

use std::fs;

use serde_json::json;

use super::{School, WORLD};
use crate::support::{JsonClient, Server};

const FAULTY: &str = "room Hall\nstart Hal";

fn hears(console: &mut impl Iterator<Item = String>, text: &str) {
    assert!(console.any(|line| line.contains(text)));
}

/// Someone who has asked for a team of her own in the world.
fn player_in(server: &Server, name: &str, world: &str) -> JsonClient {
    let mut client = server.login_json(name);
    let reply = client.ask(&format!("lag {name}s {world}"));
    assert_eq!(reply["room"]["things"], json!(["nyckel"]), "{reply}");
    client
}

#[test]
fn every_sound_world_in_the_folder_can_be_chosen_by_its_name() {
    let school = School::new(WORLD);
    for file in [
        "alva/min.txt",
        "Bo Ek/min.txt",
        "a/b/mitt hus (2).txt",
        "huset.txt",
        ".git/dold.txt",
    ] {
        school.write(&format!("in/{file}"), WORLD);
    }
    school.write("in/fel.txt", FAULTY);
    school.write("in/cia.docx", "");
    let (server, mut console) = school.serve_world_with_stderr("in", &[]);
    hears(&mut console, "fel.txt har fel (rad 2: okänt rum `Hal`");
    hears(&mut console, "alltså inte cia.docx");
    hears(
        &mut console,
        ": Bo_Ek_min, mitt_hus_2, alva_min och in_huset.",
    );
    for (name, world) in [
        ("Alva", "alva_min"),
        ("Bo", "bo_ek_min"),
        ("Cia", "mitt_hus_2"),
        ("Dan", "in_huset"),
    ] {
        player_in(&server, name, world);
    }
    let mut eva = server.login_json("Eva");
    assert_ne!(eva.ask("visa")["room"]["things"], json!(["nyckel"]));
    assert_eq!(eva.ask("lag x fel")["ok"], false);
}

#[test]
fn a_file_is_followed_from_when_it_is_mended_until_it_is_gone() {
    let school = School::new(WORLD);
    fs::create_dir(school.path("in")).unwrap();
    let (server, mut console) = school.serve_world_with_stderr("in", &[]);
    school.write("in/alva/min.txt", FAULTY);
    hears(&mut console, "Hoppar över");
    school.write("in/alva/min.txt", WORLD);
    hears(&mut console, "som världen min.");
    let mut alva = player_in(&server, "Alva", "min");
    alva.ask("ta nyckel");

    school.write("in/bo/min.txt", WORLD);
    hears(&mut console, "som världen bo_min.");
    school.write("in/alva/min.txt", FAULTY);
    hears(&mut console, "Världen är som förut");
    school.write("in/alva/min.txt", format!("{WORLD}thing bok Hall MOVE"));
    while alva.message()["code"] != "world_changed" {}
    let reply = alva.ask("visa");
    assert_eq!(
        (&reply["room"]["things"], &reply["holding"]),
        (&json!(["bok"]), &json!(["nyckel"]))
    );

    fs::remove_dir_all(school.path("in/alva")).unwrap();
    hears(&mut console, "världen min är stängd");
    assert_eq!(alva.ask("lag x min")["ok"], false);
    player_in(&server, "Bo", "bo_min");
}

#[test]
fn houses_outlast_a_restart_and_start_anew_with_fresh() {
    let school = School::new(WORLD);
    school.write("in/a.txt", WORLD);
    school.write("in/b.txt", WORLD);
    let server = school.serve_world("in", &[]);
    let players = [("Alva", "a"), ("Bo", "b")].map(|(name, world)| player_in(&server, name, world));
    for mut player in players {
        player.ask("ta nyckel");
        player.ask("gå N");
        assert_eq!(player.ask("släpp nyckel")["ok"], true);
    }
    drop(server);

    let server = school.serve_world("in", &[]);
    assert_eq!(
        server.login_json("Alva").ask("visa")["room"]["things"],
        json!(["nyckel", "mugg"])
    );
    drop(server);

    school.write("in/b.txt", FAULTY);
    let (server, mut console) = school.serve_world_with_stderr("in", &["--fresh"]);
    school.write("in/b.txt", WORLD);
    hears(&mut console, "som världen b.");
    for name in ["Alva", "Bo"] {
        let room = &server.login_json(name).ask("visa")["room"];
        assert_eq!(
            (&room["name"], &room["things"]),
            (&json!("Hall"), &json!(["nyckel"]))
        );
    }
}
