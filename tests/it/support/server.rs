//! A server process that lives as long as a test.

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::json;
use tempfile::TempDir;

use super::{Client, JsonClient, PROMPT, huset};

pub struct Server {
    process: Child,
    console: BufReader<ChildStdout>,
    ready: String,
    folder: TempDir,
}

impl Server {
    /// What most tests want: nothing saved, nothing slowed and nothing left to chance.
    pub const QUICK: [&str; 5] = [
        "--no-save",
        "--no-web",
        "--no-limits",
        "--pace=0",
        "--seed=0",
    ];

    /// Serves with the [`QUICK`](Self::QUICK) flags and `args`.
    pub fn start(args: &[&str]) -> Self {
        Self::start_with(None, &[&Self::QUICK, args].concat())
    }

    /// Serves a world with the [`QUICK`](Self::QUICK) flags and `args`.
    pub fn with_world(world: &str, args: &[&str]) -> Self {
        Self::start_with(Some(world), &[&Self::QUICK, args].concat())
    }

    /// Serves on a free port with no flags but `args`. The teacher's code is `test`.
    pub fn start_with(world: Option<&str>, args: &[&str]) -> Self {
        let mut command = huset();
        command.args(["serve", "--port=0"]).args(args);
        Self::launch(command, world)
    }

    /// Runs a command that serves, in a new folder. A world is put there as `world.txt`.
    pub fn launch(mut command: Command, world: Option<&str>) -> Self {
        let folder = TempDir::new().unwrap();
        if let Some(world) = world {
            std::fs::write(folder.path().join("world.txt"), world).unwrap();
            command.arg("world.txt");
        }
        let mut process = command
            .current_dir(&folder)
            .env("HUSET_TEACHER_CODE", "test")
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut server = Self {
            console: BufReader::new(process.stdout.take().unwrap()),
            process,
            ready: String::new(),
            folder,
        };
        server.ready = server.console_line();
        assert!(
            server.ready.starts_with("ready "),
            "the first line is {:?}",
            server.ready
        );
        server
    }

    /// The folder that the server runs in.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn ready_line(&self) -> &str {
        &self.ready
    }

    /// The address that the ready line gives for `telnet` or `web`.
    pub fn address(&self, service: &str) -> SocketAddr {
        let mut fields = self
            .ready
            .split(' ')
            .filter_map(|field| field.split_once('='));
        let (_, address) = fields
            .find(|&(name, _)| name == service)
            .expect("no such service");
        address.parse().unwrap()
    }

    pub fn port(&self) -> u16 {
        self.address("telnet").port()
    }

    /// The next line on the server's stdout.
    pub fn console_line(&mut self) -> String {
        let mut line = String::new();
        assert_ne!(
            self.console.read_line(&mut line).unwrap(),
            0,
            "the server has ended"
        );
        line.trim_end().to_owned()
    }

    /// A client that has read nothing yet.
    pub fn connect(&self) -> Client {
        Client::connect(self.address("telnet"))
    }

    /// A client that has been asked for its name.
    pub fn greeted(&self) -> Client {
        let mut client = self.connect();
        client.read_until("? ");
        client
    }

    /// A plain text client that stands at its first prompt.
    pub fn login(&self, name: &str) -> Client {
        let mut client = self.greeted();
        client.send(name);
        client.read_until(PROMPT);
        client
    }

    /// A client that is about to speak JSON, and has not logged in.
    pub fn json(&self) -> JsonClient {
        JsonClient::new(self.greeted())
    }

    pub fn login_json(&self, name: &str) -> JsonClient {
        let mut client = self.json();
        let reply = client.request(&json!({ "name": name }));
        assert_eq!(reply["ok"], true, "{reply}");
        client
    }

    /// Sends a signal by its name, such as `TERM`.
    #[cfg(unix)]
    pub fn signal(&self, signal: &str) {
        let kill = format!("kill -s {signal} {}", self.process.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
    }

    /// Sends a signal, and waits for the server to end.
    #[cfg(unix)]
    pub fn stop(&mut self, signal: &str) -> std::process::ExitStatus {
        self.signal(signal);
        self.process.wait().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
