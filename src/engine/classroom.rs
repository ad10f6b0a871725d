//! Who is a teacher, and what they have decided. A pause is kept by the timers, which it stops.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use crate::base::{Moment, PlayerId, Secret, Undoable};
use crate::command::Permission;

/// How long an announcement stays on show in the workshop and on the projector, which have no log.
const ANNOUNCEMENT_TIME: Duration = Duration::from_secs(2 * 60);
/// How many projectors can be reloaded without the code.
const MAX_PASSES: usize = 16;
/// A pass is drawn at random. One this long cannot be guessed.
const MIN_PASS_BYTES: usize = 32;

#[derive(Default)]
pub(super) struct Classroom {
    teachers: BTreeSet<PlayerId>,
    all_muted: bool,
    last_announcement: Option<(Arc<str>, Moment)>,
    /// While admission is closed: those who may come back, so that a cut shuts no one out.
    readmitted: Option<BTreeSet<PlayerId>>,
    /// Each opens the overview, and nothing else. The newest is last.
    passes: Vec<Secret>,
    /// Only this outlasts a restart.
    forbidden: Undoable<BTreeSet<Permission>>,
}

impl Classroom {
    pub(super) fn is_teacher(&self, who: PlayerId) -> bool {
        self.teachers.contains(&who)
    }

    pub(super) fn teachers(&self) -> impl Iterator<Item = PlayerId> {
        self.teachers.iter().copied()
    }

    pub(super) fn promote(&mut self, who: PlayerId) {
        self.teachers.insert(who);
    }

    pub(super) fn demote(&mut self, who: PlayerId) {
        self.teachers.remove(&who);
    }

    pub(super) fn keep_pass(&mut self, pass: Secret) {
        if pass.reveal().len() >= MIN_PASS_BYTES && !self.knows_pass(&pass) {
            self.passes.push(pass);
            self.passes
                .drain(..self.passes.len().saturating_sub(MAX_PASSES));
        }
    }

    pub(super) fn knows_pass(&self, pass: &Secret) -> bool {
        self.passes.contains(pass)
    }

    pub(super) fn is_all_muted(&self) -> bool {
        self.all_muted
    }

    pub(super) fn set_all_muted(&mut self, muted: bool) {
        self.all_muted = muted;
    }

    pub(super) fn announce(&mut self, text: Arc<str>, now: Moment) {
        self.last_announcement = Some((text, now));
    }

    pub(super) fn take_down_announcement(&mut self) {
        self.last_announcement = None;
    }

    pub(super) fn recent_announcement(&self, now: Moment) -> Option<Arc<str>> {
        let (text, at) = self.last_announcement.as_ref()?;
        (now.since(*at) < ANNOUNCEMENT_TIME).then(|| text.clone())
    }

    pub(super) fn is_admission_open(&self) -> bool {
        self.readmitted.is_none()
    }

    /// `None` is a name that is not yet known.
    pub(super) fn admits(&self, who: Option<PlayerId>) -> bool {
        let is_listed = |listed: &BTreeSet<_>| who.is_some_and(|who| listed.contains(&who));
        self.readmitted.as_ref().is_none_or(is_listed)
    }

    pub(super) fn open_admission(&mut self) {
        self.readmitted = None;
    }

    pub(super) fn close_admission(&mut self, who_are_in: impl Iterator<Item = PlayerId>) {
        self.readmitted.get_or_insert_default().extend(who_are_in);
    }

    pub(super) fn shut_out(&mut self, who: PlayerId) {
        if let Some(readmitted) = &mut self.readmitted {
            readmitted.remove(&who);
        }
    }

    pub(super) fn allows(&self, who: PlayerId, what: Permission) -> bool {
        !self.forbidden.contains(&what) || self.is_teacher(who)
    }

    pub(super) fn forbidden(&self) -> Vec<Permission> {
        self.forbidden.iter().copied().collect()
    }

    /// Whether that changed anything.
    pub(super) fn set_allowed(&mut self, what: Permission, allowed: bool) -> bool {
        if allowed {
            self.forbidden.edit().remove(&what)
        } else {
            self.forbidden.edit().insert(what)
        }
    }

    /// What is now forbidden, if that differs from what is stored.
    pub(super) fn changed(&self) -> Option<Vec<Permission>> {
        (*self.forbidden.before()? != *self.forbidden).then(|| self.forbidden())
    }

    pub(super) fn commit(&mut self) {
        self.forbidden.commit();
    }

    pub(super) fn roll_back(&mut self) {
        self.forbidden.roll_back();
    }
}
