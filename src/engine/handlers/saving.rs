//! What is stored, what is read back, and what is taken back when a commit fails.

use std::collections::BTreeSet;
use std::time::Duration;

use super::output::{self, Response, respond, tell_each};
use super::{moving, presence, workshop, worlds};
use crate::base::PlayerId;
use crate::engine::catalogue::ServedWorld;
use crate::engine::events::{
    Event, GeneralEvent, GeneralRefusal, LoginRefusal, Refusal, TeacherEvent, TeamEvent,
};
use crate::engine::ids::{SessionId, TeamId};
use crate::engine::locations::Location;
use crate::engine::port::{LOGIN_TIME, Output};
use crate::engine::saved::{Change, Saved, SavedWorlds};
use crate::engine::state::State;
use crate::engine::timers::Timer;
use crate::house::{House, Presence};

/// What the clock did, and could not be stored, is tried again after this long.
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// What must be stored before the outputs so far may be released.
pub(in crate::engine) fn changes(state: &State) -> Vec<Change> {
    let State {
        accounts, houses, ..
    } = state;
    // Removals come first, since a name or a team may have been taken again since.
    let mut changes: Vec<_> = accounts
        .removed_names()
        .cloned()
        .map(Change::AccountRemoved)
        .collect();
    changes.extend(houses.removed().map(Change::HouseRemoved));
    changes.extend(accounts.changed().cloned().map(Change::Account));
    changes.extend(
        houses
            .changed(|who| state.name(who))
            .into_iter()
            .map(Change::House),
    );
    let is_in_use = |who: PlayerId| accounts.named(&accounts[who].name) == Some(who);
    for who in houses.changed_members() {
        let team = Some(houses.team_of(who)).filter(|&team| team != TeamId::SHARED);
        if is_in_use(who) {
            changes.push(Change::Member(
                state.name(who),
                team.map(|it| houses.key(it)),
            ));
        }
    }
    for (listener, speaker) in state.ignoring.changed() {
        // What a deleted name had a part in goes with it.
        if is_in_use(listener) && is_in_use(speaker) {
            let pair = [listener, speaker].map(|who| state.name(who));
            changes.push(Change::Ignored(
                pair,
                state.ignoring.ignores(listener, speaker),
            ));
        }
    }
    // A round may end after the teacher has deleted one of those who began it.
    let scores = state.tables.scores().changed();
    let scores = scores.filter(|score| accounts.named(&score.player).is_some());
    changes.extend(scores.cloned().map(Change::Score));
    changes.extend(state.wins.uncommitted().iter().cloned().map(Change::Win));
    changes.extend(
        state
            .answers
            .changed()
            .map(|(key, tries)| Change::Answer(key, tries)),
    );
    changes.extend(state.classroom.changed().map(Change::Forbidden));
    changes.extend(state.drafts.changed().filter_map(|change| match change {
        [stored, Some(draft)] => Some(Change::Draft { stored, draft }),
        [stored, None] => Some(Change::DraftRemoved(stored?.id)),
    }));
    changes.extend((state.keys.changed()).map(|(digest, key)| Change::Key(digest, key)));
    changes
}

/// The changes are stored, and can no longer be taken back.
pub(in crate::engine) fn commit(state: &mut State) {
    keep(state, House::commit);
}

/// Keeps what has been changed without storing it, since it only mirrors what the store has.
pub(super) fn keep_unstored(state: &mut State) {
    keep(state, House::postpone_storing);
}

fn keep(state: &mut State, settle_house: fn(&mut House)) {
    let scorers = state.tables.scores().changed().map(|score| &score.player);
    let deleted = scorers.filter(|name| state.accounts.named(name).is_none());
    for name in deleted.cloned().collect::<Vec<_>>() {
        state.tables.scores_mut().forget(&name);
    }
    for name in state.accounts.removed_names() {
        state.wins.forget_player(name);
    }
    state.accounts.commit();
    state.locations.commit();
    state.houses.commit(settle_house);
    state.wins.commit();
    state.answers.commit();
    state.tables.commit();
    state.classroom.commit();
    state.ignoring.commit();
    state.drafts.commit();
    state.keys.commit();
    state.code_locks.commit();
    state.connections.take_changed();
}

/// Builds the game up from what the store has, before anyone has connected.
pub(in crate::engine) fn restore(state: &mut State, saved: Saved) {
    if let Some(stopped_at) = saved.clock {
        state.timers.continue_from(stopped_at);
    }
    for (account, has_played) in saved.accounts {
        let who = state.accounts.add(account);
        if has_played {
            state.accounts.note_played(who);
        }
    }
    for score in saved.scores {
        state.tables.scores_mut().restore(score);
    }
    for pair in saved.ignored {
        if let [Some(listener), Some(speaker)] = pair.map(|name| state.accounts.named(&name)) {
            state.ignoring.set(listener, speaker, true);
        }
    }
    for what in saved.forbidden {
        state.classroom.set_allowed(what, false);
    }
    for (digest, key) in saved.keys {
        state.keys.restore(digest, key);
    }
    for draft in saved.drafts {
        workshop::restore(state, draft);
    }
    worlds::restore(state, saved.worlds);
    keep_unstored(state);
}

/// Adds a world with what is stored of it, or replaces the one of that name.
pub(in crate::engine) fn serve_world(state: &mut State, world: ServedWorld, saved: SavedWorlds) {
    state.catalogue.put(world);
    worlds::restore(state, saved);
    keep_unstored(state);
    state.delivery.set_cause(None);
    worlds::follow_edits(state);
}

/// Whether there was such a world, other than the shared one. Its players go to the shared house.
pub(in crate::engine) fn withdraw_world(state: &mut State, name: &str) -> bool {
    if !state.catalogue.remove(name) {
        return false;
    }
    state.delivery.set_cause(None);
    let turned_out = worlds::close_houses(state, &name.into());
    keep_unstored(state);
    for who in turned_out {
        let sight = moving::enter_house(state, who);
        tell_each(state, who, sight);
    }
    true
}

/// Makes the game as it was at the last commit, so that no one hears of what was not stored. The
/// outputs not yet taken become refusals.
pub(in crate::engine) fn roll_back(state: &mut State) {
    state.delivery.set_cause(None);
    let outputs: Vec<_> = state.delivery.take_outputs().collect();
    let logins: BTreeSet<_> = outputs.iter().filter_map(session_let_in).collect();
    for &session in &logins {
        if let Some(who) = state.connections.player_at(session) {
            presence::unlink(state, who);
            state.timers.set_in(Timer::Login(session), LOGIN_TIME);
        }
    }
    let mut concerned: BTreeSet<_> = state.locations.moved().collect();
    concerned.extend(state.connections.take_changed());

    state.accounts.roll_back();
    state.locations.roll_back();
    state.wins.roll_back();
    state.answers.roll_back();
    state.classroom.roll_back();
    state.ignoring.roll_back();
    state.drafts.roll_back();
    state.keys.roll_back();
    roll_back_houses(state);
    let mut waiting = moving::at_tables(state, |host| host.roll_back());
    waiting.extend(state.code_locks.roll_back());

    for output in outputs {
        concerned.extend(reissue(state, output, &logins));
    }
    waiting.into_iter().for_each(|it| refuse(state, it));
    concerned.into_iter().for_each(|who| catch_up(state, who));
    // Nothing since the rollback is worth another try at the store.
    keep_unstored(state);
}

fn roll_back_houses(state: &mut State) {
    let concerned = state.houses.roll_back();
    let soonest = state.timers.now() + RETRY_AFTER;
    concerned
        .iter()
        .for_each(|&team| state.timers.cancel(Timer::House(team)));
    for team in state.houses.teams().filter(|it| concerned.contains(it)) {
        if let Some(due) = state.houses.house(team).next_deadline() {
            state.timers.set(Timer::House(team), due.max(soonest));
        }
    }
    if worlds::outdated(state).next().is_some() {
        state.timers.set_in(Timer::Reload, RETRY_AFTER);
    }
}

/// Brings the game in line with a player's connection, which was not taken back.
fn catch_up(state: &mut State, who: PlayerId) {
    let presence = state.connections.presence(who);
    moving::set_presence(state, who, presence);
    if presence == Presence::Away && state.locations.of(who) != Location::Outside {
        state
            .timers
            .set_within(Timer::GiveUpOn(who), presence::GRACE);
    } else {
        state.timers.cancel(Timer::GiveUpOn(who));
    }
    output::send_situation(state, who);
}

/// Sends again what still holds of an output. Gives the player whose situation it was about.
fn reissue(state: &mut State, output: Output, logins: &BTreeSet<SessionId>) -> Option<PlayerId> {
    match output {
        Output::Reply { session, mut reply } if reply.is_last => {
            reply.events.retain(|event| !rests_on_game(event));
            state.delivery.send(Output::Reply { session, reply });
        }
        Output::Reply { session, .. } if logins.contains(&session) => {
            respond(state, session, Err(LoginRefusal::LoginNotSaved.into()));
        }
        Output::Reply { session, reply } if reply.events.iter().any(rests_on_game) => {
            refuse(state, session);
        }
        Output::Reply { session, mut reply } => {
            reply.events.retain(|it| !matches!(it, Event::Table(_)));
            respond(state, session, Ok(Response::Now(reply.events)));
        }
        Output::Event { event, .. } if rests_on_game(&event) => {}
        Output::Event { event, mut to } => {
            to.retain(|listener| !logins.contains(&listener.session));
            state.delivery.send(Output::Event { event, to });
        }
        Output::Settings { session, .. } => {
            let player = state.connections.player_at(session);
            let settings = player.map(|who| state.accounts[who].settings);
            let settings = settings.unwrap_or_default();
            state.delivery.send(Output::Settings { session, settings });
        }
        Output::Situation { session, .. } => {
            state.delivery.send(output);
            return state.connections.player_at(session);
        }
        Output::Workshop(session, _) | Output::Publish { session, .. } => refuse(state, session),
        Output::Withdraw(_) => {}
        Output::Close(_)
        | Output::LoginTimedOut(_)
        | Output::Job(_)
        | Output::SaveGame(_)
        | Output::LoadGame => state.delivery.send(output),
    }
    None
}

fn refuse(state: &mut State, session: SessionId) {
    if let Some(who) = state.connections.player_at(session) {
        // A yes must not answer a question that was never shown.
        state.connections.ask(who, None);
    }
    respond(state, session, Err(GeneralRefusal::NotSaved.into()));
}

fn session_let_in(output: &Output) -> Option<SessionId> {
    let Output::Reply { session, reply } = output else {
        return None;
    };
    let first = reply.events.first();
    matches!(first, Some(Event::General(GeneralEvent::LoggedIn { .. }))).then_some(*session)
}

/// Whether the event may tell of something that has just been taken back.
fn rests_on_game(event: &Event) -> bool {
    use crate::engine::tables::TableEvent::TableStatus;
    use GeneralEvent::{
        CameAndWent, CameToLobby, HouseWon, Ignored, LeftLobby, LeftWhileAway, Map,
        PasswordChanged, PutDownAll, SettingChanged, SummedUp,
    };
    use TeacherEvent::{
        Admission, Announcement, BecameTeacher, Kicked, KickedOut, MuteChanged, Overview, Paused,
        Resumed,
    };
    match event {
        Event::Chat(_)
        | Event::Table(TableStatus(_))
        | Event::Team(TeamEvent::WorldWithdrawn(_)) => false,
        Event::House(_) | Event::Team(_) | Event::Table(_) => true,
        Event::General(event) => matches!(
            event,
            PasswordChanged
                | PutDownAll(_)
                | LeftWhileAway(_)
                | SummedUp { .. }
                | SettingChanged(..)
                | Map(_)
                | CameToLobby(_)
                | LeftLobby(_)
                | CameAndWent(_)
                | HouseWon(_)
                | Ignored { .. }
        ),
        Event::Teacher(event) => !matches!(
            event,
            Admission { .. }
                | Announcement { .. }
                | BecameTeacher { .. }
                | Kicked { .. }
                | KickedOut
                | MuteChanged { who: None, .. }
                | Overview(_)
                | TeacherEvent::Projecting
                | Paused
                | Resumed
        ),
        Event::Refused(refusal) => matches!(
            refusal,
            Refusal::House(_) | Refusal::Unclear(_) | Refusal::Table(_) | Refusal::Team(_)
        ),
    }
}
