//! Why a line at a table or in the lobby changed nothing, and the way on.

use super::{Page, command, say};
use crate::engine::tables::{MAX_SPECTATORS, MAX_TABLES, TableRefusal};

pub(in crate::render) fn refusal(page: &mut Page, refusal: &TableRefusal) {
    let (viewer, lang) = (page.viewer, page.lang());
    let tables = command(viewer, "bord", "tables");
    match refusal {
        TableRefusal::NotAtTable => {
            let lobby = command(viewer, "lobby", "lobby");
            say!(
                page,
                "Du är inte vid något bord. Skriv {lobby} för att se spelen.",
                "You are not at a table. Type {lobby} to see the games."
            );
        }
        TableRefusal::NoSuchTable(id) => say!(
            page,
            "Det finns inget bord {id}. Skriv {tables} för att se vilka som finns.",
            "There is no table {id}. Type {tables} to see which there are."
        ),
        TableRefusal::TableFull(id) => say!(
            page,
            "Alla platser vid bord {id} är upptagna.",
            "Every seat at table {id} is taken."
        ),
        TableRefusal::AlreadySeated => say!(
            page,
            "Du sitter redan vid det bordet.",
            "You are seated at that table already."
        ),
        TableRefusal::TooManyTables => say!(
            page,
            "Alla {MAX_TABLES} bord används. Skriv {tables} och sätt dig vid ett av dem.",
            "All {MAX_TABLES} tables are in use. Type {tables} and join one of them."
        ),
        TableRefusal::TooManySpectators => say!(
            page,
            "Där tittar redan {MAX_SPECTATORS} på, och fler får inte plats.",
            "{MAX_SPECTATORS} are watching there already, and there is no room for more."
        ),
        TableRefusal::OnlyWatching => say!(
            page,
            "Bara de som sitter vid bordet kan göra det.",
            "Only those who are seated can do that."
        ),
        TableRefusal::StaleStep => say!(
            page,
            "Spelet har gått vidare sedan du såg bordet.",
            "The game has moved on since you saw the table."
        ),
        TableRefusal::SeatsEmpty => say!(
            page,
            "Omgången börjar först när alla platser är fyllda.",
            "The round begins only when every seat is filled."
        ),
        TableRefusal::RoundOver => say!(
            page,
            "Det går inte att göra fler drag.",
            "No more moves can be made."
        ),
        TableRefusal::RoundRunning => say!(
            page,
            "Den här omgången är inte avgjord än.",
            "This round is not decided yet."
        ),
        TableRefusal::NotYourTurn => say!(page, "Det är inte din tur.", "It is not your turn."),
        TableRefusal::NoMoveHints => say!(
            page,
            "Mot en annan människa får du klara dig utan ledtrådar.",
            "Against another person you must do without hints."
        ),
        TableRefusal::MustThrow => say!(
            page,
            "Du måste kasta minst en gång innan du får passa.",
            "You must roll at least once before you may pass."
        ),
        TableRefusal::WallInTheWay => say!(page, "En vägg är i vägen.", "A wall is in the way."),
        TableRefusal::BoxBlocked => say!(
            page,
            "Lådan går inte att knuffa dit, för något står bakom den.",
            "The box cannot be pushed that way, since something is behind it."
        ),
        TableRefusal::BoxOntoGoal => say!(
            page,
            "En låda får inte knuffas in i målet.",
            "A box cannot be pushed onto the goal."
        ),
        TableRefusal::OffBoard => say!(
            page,
            "Den rutan ligger utanför banan.",
            "That square is outside the level."
        ),
        TableRefusal::NoPath => say!(
            page,
            "Det finns ingen fri väg dit.",
            "There is no free way there."
        ),
        TableRefusal::AlreadyOnSquare => say!(page, "Där står du redan.", "You are there already."),
        TableRefusal::TooManyMoves => say!(
            page,
            "Fler drag än så här får inte plats. Ångra några, eller börja om.",
            "There is no room for more moves. Undo some, or restart."
        ),
        TableRefusal::NothingToUndo => say!(
            page,
            "Det finns inget drag att ångra.",
            "There is no move to undo."
        ),
        TableRefusal::UnknownCollection { typed, known } => say!(
            page,
            "Ingen samling heter \"{typed}\". Välj {}.",
            "No collection is called \"{typed}\". Choose {}.",
            lang.or(known)
        ),
        TableRefusal::NoSuchLevel {
            collection,
            level_count,
        } => say!(
            page,
            "Banorna i {collection} har nummer från 1 till {level_count}.",
            "The levels in {collection} are numbered from 1 to {level_count}."
        ),
        TableRefusal::BadLevel(diagnostic) => say!(
            page,
            "Banfilen har ett fel på rad {}: {}.",
            "The level file has an error on line {}: {}.",
            diagnostic.line,
            diagnostic.message(lang)
        ),
        TableRefusal::LastLevel => say!(
            page,
            "Det var samlingens sista bana.",
            "That was the last level of the collection."
        ),
        TableRefusal::SolverBusy => say!(
            page,
            "Datorn tänker redan för fullt. Försök igen om en liten stund.",
            "The computer is thinking as hard as it can already. Try again in a moment."
        ),
        TableRefusal::SquareTaken(square) => say!(
            page,
            "Ruta {square} är redan upptagen.",
            "Square {square} is taken already."
        ),
    }
}
