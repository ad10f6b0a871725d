//! Slows a flood of lines, and drops none.

use std::time::Duration;

use tokio::time::{Instant, sleep};

const LINES_A_SECOND: u64 = 50;
const BURST: u32 = 200;
const COST: Duration = Duration::from_millis(1000 / LINES_A_SECOND);

/// Each line runs up a debt, which time pays off. A burst is how much may be owed.
#[derive(Debug)]
pub(super) struct Throttle {
    paid_off: Instant,
}

impl Throttle {
    pub(super) fn new(now: Instant) -> Self {
        Self { paid_off: now }
    }

    pub(super) fn charge(&mut self, now: Instant) {
        self.paid_off = self.paid_off.max(now) + COST;
    }

    /// Waits until the next line may be run.
    pub(super) async fn wait(&self) {
        if let Some(delay) = self.delay(Instant::now()) {
            // Boxed, so that only a connection that floods pays for a timer.
            Box::pin(sleep(delay)).await;
        }
    }

    /// How long the next line must wait, if at all.
    fn delay(&self, now: Instant) -> Option<Duration> {
        let debt = self.paid_off.saturating_duration_since(now);
        debt.checked_sub(COST * (BURST - 1))
            .filter(|delay| !delay.is_zero())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How long `lines` take when each is sent as soon as it may be.
    fn flood(throttle: &mut Throttle, start: Instant, lines: u32) -> Duration {
        let mut now = start;
        for _ in 0..lines {
            now += throttle.delay(now).unwrap_or_default();
            throttle.charge(now);
        }
        now - start
    }

    #[test]
    fn a_burst_passes_and_the_rest_come_at_fifty_a_second() {
        let start = Instant::now();
        assert_eq!(flood(&mut Throttle::new(start), start, 200), Duration::ZERO);
        assert_eq!(
            flood(&mut Throttle::new(start), start, 300),
            Duration::from_secs(2)
        );
    }

    #[test]
    fn a_long_rest_earns_one_burst_and_no_more() {
        let start = Instant::now();
        let later = start + Duration::from_secs(3600);
        assert_eq!(
            flood(&mut Throttle::new(start), later, 250),
            Duration::from_secs(1)
        );
    }
}
