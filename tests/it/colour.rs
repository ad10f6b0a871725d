//! On a real terminal, everything has colour unless the user has asked for none.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::process::Child;
use std::sync::mpsc;
use std::thread;

use nix::pty::{Winsize, openpty};
use tempfile::TempDir;

use crate::support::{Client, PATIENCE, PROMPT, huset};

const FILES: [(&str, &str); 4] = [
    ("fel.txt", "room Hall\nstart Hal\n"),
    ("fel.test", "Anna> visa\nAnna< månen\n"),
    ("fel.sok", "5#|#@$-#|5#\n"),
    ("två.sok", "5#|#@$.#|5#\n\n5#|#.$@#|5#\n"),
];

/// Each command line, and some text that it shows.
const COLOURFUL: [(&str, &str); 10] = [
    ("--help", "Usage:"),
    ("map --help", "Usage:"),
    ("map --no-such-flag", "Usage:"),
    ("check fel.txt", "fel.txt:2"),
    ("map fel.txt", "fel.txt:2"),
    ("play fel.txt", "fel.txt:2"),
    ("serve fel.txt --no-save --port 0", "fel.txt:2"),
    ("sokoban list fel.sok", "fel.sok:1"),
    ("test fel.test", "FAIL"),
    ("map exempel", "Sovrum"),
];
const OTHERS: [(&str, &str); 9] = [
    ("new min.txt", "min.txt"),
    ("check exempel huset", "huset"),
    ("check --csv exempel", "exempel"),
    ("backup kopia.db", "fel:"),
    ("export ut", "fel:"),
    ("teacher-code", "\n"),
    ("completions bash", "huset"),
    ("sokoban generate --difficulty easy", "--seed"),
    ("sokoban solve två.sok", "solved"),
];

type Setting = (&'static str, &'static str);
const USUAL: Setting = ("TERM", "xterm");
const DUMB: Setting = ("TERM", "dumb");
const NO_COLOUR: [Setting; 3] = [("NO_COLOR", "1"), ("CLICOLOR", "0"), DUMB];

/// The program, with a terminal for its input, its output and its errors.
struct OnTerminal {
    process: Child,
    keyboard: File,
    output: mpsc::Receiver<Vec<u8>>,
    shown: Vec<u8>,
    _folder: TempDir,
}

impl OnTerminal {
    fn start(args: &str, setting: Setting) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in FILES {
            fs::write(folder.path().join(name), text).unwrap();
        }
        let size = Winsize {
            ws_row: 40,
            ws_col: 100,
            ws_xpixel: 0,
            ws_ypixel: 0,
        };
        let terminal = openpty(&size, None).unwrap();
        let end = || terminal.slave.try_clone().unwrap();
        let process = huset()
            .args(args.split(' '))
            .env_clear()
            .envs([USUAL, ("HUSET_LOG", "debug"), setting])
            .current_dir(&folder)
            .stdin(end())
            .stdout(end())
            .stderr(end())
            .spawn()
            .unwrap();
        let keyboard = File::from(terminal.master);
        Self {
            process,
            output: read_in_background(keyboard.try_clone().unwrap()),
            keyboard,
            shown: Vec::new(),
            _folder: folder,
        }
    }

    /// All that has been shown, once `text` is among it.
    fn wait_for(&mut self, text: &str) -> String {
        loop {
            let shown = String::from_utf8_lossy(&self.shown);
            if shown.contains(text) {
                return shown.into_owned();
            }
            match self.output.recv_timeout(PATIENCE) {
                Ok(more) => self.shown.extend(more),
                Err(_) => panic!("no {text:?} in {shown:?}"),
            }
        }
    }

    /// All that is shown until the program ends. `text` must be among it.
    fn finish(mut self, text: &str) -> String {
        while let Ok(more) = self.output.recv_timeout(PATIENCE) {
            self.shown.extend(more);
        }
        self.wait_for(text)
    }

    fn enter(&mut self, line: &str) {
        self.keyboard
            .write_all(format!("{line}\r").as_bytes())
            .unwrap();
    }
}

impl Drop for OnTerminal {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn read_in_background(mut screen: File) -> mpsc::Receiver<Vec<u8>> {
    let (sender, output) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = screen.read(&mut buffer) {
            let _ = sender.send(buffer[..count].to_vec());
        }
    });
    output
}

/// A code that ends in `m` sets a colour or a style. The others move the cursor and the like.
fn has_colour(shown: &str) -> bool {
    let is_argument = |symbol: char| symbol.is_ascii_digit() || symbol == ';';
    let mut codes = shown.split("\x1b[").skip(1);
    codes.any(|code| code.trim_start_matches(is_argument).starts_with('m'))
}

/// `show` runs the program under a setting, and gives what it showed.
fn assert_can_be_turned_off(show: impl Fn(Setting) -> String) {
    for setting in NO_COLOUR {
        let shown = show(setting);
        assert!(!has_colour(&shown), "with {setting:?}: {shown:?}");
        assert!(setting != DUMB || !shown.contains('\x1b'), "{shown:?}");
    }
}

fn assert_has_colour_until_turned_off(show: impl Fn(Setting) -> String) {
    let shown = show(USUAL);
    assert!(has_colour(&shown), "{shown:?}");
    assert_can_be_turned_off(show);
}

#[test]
fn help_errors_reports_and_maps() {
    for (args, text) in COLOURFUL {
        assert_has_colour_until_turned_off(|setting| OnTerminal::start(args, setting).finish(text));
    }
}

#[test]
fn the_other_subcommands_and_the_progress_bar() {
    for (args, text) in OTHERS {
        assert_can_be_turned_off(|setting| OnTerminal::start(args, setting).finish(text));
    }
}

#[test]
fn the_servers_console_and_its_log() {
    assert_has_colour_until_turned_off(|setting| {
        let mut server = OnTerminal::start("serve exempel --no-save --port 0", setting);
        let shown = server.wait_for(" web=");
        let (_, addresses) = shown.split_once("telnet=").unwrap();
        let (address, _) = addresses.split_once(' ').unwrap();
        let mut anna = Client::connect(address.parse().unwrap());
        anna.send("Anna\nvisa");
        anna.read_until(PROMPT);
        server.wait_for("looked")
    });
}

#[test]
fn a_game_with_events_above_the_prompt() {
    assert_has_colour_until_turned_off(|setting| {
        let mut game = OnTerminal::start("play exempel --pace 1 --seed 1", setting);
        game.wait_for("> ");
        game.enter("spela tre_i_rad dator");
        game.wait_for("A   B   C");
        game.enter("B2");
        game.wait_for("sätter O")
    });
}
