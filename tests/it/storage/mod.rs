//! What is stored, and what happens when it cannot be.

#[cfg(unix)]
mod backup;
mod crash;
mod folders;
mod formats;
mod full_disk;
mod missing_files;
mod restart;
mod rules;
mod saved_game;
mod together;

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

use crate::support::{Server, huset};

pub const WORLD: &str = "\
room Hall
room Kök
room Källare
room Vind
door N-S open Hall Kök
door ner-upp locked Kök Källare
door upp-ner closed Hall Vind
thing nyckel Hall USE lås_upp
thing mugg Kök MOVE
start Hall
";

/// A folder with a world and a data folder, which outlasts the servers that use it.
pub struct School(TempDir);

impl School {
    pub fn new(world: &str) -> Self {
        let school = Self(TempDir::new().unwrap());
        school.write("min.txt", world);
        school
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn serving(&self, command: Command, world: &str) -> Command {
        let mut command = self.serving_built_in(command);
        command.arg(self.path(world));
        command
    }

    fn serving_built_in(&self, mut command: Command) -> Command {
        command.args(["serve", "--port=0", "--no-limits", "--pace=0", "--seed=0"]);
        command.arg("--data").arg(self.path("data"));
        command
    }

    /// Dropping the server kills it without warning.
    pub fn serve(&self) -> Server {
        self.serve_world("min.txt", &[])
    }

    fn serve_built_in(&self) -> Server {
        Server::launch(self.serving_built_in(huset()), None)
    }

    pub fn serve_world(&self, world: &str, args: &[&str]) -> Server {
        let mut command = self.serving(huset(), world);
        command.args(args);
        Server::launch(command, None)
    }

    /// The server, and the lines that it writes to stderr.
    fn serve_with_stderr(&self) -> (Server, impl Iterator<Item = String> + use<>) {
        self.serve_world_with_stderr("min.txt", &[])
    }

    fn serve_world_with_stderr(
        &self,
        world: &str,
        args: &[&str],
    ) -> (Server, impl Iterator<Item = String> + use<>) {
        let (console, stderr) = std::io::pipe().unwrap();
        let mut command = self.serving(huset(), world);
        command.args(args).stderr(stderr);
        let lines = BufReader::new(console).lines().map(Result::unwrap);
        (Server::launch(command, None), lines)
    }

    /// What a server that must not start says.
    fn refusal(&self) -> String {
        let output = self.serving(huset(), "min.txt").output().unwrap();
        assert_eq!(
            (output.status.code(), &output.stdout[..]),
            (Some(1), &b""[..])
        );
        String::from_utf8(output.stderr).unwrap()
    }

    pub fn run(&self, args: &[&str]) -> Output {
        huset()
            .current_dir(&self.0)
            .args(args)
            .args(["--data", "data"])
            .output()
            .unwrap()
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.path("data/huset.db")).unwrap()
    }

    /// The bytes of each file that holds data. The lock and the log's index hold none.
    fn stored_bytes(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let files = fs::read_dir(self.path("data"))
            .unwrap()
            .map(|entry| entry.unwrap().path());
        let holds_data = |file: &PathBuf| {
            file.extension()
                .is_some_and(|it| it == "db" || it == "db-wal")
        };
        files
            .filter(holds_data)
            .map(|file| (file.clone(), fs::read(file).unwrap()))
            .collect()
    }
}

pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/data")
            .join(name),
    )
    .unwrap()
}
