//! The costliest lines that we know of, typed where they cost the most.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use crate::crowd::{Crowd, p99_in_ms};
use crate::subject::Subject;

const WORLDS: [&str; 5] = [
    include_str!("../../worlds/huset.txt"),
    include_str!("../../worlds/house.txt"),
    include_str!("../../worlds/exempel.txt"),
    include_str!("../../worlds/quiz.txt"),
    include_str!("../../worlds/slottet.txt"),
];
const LONGEST_LINE: usize = 4096;
/// Each line counts with the median of this many tries.
const TRIES: usize = 5;

/// How a line starts, and the words that are then repeated. Some were found by a search that kept
/// changing the slowest lines that it had.
const LINES: &[(&str, &str)] = &[
    ("ge", "i"),
    ("ge", "nyckeln i"),
    ("lägg", "nyckeln och lampan på"),
    ("ta", "nyckln,"),
    ("ta", "kylen och"),
    ("dra 2 i", ","),
    ("vrid kodlås 2", "spisx . lägg spegelx käpp snurra andra ,"),
    ("", "skaka dörrmattax . skjut ficklampax med"),
    ("", "åk dela mathissx ,"),
    ("", "åk dela , lägg dela flaskorx ,"),
    ("", "n, s,"),
    ("", "undersök allt,"),
    ("", "släpp allt, ta allt,"),
    ("lgg", "tapeten i"),
    ("lgg kylen så lgg spegel lägg kylen , dra saftx", "spegel"),
    ("hjälp", "a"),
    ("spela", "ab"),
    ("återkalla", "a"),
];

/// The time in ms from a line to its reply, for the slowest of the lines at that length. The player
/// has every loose thing of a built-in world around them.
pub fn slowest(subject: Subject, words: usize) -> io::Result<f64> {
    let mut slowest = 0.0_f64;
    for world in WORLDS {
        let server = subject.start_with(world)?;
        let mut player = Crowd::gather(server.address, "Bot", 1)?;
        let mut time = |line: &str| {
            let start = Instant::now();
            player.each(&|_, _| line.into())?;
            io::Result::Ok(start.elapsed().as_secs_f64() * 1000.0)
        };
        time("lärare bench")?;
        for (start, repeated) in LINES {
            time("hem")?;
            for order in gathering_everything(world) {
                time(&order)?;
            }
            let line = line(start, repeated, words);
            let mut times = (0..TRIES)
                .map(|_| time(&line))
                .collect::<io::Result<Vec<_>>>()?;
            times.sort_by(f64::total_cmp);
            slowest = slowest.max(times[TRIES / 2]);
        }
    }
    Ok(slowest)
}

/// The slowest percent of thirty players' waits, while a pupil in the same room pastes those lines,
/// 150 at a time and with no limit on their rate.
pub fn beside_a_flood(subject: Subject) -> io::Result<f64> {
    let server = subject.start_with(WORLDS[0])?;
    let mut teacher = Crowd::gather(server.address, "Teacher", 1)?;
    teacher.each(&|_, _| "lärare bench".into())?;
    for order in gathering_everything(WORLDS[0]) {
        teacher.each(&|_, _| order.clone())?;
    }
    drop(teacher);
    let mut flooder = Crowd::gather(server.address, "Flooder", 1)?;
    let mut class = Crowd::gather(server.address, "Bot", 30)?;
    let costly = |_, number: usize| {
        let (start, repeated) = LINES[number % LINES.len()];
        line(start, repeated, 40)
    };
    let done = AtomicBool::new(false);
    std::thread::scope(|scope| {
        let flood = scope.spawn(|| -> io::Result<()> {
            while !done.load(Ordering::Relaxed) {
                flooder.each(&|_, _| "hem".into())?;
                flooder.paste(&costly, 150)?;
            }
            Ok(())
        });
        let waits = class.paced(&|_, line| ["visa", "håller"][line % 2].into(), 10, 4);
        done.store(true, Ordering::Relaxed);
        flood
            .join()
            .map_err(|_| io::Error::other("the flooder failed"))??;
        Ok(p99_in_ms(&waits?))
    })
}

/// The teacher's orders that bring every loose thing to the start room.
fn gathering_everything(world: &str) -> impl Iterator<Item = String> {
    let things = world.lines().filter_map(|it| it.strip_prefix("thing "));
    things.filter_map(|it| Some(format!("återkalla {}", it.split(' ').next()?)))
}

fn line(start: &str, repeated: &str, length: usize) -> String {
    let words = start.split_whitespace().chain(repeated.split(' ').cycle());
    let line = Vec::from_iter(words.take(length)).join(" ");
    line[..line.floor_char_boundary(LONGEST_LINE)].to_owned()
}
