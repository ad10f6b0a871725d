//! The engine's parts, side by side.

use super::accounts::Accounts;
use super::answers::Answers;
use super::catalogue::Catalogue;
use super::classroom::Classroom;
use super::code_locks::CodeLocks;
use super::config::Config;
use super::connections::Connections;
use super::delivery::Delivery;
use super::events::{Refusal, TeacherRefusal};
use super::guesses::Guesses;
use super::houses::{Houses, Wins};
use super::ignoring::Ignoring;
use super::jobs::Jobs;
use super::lesson::Lesson;
use super::locations::Locations;
use super::tables::Tables;
use super::timers::Timers;
use super::traffic::Traffic;
use super::workshop::{Drafts, Keys};
use crate::base::{Moment, PlayerId};
use crate::command::Permission;
use crate::text::Name;

pub(super) struct State {
    pub(super) config: Config,

    // The game. What a failed commit was to store is taken back in these.
    pub(super) accounts: Accounts,
    pub(super) locations: Locations,
    pub(super) houses: Houses,
    pub(super) wins: Wins,
    pub(super) answers: Answers,
    pub(super) tables: Tables,
    pub(super) classroom: Classroom,
    pub(super) lesson: Lesson,
    pub(super) ignoring: Ignoring,
    pub(super) drafts: Drafts,
    pub(super) keys: Keys,

    // What has happened outside the game, and cannot be taken back.
    pub(super) catalogue: Catalogue,
    pub(super) timers: Timers,
    pub(super) connections: Connections,
    pub(super) guesses: Guesses,
    pub(super) code_locks: CodeLocks,
    pub(super) jobs: Jobs,
    pub(super) delivery: Delivery,
    pub(super) traffic: Traffic,
}

impl State {
    pub(super) fn new(config: Config, catalogue: Catalogue, now: Moment) -> Self {
        Self {
            accounts: Accounts::default(),
            locations: Locations::default(),
            houses: Houses::new(catalogue.shared().model().blank()),
            wins: Wins::default(),
            answers: Answers::default(),
            tables: Tables::new(&config),
            classroom: Classroom::default(),
            lesson: Lesson::default(),
            ignoring: Ignoring::default(),
            drafts: Drafts::default(),
            keys: Keys::default(),
            traffic: Traffic::default(),
            catalogue,
            timers: Timers::new(now),
            connections: Connections::default(),
            guesses: Guesses::new(config.rate_limits),
            code_locks: CodeLocks::default(),
            jobs: Jobs::default(),
            delivery: Delivery::new(config.rate_limits),
            config,
        }
    }

    pub(super) fn name(&self, who: PlayerId) -> Name {
        self.accounts[who].name.clone()
    }

    pub(super) fn is_paused_for(&self, who: PlayerId) -> bool {
        self.timers.is_paused() && !self.classroom.is_teacher(who)
    }

    pub(super) fn check_allowed(&self, who: PlayerId, what: Permission) -> Result<(), Refusal> {
        if !self.classroom.allows(who, what) {
            return Err(TeacherRefusal::NotAllowed(what).into());
        }
        Ok(())
    }

    pub(super) fn is_muted(&self, who: PlayerId) -> bool {
        !self.classroom.is_teacher(who)
            && (self.accounts[who].muted || self.classroom.is_all_muted())
    }
}
