//! The lobby: the games, the list of tables and the scores.

use super::{Page, Style, Viewer, cell, command, say, sokoban, title, widest, with_skill};
use crate::engine::tables::{BestResult, LobbyView, Ranking, Row, TableScene};
use crate::games::Game;
use crate::text::{Lang, tr};

pub(super) fn lobby(page: &mut Page, lobby: &LobbyView) {
    let viewer = page.viewer;
    page.line(viewer.paint(Style::HEADING, viewer.lang.pick("Lobbyn", "The lobby")));
    games(page);
    if lobby.table_count > 0 {
        tables(page, lobby);
    }
    let (scores, house) = (
        command(viewer, "topplista", "scores"),
        command(viewer, "huset", "house"),
    );
    say!(
        page,
        "Skriv {scores} för att se vem som leder, eller {house} för att gå till huset.",
        "Type {scores} to see who is ahead, or {house} to go to the house."
    );
}

/// Each game, with what to type to play it.
pub(in crate::render) fn games(page: &mut Page) {
    let (viewer, lang) = (page.viewer, page.lang());
    let columns = widest(Game::ALL.iter().map(|&game| play(game, lang)));
    for &game in Game::ALL {
        let about = match game {
            Game::Blackjack => lang.pick(
                "Kort: kom närmare 21 än givaren.",
                "Cards: get closer to 21 than the dealer.",
            ),
            Game::Spejlaeg => lang.pick(
                "Tärning: bli först av med dina ägg.",
                "Dice: be the first to get rid of your eggs.",
            ),
            Game::Sokoban => lang.pick(
                "Pussel: knuffa lådor i ett trångt lager.",
                "Puzzle: push boxes in a cramped warehouse.",
            ),
            Game::TicTacToe => lang.pick(
                "Tre i rad, mot en vän eller datorn.",
                "Three in a row, against a friend or the computer.",
            ),
        };
        let typed = cell(viewer.paint(Style::COMMAND, play(game, lang)), columns);
        page.labelled(format_args!("  {typed}  "), about);
    }
}

pub(in crate::render) fn play(game: Game, lang: Lang) -> String {
    tr!(lang, "spela {}", "play {}", game.word(lang))
}

pub(super) fn tables(page: &mut Page, lobby: &LobbyView) {
    let viewer = page.viewer;
    if lobby.tables.is_empty() {
        say!(
            page,
            "Inga bord är igång. Öppna ett:",
            "No tables are open. Open one:"
        );
        return games(page);
    }
    for scene in &lobby.tables {
        heading(page, scene);
    }
    let unlisted = lobby.table_count - lobby.tables.len();
    if unlisted > 0 {
        say!(page, "Och {unlisted} bord till.", "And {unlisted} more.");
    }
    let (sit, watch) = (
        command(viewer, "sätt_dig N", "sit N"),
        command(viewer, "titta_på N", "watch N"),
    );
    say!(
        page,
        "Skriv {sit} eller {watch}, där N är bordets nummer.",
        "Type {sit} or {watch}, where N is the table's number."
    );
}

/// A table in one line: its number, its game and who is there.
pub(super) fn heading(page: &mut Page, scene: &TableScene) {
    let (viewer, lang) = (page.viewer, page.lang());
    let table = tr!(
        lang,
        "Bord {}: {}",
        "Table {}: {}",
        scene.id,
        title(scene.game, lang)
    );
    let mut notes = vec![sitters(viewer, scene)];
    match scene.free_seats() {
        0 => {}
        1 => notes.push(tr!(lang, "1 ledig plats", "1 free seat")),
        free => notes.push(tr!(lang, "{free} lediga platser", "{free} free seats")),
    }
    if scene.spectators > 0 {
        notes.push(tr!(lang, "{} tittar på", "{} watching", scene.spectators));
    }
    page.line(format_args!(
        "{}. {}.",
        viewer.paint(Style::HEADING, table),
        notes.join(". ")
    ));
}

fn sitters(viewer: Viewer, scene: &TableScene) -> String {
    viewer.lang.and(scene.seats.iter().map(|sitter| {
        let name = with_skill(viewer, sitter);
        if scene.away.contains(sitter) {
            tr!(viewer.lang, "{name} (borta)", "{name} (away)")
        } else {
            name
        }
    }))
}

pub(super) fn scores(page: &mut Page, rankings: &[Ranking]) {
    let (viewer, lang) = (page.viewer, page.lang());
    if rankings.is_empty() {
        say!(
            page,
            "Ingen har några poäng från borden än.",
            "No one has any scores from the tables yet."
        );
    }
    for Ranking { game, level, rows } in rankings {
        let heading = level.as_ref().map_or_else(
            || title(*game, lang).into(),
            |level| sokoban::level(level, lang),
        );
        page.line(viewer.paint(Style::HEADING, heading));
        let columns = widest(rows.iter().map(|row| &row.player));
        for Row {
            place,
            player,
            feat,
        } in rows
        {
            let name = cell(viewer.paint(Style::PLAYER, player), columns);
            page.labelled(format_args!("{place:>3}. {name}  "), describe(*feat, lang));
        }
    }
}

fn describe(feat: BestResult, lang: Lang) -> String {
    match feat {
        BestResult::Solution { moves, pushes } => {
            sokoban::effort(moves as usize, pushes as usize, lang)
        }
        BestResult::Levels { solved, moves } => {
            let levels = lang.count(solved as usize, ["bana", "banor"], ["level", "levels"]);
            tr!(
                lang,
                "{levels} på {}",
                "{levels} in {}",
                sokoban::moves(moves as usize, lang)
            )
        }
        BestResult::Rounds { won, tied, played } => {
            let wins = lang.count(won, ["vinst", "vinster"], ["win", "wins"]);
            let rounds = lang.count(played, ["omgång", "omgångar"], ["round", "rounds"]);
            let ties = lang.count(tied, ["oavgjord", "oavgjorda"], ["tie", "ties"]);
            match tied {
                0 => tr!(lang, "{wins} på {rounds}", "{wins} in {rounds}"),
                _ => tr!(
                    lang,
                    "{wins} och {ties} på {rounds}",
                    "{wins} and {ties} in {rounds}"
                ),
            }
        }
    }
}
