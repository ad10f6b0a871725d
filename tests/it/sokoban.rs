//! `huset sokoban`, from outside.

use assert_cmd::cargo::cargo_bin_cmd;

use crate::support::Server;

struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

/// Runs in a folder where `levels.txt` holds `file`.
fn sokoban(args: &str, file: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("levels.txt"), file).unwrap();
    let output = cargo_bin_cmd!("huset")
        .current_dir(&folder)
        .arg("sokoban")
        .args(args.split(' '))
        .output()
        .unwrap();
    Ran {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

const GOOD: &str = "; Ett\n######\n#@ $.#\n######\n\n; Två\n#####\n#@.$#\n#####\n";
const SECOND_IS_BAD: &str = "5#|#@$.#|5#\n\n5#|#@$-#|5#\n\n5#|#.$@#|5#\n";

#[test]
fn list_prints_number_size_boxes_and_title() {
    let ran = sokoban("list levels.txt", GOOD);
    assert_eq!(ran.stdout, "1\t6x3\t1\tEtt\n2\t5x3\t1\tTvå\n");
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));
}

#[test]
fn solve_prints_a_line_a_level_in_order() {
    let ran = sokoban("solve levels.txt", GOOD);
    assert_eq!(ran.stdout, "1\tsolved\trR\n2\timpossible\n");
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));
    assert_eq!(
        sokoban("solve levels.txt --level 2", GOOD).stdout,
        "2\timpossible\n"
    );
}

#[test]
fn solve_says_unknown_when_the_time_is_up() {
    let crowded = "22#|#@19-#|8(#-9($.)-#|)#20-#|22#";
    let ran = sokoban("solve levels.txt --time 0.000001", crowded);
    assert_eq!((ran.status, ran.stdout.as_str()), (0, "1\tunknown\n"));
}

#[test]
fn a_bad_level_is_reported_and_the_rest_are_served() {
    let ran = sokoban("solve levels.txt --lang en", SECOND_IS_BAD);
    assert_eq!(
        (ran.status, ran.stdout.as_str()),
        (1, "1\tsolved\tR\n3\tsolved\tL\n")
    );
    assert!(
        ran.stderr
            .starts_with("error: level 2 has 1 box but 0 targets\n --> levels.txt:3:1\n"),
        "{}",
        ran.stderr
    );
    let ran = sokoban("list levels.txt", SECOND_IS_BAD);
    assert_eq!((ran.status, ran.stdout.lines().count()), (1, 2));
    assert_eq!(
        sokoban("solve levels.txt --level 3", SECOND_IS_BAD).status,
        0
    );
}

#[test]
fn the_manual_shows_a_bad_level_as_it_is_reported() {
    let ran = sokoban("list levels.txt --lang en", "#####\n#@$o#\n#####\n");
    let shown = format!("--lang en\n{}\n```", ran.stderr.trim_end());
    assert!(
        include_str!("../../docs/players/sokoban.md").contains(&shown),
        "{shown}"
    );
}

#[test]
fn hundreds_of_bad_levels_do_not_flood_the_console() {
    let file = format!("{}{GOOD}", "5#|#@$-#|5#\n\n".repeat(300));
    let ran = sokoban("list levels.txt --lang en", &file);
    assert_eq!((ran.status, ran.stdout.lines().count()), (1, 2));
    assert!(ran.stderr.lines().count() < 100, "{}", ran.stderr);
    assert!(ran.stderr.contains("290 more errors"), "{}", ran.stderr);
    let ran = sokoban("solve levels.txt --level 300", &file);
    assert!(ran.stderr.contains("bana 300 har"), "{}", ran.stderr);
}

#[test]
fn bad_input_and_wrong_usage_have_their_own_status() {
    for (args, file, status, cause) in [
        ("list missing.txt", "", 1, "missing.txt"),
        ("list levels.txt", "hej", 1, "inga banor"),
        ("list levels.txt", "9999999999(#@$.#|)", 1, "100x100"),
        ("solve levels.txt --level 3", GOOD, 1, "ingen bana 3"),
        (
            "solve levels.txt --level 2",
            SECOND_IS_BAD,
            1,
            "levels.txt:3:",
        ),
        ("solve levels.txt --time NaN", GOOD, 2, "--time"),
        ("generate --kind maze", "", 2, "goal, boxes"),
    ] {
        let ran = sokoban(args, file);
        assert_eq!((ran.status, ran.stdout.as_str()), (status, ""), "{args}");
        assert!(ran.stderr.contains(cause), "{args}: {}", ran.stderr);
    }
}

#[test]
fn built_in_collections_go_by_name() {
    for name in ["mål", "lådor", "LADOR"] {
        assert!(
            sokoban(&format!("list {name}"), "").stdout.lines().count() >= 20,
            "{name}"
        );
    }
}

#[test]
fn a_generated_level_is_a_file_that_solve_wins() {
    for kind in ["goal", "boxes"] {
        let generate = format!("generate --kind {kind} --difficulty easy --seed 3");
        let level = sokoban(&generate, "").stdout;
        assert_eq!(level, sokoban(&generate, "").stdout);
        assert_eq!(level.contains('G'), kind == "goal");
        assert!(
            sokoban("solve levels.txt", &level)
                .stdout
                .starts_with("1\tsolved\t")
        );
    }
}

/// Serves a file with the levels Ett and Två. Each line must open the level beside it.
fn assert_opens_levels(file_name: &str, lines: &[(&str, &str)]) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(file_name);
    std::fs::write(&file, "; Ett\n5#|#@$.#|5#\n\n; Två\n5#|#.$@#|5#\n").unwrap();
    let server = Server::start(&["--levels", file.to_str().unwrap()]);
    let mut anna = server.login("Anna");
    for (line, title) in lines {
        let reply = anna.ask(line);
        assert!(reply.contains(title), "{line}: {reply}");
    }
}

#[test]
fn a_collection_may_be_called_by_a_small_word() {
    let lines = [
        ("spela sokoban a 2", "Två"),
        ("spela sokoban a", "Ett"),
        ("bana nummer 2", "Två"),
        ("bana a", "Ett"),
    ];
    assert_opens_levels("a.txt", &lines);
}

#[test]
fn a_collection_is_found_by_its_files_name_with_spaces_and_all() {
    let lines = [
        ("spela sokoban mina mål 2", "Två"),
        ("bana mina mål", "Ett"),
    ];
    assert_opens_levels("mina mål.txt", &lines);
}
