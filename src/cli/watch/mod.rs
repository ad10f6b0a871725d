//! Live reload: follows the served world files as their author saves them.

use std::path::Path;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use notify::{PollWatcher, RecursiveMode, Watcher};

use super::files::{self, Loaded, WorldSource};
use super::{Failure, note};
use crate::command;
use crate::engine::ServedWorld;
use crate::house::{self, ProofBudget, Verdict};
use crate::render;
use crate::server::Driver;
use crate::text::{Lang, tr};
use crate::world::World;

/// The contents are polled, since that also sees through renames, links and network drives.
const POLL: Duration = Duration::from_millis(250);
/// An editor may save in two steps, and half a world would make players lose their things.
const QUIET: Duration = Duration::from_millis(900);

/// Who reads the console.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ConsoleReader {
    /// Whoever runs the server is told of reloads, and of a world that cannot be won.
    Operator,
    /// A player hears of reloads in the game, and wants no puzzles given away.
    Player,
}

/// Watches each world on a thread of its own, so that neither start-up nor the engine waits.
pub(super) fn start(worlds: Vec<Loaded>, driver: &Driver, audience: ConsoleReader, lang: Lang) {
    for loaded in worlds {
        let watcher = WorldWatcher {
            driver: driver.clone(),
            audience,
            lang,
        };
        let thread = thread::Builder::new().name("world".into());
        if let Err(error) = thread.spawn(move || watcher.run(loaded)) {
            tracing::warn!(%error, "a world will not be reloaded");
        }
    }
}

struct WorldWatcher {
    driver: Driver,
    audience: ConsoleReader,
    lang: Lang,
}

impl WorldWatcher {
    fn run(&self, Loaded { source, world }: Loaded) {
        world.layout();
        command::prepare(&world);
        let Some(file) = source.file.clone() else {
            return;
        };
        self.warn_if_unwinnable(&source, &world);
        // A pipe can be read only once.
        if file.is_file()
            && let Err(error) = self.watch(&file, source.text)
        {
            tracing::warn!(%error, ?file, "the file will not be reloaded");
        }
    }

    fn watch(&self, file: &Path, mut last_text: String) -> notify::Result<()> {
        let (changed, changes) = mpsc::channel();
        let polling = notify::Config::default()
            .with_poll_interval(POLL)
            .with_compare_contents(true);
        // While the file is gone there are only errors, and its return is a change.
        let report =
            move |event: notify::Result<notify::Event>| drop(event.map(|_| changed.send(())));
        let mut watcher = PollWatcher::new(report, polling)?;
        watcher.watch(file, RecursiveMode::NonRecursive)?;
        // The first round is for an edit made before the watching began.
        loop {
            while changes.recv_timeout(QUIET).is_ok() {}
            if let Err(failure) = self.reload(file, &mut last_text) {
                note(tr!(
                    self.lang,
                    "fel: {failure}\nHuset är som förut.",
                    "error: {failure}\nThe house is as before."
                ));
            }
            if changes.recv().is_err() {
                return Ok(());
            }
        }
    }

    fn reload(&self, file: &Path, last_text: &mut String) -> Result<(), Failure> {
        let source = files::world_source(file, self.lang)?;
        if source.text == *last_text || source.file.is_none() {
            return Ok(());
        }
        last_text.clone_from(&source.text);
        let world = files::read_world(&source, self.lang)?;
        world.layout();
        command::prepare(&world);
        // The world is served already, so the store has no part in this, and it cannot fail.
        drop((self.driver).serve_world(ServedWorld::new(Arc::clone(&world)), source.origin()));
        if self.audience == ConsoleReader::Operator {
            let file = &source.file_name;
            note(tr!(
                self.lang,
                "{file} är inläst på nytt.",
                "{file} is reloaded."
            ));
        }
        self.warn_if_unwinnable(&source, &world);
        Ok(())
    }

    fn warn_if_unwinnable(&self, source: &WorldSource, world: &Arc<World>) {
        if self.audience == ConsoleReader::Player {
            return;
        }
        let Verdict::No(reasons) = house::prove(Arc::clone(world), ProofBudget::CHECK).verdict
        else {
            return;
        };
        let file = &source.file_name;
        let cause = render::causes(world, &reasons).pop();
        let cause =
            cause.map(|cause| format!("\n{file}:{}: {}", cause.line, cause.message(self.lang)));
        note(tr!(
            self.lang,
            "varning: {file} går inte att vinna, men går att spela. Läs mer med: huset check {file}{}",
            "warning: {file} cannot be won, but can be played. Learn more with: huset check {file}{}",
            cause.unwrap_or_default()
        ));
    }
}
