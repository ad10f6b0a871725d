//! The console gets colour only if it wants it, and a server never waits for it.

use std::fs;
use std::io::{BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc;
use std::thread;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{Client, JsonClient, PATIENCE, huset, undo_nohup};

const WORLD: &str = "room Hall\nroom Kök\ndoor N-S open Hall Kök\nstart Hall\n";
/// More than a pipe holds.
const FILLING: usize = 4 << 20;

/// A server that saves and logs much, with a console that the test chooses.
struct Serving {
    process: Child,
    address: SocketAddr,
    folder: TempDir,
}

impl Serving {
    /// Reads the `ready` line from `console`, and nothing more.
    fn start(stdout: PipeWriter, stderr: PipeWriter, console: &mut PipeReader) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("min.txt"), WORLD).unwrap();
        let process = huset()
            .args(["serve", "min.txt", "--port=0", "--no-web", "--no-limits"])
            .env("HUSET_LOG", "debug")
            .current_dir(&folder)
            .stdout(stdout)
            .stderr(stderr)
            .spawn()
            .unwrap();
        let mut ready = String::new();
        let mut byte_by_byte = BufReader::with_capacity(1, console);
        byte_by_byte.read_line(&mut ready).unwrap();
        let address = ready.trim_end().strip_prefix("ready telnet=");
        Self {
            process,
            address: address.expect(&ready).parse().unwrap(),
            folder,
        }
    }

    fn login(&self) -> JsonClient {
        let mut client = Client::connect(self.address);
        client.read_until("? ");
        let mut client = JsonClient::new(client);
        assert_eq!(client.request(&json!({ "name": "Anna" }))["ok"], true);
        client
    }

    /// Makes the server write about two reloads and a failed commit, and sees that it plays on.
    fn give_it_things_to_say(&self, anna: &mut JsonClient) {
        for thing in ["mugg", "bok"] {
            let world = format!("{WORLD}thing {thing} Hall MOVE");
            fs::write(self.folder.path().join("min.txt"), world).unwrap();
            while anna.message()["code"] != "world_changed" {}
        }
        let db = rusqlite::Connection::open(self.folder.path().join("huset-data/huset.db"));
        let db = db.unwrap();
        db.execute_batch("BEGIN IMMEDIATE").unwrap();
        assert_eq!(anna.ask("gå N")["code"], "not_saved");
        db.execute_batch("ROLLBACK").unwrap();
        assert_eq!(anna.ask("gå N")["ok"], true);
    }

    /// Each of these connections is reset, which is a line in the log.
    fn overflow_the_queue(&self) {
        for _ in 0..1500 {
            let unread = TcpStream::connect(self.address).unwrap();
            unread.set_read_timeout(Some(PATIENCE)).unwrap();
            unread.peek(&mut [0]).unwrap();
        }
    }

    fn stops_cleanly(&mut self, signal: &str, mut anna: JsonClient) {
        let kill = format!("kill -s {signal} {}", self.process.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        while anna.message()["code"] != "server_stopping" {}
        drop(anna);
        assert_eq!(self.exit_status().code(), Some(0));
        let log = self.folder.path().join("huset-data/huset.db-wal");
        assert!(!log.exists(), "there was no checkpoint");
    }

    fn exit_status(&mut self) -> ExitStatus {
        let (id, (ended, end)) = (self.process.id(), mpsc::channel::<()>());
        thread::spawn(move || {
            if end.recv_timeout(PATIENCE) == Err(mpsc::RecvTimeoutError::Timeout) {
                let kill = format!("kill -s KILL {id}");
                Command::new("sh").args(["-c", &kill]).status().unwrap();
            }
        });
        let status = self.process.wait().unwrap();
        drop(ended);
        status
    }
}

impl Drop for Serving {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// Keeps the pipe full until its reader is dropped.
fn keep_full(mut pipe: PipeWriter, reader: &mut PipeReader) {
    thread::spawn(move || pipe.write_all(&vec![0; FILLING]));
    // The one write fills the pipe before it lets a reader in.
    let mut byte = [1];
    while byte != [0] {
        reader.read_exact(&mut byte).unwrap();
    }
}

fn with_a_full_console() -> (Serving, PipeReader) {
    let (mut console, pipe) = std::io::pipe().unwrap();
    let end = || pipe.try_clone().unwrap();
    let server = Serving::start(end(), end(), &mut console);
    keep_full(pipe, &mut console);
    (server, console)
}

#[test]
fn a_full_console_stops_neither_reloads_nor_the_engine_nor_ctrl_c() {
    let (mut server, _console) = with_a_full_console();
    let mut anna = server.login();
    server.give_it_things_to_say(&mut anna);
    server.overflow_the_queue();
    server.stops_cleanly("INT", anna);
}

#[test]
fn a_full_stderr_does_not_hold_up_stdout() {
    let (mut console, stdout) = std::io::pipe().unwrap();
    let (mut unread, stderr) = std::io::pipe().unwrap();
    keep_full(stderr.try_clone().unwrap(), &mut unread);
    let mut server = Serving::start(stdout, stderr, &mut console);
    let mut anna = server.login();
    server.give_it_things_to_say(&mut anna);
    server.overflow_the_queue();
    server.stops_cleanly("INT", anna);
    let printed = std::io::read_to_string(console).unwrap();
    assert!(printed.ends_with("\nServern är stängd.\n"), "{printed}");
}

#[test]
fn what_had_to_wait_comes_out_in_order_before_the_end() {
    let (mut server, mut console) = with_a_full_console();
    let mut anna = server.login();
    server.give_it_things_to_say(&mut anna);
    let reader = thread::spawn(move || {
        let mut printed = Vec::new();
        console.read_to_end(&mut printed).unwrap();
        printed.retain(|&byte| byte != 0);
        String::from_utf8(printed).unwrap()
    });
    server.stops_cleanly("INT", anna);
    let printed = reader.join().unwrap();
    let mut rest = printed.as_str();
    for message in [
        "inläst på nytt",
        "inget kan sparas",
        "det går att spara igen",
        "Servern är stängd",
    ] {
        (_, rest) = rest.split_once(message).expect(&printed);
    }
    assert!(!printed.contains('\x1b'), "{printed}");
}

#[test]
fn a_hangup_stops_the_server_cleanly_though_the_console_is_gone() {
    undo_nohup();
    let (mut console, pipe) = std::io::pipe().unwrap();
    let mut server = Serving::start(pipe.try_clone().unwrap(), pipe, &mut console);
    drop(console);
    let mut anna = server.login();
    server.give_it_things_to_say(&mut anna);
    server.stops_cleanly("HUP", anna);
}

#[test]
fn colour_goes_only_where_it_is_wanted() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("fel.txt"), "room Hall\nstart Hal").unwrap();
    // A report on stdout, a report on stderr, and a map.
    for args in [["check", "fel.txt"], ["map", "fel.txt"], ["map", "huset"]] {
        for (settings, expected) in [
            (&[][..], false),
            (&["CLICOLOR_FORCE"], true),
            (&["CLICOLOR_FORCE", "NO_COLOR"], false),
        ] {
            let output = huset()
                .args(args)
                .env_remove("NO_COLOR")
                .envs(settings.iter().map(|name| (name, "1")))
                .current_dir(&folder)
                .stdin(Stdio::null())
                .output()
                .unwrap();
            let has_colour = [output.stdout, output.stderr].concat().contains(&0x1b);
            assert_eq!(has_colour, expected, "{args:?} with {settings:?}");
        }
    }
}
