//! What follows every change at a table: the computers' moves, the score, the clock, the news.

use super::commands::Obeyed;
use super::{Asker, Deed, Report, Role, Sitter, TableEvent, TableId, TableRefusal, Tables, Told};
use crate::base::{Moment, PlayerId};

/// With more spectators than this, their comings and goings would drown the game.
const MAX_SPECTATORS_ANNOUNCED: usize = 10;

/// The kind of event that a report is sent as.
pub(super) type Occasion = fn(Report) -> TableEvent;

impl Tables {
    /// Reports a change that `asker` made: as a reply to them, and as an event to the others.
    pub(super) fn report_to(&mut self, asker: &Asker, occasion: Occasion, now: Moment) -> Obeyed {
        let id = self
            .table_of(asker.player)
            .ok_or(TableRefusal::NotAtTable)?;
        let report = self.report(id, occasion, Some(asker.player), now);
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
        now: Moment,
    ) -> Option<Report> {
        let report = self.settle(id, now)?;
        let table = self.tables.get(&id)?;
        let is_traffic = matches!(
            *report.deeds,
            [Deed::BeganWatching(_) | Deed::StoppedWatching(_)]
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
            self.told.push(Told::Event {
                to: vec![who],
                event,
            });
        }
        let watchers = table.watchers().filter(listens).collect();
        self.tell(watchers, occasion(report.clone()));
        Some(report)
    }

    fn settle(&mut self, id: TableId, now: Moment) -> Option<Report> {
        let table = self.tables.get_mut(&id)?;
        table.play_out_if_abandoned();
        while self.pace.is_zero() && table.move_by_itself() {}
        for (name, verdict) in table.take_verdicts() {
            let record = self.scores.count(&name, table.game, verdict);
            table.deeds.extend(record.map(Deed::Record));
        }
        let shows_board = table.step != table.scene.step;
        table.refresh();
        let report = Report {
            deeds: std::mem::take(&mut table.deeds).into(),
            view: table.outside_view(Role::Watching, None),
            shows_board,
        };
        self.set_alarm(id, now);
        Some(report)
    }

    /// After someone has left: closes the table if no person sits at it, or deals to newcomers.
    pub(super) fn carry_on(&mut self, id: TableId, now: Moment) {
        let Some(table) = self.tables.get_mut(&id) else {
            return;
        };
        if table.people().next().is_none() {
            self.close(id);
        } else if table.deals_at_once() {
            table.begin_round();
            self.report(id, TableEvent::RoundStarted, None, now);
        }
    }

    fn close(&mut self, id: TableId) {
        let Some(table) = self.tables.remove(&id) else {
            return;
        };
        if let Some(due) = table.clock.alarm {
            self.alarms.remove(&(due, id));
        }
        for who in table.watchers() {
            self.places.remove(&who);
        }
        self.tell(table.watchers().collect(), TableEvent::TableClosed);
    }

    pub(super) fn tell(&mut self, to: Vec<PlayerId>, event: TableEvent) {
        if !to.is_empty() {
            self.told.push(Told::Event { to, event });
        }
    }
}
