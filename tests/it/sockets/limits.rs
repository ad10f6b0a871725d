//! Clients that send too much, read too little or are too many.

use serde_json::json;

use super::server;
use crate::support::Client;
#[cfg(unix)]
use crate::support::Server;

/// Says lines of nearly the greatest length, about 4 kB each.
fn talk(speaker: &mut Client, lines: usize) {
    let line = format!("säg {}", "x".repeat(4000));
    for _ in 0..lines {
        speaker.ask(&line);
    }
}

#[test]
fn a_line_of_ten_kilobytes_gets_one_error_and_the_next_works() {
    let server = server();
    let mut anna = server.login("Anna");
    anna.write(format!("ta nyckel{}\nvisa\n", " ".repeat(10_000)));
    assert!(anna.reply().contains("4096"));
    assert!(anna.reply().ends_with("Saker: nyckel"));
}

#[test]
fn a_subnegotiation_that_never_ends_is_recovered_from() {
    let server = server();
    let mut anna = server.login("Anna");
    anna.write([&b"\xff\xfa\x18"[..], &vec![b'x'; 1 << 20], b"\r\n"].concat());
    assert_eq!(anna.reply(), "");
    assert!(anna.ask("visa").starts_with("Hall"));
}

#[test]
fn a_client_that_pauses_under_the_limit_gets_everything_later() {
    let server = server();
    let mut bo = server.login("Bo");
    talk(&mut server.login("Anna"), 240);
    assert_eq!(bo.ask("").matches(&"x".repeat(4000)).count(), 240);
}

#[test]
fn a_client_that_never_reads_is_dropped_and_the_others_play_on() {
    let server = server();
    let mut deaf = server.login("Bo");
    let mut anna = server.login("Anna");
    let mut lines = 0;
    while anna.ask("visa").contains("Här finns: Bo") {
        assert!(lines < 4000, "Bo is still here");
        talk(&mut anna, 16);
        lines += 16;
    }
    assert!(deaf.read_to_end().len() < lines * 4000 - 1_000_000);
    assert_eq!(
        server.login_json("Bo").ask("visa")["room"]["players"],
        json!(["Anna"])
    );
}

#[cfg(unix)]
#[test]
fn the_file_limit_bounds_the_connections_and_is_survived() {
    let mut command = serving_with_files(64);
    command.args(Server::QUICK);
    let server = Server::launch(command, Some(super::WORLD));
    let mut anna = server.login("Anna");
    let mut crowd: Vec<_> = (0..100).map(|_| server.connect()).collect();
    let first_lines: Vec<_> = crowd
        .iter_mut()
        .map(|client| client.read_until("\r\n"))
        .collect();
    let refused = first_lines
        .iter()
        .filter(|line| line.contains("fullt"))
        .count();
    assert!((37..100).contains(&refused), "{refused} were refused");
    assert!(anna.ask("visa").starts_with("Hall"));

    crowd.truncate(100 - refused);
    crowd.into_iter().for_each(Client::cut);
    assert!(server.login("Bo").ask("visa").contains("Anna"));
}

#[cfg(unix)]
#[test]
fn a_full_server_tells_an_ssh_client_so_in_its_own_protocol() {
    let mut command = serving_with_files(64);
    command.args(Server::QUICK).arg("--ssh-port=0");
    let server = Server::launch(command, Some(super::WORLD));
    let mut crowd = vec![server.connect()];
    while !crowd
        .last_mut()
        .unwrap()
        .read_until("\r\n")
        .contains("fullt")
    {
        crowd.push(server.connect());
    }
    let mut client = Client::connect(server.address("ssh"));
    assert_eq!(client.read_until("\r\n"), "SSH-2.0-huset\r\n");
    let packet = client.read_bytes_until("stund.");
    let length = u32::from_be_bytes(packet[..4].try_into().unwrap());
    assert_eq!(
        ((length + 4) % 8, &packet[5..10]),
        (0, &[1, 0, 0, 0, 7][..])
    );
}

/// With so few files, they run out before the limit on connections is reached. Only Linux lets a
/// caller wait then: macOS hangs up.
#[cfg(target_os = "linux")]
#[test]
fn with_no_file_left_play_and_saving_go_on_and_a_caller_waits_for_one() {
    use std::io::{BufRead, BufReader};
    use std::os::fd::OwnedFd;
    use std::os::unix::net::UnixStream;

    use crate::support::{PATIENCE, PROMPT};

    let (log, stderr) = UnixStream::pair().unwrap();
    log.set_read_timeout(Some(PATIENCE)).unwrap();
    let mut command = serving_with_files(24);
    command.arg("--no-web").stderr(OwnedFd::from(stderr));
    let server = Server::launch(command, Some(super::WORLD));
    let mut anna = server.login_json("Anna");
    let crowd: Vec<_> = (0..10).map(|_| server.connect()).collect();
    let mut warnings = BufReader::new(log).lines().map(Result::unwrap);
    assert!(warnings.any(|line| line.contains("cannot accept connections")));
    assert_eq!(anna.ask("ta nyckel")["code"], "taken");

    let mut bo = server.connect();
    drop(crowd);
    bo.send("Bo");
    assert!(bo.read_until(PROMPT).contains("Anna"));
}

#[cfg(unix)]
fn serving_with_files(files: usize) -> std::process::Command {
    let mut command = std::process::Command::new("sh");
    command.args(["-c", &format!(r#"ulimit -n {files} && exec "$0" "$@""#)]);
    command.args([env!("CARGO_BIN_EXE_huset"), "serve", "--port=0"]);
    command
}

#[test]
fn a_level_file_past_the_limit_is_refused_by_name() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((16 << 20) + 1).unwrap();
    let mut command = crate::support::huset();
    command.args(["serve", "--port=0", "--no-save", "--no-web", "--levels"]);
    let output = command.arg(file.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("16 MiB"));
}
