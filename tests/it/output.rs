//! `--output`: the program writes the file itself, whole and never over a world.

use std::fs;

use tempfile::TempDir;

use crate::support::huset;

const WORLD: &str = "room Kök\nstart Kök\n";
const BROKEN: &str = "room Kök\nstart Kok2\n";

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in [("min.txt", WORLD), ("din.txt", WORLD), ("fel.txt", BROKEN)] {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    /// The exit status, stdout and stderr.
    fn run(&self, args: &str) -> (i32, String, String) {
        let mut command = huset();
        command.current_dir(&self.0).args(args.split(' '));
        if args.contains("--output") {
            command.env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR");
        }
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = output.status.code().unwrap();
        (status, text(output.stdout), text(output.stderr))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

#[test]
fn the_file_gets_what_a_pipe_would_in_the_format_of_its_ending() {
    let folder = Folder::new();
    for (command, file, same) in [
        ("map min.txt", "karta.txt", "map min.txt"),
        ("map min.txt", "karta", "map min.txt"),
        ("map min.txt", "Kök.SVG", "map min.txt --format svg"),
        ("map min.txt", "min.dot", "map min.txt --format dot"),
        ("map min.txt", "min.gv", "map min.txt --format dot"),
        (
            "map min.txt --format dot",
            "a.svg",
            "map min.txt --format dot",
        ),
        ("map exempel", "karta.txt", "map exempel"),
        ("check --csv min.txt", "klass.csv", "check --csv min.txt"),
    ] {
        let ran = folder.run(&format!("{command} --output {file}"));
        assert_eq!(ran, (0, String::new(), format!("Skrev {file}.\n")));
        assert_eq!(folder.read(file), folder.run(same).1, "{file}");
    }
    assert_eq!(folder.file_count(), 3 + 7);
}

#[test]
fn a_failure_names_its_cause_and_changes_nothing() {
    let folder = Folder::new();
    let old = folder.0.path().join("gammal.svg");
    fs::write(&old, "gammal").unwrap();
    let mut read_only = fs::metadata(&old).unwrap().permissions();
    read_only.set_readonly(true);
    fs::set_permissions(&old, read_only).unwrap();
    for (args, cause) in [
        ("map min.txt --output min.txt", "is a world file"),
        ("map min.txt --output ./min.txt", "is a world file"),
        ("map min.txt --output din.txt", "is a world file"),
        ("check --csv . --output fel.txt", "is a world file"),
        ("map min.txt --output min.png", ".svg, .txt or .dot"),
        ("map min.txt --output saknas/min.svg", "does not exist"),
        ("map min.txt --output .", "is a folder"),
        ("map min.txt --output gammal.svg", "is read-only"),
        ("map fel.txt --output fel.svg", "cannot be played"),
    ] {
        let (status, stdout, stderr) = folder.run(&format!("{args} --lang en"));
        assert_eq!((status, stdout.as_str()), (1, ""), "{args}");
        assert!(stderr.contains(cause), "{args}: {stderr}");
    }
    let files = ["min.txt", "din.txt", "fel.txt", "gammal.svg"];
    assert_eq!(
        files.map(|name| folder.read(name)),
        [WORLD, WORLD, BROKEN, "gammal"]
    );
    assert_eq!(folder.file_count(), files.len());
}

#[test]
fn only_the_table_of_check_goes_to_a_file() {
    for args in [
        "check min.txt --output a",
        "check min.txt --json --output a",
    ] {
        assert_eq!(Folder::new().run(args).0, 2, "{args}");
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_but_not_to_the_world() {
    let folder = Folder::new();
    let path = |name| folder.0.path().join(name);
    fs::write(path("gammal.svg"), "").unwrap();
    std::os::unix::fs::symlink("gammal.svg", path("länk.svg")).unwrap();
    std::os::unix::fs::symlink("min.txt", path("värld.svg")).unwrap();
    assert_eq!(folder.run("map min.txt --output länk.svg").0, 0);
    assert!(folder.read("gammal.svg").contains("<svg"));
    assert_eq!(folder.run("map min.txt --output värld.svg").0, 1);
    assert_eq!(folder.read("min.txt"), WORLD);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_the_old_file() {
    let folder = Folder::new();
    fs::write(folder.0.path().join("karta.svg"), "gammal").unwrap();
    // A limit on the size of files stands in for a full disk.
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" map huset --output karta.svg";
    let output = std::process::Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_huset")])
        .current_dir(&folder.0)
        .output()
        .unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(stderr.contains("karta.svg går inte att skriva"), "{stderr}");
    assert_eq!(folder.read("karta.svg"), "gammal");
    assert_eq!(folder.file_count(), 4);
}
