//! World files from outside: `huset new`, files that cannot be read, and the author's guides.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use tempfile::tempdir;

/// The exit status, and all that was printed.
fn huset(folder: &Path, args: &str, input: &str) -> (i32, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_huset"))
        .current_dir(folder)
        .args(args.split_whitespace())
        .write_stdin(input)
        .output()
        .unwrap();
    let printed = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
    (output.status.code().unwrap(), printed)
}

#[test]
fn a_new_world_can_be_won_in_both_languages() {
    for (lang, commands, ending) in [
        (
            "sv",
            "öppna N\nN\nundersök katedern\nta nyckeln\nS\nlås upp Ö\nöppna Ö\nÖ\nta mobilen\nV\n",
            "missade samtal",
        ),
        (
            "en",
            "open N\nN\nexamine desk\ntake key\nS\nunlock E\nopen E\nE\ntake phone\nW\n",
            "missed calls",
        ),
    ] {
        let folder = tempdir().unwrap();
        assert_eq!(
            huset(folder.path(), &format!("new min.txt --lang {lang}"), "").0,
            0
        );
        let (status, printed) = huset(
            folder.path(),
            &format!("play min.txt --lang {lang}"),
            commands,
        );
        assert!(
            status == 0 && printed.contains(ending) && !printed.contains("-->"),
            "{printed}"
        );
    }
}

#[test]
fn new_never_overwrites() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("min.txt");
    fs::write(&file, "mitt arbete").unwrap();
    let (status, printed) = huset(folder.path(), "new min.txt", "");
    assert!(status == 1 && printed.contains("finns redan"), "{printed}");
    assert_eq!(fs::read_to_string(file).unwrap(), "mitt arbete");
}

#[test]
fn a_file_that_cannot_be_played_gets_its_reason() {
    let folder = tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("dold.txt.txt"), "room Hall\nstart Hall").unwrap();
    fs::write(path("fel.txt"), "room Kök\nstart Kok").unwrap();
    fs::write(path("rik.txt"), r"{\rtf1\ansi room Hall}").unwrap();
    fs::write(path("stor.txt"), vec![b'\n'; (16 << 20) + 1]).unwrap();
    fs::create_dir(path("mapp")).unwrap();
    for (file, reason) in [
        ("saknas.txt", "saknas.txt finns inte"),
        ("dold.txt", "menade du dold.txt.txt?"),
        ("borgen", "huset, exempel, house, quiz och slottet"),
        ("fel.txt", "fel.txt:2:7"),
        ("rik.txt", "RTF"),
        ("stor.txt", "16 MiB"),
        ("mapp", "är en mapp"),
    ] {
        let (status, printed) = huset(folder.path(), &format!("play {file}"), "");
        assert!(status == 1 && printed.contains(reason), "{file}: {printed}");
    }
}

#[test]
fn a_text_file_goes_before_a_built_in_world_of_its_name_but_a_program_does_not() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("exempel"), "room Grotta\nstart Grotta").unwrap();
    fs::write(
        folder.path().join("huset"),
        b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0",
    )
    .unwrap();
    assert!(
        huset(folder.path(), "play exempel", "")
            .1
            .contains("Grotta")
    );
    assert!(huset(folder.path(), "play huset", "").1.contains("Hall"));
}

/// A guide's fenced blocks, each with the word that follows its opening fence.
fn blocks(guide: &str) -> impl Iterator<Item = (&str, &str)> {
    let fenced = guide.split("```").skip(1).step_by(2);
    fenced.map(|block| block.split_once('\n').unwrap())
}

fn assert_in_order<'a>(printed: &str, expected: impl Iterator<Item = &'a str>) {
    let mut rest = printed;
    for line in expected.map(str::trim) {
        let found = rest.split_once(line);
        rest = found
            .unwrap_or_else(|| panic!("the guide shows {line:?}, but got:\n{printed}"))
            .1;
    }
}

/// A `world` block is `min.txt`; one with no `start` is added to the first. A `play` block is typed
/// into the world above it, and a `console` or `test` block is run beside it.
fn assert_examples_hold(guide: &str) {
    assert!(blocks(guide).next().is_some(), "the guide has no examples");
    let folder = tempdir().unwrap();
    let mut first_world = None;
    for (kind, block) in blocks(guide) {
        match kind {
            "world" => {
                let first = *first_world.get_or_insert(block);
                let whole = block.lines().any(|line| line.starts_with("start "));
                let world = format!("{}{block}", if whole { "" } else { first });
                fs::write(folder.path().join("min.txt"), world).unwrap();
            }
            "play" => {
                let typed = block.lines().filter_map(|line| line.strip_prefix("> "));
                let input: String = typed.flat_map(|line| [line, "\n"]).collect();
                let (status, printed) = huset(folder.path(), "play min.txt", &input);
                assert!(status == 0 && !printed.contains("-->"), "{printed}");
                assert_in_order(
                    &printed,
                    block.lines().filter(|line| !line.starts_with("> ")),
                );
            }
            "test" => {
                fs::write(folder.path().join("min.test"), block).unwrap();
                let (status, printed) = huset(folder.path(), "test min.test", "");
                assert_eq!(status, 0, "{printed}");
            }
            "console" => {
                for run in block.split("$ huset ").skip(1) {
                    let (args, expected) = run.split_once('\n').unwrap();
                    assert_in_order(&huset(folder.path(), args, "").1, expected.lines());
                }
            }
            other => panic!("a block of kind {other:?} would go untested"),
        }
    }
}

#[test]
fn the_english_guides_examples_do_what_they_show() {
    assert_examples_hold(include_str!("../../docs/authors/worlds.md"));
    assert_examples_hold(include_str!("../../docs/authors/maps.md"));
}

#[test]
fn the_swedish_guides_examples_do_what_they_show() {
    assert_examples_hold(include_str!("../../docs/authors/varldar.md"));
    assert_examples_hold(include_str!("../../docs/authors/granska.md"));
}
