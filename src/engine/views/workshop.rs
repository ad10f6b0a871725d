//! The workshop as the holder of one key may see it. All reading of drafts goes through here.

use std::sync::Arc;

use crate::base::PlayerId;
use crate::command::Permission;
use crate::engine::accounts::TokenDigest;
use crate::engine::events::{TeacherRefusal, WorkshopRefusal};
use crate::engine::state::State;
use crate::engine::workshop::{Draft, DraftId};
use crate::text::Name;

/// Who holds a key, and how things stand for them.
#[derive(Clone, Debug)]
pub(crate) struct Visitor {
    pub(in crate::engine) who: PlayerId,
    pub(crate) name: Name,
    pub(crate) has_password: bool,
    pub(crate) is_teacher: bool,
    /// False after `tillåt verkstad av`.
    pub(crate) is_open: bool,
    pub(crate) is_paused: bool,
    pub(crate) announcement: Option<Arc<str>>,
    /// Whether the drafts outlast the server.
    pub(crate) is_saving: bool,
}

impl Visitor {
    pub(crate) fn check_open(&self) -> Result<(), WorkshopRefusal> {
        (self.is_open.then_some(())).ok_or(WorkshopRefusal::WorkshopClosed)
    }

    /// Anyone can log in under a name that has no password, so that proves nothing.
    pub(in crate::engine) fn check_password(&self) -> Result<(), WorkshopRefusal> {
        (self.has_password.then_some(())).ok_or(WorkshopRefusal::NeedsPassword)
    }
}

/// What the teacher's table is made of.
pub(crate) struct ClassWork {
    /// All but the teacher's own.
    pub(crate) drafts: Vec<Arc<Draft>>,
    /// The pupils who have a password but no draft.
    pub(crate) without_drafts: Vec<Name>,
}

pub(crate) struct WorkshopView<'a> {
    state: &'a State,
    pub(crate) visitor: Visitor,
}

impl<'a> WorkshopView<'a> {
    pub(in crate::engine) fn new(
        state: &'a State,
        key: TokenDigest,
    ) -> Result<Self, WorkshopRefusal> {
        let key = state.keys.get(key).ok_or(WorkshopRefusal::UnknownKey)?;
        let who = state.accounts.named(&key.owner);
        let who = who.ok_or(WorkshopRefusal::UnknownKey)?;
        let is_teacher = key.has_given_teacher_code || state.classroom.is_teacher(who);
        let visitor = Visitor {
            who,
            name: state.name(who),
            has_password: state.accounts[who].password.is_some(),
            is_teacher,
            is_open: is_teacher || state.classroom.allows(who, Permission::Workshop),
            is_paused: !is_teacher && state.timers.is_paused(),
            announcement: state.classroom.recent_announcement(state.timers.real_now()),
            is_saving: state.config.saving,
        };
        Ok(Self { state, visitor })
    }

    /// The oldest first. None are shown while the name has no password.
    pub(crate) fn own_drafts(&self) -> Vec<Arc<Draft>> {
        let own = self.state.drafts.by(&self.visitor.name);
        own.filter(|_| self.visitor.has_password).cloned().collect()
    }

    pub(in crate::engine) fn own_draft(&self, id: DraftId) -> Result<Arc<Draft>, WorkshopRefusal> {
        self.visitor.check_password()?;
        find(self.state.drafts.by(&self.visitor.name), id)
    }

    /// One of the visitor's own or, for the teacher, anyone's.
    pub(crate) fn draft(&self, id: DraftId) -> Result<Arc<Draft>, WorkshopRefusal> {
        match self.visitor.is_teacher {
            true => find(self.state.drafts.all(), id),
            false => self.own_draft(id),
        }
    }

    pub(crate) fn class_work(&self) -> Result<ClassWork, WorkshopRefusal> {
        if !self.visitor.is_teacher {
            return Err(TeacherRefusal::NotTeacher.into());
        }
        let State {
            accounts,
            drafts,
            classroom,
            ..
        } = self.state;
        let pupils = accounts
            .ids()
            .into_iter()
            .filter(|&who| who != self.visitor.who && !classroom.is_teacher(who));
        let idle = pupils
            .map(|who| &accounts[who])
            .filter(|it| it.password.is_some() && drafts.by(&it.name).next().is_none());
        Ok(ClassWork {
            drafts: drafts
                .all()
                .filter(|it| it.author != self.visitor.name)
                .cloned()
                .collect(),
            without_drafts: idle.map(|it| it.name.clone()).collect(),
        })
    }
}

fn find<'a>(
    mut drafts: impl Iterator<Item = &'a Arc<Draft>>,
    id: DraftId,
) -> Result<Arc<Draft>, WorkshopRefusal> {
    let found = drafts.find(|it| it.id == id);
    found.cloned().ok_or(WorkshopRefusal::NoSuchDraft)
}
