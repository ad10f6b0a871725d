//! Tic-tac-toe at a table: who has which mark.

use rand::rngs::ChaCha8Rng;

use super::{
    Advice, MOVE_OF_OTHER_GAME, Move, MoveHint, Phase, Play, Position, Sitter, Stake, TableRefusal,
};
use crate::games::tictactoe::{Board, Illegal, Mark, Square, best_move, simple_move};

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
    pub(crate) fn player_with(self, mark: Mark) -> usize {
        match mark {
            Mark::X => self.x,
            Mark::O => opponent(self.x),
        }
    }
}

impl Play for Match {
    /// Two people take turns to be X. A computer never is.
    fn begin(&mut self, lineup: &[Sitter], earlier: usize, _: &mut ChaCha8Rng) -> bool {
        let computer = lineup.iter().position(|sitter| sitter.skill().is_some());
        *self = Self {
            x: computer.map_or(earlier % 2, opponent),
            ..Self::default()
        };
        false
    }

    fn position(&self) -> Position {
        Position::TicTacToe(*self)
    }

    fn phase(&self) -> Phase {
        let mark = self.board.turn().filter(|_| self.conceded.is_none());
        mark.map_or(Phase::Over, |mark| Phase::Turn(self.player_with(mark)))
    }

    fn legal(&self) -> Vec<Move> {
        self.board.legal().map(Move::TicTacToe).collect()
    }

    fn make(&mut self, chosen: &Move, _: &mut ChaCha8Rng) -> Result<super::Played, TableRefusal> {
        let &Move::TicTacToe(square) = chosen else {
            return Err(MOVE_OF_OTHER_GAME);
        };
        let mark = self.board.turn().ok_or(TableRefusal::RoundOver)?;
        self.board = self.board.play(square).map_err(|illegal| match illegal {
            Illegal::Taken => TableRefusal::SquareTaken(square),
            Illegal::Over => TableRefusal::RoundOver,
        })?;
        Ok(super::Played::TicTacToe(Played { mark, square }))
    }

    fn advice(&self) -> Option<Advice> {
        Some(Advice::Known(MoveHint {
            best: Move::TicTacToe(best_move(self.board)?),
            chances: Vec::new(),
        }))
    }

    fn withdraw(&mut self, player: usize) {
        self.conceded = Some(player);
    }

    fn stake(&self, _: usize) -> Option<Stake> {
        Some(Stake::Round)
    }

    fn winner(&self) -> Option<usize> {
        let by_line = self.board.winner().map(|mark| self.player_with(mark));
        by_line.or(self.conceded.map(opponent))
    }

    fn easy_move(&self, _: &mut ChaCha8Rng) -> Option<Move> {
        simple_move(self.board).map(Move::TicTacToe)
    }
}

fn opponent(player: usize) -> usize {
    usize::from(player == 0)
}
