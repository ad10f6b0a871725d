//! `huset serve`: reads the worlds, listens, and says how to connect.

mod certificate;
mod console;
mod host_key;
mod networks;
mod ports;
mod serving;
mod words;

use std::net::{AddrParseError, IpAddr, Ipv4Addr};
use std::path::{Path, PathBuf};
use std::{env, io};

use self::certificate::TlsArgs;
use self::console::Console;
use self::serving::Serving;
use super::data::DataFolder;
use super::game_args::{GameArgs, load_worlds_and_folders};
use super::output::warn;
use super::watch::{self, ConsoleReader, Folders};
use super::worlds::Loaded;
use super::{Failure, output, print, teacher_code};
use crate::base::Secret;
use crate::engine::Config;
use crate::server::{self, Driver, Keeper, Options, PageAddress, Server, Service, Transports};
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

    /// A public address of the page, behind a proxy, such as https://huset.example. May be repeated
    #[arg(long = "origin", value_name = "URL", conflicts_with = "no_web")]
    origins: Vec<PageAddress>,

    #[command(flatten)]
    tls: TlsArgs,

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

    /// A person has started it with no flags, perhaps by a double click, and can type in its window.
    #[arg(skip)]
    pub(super) is_interactive: bool,
}

impl Args {
    /// What clap cannot see. Whoever gives a certificate must not believe that it is used.
    pub(super) fn wrong_usage(&self) -> Option<&'static str> {
        (self.no_web && self.tls.tls_cert.is_some() && self.tls.tls_port.is_none()).then_some(
            "with '--no-web', '--tls-cert' encrypts nothing. Add '--tls-port <N>' for telnet over TLS",
        )
    }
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
    let (worlds, folders) = load_worlds_and_folders(&args.worlds, lang)?;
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
    let (tls, certified) = args.tls.load(lang)?.unzip();
    let ports = ports::open(args.bind, &ports::wanted(args, lang)?, lang)?;
    let options = Options {
        max_connections: server::connection_limit(),
        web_port: ports::numbers(&ports).get(&Service::Web).copied(),
        ..Options::new(lang)
    };

    // After the above, so that `--fresh` wipes nothing for a server that cannot start.
    let data_failure = |error| data_failure(error, args, lang);
    let mut store = open_data(args, &worlds, &folders).map_err(data_failure)?;
    warn_of_a_temporary_folder(args, lang);
    let drawn = teacher_code::draw(lang)?;
    let teacher_code = teacher_code::choose(store.as_mut(), drawn).map_err(data_failure)?;
    let mut load_ssh = || host_key::ssh(store.as_mut(), &args.data, lang);
    let ssh = match args.ssh_port {
        Some(_) => Some(load_ssh()?),
        // For when the class is let in, which can be done without it.
        None if args.is_interactive => load_ssh().ok(),
        None => None,
    };
    let keeper = store.map_or(Ok(Keeper::Nothing), |store| Keeper::everything(store, lang));
    let keeper = keeper.map_err(data_failure)?;

    let console = Console {
        lang,
        world: config.world.name.to_string(),
        origin: args.origins.first().cloned(),
        certified,
        ssh_fingerprint: ssh.as_ref().map(|it| it.fingerprint().into()),
        folder: (!args.no_save).then(|| args.data.shown()),
        is_fresh: args.fresh,
        way_to_code: console::way_to_code(args, &teacher_code, lang),
        is_interactive: args.is_interactive,
    };
    config.teacher_code = Some(teacher_code.clone());
    let driver = Driver::start(config, options, keeper);
    let (ready, origins) = (console::ready_line(&ports), args.origins.clone());
    let serving = Serving {
        server: Server::new(Transports { ssh, tls, origins }, driver.clone()),
        ip: args.bind,
        ports,
        console,
        teacher_code,
    };
    print(format!("{ready}\n\n{}", serving.welcome()))?;
    watch::start(worlds, folders, &driver, ConsoleReader::Operator, lang);
    serving.until(signal).await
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

/// Windows starts a program that is still in its zip file in a folder that cannot be written.
fn data_failure(error: StoreError, args: &Args, lang: Lang) -> Failure {
    let is_unwritable = matches!(error, StoreError::Io(_) | StoreError::Sql(_));
    let failure = args.data.failure(lang)(error);
    if args.is_interactive && is_unwritable {
        return Failure::Input(format!("{failure}\n{}", way_to_a_folder(lang)));
    }
    failure
}

/// Other programs unpack it to a folder that they soon remove.
fn warn_of_a_temporary_folder(args: &Args, lang: Lang) {
    let is_within = |here: PathBuf| Ok(here.starts_with(env::temp_dir().canonicalize()?));
    let is_temporary = || Path::new(".").canonicalize().and_then(is_within);
    if args.is_interactive && is_temporary().unwrap_or(false) {
        let warning = tr!(
            lang,
            "huset körs i en tillfällig mapp, så det som sparas kan försvinna.\n{}",
            "huset runs in a temporary folder, so what is saved may be lost.\n{}",
            way_to_a_folder(lang)
        );
        warn(warning, lang);
    }
}

fn way_to_a_folder(lang: Lang) -> &'static str {
    lang.pick(
        "Ligger programmet i en zip-fil? Packa upp det till en egen mapp, till exempel\n\
         på skrivbordet, och starta det därifrån.",
        "Is the program in a zip file? Unpack it to a folder of your own, such as one\n\
         on the desktop, and start it from there.",
    )
}

fn cannot_start(error: &io::Error, lang: Lang) -> Failure {
    Failure::Input(tr!(
        lang,
        "servern går inte att starta: {error}",
        "the server cannot start: {error}"
    ))
}
