//! Sokoban at a table: the level being played.

use std::sync::Arc;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::{
    Advice, MOVE_OF_OTHER_GAME, NextRound, Phase, Play, Position, RoundResult, Sitter, Stake,
    TableRefusal,
};
use crate::command::LevelChoice;
use crate::engine::tables::levels::{LevelSource, Levels};
use crate::games::sokoban::{
    self, Attempt, Difficulty, Direction, Level, LevelKind, Point, PushHint, SolverBudget, Step,
    StepRefusal, Tile,
};
use crate::games::{Move, PuzzleMove};

#[derive(Clone, Debug)]
pub(crate) enum Played {
    Stepped(Step),
    /// With what kept the rest of the moves from being made.
    Walked {
        moves: usize,
        stopped: Option<StepRefusal>,
    },
    Undid(usize),
}

/// A level as it stands, without the history that undo needs.
#[derive(Clone, Debug)]
pub(crate) struct PuzzleView {
    pub(crate) source: LevelSource,
    pub(crate) level: Arc<Level>,
    pub(crate) tiles: Vec<Vec<Tile>>,
    pub(crate) player: Point,
    pub(crate) moves: usize,
    pub(crate) pushes: usize,
    /// Whether it has been started over, and no move has been made since.
    pub(crate) restarted: bool,
    /// The hint that was given in this very position.
    pub(crate) hint: Option<PushHint>,
}

/// Work that is too slow for the engine.
#[derive(Debug)]
pub(in crate::engine::tables) enum PuzzleSearch {
    Hint(Box<Attempt>),
    Level {
        kind: LevelKind,
        difficulty: Difficulty,
        seed: u64,
    },
}

#[derive(Debug)]
pub(in crate::engine::tables) enum Found {
    Hint(PushHint),
    Level(LevelSource, Arc<Level>),
}

impl PuzzleSearch {
    pub(in crate::engine::tables) fn run(self) -> Found {
        match self {
            Self::Hint(game) => Found::Hint(sokoban::hint(&game, SolverBudget::HINT)),
            Self::Level {
                kind,
                difficulty,
                seed,
            } => {
                let level = sokoban::generate(kind, difficulty, seed);
                Found::Level(LevelSource::Random(difficulty), level.into())
            }
        }
    }

    /// A hint gets a small budget, and a built-in level stands in for a new one.
    #[cfg(any(fuzzing, test))]
    pub(in crate::engine::tables) fn run_cheaply(self) -> Found {
        let budget = SolverBudget {
            nodes: 100,
            ..SolverBudget::HINT
        };
        let collections = sokoban::builtin::collections().iter();
        let mut levels = collections.flat_map(|it| it.playable());
        match self {
            Self::Hint(game) => Found::Hint(sokoban::hint(&game, budget)),
            Self::Level {
                kind, difficulty, ..
            } if let Some((_, level)) = levels.find(|(_, it)| it.kind() == kind) => {
                Found::Level(LevelSource::Random(difficulty), level.clone())
            }
            Self::Level { .. } => self.run(),
        }
    }
}

#[derive(Clone)]
pub(super) struct Puzzle {
    levels: Levels,
    source: LevelSource,
    game: Attempt,
    restarted: bool,
    hint: Option<PushHint>,
}

impl Puzzle {
    pub(super) fn new(levels: &Levels, choice: &LevelChoice) -> Result<Self, TableRefusal> {
        let (source, level) = levels.find(choice, None)?;
        Ok(Self {
            levels: levels.clone(),
            source,
            game: Attempt::new(level),
            restarted: false,
            hint: None,
        })
    }

    fn change_to(&mut self, (source, level): (LevelSource, Arc<Level>)) {
        (self.source, self.game, self.restarted) = (source, Attempt::new(level), false);
    }

    /// What is left out stays as in the current level.
    fn random_level(
        &self,
        kind: Option<LevelKind>,
        difficulty: Option<Difficulty>,
        chance: &mut ChaCha8Rng,
    ) -> PuzzleSearch {
        PuzzleSearch::Level {
            kind: kind.unwrap_or(self.game.level().kind()),
            difficulty: difficulty.unwrap_or(match self.source {
                LevelSource::Random(difficulty) => difficulty,
                LevelSource::Listed(_) => Difficulty::Medium,
            }),
            seed: chance.random(),
        }
    }
}

impl Play for Puzzle {
    /// Its level is chosen beforehand.
    fn begin(&mut self, _: &[Sitter], _: usize, _: &mut ChaCha8Rng) -> bool {
        self.hint = None;
        false
    }

    fn position(&self) -> Position {
        Position::Sokoban(PuzzleView {
            source: self.source.clone(),
            level: self.game.level().clone(),
            tiles: self.game.tiles(),
            player: self.game.player(),
            moves: self.game.moves(),
            pushes: self.game.pushes(),
            restarted: self.restarted,
            hint: self.hint.clone(),
        })
    }

    fn phase(&self) -> Phase {
        if self.game.is_solved() {
            Phase::Over
        } else {
            Phase::Turn(0)
        }
    }

    /// The single moves. `kör` and `gå` are rows of these.
    fn legal(&self) -> Vec<Move> {
        let open = (Direction::ALL.into_iter()).filter(|&direction| self.game.can_step(direction));
        open.map(PuzzleMove::Step)
            .chain((self.game.moves() > 0).then_some(PuzzleMove::Undo(1)))
            .map(Move::Sokoban)
            .collect()
    }

    fn make(&mut self, chosen: &Move, _: &mut ChaCha8Rng) -> Result<super::Played, TableRefusal> {
        let Move::Sokoban(chosen) = chosen else {
            return Err(MOVE_OF_OTHER_GAME);
        };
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
        (self.restarted, self.hint) = (false, None);
        Ok(super::Played::Sokoban(played))
    }

    fn advice(&self) -> Option<Advice> {
        Some(Advice::TakesSearch(PuzzleSearch::Hint(
            self.game.clone().into(),
        )))
    }

    /// The table closes when its one player leaves.
    fn withdraw(&mut self, _: usize) {}

    fn stake(&self, _: usize) -> Option<Stake> {
        (self.game.moves() > 0).then_some(Stake::Moves)
    }

    fn winner(&self) -> Option<usize> {
        self.game.is_solved().then_some(0)
    }

    fn verdict(&self, _: usize) -> RoundResult {
        let count = |number: usize| u32::try_from(number).unwrap_or(u32::MAX);
        RoundResult::Solved {
            board: self.source.board(self.game.level()),
            moves: count(self.game.moves()),
            pushes: count(self.game.pushes()),
        }
    }

    fn prepare(
        &mut self,
        next: NextRound<'_>,
        chance: &mut ChaCha8Rng,
    ) -> Result<Option<PuzzleSearch>, TableRefusal> {
        let listed = match &self.source {
            LevelSource::Listed(place) => Some(place),
            LevelSource::Random(_) => None,
        };
        match (next, listed) {
            (NextRound::Usual, Some(place)) => self.change_to(self.levels.after(place)?),
            (NextRound::Level(choice), _) => {
                let current = listed.map(|place| &*place.collection);
                self.change_to(self.levels.find(choice, current)?);
            }
            (NextRound::SameLevel, _) => {
                self.game.restart();
                self.restarted = true;
            }
            (NextRound::Usual, None) => return Ok(Some(self.random_level(None, None, chance))),
            (NextRound::Random(kind, difficulty), _) => {
                return Ok(Some(self.random_level(kind, difficulty, chance)));
            }
        }
        Ok(None)
    }

    fn take_up(&mut self, found: &Found) {
        match found {
            Found::Hint(hint) => {
                self.game.remember(hint);
                self.hint = Some(hint.clone());
            }
            Found::Level(source, level) => self.change_to((source.clone(), level.clone())),
        }
    }

    fn scoreboard(&self) -> Option<(Arc<str>, LevelSource)> {
        Some((self.source.board(self.game.level())?, self.source.clone()))
    }

    /// No computer plays it.
    fn easy_move(&self, _: &mut ChaCha8Rng) -> Option<Move> {
        None
    }
}

impl From<StepRefusal> for TableRefusal {
    fn from(refusal: StepRefusal) -> Self {
        match refusal {
            StepRefusal::Wall => Self::WallInTheWay,
            StepRefusal::BoxBlocked => Self::BoxBlocked,
            StepRefusal::BoxOntoGoal => Self::BoxOntoGoal,
            StepRefusal::Solved => Self::RoundOver,
            StepRefusal::OffBoard => Self::OffBoard,
            StepRefusal::NoPath => Self::NoPath,
            StepRefusal::AlreadyThere => Self::AlreadyOnSquare,
            StepRefusal::TooManyMoves => Self::TooManyMoves,
        }
    }
}
