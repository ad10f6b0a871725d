//! The lobby's tables: who sits where, whose turn it is, and for how long.
//!
//! A command is carried out on a `table` by `commands`, or by `lobby`. What differs between the
//! games is in `play`, and Sokoban adds `levels` and `puzzles`. Every change
//! ends in `telling`, which lets the dealer and the computers move, keeps score, sets the `clock`
//! and reports to everyone at the table.

mod clock;
mod commands;
mod event;
mod levels;
mod lobby;
pub(crate) mod play;
mod puzzles;
mod scores;
mod table;
mod telling;
#[cfg(test)]
mod tests;
mod view;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::Duration;

pub(crate) use clock::MOVE_TIME;
pub(crate) use event::{Deed, Report, TableEvent, TableRefusal};
pub(crate) use levels::{Shelf, Source};
pub(super) use puzzles::{TableDone, TableJob};
pub(crate) use scores::{Feat, Ranking, Record, Row, Score, Scores};
pub(crate) use view::{LobbyView, Phase, Role, Scene, Sitter, TableView};

use super::{Config, SessionId};
use crate::base::{Moment, PlayerId};
use crate::command::TableCommand;
use crate::games::{Game, Skill};
use crate::text::Name;
use table::Table;

pub(crate) const MAX_TABLES: usize = 10_000;
pub(crate) const MAX_SPECTATORS: usize = 200;

/// Tables are numbered from 1, and a number is never used again.
type TableId = u32;

/// Who typed a line, and where its reply goes.
#[derive(Clone, Debug)]
pub(super) struct Asker {
    pub(super) player: PlayerId,
    pub(super) name: Name,
    pub(super) session: SessionId,
}

/// What the tables ask the engine to do, in order.
#[derive(Debug)]
pub(super) enum Told {
    /// Exactly one for each [`Tables::command`], at once or later.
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
    paused: bool,
    tables: BTreeMap<TableId, Table>,
    last_id: TableId,
    /// Where each player sits or watches.
    places: HashMap<PlayerId, TableId>,
    /// When each table next does something by itself.
    alarms: BTreeSet<(Moment, TableId)>,
    levels: levels::Levels,
    /// Who has a search going on beside the engine.
    searching: BTreeSet<PlayerId>,
    pub(super) scores: Scores,
    told: Vec<Told>,
}

impl Tables {
    pub(super) fn new(config: &Config) -> Self {
        Self {
            seed: config.seed,
            pace: config.pace,
            paused: false,
            tables: BTreeMap::new(),
            last_id: 0,
            places: HashMap::new(),
            alarms: BTreeSet::new(),
            levels: levels::Levels(config.collections.clone()),
            searching: BTreeSet::new(),
            scores: Scores::default(),
            told: Vec::new(),
        }
    }

    /// Whether the dealer or a computer is about to move at the player's table.
    pub(super) fn moves_by_itself(&self, who: PlayerId) -> bool {
        self.table_at(who).is_some_and(Table::moves_by_itself)
    }

    /// A `step` must be the table's. The engine takes a player who ends up at a table out of the house.
    pub(super) fn command(
        &mut self,
        asker: Asker,
        command: TableCommand,
        step: Option<u64>,
        now: Moment,
    ) -> Vec<Told> {
        self.take(
            commands::Request {
                asker,
                command,
                step,
            },
            now,
        );
        self.take_told()
    }

    /// The game at the table where the player sits or watches.
    pub(super) fn game_of(&self, who: PlayerId) -> Option<Game> {
        self.table_at(who).map(|table| table.game)
    }

    /// What `visa` shows: the player's table or, at none, the lobby.
    pub(super) fn look(&self, who: PlayerId) -> Vec<TableEvent> {
        let lobby = || TableEvent::Lobby(self.lobby());
        vec![self.view(who).map_or_else(lobby, TableEvent::Table)]
    }

    /// Whose turn it is and what can be typed. The engine adds it to its own replies at a table.
    pub(super) fn status(&self, who: PlayerId) -> Option<TableEvent> {
        self.view(who).map(TableEvent::TableStatus)
    }

    pub(super) fn view(&self, who: PlayerId) -> Option<TableView> {
        let table = self.table_at(who)?;
        Some(table.view(who))
    }

    /// The number of the table where the player sits or watches.
    pub(super) fn table_of(&self, who: PlayerId) -> Option<u32> {
        self.places.get(&who).copied()
    }

    /// Everyone who sits or watches at the player's table, the player too.
    pub(super) fn company(&self, who: PlayerId) -> Vec<PlayerId> {
        let everyone = |table: &Table| table.people().chain(table.watchers()).collect();
        self.table_at(who).map(everyone).unwrap_or_default()
    }

    /// The player goes from their table, if they are at one, without asking for a reply.
    pub(super) fn leave(&mut self, who: PlayerId, now: Moment) -> Vec<Told> {
        self.slip_away(who, now);
        self.take_told()
    }

    /// The player's connection ended, or they are back. They keep their seat until `leave`.
    pub(super) fn set_away(&mut self, who: PlayerId, away: bool, now: Moment) -> Vec<Told> {
        self.change_presence(who, away, now);
        self.take_told()
    }

    /// The teacher stops or starts the move clocks. They start again from the full time.
    pub(super) fn set_paused(&mut self, paused: bool, now: Moment) {
        self.paused = paused;
        for id in self.tables.keys().copied().collect::<Vec<_>>() {
            self.set_alarm(id, now);
        }
    }

    /// Asked after every input, so it must be cheap.
    pub(super) fn next_deadline(&self) -> Option<Moment> {
        self.alarms.first().map(|&(due, _)| due)
    }

    /// Does the first thing that is due. One at a time, so that each event is sent with the table
    /// as that event left it.
    pub(super) fn tick(&mut self, now: Moment) -> Vec<Told> {
        if let Some(&(_, id)) = self.alarms.first().filter(|&&(due, _)| due <= now) {
            self.wake(id, now);
        }
        self.take_told()
    }

    /// Whether a reply is held back until the dealer or a computer has moved.
    pub(super) fn waits_on_clock(&self) -> bool {
        let mut timed = self.alarms.iter().filter_map(|(_, id)| self.tables.get(id));
        timed.any(|table| !table.held.is_empty())
    }

    pub(super) fn finished(&mut self, done: TableDone, now: Moment) -> Vec<Told> {
        self.end_search(done, now);
        self.take_told()
    }

    fn table_at(&self, who: PlayerId) -> Option<&Table> {
        self.tables.get(self.places.get(&who)?)
    }

    fn table_at_mut(&mut self, who: PlayerId) -> Result<&mut Table, TableRefusal> {
        let table = self.places.get(&who).and_then(|id| self.tables.get_mut(id));
        table.ok_or(TableRefusal::NotAtTable)
    }

    fn take_told(&mut self) -> Vec<Told> {
        std::mem::take(&mut self.told)
    }
}
