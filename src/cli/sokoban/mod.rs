//! `huset sokoban`: list, solve and generate levels.

mod collections;
mod solve;

use std::path::{Path, PathBuf};
use std::time::Duration;

pub(super) use collections::load_collections;

use super::random;
use super::{Failure, note, print};
use crate::games::sokoban::{self, Difficulty, LevelKind};
use crate::text::{Lang, tr};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Print each level's number, size, boxes and title
    List {
        /// A level file, or a built-in collection: mål or lådor
        file: PathBuf,
    },
    /// Print each level's solution, or that it is impossible or unknown
    Solve {
        /// A level file, or a built-in collection: mål or lådor
        file: PathBuf,
        /// Only this level, counted from 1
        #[arg(long, value_name = "N")]
        level: Option<usize>,
        /// The time for each level
        #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
        time: Duration,
        /// The memory for each level. One level is solved at a time on each core
        #[arg(long, value_name = "MIB", default_value_t = 512, value_parser = clap::value_parser!(u16).range(1..=16_384))]
        memory: u16,
    },
    /// Print a new level that can be won
    Generate {
        #[arg(long, value_enum, default_value_t = KindName::Boxes)]
        kind: KindName,
        #[arg(long, value_enum, default_value_t = DifficultyName::Medium)]
        difficulty: DifficultyName,
        /// The same seed gives the same level [default: from the system]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum KindName {
    /// The player must reach the goal
    Goal,
    /// Every box must stand on a target
    Boxes,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum DifficultyName {
    Easy,
    Medium,
    Hard,
}

fn seconds(word: &str) -> Result<Duration, &'static str> {
    let seconds = word.replace(',', ".").parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .filter(|time| !time.is_zero())
        .ok_or("the time is a number of seconds above zero, such as 10 or 0.5")
}

pub(super) fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    match args.task {
        Task::List { file } => list(&file, lang),
        Task::Solve {
            file,
            level,
            time,
            memory,
        } => {
            let memory = usize::from(memory).saturating_mul(1 << 20);
            solve::run(&file, level, solve::Limits { time, memory }, lang)
        }
        Task::Generate {
            kind,
            difficulty,
            seed,
        } => generate(kind, difficulty, seed, lang),
    }
}

fn list(file: &Path, lang: Lang) -> Result<(), Failure> {
    let file = collections::file_or_builtin(file, lang)?;
    for (number, level) in file.collection.playable() {
        print(format_args!(
            "{number}\t{}x{}\t{}\t{}",
            level.width(),
            level.height(),
            level.box_count(),
            level.title()
        ))?;
    }
    file.fail_on_bad_levels(lang)
}

fn generate(
    kind: KindName,
    difficulty: DifficultyName,
    seed: Option<u64>,
    lang: Lang,
) -> Result<(), Failure> {
    let kind = match kind {
        KindName::Goal => LevelKind::Goal,
        KindName::Boxes => LevelKind::Boxes,
    };
    let difficulty = match difficulty {
        DifficultyName::Easy => Difficulty::Easy,
        DifficultyName::Medium => Difficulty::Medium,
        DifficultyName::Hard => Difficulty::Hard,
    };
    let seed = seed.map_or_else(|| new_seed(lang), Ok)?;
    print(sokoban::generate(kind, difficulty, seed).to_file())
}

fn new_seed(lang: Lang) -> Result<u64, Failure> {
    // Short enough to type.
    let seed = random::seed(lang)? % 1_000_000_000;
    note(tr!(
        lang,
        "Samma bana igen: --seed {seed}",
        "The same level again: --seed {seed}"
    ));
    Ok(seed)
}
