//! Sokoban at a table: the level being played.

use std::sync::Arc;

use super::{Phase, TableRefusal, Verdict};
use crate::engine::tables::levels::Source;
use crate::games::PuzzleMove;
use crate::games::sokoban::{Direction, Game, Level, Point, Refusal, Step, Tile};

#[derive(Clone, Debug)]
pub(crate) enum Played {
    Stepped(Step),
    /// With what kept the rest of the moves from being made.
    Walked {
        moves: usize,
        stopped: Option<Refusal>,
    },
    Undid(usize),
}

/// A level as it stands, without the history that undo needs.
#[derive(Clone, Debug)]
pub(crate) struct Snapshot {
    pub(crate) source: Source,
    pub(crate) level: Arc<Level>,
    pub(crate) tiles: Vec<Vec<Tile>>,
    pub(crate) player: Point,
    pub(crate) moves: usize,
    pub(crate) pushes: usize,
    /// Whether it has been started over, and no move has been made since.
    pub(crate) restarted: bool,
}

pub(in crate::engine::tables) struct Puzzle {
    pub(in crate::engine::tables) source: Source,
    pub(in crate::engine::tables) game: Game,
    restarted: bool,
}

impl Puzzle {
    pub(in crate::engine::tables) fn new(source: Source, level: Arc<Level>) -> Self {
        Self {
            source,
            game: Game::new(level),
            restarted: false,
        }
    }

    pub(in crate::engine::tables) fn restart(&mut self) {
        self.game.restart();
        self.restarted = true;
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot {
            source: self.source.clone(),
            level: self.game.level().clone(),
            tiles: self.game.tiles(),
            player: self.game.player(),
            moves: self.game.moves(),
            pushes: self.game.pushes(),
            restarted: self.restarted,
        }
    }

    pub(super) fn phase(&self) -> Phase {
        if self.game.is_solved() {
            Phase::Over
        } else {
            Phase::Turn(0)
        }
    }

    /// The single moves. `kör` and `gå` are rows of these.
    pub(super) fn legal(&self) -> impl Iterator<Item = PuzzleMove> {
        let open = Direction::ALL
            .into_iter()
            .filter(|&direction| self.game.can_step(direction));
        open.map(PuzzleMove::Step)
            .chain((self.game.moves() > 0).then_some(PuzzleMove::Undo(1)))
    }

    pub(super) fn make(&mut self, chosen: &PuzzleMove) -> Result<Played, TableRefusal> {
        let played = match *chosen {
            PuzzleMove::Step(direction) => Played::Stepped(self.game.step(direction)?),
            PuzzleMove::Run(ref directions) => {
                let run = self.game.run(directions);
                match run.stopped {
                    Some(refusal) if run.taken == 0 => return Err(refusal.into()),
                    stopped => Played::Walked {
                        moves: run.taken,
                        stopped,
                    },
                }
            }
            PuzzleMove::GoTo(point) => Played::Walked {
                moves: self.game.go_to(point)?,
                stopped: None,
            },
            PuzzleMove::Undo(_) if self.game.moves() == 0 => {
                return Err(TableRefusal::NothingToUndo);
            }
            PuzzleMove::Undo(moves) => Played::Undid(self.game.undo(moves)),
        };
        self.restarted = false;
        Ok(played)
    }

    pub(super) fn verdict(&self) -> Verdict {
        let count = |number: usize| u32::try_from(number).unwrap_or(u32::MAX);
        Verdict::Solved {
            board: self.board(),
            moves: count(self.game.moves()),
            pushes: count(self.game.pushes()),
        }
    }

    /// Where its best results are kept.
    pub(in crate::engine::tables) fn board(&self) -> Option<Arc<str>> {
        self.source.board(self.game.level())
    }
}

impl From<Refusal> for TableRefusal {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Wall => Self::WallInTheWay,
            Refusal::BoxBlocked => Self::BoxBlocked,
            Refusal::BoxOntoGoal => Self::BoxOntoGoal,
            Refusal::Solved => Self::RoundOver,
            Refusal::OffBoard => Self::OffBoard,
            Refusal::NoPath => Self::NoPath,
            Refusal::AlreadyThere => Self::AlreadyOnSquare,
            Refusal::TooManyMoves => Self::TooManyMoves,
        }
    }
}
