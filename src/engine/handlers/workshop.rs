//! The changes that the workshop's page asks for.

use std::sync::Arc;

use super::login;
use super::output::{Response, respond};
use crate::base::Moment;
use crate::engine::accounts::TokenDigest;
use crate::engine::catalogue::ServedWorld;
use crate::engine::events::{TeacherRefusal, WorkshopRefusal};
use crate::engine::ids::SessionId;
use crate::engine::port::Output;
use crate::engine::state::State;
use crate::engine::views::workshop::{Visitor, WorkshopView};
use crate::engine::workshop::{
    Draft, DraftEdit, Snapshot, VersionKind, WorkshopAnswer, WorkshopRequest,
};

type Handled = Result<Response, WorkshopRefusal>;

/// `date` is the computer's, since the game's own clocks stand still now and then.
pub(super) fn handle(
    state: &mut State,
    session: SessionId,
    key: TokenDigest,
    request: WorkshopRequest,
    date: Moment,
) {
    match carry_out(state, session, key, request, date) {
        Ok(response) => respond(state, session, Ok(response)),
        Err(refusal) => state.delivery.send(Output::Workshop(session, Err(refusal))),
    }
}

fn carry_out(
    state: &mut State,
    session: SessionId,
    key: TokenDigest,
    request: WorkshopRequest,
    date: Moment,
) -> Handled {
    let view = WorkshopView::new(state, key)?;
    let visitor = view.visitor.clone();
    if !works_when_closed(&request) {
        visitor.check_open()?;
    }
    match request {
        WorkshopRequest::Leave => {
            state.keys.remove(key);
            Ok(Response::Workshop(WorkshopAnswer::Done))
        }
        WorkshopRequest::SetPassword(_) if visitor.has_password => {
            Err(WorkshopRefusal::HasPassword)
        }
        WorkshopRequest::SetPassword(password) => {
            Ok(login::hash_password(state, session, password, Some(key))?)
        }
        WorkshopRequest::BecomeTeacher(code) => Ok(login::promote_key(state, session, key, code)?),
        WorkshopRequest::Create(name, text) => {
            visitor.check_password()?;
            state.accounts.note_played(visitor.who);
            let text = Snapshot { text, at: date };
            let draft = state.drafts.begin(visitor.name, name, text);
            put(state, draft)
        }
        WorkshopRequest::Edit(id, edit) => {
            let draft = Arc::unwrap_or_clone(view.own_draft(id)?);
            edit_draft(state, session, &visitor, draft, edit, date)
        }
        WorkshopRequest::Unpublish(id) => {
            let mut draft = Arc::unwrap_or_clone(view.draft(id)?);
            withdraw(state, &draft);
            if draft.published.take().is_some() {
                draft.taken_down = draft.author != visitor.name;
            }
            put(state, draft)
        }
    }
}

/// The last words that a pupil typed before the workshop closed must still be saved.
fn works_when_closed(request: &WorkshopRequest) -> bool {
    use WorkshopRequest::{BecomeTeacher, Edit, Leave, SetPassword};
    matches!(
        request,
        Leave | SetPassword(_) | BecomeTeacher(_) | Edit(_, DraftEdit::Save(_))
    )
}

fn edit_draft(
    state: &mut State,
    session: SessionId,
    author: &Visitor,
    mut draft: Draft,
    edit: DraftEdit,
    date: Moment,
) -> Handled {
    let dated = |text| Snapshot { text, at: date };
    match edit {
        DraftEdit::Save(save) => {
            let displaced = draft.save(save, date);
            let answer = WorkshopAnswer::Changed(state.drafts.put(draft)?, displaced);
            return Ok(Response::Workshop(answer));
        }
        DraftEdit::Publish(text, world) => {
            return publish(state, session, author, draft, dated(text), world);
        }
        DraftEdit::Delete if draft.handed_in.is_some() => {
            return Err(WorkshopRefusal::DraftIsHandedIn);
        }
        DraftEdit::Delete => {
            delete(state, &draft);
            return Ok(Response::Workshop(WorkshopAnswer::Done));
        }
        DraftEdit::KeepVersion(Some(revision)) | DraftEdit::ReleaseVersion(revision)
            if draft.version(revision).is_none() =>
        {
            return Err(WorkshopRefusal::NoSuchCopy);
        }
        DraftEdit::KeepVersion(revision) => {
            if revision.is_none() {
                draft.add_version(VersionKind::Kept);
            }
            draft.set_kind(revision.unwrap_or(draft.revision), VersionKind::Kept, date);
        }
        DraftEdit::ReleaseVersion(revision) => {
            draft.set_kind(revision, VersionKind::Automatic, date);
        }
        DraftEdit::Rename(_) if draft.published.is_some() => {
            return Err(WorkshopRefusal::DraftIsPublished);
        }
        DraftEdit::Rename(name) => draft.name = name,
        DraftEdit::HandIn => draft.handed_in = Some(dated(draft.latest.text.clone())),
        DraftEdit::TakeBack => draft.handed_in = None,
    }
    put(state, draft)
}

fn put(state: &mut State, draft: Draft) -> Handled {
    let draft = state.drafts.put(draft)?;
    Ok(Response::Workshop(WorkshopAnswer::Changed(draft, None)))
}

fn publish(
    state: &mut State,
    session: SessionId,
    author: &Visitor,
    mut draft: Draft,
    text: Snapshot,
    world: Box<ServedWorld>,
) -> Handled {
    if author.is_paused {
        return Err(TeacherRefusal::GamePaused.into());
    }
    if state.accounts[author.who].muted && !author.is_teacher {
        return Err(WorkshopRefusal::MayNotPublish);
    }
    // Another tab may have renamed it while its text was being read.
    if *world.world().name != *draft.title() {
        return Err(WorkshopRefusal::NoSuchDraft);
    }
    if !state.drafts.has_room_to_publish(draft.id, text.text.len()) {
        return Err(WorkshopRefusal::TooManyPublished);
    }
    (draft.published, draft.taken_down) = (Some(text), false);
    let draft = state.drafts.put(draft)?;
    state.delivery.send(Output::Publish {
        session,
        draft,
        world,
    });
    Ok(Response::Later)
}

fn withdraw(state: &mut State, draft: &Draft) {
    if draft.published.is_some() {
        state.delivery.send(Output::Withdraw(draft.title()));
    }
}

/// Loads a draft that the store kept, and serves its world if it is published.
pub(super) fn restore(state: &mut State, draft: Arc<Draft>) {
    if let Some(author) = state.accounts.named(&draft.author) {
        state.accounts.note_played(author);
    }
    if let Some(published) = &draft.published
        && let Some(world) = ServedWorld::read(&draft.title(), &published.text)
    {
        state.catalogue.put(world);
    }
    state.drafts.restore(draft);
}

/// Removes a draft with its versions, and stops serving its world.
pub(super) fn delete(state: &mut State, draft: &Draft) {
    withdraw(state, draft);
    state.drafts.remove(draft);
}
