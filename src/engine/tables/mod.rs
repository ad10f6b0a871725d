//! The lobby's tables: who sits where, whose turn it is, and for how long.
//!
//! [`Tables`] is the state, and a [`Host`] changes it. The host carries out a command on a `table`
//! in `commands` or `seating`. What differs between the games is behind the trait in `play`. Every
//! change ends in `reports`, which lets the dealer and the computers move, keeps score, sets the
//! `clock` and tells everyone at the table.

mod clock;
mod commands;
mod event;
mod levels;
pub(crate) mod play;
mod reports;
mod scores;
mod searches;
mod seating;
mod table;
#[cfg(test)]
mod tests;
mod view;

use std::collections::BTreeSet;
use std::time::Duration;

pub(crate) use clock::{MAX_LAPSES, MOVE_TIME};
pub(crate) use event::{Report, TableDeed, TableEvent, TableRefusal};
pub(crate) use levels::{LevelSource, ListedLevel, Shelf};
pub(super) use scores::Scores;
pub(crate) use scores::{BestResult, Ranking, RecordCheck, Row, Score};
pub(super) use searches::{TableDone, TableJob};
pub(super) use seating::Leaving;
pub(crate) use view::{LobbyView, Phase, Sitter, Stake, TableRole, TableScene, TableView};

use super::config::Config;
use super::ids::{SessionId, TableId};
use super::locations::Locations;
use super::timers::Timers;
use crate::base::{PlayerId, UndoMap, Undoable};
use crate::games::sokoban::builtin;
use crate::games::{Game, Skill};
use crate::text::Name;
use table::Table;

pub(crate) const MAX_TABLES: usize = 10_000;
pub(crate) const MAX_SPECTATORS: usize = 200;
/// How many tables the lobby shows.
const MAX_LISTED: usize = 30;

/// Who typed a line, and where its reply goes.
#[derive(Clone, Debug)]
pub(super) struct Asker {
    pub(super) player: PlayerId,
    pub(super) name: Name,
    pub(super) session: SessionId,
}

/// What the tables ask the engine to do, in order.
#[derive(Debug)]
pub(super) enum TableOutput {
    /// Exactly one for each [`Host::command`], at once or later.
    Reply {
        to: SessionId,
        answer: Result<Vec<TableEvent>, TableRefusal>,
    },
    Event {
        to: Vec<PlayerId>,
        event: TableEvent,
    },
    Job(TableJob),
}

pub(super) struct Tables {
    seed: u64,
    pace: Duration,
    open: UndoMap<TableId, Table>,
    last_id: Undoable<TableId>,
    levels: levels::Levels,
    /// Who has a search going on beside the engine.
    searching: BTreeSet<PlayerId>,
    scores: Scores,
}

impl Tables {
    pub(super) fn new(config: &Config) -> Self {
        Self {
            seed: config.seed,
            pace: config.pace,
            open: UndoMap::default(),
            last_id: Undoable::default(),
            levels: levels::Levels(config.collections.as_slice().into()),
            searching: BTreeSet::new(),
            scores: Scores::default(),
        }
    }

    pub(super) fn scores(&self) -> &Scores {
        &self.scores
    }

    pub(super) fn scores_mut(&mut self) -> &mut Scores {
        &mut self.scores
    }

    pub(super) fn game(&self, id: TableId) -> Option<Game> {
        Some(self.open.get(&id)?.game)
    }

    /// Whether the dealer or a computer is about to move.
    pub(super) fn moves_by_itself(&self, id: TableId) -> bool {
        self.open.get(&id).is_some_and(Table::moves_by_itself)
    }

    pub(super) fn view(&self, id: TableId, who: PlayerId) -> Option<TableView> {
        Some(self.open.get(&id)?.view(who))
    }

    /// Everyone who sits or watches.
    pub(super) fn company(&self, id: TableId) -> Vec<PlayerId> {
        let everyone = |table: &Table| table.people().chain(table.watchers()).collect();
        self.open.get(&id).map(everyone).unwrap_or_default()
    }

    pub(super) fn lobby(&self) -> LobbyView {
        let scenes = || self.open.values().map(|table| &table.scene);
        let waiting = scenes().filter(|scene| scene.missing() > 0);
        let others = scenes().filter(|scene| scene.missing() == 0);
        LobbyView {
            tables: waiting.chain(others).take(MAX_LISTED).cloned().collect(),
            table_count: self.open.len(),
        }
    }

    /// Where a player goes on in each built-in collection.
    pub(super) fn next_levels(&self, player: &Name) -> Vec<ListedLevel> {
        let collections = builtin::collections().iter();
        (collections.filter_map(|it| levels::first_unsolved(it, &self.scores, player))).collect()
    }

    /// Whether a reply is held back until the dealer or a computer has moved.
    pub(super) fn waits_on_clock(&self) -> bool {
        self.open.values().any(|table| !table.held.is_empty())
    }

    pub(super) fn commit(&mut self) {
        self.open.commit();
        self.last_id.commit();
        self.scores.commit();
    }
}

/// The tables, together with what they borrow from the engine for one change.
pub(super) struct Host<'a> {
    tables: &'a mut Tables,
    locations: &'a mut Locations,
    timers: &'a mut Timers,
    outputs: Vec<TableOutput>,
}

impl<'a> Host<'a> {
    pub(super) fn new(
        tables: &'a mut Tables,
        locations: &'a mut Locations,
        timers: &'a mut Timers,
    ) -> Self {
        Self {
            tables,
            locations,
            timers,
            outputs: Vec::new(),
        }
    }

    pub(super) fn into_outputs(self) -> Vec<TableOutput> {
        self.outputs
    }

    /// Makes the tables as they were at the last commit, with their clocks started again. Gives
    /// the sessions that were waiting at them, whose replies are now the caller's to make.
    pub(super) fn roll_back(&mut self) -> Vec<SessionId> {
        let edited: Vec<_> = self.tables.open.edited().map(|(&id, _)| id).collect();
        let waiting = self.turn_out_held(&edited);
        self.tables.open.roll_back();
        self.tables.last_id.roll_back();
        self.tables.scores.roll_back();
        // What was waiting back then has been answered since, or has just been turned out.
        self.turn_out_held(&edited);
        edited.into_iter().for_each(|id| self.restart_clock(id));
        waiting
    }

    fn table_at(&self, who: PlayerId) -> Option<&Table> {
        self.tables.open.get(&self.locations.table_of(who)?)
    }

    fn table_at_mut(&mut self, who: PlayerId) -> Result<&mut Table, TableRefusal> {
        let id = self.locations.table_of(who);
        let table = id.and_then(|id| self.tables.open.get_mut(&id));
        table.ok_or(TableRefusal::NotAtTable)
    }

    fn view(&self, who: PlayerId) -> Option<TableView> {
        Some(self.table_at(who)?.view(who))
    }
}
