//! `huset play`: one player on stdin and stdout, on the server's engine but with no socket.

mod console;
mod game;
mod pipe;
mod record;
mod terminal;

use std::path::PathBuf;

use self::game::SoloGame;
use self::record::Recorder;
use super::Failure;
use super::data::DataFolder;
use super::game_args::{GameArgs, load_worlds};
use super::watch::{self, ConsoleReader, Folders};
use crate::command::Mode;
use crate::engine::Config;
use crate::server::{self, Driver, Keeper, Options, SaveSlot};
use crate::text::{Lang, Name, tr};

/// A line, or `None` at the end of input.
type Typed = std::io::Result<Option<String>>;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A world file, or a built-in world [default: huset]
    #[arg(value_name = "WORLD")]
    world: Option<PathBuf>,

    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    data: DataFolder,

    /// Write the game to a new file, as a transcript for `huset test`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub(super) fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    let worlds = load_worlds(args.world.as_slice(), lang)?;
    let config = Config {
        mode: Mode::Alone,
        ..args.game.config(&worlds, lang)?
    };
    let player =
        Name::new(lang.pick("Spelaren", "Player")).map_err(|error| cannot_start(error, lang))?;
    let create = |path| Recorder::create(path, &args, &config, player.clone(), lang);
    let mut recorder = args.record.as_deref().map(create).transpose()?;
    let keeper = Keeper::OnRequest(SaveSlot {
        file: args.data.saved_games_file(),
        origins: worlds
            .iter()
            .take(1)
            .map(|loaded| loaded.source.origin())
            .collect(),
        lang,
    });

    let runtime = server::runtime().map_err(|error| cannot_start(error, lang))?;
    let played = runtime.block_on(async {
        let driver = Driver::start(config, Options::new(lang), keeper);
        watch::start(
            worlds,
            Folders::default(),
            &driver,
            ConsoleReader::Player,
            lang,
        );
        let played = SoloGame::open(&driver, recorder.as_mut(), lang)?
            .play(&player)
            .await;
        driver.stop().await;
        played
    });
    // A search that is still running is of no use to anyone now.
    runtime.shutdown_background();
    played.and(recorder.map_or(Ok(()), Recorder::finish))
}

fn cannot_start(error: impl std::fmt::Display, lang: Lang) -> Failure {
    Failure::Input(tr!(
        lang,
        "spelet går inte att starta: {error}",
        "the game cannot start: {error}"
    ))
}
