//! `huset test`.

mod find;
mod setup;

use std::fmt::Display;
use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::time::Duration;

use self::setup::Setups;
use super::{Failure, files, note, print};
use crate::text::{Lang, clean, shown, tr};
use crate::transcript::{self, Numbered, Target, Transcript, TranscriptStep};

/// More than this many problems in one file mean that it is no transcript at all.
const PROBLEMS_SHOWN: usize = 100;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Transcripts, or folders to search for files that end in .test
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Run every transcript in this world, in place of its own
    #[arg(long, value_name = "FILE", conflicts_with = "connect")]
    world: Option<PathBuf>,

    /// Run against a server that is already up
    #[arg(long, value_name = "HOST:PORT", value_parser = host_and_port)]
    connect: Option<String>,

    /// That server's class code
    #[arg(long, value_name = "TEXT", requires = "connect")]
    code: Option<String>,

    /// How long to wait for each of that server's replies
    #[arg(
        long,
        value_name = "SECONDS",
        default_value_t = 15,
        requires = "connect"
    )]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3600))]
    timeout: u64,
}

fn host_and_port(text: &str) -> Result<String, &'static str> {
    match text.rsplit_once(':') {
        Some((host, port)) if !host.is_empty() && port.parse::<u16>().is_ok() => {
            Ok(text.to_owned())
        }
        _ => Err("give both host and port, as in localhost:4000"),
    }
}

/// Where the transcripts are played.
enum Servers {
    /// Each on a server of its own.
    Own(Setups),
    /// All on one that is already up.
    Shared(Target),
    /// That one has stopped answering, and waiting for it again would only take time.
    Lost,
}

pub(super) fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    let (tests, mut failed) = find::tests(&args.paths, lang);
    let mut servers = servers(&args, lang).unwrap_or_else(|failure| {
        complain(&failure, lang);
        Servers::Lost
    });
    let mut passed = 0;
    for path in &tests {
        let shown = shown(path);
        match run_file(
            &File {
                path,
                shown: &shown,
                lang,
            },
            &mut servers,
        ) {
            Ok(()) => {
                passed += 1;
                print(format_args!("ok   {shown}"))?;
            }
            Err(failure @ Failure::Output(_)) => return Err(failure),
            Err(failure) => {
                failed += 1;
                complain(&failure, lang);
                print(format_args!("FAIL {shown}"))?;
            }
        }
    }
    print(format_args!("{passed} passed, {failed} failed"))?;
    if failed == 0 {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}

fn servers(args: &Args, lang: Lang) -> Result<Servers, Failure> {
    let Some(host) = &args.connect else {
        return Setups::new(args.world.as_deref(), lang).map(Servers::Own);
    };
    let patience = Duration::from_secs(args.timeout);
    let address = reachable(host, patience).map_err(|error| {
        Failure::Input(tr!(
            lang,
            "kan inte ansluta till {host}: {error}; är servern igång?",
            "cannot connect to {host}: {error}; is the server running?"
        ))
    })?;
    Ok(Servers::Shared(Target {
        address,
        class_code: args.code.clone(),
        patience,
    }))
}

/// A name such as `localhost` has several addresses, and the server may listen on only one.
fn reachable(host: &str, patience: Duration) -> std::io::Result<SocketAddr> {
    let mut outcome = Err(std::io::ErrorKind::AddrNotAvailable.into());
    for address in host.to_socket_addrs()? {
        outcome =
            outcome.or_else(|_| TcpStream::connect_timeout(&address, patience).map(|_| address));
    }
    outcome
}

/// A transcript's file, for messages about it.
struct File<'a> {
    path: &'a Path,
    shown: &'a str,
    lang: Lang,
}

impl File<'_> {
    fn error(&self, line: usize, message: impl Display) {
        note(format_args!(
            "{}:{line}: {}: {message}",
            self.shown,
            self.lang.pick("fel", "error")
        ));
    }
}

fn run_file(file: &File, servers: &mut Servers) -> Result<(), Failure> {
    let files::TextFile { text, doubt, .. } = files::read_unmixed(file.path, file.lang)?;
    files::warn_of(doubt, &shown(file.path), file.lang);
    let transcript = read(file, &text)?;
    let verdict = match servers {
        Servers::Own(setups) => transcript::run(
            &transcript.steps,
            setups.for_file(file, &transcript.settings)?,
        ),
        Servers::Shared(target) => {
            fits_a_shared_server(file, &transcript)?;
            let verdict = transcript::run_against(&transcript.steps, target);
            if verdict
                .as_ref()
                .is_err_and(transcript::Failure::is_the_servers)
            {
                *servers = Servers::Lost;
            }
            verdict
        }
        Servers::Lost => return Err(Failure::Reported),
    };
    let Err(failure) = verdict else { return Ok(()) };
    let source = clean(text.lines().nth(failure.line - 1).unwrap_or_default());
    print(format_args!(
        "{}:{}: {}",
        file.shown,
        failure.line,
        failure.message(file.lang)
    ))?;
    print(format_args!("  {} | {}", failure.line, source.trim()))?;
    for line in failure.evidence(file.lang) {
        print(format_args!("  {line}"))?;
    }
    Err(Failure::Reported)
}

fn read(file: &File, text: &str) -> Result<Transcript, Failure> {
    transcript::parse(text).map_err(|problems| {
        for problem in problems.iter().take(PROBLEMS_SHOWN) {
            file.error(problem.line, problem.value.message(file.lang));
        }
        if let more @ 1.. = problems.len().saturating_sub(PROBLEMS_SHOWN) {
            note(tr!(file.lang, "… och {more} fel till", "… and {more} more"));
        }
        Failure::Reported
    })
}

/// Names each line that cannot work. The set-up may be true of the server anyway, but no `wait`.
fn fits_a_shared_server(file: &File, transcript: &Transcript) -> Result<(), Failure> {
    let shown = file.shown;
    for Numbered { line, value } in &transcript.settings {
        let keyword = value.keyword();
        note(tr!(
            file.lang,
            "{shown}:{line}: varning: `{keyword}` har ingen verkan med --connect, för den servern är redan inställd",
            "{shown}:{line}: warning: `{keyword}` has no effect with --connect, since that server is already set up"
        ));
    }
    let mut fits = Ok(());
    for step in transcript
        .steps
        .iter()
        .filter(|step| matches!(step.value, TranscriptStep::Wait(_)))
    {
        file.error(step.line, transcript::Failure::foreign_clock(file.lang));
        fits = Err(Failure::Reported);
    }
    fits
}

/// Tells of a failure that ends one test, and not the whole run.
fn complain(failure: &Failure, lang: Lang) {
    if !matches!(failure, Failure::Reported) {
        super::complain(failure, lang);
    }
}
