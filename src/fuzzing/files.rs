//! The readers of files.

use std::sync::Arc;

use super::assert_harmless;
use crate::games::sokoban::{self, Attempt, Level};
use crate::text::{Diagnostic, Lang, Severity, decode, report};
use crate::transcript::{self, Transcript};
use crate::world::map::Chart;
use crate::world::{self, World};
use crate::{house, render};

const LANGS: [Lang; 2] = [Lang::Sv, Lang::En];
// Small, so that most of the time goes to the readers.
const PROOF: house::ProofBudget = house::ProofBudget(50_000);
const SOLUTION: sokoban::SolverBudget = sokoban::SolverBudget {
    nodes: 200,
    memory: 1 << 20,
};
const LEVELS_PLAYED: usize = 2;
const MOST_SQUARES_PLAYED: usize = 400;

/// A file gives a world or an error, never both, and its report is harmless.
pub fn worlds(bytes: &[u8]) {
    let text = decode(bytes);
    let world::Reading { world, problems } = world::read("fuzz", &text);
    let has_error = problems.iter().any(|it| it.severity == Severity::Error);
    assert_eq!(world.is_none(), has_error);
    assert!(problems.is_sorted_by_key(|problem| problem.line));
    assert_harmless_report(&text, &problems);
    if let Some(world) = world {
        use_world(Arc::new(world));
    }
}

fn assert_harmless_report(text: &str, diagnostics: &[Diagnostic]) {
    for lang in LANGS {
        assert_harmless(&report("fuzz", text, diagnostics, lang, false));
    }
}

/// A world that was accepted holds together, can be judged, and is drawn as well-formed SVG.
fn use_world(world: Arc<World>) {
    let exits = world.room_ids().flat_map(|room| &world[room].exits);
    assert_eq!(exits.count(), 2 * world.door_ids().len());
    let picture = render::map::svg(&Chart::whole(&world, world.layout()), Lang::Sv);
    assert!(roxmltree::Document::parse(&picture).is_ok(), "{picture}");
    house::prove(world, PROOF);
}

/// A file's messages are harmless, and each level that was accepted can be played.
pub fn levels(bytes: &[u8]) {
    let text = decode(bytes);
    sokoban::parse_moves(&text);
    let collection = match sokoban::read("fuzz", bytes, &text) {
        Ok(collection) => collection,
        Err(refusal) => return assert_harmless_report(&text, &[refusal]),
    };
    let diagnostics = collection.diagnostics();
    assert_harmless_report(&text, &diagnostics);
    // A player is shown these, with no report around them.
    for diagnostic in diagnostics {
        assert_harmless(&diagnostic.message(Lang::Sv));
    }
    for (_, level) in collection.playable().take(LEVELS_PLAYED) {
        assert_harmless(level.title());
        if level.width() * level.height() <= MOST_SQUARES_PLAYED {
            play_level(level);
        }
    }
}

/// The board is a rectangle with one player. A solution wins, and undoing it leads to the start.
fn play_level(level: &Arc<Level>) {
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
    }
}

/// A transcript reads back as it is written, and a refused one has a harmless reason.
pub fn transcripts(bytes: &[u8]) {
    let text = decode(bytes);
    match transcript::parse(&text) {
        Ok(read) => {
            let lines = written(&read);
            let again = transcript::parse(&lines.join("\n"));
            assert_eq!(again.as_ref().map(written), Ok(lines));
        }
        Err(diagnostics) => {
            assert!(!diagnostics.is_empty());
            assert_harmless_report(&text, &diagnostics);
        }
    }
}

fn written(transcript: &Transcript) -> Vec<String> {
    let settings = transcript.settings.iter().map(|it| it.value.to_string());
    let steps = transcript.steps.iter().map(|it| it.value.to_string());
    settings.chain(steps).collect()
}
