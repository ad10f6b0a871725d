//! `huset play`, through pipes.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Output, Stdio};

use tempfile::TempDir;

use crate::support::huset;

const WORLD: &str = "room Hall\nroom Sovrum\nroom Vind\ndoor N-S open Hall Sovrum\n\
    door upp-ner locked Sovrum Vind\nthing nyckel Hall USE lås_upp\nstart Hall\n";

fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("min värld.txt"), WORLD).unwrap();
    folder
}

fn start(folder: &Path, args: &[&str]) -> Child {
    let mut command = huset();
    command
        .current_dir(folder)
        .args(["play", "min värld.txt"])
        .args(args);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn play(folder: &Path, args: &[&str], input: impl AsRef<[u8]>) -> Output {
    let mut child = start(folder, args);
    // The game may end before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap()
}

/// What stands between the prompts.
fn replies(args: &[&str], input: impl AsRef<[u8]>) -> Vec<String> {
    let output = play(folder().path(), args, input);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout)
        .unwrap()
        .split("\n> ")
        .map(str::to_owned)
        .collect()
}

/// Replays a recording from another folder, and returns its text.
#[track_caller]
fn passes(recording: &Path) -> String {
    let output = huset().arg("test").arg(recording).output().unwrap();
    let text = fs::read_to_string(recording).unwrap();
    assert!(output.status.success(), "{text}\n{output:?}");
    text
}

#[test]
fn every_line_is_answered_in_plain_text_and_nothing_is_saved() {
    let folder = folder();
    let output = play(folder.path(), &[], "ta nyckel\n\ngå N");
    let text = String::from_utf8(output.stdout).unwrap();
    let replies: Vec<_> = text.split("\n> ").collect();
    assert!(
        replies[0].ends_with("Hall\nDörrar: N (öppen)\nSaker: nyckel"),
        "{text}"
    );
    assert!(
        replies[1].contains("nyckel") && replies[3].starts_with("Sovrum\n"),
        "{text}"
    );
    assert_eq!((replies[2], replies[4], replies.len()), ("", "\n", 5));
    assert!(!text.contains(['\r', '\x1b']) && output.stderr.is_empty());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn sluta_ends_the_game_with_no_prompt() {
    let replies = replies(&[], "sluta\ngå N\n");
    assert_eq!(replies.len(), 2, "{replies:?}");
    assert!(!replies[1].contains("Sovrum"));
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let clean = replies(&[], "gå N\nhåller\n");
    assert_eq!(replies(&[], b"g\xe5 N\r\nh\xe5ller\r\n"), clean);
    assert_eq!(replies(&[], b"g\x86 N\rh\x86ller\r"), clean);
}

#[test]
fn a_line_that_is_too_long_gets_one_error_and_the_next_works() {
    let replies = replies(&[], format!("gå N{}\nvisa\n", " ".repeat(9000)));
    assert!(
        replies[1].contains("096") && replies[2].starts_with("Hall"),
        "{replies:?}"
    );
}

#[test]
fn messages_can_be_in_english() {
    assert!(replies(&["--lang", "en"], "")[0].contains("N (open)"));
}

#[test]
fn a_recording_passes_from_another_folder_and_holds_no_password() {
    let folder = folder();
    fs::create_dir(folder.path().join("tester")).unwrap();
    let game = "ta nyckel\nbyt_lösenord hemligt1\nbyt_lösnord hemligt2\nlärare hemligt3\nhjälp\n\
        inställningar färg på\nxyzzy\n\ngå N\nlås upp upp\nöppna upp\ngå upp\nsluta\n";
    assert!(
        play(folder.path(), &["--record", "tester/a.test"], game)
            .status
            .success()
    );
    let recording = folder.path().join("tester/a.test");
    let text = passes(&recording);
    assert!(
        text.starts_with("world ../min värld.txt\n") && text.contains("< Vind\n"),
        "{text}"
    );
    assert!(
        !text.contains("hemligt") && !text.contains("wait"),
        "{text}"
    );

    fs::write(
        folder.path().join("min värld.txt"),
        WORLD.replace("USE lås_upp", "MOVE"),
    )
    .unwrap();
    assert_eq!(
        huset()
            .arg("test")
            .arg(recording)
            .output()
            .unwrap()
            .status
            .code(),
        Some(1)
    );
}

#[test]
fn a_recording_survives_a_killed_game() {
    let folder = folder();
    let mut child = start(folder.path(), &["--record", "a.test"]);
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all("gå N\nvisa\n".as_bytes())
        .unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap())
        .lines()
        .map(Result::unwrap);
    lines
        .by_ref()
        .filter(|line| line == "> Sovrum")
        .nth(1)
        .unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(passes(&folder.path().join("a.test")).contains("> gå N\n"));
}

#[test]
fn a_recording_never_overwrites() {
    let folder = folder();
    let output = play(folder.path(), &["--record", "min värld.txt"], "visa\n");
    assert_eq!(output.status.code(), Some(1));
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("finns redan")
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("min värld.txt")).unwrap(),
        WORLD
    );
}

#[test]
fn a_name_that_no_file_can_have_is_explained() {
    let too_long = "a".repeat(300);
    let only_on_windows = ["nul", "vad?.test", "min mapp\""].into_iter();
    for name in only_on_windows
        .filter(|_| cfg!(windows))
        .chain([&*too_long])
    {
        let output = play(folder().path(), &["--record", name], "visa\n");
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1) && said.contains("använda som namn"),
            "{name}: {said}"
        );
    }
}
