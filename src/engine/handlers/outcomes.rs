//! Passes on what a house or a table has to tell.

use super::output::{self, Response, tell, tell_traffic};
use crate::base::{Moment, PlayerId};
use crate::engine::events::{Event, GeneralEvent, TeamEvent};
use crate::engine::houses::Win;
use crate::engine::ids::TeamId;
use crate::engine::lesson::Finish;
use crate::engine::port::Output;
use crate::engine::state::State;
use crate::engine::tables::{Host, TableEvent, TableOutput};
use crate::engine::timers::Timer;
use crate::engine::traffic::{Crowd, MAX_CROWD_FOR_JSON, MAX_CROWD_FOR_TEXT, Movement};
use crate::engine::views::roster;
use crate::house::{self, Audience, House, Notice, Outcome, Victory};

/// Lets something happen in a house that is no reply to anyone's line.
pub(super) fn in_house(
    state: &mut State,
    team: TeamId,
    change: impl FnOnce(&mut House, Moment) -> Outcome,
) {
    let outcome = change(state.houses.house_mut(team), state.timers.now());
    spread(state, team, outcome).for_each(drop);
}

/// Sees to all that follows from an outcome in a house, and gives back its replies.
pub(super) fn spread(
    state: &mut State,
    team: TeamId,
    outcome: Outcome,
) -> impl Iterator<Item = Event> + use<> {
    if let Some(due) = state.houses.house(team).next_deadline() {
        state.timers.set(Timer::House(team), due);
    }
    for notice in outcome.notices {
        match (&notice.event, &notice.audience) {
            (house::Event::Won(victory), _) => celebrate(state, team, victory),
            (house::Event::Followed { .. }, Audience::Players(followers)) => {
                for &who in followers {
                    state.houses.remember_room(team, who);
                }
            }
            _ => {}
        }
        give_notice(state, team, notice);
    }
    outcome.replies.into_iter().map(Event::from)
}

/// Records a win, and tells those of the house who are not in it.
fn celebrate(state: &mut State, team: TeamId, victory: &Victory) {
    state.wins.record(Win {
        house: state.houses.key(team),
        took: victory.took,
        hints: Some(victory.hints),
        winners: victory.winners.as_slice().into(),
    });
    let (at, took) = (state.timers.now(), victory.took);
    let house = state.houses.key(team);
    state.lesson.note_win(house, Finish { at, took });
    let outside = roster::connected_in(state, team).filter(|&it| !state.locations.is_in_house(it));
    let outside = Vec::from_iter(outside);
    tell(
        state,
        outside,
        GeneralEvent::HouseWon(victory.finisher.clone()),
    );
}

fn give_notice(state: &mut State, team: TeamId, Notice { audience, event }: Notice) {
    let house = state.houses.house(team);
    let (room, except) = match audience {
        Audience::Room { room, except } => (room, Vec::from_iter(except)),
        Audience::Bystanders { room, except } => (room, except),
        Audience::Player(who) => return tell(state, [who], event),
        Audience::Players(people) => return tell(state, people, event),
        Audience::Everyone { except } => {
            let people = Vec::from_iter(house.people().filter(|&it| Some(it) != except));
            return tell(state, people, event);
        }
        Audience::Elsewhere { room, except } => {
            let is_elsewhere = |&who: &PlayerId| who != except && house.room_of(who) != Some(room);
            let people = Vec::from_iter(house.people().filter(is_elsewhere));
            return tell(state, people, event);
        }
    };
    let head_count = house.head_count(room);
    if head_count == 0 || event.is_traffic() && head_count > MAX_CROWD_FOR_JSON {
        return;
    }
    let people = Vec::from_iter(house.people_in(room).filter(|who| !except.contains(who)));
    if !event.is_traffic() {
        return tell(state, people, event);
    }
    let is_busy_house = house.people().nth(MAX_CROWD_FOR_TEXT).is_some();
    let movement = Movement {
        spot: Some(room),
        // Those who come or go are the ones who are not told of it.
        people: except,
        is_arrival: matches!(event, house::Event::Arrived { .. }),
    };
    tell_traffic(
        state,
        people,
        Crowd::of(head_count, is_busy_house),
        &movement,
        event,
    );
}

/// Lets something happen at the tables, and passes on what they have to say.
pub(super) fn at_tables<T>(state: &mut State, change: impl FnOnce(&mut Host<'_>) -> T) -> T {
    let (result, outputs) = with_host(state, change);
    pass_on(state, outputs, None);
    result
}

pub(super) fn with_host<T>(
    state: &mut State,
    change: impl FnOnce(&mut Host<'_>) -> T,
) -> (T, Vec<TableOutput>) {
    let mut host = Host::new(&mut state.tables, &mut state.locations, &mut state.timers);
    (change(&mut host), host.into_outputs())
}

/// `postscript` is added to the first reply that is not a refusal.
pub(super) fn pass_on(state: &mut State, outputs: Vec<TableOutput>, mut postscript: Option<Event>) {
    for output in outputs {
        match output {
            TableOutput::Reply { to, answer } => {
                let asker = state.connections.player_at(to);
                let handled = answer.map_err(Into::into).map(|events| {
                    let mut events = with_wins(state, asker, events);
                    events.extend(postscript.take());
                    Response::Now(events)
                });
                output::respond(state, to, handled);
            }
            TableOutput::Event { to, event } => tell(state, to, event),
            TableOutput::Job(job) => state.delivery.send(Output::Job(job.into())),
        }
    }
}

/// The scores of all games are followed by the won houses, which the tables know nothing of.
fn with_wins(state: &State, asker: Option<PlayerId>, events: Vec<TableEvent>) -> Vec<Event> {
    let shows_all = matches!(events.first(), Some(TableEvent::Scores { only: None, .. }));
    let mut events: Vec<_> = events.into_iter().map(Event::from).collect();
    if let Some(asker) = asker.filter(|_| shows_all) {
        let name = &state.accounts[asker].name;
        let worlds = state.catalogue.all().map(|it| &it.world().name);
        let rankings: Vec<_> = worlds
            .filter_map(|it| state.wins.ranking(it, name))
            .collect();
        if !rankings.is_empty() {
            events.insert(1, TeamEvent::Wins(rankings).into());
        }
    }
    events
}
