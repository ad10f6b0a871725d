//! Why the workshop turns a request down. Only its own page hears these, so the codes may change.

use super::Refusal;
use crate::text::{Doubt, Name, NotText};

#[derive(Clone, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum WorkshopRefusal {
    /// For a reason that the game has too, such as a wrong password.
    #[strum(transparent)]
    Game(Refusal),
    /// The request is not one that the page makes.
    BadRequest,
    /// The key was never given out, or has ended.
    UnknownKey,
    WorkshopClosed,
    /// Only a name with a password may write.
    NeedsPassword,
    /// A password is changed in the game.
    HasPassword,
    /// It does not exist, or is someone else's.
    NoSuchDraft,
    NoSuchCopy,
    BadDraftName,
    DraftNameTaken(Name),
    DraftTooLarge,
    TooManyDrafts,
    TooManyVersions,
    WorkshopFull,
    TooManyPublished,
    /// It cannot be renamed while it is served.
    DraftIsPublished,
    /// It cannot be deleted from under the teacher.
    DraftIsHandedIn,
    DraftHasErrors,
    /// A world would get round the silence that the teacher has put the author under.
    MayNotPublish,
    #[strum(serialize = "unreadable_file")]
    NotText(NotText),
    #[strum(serialize = "unreadable_file")]
    Garbled(Doubt),
    TrialEnded,
    ServerStopping,
}

impl<T: Into<Refusal>> From<T> for WorkshopRefusal {
    fn from(refusal: T) -> Self {
        Self::Game(refusal.into())
    }
}
