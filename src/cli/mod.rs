//! The command line: a module for each subcommand, and what they share.

mod backup;
mod check;
mod data;
mod destination;
mod diagnostics;
mod export;
mod files;
mod folder;
mod game_args;
mod map;
mod new;
mod output;
mod play;
mod queue;
mod random;
mod serve;
mod sokoban;
mod teacher_code;
mod test;
mod watch;
mod window;
mod worlds;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use self::output::{complain, note, print};
use crate::text::{Lang, shown};
use crate::world::builtin;

const WRONG_USAGE: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  huset                      Serve the built-in house on this computer
  huset --bind 0.0.0.0       Open it to the classroom
  huset play                 Play alone, in this terminal
  huset new min.txt          Start a world of your own
  huset check min.txt        Find its faults, and whether it can be won
  huset min.txt              Serve it, and follow it as you edit
  huset serve inlämnat/      Serve every world in a folder";

/// A multi-user text game server for the classroom.
///
/// Without a subcommand it serves.
#[derive(Parser)]
#[command(name = "huset", version, after_help = EXAMPLES)]
struct Cli {
    /// The language of messages
    #[arg(long, global = true, value_name = "sv|en", default_value = "sv", value_parser = language)]
    lang: Lang,

    #[command(subcommand)]
    subcommand: Subcommand,
}

#[derive(clap::Subcommand)]
enum Subcommand {
    /// Serve to browsers, telnet, netcat and SSH (the default)
    Serve(serve::Args),
    /// Play alone, in this terminal
    Play(play::Args),
    /// Write a small world to start from
    New(new::Args),
    /// Report the problems in worlds, and whether they can be won
    Check(check::Args),
    /// Draw a world as text, SVG or DOT
    Map(map::Args),
    /// Run transcripts
    Test(test::Args),
    /// Copy the server's data, also while it is being served
    Backup(backup::Args),
    /// Write the workshop's worlds as files
    Export(export::Args),
    /// Print the teacher's code
    TeacherCode(teacher_code::Args),
    /// List, solve and generate Sokoban levels
    Sokoban(sokoban::Args),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

fn language(word: &str) -> Result<Lang, &'static str> {
    Lang::parse(word).ok_or("the languages are sv and en")
}

/// Why a subcommand did not succeed.
#[derive(Debug, thiserror::Error)]
enum Failure {
    /// Bad input. The text names the cause and the way out, in the user's language.
    #[error("{0}")]
    Input(String),
    /// A failed test or check, of which all has been said already.
    #[error("the failure has been reported")]
    Reported,
    #[error("cannot write the result: {0}")]
    Output(#[source] io::Error),
}

pub(crate) fn run() -> ExitCode {
    // The shells of Windows leave it to the program to expand `*.txt`.
    let Cli { lang, subcommand } = match parse(wild::args_os().collect()) {
        Ok(cli) => cli,
        Err(error) => return explain_usage(&error),
    };
    output::start_logging();
    let result = match subcommand {
        Subcommand::Serve(args) => serve::run(args, lang),
        Subcommand::Play(args) => play::run(args, lang),
        Subcommand::New(args) => new::run(args, lang),
        Subcommand::Check(args) => check::run(args, lang),
        Subcommand::Map(args) => map::run(args, lang),
        Subcommand::Test(args) => test::run(args, lang),
        Subcommand::Backup(args) => backup::run(args, lang),
        Subcommand::Export(args) => export::run(args, lang),
        Subcommand::TeacherCode(args) => teacher_code::run(args, lang),
        Subcommand::Sokoban(args) => sokoban::run(args, lang),
        Subcommand::Completions { shell } => completions(shell),
    };
    let status = result.map_or_else(|failure| explain(&failure, lang), |()| ExitCode::SUCCESS);
    output::finish();
    if status != ExitCode::SUCCESS {
        window::keep_open(lang);
    }
    status
}

/// Reads the command line, or gives a word on usage.
///
/// Where `serve` is left out a world must look like a path, so that a new subcommand can never
/// break a script.
fn parse(mut args: Vec<OsString>) -> Result<Cli, clap::Error> {
    let is_serve_left_out = leaves_out_serve(&args);
    let has_flags = args.iter().skip(1).any(|word| {
        let word = word.to_string_lossy();
        word.starts_with('-') && !word.starts_with("--lang")
    });
    if is_serve_left_out {
        args.insert(args.len().min(1), "serve".into());
    }
    let mut cli = Cli::try_parse_from(args)?;
    if let Subcommand::Serve(serve) = &mut cli.subcommand {
        let mut worlds = serve.worlds.iter().map(|world| shown(world));
        if is_serve_left_out && let Some(word) = worlds.find(|word| !looks_like_path(word)) {
            let advice = match Cli::command().find_subcommand(&word) {
                Some(_) => format!("Put the subcommand before the flags: 'huset {word} …'"),
                None => format!(
                    "'{word}' is not a path. Put the subcommand first: 'huset play {word}' or 'huset serve {word}'"
                ),
            };
            return Err(Cli::command().error(ErrorKind::InvalidSubcommand, advice));
        }
        if let Some(advice) = serve.wrong_usage() {
            return Err(Cli::command().error(ErrorKind::ArgumentConflict, advice));
        }
        serve.is_interactive = !has_flags && window::is_attended();
    }
    Ok(cli)
}

/// To clap, `--help` and `--version` are errors too, but ones that go to stdout.
fn explain_usage(error: &clap::Error) -> ExitCode {
    let _ = error.print();
    if !error.use_stderr() {
        return ExitCode::SUCCESS;
    }
    window::keep_open(Lang::default());
    ExitCode::from(WRONG_USAGE)
}

fn looks_like_path(word: &str) -> bool {
    word.contains(['.', '/', '\\'])
}

fn leaves_out_serve(args: &[OsString]) -> bool {
    let mut words = args.iter().skip(1).map(|word| word.to_string_lossy());
    let mut first = words.next();
    while let Some(flag) = first.take_if(|word| word.starts_with("--lang")) {
        first = words.nth(usize::from(flag == "--lang"));
    }
    match first.as_deref() {
        None => true,
        Some("-h" | "--help" | "-V" | "--version") => false,
        // So that `huset slottet` is told how to serve it.
        Some(word) if builtin::NAMES.contains(&word) => true,
        Some(word) => word.starts_with('-') || looks_like_path(word),
    }
}

fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "huset", &mut script);
    print(String::from_utf8_lossy(&script).trim_end())
}

fn explain(failure: &Failure, lang: Lang) -> ExitCode {
    match failure {
        Failure::Reported => {}
        // Whoever read the output, such as `head`, has seen enough.
        Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
        _ => complain(failure, lang),
    }
    ExitCode::FAILURE
}
