//! Black Jack at a table, where one shoe lasts for many rounds.

use rand::rngs::ChaCha8Rng;

use super::{
    Advice, MOVE_OF_OTHER_GAME, MoveHint, Phase, Play, Position, RoundResult, Sitter, Stake,
    TableRefusal,
};
use crate::games::Move;
use crate::games::blackjack::Move::{Hit, Stand};
use crate::games::blackjack::{Card, Hand, Round, Shoe, Status, Turn, advise, simple_move};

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

#[derive(Clone)]
pub(super) struct Dealer {
    shoe: Shoe,
    round: Round,
}

impl Dealer {
    pub(super) fn new(chance: &mut ChaCha8Rng) -> Self {
        Self {
            shoe: Shoe::new(chance),
            round: Round::default(),
        }
    }

    /// The hand whose turn it is.
    fn open_hand(&self) -> Option<&Hand> {
        self.round.hands().iter().find(|hand| hand.is_open())
    }
}

impl Play for Dealer {
    fn begin(&mut self, lineup: &[Sitter], _: usize, chance: &mut ChaCha8Rng) -> bool {
        let shuffles = self.shoe.is_low();
        if shuffles {
            self.shoe = Shoe::new(chance);
        }
        self.round = Round::deal(lineup.len(), &mut self.shoe);
        shuffles
    }

    fn position(&self) -> Position {
        Position::Blackjack(self.round.clone())
    }

    fn phase(&self) -> Phase {
        match self.round.turn() {
            Turn::Player(player) => Phase::Turn(player),
            Turn::Dealer => Phase::Dealer,
            Turn::Over => Phase::Over,
        }
    }

    fn legal(&self) -> Vec<Move> {
        [Hit, Stand].map(Move::Blackjack).into()
    }

    fn make(&mut self, chosen: &Move, _: &mut ChaCha8Rng) -> Result<super::Played, TableRefusal> {
        let Move::Blackjack(chosen) = chosen else {
            return Err(MOVE_OF_OTHER_GAME);
        };
        let Turn::Player(player) = self.round.turn() else {
            return Err(TableRefusal::NotYourTurn);
        };
        let drawn = match chosen {
            Hit => self.round.hit(&mut self.shoe),
            Stand => {
                self.round.stand(player);
                None
            }
        };
        let hand = &self.round.hands()[player];
        let (total, status) = (hand.best(), hand.status());
        let played = drawn.map_or(Played::Stood { total }, |card| Played::Drew {
            card,
            total,
            status,
        });
        Ok(super::Played::Blackjack(played))
    }

    fn advice(&self) -> Option<Advice> {
        let advice = advise(self.open_hand()?, self.round.dealer_total());
        Some(Advice::Known(MoveHint {
            best: Move::Blackjack(advice.best()),
            chances: vec![
                (Move::Blackjack(Hit), advice.hit.won),
                (Move::Blackjack(Stand), advice.stand.won),
            ],
        }))
    }

    fn withdraw(&mut self, player: usize) {
        self.round.stand(player);
    }

    fn stake(&self, player: usize) -> Option<Stake> {
        let hand = self.round.hands().get(player)?;
        hand.is_open().then_some(Stake::Hand)
    }

    /// Each plays against the dealer.
    fn winner(&self) -> Option<usize> {
        None
    }

    fn verdict(&self, player: usize) -> RoundResult {
        match self.round.hands().get(player).map(Hand::status) {
            Some(Status::Won | Status::Blackjack) => RoundResult::Won,
            Some(Status::Tie) => RoundResult::Tied,
            Some(Status::Lost | Status::Playing) | None => RoundResult::Lost,
        }
    }

    fn easy_move(&self, _: &mut ChaCha8Rng) -> Option<Move> {
        Some(Move::Blackjack(simple_move(self.open_hand()?)))
    }

    fn safest_move(&self) -> Option<Move> {
        Some(Move::Blackjack(Stand))
    }

    fn dealer_move(&mut self) -> Option<super::Played> {
        let card = self.round.dealer_draw(&mut self.shoe)?;
        let total = self.round.dealer_total();
        Some(super::Played::Blackjack(Played::DealerDrew { card, total }))
    }
}
