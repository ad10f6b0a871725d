//! `huset test`: that it fails when it should, and that the project's own transcripts pass.

use std::fs;
use std::io::Write;
use std::net::TcpListener;
use std::path::{MAIN_SEPARATOR, Path};

use tempfile::TempDir;

use crate::support::{Server, huset};

const WORLD: &str = "room Hall\nroom Sovrum\ndoor N-S open Hall Sovrum\n\
    thing nyckel Hall USE lås_upp\nstart Hall\n";

/// A folder with a world in it, and `huset test` to run there.
struct Folder(TempDir);

#[derive(Debug)]
struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write("värld.txt", WORLD);
        folder
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn test(&self, args: &[&str]) -> Run {
        huset_test(self.0.path(), args)
    }
}

fn huset_test(folder: &Path, args: &[&str]) -> Run {
    let mut command = huset();
    let output = command
        .current_dir(folder)
        .args(["test", "--lang", "en"])
        .args(args)
        .output()
        .unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs steps in the small world. The first is on line 2.
fn steps(steps: &str) -> Run {
    let folder = Folder::new();
    folder.write("a.test", format!("world värld.txt\n{steps}"));
    folder.test(&["a.test"])
}

impl Run {
    #[track_caller]
    fn counts(&self, passed: usize, failed: usize) -> &Self {
        let last = format!("{passed} passed, {failed} failed");
        let seen = (self.stdout.lines().last(), self.status);
        assert_eq!(
            seen,
            (Some(&*last), i32::from(failed > 0)),
            "\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    fn says(&self, text: &str) -> &Self {
        let said = self.stdout.contains(text) || self.stderr.contains(text);
        assert!(said, "{text:?} is not in:\n{}{}", self.stdout, self.stderr);
        self
    }

    /// Demands a diagnostic with that cause at that place.
    #[track_caller]
    fn reports(&self, place: &str, cause: &str) -> &Self {
        let said = format!("{}{}", self.stdout, self.stderr);
        let said = said.replace(&format!("--> .{MAIN_SEPARATOR}"), "--> ");
        let lines: Vec<_> = said.lines().collect();
        let is_it =
            |pair: &[&str]| pair[0].contains(cause) && pair[1].contains(&format!("--> {place}"));
        assert!(
            lines.windows(2).any(is_it),
            "no {cause:?} at {place} in:\n{said}"
        );
        self
    }
}

#[test]
fn the_projects_transcripts_pass() {
    let run = huset_test(
        Path::new(env!("CARGO_MANIFEST_DIR")),
        &["tests/transcripts"],
    );
    let report: Vec<_> = run
        .stdout
        .lines()
        .filter(|line| !line.starts_with("ok "))
        .collect();
    assert_eq!(run.status, 0, "\n{}\n{}", report.join("\n"), run.stderr);
}

#[test]
fn a_missing_text_shows_the_place_the_demand_and_what_came() {
    steps("Anna> gå N\nAnna< Källare\n")
        .counts(0, 1)
        .reports("a.test:3:7", "expected the text \"Källare\"")
        .says("Anna received:\n    Sovrum");
    steps("Anna> gå N\nAnna< sovrum\n")
        .counts(0, 1)
        .says("other letter case");
}

#[test]
fn a_forbidden_text_fails_even_when_another_player_caused_it() {
    steps("Bo> visa\nAnna> säg hemligt\nBo!< hemligt\n")
        .counts(0, 1)
        .says("a.test:4:");
}

#[test]
fn a_wrong_code_fails_and_shows_the_right_one() {
    steps("Anna> gå N\nAnna= taken\n")
        .counts(0, 1)
        .says("expected the code taken, but got moved");
}

#[test]
fn what_came_before_the_last_line_does_not_count() {
    steps("Bo> visa\nAnna> säg förut\nBo> håller\nBo< förut\n")
        .counts(0, 1)
        .says("a.test:5:");
    steps("Anna> håller\nAnna< Hall\n").counts(0, 1);
}

#[test]
fn colour_codes_that_were_pasted_with_a_text_are_no_part_of_it() {
    steps("Anna> visa\nAnna< \x1b[1mHall\x1b[0m\n").counts(1, 0);
    steps("Anna> visa\nAnna!< \x1b[1mHall\x1b[0m\n").counts(0, 1);
}

#[test]
fn a_refused_login_fails_unless_its_code_is_demanded() {
    let twin = "Emil> visa\nEmiI> visa\n";
    steps(&format!("{twin}EmiI!< x\n"))
        .counts(0, 1)
        .reports("a.test:3:1", "the login was refused");
    steps(&format!("{twin}EmiI= moved\n"))
        .counts(0, 1)
        .reports("a.test:4:7", "expected the code moved");
}

#[test]
fn a_malformed_transcript_gets_all_of_its_problems() {
    steps("Anna> visa\nwiat 2m\nAna!< x\nseed 1\n")
        .counts(0, 1)
        .reports("a.test:3:1", "error: unknown word `wiat`")
        .says("help: did you mean `wait`?")
        .reports("a.test:4:1", "error: Ana never sends a line")
        .says("help: did you mean Anna?")
        .reports("a.test:5:1", "error: `seed` sets up the server");
    steps("Anna> visa\n").counts(0, 1).says("checks nothing");
}

#[test]
fn a_missing_or_broken_world_is_an_error_at_its_line() {
    let folder = Folder::new();
    folder.write("trasig.txt", "room Hall\n");
    folder.write("a.test", "world borta.txt\nAnna>\nAnna< Hall");
    folder.write("b.test", "\nworld trasig.txt\nAnna>\nAnna< Hall");
    folder
        .test(&["."])
        .counts(0, 2)
        .reports("a.test:1:", "borta.txt does not exist")
        .reports("b.test:2:", "trasig.txt cannot be played");
}

#[test]
fn a_broken_level_file_is_an_error_at_its_own_line() {
    let folder = Folder::new();
    folder.write("banor.txt", "Inga banor här.");
    folder.write(
        "a.test",
        "world värld.txt\nlevels banor.txt\nAnna>\nAnna< Hall",
    );
    folder
        .test(&["a.test"])
        .counts(0, 1)
        .reports("banor.txt", "the file has no levels")
        .reports("a.test:2:", "no level that can be played");
}

#[test]
fn a_file_of_prose_does_not_flood_the_console() {
    let run = steps(&"det här är inget test\n".repeat(500));
    run.counts(0, 1).says("490 more errors");
    assert!(run.stderr.lines().count() < 100, "{}", run.stderr);
}

#[test]
fn a_path_with_no_tests_is_an_error() {
    let folder = Folder::new();
    folder
        .test(&["."])
        .counts(0, 1)
        .says("there are no tests in .");
    folder.test(&["borta.test"]).counts(0, 1).says("borta.test");
}

#[test]
fn folders_are_walked_in_order_and_each_file_gets_a_new_server() {
    let folder = Folder::new();
    let takes = |world| format!("world {world}\nAnna> ta nyckel\nAnna> håller\nAnna< nyckel\n");
    folder.write("t/c.test", takes("../värld.txt"));
    folder.write("t/b/inner.test", takes("..\\..\\värld.txt"));
    folder.write("t/a.test", "world exempel\nAnna>\nAnna< finns inte\n");
    folder.write("t/._a.test", [0, 5, 22, 7]);
    let run = folder.test(&["t"]);
    run.counts(2, 1);
    let place = |name| run.stdout.find(name).unwrap();
    assert!(place("a.test") < place("inner.test") && place("inner.test") < place("c.test"));
}

#[test]
fn a_transcript_may_be_saved_in_any_encoding() {
    let folder = Folder::new();
    let text = "World värld.txt\r\nÅsa> gå N\r\nÅsa< Dörrar\r\n";
    let utf16 = format!("\u{feff}{text}");
    folder.write(
        "utf16.test",
        utf16
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
    folder.write(
        "ansi.test",
        text.chars()
            .map(|c| u8::try_from(c).unwrap())
            .collect::<Vec<_>>(),
    );
    folder.write("mac.test", text.replace('å', "a\u{30a}").replace('\n', ""));
    folder.test(&["."]).counts(3, 0);
}

#[test]
fn one_suite_runs_against_another_world() {
    let folder = Folder::new();
    folder.write("elev.txt", WORLD.replace("Sovrum", "Vind"));
    folder.write("t/a.test", "world borta.txt\nAnna> gå N\nAnna< Vind\n");
    folder.test(&["t", "--world", "elev.txt"]).counts(1, 0);
    folder.test(&["t", "--world", "värld.txt"]).counts(0, 1);
    folder
        .test(&["t", "--world", "ingen.txt"])
        .counts(0, 1)
        .says("ingen.txt");
}

#[test]
fn connect_gives_up_on_a_silent_server_once() {
    let folder = Folder::new();
    folder.write("a.test", "Anna>\nAnna!< x\n");
    folder.write("b.test", "Anna>\nAnna!< x\n");
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = silent.local_addr().unwrap().to_string();
    let run = folder.test(&[".", "--connect", &address, "--timeout", "1"]);
    run.counts(0, 2)
        .reports("a.test:1:", "the server did not answer within 1 s");
    assert!(!run.stdout.contains("b.test:1"));
}

#[test]
fn connect_shows_what_a_server_said_before_it_hung_up() {
    let folder = Folder::new();
    folder.write("a.test", "Anna>\nAnna!< x\n");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let full = std::thread::spawn(move || {
        for mut stream in listener.incoming().take(2).flatten() {
            let _ = stream.write_all(b"Fullt\x1b[2J!\r\n");
            let _ = stream.shutdown(std::net::Shutdown::Write);
            let _ = std::io::copy(&mut stream, &mut std::io::sink());
        }
    });
    folder
        .test(&["a.test", "--connect", &address])
        .counts(0, 1)
        .says("closed the connection")
        .says("Fullt[2J!");
    full.join().unwrap();
}

#[test]
fn connect_plays_on_a_running_server_and_names_the_lines_that_cannot_work() {
    let server = Server::with_world(WORLD, &["--code", "7B"]);
    let address = server.address("telnet").to_string();
    let folder = Folder::new();
    let takes =
        "world borta.txt\nAnna> ta nyckel\ncut Anna\nAnna> håller\nAnna< nyckel\ncut Anna\n";
    folder.write("a.test", takes);
    folder.write("b.test", takes.replace("Anna", "Bo"));
    folder.write("c.test", "Anna>\nwait 2m\nAnna< Hall\n");
    folder
        .test(&["a.test", "--connect", &address])
        .counts(0, 1)
        .says("the login was refused");
    folder
        .test(&[".", "--connect", &address, "--code", "7B"])
        .counts(2, 1)
        .reports("a.test:1:", "warning: `world` has no effect with --connect")
        .reports("c.test:2:", "error: `wait` cannot work with --connect");
}

#[test]
fn the_manuals_first_transcript_passes_and_fails_as_shown() {
    let manual = include_str!("../../docs/programmers/testing.md");
    let example = manual
        .split("```")
        .find_map(|block| block.strip_prefix("test"));
    let folder = Folder::new();
    folder.write("first.test", example.unwrap());
    folder.test(&["first.test"]).counts(1, 0);
    folder.write(
        "first.test",
        example.unwrap().trim_start().replace("< hej", "< hallå"),
    );
    let shown = folder.test(&["first.test"]).stdout;
    assert!(manual.contains(&shown), "{shown}");
}
