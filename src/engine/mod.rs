//! All game state, with one owner: an input in, outputs and changes out.
//!
//! [`Engine`] is one type, and each file here gives it the methods for one subject, together with
//! that subject's events and refusals.

mod chart;
mod chat;
mod context;
mod delivery;
mod dispatch;
mod event;
mod general;
mod guesses;
mod hints;
mod houses;
mod job;
mod lobby;
mod login;
mod password;
mod player;
mod port;
mod presence;
mod queue;
mod rollback;
mod roster;
mod saved;
mod saved_game;
mod saving;
mod settings;
pub(crate) mod tables;
mod teacher;
mod team;
#[cfg(test)]
mod tests;
mod timers;
mod ui;

use std::collections::{BTreeSet, HashMap};

pub(crate) use chat::{ChatEvent, ChatRefusal};
pub(crate) use context::Context;
pub(crate) use event::{Event, Refusal};
pub(crate) use general::{GeneralEvent, GeneralRefusal};
pub(crate) use job::{Finished, Job, JobKind};
pub(crate) use login::{LoginRefusal, Question};
pub(crate) use password::{MIN_PASSWORD_LETTERS, PasswordHash, TokenDigest};
pub(crate) use port::{Claim, Client, Config, Input, Listener, Output, Reply, SessionId};
pub(crate) use roster::{Sighting, Whereabouts};
pub(crate) use saved::{Change, HouseKey, PlayerRecord, Saved, SavedHouse};
pub(crate) use saved_game::SavedGame;
pub(crate) use settings::Settings;
pub(crate) use tables::{TableEvent, TableRefusal, TableView};
pub(crate) use teacher::{Loss, Overview, PupilReport, TeacherEvent, TeacherRefusal, TeamReport};
pub(crate) use team::{TeamEvent, TeamRefusal};
pub(crate) use ui::{PlayerUi, Surroundings, Ui};

use crate::base::{Moment, PlayerId};
use event::{Answer, Said, said};
use job::Done;
use timers::Timer;

pub(crate) struct Engine {
    config: Config,
    now: Moment,
    players: player::Players,
    /// Who is behind each session that has logged in.
    sessions: HashMap<SessionId, PlayerId>,
    /// The sessions that show the overview on a projector, and are no players.
    overseers: BTreeSet<SessionId>,
    teams: team::Teams,
    /// Everyone whose place is the lobby, at a table or not.
    lobby: BTreeSet<PlayerId>,
    tables: tables::Tables,
    classroom: teacher::Classroom,
    guesses: guesses::Guesses,
    jobs: job::Jobs,
    timers: timers::Timers,
    ledger: saving::Ledger,
    burst: delivery::Burst,
    outputs: Vec<Output>,
}

impl Engine {
    pub(crate) fn new(config: Config, now: Moment) -> Self {
        Self {
            now,
            players: player::Players::default(),
            sessions: HashMap::new(),
            overseers: BTreeSet::new(),
            teams: team::Teams::new(config.world.clone()),
            lobby: BTreeSet::new(),
            tables: tables::Tables::new(&config),
            classroom: teacher::Classroom::default(),
            guesses: guesses::Guesses::default(),
            jobs: job::Jobs::default(),
            timers: timers::Timers::default(),
            ledger: saving::Ledger::default(),
            burst: delivery::Burst::default(),
            outputs: Vec::new(),
            config,
        }
    }

    /// Lets time pass until `now`, and then takes one input.
    pub(crate) fn step(&mut self, input: Input, now: Moment) {
        self.pass_time(now);
        match input {
            Input::Login { session, claim } => self.log_in(session, claim),
            Input::Command {
                session,
                command,
                step,
            } => self.dispatch(session, command, step),
            Input::Oversee { session, code } => self.oversee(session, code),
            Input::Disconnected(session) => self.disconnected(session),
            Input::Finished(Finished(done)) => self.finish(done),
            Input::WorldChanged(world) => self.follow(&world),
            Input::SavedGame(result) => self.saved_game_done(result),
            Input::Tick => {}
            Input::Shutdown => self.shut_down(),
        }
        self.catch_up_contexts();
        self.start_jobs();
    }

    /// What the steps so far have led to.
    pub(crate) fn take_outputs(&mut self) -> impl Iterator<Item = Output> {
        self.outputs.drain(..)
    }

    /// When something next happens by itself, given an [`Input::Tick`].
    pub(crate) fn next_deadline(&self) -> Option<Moment> {
        self.timers
            .next()
            .into_iter()
            .chain(self.tables.next_deadline())
            .min()
    }

    /// Whether some reply will come only when time has passed.
    pub(crate) fn waits_on_clock(&self) -> bool {
        self.guesses.any_delayed() || self.tables.waits_on_clock()
    }

    /// Whether the dealer or a computer is about to move at the session's table.
    pub(crate) fn has_more_to_show(&self, session: SessionId) -> bool {
        self.sessions
            .get(&session)
            .is_some_and(|&who| self.tables.moves_by_itself(who))
    }

    /// Each thing happens at its own moment, so one long step equals many short ones.
    fn pass_time(&mut self, until: Moment) {
        while let Some(due) = self.next_deadline().filter(|&due| due <= until) {
            self.now = self.now.max(due);
            match self.timers.take_due(due) {
                Some(Timer::Idle(who)) => self.check_idleness(who),
                Some(Timer::GiveUpOn(who)) => self.depart(who),
                Some(Timer::House(team)) => self.in_house(team, |house, now| house.tick(now)),
                Some(Timer::Guess(session)) => self.resume_guess(session),
                None => self.at_tables(|tables, now| tables.tick(now)),
            }
        }
        self.now = self.now.max(until);
    }

    fn finish(&mut self, done: Done) {
        match done {
            Done::Password(done) => self.password_done(done),
            Done::Hint((session, hint)) => self.give_hint(session, hint),
            Done::Table(done) => self.at_tables(|tables, now| tables.finished(done, now)),
        }
    }
}
