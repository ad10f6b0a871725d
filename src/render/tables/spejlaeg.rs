//! The cups, the pan, the baskets and the die.

use super::{Page, Style, Viewer, cell, name, pointer, say, subject, widest};
use crate::engine::tables::TableView;
use crate::engine::tables::play::spejlaeg::Played;
use crate::games::spejlaeg::{Die, Round, Throw};
use crate::text::{Lang, tr};

/// As many fried eggs as the picture of the pan holds. The number above it counts them all.
const PAN_ROOM: usize = 9;
/// The columns that the cups, the pan and the die take side by side.
const KITCHEN_WIDTH: usize = 56;

pub(super) fn played(page: &mut Page, who: &str, played: &Played) {
    let &Played::Threw { die, throw, place } = played else {
        return say!(page, "{who} passar.", "{who} passed.");
    };
    let pips = die.pips();
    match throw {
        Throw::Placed => say!(
            page,
            "{who} slår {pips} och lägger ett ägg i koppen.",
            "{who} rolled {pips} and put an egg in the cup."
        ),
        Throw::Took => say!(
            page,
            "{who} slår {pips} och måste ta ägget ur koppen.",
            "{who} rolled {pips} and had to take the egg in the cup."
        ),
        Throw::Fried => say!(
            page,
            "{who} slår {pips} och steker ett ägg.",
            "{who} rolled {pips} and fried an egg."
        ),
    }
    if let Some(place) = place {
        say!(
            page,
            "Korgen är tom! {who} kommer {}.",
            "The basket is empty! {who} came {}.",
            ordinal(place, page.lang())
        );
    }
}

pub(super) fn board(page: &mut Page, round: &Round, view: &TableView) {
    if page.viewer.spoken {
        describe(page, round, view);
    } else {
        if page.viewer.has_room_for(KITCHEN_WIDTH) {
            kitchen(page, round);
        } else {
            small_kitchen(page, round);
        }
        baskets(page, round, view);
    }
    if let Some(winner) = &view.scene.winner {
        let winner = subject(page.viewer, winner, view);
        match round.turn() {
            Some(_) => say!(
                page,
                "{winner} har vunnit. Spelet fortsätter om placeringarna.",
                "{winner} won. Play goes on for the places."
            ),
            None => say!(page, "{winner} vinner!", "{winner} won!"),
        }
    }
}

/// The cups, the pan and the die, side by side.
fn kitchen(page: &mut Page, round: &Round) {
    let viewer = page.viewer;
    let cup = format!(" {} ", cup(viewer));
    let (pan, fried) = match viewer.graphics {
        true => ("╰─────────╯━━━", "◉"),
        false => ("\\_________/===", "@"),
    };
    let egg = |full| {
        if full {
            format!("  {}  ", eggs(viewer, 1))
        } else {
            " ".repeat(5)
        }
    };
    let fried = fried.repeat(usize::from(round.pan()).min(PAN_ROOM));
    let count = tr!(viewer.lang, "pannan: {}", "pan: {}", round.pan());
    let left = [
        " ".repeat(42),
        format!(
            "{}    {:^9}    ",
            round.cups().map(egg).concat(),
            viewer.paint(Style::Yellow, fried)
        ),
        format!("{}   {pan}", cup.repeat(5)),
        format!("  1    2    3    4    5     {count:^11}   "),
        " ".repeat(42),
    ];
    for (left, die) in left.iter().zip(die(viewer, round.die())) {
        page.row(format!("  {left}   {die}").trim_end());
    }
}

/// For a narrow window: the cups close together, and the rest in words.
fn small_kitchen(page: &mut Page, round: &Round) {
    let viewer = page.viewer;
    let egg = |full: bool| cell(eggs(viewer, full.into()), 4);
    page.row(format!("  {}", round.cups().map(egg).concat()).trim_end());
    page.row(format!(" {}", cup(viewer)).repeat(5));
    page.row("  1   2   3   4   5");
    say!(page, "  pannan: {}", "  pan: {}", round.pan());
    if let Some(die) = round.die() {
        say!(page, "  tärningen: {}", "  die: {}", die.pips());
    }
}

fn cup(viewer: Viewer) -> &'static str {
    if viewer.graphics { "╰┬╯" } else { "\\_/" }
}

fn die(viewer: Viewer, die: Option<Die>) -> [String; 5] {
    let Some(pips) = die.map(Die::pips) else {
        return Default::default();
    };
    let (top, side, bottom, pip) = match viewer.graphics {
        true => ("╭───────╮", '│', "╰───────╯", '●'),
        false => ("+-------+", '|', "+-------+", 'o'),
    };
    let row = |shown: [bool; 3]| {
        let [left, middle, right] = shown.map(|shown| if shown { pip } else { ' ' });
        format!("{side} {left} {middle} {right} {side}")
    };
    [
        top.into(),
        row([pips >= 2, false, pips >= 4]),
        row([pips == 6, pips % 2 == 1, pips == 6]),
        row([pips >= 4, false, pips >= 2]),
        bottom.into(),
    ]
}

fn eggs(viewer: Viewer, count: u8) -> String {
    let egg = if viewer.graphics { "●" } else { "O" };
    viewer
        .paint(Style::Yellow, egg.repeat(count.into()))
        .to_string()
}

fn baskets(page: &mut Page, round: &Round, view: &TableView) {
    let (viewer, lang, lineup) = (page.viewer, page.lang(), &view.scene.lineup);
    let players = lineup.iter().zip(round.baskets()).enumerate();
    let players = players.map(|(player, (sitter, &count))| {
        let pointer = pointer(viewer, round.turn() == Some(player));
        let label = format!("{pointer}{}", name(viewer, sitter));
        (label, count, standing(round, player, lang))
    });
    let columns = widest(players.clone().map(|(label, ..)| label));
    let pictures = players.clone().map(|(label, count, standing)| {
        let (label, eggs) = (cell(label, columns), eggs(viewer, count));
        let row = format!("{label}  {count:>2} {eggs}{standing}");
        row.trim_end().to_owned()
    });
    if !page.try_rows(&Vec::from_iter(pictures)) {
        for (label, count, standing) in players {
            page.line(format_args!("{label}: {count}{standing}"));
        }
    }
}

fn describe(page: &mut Page, round: &Round, view: &TableView) {
    let (viewer, lang) = (page.viewer, page.lang());
    let full: Vec<_> = (1..)
        .zip(round.cups())
        .filter(|&(_, full)| full)
        .map(|(cup, _): (u8, _)| cup.to_string())
        .collect();
    if full.is_empty() {
        say!(page, "Alla koppar är tomma.", "All the cups are empty.");
    } else {
        say!(
            page,
            "Det ligger ägg i kopp {}.",
            "There is an egg in cup {}.",
            lang.and(full)
        );
    }
    say!(
        page,
        "Ägg i pannan: {}.",
        "Eggs in the pan: {}.",
        round.pan()
    );
    for (player, (sitter, count)) in view.scene.lineup.iter().zip(round.baskets()).enumerate() {
        let (name, standing) = (name(viewer, sitter), standing(round, player, lang));
        say!(
            page,
            "{name} har {count} ägg kvar{standing}.",
            "{name} has {count} left{standing}."
        );
    }
}

/// A note on someone who is no longer playing.
fn standing(round: &Round, player: usize, lang: Lang) -> String {
    match round.place_of(player) {
        Some(place) => format!(" ({})", ordinal(place, lang)),
        None if round.has_withdrawn(player) => tr!(lang, " (har lämnat)", " (has left)"),
        None => String::new(),
    }
}

fn ordinal(place: usize, lang: Lang) -> &'static str {
    match place {
        1 => lang.pick("etta", "first"),
        2 => lang.pick("tvåa", "second"),
        3 => lang.pick("trea", "third"),
        _ => lang.pick("fyra", "fourth"),
    }
}
