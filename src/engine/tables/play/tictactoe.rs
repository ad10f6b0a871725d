//! Tic-tac-toe at a table: who has which mark.

use super::{Hint, Move, Sitter, TableRefusal};
use crate::games::tictactoe::{Board, Illegal, Mark, Square, best_move};

#[derive(Clone, Debug)]
pub(crate) struct Played {
    pub(crate) mark: Mark,
    pub(crate) square: Square,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Match {
    pub(crate) board: Board,
    /// The player who has X.
    x: usize,
    /// The player who left before it was over.
    pub(crate) conceded: Option<usize>,
}

impl Match {
    /// Two people take turns to be X. A computer never is.
    pub(super) fn new(lineup: &[Sitter], earlier: usize) -> Self {
        let computer = lineup.iter().position(|sitter| sitter.skill().is_some());
        Self {
            x: computer.map_or(earlier % 2, opponent),
            ..Self::default()
        }
    }

    pub(crate) fn player_with(self, mark: Mark) -> usize {
        match mark {
            Mark::X => self.x,
            Mark::O => opponent(self.x),
        }
    }

    pub(super) fn turn(self) -> Option<usize> {
        let mark = self.board.turn().filter(|_| self.conceded.is_none())?;
        Some(self.player_with(mark))
    }

    pub(super) fn winner(self) -> Option<usize> {
        let by_line = self.board.winner().map(|mark| self.player_with(mark));
        by_line.or(self.conceded.map(opponent))
    }

    pub(super) fn make(&mut self, square: Square) -> Result<Played, TableRefusal> {
        let mark = self.board.turn().ok_or(TableRefusal::RoundOver)?;
        self.board = self.board.play(square).map_err(|illegal| match illegal {
            Illegal::Taken => TableRefusal::SquareTaken(square),
            Illegal::Over => TableRefusal::RoundOver,
        })?;
        Ok(Played { mark, square })
    }

    pub(super) fn hint(self) -> Option<Hint> {
        let best = Move::TicTacToe(best_move(self.board)?);
        Some(Hint {
            best,
            chances: Vec::new(),
        })
    }
}

fn opponent(player: usize) -> usize {
    usize::from(player == 0)
}
