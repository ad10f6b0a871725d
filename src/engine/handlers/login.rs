//! Decides who may come in and as whom, and who is the teacher.

use std::time::Duration;

use super::output::{Handled, Response, reply_with, respond};
use super::presence::{self, connect};
use crate::base::{PlayerId, Secret};
use crate::command::{Awaited, FollowUp};
use crate::engine::accounts::{Account, MIN_PASSWORD_LETTERS, PasswordHash, TokenDigest};
use crate::engine::claim::{Claim, Entrance};
use crate::engine::connections::Asked;
use crate::engine::events::{
    GeneralEvent, GeneralRefusal, LoginRefusal, TeacherEvent, TeacherRefusal,
};
use crate::engine::guesses::{DelayedTry, Guessed};
use crate::engine::ids::SessionId;
use crate::engine::jobs::PasswordJob;
use crate::engine::locations::Location;
use crate::engine::state::State;
use crate::engine::timers::Timer;
use crate::engine::workshop::{Key, WorkshopAnswer};
use crate::text::Name;

/// How long a connected player must have been silent before their name alone gets someone in.
const SILENCE_BEFORE_TAKEOVER: Duration = Duration::from_secs(60);

pub(super) fn log_in(state: &mut State, session: SessionId, claim: Box<Claim>) -> Handled {
    let known = state.accounts.named(&claim.name);
    if let (Some(who), Some(token)) = (known, &claim.token)
        && state.accounts[who].token == Some(TokenDigest::of(token))
        && state.classroom.admits(known)
    {
        return match claim.entrance {
            Entrance::Game => enter_game(state, session, who, &claim, claim.token.clone()),
            Entrance::Workshop => give_key(state, who, claim.spare_token),
        };
    }
    check_name(state, &claim.name)?;
    let class_code = claim.class_code.as_ref().map(|_| Guessed::ClassCode);
    let password = claim.password.as_ref().and(known).map(Guessed::PasswordOf);
    let guessed = [class_code, password].into_iter().flatten();
    let delay = guessed.filter_map(|it| state.guesses.delay_for(it)).max();
    try_after(state, session, delay, DelayedTry::Login(claim))
}

/// `lärare KOD`.
pub(super) fn become_teacher(state: &mut State, session: SessionId, code: Secret) -> Handled {
    let delay = state.guesses.delay_for(Guessed::TeacherCode);
    try_after(state, session, delay, DelayedTry::TeacherCode(code))
}

/// Lets a session see the overview without being a player.
pub(super) fn project(state: &mut State, session: SessionId, code: Secret) -> Handled {
    let delay = state.guesses.delay_for(Guessed::TeacherCode);
    try_after(state, session, delay, DelayedTry::Projector(code))
}

/// Makes the holder of a key a teacher in the workshop.
pub(super) fn promote_key(
    state: &mut State,
    session: SessionId,
    key: TokenDigest,
    code: Secret,
) -> Handled {
    let delay = state.guesses.delay_for(Guessed::TeacherCode);
    try_after(state, session, delay, DelayedTry::KeyHolder(key, code))
}

fn try_after(
    state: &mut State,
    session: SessionId,
    delay: Option<Duration>,
    attempt: DelayedTry,
) -> Handled {
    let Some(delay) = delay else {
        return try_now(state, session, attempt);
    };
    state.guesses.hold(session, attempt);
    state.timers.set_in(Timer::Guess(session), delay);
    Ok(Response::Later)
}

pub(super) fn resume_try(state: &mut State, session: SessionId) {
    if let Some(attempt) = state.guesses.release(session) {
        let handled = try_now(state, session, attempt);
        respond(state, session, handled);
    }
}

fn try_now(state: &mut State, session: SessionId, attempt: DelayedTry) -> Handled {
    match attempt {
        DelayedTry::Login(claim) => check_proofs(state, session, claim),
        DelayedTry::TeacherCode(code) => {
            check_teacher_code(state, &code)?;
            let who = state.connections.player_at(session);
            let who = who.ok_or(TeacherRefusal::WrongTeacherCode)?;
            state.classroom.promote(who);
            let has_password = state.accounts[who].password.is_some();
            reply_with(TeacherEvent::BecameTeacher { has_password })
        }
        DelayedTry::Projector(code) => {
            if !state.classroom.knows_pass(&code) {
                check_teacher_code(state, &code)?;
            }
            state.timers.cancel(Timer::Login(session));
            state.connections.add_projector(session);
            reply_with(TeacherEvent::Projecting)
        }
        DelayedTry::KeyHolder(key, code) => {
            check_teacher_code(state, &code)?;
            state.keys.promote(key);
            Ok(Response::Workshop(WorkshopAnswer::Done))
        }
    }
}

fn check_teacher_code(state: &mut State, given: &Secret) -> Result<(), TeacherRefusal> {
    let matches = |code: &Secret| !given.reveal().is_empty() && given.matches_code(code);
    let right = state.config.teacher_code.as_ref().is_some_and(matches);
    if !state.guesses.judge(Guessed::TeacherCode, right) {
        return Err(TeacherRefusal::WrongTeacherCode);
    }
    Ok(())
}

/// Whether the name can be had, given any password that it asks for.
fn check_name(state: &State, name: &Name) -> Result<(), LoginRefusal> {
    let known = state.accounts.named(name);
    if !state.classroom.admits(known) {
        return Err(LoginRefusal::AdmissionClosed);
    }
    let Some(who) = known else {
        let similar = state.accounts.resembling(name).map(|it| state.name(it));
        return similar.map_or(Ok(()), |to| Err(LoginRefusal::NameTooSimilar { to }));
    };
    let is_open = state.accounts[who].password.is_none();
    let Some(connection) = state.connections.of(who).filter(|_| is_open) else {
        return Ok(());
    };
    match (connection.last_typed() + SILENCE_BEFORE_TAKEOVER).since(state.timers.now()) {
        Duration::ZERO => Ok(()),
        wait => Err(LoginRefusal::NameInUse {
            name: state.name(who),
            wait: (!state.timers.is_paused()).then_some(wait),
        }),
    }
}

fn check_proofs(state: &mut State, session: SessionId, claim: Box<Claim>) -> Handled {
    if let Some(code) = &state.config.class_code {
        let given = claim
            .class_code
            .as_ref()
            .ok_or(LoginRefusal::ClassCodeNeeded)?;
        if !state
            .guesses
            .judge(Guessed::ClassCode, given.matches_code(code))
        {
            return Err(LoginRefusal::WrongClassCode.into());
        }
    }
    let known = state.accounts.named(&claim.name);
    match known.and_then(|who| state.accounts[who].password.clone()) {
        None => admit(state, session, *claim),
        Some(_) if claim.password.is_none() => Err(LoginRefusal::PasswordNeeded(claim.name).into()),
        Some(hash) => {
            state
                .jobs
                .queue_password(session, PasswordJob::Verify(claim, hash));
            Ok(Response::Later)
        }
    }
}

pub(super) fn password_verified(
    state: &mut State,
    session: SessionId,
    claim: Box<Claim>,
    hash: &PasswordHash,
    right: bool,
) {
    let owner = state.accounts.named(&claim.name);
    let owner = owner.filter(|&who| state.accounts[who].password.as_ref() == Some(hash));
    // A wrong guess counts also if the guesser has hung up.
    let verdict = owner.map(|who| state.guesses.judge(Guessed::PasswordOf(who), right));
    if state.jobs.finish(session) {
        let handled = match verdict {
            Some(true) => admit(state, session, *claim),
            Some(false) => Err(LoginRefusal::WrongPassword.into()),
            // The password was changed or forgotten meanwhile.
            None => check_proofs(state, session, claim),
        };
        respond(state, session, handled);
    }
}

/// Lets in someone who has given every proof but a token.
fn admit(state: &mut State, session: SessionId, claim: Claim) -> Handled {
    // Time may have passed since the name was first checked.
    check_name(state, &claim.name)?;
    let who = match state.accounts.named(&claim.name) {
        Some(who) => who,
        None => register(state, claim.name.clone())?,
    };
    // Whoever had a name with no password before must be left with no way to the new one's drafts.
    let is_open = state.accounts[who].password.is_none();
    if is_open {
        presence::revoke_proofs(state, who);
    }
    // This may be another person than before, who must inherit neither rank nor token.
    match claim.entrance {
        Entrance::Game => {
            state.classroom.demote(who);
            state.accounts.edit(who).token = claim.spare_token.as_ref().map(TokenDigest::of);
            enter_game(state, session, who, &claim, claim.spare_token.clone())
        }
        Entrance::Workshop => {
            if is_open {
                state.classroom.demote(who);
                presence::cut_off(state, who, GeneralEvent::TakenOver);
            }
            give_key(state, who, claim.spare_token)
        }
    }
}

fn enter_game(
    state: &mut State,
    session: SessionId,
    who: PlayerId,
    claim: &Claim,
    token: Option<Secret>,
) -> Handled {
    let chosen = claim.client.lang().filter(|_| claim.has_chosen_lang);
    let stored = state.accounts[who].settings.lang;
    if chosen.zip(stored).is_some_and(|(new, old)| new != old) {
        state.accounts.edit(who).settings.lang = chosen;
    }
    connect(state, session, who, claim.client, token)
}

fn give_key(state: &mut State, who: PlayerId, secret: Option<Secret>) -> Handled {
    let secret = secret.ok_or(LoginRefusal::LoginNotSaved)?;
    let key = Key {
        owner: state.name(who),
        since: state.timers.real_now(),
        has_given_teacher_code: false,
    };
    state.keys.add(TokenDigest::of(&secret), key);
    Ok(Response::Workshop(WorkshopAnswer::Entered(secret)))
}

fn register(state: &mut State, name: Name) -> Result<PlayerId, LoginRefusal> {
    if state.accounts.len() >= state.config.max_names {
        let is_absent = |&who: &PlayerId| state.locations.of(who) == Location::Outside;
        let spare = state.accounts.spare().find(is_absent);
        presence::forget_player(state, spare.ok_or(LoginRefusal::TooManyNames)?);
    }
    Ok(state.accounts.add(Account::new(name)))
}

/// `byt_lösenord`, with the password or without.
pub(super) fn change_password(
    state: &mut State,
    who: PlayerId,
    session: SessionId,
    password: Option<Secret>,
) -> Handled {
    let Some(password) = password else {
        let question = Asked::FollowUp(FollowUp::Await(Awaited::Password));
        state.connections.ask(who, Some(question));
        return reply_with(GeneralEvent::PasswordAsked);
    };
    hash_password(state, session, password, None)
}

/// Sets a password once it has been hashed. It is the session's player's, or else the `key`'s owner's.
pub(super) fn hash_password(
    state: &mut State,
    session: SessionId,
    password: Secret,
    key: Option<TokenDigest>,
) -> Handled {
    if password.reveal().chars().count() < MIN_PASSWORD_LETTERS {
        return Err(GeneralRefusal::PasswordTooShort.into());
    }
    state
        .jobs
        .queue_password(session, PasswordJob::Hash(password, key));
    Ok(Response::Later)
}

pub(super) fn password_hashed(
    state: &mut State,
    session: SessionId,
    key: Option<TokenDigest>,
    hash: Option<PasswordHash>,
) {
    if !state.jobs.finish(session) {
        return;
    }
    let who = match key {
        Some(key) => (state.keys.get(key)).and_then(|key| state.accounts.named(&key.owner)),
        None => state.connections.player_at(session),
    };
    let (Some(who), Some(_)) = (who, &hash) else {
        return respond(state, session, Err(GeneralRefusal::NotSaved.into()));
    };
    state.accounts.edit(who).password = hash;
    // A new password is how one shuts out someone who has learnt the old one.
    state.keys.revoke(&state.accounts[who].name, key);
    let handled = match key {
        Some(_) => Ok(Response::Workshop(WorkshopAnswer::Done)),
        None => reply_with(GeneralEvent::PasswordChanged),
    };
    respond(state, session, handled);
}
