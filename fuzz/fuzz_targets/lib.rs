//! Times each input, and the whole run, by the processor's time. A busy machine changes neither.

use std::sync::LazyLock;
use std::time::Duration;

use huset::fuzzing::Reached;
use nix::sys::signal::{Signal, raise};
use nix::time::ClockId;

/// When the run is to end. `run.sh` sets it.
static RUN_TIME: LazyLock<Option<Duration>> = LazyLock::new(|| {
    let seconds = std::env::var("HUSET_FUZZ_SECONDS").ok()?;
    let seconds = seconds.parse().expect("HUSET_FUZZ_SECONDS is a number");
    Some(Duration::from_secs(seconds))
});

/// How long an input may take. One that takes longer is a finding.
pub struct TimeLimit {
    pub millis: u64,
    pub millis_a_line: u64,
}

impl TimeLimit {
    pub fn run(&self, target: fn(&[u8]) -> Reached, bytes: &[u8]) {
        let began = time_used();
        target(bytes);
        let ended = time_used();
        let lines = bytes.split(|byte| b"\r\n".contains(byte)).count() as u64;
        let limit = Duration::from_millis(self.millis + lines * self.millis_a_line);
        // The first input to need a world also pays for reading it, so a slow one gets another try.
        if ended - began > limit {
            target(bytes);
            let time = time_used() - ended;
            assert!(time <= limit, "a slow input: {time:?}, of {limit:?}");
        }
        if RUN_TIME.is_some_and(|it| ended >= it) {
            // This makes libFuzzer print its figures and exit.
            raise(Signal::SIGUSR1).expect("a signal to this process");
        }
    }
}

fn time_used() -> Duration {
    let time = ClockId::CLOCK_THREAD_CPUTIME_ID.now();
    time.expect("the thread's own clock").into()
}
