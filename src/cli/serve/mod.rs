//! `huset serve`: reads the worlds, listens, and says how to connect.

mod console;
mod game;
mod host_key;
mod ports;

use std::io;
use std::net::{AddrParseError, IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

pub(super) use game::{GameArgs, draw_seed, load_worlds};

use super::data::DataFolder;
use super::files::Loaded;
use super::watch::{self, ConsoleReader, Folders};
use super::{Failure, output, print, teacher_code};
use crate::base::Secret;
use crate::engine::Config;
use crate::server::{self, Driver, Keeper, Options, Service, Transports};
use crate::store::{Store, StoreError};
use crate::text::{Lang, secret, tr};

#[derive(clap::Args)]
pub(super) struct Args {
    /// World files, folders of them, or built-in worlds. The first is the shared house, unless it
    /// is a folder [default: the built-in ones]
    #[arg(value_name = "WORLD")]
    pub(super) worlds: Vec<PathBuf>,

    /// The address to listen on. 0.0.0.0 opens the server to the classroom
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1", value_parser = address)]
    bind: IpAddr,

    /// The port for telnet and netcat. 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 4000)]
    port: u16,

    /// The port for browsers [default: the port plus 80, or a free one with --port 0]
    #[arg(long, value_name = "N")]
    web_port: Option<u16>,

    /// Serve no web page, whatever --web-port says
    #[arg(long)]
    no_web: bool,

    /// A port for SSH, whose key is made once and kept with the data. 0 picks a free one
    #[arg(long, value_name = "N")]
    ssh_port: Option<u16>,

    #[command(flatten)]
    data: DataFolder,

    /// Keep nothing, whatever --data says
    #[arg(long)]
    no_save: bool,

    /// Start the houses anew. Names and scores stay
    #[arg(long)]
    fresh: bool,

    #[command(flatten)]
    game: GameArgs,

    /// A class code, asked for at login
    #[arg(long, value_name = "TEXT", value_parser = code)]
    code: Option<Secret>,

    /// Lift the rate limits, for tests and benchmarks. Size limits stay
    #[arg(long)]
    no_limits: bool,
}

fn address(word: &str) -> Result<IpAddr, AddrParseError> {
    match word {
        "localhost" => Ok(Ipv4Addr::LOCALHOST.into()),
        _ => word.parse(),
    }
}

/// Tidied as a player's answer will be, or it could never be matched.
fn code(text: &str) -> Result<Secret, &'static str> {
    Some(secret(text))
        .filter(|code| !code.reveal().is_empty())
        .ok_or("a code cannot be empty")
}

pub(super) fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    let (worlds, folders) = game::load_worlds_and_folders(&args.worlds, lang)?;
    let config = Config {
        rate_limits: !args.no_limits,
        class_code: args.code.clone(),
        saving: !args.no_save,
        ..args.game.config(&worlds, lang)?
    };
    output::never_wait();
    let runtime = server::runtime().map_err(|error| cannot_start(&error, lang))?;
    let result = runtime.block_on(serve(&args, worlds, folders, config, lang));
    // A search that is still running is of no use to anyone now.
    runtime.shutdown_background();
    result
}

async fn serve(
    args: &Args,
    worlds: Vec<Loaded>,
    folders: Folders,
    mut config: Config,
    lang: Lang,
) -> Result<(), Failure> {
    let signal = server::stop_signal().map_err(|error| cannot_start(&error, lang))?;
    let ports = ports::open(args, lang)?;
    let addresses = ports::addresses(&ports);
    let options = Options {
        max_connections: server::connection_limit(),
        web_port: addresses.get(&Service::Web).map(SocketAddr::port),
        ..Options::new(lang)
    };
    // After the ports, so that `--fresh` wipes nothing for a server that cannot start.
    let data_failure = args.data.failure(lang);
    let mut store = open_data(args, &worlds, &folders).map_err(data_failure)?;
    let code = teacher_code::choose(store.as_mut()).map_err(data_failure)?;
    let ssh = args
        .ssh_port
        .map(|_| host_key::ssh(store.as_mut(), &args.data, lang));
    let transports = Transports {
        ssh: ssh.transpose()?,
    };
    let keeper = store.map_or(Ok(Keeper::Nothing), |store| Keeper::everything(store, lang));
    let keeper = keeper.map_err(data_failure)?;
    let keeping = console::keeping(args, &code, lang);
    config.teacher_code = Some(code);
    let welcome = console::welcome(&addresses, &config.world.name, keeping, lang);
    let driver = Driver::start(config, options, keeper);
    print(welcome)?;
    watch::start(worlds, folders, &driver, ConsoleReader::Operator, lang);

    let mut asked_to_stop = false;
    server::serve(ports, transports, driver, async {
        signal.await;
        asked_to_stop = true;
    })
    .await;
    if !asked_to_stop {
        return Err(Failure::Input(tr!(
            lang,
            "servern stannade på grund av felet ovan",
            "the server stopped because of the error above"
        )));
    }
    print(lang.pick("\nServern är stängd.", "\nThe server has stopped."))
}

fn open_data(
    args: &Args,
    worlds: &[Loaded],
    folders: &Folders,
) -> Result<Option<Store>, StoreError> {
    if args.no_save {
        return Ok(None);
    }
    // A world that has errors just now must start anew too, for when it is mended.
    let (skipped, mut origins): (Vec<_>, Vec<_>) = folders.skipped().filter(|_| args.fresh).unzip();
    origins.extend(worlds.iter().map(|loaded| loaded.source.origin()));
    let mut store = Store::open(&args.data.server_file(), &origins)?;
    if args.fresh {
        store.start_anew()?;
        skipped.iter().for_each(|name| store.withdraw_world(name));
    }
    Ok(Some(store))
}

fn cannot_start(error: &io::Error, lang: Lang) -> Failure {
    Failure::Input(tr!(
        lang,
        "servern går inte att starta: {error}",
        "the server cannot start: {error}"
    ))
}
