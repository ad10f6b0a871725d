//! A backup is whole or absent, whatever the files are called and however it ends.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::{Command, ExitStatus};

use serde_json::json;

use super::{School, WORLD};
use crate::support::{Server, huset};

/// The key is taken, and so far only the database's log knows it.
fn serve_and_take_the_key(school: &School) -> Server {
    let server = school.serve();
    assert_eq!(server.login_json("Anna").ask("ta nyckel")["ok"], true);
    server
}

fn back_up(school: &School, mut command: Command, copy: impl AsRef<OsStr>) -> ExitStatus {
    command.current_dir(&school.0);
    command.args(["backup", "--data=data"]).arg(copy);
    command.output().unwrap().status
}

fn assert_whole(copy: &Path) {
    assert_eq!(copy.metadata().unwrap().permissions().mode() & 0o077, 0);
    let elsewhere = School::new(WORLD);
    elsewhere.write("data/huset.db", fs::read(copy).unwrap());
    let seen = elsewhere.serve().login_json("Anna").ask("visa");
    assert_eq!(seen["holding"], json!(["nyckel"]));
}

/// `data/huset.db` leads by two links to `disk/real.db`, which does not exist yet.
fn school_with_links() -> School {
    let school = School::new(WORLD);
    for folder in ["data", "disk"] {
        fs::create_dir(school.path(folder)).unwrap();
    }
    symlink("../disk/huset.db", school.path("data/huset.db")).unwrap();
    symlink("real.db", school.path("disk/huset.db")).unwrap();
    school
}

#[test]
fn a_backup_through_a_link_has_the_latest_changes() {
    let school = school_with_links();
    let _server = serve_and_take_the_key(&school);
    assert!(back_up(&school, huset(), "kopia.db").success());
    assert_whole(&school.path("kopia.db"));
    assert_eq!(fs::read_dir(school.path("data")).unwrap().count(), 1);
}

#[test]
fn a_second_server_does_not_get_in_through_a_link() {
    let first = School::new(WORLD);
    let _server = first.serve();
    let second = School::new(WORLD);
    fs::create_dir(second.path("data")).unwrap();
    symlink(first.path("data/huset.db"), second.path("data/huset.db")).unwrap();
    assert!(second.refusal().contains("används av ett annat huset"));
}

#[test]
fn links_that_go_in_a_circle_are_an_error() {
    let school = school_with_links();
    symlink("huset.db", school.path("disk/real.db")).unwrap();
    assert!(school.refusal().contains("går inte att använda"));
}

/// macOS allows no such names.
#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_utf8_gets_a_whole_backup() {
    use std::os::unix::ffi::OsStrExt;

    let school = School::new(WORLD);
    let _server = serve_and_take_the_key(&school);
    let copy = school
        .0
        .path()
        .join(OsStr::from_bytes(b"l\xe5da/k\xf6k.db"));
    let folder = copy.parent().unwrap();
    fs::create_dir(folder).unwrap();
    assert!(back_up(&school, huset(), &copy).success());
    assert_whole(&copy);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 1);
}

#[test]
fn a_backup_that_is_killed_while_it_writes_is_absent() {
    let school = School::new(WORLD);
    let _server = serve_and_take_the_key(&school);
    // The system ends a program that writes past this limit.
    let mut limited = Command::new("sh");
    limited.args([
        "-c",
        r#"ulimit -c 0 && ulimit -f 4 && exec "$0" "$@""#,
        env!("CARGO_BIN_EXE_huset"),
    ]);
    assert!(!back_up(&school, limited, "kopia.db").success());
    assert!(!school.path("kopia.db").exists());
    assert!(back_up(&school, huset(), "kopia.db").success());
    assert_whole(&school.path("kopia.db"));
}
