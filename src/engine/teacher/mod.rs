//! The teacher's commands. All of them pass through [`Engine::teach`], which checks the rank.

mod arranging;
mod destroying;
mod events;
mod overview;

use std::collections::BTreeSet;

pub(crate) use events::{Loss, TeacherEvent, TeacherRefusal};
pub(crate) use overview::{Overview, PupilReport, TeamReport};

use super::dispatch::Request;
use super::guesses::{Guess, Guessed};
use super::{Answer, Engine, Refusal, said};
use crate::base::{PlayerId, Secret};
use crate::command::Order;
use crate::text::Name;

/// What the teacher has decided for the lesson. A restart lifts all of it.
#[derive(Default)]
pub(super) struct Classroom {
    pub(super) paused: bool,
    all_muted: bool,
    admission_closed: bool,
    /// The keys of their names.
    thrown_out: BTreeSet<String>,
}

impl Classroom {
    /// Known names get in even when admission is closed, so a cut does not shut a pupil out.
    pub(super) fn admits(&self, name: &Name, known: bool) -> bool {
        !self.admission_closed || (known && !self.thrown_out.contains(&name.key()))
    }
}

impl Engine {
    pub(super) fn become_teacher(&mut self, request: Request, code: Secret) -> Answer {
        match self.next_try(Guessed::TeacherCode) {
            Some(due) => self.delay(request.session, due, Guess::TeacherCode(code)),
            None => self.check_teacher_code(request.who, &code),
        }
    }

    pub(super) fn judge_teacher_code(&mut self, given: &Secret) -> Result<(), TeacherRefusal> {
        let matches = |code: &Secret| !given.reveal().is_empty() && given.matches_code(code);
        let right = self.config.teacher_code.as_ref().is_some_and(matches);
        if !self.guesses.judge(Guessed::TeacherCode, right) {
            return Err(TeacherRefusal::WrongTeacherCode);
        }
        Ok(())
    }

    pub(super) fn check_teacher_code(&mut self, who: PlayerId, given: &Secret) -> Answer {
        self.judge_teacher_code(given)?;
        self.players[who].teacher = true;
        said(TeacherEvent::BecameTeacher {
            has_password: self.players[who].password.is_some(),
        })
    }

    pub(super) fn teach(&mut self, who: PlayerId, order: Order) -> Answer {
        if !self.players[who].teacher {
            return Err(TeacherRefusal::NotTeacher.into());
        }
        match order {
            Order::Overview => said(TeacherEvent::Overview(self.overview())),
            Order::Announce(text) => {
                let from = self.players[who].name.clone();
                self.tell_class(who, TeacherEvent::Announcement { from, text })
            }
            Order::Mute { who: pupil, muted } => self.mute(who, pupil.as_deref(), muted),
            Order::Kick(name) => self.kick(who, &name),
            Order::Move {
                who: pupil,
                room,
                team,
            } => self.move_player(&pupil, room, &team),
            Order::Recall { thing, shorter } => self.recall(who, thing, shorter),
            Order::Reset { team, confirmed } => self.ask_to_reset(who, team, confirmed),
            Order::Pause(paused) => self.pause(who, paused),
            Order::Divide { count, world } => self.divide(count, world.as_deref()),
            Order::Admission(open) => self.admission(open),
            Order::ForgetPassword(name) => self.forget_password(&name),
            Order::DeletePlayer {
                who: pupil,
                confirmed,
            } => self.ask_to_delete_player(who, &pupil, confirmed),
            Order::DeleteTeam { team, confirmed } => self.ask_to_delete_team(who, team, confirmed),
            Order::Incomplete(verb) => Err(TeacherRefusal::TeacherUsage(verb).into()),
        }
    }

    pub(super) fn is_paused_for(&self, who: PlayerId) -> bool {
        self.classroom.paused && !self.players[who].teacher
    }

    pub(super) fn is_muted(&self, who: PlayerId) -> bool {
        let player = &self.players[who];
        !player.teacher && (player.muted || self.classroom.all_muted)
    }

    /// Tells everyone else, and replies with the same.
    fn tell_class(&mut self, teacher: PlayerId, event: TeacherEvent) -> Answer {
        let others = self.connected().into_iter().filter(|&who| who != teacher);
        self.tell(others, event.clone());
        said(event)
    }

    /// Some other player than the teacher who asks.
    fn other_player(&self, teacher: PlayerId, typed: &str) -> Result<PlayerId, Refusal> {
        match self.known_player(typed)? {
            who if who == teacher => Err(TeacherRefusal::NotYourself.into()),
            who => Ok(who),
        }
    }

    /// Everyone connected who is not a teacher.
    fn pupils(&self) -> Vec<PlayerId> {
        let mut players = self.connected();
        players.retain(|&who| !self.players[who].teacher);
        players
    }

    /// Without `på` or `av`, the same command again lifts the silence.
    fn mute(&mut self, teacher: PlayerId, name: Option<&str>, wanted: Option<bool>) -> Answer {
        let Some(name) = name else {
            let muted = wanted.unwrap_or(!self.classroom.all_muted);
            self.classroom.all_muted = muted;
            let affected: Vec<_> = self
                .pupils()
                .into_iter()
                .filter(|&who| !self.players[who].muted)
                .collect();
            self.tell(affected, TeacherEvent::MutedByTeacher { muted });
            return said(TeacherEvent::MuteChanged { who: None, muted });
        };
        let who = self.other_player(teacher, name)?;
        let player = self.players.edit(who);
        player.muted = wanted.unwrap_or(!player.muted);
        let (muted, name) = (player.muted, player.name.clone());
        self.tell([who], TeacherEvent::MutedByTeacher { muted });
        said(TeacherEvent::MuteChanged {
            who: Some(name),
            muted,
        })
    }

    fn kick(&mut self, teacher: PlayerId, name: &str) -> Answer {
        let who = self.other_player(teacher, name)?;
        self.throw_out(who);
        said(TeacherEvent::Kicked(self.players[who].name.clone()))
    }

    fn throw_out(&mut self, who: PlayerId) {
        self.hang_up(who, TeacherEvent::KickedOut);
        self.depart(who);
        let player = self.players.edit(who);
        player.token = None;
        self.classroom.thrown_out.insert(player.name.key());
    }

    fn pause(&mut self, teacher: PlayerId, paused: bool) -> Answer {
        if std::mem::replace(&mut self.classroom.paused, paused) != paused {
            self.tables.set_paused(paused, self.now);
            // No one has gone idle by waiting as they were told to.
            self.connected()
                .into_iter()
                .for_each(|who| self.note_typing(who));
        }
        self.tell_class(
            teacher,
            if paused {
                TeacherEvent::Paused
            } else {
                TeacherEvent::Resumed
            },
        )
    }

    fn admission(&mut self, open: Option<bool>) -> Answer {
        if let Some(open) = open {
            self.classroom.admission_closed = !open;
            if open {
                self.classroom.thrown_out.clear();
            }
        }
        said(TeacherEvent::Admission {
            open: !self.classroom.admission_closed,
        })
    }

    /// The token goes too, since whoever set the password may not be the name's owner.
    fn forget_password(&mut self, name: &str) -> Answer {
        let who = self.known_player(name)?;
        let player = self.players.edit(who);
        (player.password, player.token) = (None, None);
        let event = TeacherEvent::PasswordForgotten(player.name.clone());
        self.guesses.forget(who);
        said(event)
    }
}
