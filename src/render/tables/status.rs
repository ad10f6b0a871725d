//! The last line of every reply at a table: whose turn it is, and what can be typed.

use super::{Page, Style, Viewer, command, name, say, sokoban};
use crate::engine::tables::play::Position;
use crate::engine::tables::{Phase, Sitter, TableRole, TableView};
use crate::text::{Lang, tr};

pub(super) fn status(page: &mut Page, view: &TableView) {
    let (viewer, lang, scene) = (page.viewer, page.lang(), &view.scene);
    let leave = command(viewer, "lämna", "leave");
    let next = command(viewer, "ny", "next");
    if let Position::Sokoban(puzzle) = &scene.position
        && view.role != TableRole::Gone
    {
        sokoban::status(page, puzzle, view);
        if view.role != TableRole::Watching {
            return;
        }
    }
    if !view.legal.is_empty() {
        let moves = view.legal.iter().map(|legal| {
            viewer
                .paint(Style::COMMAND, legal.command(lang))
                .to_string()
        });
        let your_turn = viewer.paint(Style::Green, lang.pick("Din tur", "Your turn"));
        return say!(
            page,
            "{your_turn}: skriv {}.",
            "{your_turn}: type {}.",
            lang.or(moves)
        );
    }
    let is_idle = matches!(scene.phase, Phase::Gathering | Phase::Over);
    let state = match (scene.turn(), scene.phase, scene.missing()) {
        (Some(mover), ..) => tr!(
            lang,
            "Det är {} tur.",
            "It is {} turn.",
            genitive(viewer, mover)
        ),
        (None, Phase::Dealer, _) => tr!(lang, "Det är givarens tur.", "It is the dealer's turn."),
        (None, _, 0) => tr!(lang, "Omgången är slut.", "The round is over."),
        (None, _, 1) => tr!(
            lang,
            "Väntar på en spelare till.",
            "Waiting for one more player."
        ),
        (None, _, missing) => tr!(
            lang,
            "Väntar på {missing} spelare till.",
            "Waiting for {missing} more players."
        ),
    };
    match view.role {
        TableRole::Gone => {}
        TableRole::Watching if scene.free_seats() > 0 => {
            let sit = command(viewer, "sätt_dig", "sit");
            say!(
                page,
                "{state} Du tittar på: skriv {sit} eller {leave}.",
                "{state} You are watching: type {sit} or {leave}."
            );
        }
        TableRole::Watching => say!(
            page,
            "{state} Du tittar på: skriv {leave} för att gå.",
            "{state} You are watching: type {leave} to go."
        ),
        _ if view.may_start => say!(
            page,
            "{state} Skriv {next} för en ny omgång, eller {leave}.",
            "{state} Type {next} for a new round, or {leave}."
        ),
        _ if is_idle => {
            let computer = command(viewer, "dator", "computer");
            let hard = command(viewer, "dator svår", "computer hard");
            say!(
                page,
                "{state} Skriv {computer} eller {hard} för att möta datorn, eller {leave}.",
                "{state} Type {computer} or {hard} to play the computer, or {leave}."
            );
        }
        TableRole::Waiting => say!(
            page,
            "{state} Du är med i nästa omgång. Vänta, eller skriv {leave}.",
            "{state} You are in the next round. Wait, or type {leave}."
        ),
        TableRole::Playing(_) => say!(
            page,
            "{state} Vänta, eller skriv {leave}.",
            "{state} Wait, or type {leave}."
        ),
    }
}

/// Annas, Jonas, Dator 1:s.
fn genitive(viewer: Viewer, sitter: &Sitter) -> String {
    let ending = match sitter.name(viewer.lang).to_lowercase().chars().last() {
        _ if viewer.lang == Lang::En => "'s",
        Some('s' | 'x' | 'z') => "",
        Some(letter) if letter.is_alphabetic() => "s",
        _ => ":s",
    };
    name(viewer, sitter) + ending
}
