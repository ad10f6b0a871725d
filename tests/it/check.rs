//! `huset check`, as an author and a teacher use it.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::huset;

/// Lines 1 to 4.
const TWO_ROOMS: &str = "room Hall\nroom Förråd\nstart Hall\ndoor Ö-V locked Hall Förråd\n";

/// Checks a folder with these files in it, and gives the exit status and the output.
fn check(files: &[(&str, &str)], args: &[&str]) -> (i32, String) {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let output = huset()
        .current_dir(&folder)
        .arg("check")
        .args(args)
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

/// The review of `TWO_ROOMS` and these further lines.
fn review(more: &str) -> Value {
    let (status, line) = check(
        &[("min.txt", &format!("{TWO_ROOMS}{more}"))],
        &["--json", "min.txt"],
    );
    let review: Value = serde_json::from_str(&line).unwrap();
    assert_eq!(status, i32::from(review["winnable"] != "yes"), "{review}");
    review
}

fn has_problem(review: &Value, line: u64, severity: &str, text: &str) -> bool {
    let mut problems = review["problems"].as_array().unwrap().iter();
    problems.any(|it| {
        it["line"] == line
            && it["severity"] == severity
            && it["message"].as_str().unwrap().contains(text)
    })
}

/// Whether `huset play` is won by typing the walkthrough that `huset check` gives.
fn walkthrough_wins(world: &str, lang: &str) -> bool {
    let (_, line) = check(&[], &["--json", "--lang", lang, world]);
    let review: Value = serde_json::from_str(&line).unwrap();
    let mut play = huset()
        .args(["play", world])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = play.stdin.take().unwrap();
    for command in review["walkthrough"].as_array().unwrap() {
        writeln!(stdin, "{}", command.as_str().unwrap()).unwrap();
    }
    drop(stdin);
    String::from_utf8(play.wait_with_output().unwrap().stdout)
        .unwrap()
        .contains("Huset är vunnet!")
}

#[test]
fn a_walkthrough_leaves_alone_what_does_not_matter() {
    assert_eq!(
        review("thing bok Hall MOVE\nthing nyckel Hall USE lås_upp\nthing dyrk Hall USE lås_upp"),
        json!({
            "file": "min.txt", "rooms": 2, "doors": 1, "players": 1, "things": 3, "winnable": "yes",
            "walkthrough": ["ta nyckel", "lås_upp Ö", "öppna Ö", "gå Ö"], "problems": [],
        })
    );
}

#[test]
fn each_built_in_world_is_won_by_its_walkthrough() {
    for (world, lang) in [
        ("exempel", "sv"),
        ("huset", "sv"),
        ("house", "en"),
        ("quiz", "sv"),
        ("slottet", "sv"),
    ] {
        assert!(walkthrough_wins(world, lang), "{world}");
    }
}

#[test]
fn namesakes_are_told_apart_in_a_walkthrough() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("min.txt");
    fs::write(
        &file,
        format!("{TWO_ROOMS}thing nyckel Hall MOVE\nthing nyckel Hall USE lås_upp"),
    )
    .unwrap();
    assert!(walkthrough_wins(file.to_str().unwrap(), "sv"));
}

#[test]
fn a_world_that_cannot_be_won_gets_the_root_cause_at_its_line() {
    let cases = [
        (
            "thing nyckel Förråd USE lås_upp",
            5,
            "nyckel ligger i Förråd, bakom dörren som den låser upp",
        ),
        ("", 4, "ingen nyckel passar"),
        ("bolted Hall Ö", 4, "ingen handling öppnar"),
        (
            "room Vind\nthing nyckel Vind USE lås_upp",
            5,
            "ingen dörr leder dit",
        ),
        (
            "thing nyckel Hall USE lås_upp\ndark Hall",
            5,
            "det finns ingen lampa",
        ),
        (
            "thing nyckel Hall USE lås_upp\nthing skrin Hall MOVE\ncontainer skrin locked\ninside nyckel skrin",
            5,
            "behövs för att låsa upp skrin",
        ),
        (
            "thing yxa Hall USE hugg\nthing piano Hall CONSTANT\ngoal Förråd piano",
            6,
            "CONSTANT",
        ),
    ];
    for (more, line, cause) in cases {
        let review = review(more);
        assert_eq!(
            (&review["winnable"], &review["cause"]["line"]),
            (&json!("no"), &json!(line)),
            "{review}"
        );
        assert!(has_problem(&review, line, "warning", cause), "{review}");
    }
}

#[test]
fn each_kind_of_slip_is_pointed_out_in_a_world_that_can_be_won() {
    let cases = [
        ("room Vind", 6, "warning", "Vind går inte att nå"),
        (
            "thing bok Hall MOVE\ndark Hall",
            6,
            "warning",
            "bok ligger i mörkret",
        ),
        ("code Hall Ö 1904", 4, "warning", "står inte skriven"),
        (
            "thing fjäder Hall USE kittla",
            6,
            "warning",
            "kittla gör ingenting",
        ),
        (
            "thing stav Hall CONSTANT\naction vifta stav moves Förråd",
            7,
            "warning",
            "bara tillbaka med hem",
        ),
        (
            "door N-Ö open Hall Förråd",
            6,
            "note",
            "inte varandras motsatser",
        ),
    ];
    for (more, line, severity, text) in cases {
        let review = review(&format!("goal Hall\n{more}"));
        assert_eq!(review["winnable"], "yes");
        assert!(has_problem(&review, line, severity, text), "{review}");
    }
    assert!(has_problem(
        &review("goal Hall"),
        4,
        "warning",
        "ingen nyckel passar"
    ));
    assert_eq!(
        review("code Hall Ö 1904\ndescribe Hall Byggt år 1904.")["problems"],
        json!([])
    );
}

#[test]
fn flags_that_wait_for_each_other_are_the_cause() {
    let review = review(
        "bolted Hall Ö\nthing spak Hall CONSTANT
        action dra spak after a opens Hall Ö
        action vrid spak after b sets a
        action tryck spak after a sets b",
    );
    assert_eq!(review["winnable"], "no");
    let cause = review["cause"]["message"].as_str().unwrap();
    assert!(cause.contains("väntar på varandra"), "{review}");
}

#[test]
fn what_no_player_can_ever_be_shown_is_pointed_out() {
    let troll = "goal Hall\nperson troll Hall\n";
    let cases = [
        (
            "topic troll bro in Förråd \"Min.\"",
            7,
            "ämnet bro hos troll går aldrig att nå",
        ),
        (
            "topic troll bro \"Min.\"\ntopic troll bro \"Din.\"",
            7,
            "rad 8 alltid går före",
        ),
        (
            "action slå troll \"Aj.\"\naction slå troll \"Oj.\"",
            8,
            "rad 7 alltid går före",
        ),
        (
            "action slå troll in Förråd sets a\nafter a describe troll Ledsen.",
            8,
            "texten kan aldrig visas",
        ),
        (
            "action slå troll in Förråd sets a\ntask a Slå",
            8,
            "kan aldrig bli klart",
        ),
        (
            "action slå troll sets a\naction klappa troll after a sets b
            after b describe troll Glad.\nafter a describe troll Ledsen.",
            9,
            "rad 10 alltid hinner ta över",
        ),
        (
            "code Hall Ö 1904\ndescribe troll Född 1904.\naction slå troll sets a\nafter a describe troll Ledsen.",
            10,
            "den enda som ger koden",
        ),
    ];
    for (more, line, text) in cases {
        let review = review(&format!("{troll}{more}"));
        assert!(has_problem(&review, line, "warning", text), "{review}");
    }
}

#[test]
fn the_most_players_that_a_step_asks_for_are_counted() {
    let lever = "thing spak Hall CONSTANT\naction vrid spak players 9 \"Nej.\"\naction dra spak opens Hall Ö";
    for (company, players) in [("", 1), ("players 3", 3), ("players 2 meanwhile Hall", 3)] {
        assert_eq!(review(&format!("{lever} {company}"))["players"], players);
    }
}

#[test]
fn characters_are_counted_apart_from_things() {
    let more = "thing nyckel Hall USE lås_upp\nperson troll Hall\nperson Signe Hall";
    assert_eq!(review(more)["things"], 1);
    let (_, text) = check(&[("min.txt", &format!("{TWO_ROOMS}{more}"))], &["min.txt"]);
    assert!(text.contains("1 sak, 2 figurer"), "{text}");
}

#[test]
fn a_quoted_name_is_a_name() {
    let review = review(
        "thing card Hall MOVE\nthing \"red slot\" Hall CONSTANT
        action post card on \"red slot\" opens Hall Ö \"Clunk.\"",
    );
    assert_eq!(review["walkthrough"][1], "post red_slot med card");
}

#[test]
fn a_file_with_errors_is_unknown() {
    let review = review("thing bok Kök MOVE");
    assert_eq!(review["winnable"], "unknown");
    assert!(has_problem(&review, 5, "error", "Kök"), "{review}");
}

#[test]
fn many_files_get_a_line_each_whatever_is_wrong_with_one() {
    let good = format!("{TWO_ROOMS}thing nyckel Hall USE lås_upp");
    let files = [
        ("a.txt", good.as_str()),
        ("b.txt", TWO_ROOMS),
        ("c.txt", "rom Hall"),
    ];
    let (status, output) = check(&files, &[".", "saknas.txt"]);
    let lines: Vec<_> = output.lines().collect();
    assert_eq!((status, lines.len()), (1, 4), "{output}");
    for (line, text) in lines.iter().zip([
        "går att vinna på 4",
        "går inte att vinna (rad 4:",
        "fel (rad 1:",
        "finns inte",
    ]) {
        assert!(line.contains(text), "{line}");
    }
    let (_, output) = check(&files, &["--json", ".", "saknas.txt"]);
    assert_eq!(
        output
            .lines()
            .flat_map(serde_json::from_str::<Value>)
            .count(),
        4
    );
}

#[test]
fn the_assignments_requirements_are_ticked_off() {
    assert_eq!(check(&[], &["--assignment", "exempel"]).0, 0);
    let small = format!("{TWO_ROOMS}thing nyckel Hall USE lås_upp");
    let (status, output) = check(&[("min.txt", &small)], &["--assignment", "min.txt"]);
    assert_eq!(status, 1);
    assert!(
        output.contains("[ ] rum: 2 (minst 6)") && output.contains("[x] låsta dörrar: 1"),
        "{output}"
    );
}

#[test]
fn the_summary_counts_every_warning_that_is_shown() {
    let locked_in = "room Hall\nroom Bod\ndoor N-S locked Hall Bod\n\
        thing nyckel Bod USE lås_upp\nstart Hall";
    let (_, output) = check(&[("min.txt", locked_in)], &["min.txt"]);
    assert_eq!(output.matches("varning:").count(), 3, "{output}");
    assert!(output.trim_end().ends_with("; 3 varningar"), "{output}");
}
