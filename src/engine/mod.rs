//! All game state, with one owner: an input in, outputs and changes out.
//!
//! The state is in parts, such as `accounts`, `houses` and `tables`, which `state` lists. Each is
//! changed only through its own methods. `views` reads several of them, and `handlers` changes
//! several. Parts, views and handlers import each other in no circle, as `tests/it/layers.rs` checks.

mod accounts;
mod answers;
mod catalogue;
#[cfg(any(fuzzing, test))]
pub(crate) mod checks;
mod claim;
mod classroom;
mod code_locks;
mod config;
mod connections;
mod delivery;
mod events;
mod guesses;
mod handlers;
mod houses;
mod ids;
mod ignoring;
mod jobs;
mod lesson;
mod locations;
mod port;
mod saved;
mod state;
pub(crate) mod tables;
#[cfg(test)]
mod tests;
mod timers;
mod traffic;
mod views;
pub(crate) mod workshop;

pub(crate) use accounts::{Account, MIN_PASSWORD_LETTERS, PasswordHash, Settings, TokenDigest};
pub(crate) use answers::{AnswerKey, Tries};
pub(crate) use catalogue::{Catalogue, ServedWorld};
pub(crate) use claim::{Claim, Client, Entrance};
pub(crate) use config::Config;
pub(crate) use events::{
    ChatEvent, ChatRefusal, Comings, Destination, Event, GeneralEvent, GeneralRefusal, ListedName,
    ListedThing, Listing, LoginRefusal, Loss, Overview, PlayerWhereabouts, PupilReport, Question,
    Refusal, SheetPart, SheetRow, Sighting, Tally, TeacherEvent, TeacherRefusal, TeamEvent,
    TeamListing, TeamRefusal, TeamReport, ThingSpot, WorkshopRefusal, WorldListing, WorldResults,
};
pub(crate) use handlers::presence::GRACE;
pub(crate) use houses::{HouseKey, SavedHouse, Win, WinRanking};
pub(crate) use ids::SessionId;
pub(crate) use jobs::{Finished, Job, JobKind};
pub(crate) use port::{
    Context, Input, LOGIN_TIME, Listener, Output, Reply, SavedGame, StorageNews,
};
pub(crate) use saved::{Change, Saved, SavedWorlds};
pub(crate) use views::desk::{DeskView, PupilNotes};
pub(crate) use views::lesson::{HouseView, LessonView, PupilView};
pub(crate) use views::map::HouseMap;
pub(crate) use views::page::{PlayerUi, Surroundings, Ui};
pub(crate) use views::projector::Projection;
pub(crate) use views::workshop::{ClassWork, Visitor, WorkshopView};

use self::handlers::{inputs, rollback, saving};
use self::state::State;
use self::views::surroundings::ContextParts;
use crate::base::{Moment, Secret};
use crate::command::Completions;
use crate::text::{Lang, Name};

/// Its driver goes round and round: some [`step`](Self::step)s, then [`changes`](Self::changes) to
/// the store, then [`commit`](Self::commit) or [`roll_back`](Self::roll_back), and only then
/// [`take_outputs`](Self::take_outputs).
pub(crate) struct Engine(State);

impl Engine {
    pub(crate) fn new(config: Config, saved: Saved, now: Moment) -> Self {
        let catalogue = Catalogue::new(&config.world, &config.other_worlds);
        Self::with_catalogue(config, catalogue, saved, now)
    }

    /// Serves the catalogue's worlds, whichever `config` names.
    pub(crate) fn with_catalogue(
        config: Config,
        catalogue: Catalogue,
        saved: Saved,
        now: Moment,
    ) -> Self {
        let mut state = State::new(config, catalogue, now);
        saving::restore(&mut state, saved);
        Self(state)
    }

    /// Lets time pass until `now`, and then takes one input.
    pub(crate) fn step(&mut self, input: Input, now: Moment) {
        inputs::step(&mut self.0, input, now);
    }

    /// What must be stored before the outputs so far may be released.
    pub(crate) fn changes(&self) -> Vec<Change> {
        saving::changes(&self.0)
    }

    /// The changes are stored, or need not be.
    pub(crate) fn commit(&mut self) {
        saving::commit(&mut self.0);
    }

    /// Takes back all since the last commit, and turns the outputs not yet taken into refusals.
    pub(crate) fn roll_back(&mut self) {
        rollback::roll_back(&mut self.0);
    }

    pub(crate) fn take_outputs(&mut self) -> impl Iterator<Item = Output> {
        self.0.delivery.take_outputs()
    }

    pub(crate) fn serves(&self, world: &str) -> bool {
        self.0.catalogue.get(world).is_some()
    }

    /// Adds a world with what is stored of it, or replaces the one of that name. It must come
    /// straight after a commit.
    pub(crate) fn serve_world(&mut self, world: ServedWorld, saved: SavedWorlds) {
        saving::serve_world(&mut self.0, world, saved);
    }

    /// Stops serving a world, and leaves what is stored of it. False for the shared house's world,
    /// and for one that is not served. It must come straight after a commit.
    pub(crate) fn withdraw_world(&mut self, world: &str) -> bool {
        saving::withdraw_world(&mut self.0, world)
    }

    /// The game's own clock, which is stored so that it goes on from there after a restart.
    pub(crate) fn game_time(&self) -> Moment {
        self.0.timers.now()
    }

    /// When something next happens by itself, given an [`Input::Tick`].
    pub(crate) fn next_deadline(&self) -> Option<Moment> {
        self.0.timers.next_deadline()
    }

    /// Whether some reply will come only when time has passed.
    pub(crate) fn waits_on_clock(&self) -> bool {
        let state = &self.0;
        state.guesses.any_delayed() || !state.code_locks.is_empty() || state.tables.waits_on_clock()
    }

    /// Whether the dealer or a computer is about to move at the session's table.
    pub(crate) fn has_more_to_show(&self, session: SessionId) -> bool {
        let who = self.0.connections.player_at(session);
        let table = who.and_then(|who| self.0.locations.table_of(who));
        table.is_some_and(|id| self.0.tables.moves_by_itself(id))
    }

    /// The words worth offering to someone who presses Tab.
    pub(crate) fn completions(&self, session: SessionId, lang: Lang) -> Completions {
        let who = self.0.connections.player_at(session);
        who.map_or_else(Completions::default, |who| {
            views::surroundings::completions(&self.0, who, lang)
        })
    }

    /// Who the session's player is and where, as a reply would tell its client.
    pub(crate) fn whereabouts(&self, session: SessionId) -> Option<(Name, Box<Context>)> {
        let who = self.0.connections.player_at(session)?;
        let client = self.0.connections.of(who)?.client();
        let context = views::surroundings::context(&self.0, who, client, ContextParts::ALL)?;
        Some((self.0.name(who), context))
    }

    pub(crate) fn connected_players(&self) -> usize {
        self.0.connections.players().len()
    }

    /// What the session's web page draws. Nothing for one that has not logged in.
    pub(crate) fn ui(&self, session: SessionId, lang: Lang, with_people: bool) -> Option<Ui> {
        views::page::ui(&self.0, session, lang, with_people)
    }

    /// What the holder of a key may see of the workshop.
    pub(crate) fn workshop(&self, key: &Secret) -> Result<WorkshopView<'_>, WorkshopRefusal> {
        WorkshopView::new(&self.0, TokenDigest::of(key))
    }

    /// Reads a line as the session's connection would.
    #[cfg(any(test, fuzzing))]
    pub(crate) fn input_for(&self, session: SessionId, line: &str) -> Input {
        let who = self.0.connections.player_at(session);
        let connection = who.and_then(|who| self.0.connections.of(who));
        let situation = connection.map(|it| it.dialogue.situation.clone());
        let lang = who.and_then(|who| self.0.accounts[who].settings.lang);
        let (situation, lang) = (situation.unwrap_or_default(), lang.unwrap_or_default());
        Input::Command {
            session,
            command: crate::command::parse(line, &situation, lang),
            step: None,
        }
    }
}
