//! Time at a table: the pause before a computer's move, and the limit on a person's.

use std::time::Duration;

use super::commands::Request;
use super::table::Table;
use super::{Deed, TableEvent, TableId, Tables};
use crate::base::{Moment, PlayerId};

/// How long a person may think while another waits.
pub(crate) const MOVE_TIME: Duration = Duration::from_secs(60);
const WARNING_TIME: Duration = Duration::from_secs(45);
/// Running out of time this many times in a row costs the seat.
const MAX_LAPSES: u8 = 3;

/// Who a table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Awaited {
    Computer,
    Person(PlayerId),
}

#[derive(Debug, Default)]
pub(super) struct Clock {
    /// Who is being timed, and at which step of the table.
    timing: Option<(Awaited, u64)>,
    since: Moment,
    warned: bool,
    /// The table's entry in `Tables::alarms`.
    pub(super) alarm: Option<Moment>,
}

impl Table {
    /// A person is timed only while another, who is connected, waits for them.
    fn awaited(&self, paused: bool) -> Option<Awaited> {
        if self.moves_by_itself() {
            return Some(Awaited::Computer);
        }
        let mover = self.mover()?.person?;
        let is_waited_for = !paused && self.present().any(|other| other != mover);
        is_waited_for.then_some(Awaited::Person(mover))
    }

    fn has_order_ready(&self) -> bool {
        !self.held.is_empty() && !self.moves_by_itself()
    }

    pub(super) fn take_held(&mut self, who: PlayerId) -> Option<Request> {
        let index = self
            .held
            .iter()
            .position(|request| request.asker.player == who)?;
        self.held.remove(index)
    }
}

impl Tables {
    /// Works out when the table next does something by itself.
    pub(super) fn set_alarm(&mut self, id: TableId, now: Moment) {
        let Some(table) = self.tables.get_mut(&id) else {
            return;
        };
        let timing = table
            .awaited(self.paused)
            .map(|awaited| (awaited, table.step));
        let has_order_ready = table.has_order_ready();
        let clock = &mut table.clock;
        if clock.timing != timing {
            (clock.timing, clock.since, clock.warned) = (timing, now, false);
        }
        let alarm = match timing {
            _ if has_order_ready => Some(now),
            Some((Awaited::Computer, _)) => Some(clock.since + self.pace),
            Some((Awaited::Person(_), _)) if clock.warned => Some(clock.since + MOVE_TIME),
            Some((Awaited::Person(_), _)) => Some(clock.since + WARNING_TIME),
            None => None,
        };
        if let Some(earlier) = std::mem::replace(&mut clock.alarm, alarm) {
            self.alarms.remove(&(earlier, id));
        }
        self.alarms.extend(alarm.map(|due| (due, id)));
    }

    /// Does what the table's alarm was set for.
    pub(super) fn wake(&mut self, id: TableId, now: Moment) {
        let Some(table) = self.tables.get_mut(&id) else {
            return;
        };
        if table.has_order_ready()
            && let Some(request) = table.held.pop_front()
        {
            self.take(request, now);
            return self.set_alarm(id, now);
        }
        match table.clock.timing {
            Some((Awaited::Computer, _)) => {
                table.move_by_itself();
                self.report(id, TableEvent::ComputerMoved, None, now);
            }
            Some((Awaited::Person(who), _)) if table.clock.warned => self.time_out(id, who, now),
            Some((Awaited::Person(who), _)) => {
                table.clock.warned = true;
                let (left, view) = (MOVE_TIME - WARNING_TIME, table.view(who));
                self.tell(vec![who], TableEvent::MoveWarning { left, view });
            }
            None => {}
        }
        self.set_alarm(id, now);
    }

    fn time_out(&mut self, id: TableId, who: PlayerId, now: Moment) {
        let Some(table) = self.tables.get_mut(&id) else {
            return;
        };
        let Some(seat) = table.seat_of_mut(who) else {
            return;
        };
        seat.lapses += 1;
        let loses_seat = seat.lapses >= MAX_LAPSES;
        let deed = Deed::TimedOut(seat.sitter.clone());
        table.deeds.push(deed);
        table.make_safest_move();
        if !loses_seat {
            self.report(id, TableEvent::MoveTimedOut, None, now);
        } else if let Some(report) = self.remove(who, Deed::LostSeat, TableEvent::SeatLost, now) {
            self.tell(vec![who], TableEvent::SeatLost(report));
        }
    }
}
