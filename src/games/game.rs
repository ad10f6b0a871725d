//! The games that a table can be for, and a move in any of them.

use std::ops::RangeInclusive;

use super::sokoban::{Direction, Point};
use super::{blackjack, spejlaeg, tictactoe};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::IntoStaticStr,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Game {
    Blackjack,
    Spejlaeg,
    TicTacToe,
    Sokoban,
}

impl Game {
    pub(crate) const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// Its name in JSON and in the store. `str::parse` reads it back.
    pub(crate) fn code(self) -> &'static str {
        self.into()
    }

    /// The sizes that its tables come in. The smallest is the usual one.
    pub(crate) fn sizes(self) -> RangeInclusive<usize> {
        match self {
            Self::Blackjack => blackjack::Round::MAX_PLAYERS..=blackjack::Round::MAX_PLAYERS,
            Self::Spejlaeg => spejlaeg::Round::PLAYERS,
            Self::TicTacToe => 2..=2,
            Self::Sokoban => 1..=1,
        }
    }

    /// Whether the players play against each other, and so need every seat filled.
    pub(crate) fn is_contest(self) -> bool {
        match self {
            Self::Blackjack | Self::Sokoban => false,
            Self::Spejlaeg | Self::TicTacToe => true,
        }
    }

    /// Whether it is played on one level after another, and scored by the levels solved.
    pub(crate) fn has_levels(self) -> bool {
        match self {
            Self::Blackjack | Self::Spejlaeg | Self::TicTacToe => false,
            Self::Sokoban => true,
        }
    }
}

/// How well a computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Skill {
    #[default]
    Easy,
    Hard,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Blackjack(blackjack::Move),
    Spejlaeg(spejlaeg::Move),
    TicTacToe(tictactoe::Square),
    Sokoban(PuzzleMove),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleMove {
    Step(Direction),
    Run(Vec<Direction>),
    GoTo(Point),
    Undo(usize),
}
