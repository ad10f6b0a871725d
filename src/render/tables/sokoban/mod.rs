//! What is said at a Sokoban table.

mod board;

pub(super) use board::{began, board};

use super::{Page, Style, command, refusal, say};
use crate::engine::tables::play::sokoban::{Played, PuzzleView};
use crate::engine::tables::{LevelSource, Phase, RecordCheck, Shelf, TableRole, TableView};
use crate::games::sokoban::{Difficulty, Direction, PushHint, Step, StepRefusal};
use crate::games::{Move, PuzzleMove};
use crate::text::{Lang, tr};

pub(super) fn played(page: &mut Page, who: &str, played: &Played) {
    let lang = page.lang();
    match *played {
        // The picture says it better.
        Played::Stepped(_) if !page.viewer.spoken => {}
        Played::Stepped(Step {
            direction,
            pushed: false,
        }) => say!(
            page,
            "{who} går {}.",
            "{who} went {}.",
            way(direction, lang)
        ),
        Played::Stepped(Step {
            direction,
            pushed: true,
        }) => say!(
            page,
            "{who} knuffar en låda {}.",
            "{who} pushed a box {}.",
            way(direction, lang)
        ),
        Played::Walked {
            moves: made,
            stopped: None | Some(StepRefusal::Solved),
        } => say!(page, "{who} gör {}.", "{who} made {}.", moves(made, lang)),
        Played::Walked {
            moves: made,
            stopped: Some(obstacle),
        } => {
            say!(
                page,
                "{who} gör {}, men sedan tar det stopp.",
                "{who} made {}, but got no further.",
                moves(made, lang)
            );
            refusal(page, &obstacle.into());
        }
        Played::Undid(undone) => say!(
            page,
            "{who} ångrar {}.",
            "{who} took back {}.",
            moves(undone, lang)
        ),
    }
}

/// The status line, and what the player can type.
pub(super) fn status(page: &mut Page, puzzle: &PuzzleView, view: &TableView) {
    let (viewer, lang) = (page.viewer, page.lang());
    let is_solved = view.scene.phase == Phase::Over;
    let state = match (is_solved, puzzle.restarted) {
        (true, _) => viewer.paint(Style::Green, lang.pick("Löst", "Solved")),
        (false, true) => viewer.paint(Style::Yellow, lang.pick("Omstartad", "Restarted")),
        (false, false) => viewer.paint(Style::Dim, lang.pick("Pågår", "Running")),
    };
    let title = match (&puzzle.source, puzzle.level.title()) {
        // Many collections have no other titles than the numbers.
        (LevelSource::Listed(_), title) if title.contains(char::is_alphabetic) => {
            format!(" ({title})")
        }
        _ => String::new(),
    };
    let (level, effort) = (
        level(&puzzle.source, lang),
        effort(puzzle.moves, puzzle.pushes, lang),
    );
    page.line(format_args!("{level}{title}: {effort}. {state}."));
    if !matches!(view.role, TableRole::Playing(_)) {
        return;
    }
    let commands: &[_] = match is_solved {
        true => &[
            ("ny", "next"),
            ("börja_om", "restart"),
            ("bana", "level"),
            ("slumpa", "random"),
            ("lämna", "leave"),
        ],
        false => &[
            ("n s ö v", "n s e w"),
            ("ångra", "undo"),
            ("börja_om", "restart"),
            ("ledtråd", "hint"),
            ("bana", "level"),
            ("regler", "rules"),
            ("lämna", "leave"),
        ],
    };
    let commands = lang.or(commands
        .iter()
        .map(|(swedish, english)| command(viewer, swedish, english)));
    match is_solved {
        true => say!(page, "Skriv {commands}.", "Type {commands}."),
        false => say!(
            page,
            "Din tur: skriv {commands}.",
            "Your turn: type {commands}."
        ),
    }
}

pub(super) fn level(source: &LevelSource, lang: Lang) -> String {
    match source {
        LevelSource::Listed(place) => tr!(
            lang,
            "Bana {} av {} i {}",
            "Level {} of {} in {}",
            place.number,
            place.level_count,
            place.collection
        ),
        LevelSource::Random(Difficulty::Easy) => {
            tr!(lang, "Slumpad lätt bana", "Random easy level")
        }
        LevelSource::Random(Difficulty::Medium) => {
            tr!(lang, "Slumpad medelsvår bana", "Random medium level")
        }
        LevelSource::Random(Difficulty::Hard) => {
            tr!(lang, "Slumpad svår bana", "Random hard level")
        }
    }
}

pub(super) fn effort(made: usize, pushes: usize, lang: Lang) -> String {
    format!(
        "{}, {}",
        moves(made, lang),
        lang.count(pushes, ["knuff", "knuffar"], ["push", "pushes"])
    )
}

pub(super) fn moves(made: usize, lang: Lang) -> String {
    lang.count(made, ["drag", "drag"], ["move", "moves"])
}

fn way(direction: Direction, lang: Lang) -> &'static str {
    match direction {
        Direction::Up => lang.pick("uppåt", "up"),
        Direction::Down => lang.pick("nedåt", "down"),
        Direction::Left => lang.pick("åt vänster", "left"),
        Direction::Right => lang.pick("åt höger", "right"),
    }
}

pub(super) fn record(page: &mut Page, record: &RecordCheck) {
    match record {
        RecordCheck::Broken => say!(
            page,
            "Det är nytt rekord på banan!",
            "That is a new record for the level!"
        ),
        RecordCheck::Stands {
            holder,
            moves: made,
        } => {
            let (holder, made) = (
                page.viewer.paint(Style::PLAYER, holder),
                moves(*made, page.lang()),
            );
            say!(
                page,
                "Rekordet på banan har {holder}, med {made}.",
                "The record for the level is held by {holder}, with {made}."
            );
        }
    }
}

pub(super) fn hint(page: &mut Page, hint: &PushHint) {
    let (viewer, lang) = (page.viewer, page.lang());
    let typed = |chosen| viewer.paint(Style::COMMAND, Move::Sokoban(chosen).command(lang));
    // One line, in the letters that the prompt teaches.
    let spelt = |steps: &[Direction]| {
        let letter = |&step| Move::Sokoban(PuzzleMove::Step(step)).command(lang);
        let letters: Vec<_> = steps.iter().map(letter).collect();
        viewer.paint(Style::COMMAND, letters.join(" "))
    };
    match *hint {
        PushHint::Push {
            direction,
            ref steps,
            ..
        } => {
            let (way, steps) = (way(direction, lang), spelt(steps));
            say!(
                page,
                "Knuffa lådan {way}, så här: {steps}",
                "Push the box {way}, like this: {steps}"
            );
        }
        PushHint::Walk { ref steps } => say!(
            page,
            "Vägen till målet är fri: {}",
            "The way to the goal is free: {}",
            spelt(steps)
        ),
        PushHint::Lost { undo } => say!(
            page,
            "Härifrån går banan inte att lösa. Ta tillbaka {}: {}",
            "The level cannot be solved from here. Take back {}: {}",
            moves(undo, lang),
            typed(PuzzleMove::Undo(undo))
        ),
        PushHint::Impossible => say!(
            page,
            "Den här banan går inte att lösa, inte ens från början.",
            "This level cannot be solved, not even from the start."
        ),
        PushHint::Solved => say!(page, "Banan är redan löst.", "The level is solved already."),
        PushHint::Unknown => say!(
            page,
            "Det här läget är för svårt för datorn. Fråga igen när du har kommit lite längre.",
            "This position is too hard for the computer. Ask again when you have got a little further."
        ),
    }
}

pub(super) fn shelves(page: &mut Page, shelves: &[Shelf]) {
    let (viewer, lang) = (page.viewer, page.lang());
    for Shelf {
        name,
        level_count,
        solved,
    } in shelves
    {
        let name = viewer.paint(Style::THING, name);
        let levels = lang.count(*level_count, ["bana", "banor"], ["level", "levels"]);
        let stretch = |numbers: &[usize]| match numbers {
            [first, .., last] => format!("{first}-{last}"),
            _ => numbers.iter().map(usize::to_string).collect(),
        };
        match lang.and(solved.chunk_by(|a, b| b - a == 1).map(stretch)) {
            solved if solved.is_empty() => page.line(format_args!("{name}: {levels}.")),
            solved => say!(
                page,
                "{name}: {levels}. Du har klarat {solved}.",
                "{name}: {levels}. You have solved {solved}."
            ),
        }
    }
    let (level, random) = (
        command(viewer, "bana [SAMLING] N", "level [COLLECTION] N"),
        command(viewer, "slumpa", "random"),
    );
    say!(
        page,
        "Välj med {level}, eller skriv {random} för en helt ny bana.",
        "Choose with {level}, or type {random} for a brand new level."
    );
}
