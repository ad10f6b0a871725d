//! Stands between the engine and the store, so that nothing is said before it is stored.

use std::path::PathBuf;

use crate::base::Moment;
use crate::engine::{Change, Engine, Saved, SavedGame, SavedWorlds, StorageNews};
use crate::store::{Store, StoreError, WorldOrigin};
use crate::text::{Lang, shown, tr};

/// What is kept on disk.
pub(crate) enum Keeper {
    Nothing,
    /// Every change, as it happens.
    Everything(Box<ServerStore>),
    /// The game of someone who plays alone, when they ask.
    OnRequest(SaveSlot),
}

pub(crate) struct ServerStore {
    store: Store,
    lang: Lang,
    /// What the store held at start, until the engine has been given it.
    saved: Saved,
    failing: bool,
}

/// The file is opened only for the moment of saving, so that play alone leaves no trace.
pub(crate) struct SaveSlot {
    pub(crate) file: PathBuf,
    pub(crate) origins: Vec<WorldOrigin>,
    pub(crate) lang: Lang,
}

impl Keeper {
    pub(crate) fn everything(store: Store, lang: Lang) -> Result<Self, StoreError> {
        Ok(Self::Everything(Box::new(ServerStore {
            saved: store.load()?,
            store,
            lang,
            failing: false,
        })))
    }

    fn server_store(&mut self) -> Option<&mut ServerStore> {
        match self {
            Self::Everything(kept) => Some(kept),
            Self::Nothing | Self::OnRequest(_) => None,
        }
    }

    /// What the engine starts from.
    pub(super) fn take_saved(&mut self) -> Saved {
        let saved = self
            .server_store()
            .map(|kept| std::mem::take(&mut kept.saved));
        saved.unwrap_or_default()
    }

    pub(super) fn is_failing(&self) -> bool {
        matches!(self, Self::Everything(kept) if kept.failing)
    }

    /// Stores the engine's changes or, failing that, has it take them back. Gives news for the
    /// engine when saving stops or starts working.
    pub(super) fn commit(&mut self, engine: &mut Engine) -> Option<StorageNews> {
        let changes = self.server_store().map(|kept| (engine.changes(), kept));
        let Some((changes, kept)) = changes.filter(|(changes, _)| !changes.is_empty()) else {
            engine.commit();
            return None;
        };
        let result = kept.store.commit(&changes, engine.game_time());
        match result {
            Ok(()) => engine.commit(),
            Err(_) => engine.roll_back(),
        }
        kept.report(result.err())
    }

    /// Writes the data anew if its files have gone missing, and gives the news of that.
    pub(super) fn check_files(&mut self) -> Vec<StorageNews> {
        let Some(kept) = self.server_store().filter(|kept| !kept.store.is_in_place()) else {
            return Vec::new();
        };
        match kept.store.rewrite() {
            Ok(moved_aside) => {
                kept.tell_of_rewrite(moved_aside);
                let news = kept.report(None);
                news.into_iter().chain([StorageNews::Rewritten]).collect()
            }
            Err(error) => Vec::from_iter(kept.report(Some(error))),
        }
    }

    /// For when the server stops. Gives whether all that players were told of is stored.
    pub(super) fn finish(&mut self, game_time: Moment) -> bool {
        self.check_files();
        self.server_store().is_some_and(|kept| {
            // If this fails, the game's clock only goes on from a little earlier.
            let _ = kept.store.stop_clock(game_time);
            kept.store.is_in_place()
        })
    }

    /// What is stored of a world that is about to be served.
    pub(super) fn add_world(&mut self, origin: &WorldOrigin) -> Result<SavedWorlds, StoreError> {
        self.server_store().map_or_else(
            || Ok(SavedWorlds::default()),
            |kept| kept.store.add_world(origin),
        )
    }

    pub(super) fn withdraw_world(&mut self, name: &str) {
        if let Some(kept) = self.server_store() {
            kept.store.withdraw_world(name);
        }
    }

    pub(super) fn save_game(&self, changes: &[Change], game_time: Moment) -> SavedGame {
        self.with_slot(|slot| {
            slot.open()?.commit(changes, game_time)?;
            Ok(SavedGame::Written)
        })
    }

    pub(super) fn load_game(&self) -> SavedGame {
        self.with_slot(|slot| {
            let saved = if slot.file.exists() {
                slot.open()?.load()?
            } else {
                Saved::default()
            };
            Ok(SavedGame::Read(Box::new(saved)))
        })
    }

    fn with_slot(
        &self,
        work: impl FnOnce(&SaveSlot) -> Result<SavedGame, StoreError>,
    ) -> SavedGame {
        let Self::OnRequest(slot) = self else {
            return SavedGame::Failed(StoreError::Missing.to_string());
        };
        work(slot).unwrap_or_else(|error| SavedGame::Failed(error.explain(&slot.file, slot.lang)))
    }
}

impl ServerStore {
    /// Tells the console when saving stops working and when it works again, not at every try.
    fn report(&mut self, error: Option<StoreError>) -> Option<StorageNews> {
        if std::mem::replace(&mut self.failing, error.is_some()) == self.failing {
            return None;
        }
        let Some(error) = error else {
            tracing::warn!(
                "{}",
                self.lang
                    .pick("det går att spara igen", "saving works again")
            );
            return Some(StorageNews::Working);
        };
        let cause = error.explain(self.store.file(), self.lang);
        let message = tr!(
            self.lang,
            "inget kan sparas, så spelarnas ändringar nekas: {cause}",
            "nothing can be saved, so the players' changes are refused: {cause}"
        );
        tracing::warn!("{message}");
        Some(StorageNews::Failing)
    }

    fn tell_of_rewrite(&self, moved_aside: Option<PathBuf>) {
        let file = shown(self.store.file());
        let message = match moved_aside.as_deref().map(shown) {
            None => tr!(
                self.lang,
                "{file} togs bort eller flyttades medan servern var igång, och har skrivits på nytt; vill du börja om, så stoppa servern och starta med --fresh",
                "{file} was removed or moved while the server was running, and has been written anew; to start over, stop the server and start with --fresh"
            ),
            Some(aside) => tr!(
                self.lang,
                "{file} byttes ut medan servern var igång, och har skrivits på nytt; filen som lades dit heter nu {aside}, och kan användas när servern är stoppad",
                "{file} was replaced while the server was running, and has been written anew; the file that was put there is now {aside}, and can be used once the server is stopped"
            ),
        };
        tracing::warn!("{message}");
    }
}

impl SaveSlot {
    fn open(&self) -> Result<Store, StoreError> {
        Store::open(&self.file, &self.origins)
    }
}
