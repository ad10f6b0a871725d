//! What the teacher's desk shows all the time. What it asks for now and then is in `listings`.

use std::time::Duration;

use super::lesson::{LessonView, lesson};
use super::overview;
use crate::base::PlayerId;
use crate::command::Permission;
use crate::engine::events::PupilReport;
use crate::engine::ids::TeamId;
use crate::engine::state::State;

#[derive(Debug)]
pub(crate) struct DeskView {
    pub(crate) lesson: LessonView,
    /// For each of the lesson's houses: how long it has got nowhere, if that is long.
    pub(crate) stuck_for: Vec<Option<Duration>>,
    /// For each of the lesson's pupils.
    pub(crate) notes: Vec<PupilNotes>,
    pub(crate) all_muted: bool,
    pub(crate) admission_open: bool,
    pub(crate) forbidden: Vec<Permission>,
    /// Differs whenever the results do, so that the desk knows when to ask for them.
    pub(crate) results_version: u64,
}

#[derive(Debug)]
pub(crate) struct PupilNotes {
    /// For one who is connected.
    pub(crate) report: Option<PupilReport>,
    pub(crate) hints: u32,
    pub(crate) muted: bool,
    pub(crate) has_password: bool,
}

/// Only for a teacher.
pub(super) fn desk(state: &State, viewer: PlayerId) -> Option<DeskView> {
    if !state.classroom.is_teacher(viewer) {
        return None;
    }
    let lesson = lesson(state);
    let pupils = || lesson.pupils.first.iter().map(|it| it.who);
    let stuck_for = |team: TeamId| {
        let members = pupils().filter(|&who| state.houses.team_of(who) == team);
        overview::stuck_for(state, team, &Vec::from_iter(members))
    };
    let notes = |who| PupilNotes {
        report: overview::pupil_report(state, who),
        hints: state.lesson.hints_of(who, state.timers.now()),
        muted: state.accounts[who].muted,
        has_password: state.accounts[who].password.is_some(),
    };
    Some(DeskView {
        stuck_for: Vec::from_iter(lesson.houses.first.iter().map(|it| stuck_for(it.team))),
        notes: pupils().map(notes).collect(),
        all_muted: state.classroom.is_all_muted(),
        admission_open: state.classroom.is_admission_open(),
        forbidden: state.classroom.forbidden(),
        results_version: super::results::version(state),
        lesson,
    })
}
