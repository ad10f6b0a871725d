//! Kills the server at random moments under load, and finds every acknowledged action afterwards.

use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpStream};
use std::sync::mpsc::{self, Sender};
use std::thread;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::School;
use crate::support::PATIENCE;

const BOTS: usize = 6;
const ROOMS: usize = 23;

/// A ring of rooms, with two things for each bot.
fn ring() -> String {
    let rooms =
        (0..ROOMS).map(|at| format!("room R{at}\ndoor N-S open R{at} R{}\n", (at + 1) % ROOMS));
    let things = (0..BOTS).map(|bot| format!("thing a{bot} R0 MOVE\nthing b{bot} R0 MOVE\n"));
    rooms.chain(things).collect::<String>() + "start R0"
}

/// Carries its things round the ring, and puts them down and picks them up in every room.
struct Bot {
    number: usize,
    acknowledged: usize,
}

impl Bot {
    fn command(&self, step: usize) -> String {
        let n = self.number;
        [
            format!("ta a{n}"),
            format!("ta b{n}"),
            "gå N".into(),
            format!("släpp a{n}"),
            format!("släpp b{n}"),
        ][step % 5]
            .clone()
    }

    /// The room, what is held, and what lies there, after that many steps.
    fn state_after(&self, steps: usize) -> (String, Vec<String>, Vec<String>) {
        let held = [
            (false, false),
            (true, false),
            (true, true),
            (true, true),
            (false, true),
        ][steps % 5];
        let things = [
            (format!("a{}", self.number), held.0),
            (format!("b{}", self.number), held.1),
        ];
        let those = |held| {
            things
                .iter()
                .filter(|it| it.1 == held)
                .map(|it| it.0.clone())
                .collect()
        };
        (
            format!("R{}", (steps + 2) / 5 % ROOMS),
            those(true),
            those(false),
        )
    }

    fn state_in(&self, reply: &Value) -> (String, Vec<String>, Vec<String>) {
        let own = |list: &Value| {
            let names = list
                .as_array()
                .unwrap()
                .iter()
                .map(|name| name.as_str().unwrap().to_owned());
            let mut own: Vec<_> = names
                .filter(|name| name[1..] == self.number.to_string())
                .collect();
            own.sort();
            own
        };
        let room = &reply["room"];
        (
            room["name"].as_str().unwrap().into(),
            own(&reply["holding"]),
            own(&room["things"]),
        )
    }

    /// Logs in, and checks that nothing is lost.
    fn resume(&mut self, server: SocketAddr) -> Line {
        let socket = TcpStream::connect(server).unwrap();
        // Under wine, a killed server's end of the connection may stay open.
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        let mut line = Line(BufReader::new(socket));
        let login = line
            .ask(&json!({ "name": format!("Bot{}", self.number) }))
            .unwrap();
        let found = self.state_in(&login);
        // The command that was on its way may have been stored without its reply getting out.
        if found == self.state_after(self.acknowledged + 1) {
            self.acknowledged += 1;
        }
        assert_eq!(
            found,
            self.state_after(self.acknowledged),
            "bot {}",
            self.number
        );
        line
    }

    fn play_until_killed(&mut self, mut line: Line, progress: &Sender<()>) {
        while let Some(reply) = line.ask(&json!({ "cmd": self.command(self.acknowledged) })) {
            assert_eq!(reply["ok"], true, "{reply}");
            self.acknowledged += 1;
            progress.send(()).unwrap();
        }
    }
}

/// Unlike the other tests' client, this one expects the server to vanish.
struct Line(BufReader<TcpStream>);

impl Line {
    fn ask(&mut self, request: &Value) -> Option<Value> {
        self.0
            .get_mut()
            .write_all(format!("{request}\n").as_bytes())
            .ok()?;
        let lines = (&mut self.0).lines().map_while(Result::ok);
        lines
            .filter_map(|line| serde_json::from_str::<Value>(&line).ok())
            .find(|it| it["type"] == "reply")
    }
}

/// Set `HUSET_KILL_ROUNDS` for a longer run.
#[test]
fn every_acknowledged_action_survives_a_kill() {
    let rounds = std::env::var("HUSET_KILL_ROUNDS").map_or(5, |rounds| rounds.parse().unwrap());
    let school = School::new(&ring());
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut bots: Vec<_> = (0..BOTS)
        .map(|number| Bot {
            number,
            acknowledged: 0,
        })
        .collect();
    for _ in 0..rounds {
        let server = school.serve();
        let lines: Vec<_> = bots
            .iter_mut()
            .map(|bot| bot.resume(server.address("telnet")))
            .collect();
        let (progress, acknowledged) = mpsc::channel();
        thread::scope(|scope| {
            for (bot, line) in bots.iter_mut().zip(lines) {
                let progress = progress.clone();
                scope.spawn(move || bot.play_until_killed(line, &progress));
            }
            drop(progress);
            let before_kill = random.random_range(1..300);
            assert_eq!(acknowledged.iter().take(before_kill).count(), before_kill);
            drop(server);
        });
    }
    let server = school.serve();
    bots.iter_mut()
        .for_each(|bot| drop(bot.resume(server.address("telnet"))));
    let actions: usize = bots.iter().map(|bot| bot.acknowledged).sum();
    println!("{rounds} kills, {actions} actions, none lost");
}
