//! The lobby, the tables and their boards.

mod blackjack;
pub(super) mod lobby;
mod refusals;
mod rules;
mod sokoban;
mod spejlaeg;
mod status;
mod tictactoe;

pub(super) use refusals::refusal;

use super::page::{cell, widest};
use super::{Page, Style, Viewer, say};
use crate::engine::tables::MAX_LAPSES;
use crate::engine::tables::play::{MoveHint, Played, Position};
use crate::engine::tables::{
    MOVE_TIME, Phase, Report, Sitter, TableDeed, TableEvent, TableRole, TableView,
};
use crate::games::{Game, Skill};
use crate::text::{Lang, tr};

pub(super) fn event(page: &mut Page, event: &TableEvent) {
    match event {
        TableEvent::Lobby(lobby) => lobby::lobby(page, lobby),
        TableEvent::TableList(lobby) => lobby::tables(page, lobby),
        TableEvent::Scores { rankings, .. } => lobby::scores(page, rankings),
        TableEvent::Rules(game) => rules::rules(page, *game),
        TableEvent::Table(view) => {
            lobby::heading(page, &view.scene);
            board(page, view, false);
            status::status(page, view);
        }
        TableEvent::TableStatus(view) => status::status(page, view),
        TableEvent::Seated(report)
        | TableEvent::LeftTable(report)
        | TableEvent::RoundStarted(report)
        | TableEvent::MoveMade(report)
        | TableEvent::MoveTimedOut(report)
        | TableEvent::SeatLost(report) => {
            news(page, report);
            if !matches!(*report.deeds, [TableDeed::StoppedWatching(_)])
                || report.view.role == TableRole::Gone
            {
                status::status(page, &report.view);
            }
        }
        TableEvent::Watching(report)
        | TableEvent::SeatAway(report)
        | TableEvent::SeatBack(report) => {
            news(page, report);
            if report.shows_board {
                status::status(page, &report.view);
            }
        }
        TableEvent::ComputerMoved(report) => {
            news(page, report);
            if !report.view.scene.moves_by_itself() {
                status::status(page, &report.view);
            }
        }
        TableEvent::MoveWarning { left, view } => {
            let seconds = left.as_secs();
            say!(
                page,
                "De andra väntar. Om {seconds} sekunder görs draget åt dig.",
                "The others are waiting. In {seconds} seconds the move is made for you."
            );
            status::status(page, view);
        }
        TableEvent::TableClosed => {
            let tables = command(page.viewer, "bord", "tables");
            say!(
                page,
                "Ingen sitter kvar, så bordet tas bort. Du är i lobbyn, där {tables} visar de andra.",
                "No one is left, so the table is put away. You are in the lobby, where {tables} shows the others."
            );
        }
        TableEvent::MoveHint(hint) => self::hint(page, hint),
        TableEvent::PushHint(hint) => sokoban::hint(page, hint),
        TableEvent::Levels(shelves) => sokoban::shelves(page, shelves),
    }
}

fn news(
    page: &mut Page,
    Report {
        deeds,
        view,
        shows_board,
    }: &Report,
) {
    for deed in deeds.iter() {
        self::deed(page, deed, view);
    }
    // A run of cards or throws is told move by move, and drawn once it ends.
    let is_mid_run = view.scene.moves_by_itself()
        && matches!(deeds.last(), Some(TableDeed::Played(_, played)) if comes_in_runs(played));
    if *shows_board && !is_mid_run {
        board(
            page,
            view,
            matches!(deeds.first(), Some(TableDeed::Played(..))),
        );
    }
    if let Some(TableDeed::Record(record)) = deeds.last() {
        sokoban::record(page, record);
    }
}

fn deed(page: &mut Page, deed: &TableDeed, view: &TableView) {
    let (viewer, id) = (page.viewer, view.scene.id);
    let name = |sitter| subject(viewer, sitter, view);
    let is_you = |sitter| view.you.as_ref() == Some(sitter);
    let game = title(view.scene.game, viewer.lang);
    match deed {
        TableDeed::Sat(you) if is_you(you) => {
            let rules = command(viewer, "regler", "rules");
            say!(
                page,
                "Du sätter dig vid bord {id}: {game}. Skriv {rules} om spelet är nytt för dig.",
                "You sit down at table {id}: {game}. Type {rules} if the game is new to you."
            );
        }
        TableDeed::Sat(other) => say!(
            page,
            "{} sätter sig vid bordet.",
            "{} sat down at the table.",
            with_skill(viewer, other)
        ),
        TableDeed::BeganWatching(you) if is_you(you) => lobby::heading(page, &view.scene),
        TableDeed::BeganWatching(other) => {
            say!(page, "{} tittar på.", "{} is watching.", name(other))
        }
        TableDeed::StoppedWatching(who) => say!(
            page,
            "{} slutar titta på.",
            "{} stopped watching.",
            name(who)
        ),
        TableDeed::Left(who) => say!(page, "{} lämnar bordet.", "{} left the table.", name(who)),
        TableDeed::CutOff(who) => say!(
            page,
            "{} har tappat anslutningen, men behåller platsen en stund.",
            "{} lost the connection, but keeps the seat for a while.",
            name(who)
        ),
        TableDeed::CameBack(who) => say!(page, "{} är tillbaka.", "{} is back.", name(who)),
        TableDeed::TimedOut(who) => say!(
            page,
            "{} har inte gjort något drag på {} sekunder, så det säkraste görs.",
            "{} made no move in {} seconds, so the safest one is made.",
            name(who),
            MOVE_TIME.as_secs()
        ),
        TableDeed::LostSeat(who) => say!(
            page,
            "{} förlorar platsen, eftersom tiden gick ut {MAX_LAPSES} gånger i rad.",
            "{} lost the seat, since the time ran out {MAX_LAPSES} times in a row.",
            name(who)
        ),
        TableDeed::RoundBegan { .. } if let Position::Sokoban(puzzle) = &view.scene.position => {
            sokoban::began(page, puzzle)
        }
        // It follows the board, and `news` tells it there.
        TableDeed::Record(_) => {}
        TableDeed::RoundBegan { shuffled: true } => say!(
            page,
            "Givaren blandar om korten. En ny omgång börjar.",
            "The dealer shuffles the cards. A new round begins."
        ),
        TableDeed::RoundBegan { shuffled: false } => {
            say!(page, "En ny omgång börjar.", "A new round begins.")
        }
        TableDeed::CalledOff => say!(
            page,
            "Läraren avbryter omgången, så den räknas inte.",
            "The teacher breaks off the round, so it does not count."
        ),
        TableDeed::PlayedOut => say!(
            page,
            "Datorerna spelar klart omgången.",
            "The computers finish the round."
        ),
        TableDeed::Played(who, played) => {
            let who = who.as_ref().map(name).unwrap_or_default();
            match played {
                Played::Blackjack(played) => blackjack::played(page, &who, played),
                Played::Spejlaeg(played) => spejlaeg::played(page, &who, played),
                Played::TicTacToe(played) => tictactoe::played(page, &who, played),
                Played::Sokoban(played) => sokoban::played(page, &who, played),
            }
        }
    }
}

/// The position, and how the round ended if it has.
fn board(page: &mut Page, view: &TableView, after_move: bool) {
    if view.scene.phase == Phase::Gathering {
        return;
    }
    let draw = |page: &mut Page| match &view.scene.position {
        Position::Blackjack(round) => blackjack::board(page, round, view),
        Position::Spejlaeg(round) => spejlaeg::board(page, round, view),
        Position::TicTacToe(game) => tictactoe::board(page, *game, view),
        Position::Sokoban(puzzle) => sokoban::board(page, puzzle, view, after_move),
    };
    // Whoever has just left no longer has the table before them.
    if view.role == TableRole::Gone {
        draw(page)
    } else {
        page.caption(draw)
    }
}

fn hint(page: &mut Page, hint: &MoveHint) {
    let (viewer, lang) = (page.viewer, page.lang());
    let best = viewer.paint(Style::COMMAND, hint.best.command(lang));
    say!(page, "Bästa draget är {best}.", "The best move is {best}.");
    let chances = hint.chances.iter().map(|(chosen, chance)| {
        tr!(
            lang,
            "{:.0} % med {}",
            "{:.0}% with {}",
            chance * 100.0,
            chosen.command(lang)
        )
    });
    if !hint.chances.is_empty() {
        say!(
            page,
            "Chansen att vinna är {}.",
            "The chance to win is {}.",
            lang.and(chances)
        );
    }
}

fn title(game: Game, lang: Lang) -> &'static str {
    match game {
        Game::Blackjack => "Black Jack",
        Game::Spejlaeg => "Spejleæg",
        Game::TicTacToe => lang.pick("Tre i rad", "Tic-tac-toe"),
        Game::Sokoban => "Sokoban",
    }
}

/// Something to type, in the viewer's language.
pub(super) fn command(viewer: Viewer, swedish: &str, english: &str) -> String {
    viewer
        .paint(Style::COMMAND, viewer.lang.pick(swedish, english))
        .to_string()
}

fn name(viewer: Viewer, sitter: &Sitter) -> String {
    viewer
        .paint(Style::PLAYER, sitter.name(viewer.lang))
        .to_string()
}

/// Who a sentence is about. In English it goes with the past tense, which suits any subject.
fn subject(viewer: Viewer, sitter: &Sitter, view: &TableView) -> String {
    if view.you.as_ref() == Some(sitter) {
        viewer.lang.pick("Du", "You").into()
    } else {
        name(viewer, sitter)
    }
}

fn with_skill(viewer: Viewer, sitter: &Sitter) -> String {
    let name = name(viewer, sitter);
    match sitter.skill() {
        Some(Skill::Easy) => tr!(viewer.lang, "{name} (lätt)", "{name} (easy)"),
        Some(Skill::Hard) => tr!(viewer.lang, "{name} (svår)", "{name} (hard)"),
        None => name,
    }
}

/// The two columns before a player's row, which show whose turn it is.
fn pointer(viewer: Viewer, has_turn: bool) -> &'static str {
    match (has_turn, viewer.graphics) {
        (false, _) => "  ",
        (true, true) => "► ",
        (true, false) => "* ",
    }
}

impl Sitter {
    /// A computer's name has a space in it, so no person can have the same.
    pub(crate) fn name(&self, lang: Lang) -> String {
        match self {
            Self::Person(name) => name.to_string(),
            Self::Computer { number, .. } => tr!(lang, "Dator {number}", "Computer {number}"),
        }
    }
}

fn comes_in_runs(played: &Played) -> bool {
    match played {
        Played::Blackjack(_) | Played::Spejlaeg(_) => true,
        Played::TicTacToe(_) | Played::Sokoban(_) => false,
    }
}
