//! A teacher checks a folder of hand-ins.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::huset;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/hand-ins");
const WORLD: &str = "room Hall\nstart Hall\n";

/// The exit status, stdout and stderr of a check that is run in `folder`.
fn check(folder: impl AsRef<Path>, args: &[&str]) -> (i32, String, String) {
    let output = huset()
        .current_dir(folder)
        .arg("check")
        .args(args)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

/// The review of each sample, by its file's stem.
fn samples() -> BTreeMap<String, Value> {
    let (_, lines, _) = check(SAMPLES, &["--assignment", "--json", "."]);
    let reviews = lines
        .lines()
        .map(|it| serde_json::from_str::<Value>(it).unwrap());
    let stem = |it: &Value| {
        Path::new(it["file"].as_str().unwrap())
            .file_stem()
            .unwrap()
            .display()
            .to_string()
    };
    reviews.map(|it| (stem(&it), it)).collect()
}

fn unmet(review: &Value) -> Value {
    let requirements = review["assignment"].as_array().unwrap().iter();
    let unmet = requirements.filter(|it| it["met"] == false);
    unmet
        .map(|it| json!([it["requirement"], it["found"]]))
        .collect()
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

#[test]
fn the_assignment_wants_own_commands_and_counts_only_what_can_be_reached() {
    let samples = samples();
    assert_eq!(
        unmet(&samples["four_keys"]),
        json!([["own_commands", 0], ["changing_commands", 0]])
    );
    assert_eq!(
        unmet(&samples["islands"]),
        json!([
            ["rooms", 4],
            ["use_things", 1],
            ["own_commands", 0],
            ["changing_commands", 0]
        ])
    );
    assert_eq!(unmet(&samples["text_after_use"]), json!([]));
    assert_eq!(
        samples["islands"]["statements"],
        json!(["room", "door", "thing", "start", "goal"])
    );
}

#[test]
fn only_the_copies_are_remarked_on() {
    let alike = samples()
        .into_iter()
        .filter(|(_, it)| it["likeness"].is_string());
    assert_eq!(
        Vec::from_iter(alike.map(|(stem, _)| stem)),
        ["four_keys", "four_keys_copied", "no_extension", "spel"]
    );
    let (_, twice, _) = check(
        SAMPLES,
        &[
            "--assignment",
            "four_keys.txt",
            "./four_keys.txt",
            "exempel",
        ],
    );
    assert!(!twice.contains("nästan samma"), "{twice}");
}

#[test]
fn each_slip_is_named_at_its_own_line_and_no_other_line_is_blamed() {
    let expected: [(&str, &[(u64, &str)]); 3] = [
        ("text_after_use", &[(19, "`text bok TEXT`")]),
        (
            "own_extensions",
            &[
                (14, "`code Sovrum upp 1234`"),
                (19, "`text lapp TEXT`"),
                (21, "`container kista`"),
            ],
        ),
        (
            "java_habits",
            &[
                (1, "//"),
                (2, "//"),
                (9, "semikolon"),
                (22, "hugg kasta"),
                (24, "menade du start?"),
            ],
        ),
    ];
    let samples = samples();
    for (stem, slips) in expected {
        let problems = samples[stem]["problems"].as_array().unwrap();
        assert_eq!(problems.len(), slips.len(), "{problems:#?}");
        for (problem, (line, advice)) in problems.iter().zip(slips) {
            assert_eq!(problem["line"], *line);
            assert!(
                problem["message"].as_str().unwrap().contains(advice),
                "{problem}"
            );
        }
    }
}

#[test]
fn every_file_is_checked_or_named() {
    let folder = folder_with(&[
        ("a/b/c/MIN.TXT", WORLD),
        ("utan_ändelse", WORLD),
        ("Makefile", "all:\n"),
        ("bo.docx", "PK\x03\x04"),
        (".git/x.txt", WORLD),
        ("__MACOSX/a/._min.txt", "\0\x05"),
        ("$Recycle.Bin/slängd.txt", WORLD),
        ("desktop.ini", ""),
    ]);
    let (status, output, _) = check(&folder, &["."]);
    let expected = [
        "MIN.TXT: går att vinna",
        "utan_ändelse: går att vinna",
        "$Recycle.Bin: hoppas över (dold)",
        ".git: hoppas över (dold)",
        "Makefile: hoppas över (namnet slutar inte på .txt)",
        "__MACOSX: hoppas över (dold)",
        "bo.docx: hoppas över (ett dokument",
        "desktop.ini: hoppas över (dold)",
    ];
    assert_eq!(
        (status, output.lines().count()),
        (0, expected.len()),
        "{output}"
    );
    for (line, text) in output.lines().zip(expected) {
        assert!(line.contains(text), "{line}");
    }
    let (_, objects, notes) = check(&folder, &["--json", "."]);
    assert_eq!((objects.lines().count(), notes.lines().count()), (2, 6));
}

#[test]
fn a_folder_without_worlds_fails_and_says_what_it_has() {
    let folder = folder_with(&[("klass.zip", "")]);
    let (status, output, _) = check(&folder, &["."]);
    assert_eq!(status, 1);
    assert!(
        output.contains("inga världar") && output.contains("packa upp"),
        "{output}"
    );
}

#[test]
fn a_folder_that_is_named_like_a_built_in_world_needs_a_world_at_its_top() {
    let folder = folder_with(&[("exempel/src/a.txt", ""), ("quiz/min.txt", WORLD)]);
    let (status, output, _) = check(&folder, &["exempel", "quiz"]);
    assert_eq!(status, 0);
    assert!(
        output.starts_with("exempel: ") && output.contains("min.txt: "),
        "{output}"
    );
}

#[cfg(unix)]
#[test]
fn links_sockets_and_odd_names_do_no_harm() {
    use std::os::unix::fs::symlink;

    let folder = folder_with(&[("in/z/\x1b[2J\n.txt", WORLD), ("ute/min.txt", WORLD)]);
    let root = folder.path().join("in");
    for (link, target) in [
        ("a", "z"),
        ("b", ".."),
        ("c", "."),
        ("d", "../ute"),
        ("e.txt", "borta"),
    ] {
        symlink(target, root.join(link)).unwrap();
    }
    std::os::unix::net::UnixListener::bind(root.join("f.txt")).unwrap();
    let (status, output, _) = check(&folder, &["in"]);
    let files = output.lines().map(|it| it.split_once(": ").unwrap().0);
    assert_eq!(
        Vec::from_iter(files),
        [
            "in/d/min.txt",
            "in/z/[2J .txt",
            "in/e.txt",
            "in/a",
            "in/b",
            "in/c",
            "in/f.txt"
        ]
    );
    assert_eq!(status, 1);
    assert!(output.contains("leder ingenstans"), "{output}");
}

#[test]
fn the_table_reaches_stdout_as_excel_wants_it() {
    let folder = folder_with(&[
        ("=å.txt", WORLD),
        ("in/fel.txt", "room Hall"),
        ("in/bo.docx", ""),
        ("in/.x", ""),
    ]);
    let (status, table, _) = check(&folder, &["--csv", "=å.txt", "in"]);
    let rows: Vec<_> = table.strip_suffix("\r\n").unwrap().split("\r\n").collect();
    let beginnings = [
        "\u{feff}fil;resultat;",
        "'=å.txt;går att vinna",
        "in/fel.txt;har 1 fel;",
        "in/bo.docx;är inte kontrollerad;",
    ];
    assert_eq!((status, rows.len()), (1, beginnings.len()), "{table}");
    for (row, beginning) in rows.iter().zip(beginnings) {
        assert!(row.replace('\\', "/").starts_with(beginning), "{row}");
    }
}

/// Elsewhere the shell does this.
#[cfg(windows)]
#[test]
fn a_wildcard_stands_for_the_files_that_it_matches() {
    let folder = folder_with(&[("in/a.txt", WORLD), ("in/å.txt", WORLD), ("in/b.md", "")]);
    let (status, output, _) = check(&folder, &[r"in\*.txt"]);
    assert_eq!((status, output.lines().count()), (0, 2), "{output}");
}
