//! A world file, which is read, proved, drawn and played.

use super::Reached;
use super::class::{ANNA, Class};
use super::harmless::{assert_harmless, assert_harmless_report};
use super::stage::{Stage, TEACHER_CODE};
use crate::engine::Saved;
use crate::house::ProofBudget;
use crate::render;
use crate::review::{Review, Winnable};
use crate::text::{Lang, decode};
use crate::world::World;
use crate::world::map::Chart;

/// Enough for a world of a few rooms.
const PROOF: ProofBudget = ProofBudget(100_000);

/// The input is a file in any encoding. After a line of `%%`, a script for a [`Class`] may follow.
pub fn worlds(bytes: &[u8]) -> Reached {
    let whole = decode(bytes);
    let (text, script) = whole.split_once("\n%%\n").unwrap_or((&whole, ""));
    let lang = [Lang::Sv, Lang::En][text.len() % 2];
    let (review, world) = Review::of("fuzz", text, PROOF, lang);
    assert_eq!(world.is_none(), review.has_errors());
    assert!(review.problems.is_sorted_by_key(|problem| problem.line));
    assert_harmless_report(text, &review.problems);
    assert_harmless_report(text, &review.causes);
    let Some(world) = world else {
        return vec!["has_errors"];
    };
    draw(&world, lang);
    let stage = Stage::new(world);
    let class = || {
        let server = stage.serve(stage.config(), Saved::default());
        let mut class = Class::new(server, TEACHER_CODE);
        class.walkthrough = &review.walkthrough;
        class.is_winnable = review.winnable == Winnable::Yes;
        class
    };
    let mut reached = review.statements.clone();
    match review.winnable {
        Winnable::Yes => reached.extend(walk_through(class())),
        Winnable::No => assert!(!review.causes.is_empty(), "no reason is given"),
        Winnable::Unknown => {}
    }
    if !script.is_empty() {
        reached.extend(class().play(script));
    }
    reached
}

/// Each door has two sides, and the map is well-formed SVG.
fn draw(world: &World, lang: Lang) {
    let exits = world.room_ids().flat_map(|room| &world[room].exits);
    assert_eq!(exits.count(), 2 * world.door_ids().len());
    let picture = render::map::svg(&Chart::whole(world, world.layout()), lang);
    assert!(roxmltree::Document::parse(&picture).is_ok(), "{picture}");
}

/// Whoever types the walkthrough on a server wins.
fn walk_through(mut class: Class) -> Reached {
    let lines = class.walkthrough;
    for line in lines {
        assert_harmless(line);
        class.type_line(ANNA, line);
    }
    let reached = class.finish();
    let is_won = lines.is_empty() || reached.contains(&"won");
    assert!(is_won, "{lines:#?} led to {reached:?}");
    reached
}
