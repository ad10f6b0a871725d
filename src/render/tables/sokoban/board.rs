//! The warehouse, as a picture or as sentences.

use super::way;
use crate::engine::tables::TableView;
use crate::engine::tables::play::sokoban::PuzzleView;
use crate::games::sokoban::{Direction, LevelKind, Point, Tile};
use crate::render::tables::subject;
use crate::render::{Page, Style, Viewer, say};
use crate::text::{Lang, tr};

/// The columns that the row numbers take.
const MARGIN: usize = 4;

/// What a level asks for, and how to read its picture.
pub(in crate::render::tables) fn began(page: &mut Page, puzzle: &PuzzleView) {
    let (viewer, lang) = (page.viewer, page.lang());
    if puzzle.restarted {
        return say!(page, "Banan börjar om.", "The level starts over.");
    }
    let mut legend = vec![
        (Tile::Player, "spelaren", "the player"),
        (Tile::Box, "låda", "box"),
    ];
    match puzzle.level.kind() {
        LevelKind::Goal => {
            say!(
                page,
                "Ta dig till målet. Lådor går att knuffa, men inte att dra.",
                "Get to the goal. Boxes can be pushed, but not pulled."
            );
            legend.push((Tile::Goal, "målet", "the goal"));
        }
        LevelKind::Boxes => {
            say!(
                page,
                "Knuffa varje låda till en målruta.",
                "Push every box onto a target."
            );
            legend.extend([
                (Tile::Target, "målruta", "target"),
                (Tile::BoxOnTarget, "låda på målruta", "box on a target"),
            ]);
        }
    }
    let explain = |(tile, swedish, english)| {
        format!(
            "{} {}",
            square(viewer, tile, is_wide(viewer, puzzle)),
            lang.pick(swedish, english)
        )
    };
    if !viewer.spoken {
        page.pieces("", "   ", legend.into_iter().map(explain).collect());
    }
}

/// After a move, a listener hears only what is near. `visa` reads out every row.
pub(in crate::render::tables) fn board(
    page: &mut Page,
    puzzle: &PuzzleView,
    view: &TableView,
    after_move: bool,
) {
    if !page.viewer.spoken {
        draw(page, puzzle);
    } else {
        surroundings(page, puzzle);
        if !after_move {
            describe(page, puzzle);
        }
    }
    if let Some(winner) = &view.scene.winner {
        let winner = subject(page.viewer, winner, view);
        say!(
            page,
            "{winner} klarade banan!",
            "{winner} solved the level!"
        );
    }
}

/// Whether each square gets two columns, which makes it square.
fn is_wide(viewer: Viewer, puzzle: &PuzzleView) -> bool {
    let columns = MARGIN + 2 * puzzle.level.width();
    viewer.graphics && viewer.has_room_for(columns)
}

/// The board, with the numbers that `gå X Y` takes if there is room for them.
fn draw(page: &mut Page, puzzle: &PuzzleView) {
    let viewer = page.viewer;
    let (wide, width) = (is_wide(viewer, puzzle), puzzle.level.width());
    let columns = if wide { 2 } else { 1 };
    let tens = (0..width)
        .step_by(10)
        .map(|x| format!("{x:<0$}", 10 * columns));
    let ones = (0..width).map(|x| format!("{:<columns$}", x % 10));
    let rulers: [String; 2] = [tens.collect(), ones.collect()];
    let rulers = rulers.iter().skip((width <= 10).into()).map(|ruler| {
        let ruler = viewer.paint(Style::Dim, ruler.trim_end());
        format!("{:MARGIN$}{ruler}", "")
    });
    let rows = puzzle.tiles.iter().map(|tiles| {
        let squares = tiles.iter().map(|&tile| square(viewer, tile, wide));
        String::from_iter(squares)
    });
    let numbered = rows.clone().enumerate().map(|(y, row)| {
        let row = format!("{:>3} {row}", viewer.paint(Style::Dim, y));
        row.trim_end().to_owned()
    });
    if !page.try_rows(&Vec::from_iter(rulers.chain(numbered))) {
        // A level that is wider than the window cannot be made to fit.
        rows.for_each(|row| page.row(row.trim_end()));
    }
}

fn square(viewer: Viewer, tile: Tile, wide: bool) -> String {
    let (style, picture) = match tile {
        Tile::Floor => return " ".repeat(if wide { 2 } else { 1 }),
        Tile::Wall => (Style::Blue, "██"),
        Tile::Target => (Style::Red, "··"),
        Tile::Goal => (Style::Green, "◄►"),
        Tile::Box => (Style::Yellow, "[]"),
        Tile::BoxOnTarget => (Style::Green, "▒▒"),
        Tile::Player => (Style::Magenta, "@ "),
        Tile::PlayerOnTarget => (Style::Cyan, "@·"),
        Tile::PlayerOnGoal => (Style::Cyan, "@►"),
    };
    match wide {
        true => viewer.paint(style, picture).to_string(),
        false => viewer.paint(style, tile.symbol()).to_string(),
    }
}

fn surroundings(page: &mut Page, puzzle: &PuzzleView) {
    let (lang, Point { x, y }) = (page.lang(), puzzle.player);
    let neighbour = |direction| {
        let (x, y) = match direction {
            Direction::Up => (x, y.checked_sub(1)?),
            Direction::Down => (x, y + 1),
            Direction::Left => (x.checked_sub(1)?, y),
            Direction::Right => (x + 1, y),
        };
        puzzle.tiles.get(y)?.get(x).copied()
    };
    let around = lang.and(Direction::ALL.map(|direction| {
        let tile = neighbour(direction).unwrap_or(Tile::Wall);
        format!("{} {}", spoken(tile, lang), way(direction, lang))
    }));
    say!(
        page,
        "Spelaren står i kolumn {x}, rad {y}, med {around}.",
        "The player is in column {x}, row {y}, with {around}."
    );
}

/// Each row, as stretches of one kind of square.
fn describe(page: &mut Page, puzzle: &PuzzleView) {
    let lang = page.lang();
    for (y, tiles) in puzzle.tiles.iter().enumerate() {
        let mut end = 0;
        let stretches = tiles.chunk_by(|a, b| a == b).map(|stretch| {
            let (first, what) = (end, spoken(stretch[0], lang));
            end += stretch.len();
            match stretch.len() {
                1 => format!("{what} {first}"),
                _ => tr!(
                    lang,
                    "{what} {first} till {}",
                    "{what} {first} to {}",
                    end - 1
                ),
            }
        });
        say!(
            page,
            "Rad {y}: {}.",
            "Row {y}: {}.",
            stretches.collect::<Vec<_>>().join(", ")
        );
    }
}

fn spoken(tile: Tile, lang: Lang) -> &'static str {
    match tile {
        Tile::Wall => lang.pick("vägg", "wall"),
        Tile::Floor => lang.pick("golv", "floor"),
        Tile::Target => lang.pick("målruta", "target"),
        Tile::Goal => lang.pick("mål", "goal"),
        Tile::Box => lang.pick("låda", "box"),
        Tile::BoxOnTarget => lang.pick("låda på målruta", "box on target"),
        Tile::Player => lang.pick("spelaren", "player"),
        Tile::PlayerOnTarget => lang.pick("spelaren på målruta", "player on target"),
        Tile::PlayerOnGoal => lang.pick("spelaren i mål", "player on goal"),
    }
}
