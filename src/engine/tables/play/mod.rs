//! What differs between the games at a table. Each has a file here that fits its rules to seats.
//!
//! A round knows its players only by their index in the line-up.

pub(crate) mod blackjack;
pub(crate) mod sokoban;
pub(crate) mod spejlaeg;
pub(crate) mod tictactoe;

use std::sync::Arc;

use dyn_clone::DynClone;
use rand::rngs::ChaCha8Rng;

pub(super) use self::sokoban::{Found, PuzzleSearch};
use super::levels::{LevelSource, Levels};
use super::{Game, Phase, Sitter, Skill, Stake, TableRefusal};
use crate::command::{LevelChoice, Wish};
use crate::games::sokoban::{Difficulty, LevelKind};
use crate::games::{self, Move};

/// A table's game, from round to round. The methods with a body are for what only some games have.
///
/// It is cloned before a change, so that the change can be taken back if it cannot be stored.
pub(super) trait Play: DynClone + Send {
    /// Begins a round, after `earlier` rounds in the same company. Returns whether cards were
    /// shuffled for it.
    fn begin(&mut self, lineup: &[Sitter], earlier: usize, chance: &mut ChaCha8Rng) -> bool;

    fn position(&self) -> Position;

    fn phase(&self) -> Phase;

    /// The moves of the player whose turn it is.
    fn legal(&self) -> Vec<Move>;

    /// Makes a move for the player whose turn it is. A refusal changes nothing.
    fn make(&mut self, chosen: &Move, chance: &mut ChaCha8Rng) -> Result<Played, TableRefusal>;

    fn advice(&self) -> Option<Advice>;

    /// Lets the round go on without a player who has left.
    fn withdraw(&mut self, player: usize);

    /// What a player who is still in the round would lose by withdrawing.
    fn stake(&self, player: usize) -> Option<Stake>;

    fn winner(&self) -> Option<usize>;

    /// How it went for a player, once the round is decided.
    fn verdict(&self, player: usize) -> RoundResult {
        match self.winner() {
            None => RoundResult::Tied,
            Some(winner) if winner == player => RoundResult::Won,
            Some(_) => RoundResult::Lost,
        }
    }

    /// Whether the player has anything left to wait for in this round.
    fn is_in(&self, _player: usize) -> bool {
        true
    }

    /// The move of a computer that does not try its hardest.
    fn easy_move(&self, chance: &mut ChaCha8Rng) -> Option<Move>;

    /// The move to make for someone whose time has run out.
    fn safest_move(&self) -> Option<Move> {
        self.best_move()
    }

    /// Makes the dealer's next move, if it is the dealer's turn.
    fn dealer_move(&mut self) -> Option<Played> {
        None
    }

    /// Sets up what the next round is played on, or gives the search that will find it.
    fn prepare(
        &mut self,
        next: NextRound<'_>,
        _chance: &mut ChaCha8Rng,
    ) -> Result<Option<PuzzleSearch>, TableRefusal> {
        match next {
            NextRound::Usual => Ok(None),
            NextRound::SameLevel | NextRound::Level(_) | NextRound::Random(..) => {
                Err(TableRefusal::NotAtTable)
            }
        }
    }

    /// Takes up the result of a search that it asked for.
    fn take_up(&mut self, _found: &Found) {}

    /// Where the best results on this level are kept, and which level it is.
    fn scoreboard(&self) -> Option<(Arc<str>, LevelSource)> {
        None
    }

    fn best_move(&self) -> Option<Move> {
        match self.advice()? {
            Advice::Known(hint) => Some(hint.best),
            Advice::TakesSearch(_) => None,
        }
    }

    fn computer_move(&self, skill: Skill, chance: &mut ChaCha8Rng) -> Option<Move> {
        match skill {
            Skill::Easy => self.easy_move(chance),
            Skill::Hard => self.best_move(),
        }
    }
}

dyn_clone::clone_trait_object!(Play);

/// A move is read by its own table's game, so one of another game is from an earlier table.
const MOVE_OF_OTHER_GAME: TableRefusal = TableRefusal::StaleStep;

/// The table as it looks before the first round.
pub(super) fn new(
    wish: &Wish,
    levels: &Levels,
    chance: &mut ChaCha8Rng,
) -> Result<Box<dyn Play>, TableRefusal> {
    Ok(match wish.game {
        Game::Blackjack => Box::new(blackjack::Dealer::new(chance)),
        Game::Spejlaeg => Box::new(games::spejlaeg::Round::new(wish.size, 0)),
        Game::TicTacToe => Box::new(tictactoe::Match::default()),
        Game::Sokoban => Box::new(sokoban::Puzzle::new(levels, &wish.level)?),
    })
}

/// What a player asks the next round to be.
#[derive(Clone, Copy)]
pub(super) enum NextRound<'a> {
    Usual,
    SameLevel,
    Level(&'a LevelChoice),
    /// What is left out stays as in the current level.
    Random(Option<LevelKind>, Option<Difficulty>),
}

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
    Sokoban(sokoban::PuzzleView),
}

pub(super) enum Advice {
    Known(MoveHint),
    TakesSearch(PuzzleSearch),
}

#[derive(Clone, Debug)]
pub(crate) struct MoveHint {
    pub(crate) best: Move,
    /// Each legal move with its chance to win, where that is known.
    pub(crate) chances: Vec<(Move, f64)>,
}

/// How a round went for one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum RoundResult {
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
