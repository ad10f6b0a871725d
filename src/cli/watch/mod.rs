//! Live reload: follows the served files and folders as authors save their worlds.

mod folder_file;
mod folders;
mod named;
mod names;
mod reloader;
mod saves;

use std::thread;
use std::time::{Duration, Instant};

pub(super) use folders::Folders;
pub(super) use reloader::ConsoleReader;

use self::named::NamedFile;
use self::reloader::Reloader;
use super::worlds::Loaded;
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
    let started = Reloader::start(driver.clone(), reader, lang).and_then(|reloader| {
        let thread = thread::Builder::new().name("worlds".into());
        thread.spawn(move || follow(worlds, folders, &reloader))
    });
    if let Err(error) = started {
        tracing::warn!(%error, "the worlds will not be reloaded");
    }
}

fn follow(worlds: Vec<Loaded>, mut folders: Folders, reloader: &Reloader) {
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
            reloader.prove(&loaded);
            named.extend(NamedFile::of(loaded.source));
        }
    }
    while !(named.is_empty() && folders.is_empty()) {
        let now = Instant::now();
        named.iter_mut().for_each(|it| it.follow(reloader, now));
        folders.follow(reloader, now);
        thread::sleep(POLL);
    }
}
