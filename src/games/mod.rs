//! The rules of the table games. They know nothing of each other or of the house, and word
//! nothing but the faults of a level file.

pub(crate) mod blackjack;
mod game;
pub(crate) mod sokoban;
pub(crate) mod spejlaeg;
pub(crate) mod tictactoe;

pub(crate) use game::{Game, Move, PuzzleMove, Skill};
