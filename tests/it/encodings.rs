//! A file is read however it was saved, or else its author is told how to save it.

use std::fs;

use encoding_rs::{WINDOWS_1251, WINDOWS_1252};
use tempfile::TempDir;

use crate::support::huset;

const WORLD: &str = "room Kök\nroom Förråd\ndoor Ö–V open Kök Förråd\nstart Kök\n";
const LEVEL: &str = "; Lådan\n#####\n#@$.#\n#####\n\n; Förrådet\n######\n#@ $.#\n######\n";
const TRANSCRIPT: &str = "# Går in\n# och ut ur köket\n";

/// The exit status, and all that is printed, of a command that is given this file.
fn run(command: &[&str], file: &[u8]) -> (Option<i32>, String) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("min.txt"), file).unwrap();
    let mut huset = huset();
    huset.current_dir(&folder).args(command).arg("min.txt");
    let output = huset.output().unwrap();
    let printed = String::from_utf8([output.stderr, output.stdout].concat());
    (output.status.code(), printed.unwrap())
}

/// The first line in UTF-8, and the rest in Windows-1252.
fn mixed(text: &str) -> Vec<u8> {
    let (first, rest) = text.split_at(text.find('\n').unwrap());
    [first.as_bytes(), &WINDOWS_1252.encode(rest).0].concat()
}

#[test]
fn a_long_file_is_judged_as_a_whole() {
    let expected = run(&["map"], WORLD.as_bytes());
    let world = format!("{}{WORLD}", "// Nothing but ASCII.\n".repeat(1000));
    assert_eq!(run(&["map"], world.as_bytes()), expected);
    assert_eq!(run(&["map"], &WINDOWS_1252.encode(&world).0), expected);
}

#[test]
fn two_encodings_in_a_world_or_a_transcript_are_an_error_that_names_the_lines() {
    for (command, text) in [("check", WORLD), ("map", WORLD), ("test", TRANSCRIPT)] {
        let (status, printed) = run(&[command], &mixed(text));
        assert_eq!(status, Some(1), "{printed}");
        assert!(
            printed.contains("rad 1 är skriven i UTF-8, men rad 2"),
            "{printed}"
        );
    }
}

#[test]
fn two_encodings_in_a_level_file_are_a_warning_since_only_titles_suffer() {
    let (status, printed) = run(&["sokoban", "list"], &mixed(LEVEL));
    assert_eq!(status, Some(0), "{printed}");
    assert!(
        printed.starts_with("varning: min.txt: filen blandar"),
        "{printed}"
    );
}

#[test]
fn an_unusual_encoding_is_read_with_a_warning() {
    let world = "room Прихожая\ndescribe Прихожая Здесь темно и очень холодно.\nstart Прихожая\n";
    for command in [&["map"][..], &["check"], &["check", "--json"]] {
        let (status, printed) = run(command, &WINDOWS_1251.encode(world).0);
        assert_eq!(status, Some(0), "{printed}");
        assert!(
            printed.contains("ser ut att vara windows-1251"),
            "{printed}"
        );
    }
}

#[test]
fn utf16_without_its_mark_is_refused_with_the_way_out() {
    let commands = [
        (&["check"][..], WORLD),
        (&["test"], TRANSCRIPT),
        (&["sokoban", "list"], LEVEL),
    ];
    for (command, text) in commands {
        let file: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let (status, printed) = run(command, &file);
        assert_eq!(status, Some(1), "{printed}");
        assert!(printed.contains("med kodningen UTF-8"), "{printed}");
    }
}
