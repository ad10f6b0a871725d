//! The outputs that wait for the next commit, and how much one player may put on others' screens.
//!
//! Past a limit, a listener misses the events and gets one summary of them instead.

use std::collections::BTreeMap;
use std::time::Duration;

use super::port::Output;
use crate::base::{Allowance, Moment, PlayerId, Rate};

const CHAT_LINES: usize = 5;
const CHAT_WINDOW: Duration = Duration::from_secs(5);

/// The events that one line may cause on one screen. This limit holds with `--no-limits` too.
const EVENTS_A_LINE: u32 = 100;
/// One coming or going counts as this many events, so a line shows at most five.
const WEIGHT_OF_COMING: u32 = 20;
/// The events that one player may cause on other screens.
const CAUSED: Rate = Rate::per_second(10, 100);
/// The events that all others together may cause on one screen, since anyone can have many names.
const SEEN: Rate = Rate::per_second(100, 1000);
/// A summary names this many.
const MAX_BLAMED: usize = 3;

/// The kinds of event that a player can repeat at will.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Noise {
    ComingOrGoing,
    /// Someone does something else.
    Activity,
    /// It has a limit of its own, where the speaker is told to wait.
    Chat,
}

/// What a listener has not been shown since their last summary.
#[derive(Debug, Default)]
pub(super) struct Missed {
    pub(super) by: Vec<PlayerId>,
    pub(super) count: usize,
}

#[derive(Clone, Default)]
struct Limits {
    /// When each of the last few chat lines stops counting, the oldest first.
    chat: [Moment; CHAT_LINES],
    caused: Allowance,
    seen_done: Allowance,
    seen_said: Allowance,
    /// The latest line that the player saw events of, and their weight.
    seen_of_line: (u64, u32),
}

impl Limits {
    /// Talk is counted apart, so that nothing that others do can drown it.
    fn seen(&mut self, noise: Noise) -> &mut Allowance {
        match noise {
            Noise::ComingOrGoing | Noise::Activity => &mut self.seen_done,
            Noise::Chat => &mut self.seen_said,
        }
    }
}

pub(super) struct Delivery {
    outputs: Vec<Output>,
    rate_limits: bool,
    /// By the player's number.
    limits: Vec<Limits>,
    /// The pupil whose doing the present events are. What the teacher and the clock do has no limit.
    cause: Option<PlayerId>,
    line: u64,
    missed: BTreeMap<PlayerId, Missed>,
}

impl Delivery {
    pub(super) fn new(rate_limits: bool) -> Self {
        Self {
            outputs: Vec::new(),
            rate_limits,
            limits: Vec::new(),
            cause: None,
            line: 0,
            missed: BTreeMap::new(),
        }
    }

    pub(super) fn send(&mut self, output: Output) {
        self.outputs.push(output);
    }

    pub(super) fn take_outputs(&mut self) -> impl Iterator<Item = Output> {
        self.outputs.drain(..)
    }

    /// Begins a new line, or another such occasion.
    pub(super) fn set_cause(&mut self, cause: Option<PlayerId>) {
        self.cause = cause;
        self.line += 1;
    }

    /// Counts a line of chat, or tells how long the speaker must wait.
    pub(super) fn count_chat(&mut self, who: PlayerId, now: Moment) -> Result<(), Duration> {
        if !self.rate_limits {
            return Ok(());
        }
        let chat = &mut self.limits_of(who).chat;
        let [oldest, ..] = chat;
        if *oldest > now {
            return Err(oldest.since(now));
        }
        *oldest = now + CHAT_WINDOW;
        chat.rotate_left(1);
        Ok(())
    }

    /// Whether an event of this kind has to pass [`Self::admits`] just now.
    pub(super) fn is_limited(&self, noise: Noise) -> bool {
        self.cause.is_some() && (self.rate_limits || noise != Noise::Chat)
    }

    /// Counts an event that someone saw against whoever caused it.
    pub(super) fn count_caused(&mut self, noise: Noise, size: u32, now: Moment) {
        if let Some(cause) = self
            .cause
            .filter(|_| self.rate_limits && noise != Noise::Chat)
        {
            self.limits_of(cause).caused.spend(CAUSED.each * size, now);
        }
    }

    /// Whether there is room for one more event on the listener's screen.
    pub(super) fn admits(&mut self, who: PlayerId, noise: Noise, now: Moment) -> bool {
        let (line, Some(cause)) = (self.line, self.cause) else {
            return true;
        };
        // Once some of what a player does is left out, the rest waits for the summary too.
        let awaits_summary = self
            .missed
            .get(&who)
            .is_some_and(|it| it.by.contains(&cause));
        let has_caused_enough = !self.limits_of(cause).caused.wait(CAUSED, now).is_zero();
        let limits = self.limits_of(who);
        let (latest, weight) = limits.seen_of_line;
        let is_line_full = latest == line && weight >= EVENTS_A_LINE;
        let is_held_back = awaits_summary || has_caused_enough || is_line_full;
        (noise == Noise::Chat || !is_held_back) && limits.seen(noise).wait(SEEN, now).is_zero()
    }

    /// `size` is 1 for an ordinary event, and more for one that is as long as several.
    pub(super) fn count_seen(&mut self, who: PlayerId, noise: Noise, size: u32, now: Moment) {
        let (line, rate_limits) = (self.line, self.rate_limits);
        let limits = self.limits_of(who);
        let (latest, earlier) = limits.seen_of_line;
        let weight = match noise {
            Noise::ComingOrGoing => size.max(WEIGHT_OF_COMING),
            Noise::Activity | Noise::Chat => size,
        };
        let earlier = if latest == line { earlier } else { 0 };
        limits.seen_of_line = (line, earlier.saturating_add(weight));
        if rate_limits {
            limits.seen(noise).spend(SEEN.each * size, now);
        }
    }

    pub(super) fn count_missed(&mut self, who: PlayerId) {
        let missed = self.missed.entry(who).or_default();
        missed.count += 1;
        let is_news = |cause: &PlayerId| missed.by.len() < MAX_BLAMED && !missed.by.contains(cause);
        missed.by.extend(self.cause.filter(is_news));
    }

    /// Those who are owed a summary.
    pub(super) fn behind(&self) -> Vec<PlayerId> {
        self.missed.keys().copied().collect()
    }

    pub(super) fn take_missed(&mut self, who: PlayerId) -> Option<Missed> {
        self.missed.remove(&who)
    }

    /// For a number that goes to a new player.
    pub(super) fn forget(&mut self, who: PlayerId) {
        *self.limits_of(who) = Limits::default();
    }

    fn limits_of(&mut self, who: PlayerId) -> &mut Limits {
        let index = who.0 as usize;
        if self.limits.len() <= index {
            self.limits.resize(index + 1, Limits::default());
        }
        &mut self.limits[index]
    }
}
