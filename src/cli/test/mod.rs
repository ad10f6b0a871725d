//! `huset test`.

mod find;
mod setup;

use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::path::{Path, PathBuf};
use std::time::Duration;

use self::setup::Setups;
use super::diagnostics::Source;
use super::output::Stream;
use super::{Failure, files, print};
use crate::text::{Lang, Severity, report, shown, tr};
use crate::transcript::{self, Target};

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
        match run_file(path, &mut servers, lang) {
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

fn run_file(path: &Path, servers: &mut Servers, lang: Lang) -> Result<(), Failure> {
    let files::TextFile { text, doubt, .. } = files::read_unmixed(path, lang)?;
    let source = Source {
        name: shown(path),
        text,
    };
    files::warn_of(doubt, &source.name, lang);
    let refuse = |diagnostics: &[_]| {
        source.show(diagnostics, lang);
        Failure::Reported
    };
    let transcript = transcript::parse(&source.text).map_err(|diagnostics| refuse(&diagnostics))?;
    let verdict = match servers {
        Servers::Own(setups) => {
            let setup = setups.for_file(path, &transcript.settings, lang);
            transcript::run(
                &transcript.steps,
                setup.map_err(|diagnostic| refuse(&[diagnostic]))?,
            )
        }
        Servers::Shared(target) => {
            let unfit = transcript::unfit_for_running_server(&source.text, &transcript);
            if unfit.iter().any(|it| it.severity == Severity::Error) {
                return Err(refuse(&unfit));
            }
            source.show(&unfit, lang);
            let verdict = transcript::run_against(&transcript.steps, target);
            if verdict
                .as_ref()
                .is_err_and(transcript::Failure::blames_server)
            {
                *servers = Servers::Lost;
            }
            verdict
        }
        Servers::Lost => return Err(Failure::Reported),
    };
    let Err(failure) = verdict else { return Ok(()) };
    // A failed check is the test's result, and so belongs on stdout.
    let (diagnostic, colour) = (
        failure.diagnostic(&source.text),
        Stream::Stdout.has_colour(),
    );
    print(report(
        &source.name,
        &source.text,
        &[diagnostic],
        lang,
        colour,
    ))?;
    for line in failure.evidence(lang) {
        print(format_args!("  {line}"))?;
    }
    Err(Failure::Reported)
}

/// Tells of a failure that ends one test, and not the whole run.
fn complain(failure: &Failure, lang: Lang) {
    if !matches!(failure, Failure::Reported) {
        super::complain(failure, lang);
    }
}
