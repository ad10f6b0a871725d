//! The time that the engine is told.

use std::time::{Duration, SystemTime};

use time::{OffsetDateTime, UtcOffset};
use tokio::time::Instant;

use crate::base::Moment;

/// A system clock is read at least this often, so long as the program runs.
pub(super) const HEARTBEAT: Duration = Duration::from_millis(500);
/// A longer gap between two readings means that the computer has slept, or that the program was
/// stopped. No one could play meanwhile, so the rest of it does not count.
const LONGEST_GAP: Duration = Duration::from_secs(1);

/// The time on the computer's own clock, which unlike the engine's goes on while it sleeps.
pub(super) fn date() -> Moment {
    Moment::default() + since_1970()
}

/// "2026-03-14 09:30", in the computer's time zone.
pub(super) fn local_time(date: Moment) -> String {
    let utc = OffsetDateTime::UNIX_EPOCH + date.since(Moment::default());
    let local = utc.to_offset(UtcOffset::local_offset_at(utc).unwrap_or(UtcOffset::UTC));
    format!("{} {:02}:{:02}", local.date(), local.hour(), local.minute())
}

fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub(super) enum Clock {
    /// Reads the date once and counts from there, so that it never runs backwards.
    System {
        last_read: Instant,
        since_1970: Duration,
    },
    /// Stands still until it is moved.
    Manual(Moment),
}

impl Clock {
    pub(super) fn system() -> Self {
        Self::System {
            last_read: Instant::now(),
            since_1970: since_1970(),
        }
    }

    /// Always starts at the same moment, so that a test can be repeated.
    pub(super) fn manual() -> Self {
        const NEW_YEAR_2024: Duration = Duration::from_secs(1_704_067_200);
        Self::Manual(Moment::default() + NEW_YEAR_2024)
    }

    pub(super) fn now(&mut self) -> Moment {
        self.read_at(Instant::now())
    }

    fn read_at(&mut self, instant: Instant) -> Moment {
        match self {
            Self::System {
                last_read,
                since_1970,
            } => {
                *since_1970 += (instant - std::mem::replace(last_read, instant)).min(LONGEST_GAP);
                Moment::default() + *since_1970
            }
            Self::Manual(now) => *now,
        }
    }

    pub(super) fn is_manual(&self) -> bool {
        matches!(self, Self::Manual(_))
    }

    /// Moves a manual clock, and only forwards.
    pub(super) fn move_to(&mut self, moment: Moment) {
        if let Self::Manual(now) = self {
            *now = moment.max(*now);
        }
    }

    /// When `moment` comes, if it comes by itself.
    pub(super) fn instant_of(&self, moment: Moment) -> Option<Instant> {
        match *self {
            Self::System {
                last_read,
                since_1970,
            } => last_read.checked_add(moment.since(Moment::default() + since_1970)),
            Self::Manual(_) => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_passes_while_the_program_runs_and_not_while_it_sleeps() {
        let (mut clock, mut instant) = (Clock::system(), Instant::now());
        let start = clock.read_at(instant);
        for _ in 0..120 {
            instant += HEARTBEAT;
            clock.read_at(instant);
        }
        assert_eq!(clock.read_at(instant).since(start), HEARTBEAT * 120);
        let next_morning = clock.read_at(instant + Duration::from_secs(12 * 3600));
        assert_eq!(next_morning.since(start), HEARTBEAT * 120 + LONGEST_GAP);
    }
}
