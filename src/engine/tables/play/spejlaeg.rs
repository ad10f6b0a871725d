//! Spejleæg at a table.

use rand::rngs::ChaCha8Rng;

use super::{
    Advice, MOVE_OF_OTHER_GAME, MoveHint, Phase, Play, Position, Sitter, Stake, TableRefusal,
};
use crate::games::Move;
use crate::games::spejlaeg::{self, Die, Round, Throw, best_move, casual_move, chances};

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

impl Play for Round {
    fn begin(&mut self, lineup: &[Sitter], earlier: usize, _: &mut ChaCha8Rng) -> bool {
        *self = Self::new(lineup.len(), earlier);
        false
    }

    fn position(&self) -> Position {
        Position::Spejlaeg(self.clone())
    }

    fn phase(&self) -> Phase {
        self.turn().map_or(Phase::Over, Phase::Turn)
    }

    fn legal(&self) -> Vec<Move> {
        Self::legal(self)
            .iter()
            .copied()
            .map(Move::Spejlaeg)
            .collect()
    }

    fn make(
        &mut self,
        chosen: &Move,
        chance: &mut ChaCha8Rng,
    ) -> Result<super::Played, TableRefusal> {
        let played = match chosen {
            Move::Spejlaeg(spejlaeg::Move::Pass) if self.pass() => Played::Passed,
            Move::Spejlaeg(spejlaeg::Move::Pass) => return Err(TableRefusal::MustThrow),
            Move::Spejlaeg(spejlaeg::Move::Throw) => {
                let finished = self.places().len();
                let die = Die::roll(chance);
                let throw = self.throw(die).ok_or(TableRefusal::RoundOver)?;
                let place = (self.places().len() > finished).then_some(finished + 1);
                Played::Threw { die, throw, place }
            }
            _ => return Err(MOVE_OF_OTHER_GAME),
        };
        Ok(super::Played::Spejlaeg(played))
    }

    fn advice(&self) -> Option<Advice> {
        let known = chances(self).into_iter().flat_map(<[f64; 2]>::from);
        Some(Advice::Known(MoveHint {
            best: Move::Spejlaeg(best_move(self)),
            chances: Play::legal(self).into_iter().zip(known).collect(),
        }))
    }

    fn withdraw(&mut self, player: usize) {
        Self::withdraw(self, player);
    }

    fn stake(&self, _: usize) -> Option<Stake> {
        Some(self.winner().map_or(Stake::Round, |_| Stake::Place))
    }

    fn winner(&self) -> Option<usize> {
        self.places().first().copied()
    }

    fn is_in(&self, player: usize) -> bool {
        self.playing().contains(&player)
    }

    fn easy_move(&self, chance: &mut ChaCha8Rng) -> Option<Move> {
        Some(Move::Spejlaeg(casual_move(self, chance)))
    }

    fn safest_move(&self) -> Option<Move> {
        Some(Move::Spejlaeg(
            if Self::legal(self).contains(&spejlaeg::Move::Pass) {
                spejlaeg::Move::Pass
            } else {
                spejlaeg::Move::Throw
            },
        ))
    }
}
