//! What follows every change at a table: the computers' moves, the score, the clock, the news.

use super::commands::Obeyed;
use super::{
    Asker, Host, Report, Sitter, TableDeed, TableEvent, TableOutput, TableRefusal, TableRole,
};
use crate::base::PlayerId;
use crate::engine::ids::TableId;
use crate::engine::locations::Location;

/// With more spectators than this, their comings and goings would drown the game.
const MAX_SPECTATORS_ANNOUNCED: usize = 10;

/// The kind of event that a report is sent as.
pub(super) type Occasion = fn(Report) -> TableEvent;

impl Host<'_> {
    /// Reports a change that `asker` made: as a reply to them, and as an event to the others.
    pub(super) fn report_to(&mut self, asker: &Asker, occasion: Occasion) -> Obeyed {
        let id = self
            .locations
            .table_of(asker.player)
            .ok_or(TableRefusal::NotAtTable)?;
        // Only a teacher moves in a pause, when the clock that sets the pace stands still.
        if self.timers.is_paused() {
            let table = self.table_at_mut(asker.player)?;
            while table.move_by_itself() {}
        }
        let report = self.report(id, occasion, Some(asker.player));
        let (report, mut view) = report
            .zip(self.view(asker.player))
            .ok_or(TableRefusal::NotAtTable)?;
        view.you = Some(Sitter::Person(asker.name.clone()));
        self.reply(
            asker,
            Ok(vec![occasion(Report {
                view,
                shows_board: true,
                ..report
            })]),
        );
        Ok(())
    }

    /// Settles a change and tells everyone at the table but one. Returns the spectators' report.
    pub(super) fn report(
        &mut self,
        id: TableId,
        occasion: Occasion,
        except: Option<PlayerId>,
    ) -> Option<Report> {
        let report = self.settle(id)?;
        let table = self.tables.open.get(&id)?;
        let is_traffic = matches!(
            *report.deeds,
            [TableDeed::BeganWatching(_) | TableDeed::StoppedWatching(_)]
        );
        if is_traffic && table.spectators.len() > MAX_SPECTATORS_ANNOUNCED {
            return Some(report);
        }
        let listens = |who: &PlayerId| Some(*who) != except;
        for who in table.people().filter(listens) {
            let event = occasion(Report {
                view: table.view(who),
                ..report.clone()
            });
            self.outputs.push(TableOutput::Event {
                to: vec![who],
                event,
            });
        }
        let watchers = table.watchers().filter(listens).collect();
        self.tell(watchers, occasion(report.clone()));
        Some(report)
    }

    fn settle(&mut self, id: TableId) -> Option<Report> {
        let table = self.tables.open.get_mut(&id)?;
        table.play_out_if_abandoned();
        while self.tables.pace.is_zero() && table.move_by_itself() {}
        for (name, verdict) in table.take_verdicts() {
            let record = self.tables.scores.count(&name, table.game, verdict);
            table.deeds.extend(record.map(TableDeed::Record));
        }
        let shows_board = table.step != table.scene.step;
        table.refresh();
        let report = Report {
            deeds: std::mem::take(&mut table.deeds).into(),
            view: table.outside_view(TableRole::Watching, None),
            shows_board,
        };
        self.set_timer(id);
        Some(report)
    }

    /// After someone has left: closes the table if no person sits at it, or deals to newcomers.
    pub(super) fn carry_on(&mut self, id: TableId) {
        let Some(table) = self.tables.open.get_mut(&id) else {
            return;
        };
        if table.people().next().is_none() {
            self.close(id);
        } else if table.deals_at_once() {
            table.begin_round();
            self.report(id, TableEvent::RoundStarted, None);
        }
    }

    fn close(&mut self, id: TableId) {
        let Some(table) = self.tables.open.remove(&id) else {
            return;
        };
        self.set_timer(id);
        for who in table.watchers() {
            self.locations.set(who, Location::Lobby);
        }
        self.tell(table.watchers().collect(), TableEvent::TableClosed);
    }

    pub(super) fn tell(&mut self, to: Vec<PlayerId>, event: TableEvent) {
        if !to.is_empty() {
            self.outputs.push(TableOutput::Event { to, event });
        }
    }
}
