//! Three pupils and their teacher, who do what a script says.
//!
//! A line of the script is Anna's. One `!` before it makes it Bo's, two Cia's and three the
//! teacher's. It is typed as it stands, unless it is one of these:
//!
//! | Line | Does |
//! | --- | --- |
//! | `#next` | Types the next line of the walkthrough |
//! | `#wait 90` | Moves the clock on that many seconds |
//! | `#cut` | Drops the connection. The player's next line logs in again |
//! | `#full` | Lets every commit fail during the next line |

use std::time::Duration;

use super::Reached;
use super::harmless::assert_harmless;
use super::server::Server;
use super::stage::PASSWORD;
use crate::base::Secret;
use crate::engine::checks::{assert_consistent, assert_same, lasting};
use crate::engine::{Claim, Client, Event, Input, Output, Reply, SessionId};
use crate::house::{self, NoHint};
use crate::render::{self, Viewer};
use crate::text::{Lang, Name};

pub(super) const NAMES: [&str; 4] = ["Anna", "Bo", "Cia", "Fröken"];
pub(super) const ANNA: usize = 0;
pub(super) const BO: usize = 1;
pub(super) const CIA: usize = 2;
pub(super) const TEACHER: usize = 3;

/// Longer than anything in the game waits.
const LONGEST_WAIT: u64 = 1000;

pub(super) struct Class<'a> {
    pub(super) server: Server,
    pub(super) teacher_code: &'a str,
    /// What is left of it.
    pub(super) walkthrough: &'a [String],
    /// Whether every world that is served can be won.
    pub(super) is_winnable: bool,
    sessions: [Option<SessionId>; NAMES.len()],
}

impl<'a> Class<'a> {
    pub(super) fn new(server: Server, teacher_code: &'a str) -> Self {
        Self {
            server,
            teacher_code,
            walkthrough: &[],
            is_winnable: false,
            sessions: [None; NAMES.len()],
        }
    }

    /// Plays a script to its end, with Anna and Bo there from the start.
    pub(super) fn play(mut self, script: &str) -> Reached {
        self.session_of(ANNA);
        self.session_of(BO);
        self.server.outputs.clear();
        self.follow(script, Self::obey);
        self.finish()
    }

    /// Hands each line and its player to `obey`, and checks what comes of it.
    pub(super) fn follow(&mut self, script: &str, mut obey: impl FnMut(&mut Self, usize, &str)) {
        let mut before_failure = None;
        for line in script.lines() {
            if line == "#full" {
                before_failure.get_or_insert_with(|| lasting(&self.server.engine));
                continue;
            }
            self.server.is_disk_full = before_failure.is_some();
            let marks = line.bytes().take(TEACHER).take_while(|&it| it == b'!');
            let player = marks.count();
            obey(self, player, &line[player..]);
            if let Some(before) = before_failure.take() {
                self.server.finish_jobs();
                assert_same(&before, &lasting(&self.server.engine), "after a rollback");
            }
            self.check();
        }
        self.server.is_disk_full = false;
    }

    pub(super) fn obey(&mut self, player: usize, line: &str) {
        match line {
            "#next" => {
                if let Some(next) = self.walkthrough.split_off_first() {
                    self.type_line(player, next);
                }
            }
            "#cut" => {
                if let Some(session) = self.sessions[player].take() {
                    self.server.cut(session);
                }
            }
            _ if let Some(Ok(seconds)) = line.strip_prefix("#wait ").map(str::parse::<u64>) => {
                let span = Duration::from_secs(seconds.min(LONGEST_WAIT));
                self.server.wait(span);
            }
            _ => self.type_line(player, line),
        }
    }

    /// A search or a hash ends only when someone needs it to, so others' lines can come in between.
    pub(super) fn type_line(&mut self, player: usize, line: &str) {
        if let Some(session) = self.session_of(player) {
            self.server.send_line(session, line);
        }
    }

    /// Sees to it that every line has had its reply.
    pub(super) fn finish(mut self) -> Reached {
        for session in self.sessions.into_iter().flatten() {
            self.server.await_reply(session);
        }
        self.check();
        self.server.reached
    }

    /// A session in which the player may type now, if one can be had.
    fn session_of(&mut self, player: usize) -> Option<SessionId> {
        if let Some(session) = self.sessions[player] {
            if !self.server.await_reply(session) {
                return None;
            }
            if !self.server.is_closed(session) {
                return Some(session);
            }
        }
        self.sessions[player] = self.log_in(player);
        let session = self.sessions[player]?;
        if player == TEACHER {
            let line = format!("lärare {}", self.teacher_code);
            self.server.send_line(session, &line);
            self.server.await_reply(session);
        }
        Some(session)
    }

    fn log_in(&mut self, player: usize) -> Option<SessionId> {
        let (session, claim) = (self.server.new_session(), claim(player).into());
        self.server.send(session, Input::Login { session, claim });
        self.server.await_reply(session);
        let is_welcome = |output: &Output| {
            matches!(output, Output::Reply { session: to, reply }
                if *to == session && reply.refusal().is_none())
        };
        self.server
            .outputs
            .iter()
            .any(is_welcome)
            .then_some(session)
    }

    pub(super) fn check(&mut self) {
        for output in self.server.outputs.drain(..) {
            match output {
                Output::Reply { reply, .. } => check_reply(&reply, self.is_winnable),
                Output::Event { event, .. } => {
                    assert_harmless(&render::event(&event, Viewer::plain(Lang::Sv)));
                }
                _ => {}
            }
        }
        self.server.stored.clear();
        assert_consistent(&self.server.engine);
    }
}

pub(super) fn claim(player: usize) -> Claim {
    let client = match player {
        CIA => Client::Text,
        _ => Client::Json,
    };
    Claim {
        password: Some(Secret::new(PASSWORD)),
        ..Claim::new(Name::accepted_before(NAMES[player]), client)
    }
}

fn check_reply(reply: &Reply, is_winnable: bool) {
    let narrow = Viewer {
        width: Some(20),
        graphics: true,
        ..Viewer::plain(Lang::En)
    };
    for viewer in [Viewer::plain(Lang::Sv), narrow] {
        let text = render::reply(reply, viewer);
        assert_eq!(text.is_empty(), reply.events.is_empty(), "{reply:?}");
        assert_harmless(&text);
    }
    let gives_up =
        |it: &Event| matches!(it, Event::House(house::Event::NoHint(NoHint::CannotBeWon)));
    let is_ruined = is_winnable && reply.events.iter().any(gives_up);
    assert!(!is_ruined, "the house can no longer be won");
}
