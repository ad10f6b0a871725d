//! `huset sokoban solve`: a level at a time on each core, printed in order.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::super::{Failure, print};
use super::collections::{self, LevelFile};
use crate::games::sokoban::{Level, Solvability, SolverBudget, solve};
use crate::text::{Lang, tr};

/// What each level may take.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) time: Duration,
    pub(super) memory: usize,
}

type Numbered<'a> = (usize, &'a Arc<Level>);

pub(super) fn run(
    file: &Path,
    only: Option<usize>,
    limits: Limits,
    lang: Lang,
) -> Result<(), Failure> {
    let file = collections::file_or_builtin(file, lang)?;
    if let Some(number) = only {
        return solve_all(&[(number, pick(&file, number, lang)?)], limits);
    }
    let soundness = file.fail_on_bad_levels(lang);
    solve_all(&file.collection.playable().collect::<Vec<_>>(), limits)?;
    soundness
}

fn pick(file: &LevelFile, number: usize, lang: Lang) -> Result<&Arc<Level>, Failure> {
    let LevelFile { source, collection } = file;
    match collection.level(number) {
        Some(Ok(level)) => Ok(level),
        Some(Err(diagnostic)) => {
            source.show(&[diagnostic], lang);
            Err(Failure::Reported)
        }
        None => Err(Failure::Input(tr!(
            lang,
            "{}: det finns ingen bana {number}. Den första är 1 och den sista {}.",
            "{}: there is no level {number}. The first is 1 and the last {}.",
            source.name,
            collection.len()
        ))),
    }
}

fn solve_all(levels: &[Numbered], limits: Limits) -> Result<(), Failure> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let next = &AtomicUsize::new(0);
    let cancelled = &AtomicBool::new(false);
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..cores.min(levels.len()) {
            let sender = sender.clone();
            scope.spawn(move || {
                while let Some(&(number, level)) = levels.get(next.fetch_add(1, Ordering::Relaxed))
                    && sender
                        .send((number, solve_one(level, limits, cancelled)))
                        .is_ok()
                {}
            });
        }
        drop(sender);
        let printed = print_in_order(levels, results);
        // When the reader has gone, as `head` does, the searches under way are of no use.
        cancelled.store(true, Ordering::Relaxed);
        printed
    })
}

fn solve_one(level: &Arc<Level>, limits: Limits, cancelled: &AtomicBool) -> Solvability {
    let started = Instant::now();
    let budget = SolverBudget {
        nodes: u64::MAX,
        memory: limits.memory,
    };
    solve(level, budget, &|| {
        started.elapsed() >= limits.time || cancelled.load(Ordering::Relaxed)
    })
}

fn print_in_order(
    levels: &[Numbered],
    results: mpsc::Receiver<(usize, Solvability)>,
) -> Result<(), Failure> {
    let progress = progress_bar(levels.len());
    let mut numbers = levels.iter().map(|(number, _)| number).peekable();
    let mut waiting = BTreeMap::new();
    for (number, verdict) in results {
        progress.inc(1);
        waiting.insert(number, verdict);
        while let Some((number, verdict)) =
            numbers.peek().and_then(|next| waiting.remove_entry(next))
        {
            numbers.next();
            progress.suspend(|| match verdict {
                Solvability::Solved(lurd) => print(format_args!("{number}\tsolved\t{lurd}")),
                Solvability::Impossible => print(format_args!("{number}\timpossible")),
                Solvability::Unknown => print(format_args!("{number}\tunknown")),
            })?;
        }
    }
    Ok(())
}

/// It draws on stderr, only if that is a terminal, and clears itself when dropped.
fn progress_bar(levels: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {elapsed}");
    let bar = ProgressBar::new(levels as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    bar
}
