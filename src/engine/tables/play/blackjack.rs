//! Black Jack at a table, where one shoe lasts for many rounds.

use rand::rngs::ChaCha8Rng;

use super::{Hint, Phase, TableRefusal, Verdict};
use crate::games::blackjack::{Card, Hand, Move, Round, Shoe, Status, Turn, advise};

pub(super) const MOVES: [Move; 2] = [Move::Hit, Move::Stand];

#[derive(Clone, Debug)]
pub(crate) enum Played {
    Drew {
        card: Card,
        total: u8,
        status: Status,
    },
    Stood {
        total: u8,
    },
    DealerDrew {
        card: Card,
        total: u8,
    },
}

pub(in crate::engine::tables) struct Dealer {
    shoe: Shoe,
    pub(super) round: Round,
}

impl Dealer {
    pub(super) fn new(chance: &mut ChaCha8Rng) -> Self {
        Self {
            shoe: Shoe::new(chance),
            round: Round::default(),
        }
    }

    /// Returns whether it took a new shoe.
    pub(super) fn deal(&mut self, players: usize, chance: &mut ChaCha8Rng) -> bool {
        let shuffles = self.shoe.is_low();
        if shuffles {
            self.shoe = Shoe::new(chance);
        }
        self.round = Round::deal(players, &mut self.shoe);
        shuffles
    }

    pub(super) fn phase(&self) -> Phase {
        match self.round.turn() {
            Turn::Player(player) => Phase::Turn(player),
            Turn::Dealer => Phase::Dealer,
            Turn::Over => Phase::Over,
        }
    }

    /// The hand whose turn it is.
    pub(super) fn open_hand(&self) -> Option<&Hand> {
        self.round.hands().iter().find(|hand| hand.is_open())
    }

    pub(super) fn make(&mut self, chosen: Move) -> Result<Played, TableRefusal> {
        let Turn::Player(player) = self.round.turn() else {
            return Err(TableRefusal::NotYourTurn);
        };
        let drawn = match chosen {
            Move::Hit => self.round.hit(&mut self.shoe),
            Move::Stand => {
                self.round.stand(player);
                None
            }
        };
        let hand = &self.round.hands()[player];
        let (total, status) = (hand.best(), hand.status());
        Ok(drawn.map_or(Played::Stood { total }, |card| Played::Drew {
            card,
            total,
            status,
        }))
    }

    pub(super) fn draw(&mut self) -> Option<Played> {
        let card = self.round.dealer_draw(&mut self.shoe)?;
        Some(Played::DealerDrew {
            card,
            total: self.round.dealer_total(),
        })
    }

    pub(super) fn hint(&self) -> Option<Hint> {
        let advice = advise(self.open_hand()?, self.round.dealer_total());
        let chances = [(Move::Hit, advice.hit.won), (Move::Stand, advice.stand.won)];
        Some(Hint {
            best: super::Move::Blackjack(advice.best()),
            chances: chances
                .map(|(chosen, won)| (super::Move::Blackjack(chosen), won))
                .into(),
        })
    }

    pub(super) fn verdict(&self, player: usize) -> Verdict {
        match self.round.hands().get(player).map(Hand::status) {
            Some(Status::Won | Status::Blackjack) => Verdict::Won,
            Some(Status::Tie) => Verdict::Tied,
            Some(Status::Lost | Status::Playing) | None => Verdict::Lost,
        }
    }
}
