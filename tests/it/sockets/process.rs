//! Starting and stopping.

use super::server;
use crate::support::{Server, huset};

/// The exit status and stderr of a server that does not start.
fn failure(args: &[&str]) -> (Option<i32>, String) {
    let output = huset()
        .args(["serve", "--no-save", "--no-web"])
        .args(args)
        .output()
        .unwrap();
    assert_eq!(output.stdout, b"");
    (
        output.status.code(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn the_ready_line_comes_first_and_then_how_to_connect() {
    let mut server = server();
    let port = server.port();
    assert_eq!(
        server.ready_line(),
        format!("ready telnet=127.0.0.1:{port}")
    );
    while !server
        .console_line()
        .contains(&format!("telnet 127.0.0.1 {port}"))
    {}
}

#[test]
fn without_a_world_the_built_in_ones_are_served() {
    let server = Server::start(&[]);
    let worlds = server.login("Anna").ask("världar");
    assert!(
        ["huset", "exempel", "house", "quiz", "slottet"]
            .iter()
            .all(|name| worlds.contains(name)),
        "{worlds}"
    );
}

#[test]
fn with_no_save_nothing_is_written() {
    let server = Server::start(&[]);
    server.login("Anna").ask("gå N");
    assert_eq!(server.folder().read_dir().unwrap().count(), 0);
}

#[test]
fn a_port_in_use_is_a_clear_error() {
    let server = server();
    let port = server.port().to_string();
    let (status, error) = failure(&["--port", &port]);
    assert_eq!(status, Some(1));
    assert!(
        error.contains(&format!("port {port} är upptagen")) && error.contains("--port"),
        "{error}"
    );
}

#[test]
fn bad_worlds_and_bad_flags_start_nothing() {
    for (args, status, cause) in [
        (&["--port=0", "saknas.txt"][..], 1, "saknas.txt"),
        (
            &["--port=0", "exempel", "exempel"],
            1,
            "två världar heter exempel",
        ),
        (&["--port=0", "--code", " "], 2, "--code"),
        (&["--port=65536"], 2, "--port"),
        (
            &["--port=4000", "--ssh-port=4000"],
            1,
            "telnet och SSH kan inte dela port 4000. Välj en annan med --ssh-port",
        ),
    ] {
        let (actual, error) = failure(args);
        assert!(
            actual == Some(status) && error.contains(cause),
            "{args:?}: {error}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_signal_tells_everyone_and_exits_cleanly() {
    crate::support::undo_nohup();
    for signal in ["INT", "TERM", "HUP"] {
        let mut server = server();
        let mut bot = server.login_json("Bo");
        bot.ask("gå N");
        let (mut player, mut newcomer) = (server.login("Anna"), server.greeted());
        assert!(server.stop(signal).success());
        assert!(player.read_to_end().starts_with("\r\nServern stäng"));
        assert!(newcomer.read_to_end().starts_with("\r\nServern stäng"));
        assert_eq!(bot.message()["code"], "server_stopping");
    }
}

#[cfg(unix)]
#[test]
fn under_nohup_a_hangup_is_ignored() {
    use std::process::Command;

    let mut command = Command::new("nohup");
    command.args([env!("CARGO_BIN_EXE_huset"), "serve", "--port=0"]);
    command
        .args(Server::QUICK)
        .stderr(std::process::Stdio::null());
    let mut server = Server::launch(command, None);
    server.signal("HUP");
    // A server that had heard the signal would have stopped within these round trips.
    for name in ["Anna", "Bo", "Cia"] {
        assert_eq!(server.login_json(name).ask("visa")["ok"], true);
    }
    assert!(server.stop("TERM").success());
}
