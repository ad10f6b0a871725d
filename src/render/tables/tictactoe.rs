//! The grid.

use super::{Page, Style, Viewer, name, say, subject, with_skill};
use crate::engine::tables::play::tictactoe::{Match, Played};
use crate::engine::tables::{Phase, TableView};
use crate::games::tictactoe::{Board, Mark, Square};

pub(super) fn played(page: &mut Page, who: &str, Played { mark, square }: &Played) {
    say!(
        page,
        "{who} sätter {mark} på {square}.",
        "{who} put {mark} on {square}."
    );
}

pub(super) fn board(page: &mut Page, game: Match, view: &TableView) {
    let (viewer, lang, scene) = (page.viewer, page.lang(), &view.scene);
    let holder = |mark| scene.lineup.get(game.player_with(mark));
    if viewer.spoken {
        for mark in [Mark::X, Mark::O] {
            let name = holder(mark)
                .map(|sitter| name(viewer, sitter))
                .unwrap_or_default();
            describe(page, game.board, mark, &name);
        }
    } else {
        let legend = |mark| {
            let name = holder(mark)
                .map(|sitter| with_skill(viewer, sitter))
                .unwrap_or_default();
            format!("{}: {name}", viewer.paint(colour(mark), mark))
        };
        let legends = [Mark::X, Mark::O].map(legend);
        if !page.try_rows(&grid(viewer, game.board, &legends)) {
            for row in grid(viewer, game.board, &[]) {
                page.row(row);
            }
            legends.iter().for_each(|legend| page.item(legend));
        }
    }
    let winner = scene
        .winner
        .as_ref()
        .map(|winner| subject(viewer, winner, view));
    match (winner, game.board.winning_line()) {
        (Some(winner), Some(line)) => {
            let line = lang.and(line.map(|square| square.to_string()));
            say!(
                page,
                "{winner} vinner med {line}!",
                "{winner} won with {line}!"
            );
        }
        (Some(winner), None) => say!(
            page,
            "{winner} vinner på walkover.",
            "{winner} won by walkover."
        ),
        (None, _) if scene.phase == Phase::Over => {
            say!(page, "Det blev oavgjort.", "It is a draw.")
        }
        (None, _) => {}
    }
}

/// The board, with the notes beside its first rows.
fn grid(viewer: Viewer, board: Board, notes: &[String]) -> Vec<String> {
    let (side, [top, between, bottom]) = match viewer.graphics {
        true => ("│", ["┌───┬───┬───┐", "├───┼───┼───┤", "└───┴───┴───┘"]),
        false => ("|", ["+---+---+---+"; 3]),
    };
    let mut rows = vec!["      A   B   C".to_owned()];
    let mut notes = notes.iter().map(|note| format!("   {note}"));
    for (number, squares) in (1..).zip(Square::ROWS) {
        let squares = squares.map(|at| square(viewer, board, at)).join(side);
        let note = notes.next().unwrap_or_default();
        rows.push(format!("    {}", if number == 1 { top } else { between }));
        rows.push(format!("  {number} {side}{squares}{side}{note}"));
    }
    rows.push(format!("    {bottom}"));
    rows
}

fn square(viewer: Viewer, board: Board, square: Square) -> String {
    let has_won = board
        .winning_line()
        .is_some_and(|line| line.contains(&square));
    match board.at(square) {
        None => "   ".into(),
        Some(mark) if has_won => viewer.paint(Style::Green, format!("[{mark}]")).to_string(),
        Some(mark) => format!(" {} ", viewer.paint(colour(mark), mark)),
    }
}

fn colour(mark: Mark) -> Style {
    match mark {
        Mark::X => Style::Cyan,
        Mark::O => Style::Yellow,
    }
}

fn describe(page: &mut Page, board: Board, mark: Mark, name: &str) {
    let held = Square::ROWS
        .as_flattened()
        .iter()
        .filter(|&&square| board.at(square) == Some(mark));
    match page.lang().and(held.map(Square::to_string)) {
        squares if squares.is_empty() => say!(
            page,
            "{name} är {mark} och har ingen ruta än.",
            "{name} is {mark}, and has no square yet."
        ),
        squares => say!(
            page,
            "{name} är {mark} och har {squares}.",
            "{name} is {mark}, and has {squares}."
        ),
    }
}
