//! The workshop, where worlds are written in a browser: the drafts, and the keys to them.

mod draft;
mod drafts;
mod keys;
mod request;

pub(crate) use draft::{
    Draft, DraftCopy, DraftId, Save, SaveNumber, Snapshot, Version, VersionKind,
};
pub(super) use drafts::Drafts;
pub(crate) use drafts::{
    MAX_DRAFT_BYTES, MAX_DRAFTS_A_NAME, MAX_KEPT_VERSIONS, MAX_PUBLISHED, MAX_PUBLISHED_BYTES,
    MAX_TOTAL_BYTES,
};
pub(crate) use keys::Key;
pub(super) use keys::Keys;
pub(crate) use request::{DraftEdit, WorkshopAnswer, WorkshopRequest, WorkshopResult};
