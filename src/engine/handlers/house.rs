//! A player's line in the house: from sentences to actions, which the house's rules carry out.

use std::time::Duration;

use super::outcomes;
use super::output::{Handled, Response, reply_with};
use crate::base::PlayerId;
use crate::command::{Chat, Command, Conversation, FollowUp, HouseLine, Unclear, Understood};
use crate::engine::code_locks::PendingLine;
use crate::engine::connections::Asked;
use crate::engine::events::{Event, Refusal, TeacherRefusal};
use crate::engine::guesses::Guessed;
use crate::engine::ids::{SessionId, TeamId};
use crate::engine::state::State;
use crate::engine::timers::Timer;
use crate::engine::views::surroundings;
use crate::house::{self, Action, Attempt, House};

/// Once a line has led to this many events, as `ta allt` can, the rest of it is refused.
const MAX_EVENTS_A_LINE: usize = 200;

/// How far a line came in the house.
pub(super) enum LineEnd {
    Handled(Handled),
    /// After these events it goes on with a command that is not about the room.
    Other(Vec<Event>, Command),
}

/// Lets the player's conversation look at their house.
fn converse(
    state: &mut State,
    who: PlayerId,
    ask: impl FnOnce(&mut Conversation, &House) -> Option<Understood>,
) -> Option<Understood> {
    let conversation = &mut state.connections.dialogue(who)?.conversation;
    ask(
        conversation.get_or_insert_default(),
        state.houses.house_of(who),
    )
}

pub(super) fn look(state: &mut State, who: PlayerId) -> Handled {
    converse(state, who, |talk, house| {
        talk.note_look(house, who);
        None
    });
    let view = state.houses.house_of(who).view(who);
    reply_with(house::Event::Looked(
        view.ok_or(house::Refusal::NotInHouse)?,
    ))
}

/// Reads a line's sentences against the player's room, and does what they say.
pub(super) fn obey(
    state: &mut State,
    who: PlayerId,
    session: SessionId,
    line: HouseLine,
) -> LineEnd {
    let Some(understood) = converse(state, who, |talk, house| talk.begin(line, house, who)) else {
        return LineEnd::Handled(Err(house::Refusal::NotInHouse.into()));
    };
    follow_through(state, PendingLine::new(who, session), understood)
}

/// The action that talk is, if it answers a question.
pub(super) fn as_answer(state: &State, who: PlayerId, chat: &Chat) -> Option<Action> {
    chat.as_answer(surroundings::house(state, who)?, who)
}

pub(super) fn answer(
    state: &mut State,
    who: PlayerId,
    session: SessionId,
    answer: Action,
) -> LineEnd {
    converse(state, who, |talk, _| {
        talk.drop_rest_of_line();
        None
    });
    let understood = Understood::Actions(vec![answer], Vec::new());
    follow_through(state, PendingLine::new(who, session), understood)
}

fn follow_through(state: &mut State, mut line: PendingLine, understood: Understood) -> LineEnd {
    let only_looks = |action: &Action| matches!(action, Action::Look | Action::Inventory);
    let is_paused = state.is_paused_for(line.who);
    match understood {
        Understood::Other(Command::Chat(chat))
            if let Some(answer) = as_answer(state, line.who, &chat) =>
        {
            follow_through(state, line, Understood::Actions(vec![answer], Vec::new()))
        }
        Understood::Other(command) => LineEnd::Other(line.done, command),
        Understood::Actions(ref actions, _) if is_paused && !actions.iter().all(only_looks) => {
            LineEnd::Handled(Err(TeacherRefusal::GamePaused.into()))
        }
        Understood::Misread(_) if is_paused => {
            LineEnd::Handled(Err(TeacherRefusal::GamePaused.into()))
        }
        Understood::Misread(misread) => {
            state
                .connections
                .ask(line.who, misread.follow_up.map(Asked::FollowUp));
            cut_short(line, misread.unclear)
        }
        Understood::Actions(..) if line.done.len() >= MAX_EVENTS_A_LINE => {
            cut_short(line, Unclear::OneAtATime)
        }
        Understood::Actions(actions, corrections) => {
            state.connections.correct(line.who, corrections);
            line.next = actions;
            match wait_for_code_lock(state, &line) {
                Duration::ZERO => act(state, line),
                wait => queue_for_code_lock(state, line, wait),
            }
        }
    }
}

fn cut_short(mut line: PendingLine, why: impl Into<Refusal>) -> LineEnd {
    line.done.push(Event::Refused(why.into()));
    LineEnd::Handled(Ok(Response::Now(line.done)))
}

/// A line may hold several commands, as "öppna lådan och ta myntet". A refusal ends it.
fn act(state: &mut State, mut line: PendingLine) -> LineEnd {
    let (who, actions) = (line.who, std::mem::take(&mut line.next));
    line.done.append(&mut perform(state, who, actions));
    if !matches!(line.done.last(), Some(Event::Refused(_)))
        && let Some(understood) = converse(state, who, |talk, house| talk.go_on(house, who))
    {
        return follow_through(state, line, understood);
    }
    LineEnd::Handled(Ok(Response::Now(line.done)))
}

/// Does the actions in turn. The line counts as refused only if all of them are.
fn perform(state: &mut State, who: PlayerId, actions: Vec<Action>) -> Vec<Event> {
    let team = state.houses.team_of(who);
    state
        .houses
        .house_mut(team)
        .set_teachers(state.classroom.teachers());
    let (mut done, mut refused) = (Vec::new(), Vec::new());
    let touched = actions.last().and_then(Action::object);
    let room = state.houses.house(team).room_of(who);
    for action in actions {
        let (is_guess, now) = (is_guess(&action), state.timers.now());
        let is_restart = matches!(action, Action::Restart { .. });
        let refusal = match state.houses.house_mut(team).perform(who, action, now) {
            Ok(mut outcome) => {
                if is_restart {
                    state.houses.send_all_to_start(team);
                }
                record_attempt(state, who, outcome.attempt.take());
                state.accounts.note_played(who);
                state.houses.remember_room(team, who);
                let refusal = outcome.refusal.take();
                done.extend(outcomes::spread(state, team, outcome));
                refusal
            }
            Err(refusal) => Some(refusal),
        };
        match refusal {
            None if is_guess => _ = state.guesses.judge(Guessed::CodeLock(who), true),
            Some(house::Refusal::WrongCode | house::Refusal::WrongAnswer) => {
                count_wrong_guess(state, team, who);
            }
            Some(house::Refusal::ConfirmRestart) => {
                let asked = Asked::FollowUp(FollowUp::restart());
                state.connections.ask(who, Some(asked));
            }
            _ => {}
        }
        refused.extend(refusal.map(|it| Event::Refused(it.into())));
    }
    let has_stayed = state.houses.house(team).room_of(who) == room;
    if let Some(dialogue) = state.connections.dialogue(who) {
        dialogue.last_touched = touched.filter(|_| has_stayed);
    }
    done.append(&mut refused);
    done
}

fn record_attempt(state: &mut State, who: PlayerId, attempt: Option<Attempt>) {
    if let Some(attempt) = attempt.filter(|_| !state.classroom.is_teacher(who)) {
        let world = state.houses.house_of(who).world().name.clone();
        state.answers.record(world, state.name(who), attempt);
    }
}

/// Answers are slowed as codes are, and in the same queue.
fn is_guess(action: &Action) -> bool {
    match action {
        Action::Answer(text) => !text.is_empty(),
        other => matches!(other, Action::Enter { .. }),
    }
}

fn count_wrong_guess(state: &mut State, team: TeamId, who: PlayerId) {
    if state.config.rate_limits {
        let world = state.houses.world_name(team).clone();
        state.guesses.judge(Guessed::CodeLock(who), false);
        state
            .code_locks
            .count_wrong(team, world, state.timers.real_now());
        state.code_locks.send_to_back(who, state.timers.now());
    }
}

fn own_delay(state: &State, who: PlayerId) -> Duration {
    state
        .guesses
        .delay_for(Guessed::CodeLock(who))
        .unwrap_or_default()
}

fn wait_for_code_lock(state: &State, line: &PendingLine) -> Duration {
    if !line.next.iter().any(is_guess) {
        return Duration::ZERO;
    }
    let team = state.houses.team_of(line.who);
    let (world, now) = (state.houses.world_name(team), state.timers.real_now());
    own_delay(state, line.who).max(state.code_locks.wait(team, world, now))
}

fn queue_for_code_lock(state: &mut State, line: PendingLine, wait: Duration) -> LineEnd {
    let team = state.houses.team_of(line.who);
    let world = state.houses.world_name(team).clone();
    let not_before = state.timers.real_now() + own_delay(state, line.who);
    let since = state.connections.of(line.who).map(|it| it.since());
    state
        .code_locks
        .join(line, team, world, not_before, since.unwrap_or_default());
    state.timers.set_within(Timer::CodeLocks, wait);
    LineEnd::Handled(Ok(Response::Later))
}

/// Goes on with a line whose turn at the code locks has come. Much may have happened meanwhile.
pub(super) fn resume(state: &mut State, line: PendingLine) -> LineEnd {
    if state.is_paused_for(line.who) {
        return cut_short(line, TeacherRefusal::GamePaused);
    }
    act(state, line)
}
