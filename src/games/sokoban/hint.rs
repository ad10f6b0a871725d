//! Hints: the next push, or how far back the game was lost.

use std::sync::Arc;

use super::game::Attempt;
use super::grid::{Direction, Point};
use super::level::Ground;
use super::plan::HintPlan;
use super::solve::{Aim, Meter, SolverBudget, Spent, find_pushes, search, steps_for};

/// The share of the budget that each earlier position of a lost game gets.
const PROBES_PER_BUDGET: u64 = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PushHint {
    Push {
        /// Where the box stands.
        at: Point,
        direction: Direction,
        /// The walk up to the box, and the push.
        steps: Vec<Direction>,
        plan: HintPlan,
    },
    /// The way to the goal is free.
    Walk {
        steps: Vec<Direction>,
    },
    /// The position is lost. Taking back `undo` moves leads to the last that is not proved so.
    Lost {
        undo: usize,
    },
    /// The level cannot be won even from its start.
    Impossible,
    Solved,
    /// The budget ran out.
    Unknown,
}

impl Attempt {
    /// Keeps the plan behind a hint, so that later hints follow it.
    pub(crate) fn remember(&mut self, hint: &PushHint) {
        if let PushHint::Push { plan, .. } = hint {
            self.keep_plan(plan);
        }
    }
}

impl HintPlan {
    /// The next push, if the game is somewhere along the plan.
    fn hint(&self, game: &Attempt) -> Option<PushHint> {
        let shape = game.level().shape;
        let boxes = game.position().boxes;
        let mut planned = self.start.clone();
        let mut next = None;
        for &push in &*self.pushes {
            if planned.boxes == boxes {
                next = steps_for(game, push).map(|steps| (push, steps)).or(next);
            }
            planned.apply(shape, push);
        }
        next.map(|(push, steps)| PushHint::Push {
            at: shape.point(push.from),
            direction: push.direction,
            steps,
            plan: self.clone(),
        })
    }
}

pub(crate) fn hint(game: &Attempt, budget: SolverBudget) -> PushHint {
    if game.is_solved() {
        return PushHint::Solved;
    }
    if let Some(hint) = walk_to_goal(game).or_else(|| game.plan()?.hint(game)) {
        return hint;
    }
    let position = game.position();
    let mut meter = Meter::new(budget, &|| false);
    match find_pushes(game.level(), &position, &mut meter) {
        Ok(Some(pushes)) => {
            let plan = HintPlan {
                level: Arc::clone(game.level()),
                start: position,
                pushes: pushes.into(),
            };
            plan.hint(game).unwrap_or(PushHint::Unknown)
        }
        Ok(None) => way_back(game, budget),
        Err(Spent) => PushHint::Unknown,
    }
}

fn walk_to_goal(game: &Attempt) -> Option<PushHint> {
    let goal = game.level().squares_of(Ground::Goal).next()?;
    Some(PushHint::Walk {
        steps: game.way_to(goal)?,
    })
}

/// A lost game stays lost, so the push that lost it can be found by halving.
fn way_back(game: &Attempt, budget: SolverBudget) -> PushHint {
    let mut meter = Meter::new(budget, &|| false);
    let pushes_ago: Vec<_> = (1..)
        .zip(game.history().iter().rev())
        .filter_map(|(moves, step)| step.pushed.then_some(moves))
        .collect();
    let lost = pushes_ago.partition_point(|&moves| {
        let mut earlier = game.clone();
        earlier.undo(moves);
        let answer = meter.limited(budget.nodes / PROBES_PER_BUDGET, |meter| {
            search(game.level(), &earlier.position(), Aim::AnySolution, meter)
        });
        answer == Ok(None)
    });
    pushes_ago
        .get(lost)
        .map_or(PushHint::Impossible, |&undo| PushHint::Lost { undo })
}

#[cfg(test)]
mod tests {
    use super::super::testing::{game, play};
    use super::*;

    const ROOM: &str = "8#|#6-#|#@-$-.-#|#6-#|8#";

    #[test]
    fn a_hint_names_the_box_and_the_way_to_it() {
        let PushHint::Push {
            at,
            direction,
            steps,
            ..
        } = hint(&game(ROOM), SolverBudget::HINT)
        else {
            panic!("no push");
        };
        assert_eq!((at, direction), (Point { x: 3, y: 2 }, Direction::Right));
        assert_eq!(steps, [Direction::Right; 2]);
    }

    #[test]
    fn a_lost_game_is_taken_back_to_just_before_the_fatal_push() {
        let mut game = game(ROOM);
        play(&mut game, "rRdrUluRd");
        assert_eq!(hint(&game, SolverBudget::HINT), PushHint::Lost { undo: 5 });
        game.undo(5);
        assert!(matches!(
            hint(&game, SolverBudget::HINT),
            PushHint::Push { .. }
        ));
    }

    #[test]
    fn a_level_that_never_could_be_won_is_impossible() {
        let mut game = game("7#|#.@$2-#|7#");
        assert_eq!(hint(&game, SolverBudget::HINT), PushHint::Impossible);
        play(&mut game, "RR");
        assert_eq!(hint(&game, SolverBudget::HINT), PushHint::Impossible);
    }

    #[test]
    fn a_remembered_plan_leads_to_the_win_without_another_search() {
        let nothing = SolverBudget {
            nodes: 0,
            memory: 0,
        };
        for file in [ROOM, "4\n3\n@$\n## #\n##G#"] {
            let mut game = game(file);
            assert_eq!(hint(&game, nothing), PushHint::Unknown);
            game.remember(&hint(&game, SolverBudget::HINT));
            while let PushHint::Push { steps, .. } | PushHint::Walk { steps, .. } =
                hint(&game, nothing)
            {
                game.run(&steps);
            }
            assert_eq!(hint(&game, nothing), PushHint::Solved);
        }
    }
}
