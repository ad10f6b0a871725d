//! `säg`, `ropa`, `viska` and `agera`, and `ignorera`.

use std::sync::Arc;

use super::output::{Handled, Response, reply_with, tell};
use crate::base::PlayerId;
use crate::command::{Chat, ChatVerb};
use crate::engine::events::{ChatEvent, ChatRefusal, GeneralEvent, GeneralRefusal, Refusal};
use crate::engine::locations::Location;
use crate::engine::state::State;
use crate::engine::views::{roster, surroundings};

/// How many one player may ignore.
const MAX_IGNORED: usize = 100;

pub(super) fn chat(state: &mut State, who: PlayerId, chat: Chat) -> Handled {
    let (verb, text) = (chat.verb, chat.text);
    if state.is_muted(who) {
        return Err(ChatRefusal::Muted.into());
    }
    if text.is_empty() {
        return Err(ChatRefusal::NothingToSay(verb).into());
    }
    let from = state.name(who);
    let (mut listeners, heard, echo) = match verb {
        ChatVerb::Say | ChatVerb::Answer => (
            within_earshot(state, who),
            ChatEvent::Speech {
                from,
                text: text.clone(),
            },
            ChatEvent::Said { text },
        ),
        ChatVerb::Shout => (
            teammates(state, who),
            ChatEvent::Shout {
                from,
                text: text.clone(),
            },
            ChatEvent::Shouted { text },
        ),
        ChatVerb::Emote => (
            within_earshot(state, who),
            ChatEvent::Emote {
                from: from.clone(),
                text: text.clone(),
            },
            ChatEvent::Emoted { from, text },
        ),
        ChatVerb::Whisper => {
            let (listener, text) = addressee(state, who, &chat.addressed)?;
            let to = state.name(listener);
            let heard = ChatEvent::Whisper {
                from,
                text: text.clone(),
            };
            (vec![listener], heard, ChatEvent::Whispered { to, text })
        }
    };
    let counted = state.delivery.count_chat(who, state.timers.real_now());
    counted.map_err(|wait| ChatRefusal::ChatTooFast { wait })?;
    if !state.classroom.is_teacher(who) {
        listeners.retain(|&listener| !state.ignoring.ignores(listener, who));
    }
    tell(state, listeners, heard);
    // Whoever has answered aloud should learn how to get the question.
    let house = surroundings::house(state, who).filter(|_| verb == ChatVerb::Answer);
    let reminder = house.and_then(|house| house.reminder_of_question(who));
    let replies = [echo.into()].into_iter().chain(reminder.map(Into::into));
    Ok(Response::Now(replies.collect()))
}

/// The one who is ignored is not told, since that would only invite more.
pub(super) fn ignore(state: &mut State, who: PlayerId, name: Option<&str>) -> Handled {
    let Some(name) = name else {
        let names = state.ignoring.ignored_by(who).map(|it| state.name(it));
        return reply_with(GeneralEvent::IgnoreList(names.collect()));
    };
    let speaker = roster::known_player(state, name)?;
    let (ignores, is_self) = (!state.ignoring.ignores(who, speaker), speaker == who);
    if ignores && (is_self || state.classroom.is_teacher(speaker)) {
        return Err(GeneralRefusal::CannotIgnore { is_self }.into());
    } else if ignores && state.ignoring.ignored_by(who).count() >= MAX_IGNORED {
        return Err(GeneralRefusal::IgnoringTooMany.into());
    }
    state.ignoring.set(who, speaker, ignores);
    let name = state.name(speaker);
    reply_with(GeneralEvent::Ignored { name, ignores })
}

/// The listener of a whisper and the words, by the first reading that names a player.
fn addressee(
    state: &State,
    who: PlayerId,
    readings: &[(Arc<str>, Arc<str>)],
) -> Result<(PlayerId, Arc<str>), Refusal> {
    let known = readings
        .iter()
        .find(|(name, _)| roster::spelled(state, name).is_some());
    let (name, text) = known.or(readings.first()).cloned().unwrap_or_default();
    if text.is_empty() {
        return Err(ChatRefusal::NothingToSay(ChatVerb::Whisper).into());
    }
    match roster::connected_player(state, &name)? {
        listener if listener == who => Err(ChatRefusal::WhisperToSelf.into()),
        listener if !may_talk(state, [who, listener]) => Err(ChatRefusal::InOtherHouse.into()),
        listener => Ok((listener, text)),
    }
}

/// Teams keep their talk to themselves, except with the teacher and when both are in the lobby.
fn may_talk(state: &State, both: [PlayerId; 2]) -> bool {
    let [one, other] = both.map(|who| state.houses.team_of(who));
    one == other
        || both.iter().any(|&who| state.classroom.is_teacher(who))
        || both.iter().all(|&who| !state.locations.is_in_house(who))
}

/// The others in the same room, at the same table, or standing in the lobby.
fn within_earshot(state: &State, who: PlayerId) -> Vec<PlayerId> {
    let house = state.houses.house_of(who);
    let mut near = match (state.locations.of(who), house.room_of(who)) {
        (Location::House, Some(room)) => house.people_in(room).collect(),
        (Location::Table(id), _) => state.tables.company(id),
        _ => surroundings::others_in_lobby(state, who).collect(),
    };
    near.retain(|&other| other != who);
    near
}

/// The others who share the player's house, even if they are in the lobby just now.
fn teammates(state: &State, who: PlayerId) -> Vec<PlayerId> {
    let members = roster::connected_in(state, state.houses.team_of(who));
    members.filter(|&other| other != who).collect()
}
