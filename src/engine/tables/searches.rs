//! Hints and levels that take a search, which is done away from the engine.

use super::commands::Obeyed;
use super::play::{Found, PuzzleSearch};
use super::{Asker, Host, TableEvent, TableOutput, TableRefusal};
use crate::engine::ids::TableId;

/// Searches that may be running or queued at once. A player has at most one of them.
const MAX_SEARCHES: usize = 128;

/// Who waits for a search, and the table and step that it is for.
#[derive(Debug)]
struct Ticket {
    asker: Asker,
    position: (TableId, u64),
}

#[derive(Debug)]
pub(in crate::engine) struct TableJob(Ticket, PuzzleSearch);

#[derive(Debug)]
pub(in crate::engine) struct TableDone(Ticket, Found);

impl TableJob {
    pub(in crate::engine) fn run(self) -> TableDone {
        TableDone(self.0, self.1.run())
    }

    #[cfg(any(fuzzing, test))]
    pub(in crate::engine) fn run_cheaply(self) -> TableDone {
        TableDone(self.0, self.1.run_cheaply())
    }
}

impl Host<'_> {
    pub(super) fn begin_search(&mut self, asker: &Asker, search: PuzzleSearch) -> Obeyed {
        let table = self.seated_at(asker.player)?;
        let ticket = Ticket {
            asker: asker.clone(),
            position: (table.id, table.step),
        };
        // A player who hangs up and comes back may still have a search going.
        let searching = &mut self.tables.searching;
        if searching.len() >= MAX_SEARCHES || !searching.insert(asker.player) {
            return Err(TableRefusal::SolverBusy);
        }
        self.outputs
            .push(TableOutput::Job(TableJob(ticket, search)));
        Ok(())
    }

    pub(in crate::engine) fn end_search(&mut self, TableDone(ticket, found): TableDone) {
        self.tables.searching.remove(&ticket.asker.player);
        if let Err(refusal) = self.use_result(&ticket, found) {
            self.reply(&ticket.asker, Err(refusal));
        }
    }

    fn use_result(&mut self, Ticket { asker, position }: &Ticket, found: Found) -> Obeyed {
        let table = self.seated_at(asker.player)?;
        if (table.id, table.step) != *position {
            return Err(TableRefusal::StaleStep);
        }
        table.play.take_up(&found);
        match found {
            Found::Hint(hint) => {
                // The hint is marked on the board.
                table.refresh();
                self.show(asker, TableEvent::PushHint(hint))
            }
            Found::Level(..) => self.begin_round(asker),
        }
    }
}
