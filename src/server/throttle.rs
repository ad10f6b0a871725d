//! Slows a flood of lines, and drops none.

use std::time::Duration;

use crate::base::{Allowance, Moment, Rate};

const LINES: Rate = Rate::per_second(50, 200);
/// One connection gets at most one part in this many of the server's time.
const SHARE: u32 = 10;
/// A line may take this long for free. At the full rate of lines, that is the connection's share.
pub(super) const FREE_TIME: Duration = Duration::from_millis(2);

/// Its times are counted from when the connection was opened.
#[derive(Debug, Default)]
pub(super) struct Throttle(Allowance);

impl Throttle {
    pub(super) fn count_line(&mut self, now: Duration) {
        self.0.spend(LINES.each, Moment::default() + now);
    }

    /// Counts the `time` for which the last line kept the server.
    pub(super) fn count_time(&mut self, time: Duration, now: Duration) {
        let cost = time.saturating_sub(FREE_TIME).saturating_mul(SHARE);
        self.0.spend(cost, Moment::default() + now);
    }

    /// How long the next line must wait.
    pub(super) fn wait(&self, now: Duration) -> Duration {
        self.0.wait(LINES, Moment::default() + now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many lines get through in a minute, when each is sent as soon as it may be.
    fn lines_in_a_minute(time: Duration) -> u32 {
        let (mut throttle, mut now, mut lines) = (Throttle::default(), Duration::ZERO, 0);
        while now <= Duration::from_secs(60) {
            throttle.count_line(now);
            throttle.count_time(time, now);
            now += throttle.wait(now);
            lines += 1;
        }
        lines
    }

    #[test]
    fn ordinary_lines_come_at_fifty_a_second_after_a_burst_of_two_hundred() {
        assert_eq!(lines_in_a_minute(Duration::ZERO), 200 + 60 * 50);
        assert_eq!(lines_in_a_minute(FREE_TIME), 200 + 60 * 50);
    }

    #[test]
    fn costly_lines_get_a_tenth_of_the_time() {
        // The burst is worth four seconds more.
        assert_eq!(lines_in_a_minute(Duration::from_millis(100)), 64);
    }
}
