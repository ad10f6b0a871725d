//! A limit on how often something may happen, which lets a burst through.

use std::time::Duration;

use super::Moment;

/// One every `each` in the long run, and `burst` at once after a rest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rate {
    pub(crate) each: Duration,
    pub(crate) burst: u32,
}

impl Rate {
    pub(crate) const fn per_second(count: u64, burst: u32) -> Self {
        let each = Duration::from_millis(1000 / count);
        Self { each, burst }
    }
}

/// Each use runs up a debt, which time pays off. The burst is how much may be owed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Allowance {
    paid_off: Moment,
}

impl Allowance {
    /// How long until one more is allowed.
    pub(crate) fn wait(self, rate: Rate, now: Moment) -> Duration {
        let may_owe = rate.each * rate.burst.saturating_sub(1);
        self.paid_off.since(now).saturating_sub(may_owe)
    }

    /// An ordinary use costs its rate's `each`.
    pub(crate) fn spend(&mut self, cost: Duration, now: Moment) {
        self.paid_off = self.paid_off.max(now) + cost;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: Rate = Rate::per_second(50, 200);

    /// How long `uses` take when each comes as soon as it may.
    fn flood(start: Moment, uses: u32) -> Duration {
        let (mut allowance, mut now) = (Allowance::default(), start);
        for _ in 0..uses {
            now = now + allowance.wait(RATE, now);
            allowance.spend(RATE.each, now);
        }
        now.since(start)
    }

    #[test]
    fn a_burst_passes_and_the_rest_come_at_the_rate() {
        assert_eq!(flood(Moment::default(), 200), Duration::ZERO);
        assert_eq!(flood(Moment::default(), 300), Duration::from_secs(2));
    }

    #[test]
    fn a_long_rest_earns_one_burst_and_no_more() {
        let later = Moment::from_millis(3_600_000);
        assert_eq!(flood(later, 250), Duration::from_secs(1));
    }
}
