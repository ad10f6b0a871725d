//! Sokoban's level files, and transcripts.

use std::sync::Arc;

use super::Reached;
use super::harmless::{assert_harmless, assert_harmless_report};
use crate::games::sokoban::{self, Attempt, Level};
use crate::text::{Lang, decode};
use crate::transcript::{self, Transcript};

/// Small, so that most of the time goes to the readers.
const SOLUTION: sokoban::SolverBudget = sokoban::SolverBudget {
    nodes: 200,
    memory: 1 << 20,
};
const LEVELS_PLAYED: usize = 2;
const MAX_SQUARES_PLAYED: usize = 400;

/// The input is a file in any encoding. It is read as a transcript if it starts with `T`, which is
/// left out, and otherwise as levels.
pub fn files(bytes: &[u8]) -> Reached {
    let mut reached = Reached::new();
    match bytes.strip_prefix(b"T") {
        Some(rest) => read_transcript(&decode(rest), &mut reached),
        None => read_levels(bytes, &decode(bytes), &mut reached),
    }
    reached
}

/// A file's messages are harmless, and each level that was accepted can be played.
fn read_levels(bytes: &[u8], text: &str, reached: &mut Reached) {
    sokoban::parse_moves(text);
    let collection = match sokoban::read("fuzz", bytes, text) {
        Ok(collection) => collection,
        Err(refusal) => return assert_harmless_report(text, &[refusal]),
    };
    let diagnostics = collection.diagnostics();
    assert_harmless_report(text, &diagnostics);
    // A player is shown these, with no report around them.
    for diagnostic in diagnostics {
        assert_harmless(&diagnostic.message(Lang::Sv));
    }
    for (_, level) in collection.playable().take(LEVELS_PLAYED) {
        assert_harmless(level.title());
        if level.width() * level.height() <= MAX_SQUARES_PLAYED {
            play_level(level, reached);
        }
    }
}

/// The board is a rectangle with one player. A solution wins, and undoing it leads to the start.
fn play_level(level: &Arc<Level>, reached: &mut Reached) {
    let rows = level.rows();
    assert_eq!(rows.len(), level.height());
    assert!(rows.iter().all(|row| row.len() == level.width()));
    assert_eq!(rows.concat().matches(['@', '+']).count(), 1, "{rows:?}");
    if let sokoban::Solvability::Solved(lurd) = sokoban::solve(level, SOLUTION, &|| false) {
        let mut game = Attempt::new(level.clone());
        game.run(&sokoban::parse_moves(&lurd).unwrap_or_default());
        assert!(game.is_solved(), "{lurd} does not solve {rows:?}");
        game.undo(game.moves());
        assert_eq!(game.tiles(), Attempt::new(level.clone()).tiles());
        reached.push("level_solved");
    }
}

/// A transcript reads back as it is written, and a refused one has a harmless reason.
fn read_transcript(text: &str, reached: &mut Reached) {
    match transcript::parse(text) {
        Ok(read) => {
            let lines = written(&read);
            let again = transcript::parse(&lines.join("\n"));
            assert_eq!(again.as_ref().map(written), Ok(lines));
            reached.push("transcript_read");
        }
        Err(diagnostics) => {
            assert!(!diagnostics.is_empty());
            assert_harmless_report(text, &diagnostics);
        }
    }
}

fn written(transcript: &Transcript) -> Vec<String> {
    let settings = transcript.settings.iter().map(|it| it.value.to_string());
    let steps = transcript.steps.iter().map(|it| it.value.to_string());
    settings.chain(steps).collect()
}
