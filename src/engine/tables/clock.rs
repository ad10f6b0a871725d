//! Time at a table: the pause before a computer's move, and the limit on a person's.

use std::time::Duration;

use super::table::{MoveClock, Mover};
use super::{Host, TableDeed, TableEvent};
use crate::base::PlayerId;
use crate::engine::ids::{SessionId, TableId};
use crate::engine::timers::Timer;

/// How long a person may think while another waits.
pub(crate) const MOVE_TIME: Duration = Duration::from_secs(60);
const WARNING_TIME: Duration = Duration::from_secs(45);
/// Running out of time this many times in a row costs the seat.
pub(crate) const MAX_LAPSES: u8 = 3;

impl Host<'_> {
    /// Works out when the table next does something by itself.
    pub(super) fn set_timer(&mut self, id: TableId) {
        let Some(table) = self.tables.open.get_mut(&id) else {
            return self.timers.cancel(Timer::Table(id));
        };
        let now = self.timers.now();
        let timing = table.timed_mover().map(|mover| (mover, table.step));
        let has_command_ready = table.has_command_ready();
        let clock = &mut table.clock;
        if clock.timing != timing {
            (clock.timing, clock.since, clock.warned) = (timing, now, false);
        }
        let due = match timing {
            _ if has_command_ready => now,
            Some((Mover::Computer, _)) => clock.since + self.tables.pace,
            Some((Mover::Person(_), _)) if clock.warned => clock.since + MOVE_TIME,
            Some((Mover::Person(_), _)) => clock.since + WARNING_TIME,
            None => return self.timers.cancel(Timer::Table(id)),
        };
        self.timers.set(Timer::Table(id), due);
    }

    pub(super) fn restart_clock(&mut self, id: TableId) {
        if let Some(table) = self.tables.open.get_mut(&id) {
            table.clock = MoveClock::default();
        }
        self.set_timer(id);
    }

    /// Does what the table's timer was set for.
    pub(in crate::engine) fn wake(&mut self, id: TableId) {
        let Some(table) = self.tables.open.get_mut(&id) else {
            return;
        };
        if table.has_command_ready()
            && let Some(request) = table.held.pop_front()
        {
            self.take(request);
            return self.set_timer(id);
        }
        match table.clock.timing {
            Some((Mover::Computer, _)) => {
                table.move_by_itself();
                self.report(id, TableEvent::ComputerMoved, None);
            }
            Some((Mover::Person(who), _)) if table.clock.warned => self.time_out(id, who),
            Some((Mover::Person(who), _)) => {
                table.clock.warned = true;
                let (left, view) = (MOVE_TIME - WARNING_TIME, table.view(who));
                self.tell(vec![who], TableEvent::MoveWarning { left, view });
            }
            None => {}
        }
        self.set_timer(id);
    }

    /// Drops the commands that wait for a dealer or a computer, as when the game is paused. Gives
    /// their sessions, whose replies are now the caller's to make.
    pub(in crate::engine) fn turn_out_all_held(&mut self) -> Vec<SessionId> {
        let ids: Vec<_> = self.tables.open.keys().copied().collect();
        self.turn_out_held(&ids)
    }

    pub(super) fn turn_out_held(&mut self, ids: &[TableId]) -> Vec<SessionId> {
        let mut sessions = Vec::new();
        for id in ids {
            let has_held = self
                .tables
                .open
                .get(id)
                .is_some_and(|it| !it.held.is_empty());
            if has_held && let Some(table) = self.tables.open.get_mut(id) {
                sessions.extend(table.held.drain(..).map(|request| request.asker.session));
                self.set_timer(*id);
            }
        }
        sessions
    }

    fn time_out(&mut self, id: TableId, who: PlayerId) {
        let Some(table) = self.tables.open.get_mut(&id) else {
            return;
        };
        let Some(seat) = table.seat_of_mut(who) else {
            return;
        };
        seat.lapses += 1;
        let loses_seat = seat.lapses >= MAX_LAPSES;
        let deed = TableDeed::TimedOut(seat.sitter.clone());
        table.deeds.push(deed);
        table.make_safest_move();
        if !loses_seat {
            self.report(id, TableEvent::MoveTimedOut, None);
        } else if let Some(report) = self.remove(who, TableDeed::LostSeat, TableEvent::SeatLost) {
            self.tell(vec![who], TableEvent::SeatLost(report));
        }
    }
}
