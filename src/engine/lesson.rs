//! What has happened in today's lesson: who has been here, and which houses have been won.
//!
//! Teams are kept for good, so this is what tells today's from last month's. None of it is stored.

use std::collections::BTreeMap;
use std::time::Duration;

use super::houses::HouseKey;
use crate::base::{Moment, PlayerId, Undoable};

/// What happened longer ago than this belongs to an earlier lesson.
const LENGTH: Duration = Duration::from_secs(2 * 3600);
/// A script could win houses all day.
const MAX_FINISHES: usize = 200;

#[derive(Default)]
pub(super) struct Lesson {
    /// When each player was last disconnected.
    left_at: BTreeMap<PlayerId, Moment>,
    /// How many hints each has been given, and when the last was.
    hints: BTreeMap<PlayerId, (u32, Moment)>,
    /// Each house's first win. It stands also if the winners start their house anew.
    finishes: Undoable<Vec<(HouseKey, Finish)>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Finish {
    pub(super) at: Moment,
    pub(super) took: Duration,
}

fn is_today(then: Moment, now: Moment) -> bool {
    now.since(then) < LENGTH
}

impl Lesson {
    pub(super) fn note_leaving(&mut self, who: PlayerId, now: Moment) {
        self.left_at.insert(who, now);
    }

    /// A name that gets its owner thrown out is not to stay on the projector.
    pub(super) fn strike_off(&mut self, who: PlayerId) {
        self.left_at.remove(&who);
    }

    /// Some of them may have come back.
    pub(super) fn those_who_left(&self, now: Moment) -> impl Iterator<Item = PlayerId> {
        let recent = self.left_at.iter().filter(move |it| is_today(*it.1, now));
        recent.map(|(&who, _)| who)
    }

    pub(super) fn count_hint(&mut self, who: PlayerId, now: Moment) {
        let count = self.hints_of(who, now).saturating_add(1);
        self.hints.insert(who, (count, now));
    }

    pub(super) fn hints_of(&self, who: PlayerId, now: Moment) -> u32 {
        let recent = self.hints.get(&who).filter(|it| is_today(it.1, now));
        recent.map_or(0, |&(count, _)| count)
    }

    pub(super) fn forget_player(&mut self, who: PlayerId) {
        self.strike_off(who);
        self.hints.remove(&who);
    }

    pub(super) fn note_win(&mut self, house: HouseKey, finish: Finish) {
        let finishes = self.finishes.edit();
        finishes.retain(|(_, earlier)| is_today(earlier.at, finish.at));
        if finishes.len() < MAX_FINISHES && finishes.iter().all(|(other, _)| *other != house) {
            finishes.push((house, finish));
        }
    }

    pub(super) fn finish_of(&self, house: &HouseKey, now: Moment) -> Option<Finish> {
        let &(_, finish) = self.finishes.iter().find(|(other, _)| other == house)?;
        is_today(finish.at, now).then_some(finish)
    }

    pub(super) fn forget_win(&mut self, house: &HouseKey) {
        self.finishes.edit().retain(|(other, _)| other != house);
    }

    /// With new teams a new race begins, and those who have gone home are not in it.
    pub(super) fn begin_race(&mut self) {
        self.left_at.clear();
        self.finishes.edit().clear();
    }

    pub(super) fn commit(&mut self) {
        self.finishes.commit();
    }

    pub(super) fn roll_back(&mut self) {
        self.finishes.roll_back();
    }
}
