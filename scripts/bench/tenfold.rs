//! What a job costs at a class's size, and at ten times that. `scale` is 1 or 10.

use std::io;

use crate::crowd::{self, Crowd};
use crate::subject::{Running, Subject};
use crate::{CLASS, SPAN, grid, stroll, traffic};

/// What a class types, mistakes included.
pub const LESSON: &[&str] = &[
    "visa",
    "gå N",
    "ta allt",
    "säg hej",
    "släpp allt",
    "gå S",
    "vilka",
    "mål",
    "karta",
    "var nyckeln",
    "ta flurp",
    "xyzzy",
];
pub const HINTS: &[&str] = &["ledtråd"];

fn slottet() -> io::Result<Running> {
    Subject::Huset.start_with(include_str!("../../worlds/slottet.txt"))
}

pub fn in_slottet(scale: usize, lines: &[&str]) -> io::Result<f64> {
    let server = slottet()?;
    let mut crowd = Crowd::gather(server.address, "Bot", CLASS * scale)?;
    microseconds_a_line(&mut crowd, lines)
}

pub fn in_grid(scale: usize, lines: &[&str]) -> io::Result<f64> {
    let side = (200 * scale).isqrt() + 1;
    let server = grid::explored(side)?;
    let mut crowd = Crowd::gather(server.address, "Bot", CLASS)?;
    crowd.each(&|pupil, _| grid::spread(side, pupil))?;
    microseconds_a_line(&mut crowd, lines)
}

fn microseconds_a_line(crowd: &mut Crowd, lines: &[&str]) -> io::Result<f64> {
    let script = |pupil, line| String::from(lines[(pupil + line) % lines.len()]);
    Ok(1e6 / crowd.flat_out(&script, SPAN)?)
}

/// The p99 of thirty who type ten lines a second, while the pages walk about.
pub fn beside_pages(scale: usize) -> io::Result<f64> {
    let server = slottet()?;
    let mut players = Crowd::gather(server.address, "Bot", CLASS)?;
    let walk = || traffic::bytes_a_move(&server, traffic::PAGE, CLASS * scale, &|_| "visa".into());
    std::thread::scope(|scope| {
        let walking = scope.spawn(walk);
        // The first seconds go to the pages' logins.
        players.paced(&stroll, 10, 3)?;
        let waits = players.paced(&stroll, 10, 10)?;
        walking
            .join()
            .map_err(|_| io::Error::other("the pages failed"))??;
        Ok(crowd::p99_in_ms(&waits))
    })
}
