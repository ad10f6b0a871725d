//! Hands worlds to the running server, and tells the console.

use std::sync::Arc;
use std::sync::mpsc::{self, SyncSender};
use std::{io, thread};

use crate::cli::files;
use crate::cli::output::warn;
use crate::cli::worlds::Loaded;
use crate::cli::{Failure, note};
use crate::engine::ServedWorld;
use crate::house::{self, ProofBudget, Verdict};
use crate::render;
use crate::server::Driver;
use crate::text::{Lang, tr};
use crate::world::World;

/// How many worlds may wait for a proof. Any more go without, since it only gives a warning.
const MAX_WAITING: usize = 1000;

/// Who reads the console.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::cli) enum ConsoleReader {
    /// Whoever runs the server is told of reloads, and of a world that cannot be won.
    Operator,
    /// A player hears of reloads in the game, and wants no puzzles given away.
    Player,
}

/// A world, and its file as it is typed in a command.
type ToProve = (Arc<World>, String);

pub(super) struct Reloader {
    driver: Driver,
    reader: ConsoleReader,
    pub(super) lang: Lang,
    /// To a thread of its own, so that one long proof holds up no reload.
    proofs: SyncSender<ToProve>,
}

impl Reloader {
    pub(super) fn start(driver: Driver, reader: ConsoleReader, lang: Lang) -> io::Result<Self> {
        let (proofs, waiting) = mpsc::sync_channel(MAX_WAITING);
        let prove = move || waiting.iter().for_each(|it| warn_if_unwinnable(it, lang));
        thread::Builder::new().name("proofs".into()).spawn(prove)?;
        Ok(Self {
            driver,
            reader,
            lang,
            proofs,
        })
    }

    /// Adds the world or replaces the one of its name, and then tells the operator the `news`.
    pub(super) fn serve(&self, loaded: &Loaded, news: String) -> Result<(), Failure> {
        let world = ServedWorld::prepared(Arc::clone(&loaded.world));
        let answer = self.driver.serve_world(world, loaded.source.origin());
        // There is no answer once the server is stopping.
        if let Ok(Err(error)) = answer.blocking_recv() {
            let file = &loaded.source.file_name;
            return Err(Failure::Input(tr!(
                self.lang,
                "{file} kommer inte med, eftersom inget kan sparas just nu ({error}); spara filen igen senare",
                "{file} is left out, since nothing can be saved just now ({error}); save the file again later"
            )));
        }
        if self.reader == ConsoleReader::Operator {
            note(news);
        }
        self.prove(loaded);
        Ok(())
    }

    pub(super) fn reload(&self, loaded: &Loaded) -> Result<(), Failure> {
        let file = &loaded.source.file_name;
        self.serve(
            loaded,
            tr!(
                self.lang,
                "{file} är inläst på nytt.",
                "{file} is reloaded."
            ),
        )
    }

    pub(super) fn withdraw(&self, name: &str) {
        let _ = self.driver.withdraw_world(name).blocking_recv();
    }

    pub(super) fn prove(&self, Loaded { source, world }: &Loaded) {
        if let (ConsoleReader::Operator, Some(file)) = (self.reader, &source.file) {
            let _ = self
                .proofs
                .try_send((Arc::clone(world), files::as_typed(file)));
        }
    }
}

fn warn_if_unwinnable((world, file): ToProve, lang: Lang) {
    let Verdict::No(reasons) = house::prove(Arc::clone(&world), ProofBudget::CHECK).verdict else {
        return;
    };
    let cause = render::causes(&world, &reasons).pop();
    let cause = cause.map(|cause| format!("\n{file}:{}: {}", cause.line, cause.message(lang)));
    let warning = tr!(
        lang,
        "{file} går inte att vinna, men går att spela. Läs mer med: huset check {file}{}",
        "{file} cannot be won, but can be played. Learn more with: huset check {file}{}",
        cause.unwrap_or_default()
    );
    warn(warning, lang);
}
