//! What players are told about tables.

use std::sync::Arc;
use std::time::Duration;

use super::play::{MoveHint, Played};
use super::{LobbyView, Ranking, RecordCheck, Shelf, Sitter, TableView};
use crate::games::tictactoe::Square;
use crate::games::{Game, sokoban};
use crate::text::Diagnostic;

#[derive(Clone, Debug, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TableEvent {
    /// The lobby, with its games and tables.
    Lobby(LobbyView),
    /// The tables and who sits at them.
    TableList(LobbyView),
    /// Who has won the most.
    Scores {
        rankings: Vec<Ranking>,
        /// The game that was asked about, unless it was all.
        only: Option<Game>,
    },
    /// How a game is played.
    Rules(Game),
    /// The player's table.
    Table(TableView),
    /// Whose turn it is, and what can be typed.
    TableStatus(TableView),
    /// A person or a computer took a seat, which may have started a round.
    Seated(Report),
    /// Someone began to watch.
    Watching(Report),
    /// Someone left their seat or stopped watching.
    LeftTable(Report),
    /// A seated player's connection ended. They keep the seat for a while.
    SeatAway(Report),
    /// A seated player who was cut off is back.
    SeatBack(Report),
    /// A new round began, or a Sokoban level.
    RoundStarted(Report),
    /// A person made a move.
    MoveMade(Report),
    /// The dealer or a computer moved, after its pause.
    ComputerMoved(Report),
    /// The player must move soon, or the safest move is made for them.
    MoveWarning { left: Duration, view: TableView },
    /// Someone's time ran out, and the safest move was made for them.
    MoveTimedOut(Report),
    /// Someone's time ran out three times in a row, and they lost their seat.
    SeatLost(Report),
    /// The table that the player watched is gone, since no one sits at it.
    TableClosed,
    /// The best move.
    MoveHint(MoveHint),
    /// The next push in Sokoban, or how many moves to take back.
    PushHint(sokoban::PushHint),
    /// The Sokoban collections, and what the player has solved in them.
    Levels(Vec<Shelf>),
}

/// One change at a table, with all that followed from it at once.
#[derive(Clone, Debug)]
pub(crate) struct Report {
    pub(crate) deeds: Arc<[TableDeed]>,
    /// The table afterwards.
    pub(crate) view: TableView,
    /// Whether the board is news to this listener.
    pub(crate) shows_board: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum TableDeed {
    Sat(Sitter),
    BeganWatching(Sitter),
    StoppedWatching(Sitter),
    Left(Sitter),
    CutOff(Sitter),
    CameBack(Sitter),
    TimedOut(Sitter),
    LostSeat(Sitter),
    RoundBegan {
        shuffled: bool,
    },
    /// With no one named, it was the dealer.
    Played(Option<Sitter>, Played),
    /// The teacher took a player away, so the round does not count.
    CalledOff,
    /// Only computers were left in the round, and they finished it at once.
    PlayedOut,
    /// How a solved level compares with the best result on it.
    Record(RecordCheck),
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TableRefusal {
    /// The command needs a table, and the player is at none.
    NotAtTable,
    /// No table has that number.
    NoSuchTable(u32),
    /// Every seat is taken.
    TableFull(u32),
    /// The player asked to watch the table where they sit.
    AlreadySeated,
    /// No more tables can be opened.
    TooManyTables,
    /// No more people can watch that table.
    TooManySpectators,
    /// A spectator tried to take part.
    OnlyWatching,
    /// The request answers a step that the table has moved on from.
    StaleStep,
    /// No round can be played until the seats are filled.
    SeatsEmpty,
    /// The round is over, and takes no more moves.
    RoundOver,
    /// The round must be decided before the next can begin.
    RoundRunning,
    /// It is someone else's turn.
    NotYourTurn,
    /// Hints are not given in a game against another person.
    NoMoveHints,
    /// In Spejleæg, a turn is at least one throw.
    MustThrow,
    /// The square has a mark already.
    SquareTaken(Square),
    /// In Sokoban, a wall or the edge is in the way.
    WallInTheWay,
    /// A wall or another box stands behind the box.
    BoxBlocked,
    /// A box cannot be pushed onto the goal.
    BoxOntoGoal,
    /// The square is not on the board.
    OffBoard,
    /// No free way leads to the square.
    NoPath,
    /// The player is on that square already.
    AlreadyOnSquare,
    /// The level has had as many moves as are kept.
    TooManyMoves,
    /// No move has been made that could be taken back.
    NothingToUndo,
    /// No Sokoban collection has that name.
    UnknownCollection {
        typed: Arc<str>,
        known: Vec<Arc<str>>,
    },
    /// The collection has no level with that number.
    NoSuchLevel {
        collection: Arc<str>,
        level_count: usize,
    },
    /// The level has an error in its file.
    BadLevel(Diagnostic),
    /// The collection has no more levels.
    LastLevel,
    /// Too many hints and levels are being searched for.
    SolverBusy,
}
