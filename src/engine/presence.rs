//! Connecting, going idle, being cut off and leaving.

use std::time::Duration;

use super::dispatch::Request;
use super::player::{Link, Place};
use super::timers::Timer;
use super::{
    Answer, Change, Client, Engine, Event, GeneralEvent, Output, Reply, Said, SessionId,
    TeacherEvent,
};
use crate::base::{PlayerId, Secret};
use crate::house::{Action, Presence};

/// After this long without typing, others may take what a player holds.
pub(super) const IDLE_AFTER: Duration = Duration::from_secs(5 * 60);
/// How long a player who was cut off keeps their things and their seat.
pub(super) const GRACE: Duration = Duration::from_secs(2 * 60);

impl Engine {
    /// Gives a session its player, and replies to its login.
    pub(super) fn connect(
        &mut self,
        session: SessionId,
        who: PlayerId,
        client: Client,
        token: Option<Secret>,
    ) {
        self.hang_up(who, GeneralEvent::TakenOver);
        self.timers.cancel(Timer::GiveUpOn(who));
        self.timers.set(Timer::Idle(who), self.now + IDLE_AFTER);
        let returning = self.teams[self.players[who].team].rooms.contains_key(&who);
        let (name, settings) = (self.players[who].name.clone(), self.players[who].settings);
        self.outputs.push(Output::Settings { session, settings });

        // The link comes last, so that nothing reaches the session before its reply.
        self.set_presence(who, Presence::Active);
        self.at_tables(|tables, now| tables.set_away(who, false, now));
        let mut events = vec![
            GeneralEvent::LoggedIn {
                name,
                returning,
                alone: self.config.alone,
            }
            .into(),
        ];
        events.extend(self.classroom.paused.then(|| TeacherEvent::Paused.into()));
        events.extend(self.first_sight(who));
        self.sessions.insert(session, who);
        self.players[who].link = Some(Box::new(Link {
            session,
            client,
            since: self.now,
            last_typed: self.now,
            refused_in_a_row: 0,
            idle: false,
            conversation: Default::default(),
            last_hint: None,
            asked: None,
            situation: Default::default(),
            corrections: Vec::new(),
        }));
        self.reply(
            session,
            Reply {
                token,
                ..Reply::new(events)
            },
        );
    }

    pub(super) fn first_sight(&mut self, who: PlayerId) -> Vec<Event> {
        match self.players[who].place {
            Place::Outside => self.enter_house(who),
            Place::Lobby => self.lobby_view(who),
            Place::House => self.perform(who, vec![Action::Look]),
        }
    }

    pub(super) fn note_typing(&mut self, who: PlayerId) {
        let Some(link) = &mut self.players[who].link else {
            return;
        };
        link.last_typed = self.now;
        if std::mem::take(&mut link.idle) {
            self.timers.set(Timer::Idle(who), self.now + IDLE_AFTER);
            self.set_presence(who, Presence::Active);
        }
    }

    /// The timer is not moved at every line. It is looked at when due, and set again if early.
    pub(super) fn check_idleness(&mut self, who: PlayerId) {
        let Some(link) = &mut self.players[who].link else {
            return;
        };
        let due = link.last_typed + IDLE_AFTER;
        if due > self.now {
            self.timers.set(Timer::Idle(who), due);
        } else if !self.config.alone {
            link.idle = true;
            self.set_presence(who, Presence::Idle);
        }
    }

    pub(super) fn set_presence(&mut self, who: PlayerId, presence: Presence) {
        let player = &self.players[who];
        if player.place == Place::House {
            self.in_house(player.team, |house, now| {
                house.set_presence(who, presence, now)
            });
        }
    }

    pub(super) fn disconnected(&mut self, session: SessionId) {
        self.drop_guess(session);
        self.jobs.abandon(session);
        self.overseers.remove(&session);
        let Some(&who) = self.sessions.get(&session) else {
            return;
        };
        self.unlink(who);
        self.timers.set(Timer::GiveUpOn(who), self.now + GRACE);
        self.set_presence(who, Presence::Away);
        self.at_tables(|tables, now| tables.set_away(who, true, now));
    }

    pub(super) fn quit(&mut self, Request { who, session, .. }: Request) -> Answer {
        let mut events = vec![GeneralEvent::Goodbye.into()];
        // While still connected, so as to hear how a hand that was standing turned out.
        self.leave_lobby(who);
        self.unlink(who);
        if !self.config.alone {
            events.extend(self.leave_house(who));
        }
        self.depart(who);
        self.reply(
            session,
            Reply {
                is_last: true,
                ..Reply::new(events)
            },
        );
        self.outputs.push(Output::Close(session));
        Ok(Said::Elsewhere)
    }

    /// Takes a player who is not connected out of the game. They keep their name and their room.
    pub(super) fn depart(&mut self, who: PlayerId) {
        self.timers.cancel(Timer::GiveUpOn(who));
        self.players[who].teacher = false;
        self.leave_house(who);
        self.leave_lobby(who);
    }

    /// Tells the player why, if they are connected, and closes their session.
    pub(super) fn hang_up(&mut self, who: PlayerId, why: impl Into<Event>) {
        self.tell([who], why);
        if let Some(session) = self.unlink(who) {
            self.outputs.push(Output::Close(session));
        }
    }

    fn unlink(&mut self, who: PlayerId) -> Option<SessionId> {
        let session = self.players[who].link.take()?.session;
        self.sessions.remove(&session);
        self.timers.cancel(Timer::Idle(who));
        self.drop_guess(session);
        self.jobs.abandon(session);
        Some(session)
    }

    /// Removes every trace of a player who is not connected.
    pub(super) fn forget_player(&mut self, who: PlayerId) {
        self.depart(who);
        self.guesses.forget(who);
        for team in self.teams.ids() {
            let team = &mut self.teams[team];
            team.rooms.remove(&who);
            team.moved.remove(&who);
            team.house.forget(&self.players[who].name);
        }
        let name = self.players[who].name.clone();
        self.tables.scores.forget(&name);
        self.note_removal(Change::PlayerRemoved(name));
        self.players.remove(who);
    }

    /// No one departs, since they keep their things over a restart.
    pub(super) fn shut_down(&mut self) {
        let saved = self.config.saving;
        for who in self.connected() {
            self.hang_up(who, GeneralEvent::ServerStopping { saved });
        }
    }
}
