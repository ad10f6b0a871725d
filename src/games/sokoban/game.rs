//! A level being played.

use std::sync::Arc;

use super::grid::{Direction, Grid, Point, Square};
use super::level::{Ground, Level, LevelKind, Position, Tile};
use super::plan::HintPlan;

/// Far more than anyone plays. It bounds the memory that undo takes.
pub(super) const MAX_MOVES: usize = 1_000_000;

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) direction: Direction,
    pub(crate) pushed: bool,
}

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StepRefusal {
    #[error("a wall or the edge is in the way")]
    Wall,
    #[error("a wall or another box stands behind the box")]
    BoxBlocked,
    #[error("a box cannot be pushed onto the goal")]
    BoxOntoGoal,
    #[error("the level is solved")]
    Solved,
    #[error("the square is not on the board")]
    OffBoard,
    #[error("no free way leads to the square")]
    NoPath,
    #[error("the player is on that square")]
    AlreadyThere,
    #[error("the game has reached {MAX_MOVES} moves")]
    TooManyMoves,
}

/// How far a string of moves got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) taken: usize,
    /// Why the next move, and so the rest, was not made.
    pub(crate) stopped: Option<StepRefusal>,
}

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    level: Arc<Level>,
    player: Square,
    has_box: Grid<bool>,
    boxes_off_target: usize,
    history: Vec<Step>,
    pushes: usize,
    plan: Option<HintPlan>,
}

impl Attempt {
    pub(crate) fn new(level: Arc<Level>) -> Self {
        let Position { player, boxes } = &level.start;
        let is_off_target = |&&square: &&Square| level.ground[square] != Ground::Target;
        Self {
            player: *player,
            has_box: Grid::marking(level.shape, boxes),
            boxes_off_target: boxes.iter().filter(is_off_target).count(),
            history: Vec::new(),
            pushes: 0,
            plan: None,
            level,
        }
    }

    pub(crate) fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// All steps, pushes included.
    pub(crate) fn moves(&self) -> usize {
        self.history.len()
    }

    pub(crate) fn pushes(&self) -> usize {
        self.pushes
    }

    pub(crate) fn player(&self) -> Point {
        self.level.shape.point(self.player)
    }

    pub(crate) fn is_solved(&self) -> bool {
        match self.level.kind {
            LevelKind::Goal => self.level.ground[self.player] == Ground::Goal,
            LevelKind::Boxes => self.boxes_off_target == 0,
        }
    }

    pub(crate) fn tiles(&self) -> Vec<Vec<Tile>> {
        self.level.tiles(&self.position())
    }

    /// The moves so far, with pushes in capitals.
    pub(crate) fn lurd(&self) -> String {
        let letter = |step: &Step| match step.direction.letter() {
            letter if step.pushed => letter.to_ascii_uppercase(),
            letter => letter,
        };
        self.history.iter().map(letter).collect()
    }

    pub(crate) fn can_step(&self, direction: Direction) -> bool {
        self.check(direction).is_ok()
    }

    pub(crate) fn step(&mut self, direction: Direction) -> Result<Step, StepRefusal> {
        let step = self.check(direction)?;
        self.player = self.level.shape.next(self.player, direction);
        if step.pushed {
            self.move_box(self.player, direction);
            self.pushes += 1;
        }
        self.history.push(step);
        Ok(step)
    }

    /// Makes moves until one is refused.
    pub(crate) fn run(&mut self, directions: &[Direction]) -> Run {
        let before = self.moves();
        let stopped = directions
            .iter()
            .find_map(|&direction| self.step(direction).err());
        Run {
            taken: self.moves() - before,
            stopped,
        }
    }

    /// Steps or pushes to a neighbouring square, or walks the shortest way to any other.
    /// Returns the number of moves made.
    pub(crate) fn go_to(&mut self, point: Point) -> Result<usize, StepRefusal> {
        if self.is_solved() {
            return Err(StepRefusal::Solved);
        }
        let shape = self.level.shape;
        if !shape.contains(point) {
            return Err(StepRefusal::OffBoard);
        }
        let square = shape.square(point);
        if square == self.player {
            return Err(StepRefusal::AlreadyThere);
        }
        if self.level.ground[square] == Ground::Wall {
            return Err(StepRefusal::Wall);
        }
        let leads_there = |&direction: &Direction| shape.next(self.player, direction) == square;
        let steps = match Direction::ALL.into_iter().find(leads_there) {
            Some(direction) => vec![direction],
            None => self.way_to(square).ok_or(StepRefusal::NoPath)?,
        };
        let run = self.run(&steps);
        match run.stopped {
            Some(refusal) if run.taken == 0 => Err(refusal),
            // A walk that crosses the goal ends there.
            _ => Ok(run.taken),
        }
    }

    /// Takes back up to that many moves, and returns how many it was.
    pub(crate) fn undo(&mut self, moves: usize) -> usize {
        let kept = self.moves().saturating_sub(moves);
        let undone = self.history.split_off(kept);
        for step in undone.iter().rev() {
            let back = step.direction.opposite();
            if step.pushed {
                self.move_box(self.level.shape.next(self.player, step.direction), back);
                self.pushes -= 1;
            }
            self.player = self.level.shape.next(self.player, back);
        }
        undone.len()
    }

    pub(crate) fn restart(&mut self) {
        self.undo(self.moves());
    }

    /// A plan for another level is not kept.
    pub(super) fn keep_plan(&mut self, plan: &HintPlan) {
        if plan.level == self.level {
            self.plan = Some(plan.clone());
        }
    }

    pub(super) fn plan(&self) -> Option<&HintPlan> {
        self.plan.as_ref()
    }

    pub(super) fn history(&self) -> &[Step] {
        &self.history
    }

    pub(super) fn position(&self) -> Position {
        let squares = self.level.shape.squares();
        Position {
            player: self.player,
            boxes: squares.filter(|&square| self.has_box[square]).collect(),
        }
    }

    /// The shortest way to a square that pushes nothing.
    pub(super) fn way_to(&self, square: Square) -> Option<Vec<Direction>> {
        let is_open = |square| self.level.ground[square] != Ground::Wall && !self.has_box[square];
        self.level.shape.walk(self.player, square, is_open)
    }

    fn check(&self, direction: Direction) -> Result<Step, StepRefusal> {
        if self.is_solved() {
            return Err(StepRefusal::Solved);
        }
        if self.moves() >= MAX_MOVES {
            return Err(StepRefusal::TooManyMoves);
        }
        let Level { shape, ground, .. } = &*self.level;
        let ahead = shape.next(self.player, direction);
        if ground[ahead] == Ground::Wall {
            return Err(StepRefusal::Wall);
        }
        let pushed = self.has_box[ahead];
        if pushed {
            let beyond = shape.next(ahead, direction);
            if ground[beyond] == Ground::Goal {
                return Err(StepRefusal::BoxOntoGoal);
            }
            if !ground[beyond].takes_box() || self.has_box[beyond] {
                return Err(StepRefusal::BoxBlocked);
            }
        }
        Ok(Step { direction, pushed })
    }

    fn move_box(&mut self, from: Square, direction: Direction) {
        let to = self.level.shape.next(from, direction);
        self.has_box[from] = false;
        self.has_box[to] = true;
        let is_target = |square| usize::from(self.level.ground[square] == Ground::Target);
        self.boxes_off_target = self.boxes_off_target + is_target(from) - is_target(to);
    }
}

#[cfg(test)]
mod tests {
    use super::super::parse_moves;
    use super::super::testing::{game, play};
    use super::*;

    const ROOM: &str = "#######\n#     #\n#@$ . #\n#  ## #\n#######";

    impl Attempt {
        fn rows(&self) -> Vec<String> {
            super::super::level::symbols(&self.tiles())
        }
    }

    #[test]
    fn pushing_every_box_onto_a_target_wins_and_ends_the_game() {
        let mut game = game(ROOM);
        play(&mut game, "udRR");
        assert!(game.is_solved());
        assert_eq!((game.moves(), game.pushes()), (4, 2));
        assert_eq!(game.lurd(), "udRR");
        assert_eq!(game.rows()[2], "#  @* #");
        assert_eq!(game.step(Direction::Up), Err(StepRefusal::Solved));
    }

    #[test]
    fn a_refused_step_changes_nothing() {
        for (row, direction, refusal) in [
            ("@$$ G", Direction::Right, StepRefusal::BoxBlocked),
            ("@$# G", Direction::Right, StepRefusal::BoxBlocked),
            ("G  @$", Direction::Right, StepRefusal::BoxBlocked),
            ("@$G  ", Direction::Right, StepRefusal::BoxOntoGoal),
            ("@#  G", Direction::Right, StepRefusal::Wall),
            ("@   G", Direction::Left, StepRefusal::Wall),
            ("@   G", Direction::Up, StepRefusal::Wall),
        ] {
            let mut game = game(&format!("5\n1\n{row}"));
            assert!(!game.can_step(direction));
            assert_eq!(game.step(direction), Err(refusal), "{row}");
            assert_eq!((game.rows(), game.moves()), (vec![row.to_owned()], 0));
        }
    }

    #[test]
    fn a_goal_level_is_won_by_standing_on_the_goal() {
        let mut game = game("3\n2\n@$\n#G#");
        play(&mut game, "Rd");
        assert!(game.is_solved());
        assert_eq!(game.rows(), ["  $", "#@#"]);
    }

    #[test]
    fn a_run_stops_at_the_first_refusal() {
        let mut game = game(ROOM);
        let run = game.run(&parse_moves("UUr").unwrap());
        assert_eq!((run.taken, run.stopped), (1, Some(StepRefusal::Wall)));
        assert_eq!(game.player(), Point { x: 1, y: 1 });
    }

    #[test]
    fn undo_and_restart_put_the_boxes_back() {
        let mut game = game(ROOM);
        play(&mut game, "RR");
        assert_eq!(game.undo(1), 1);
        assert!(!game.is_solved());
        assert_eq!((game.rows()[2].as_str(), game.pushes()), ("# @$. #", 1));
        game.restart();
        assert_eq!(game.rows(), game.level().rows());
        assert_eq!((game.undo(5), game.moves(), game.pushes()), (0, 0, 0));
    }

    #[test]
    fn going_to_a_square_pushes_only_a_neighbour() {
        let mut game = game(ROOM);
        let mut go = |x, y| game.go_to(Point { x, y });
        assert_eq!(go(5, 3), Ok(7));
        assert_eq!(go(2, 2), Err(StepRefusal::NoPath));
        assert_eq!(go(5, 3), Err(StepRefusal::AlreadyThere));
        assert_eq!(go(0, 0), Err(StepRefusal::Wall));
        assert_eq!(go(7, usize::MAX), Err(StepRefusal::OffBoard));
        assert_eq!(go(1, 2), Ok(7));
        assert_eq!(go(2, 2), Ok(1));
        assert_eq!(game.pushes(), 1);
    }

    #[test]
    fn a_walk_that_crosses_the_goal_ends_there() {
        let mut game = game("5\n1\n@ G");
        assert_eq!(game.go_to(Point { x: 4, y: 0 }), Ok(2));
        assert!(game.is_solved());
    }
}
