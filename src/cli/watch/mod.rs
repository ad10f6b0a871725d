//! Live reload: follows the served files and folders as authors save their worlds.

mod folders;
mod member;
mod named;
mod names;
mod publisher;
mod saves;

use std::thread;
use std::time::{Duration, Instant};

pub(super) use folders::Folders;
pub(super) use publisher::ConsoleReader;

use self::named::NamedFile;
use self::publisher::Publisher;
use super::files::Loaded;
use crate::engine::ServedWorld;
use crate::server::Driver;
use crate::text::Lang;

/// The pause between two looks at the files.
const POLL: Duration = Duration::from_millis(250);

/// Follows all the files on one thread, so that neither start-up nor the engine waits.
pub(super) fn start(
    worlds: Vec<Loaded>,
    folders: Folders,
    driver: &Driver,
    reader: ConsoleReader,
    lang: Lang,
) {
    let started = Publisher::start(driver.clone(), reader, lang).and_then(|publisher| {
        let thread = thread::Builder::new().name("worlds".into());
        thread.spawn(move || follow(worlds, folders, &publisher))
    });
    if let Err(error) = started {
        tracing::warn!(%error, "the worlds will not be reloaded");
    }
}

fn follow(worlds: Vec<Loaded>, mut folders: Folders, publisher: &Publisher) {
    let mut named = Vec::new();
    for loaded in worlds {
        ServedWorld::prepare(&loaded.world);
        // Warnings about a whole folder would push the server's address off the screen.
        if !loaded
            .source
            .file
            .as_deref()
            .is_some_and(|it| folders.has(it))
        {
            publisher.prove(&loaded);
            named.extend(NamedFile::of(loaded.source));
        }
    }
    while !(named.is_empty() && folders.is_empty()) {
        let now = Instant::now();
        named.iter_mut().for_each(|it| it.follow(publisher, now));
        folders.follow(publisher, now);
        thread::sleep(POLL);
    }
}
