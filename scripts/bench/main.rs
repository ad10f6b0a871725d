//! Measures huset beside a server that does nothing. `cargo bench` runs all of it, and
//! `cargo bench --bench speed -- WORD` the rows whose names hold that word.
//!
//! The figures move from run to run, so compare only the two columns of one run.

mod authors;
mod baseline;
mod costly;
mod crowd;
mod grid;
mod large;
mod subject;
mod tenfold;
mod traffic;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crowd::{Crowd, Script};
use subject::{Running, Subject};

/// Each figure is the median of this many, each on a new server, the two servers taking turns.
const ROUNDS: usize = 3;
const CLASS: usize = 30;
const SPAN: Duration = Duration::from_secs(2);
const PACED_SECONDS: usize = 4;

/// A name, and how to measure it for either column.
type Row<T> = (&'static str, fn(T) -> io::Result<f64>);

const BESIDE_THE_BASELINE: &[Row<Subject>] = &[
    ("`visa` a second, 30 in a room", |subject| {
        rate(subject, 30, "", &look)
    }),
    ("`visa` a second, 500 in a room", |subject| {
        rate(subject, 500, "", &look)
    }),
    ("`säg` lines delivered a second, 30 talking", |subject| {
        Ok(29.0 * rate(subject, 30, "", &talk)?)
    }),
    ("`gå` a second, 30 walking, stored", |subject| {
        rate(subject, 30, "", &walk)
    }),
    (
        "`ta` and `släpp` a second, 30 in a room, stored",
        |subject| rate(subject, 30, "gå N", &juggle),
    ),
    ("p99 in ms, 1,000 at one command a second", |subject| {
        slowest_percent(&subject.start()?)
    }),
    ("p99 in ms, the same while 30 ask for hints", |subject| {
        while_searching(&subject.start()?)
    }),
    (
        "p99 in ms, 30 playing while one floods",
        costly::beside_a_flood,
    ),
    (
        "p99 in ms, 30 playing while 30 authors type in 100 rooms",
        |subject| authors::players_beside(subject, CLASS, 100),
    ),
    (
        "p99 in ms, 30 playing while 30 authors type in 256 KiB",
        |subject| authors::players_beside(subject, CLASS, usize::MAX),
    ),
    (
        "ms for an author to save, check and draw 100 rooms",
        authors::one_check,
    ),
    ("ms for the costliest line of 10 words", |subject| {
        costly::slowest(subject, 10)
    }),
    ("ms for the costliest line of 20 words", |subject| {
        costly::slowest(subject, 20)
    }),
    ("ms for the costliest line of 40 words", |subject| {
        costly::slowest(subject, 40)
    }),
    ("ms for the costliest line of 4,096 bytes", |subject| {
        costly::slowest(subject, 2048)
    }),
    (
        "ms for a refused `gå`, 200 teams of 2,000 rooms, database locked",
        large::refusal,
    ),
    (
        "ms of the longest wait in a reload, 200 teams of 2,000 rooms",
        large::longest_wait_in_reload,
    ),
    ("KiB a connection, 10,000 logged in", memory_a_connection),
    ("ms from start to the first login", time_to_first_login),
];

const TENFOLD: &[Row<usize>] = &[
    ("µs a line, 30 or 300 in `slottet`", |scale| {
        tenfold::in_slottet(scale, tenfold::LESSON)
    }),
    ("µs a hint, 30 or 300 in `slottet`", |scale| {
        tenfold::in_slottet(scale, tenfold::HINTS)
    }),
    ("µs a line, 225 or 2,025 rooms", |scale| {
        tenfold::in_grid(scale, tenfold::LESSON)
    }),
    ("µs a hint, 225 or 2,025 rooms", |scale| {
        tenfold::in_grid(scale, tenfold::HINTS)
    }),
    (
        "p99 in ms, 30 playing while 30 or 300 pages walk",
        tenfold::beside_pages,
    ),
    (
        "p99 in ms, 30 playing while 30 or 300 authors type",
        |scale| authors::players_beside(Subject::Huset, CLASS * scale, 100),
    ),
    ("ms for the teacher's table of 30 or 300 authors", |scale| {
        authors::class_table(CLASS * scale)
    }),
];

const TRAFFIC: &[Row<&str>] = &[
    ("Bytes a move, in `huset`", traffic::in_huset),
    ("Bytes a move, in 196 rooms", |path| {
        traffic::in_grid(path, 14)
    }),
    ("Bytes a move, in 2,025 rooms", |path| {
        traffic::in_grid(path, 45)
    }),
    ("Bytes a move, in 10,000 rooms", |path| {
        traffic::in_grid(path, 100)
    }),
];

fn look(_: usize, _: usize) -> String {
    "visa".into()
}

fn talk(_: usize, line: usize) -> String {
    format!("säg hej på er allihop, för {line}:e gången")
}

fn walk(_: usize, line: usize) -> String {
    ["gå Ö", "gå V"][line % 2].into()
}

fn juggle(client: usize, line: usize) -> String {
    format!("{} sak{client}", ["ta", "släpp"][line % 2])
}

/// Half of the lines are stored.
fn stroll(_: usize, line: usize) -> String {
    ["visa", "gå Ö", "håller", "gå V"][line % 4].into()
}

fn rate(subject: Subject, size: usize, first: &str, script: Script<'_>) -> io::Result<f64> {
    let server = subject.start()?;
    let mut crowd = Crowd::gather(server.address, "Bot", size)?;
    crowd.each(&|_, _| first.into())?;
    crowd.flat_out(script, SPAN)
}

fn slowest_percent(server: &Running) -> io::Result<f64> {
    let mut crowd = Crowd::gather(server.address, "Bot", 1000)?;
    crowd.each(&look)?;
    let waits = crowd.paced(&stroll, 1, PACED_SECONDS)?;
    Ok(crowd::p99_in_ms(&waits))
}

/// Thirty more keep the solver busy. The baseline has none, and is measured as before.
fn while_searching(server: &Running) -> io::Result<f64> {
    let done = AtomicBool::new(server.subject == Subject::Baseline);
    let search = || -> io::Result<()> {
        let mut askers = Crowd::gather(server.address, "Asker", 30)?;
        askers.each(&|_, _| "spela sokoban lådor".into())?;
        while !done.load(Ordering::Relaxed) {
            askers.each(&|client, _| ["slumpa svår", "ledtråd"][client % 2].into())?;
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let searching = scope.spawn(search);
        let result = slowest_percent(server);
        done.store(true, Ordering::Relaxed);
        searching
            .join()
            .map_err(|_| io::Error::other("the askers failed"))?
            .and(result)
    })
}

fn memory_a_connection(subject: Subject) -> io::Result<f64> {
    const CONNECTIONS: usize = 10_000;
    let server = subject.start()?;
    let _first = Crowd::gather(server.address, "First", 1)?;
    let before = server.memory()?;
    let _crowd = Crowd::gather(server.address, "Bot", CONNECTIONS)?;
    Ok((server.memory()? - before) / CONNECTIONS as f64)
}

fn time_to_first_login(subject: Subject) -> io::Result<f64> {
    let start = Instant::now();
    let server = subject.start()?;
    Crowd::gather(server.address, "Bot", 1)?;
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}

/// Prints the rows whose names hold `wanted`, each measured for both columns.
fn table<T: Copy>(columns: [(&str, T); 2], rows: &[Row<T>], wanted: &str) -> io::Result<()> {
    let rows = Vec::from_iter(rows.iter().filter(|(name, _)| name.contains(wanted)));
    if !rows.is_empty() {
        let [(first, _), (second, _)] = columns;
        println!("\n| | {first} | {second} | Ratio |\n| --- | --- | --- | --- |");
    }
    for (name, measure) in rows {
        let mut figures = [Vec::new(), Vec::new()];
        for _ in 0..ROUNDS {
            for ((_, column), figures) in columns.iter().zip(&mut figures) {
                figures.push(measure(*column)?);
            }
        }
        let [first, second] = figures.map(median);
        let decimals = match second {
            ..10.0 => 2,
            ..100.0 => 1,
            _ => 0,
        };
        let ratio = second / first;
        println!("| {name} | {first:.decimals$} | {second:.decimals$} | {ratio:.2} |");
    }
    Ok(())
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

fn main() -> io::Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let wanted = std::env::args()
        .skip(1)
        .find(|word| !word.starts_with('-'))
        .unwrap_or_default();
    if wanted == "serve" {
        return baseline::serve();
    }
    let servers = [("Baseline", Subject::Baseline), ("huset", Subject::Huset)];
    table(servers, BESIDE_THE_BASELINE, &wanted)?;
    table([("Usual", 1), ("Ten times", 10)], TENFOLD, &wanted)?;
    let clients = [("Plain JSON", traffic::PLAIN), ("Pages", traffic::PAGE)];
    table(clients, TRAFFIC, &wanted)
}
