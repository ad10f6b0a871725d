//! What differs between the games at a table. Each has a file here that fits its rules to seats.
//!
//! A round knows its players only by their index in the line-up.

pub(crate) mod blackjack;
pub(crate) mod sokoban;
pub(crate) mod spejlaeg;
pub(crate) mod tictactoe;

use std::sync::Arc;

use rand::rngs::ChaCha8Rng;

use super::levels::Levels;
use super::{Game, Phase, Sitter, Skill, TableRefusal};
use crate::command::Wish;
use crate::games::{self, Move};

/// What a move did.
#[derive(Clone, Debug)]
pub(crate) enum Played {
    Blackjack(blackjack::Played),
    Spejlaeg(spejlaeg::Played),
    TicTacToe(tictactoe::Played),
    Sokoban(sokoban::Played),
}

/// What lies on the table.
#[derive(Clone, Debug)]
pub(crate) enum Position {
    Blackjack(games::blackjack::Round),
    Spejlaeg(games::spejlaeg::Round),
    TicTacToe(tictactoe::Match),
    Sokoban(sokoban::Snapshot),
}

#[derive(Clone, Debug)]
pub(crate) struct Hint {
    pub(crate) best: Move,
    /// Each legal move with its chance to win, where that is known.
    pub(crate) chances: Vec<(Move, f64)>,
}

/// How a round went for one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Won,
    Tied,
    Lost,
    /// A generated level has no scoreboard.
    Solved {
        board: Option<Arc<str>>,
        moves: u32,
        pushes: u32,
    },
}

/// A table's game, from round to round.
pub(super) enum Play {
    Blackjack(blackjack::Dealer),
    Spejlaeg(games::spejlaeg::Round),
    TicTacToe(tictactoe::Match),
    Sokoban(sokoban::Puzzle),
}

impl Play {
    /// The table as it looks before the first round.
    pub(super) fn new(
        wish: &Wish,
        levels: &Levels,
        chance: &mut ChaCha8Rng,
    ) -> Result<Self, TableRefusal> {
        Ok(match wish.game {
            Game::Blackjack => Self::Blackjack(blackjack::Dealer::new(chance)),
            Game::Spejlaeg => Self::Spejlaeg(games::spejlaeg::Round::new(wish.size, 0)),
            Game::TicTacToe => Self::TicTacToe(tictactoe::Match::default()),
            Game::Sokoban => Self::Sokoban(levels.find(&wish.level, None)?),
        })
    }

    pub(super) fn puzzle_mut(&mut self) -> Option<&mut sokoban::Puzzle> {
        match self {
            Self::Sokoban(puzzle) => Some(puzzle),
            _ => None,
        }
    }

    /// Begins a round, after `earlier` rounds in the same company. Returns whether cards were
    /// shuffled for it.
    pub(super) fn begin(
        &mut self,
        lineup: &[Sitter],
        earlier: usize,
        chance: &mut ChaCha8Rng,
    ) -> bool {
        match self {
            Self::Blackjack(dealer) => return dealer.deal(lineup.len(), chance),
            Self::Spejlaeg(round) => *round = games::spejlaeg::Round::new(lineup.len(), earlier),
            Self::TicTacToe(game) => *game = tictactoe::Match::new(lineup, earlier),
            // Its level is chosen beforehand.
            Self::Sokoban(_) => {}
        }
        false
    }

    pub(super) fn position(&self) -> Position {
        match self {
            Self::Blackjack(dealer) => Position::Blackjack(dealer.round.clone()),
            Self::Spejlaeg(round) => Position::Spejlaeg(round.clone()),
            Self::TicTacToe(game) => Position::TicTacToe(*game),
            Self::Sokoban(puzzle) => Position::Sokoban(puzzle.snapshot()),
        }
    }

    pub(super) fn phase(&self) -> Phase {
        match self {
            Self::Blackjack(dealer) => dealer.phase(),
            Self::Spejlaeg(round) => round.turn().map_or(Phase::Over, Phase::Turn),
            Self::TicTacToe(game) => game.turn().map_or(Phase::Over, Phase::Turn),
            Self::Sokoban(puzzle) => puzzle.phase(),
        }
    }

    /// The moves of the player whose turn it is.
    pub(super) fn legal(&self) -> Vec<Move> {
        match self {
            Self::Blackjack(_) => blackjack::MOVES.map(Move::Blackjack).into(),
            Self::Spejlaeg(round) => round.legal().iter().copied().map(Move::Spejlaeg).collect(),
            Self::TicTacToe(game) => game.board.legal().map(Move::TicTacToe).collect(),
            Self::Sokoban(puzzle) => puzzle.legal().map(Move::Sokoban).collect(),
        }
    }

    /// Makes a move for the player whose turn it is. A refusal changes nothing.
    pub(super) fn make(
        &mut self,
        chosen: &Move,
        chance: &mut ChaCha8Rng,
    ) -> Result<Played, TableRefusal> {
        match (self, chosen) {
            (Self::Blackjack(dealer), &Move::Blackjack(chosen)) => {
                dealer.make(chosen).map(Played::Blackjack)
            }
            (Self::Spejlaeg(round), &Move::Spejlaeg(chosen)) => {
                spejlaeg::make(round, chosen, chance).map(Played::Spejlaeg)
            }
            (Self::TicTacToe(game), &Move::TicTacToe(square)) => {
                game.make(square).map(Played::TicTacToe)
            }
            (Self::Sokoban(puzzle), Move::Sokoban(chosen)) => {
                puzzle.make(chosen).map(Played::Sokoban)
            }
            // A move is read by its own table's game, so this is a move from an earlier table.
            (Self::Blackjack(_) | Self::Spejlaeg(_) | Self::TicTacToe(_) | Self::Sokoban(_), _) => {
                Err(TableRefusal::StaleStep)
            }
        }
    }

    pub(super) fn dealer_move(&mut self) -> Option<Played> {
        match self {
            Self::Blackjack(dealer) => dealer.draw().map(Played::Blackjack),
            Self::Spejlaeg(_) | Self::TicTacToe(_) | Self::Sokoban(_) => None,
        }
    }

    pub(super) fn computer_move(&self, skill: Skill, chance: &mut ChaCha8Rng) -> Option<Move> {
        match (self, skill) {
            (Self::Sokoban(_), _) => None,
            (_, Skill::Hard) => self.hint().map(|hint| hint.best),
            (Self::Blackjack(dealer), Skill::Easy) => dealer
                .open_hand()
                .map(games::blackjack::simple_move)
                .map(Move::Blackjack),
            (Self::Spejlaeg(round), Skill::Easy) => {
                Some(Move::Spejlaeg(games::spejlaeg::casual_move(round, chance)))
            }
            (Self::TicTacToe(game), Skill::Easy) => {
                games::tictactoe::simple_move(game.board).map(Move::TicTacToe)
            }
        }
    }

    /// The move to make for someone whose time has run out.
    pub(super) fn safest_move(&self) -> Option<Move> {
        match self {
            Self::Blackjack(_) => Some(Move::Blackjack(games::blackjack::Move::Stand)),
            Self::Spejlaeg(round) => Some(Move::Spejlaeg(spejlaeg::safest_move(round))),
            Self::TicTacToe(_) => self.hint().map(|hint| hint.best),
            Self::Sokoban(_) => None,
        }
    }

    /// Sokoban's hints take a search, and are not found here.
    pub(super) fn hint(&self) -> Option<Hint> {
        match self {
            Self::Blackjack(dealer) => dealer.hint(),
            Self::Spejlaeg(round) => Some(spejlaeg::hint(round)),
            Self::TicTacToe(game) => game.hint(),
            Self::Sokoban(_) => None,
        }
    }

    /// Whether the player has anything left to wait for in this round.
    pub(super) fn is_in(&self, player: usize) -> bool {
        match self {
            Self::Spejlaeg(round) => round.playing().contains(&player),
            Self::Blackjack(_) | Self::TicTacToe(_) | Self::Sokoban(_) => true,
        }
    }

    /// Lets the round go on without a player who has left.
    pub(super) fn withdraw(&mut self, player: usize) {
        match self {
            Self::Blackjack(dealer) => dealer.round.stand(player),
            Self::Spejlaeg(round) => round.withdraw(player),
            Self::TicTacToe(game) => game.conceded = Some(player),
            Self::Sokoban(_) => {}
        }
    }

    pub(super) fn winner(&self) -> Option<usize> {
        match self {
            Self::Blackjack(_) => None,
            Self::Spejlaeg(round) => round.places().first().copied(),
            Self::TicTacToe(game) => game.winner(),
            Self::Sokoban(puzzle) => puzzle.game.is_solved().then_some(0),
        }
    }

    /// How it went for a player, once the round is decided.
    pub(super) fn verdict(&self, player: usize) -> Verdict {
        match (self, self.winner()) {
            (Self::Blackjack(dealer), _) => dealer.verdict(player),
            (Self::Sokoban(puzzle), _) => puzzle.verdict(),
            (_, None) => Verdict::Tied,
            (_, Some(winner)) if winner == player => Verdict::Won,
            (_, Some(_)) => Verdict::Lost,
        }
    }
}
