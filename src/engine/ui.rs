//! What only the web page draws. The engine is asked for it, and never sends it by itself.

use std::sync::Arc;

use super::guesses::{Guess, Guessed};
use super::tables::LobbyView;
use super::{Answer, Engine, Overview, SessionId, TeacherEvent, said};
use crate::base::Secret;
use crate::command::Place;
use crate::games::sokoban::Collection;
use crate::text::{Lang, Name};
use crate::world::map::Chart;

#[derive(Debug)]
pub(crate) enum Ui {
    Player(PlayerUi),
    /// For the projector.
    Overview(Overview),
}

#[derive(Debug)]
pub(crate) struct PlayerUi {
    pub(crate) name: Name,
    pub(crate) team: Option<Arc<str>>,
    pub(crate) teacher: bool,
    pub(crate) paused: bool,
    pub(crate) completions: Vec<String>,
    pub(crate) surroundings: Surroundings,
}

#[derive(Debug)]
pub(crate) enum Surroundings {
    House(Chart),
    Lobby(LobbyView),
    /// With the Sokoban levels that there are to choose from.
    Table(Vec<Arc<Collection>>),
}

impl Engine {
    /// Nothing for a session that has not logged in.
    pub(crate) fn ui(&self, session: SessionId, lang: Lang) -> Option<Ui> {
        if self.overseers.contains(&session) {
            return Some(Ui::Overview(self.overview()));
        }
        let who = *self.sessions.get(&session)?;
        let player = &self.players[who];
        let surroundings = match self.scope(who).place {
            Place::House => Surroundings::House(self.chart(who)?),
            Place::Lobby => Surroundings::Lobby(self.tables.lobby()),
            Place::Table(_) => Surroundings::Table(self.config.collections.clone()),
        };
        Some(Ui::Player(PlayerUi {
            name: player.name.clone(),
            team: self.teams[player.team].name.clone(),
            teacher: player.teacher,
            paused: self.classroom.paused,
            completions: self.completions(session, lang),
            surroundings,
        }))
    }

    /// Lets a session see the overview without being a player. Guesses are slowed as for `lärare`.
    pub(super) fn oversee(&mut self, session: SessionId, code: Secret) {
        let answer = match self.next_try(Guessed::TeacherCode) {
            Some(due) => self.delay(session, due, Guess::Overseer(code)),
            None => self.admit_overseer(session, &code),
        };
        self.answer(session, answer);
    }

    pub(super) fn admit_overseer(&mut self, session: SessionId, code: &Secret) -> Answer {
        self.judge_teacher_code(code)?;
        self.overseers.insert(session);
        said(TeacherEvent::Overview(self.overview()))
    }

    /// An overseer can run no command. Whatever it sends, it is shown the overview.
    pub(super) fn answer_overseer(&mut self, session: SessionId) {
        if self.overseers.contains(&session) {
            self.answer(session, said(TeacherEvent::Overview(self.overview())));
        }
    }
}
