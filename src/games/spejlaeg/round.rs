//! The board and the rules.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

pub(super) const CUPS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Throw,
    Pass,
}

/// A thrown die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Die(u8);

impl Die {
    const PIPS: RangeInclusive<u8> = 1..=6;

    pub(crate) fn roll(chance: &mut ChaCha8Rng) -> Self {
        Self(chance.random_range(Self::PIPS))
    }

    pub(crate) fn pips(self) -> u8 {
        self.0
    }

    #[cfg(test)]
    pub(super) fn faces() -> impl Iterator<Item = Self> {
        Self::PIPS.map(Self)
    }
}

/// What a throw did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Throw {
    /// An egg went into an empty cup.
    Placed,
    /// The cup was full, so the player took its egg and the turn ended.
    Took,
    /// A six: an egg went into the pan, for good.
    Fried,
}

/// One round. Players are numbered from 0, in the order of their seats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    baskets: Vec<u8>,
    cups: [bool; CUPS],
    pan: u8,
    die: Option<Die>,
    /// Those still playing, in turn order. The first has the die.
    queue: Vec<usize>,
    has_thrown: bool,
    places: Vec<usize>,
}

impl Round {
    pub(crate) const PLAYERS: RangeInclusive<usize> = 2..=4;

    pub(crate) const fn eggs_each(players: usize) -> u8 {
        if players <= 2 { 8 } else { 7 }
    }

    /// A round that `first` begins, counted around the table.
    pub(crate) fn new(players: usize, first: usize) -> Self {
        Self {
            baskets: vec![Self::eggs_each(players); players],
            cups: [false; CUPS],
            pan: 0,
            die: None,
            queue: (0..players).map(|n| (first + n) % players).collect(),
            has_thrown: false,
            places: Vec::new(),
        }
    }

    pub(crate) fn baskets(&self) -> &[u8] {
        &self.baskets
    }

    pub(crate) fn cups(&self) -> [bool; CUPS] {
        self.cups
    }

    pub(crate) fn full_cups(&self) -> usize {
        self.cups.iter().filter(|&&full| full).count()
    }

    pub(crate) fn pan(&self) -> u8 {
        self.pan
    }

    /// The last throw.
    pub(crate) fn die(&self) -> Option<Die> {
        self.die
    }

    /// Who has the die, until the round is over.
    pub(crate) fn turn(&self) -> Option<usize> {
        self.queue.first().copied()
    }

    /// Those still playing, from the one who has the die.
    pub(crate) fn playing(&self) -> &[usize] {
        &self.queue
    }

    /// Those who have finished, the winner first. Someone who withdrew gets no place.
    pub(crate) fn places(&self) -> &[usize] {
        &self.places
    }

    /// From 1.
    pub(crate) fn place_of(&self, player: usize) -> Option<usize> {
        let index = self.places.iter().position(|&placed| placed == player)?;
        Some(index + 1)
    }

    pub(crate) fn has_withdrawn(&self, player: usize) -> bool {
        !self.queue.contains(&player) && !self.places.contains(&player)
    }

    pub(crate) fn legal(&self) -> &'static [Move] {
        match self.turn() {
            None => &[],
            Some(_) if self.has_thrown => &[Move::Throw, Move::Pass],
            Some(_) => &[Move::Throw],
        }
    }

    /// Plays a throw, unless the round is over.
    pub(crate) fn throw(&mut self, die: Die) -> Option<Throw> {
        let player = self.turn()?;
        let throw = match self.cups.get_mut(usize::from(die.0 - 1)) {
            None => Throw::Fried,
            Some(cup) => {
                *cup = !*cup;
                if *cup { Throw::Placed } else { Throw::Took }
            }
        };
        self.die = Some(die);
        self.has_thrown = true;
        self.pan += u8::from(throw == Throw::Fried);
        if throw == Throw::Took {
            self.baskets[player] += 1;
            self.hand_on();
        } else {
            self.baskets[player] -= 1;
        }
        if self.baskets[player] == 0 {
            self.places.push(player);
            self.withdraw(player);
        }
        Some(throw)
    }

    /// Hands the die on, if it has been thrown this turn. Returns whether it had.
    pub(crate) fn pass(&mut self) -> bool {
        let allowed = self.legal().contains(&Move::Pass);
        if allowed {
            self.hand_on();
        }
        allowed
    }

    /// Takes a player out of the round. Their eggs stay in their basket.
    pub(crate) fn withdraw(&mut self, player: usize) {
        if self.turn() == Some(player) {
            self.has_thrown = false;
        }
        self.queue.retain(|&other| other != player);
        if self.queue.len() == 1 {
            self.places.append(&mut self.queue);
        }
    }

    fn hand_on(&mut self) {
        self.queue.rotate_left(1);
        self.has_thrown = false;
    }
}
