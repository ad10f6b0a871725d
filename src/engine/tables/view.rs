//! Tables as data, for text, JSON and the browser to show.

use std::sync::Arc;

use super::play::Position;
use super::{Game, Skill};
use crate::games::Move;
use crate::text::Name;

/// Whoever has a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Sitter {
    Person(Name),
    Computer { number: usize, skill: Skill },
}

impl Sitter {
    pub(crate) fn skill(&self) -> Option<Skill> {
        match self {
            Self::Person(_) => None,
            Self::Computer { skill, .. } => Some(*skill),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// The first round has not begun.
    Gathering,
    /// The turn of this player in the line-up.
    Turn(usize),
    Dealer,
    Over,
}

/// A table as everyone sees it. No game here has anything to hide.
#[derive(Clone, Debug)]
pub(crate) struct TableScene {
    pub(crate) id: u32,
    pub(crate) game: Game,
    pub(crate) size: usize,
    /// In order of arrival.
    pub(crate) seats: Vec<Sitter>,
    /// Those of them who are cut off.
    pub(crate) away: Vec<Sitter>,
    /// Those of them who came after the round began, and are in the next.
    pub(crate) latecomers: Vec<Sitter>,
    pub(crate) spectators: usize,
    /// Goes up whenever the position changes.
    pub(crate) step: u64,
    /// The players of this round, also those who have left. The position knows them by index.
    pub(crate) lineup: Vec<Sitter>,
    pub(crate) phase: Phase,
    pub(crate) winner: Option<Sitter>,
    pub(crate) position: Position,
}

impl TableScene {
    pub(crate) fn turn(&self) -> Option<&Sitter> {
        match self.phase {
            Phase::Turn(player) => self.lineup.get(player),
            Phase::Gathering | Phase::Dealer | Phase::Over => None,
        }
    }

    /// Whether the dealer or a computer is about to move.
    pub(crate) fn moves_by_itself(&self) -> bool {
        self.phase == Phase::Dealer || self.turn().and_then(Sitter::skill).is_some()
    }

    pub(crate) fn free_seats(&self) -> usize {
        self.size.saturating_sub(self.seats.len())
    }

    /// How many more must sit down before a round can begin.
    pub(crate) fn missing(&self) -> usize {
        if self.game.is_contest() {
            self.free_seats()
        } else {
            0
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TableRole {
    /// Seated, with this index in the line-up.
    Playing(usize),
    /// Seated, and waiting for a round to be in.
    Waiting,
    Watching,
    /// Has just left.
    Gone,
}

/// What a player gives up by leaving a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Stake {
    /// The round is recorded as lost.
    Round,
    /// The winner is known, but the player gets no place behind them.
    Place,
    /// The hand stands as it is, and its result is recorded.
    Hand,
    /// The moves made on a level are forgotten.
    Moves,
}

/// A table as one player sees it.
#[derive(Clone, Debug)]
pub(crate) struct TableView {
    pub(crate) scene: Arc<TableScene>,
    /// Whom to call "you". Spectators share one view, which names no one.
    pub(crate) you: Option<Sitter>,
    pub(crate) role: TableRole,
    /// The moves that this player may make now.
    pub(crate) legal: Vec<Move>,
    /// Whether `ny` would be accepted.
    pub(crate) may_start: bool,
    /// None if they can leave at no cost.
    pub(crate) stake: Option<Stake>,
}

/// The first few tables, with those that wait for players first.
#[derive(Clone, Debug)]
pub(crate) struct LobbyView {
    pub(crate) tables: Vec<Arc<TableScene>>,
    pub(crate) table_count: usize,
}
