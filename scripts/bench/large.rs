//! What must not grow with the number and the size of the houses.

use std::io;
use std::time::Instant;

use crate::crowd::Crowd;
use crate::subject::{Running, Subject};

const TEAMS: usize = 200;
const ROOMS: usize = 2000;

/// A row of rooms.
fn world(description: &str) -> String {
    let rooms = (1..ROOMS).map(|it| format!("room R{it}\ndoor N-S open R{} R{it}\n", it - 1));
    let rooms = String::from_iter(rooms);
    format!("room R0\nstart R0\ndescribe R0 {description}\n{rooms}")
}

/// Each team has one player, who has been ten rooms in.
fn teams(subject: Subject) -> io::Result<(Running, Crowd)> {
    let server = subject.start_with(&world("Gammal."))?;
    let mut crowd = Crowd::gather(server.address, "Bot", TEAMS)?;
    crowd.each(&|client, _| format!("lag {client}"))?;
    crowd.each(&|_, _| "n, ".repeat(10))?;
    Ok((server, crowd))
}

/// The mean time in ms for a command whose commit fails, after the first.
pub fn refusal(subject: Subject) -> io::Result<f64> {
    const TRIES: u32 = 20;
    let (server, _crowd) = teams(subject)?;
    let mut player = Crowd::gather(server.address, "Player", 1)?;
    let folder = server.folder.path().join("huset-data");
    std::fs::create_dir_all(&folder)?;
    let db = rusqlite::Connection::open(folder.join("huset.db")).map_err(io::Error::other)?;
    db.execute_batch("BEGIN IMMEDIATE")
        .map_err(io::Error::other)?;
    let mut walk = || player.each(&|_, _| "gå N".into());
    walk()?;
    let start = Instant::now();
    (0..TRIES).try_for_each(|_| walk())?;
    Ok((start.elapsed() / TRIES).as_secs_f64() * 1000.0)
}

/// Everyone looks around for three seconds after the world's file is saved.
pub fn longest_wait_in_reload(subject: Subject) -> io::Result<f64> {
    let (server, mut crowd) = teams(subject)?;
    std::fs::write(server.folder.path().join("bench.txt"), world("Ny."))?;
    let waits = crowd.paced(&|_, _| "visa".into(), 5, 3)?;
    Ok(waits.last().map_or(0.0, |it| it.as_secs_f64() * 1000.0))
}
