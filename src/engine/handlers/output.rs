//! The one way out for replies, [`respond`], and the one for events, [`tell`].

use std::time::Duration;

use super::language;
use crate::base::{PlayerId, Secret};
use crate::command::FollowUp;
use crate::engine::claim::Client;
use crate::engine::connections::Asked;
use crate::engine::delivery::Noise;
use crate::engine::events::{Event, GeneralEvent, Refusal, TeacherEvent};
use crate::engine::ids::SessionId;
use crate::engine::locations::Location;
use crate::engine::port::{Context, Listener, Output, Reply};
use crate::engine::state::State;
use crate::engine::tables::TableEvent;
use crate::engine::timers::Timer;
use crate::engine::traffic::{Crowd, MAX_CROWD_FOR_TEXT, Movement};
use crate::engine::views::surroundings::{self, ContextParts};
use crate::engine::workshop::WorkshopAnswer;
use crate::house;

/// How long after a listener first misses an event they get the summary.
const SUMMARY_DELAY: Duration = Duration::from_secs(1);
/// The same for comings and goings in a crowd, which are in no hurry.
const TRAFFIC_DELAY: Duration = Duration::from_secs(8);
/// An event counts as one more for this many things in its context, or bytes of talk.
const THINGS_AN_EVENT: usize = 50;
const BYTES_AN_EVENT: usize = 500;

/// How a line turned out.
pub(super) type Handled = Result<Response, Refusal>;

pub(super) enum Response {
    Now(Vec<Event>),
    /// To a login, with the token that takes the player back after a cut.
    Welcome(Vec<Event>, Option<Secret>),
    /// The last reply, after which the connection is closed.
    Goodbye(Vec<Event>),
    /// To a session that is no player's connection, but a request from the workshop.
    Workshop(WorkshopAnswer),
    /// It comes when a job, a timer or a table is done.
    Later,
}

pub(super) fn reply_with(event: impl Into<Event>) -> Handled {
    Ok(Response::Now(vec![event.into()]))
}

pub(super) fn respond(state: &mut State, session: SessionId, handled: Handled) {
    let (events, token, is_last) = match handled {
        Ok(Response::Now(events)) => (events, None, false),
        Ok(Response::Welcome(events, token)) => (events, token, false),
        Ok(Response::Goodbye(events)) => (events, None, true),
        Ok(Response::Workshop(answer)) => {
            return state.delivery.send(Output::Workshop(session, Ok(answer)));
        }
        Ok(Response::Later) => return,
        Err(refusal) => (vec![refusal.into()], None, false),
    };
    let mut reply = Reply {
        events,
        corrections: Vec::new(),
        awaits_yes: false,
        context: None,
        token,
        is_last,
    };
    if let Some(who) = state.connections.player_at(session) {
        sum_up(state, who);
        match reply.events.first() {
            None => sum_up_traffic(state, who),
            Some(Event::House(house::Event::Looked(_) | house::Event::Moved(_))) => {
                state.traffic.drop_summary(who);
            }
            Some(_) => {}
        }
        complete(state, who, &mut reply);
    }
    state.delivery.send(Output::Reply { session, reply });
    if is_last {
        state.delivery.send(Output::Close(session));
    }
}

/// Adds what goes with every reply to someone who is logged in.
fn complete(state: &mut State, who: PlayerId, reply: &mut Reply) {
    let shows_table = reply.events.iter().any(|it| matches!(it, Event::Table(_)));
    let is_page = (state.connections.of(who)).is_some_and(|it| it.client().is_page());
    // On a page it may be shown on the teacher's desk, where the table is beside the point.
    let is_for_desk = is_page && matches!(reply.events.first(), Some(Event::Teacher(_)));
    if !reply.events.is_empty() && !shows_table && !is_for_desk && !state.is_paused_for(who) {
        let status = surroundings::table(state, who).map(TableEvent::TableStatus);
        reply.events.extend(status.map(Event::from));
    }
    language::note_if_foreign(state, who, &mut reply.events);
    let is_paused = state.is_paused_for(who);
    if let Some(dialogue) = state.connections.dialogue(who) {
        dialogue.refused_in_a_row = match reply.events.first() {
            _ if is_paused => dialogue.refused_in_a_row,
            Some(Event::Refused(Refusal::Unclear(_) | Refusal::House(_))) => {
                dialogue.refused_in_a_row.saturating_add(1)
            }
            // A wall in Sokoban, or a rule of the teacher's, is no sign of being stuck.
            Some(Event::Refused(_)) | None => dialogue.refused_in_a_row,
            Some(_) => 0,
        };
        reply.corrections = std::mem::take(&mut dialogue.corrections);
        reply.awaits_yes = matches!(dialogue.asked, Some(Asked::FollowUp(FollowUp::Offer(_))));
    }
    send_situation(state, who);
    reply.context = state
        .connections
        .of(who)
        .and_then(|it| surroundings::context(state, who, it.client(), ContextParts::ALL));
    let touched = (state.connections.dialogue(who)).and_then(|it| it.last_touched.take());
    if let Some(context) = reply.context.as_mut().filter(|_| is_page) {
        context.last_touched =
            touched.and_then(|it| state.houses.house_of(who).possibilities(who, it));
    }
}

/// Tells those of the players who are connected, unless they have had too much to read.
pub(super) fn tell(
    state: &mut State,
    players: impl IntoIterator<Item = PlayerId>,
    event: impl Into<Event>,
) {
    let event = event.into();
    let (parts, now) = (changed_by(&event), state.timers.real_now());
    let noise = noise_of(&event).filter(|&noise| state.delivery.is_limited(noise));
    // Others can move a player: the teacher, or the clock at a table.
    let may_have_moved = matches!(event, Event::Table(_) | Event::Team(_));
    let mut largest = 0;
    let players = players.into_iter();
    let mut to = Vec::with_capacity(players.size_hint().0);
    for who in players {
        let Some(connection) = state.connections.of(who) else {
            continue;
        };
        let (session, client) = (connection.session(), connection.client());
        if may_have_moved {
            send_situation(state, who);
        }
        if let Some(noise) = noise
            && !state.delivery.admits(who, noise, now)
        {
            state.delivery.count_missed(who);
            state.timers.set_within(Timer::Summaries, SUMMARY_DELAY);
            continue;
        }
        let context = surroundings::context(state, who, client, parts);
        if let Some(noise) = noise {
            let size = size_of(&event, context.as_deref());
            state.delivery.count_seen(who, noise, size, now);
            largest = largest.max(size);
        }
        to.push(Listener { session, context });
    }
    // An event that no one is there to see costs its cause nothing.
    if !to.is_empty() {
        if let Some(noise) = noise {
            state.delivery.count_caused(noise, largest, now);
        }
        state.delivery.send(Output::Event { event, to });
    }
}

/// Tells one player of several events, in order.
pub(super) fn tell_each(state: &mut State, who: PlayerId, events: impl IntoIterator<Item = Event>) {
    for event in events {
        tell(state, [who], event);
    }
}

pub(super) fn tell_everyone(state: &mut State, event: impl Into<Event>) {
    let everyone: Vec<_> = state.connections.players().collect();
    tell(state, everyone, event);
}

/// Tells of someone coming or going. In a crowd, people get a summary of it later instead.
pub(super) fn tell_traffic(
    state: &mut State,
    players: Vec<PlayerId>,
    crowd: Crowd,
    movement: &Movement,
    event: impl Into<Event>,
) {
    let (mut told, mut pages, now) = (Vec::new(), Vec::new(), state.timers.real_now());
    let mut is_any_held_back = false;
    for who in players {
        let Some(client) = state.connections.of(who).map(|it| it.client()) else {
            continue;
        };
        let is_told = match crowd {
            Crowd::Throng => continue,
            _ if client == Client::Json => true,
            Crowd::None => true,
            Crowd::InHouse => state.traffic.may_tell(who, movement.spot, now),
            Crowd::InRoom => false,
        };
        if is_told {
            told.push(who);
        } else {
            state.traffic.hold_back(who, movement);
            is_any_held_back = true;
            pages.extend((client.is_page() && movement.spot.is_some()).then_some(who));
        }
    }
    if is_any_held_back {
        state.timers.set_within(Timer::Traffic, TRAFFIC_DELAY);
    }
    tell(state, told, event);
    tell(state, pages, GeneralEvent::PeopleChanged);
}

/// Tells the player who has come and gone, unless they have gone somewhere else themselves.
pub(super) fn sum_up_traffic(state: &mut State, who: PlayerId) {
    let name_of = |mover| state.accounts[mover].name.clone();
    let Some((spot, mut comings)) = state.traffic.take_summary(who, name_of) else {
        return;
    };
    let house = state.houses.house_of(who);
    let head_count = match (state.locations.of(who), spot) {
        (Location::House, Some(room)) if house.room_of(who) == spot => house.head_count(room),
        (Location::Lobby, None) => {
            1 + surroundings::others_in_lobby(state, who)
                .take(MAX_CROWD_FOR_TEXT)
                .count()
        }
        _ => return,
    };
    if head_count > MAX_CROWD_FOR_TEXT {
        comings.drop_names();
    }
    tell(state, [who], GeneralEvent::CameAndWent(comings));
}

/// Tells the player of what they have missed, if anything, and how things stand now.
pub(super) fn sum_up(state: &mut State, who: PlayerId) {
    if let Some(missed) = state.delivery.take_missed(who) {
        let by = missed.by.iter().map(|&other| state.name(other)).collect();
        let count = missed.count;
        tell(state, [who], GeneralEvent::SummedUp { by, count });
    }
}

/// Lets the player's connection know how to read their next line, if that has changed.
pub(super) fn send_situation(state: &mut State, who: PlayerId) {
    let Some(connection) = state.connections.of(who) else {
        return;
    };
    let (session, situation) = (connection.session(), surroundings::situation(state, who));
    if connection.dialogue.situation != situation
        && let Some(dialogue) = state.connections.dialogue(who)
    {
        dialogue.situation = situation.clone();
        state
            .delivery
            .send(Output::Situation { session, situation });
    }
}

fn changed_by(event: &Event) -> ContextParts {
    match event {
        Event::Team(_)
        | Event::House(house::Event::Looked(_))
        | Event::General(GeneralEvent::SummedUp { .. }) => ContextParts::ALL,
        Event::General(GeneralEvent::PeopleChanged) => ContextParts {
            room: true,
            ..ContextParts::default()
        },
        Event::House(event) => {
            let changed = event.may_change();
            ContextParts {
                room: changed.room,
                holding: changed.holding,
                table: false,
            }
        }
        Event::Table(_) | Event::Teacher(TeacherEvent::Paused | TeacherEvent::Resumed) => {
            ContextParts {
                table: true,
                ..ContextParts::default()
            }
        }
        Event::Chat(_) | Event::General(_) | Event::Teacher(_) | Event::Refused(_) => {
            ContextParts::default()
        }
    }
}

/// `None` for what a player must never miss.
fn noise_of(event: &Event) -> Option<Noise> {
    use TableEvent::{LeftTable, SeatAway, SeatBack, Seated, Watching};
    match event {
        Event::House(house::Event::Won(_) | house::Event::Restarted { .. }) => None,
        Event::House(event) if event.is_traffic() => Some(Noise::ComingOrGoing),
        Event::House(_) => Some(Noise::Activity),
        Event::General(
            GeneralEvent::CameToLobby(_) | GeneralEvent::LeftLobby(_) | GeneralEvent::PeopleChanged,
        ) => Some(Noise::ComingOrGoing),
        Event::Table(
            Seated(report) | Watching(report) | LeftTable(report) | SeatAway(report)
            | SeatBack(report),
        ) => (!report.shows_board).then_some(Noise::ComingOrGoing),
        Event::Chat(_) => Some(Noise::Chat),
        Event::Table(_)
        | Event::General(_)
        | Event::Team(_)
        | Event::Teacher(_)
        | Event::Refused(_) => None,
    }
}

/// About how many ordinary events it is as long as.
fn size_of(event: &Event, context: Option<&Context>) -> u32 {
    let things = context.map_or(0, |context| {
        let lying = context.room.as_ref().map_or(0, |room| room.things.len());
        lying + context.holding.as_ref().map_or(0, Vec::len)
    });
    let listed = match event {
        Event::House(house::Event::LeftBehind { things, .. }) => things.len(),
        _ => 0,
    };
    let talk = event.speech().map_or(0, |(_, words)| words.len());
    let size = 1 + (things + listed) / THINGS_AN_EVENT + talk / BYTES_AN_EVENT;
    u32::try_from(size).unwrap_or(u32::MAX)
}
