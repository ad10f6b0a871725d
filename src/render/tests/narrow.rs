//! Nothing that a player is shown is wider than their window.
//!
//! Each reply and event of a game is rendered for every kind of narrow viewer.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crate::base::{Moment, Secret};
use crate::command::{Setting, Verb};
use crate::engine::{Claim, Client, Config, Engine, Input, Output, Saved, SessionId};
use crate::games::Game;
use crate::games::sokoban::{self, builtin::collections};
use crate::render::Viewer;
use crate::render::page::widest;
use crate::text::{Lang, Name};
use crate::world::{self, World, builtin};

/// The longest names that there can be. The second takes two columns a letter.
const LONG_NAMES: [&str; 2] = [
    "Wilhelmina-Charlotta",
    "図書館図書館図書館図書館図書館図書館図書",
];

fn viewers() -> Vec<Viewer> {
    let mut viewers = Vec::new();
    for width in [*Setting::WIDTHS.start(), 40, 55] {
        for lang in [Lang::Sv, Lang::En] {
            let plain = Viewer {
                width: Some(width),
                ..Viewer::plain(lang)
            };
            let terminal = Viewer {
                colour: true,
                graphics: true,
                ..plain
            };
            viewers.extend([plain, terminal]);
        }
    }
    viewers
}

fn world(name: &str, folder: &Path) -> Arc<World> {
    let read_file = || fs::read_to_string(folder.join(name)).unwrap();
    let text = builtin::source(name).map_or_else(read_file, str::to_owned);
    let stem = Path::new(name).file_stem().unwrap().to_str().unwrap();
    world::read(stem, &text).world.unwrap().into()
}

/// A game that measures all that it shows.
struct Measured {
    engine: Engine,
    now: Moment,
    sessions: BTreeMap<String, SessionId>,
    logins: u64,
    /// The codes of what has been measured.
    seen: BTreeSet<&'static str>,
    /// The first text of each code that was too wide.
    too_wide: BTreeMap<&'static str, String>,
}

impl Measured {
    fn new(config: Config) -> Self {
        let config = Config {
            teacher_code: Some(Secret::new("test")),
            ..config
        };
        let now = Moment::from_millis(0);
        Self {
            engine: Engine::new(config, Saved::default(), now),
            now,
            sessions: BTreeMap::new(),
            logins: 0,
            seen: BTreeSet::new(),
            too_wide: BTreeMap::new(),
        }
    }

    fn in_built_in(name: &str) -> Self {
        Self::new(Config::new(world(name, Path::new(""))))
    }

    /// Logs the player in first, if need be.
    fn send(&mut self, name: &str, line: &str) {
        if !self.sessions.contains_key(name) {
            self.logins += 1;
            let session = SessionId(self.logins);
            self.sessions.insert(name.to_owned(), session);
            let claim = Box::new(Claim::new(Name::new(name).unwrap(), Client::Text));
            self.step(Input::Login { session, claim });
        }
        self.step(self.engine.input_for(self.sessions[name], line));
    }

    fn wait(&mut self, time: Duration) {
        self.now = self.now + time;
        self.step(Input::Tick);
    }

    fn step(&mut self, input: Input) {
        self.engine.step(input, self.now);
        self.engine.commit();
        for output in Vec::from_iter(self.engine.take_outputs()) {
            match output {
                Output::Reply { reply, .. } => {
                    self.measure(reply.code(), |viewer| crate::render::reply(&reply, viewer));
                }
                Output::Event { event, .. } => {
                    self.measure(event.code(), |viewer| crate::render::event(&event, viewer));
                }
                Output::Job(job) => self.step(Input::Finished(job.run(|| Some([7; 16])))),
                Output::Close(closed) => self.sessions.retain(|_, session| *session != closed),
                _ => {}
            }
        }
    }

    fn measure(&mut self, code: &'static str, render: impl Fn(Viewer) -> String) {
        self.seen.insert(code);
        for viewer in viewers() {
            let text = render(viewer);
            if !viewer.has_room_for(widest(text.lines())) {
                let example = format!("{code}, for {viewer:?}:\n{text}");
                self.too_wide.entry(code).or_insert(example);
            }
        }
    }

    /// Also demands the `expected` codes, since a game that went astray would show nothing.
    fn assert_fits(self, expected: &[&str]) {
        let examples = Vec::from_iter(self.too_wide.into_values());
        assert!(examples.is_empty(), "{}", examples.join("\n\n"));
        for code in expected {
            assert!(self.seen.contains(code), "no {code} in {:?}", self.seen);
        }
    }
}

#[test]
fn every_command_and_its_help_fits() {
    let mut game = Measured::in_built_in("slottet");
    let [pupil, teacher] = LONG_NAMES;
    for verb in Verb::ALL.iter().map(|verb| verb.name(Lang::Sv)) {
        game.send(teacher, "lärare test");
        game.send(teacher, "fortsätt");
        for name in [pupil, teacher] {
            game.send(name, &format!("hjälp {verb}"));
            for place in ["lobby", "huset"] {
                game.send(name, place);
                game.send(name, verb);
            }
        }
    }
    game.assert_fits(&["settings", "overview", "who", "map", "goals", "worlds"]);
}

#[test]
fn every_table_fits() {
    let moves = "dra,stanna,kasta,A1,B2,A2,B3,A3,n,ö,s,v,visa";
    for table in Game::ALL.iter().map(|game| game.word(Lang::Sv)) {
        for names in [LONG_NAMES, ["Al", "Bo"]] {
            let mut game = Measured::in_built_in("exempel");
            for name in names {
                game.send(name, &format!("spela {table}"));
            }
            for line in ["dator svår", "regler", "hjälp", "ny", "ledtråd"] {
                game.send(names[0], line);
            }
            for (line, name) in moves.split(',').cycle().zip(names.iter().cycle()).take(52) {
                game.send(name, line);
            }
            // The move clock plays what is left of the round.
            (0..10).for_each(|_| game.wait(Duration::from_secs(60)));
            for line in ["bord", "topplista", "vilka"] {
                game.send(names[0], line);
            }
            game.assert_fits(&["seated", "table", "scores"]);
        }
    }
}

#[test]
fn every_built_in_level_fits() {
    let mut game = Measured::in_built_in("exempel");
    game.send("Anna", "spela sokoban");
    for collection in collections().iter() {
        for number in 1..=collection.len() {
            game.send("Anna", &format!("bana {} {number}", collection.name()));
        }
    }
    assert!(!game.seen.contains("no_such_level"));
    game.assert_fits(&["round_started"]);
}

#[test]
fn a_level_as_wide_as_the_window_fits() {
    let file = "20#|#@$.15-#|20#";
    let levels = sokoban::read("bred", file.as_bytes(), file).unwrap();
    let mut game = Measured::new(Config {
        collections: vec![levels.into()],
        ..Config::new(world("exempel", Path::new("")))
    });
    game.send("Anna", "spela sokoban");
    game.assert_fits(&["seated"]);
}

/// Between them, they reach nearly all that the game can say.
#[test]
fn all_that_the_transcripts_are_shown_fits() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/transcripts");
    let files = walkdir::WalkDir::new(root).into_iter();
    let mut seen = BTreeSet::new();
    for file in files.map(|entry| entry.unwrap().into_path()) {
        if file.extension().is_some_and(|ending| ending == "test") {
            let game = replay(&file);
            seen.extend(game.seen.clone());
            game.assert_fits(&[]);
        }
    }
    assert!(seen.len() > 200, "only {} codes were reached", seen.len());
}

/// Sends a transcript's lines in its first world. Its checks are not this test's concern, so any
/// wait will do.
fn replay(file: &Path) -> Measured {
    let script = fs::read_to_string(file).unwrap();
    let named = script.lines().find_map(|line| line.strip_prefix("world "));
    let world = world(named.unwrap_or("huset"), file.parent().unwrap());
    let mut game = Measured::new(Config::new(world));
    for line in script.lines() {
        match line.split_once('>') {
            Some((name, typed)) if Name::new(name).is_ok() => game.send(name, typed.trim()),
            _ if line.starts_with("wait ") => game.wait(Duration::from_secs(60)),
            _ => {}
        }
    }
    game
}
