//! What the workshop's page can ask the engine to change, and what it is answered.

use std::sync::Arc;

use super::draft::{Draft, DraftId, Save, Version};
use crate::base::Secret;
use crate::engine::catalogue::ServedWorld;
use crate::engine::events::WorkshopRefusal;
use crate::text::Name;

#[derive(Debug)]
pub(crate) enum WorkshopRequest {
    /// Ends the key.
    Leave,
    /// For a name that has none.
    SetPassword(Secret),
    BecomeTeacher(Secret),
    Create(Name, Arc<str>),
    Edit(DraftId, DraftEdit),
    /// The only change that the teacher may make to another's draft.
    Unpublish(DraftId),
}

impl WorkshopRequest {
    /// The size of the text that it brings to be stored, if any.
    pub(crate) fn text_bytes(&self) -> usize {
        match self {
            Self::Create(_, text)
            | Self::Edit(_, DraftEdit::Save(Save { text, .. }) | DraftEdit::Publish(text, _)) => {
                text.len()
            }
            _ => 0,
        }
    }
}

/// What only a draft's author may do.
#[derive(Debug)]
pub(crate) enum DraftEdit {
    Save(Save),
    /// That version, or else the latest text.
    KeepVersion(Option<u64>),
    ReleaseVersion(u64),
    Rename(Name),
    Delete,
    /// A text, and the world that it was read into away from the engine.
    Publish(Arc<str>, Box<ServedWorld>),
    HandIn,
    TakeBack,
}

#[derive(Debug)]
pub(crate) enum WorkshopAnswer {
    /// To a login, with the key for all that follows.
    Entered(Secret),
    Done,
    /// The draft as it now is, and any text of another tab's that a save took the place of.
    Changed(Arc<Draft>, Option<Version>),
}

pub(crate) type WorkshopResult = Result<WorkshopAnswer, WorkshopRefusal>;
