//! Spejleæg at a table.

use rand::rngs::ChaCha8Rng;

use super::{Hint, TableRefusal};
use crate::games::spejlaeg::{Die, Move, Round, Throw, best_move, chances};

#[derive(Clone, Debug)]
pub(crate) enum Played {
    Threw {
        die: Die,
        throw: Throw,
        /// The place that it earned, from 1, if that was the last egg.
        place: Option<usize>,
    },
    Passed,
}

pub(super) fn make(
    round: &mut Round,
    chosen: Move,
    chance: &mut ChaCha8Rng,
) -> Result<Played, TableRefusal> {
    if chosen == Move::Pass {
        return round
            .pass()
            .then_some(Played::Passed)
            .ok_or(TableRefusal::MustThrow);
    }
    let finished = round.places().len();
    let die = Die::roll(chance);
    let throw = round.throw(die).ok_or(TableRefusal::RoundOver)?;
    let place = (round.places().len() > finished).then_some(finished + 1);
    Ok(Played::Threw { die, throw, place })
}

pub(super) fn safest_move(round: &Round) -> Move {
    if round.legal().contains(&Move::Pass) {
        Move::Pass
    } else {
        Move::Throw
    }
}

pub(super) fn hint(round: &Round) -> Hint {
    let known = chances(round).into_iter().flat_map(<[f64; 2]>::from);
    let legal = round.legal().iter().copied().map(super::Move::Spejlaeg);
    Hint {
        best: super::Move::Spejlaeg(best_move(round)),
        chances: legal.zip(known).collect(),
    }
}
