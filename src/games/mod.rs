//! The rules of the table games. They know nothing of each other, of text or of the house.

pub(crate) mod blackjack;
mod game;
pub(crate) mod sokoban;
pub(crate) mod spejlaeg;
pub(crate) mod tictactoe;

pub(crate) use game::{Game, Move, PuzzleMove, Skill};
