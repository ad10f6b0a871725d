//! Hands a command to the handler that carries it out.

use super::availability::{works_alone, works_in_a_pause, works_in_a_trial};
use super::house::{self, LineEnd};
use super::output::{Handled, Response, reply_with, respond};
use super::{chat, hints, lobby, login, moving, presence, saved_game, teacher, teams};
use crate::base::PlayerId;
use crate::command::{self, Awaited, Command, FollowUp, General, Mode, SettingChange};
use crate::engine::connections::Asked;
use crate::engine::events::{GeneralEvent, GeneralRefusal, TeacherRefusal};
use crate::engine::ids::SessionId;
use crate::engine::port::Output;
use crate::engine::state::State;
use crate::engine::timers::Timer;
use crate::engine::views::{map, roster, surroundings, team_lists};
use crate::house::Refusal::NotInHouse;

/// Whose command is being carried out.
#[derive(Clone, Copy, Debug)]
struct Sender {
    who: PlayerId,
    session: SessionId,
    /// The step of the table that the command answers.
    step: Option<u64>,
}

pub(super) fn handle(state: &mut State, session: SessionId, command: Command, step: Option<u64>) {
    let handled = match state.connections.player_at(session) {
        Some(_) if matches!(command, Command::Empty) => Ok(Response::Now(Vec::new())),
        Some(who) => answer_line(state, Sender { who, session, step }, command),
        None if state.connections.is_projector(session) => {
            teacher::answer_projector(state, command)
        }
        // The session was closed while the line was on its way.
        None => return,
    };
    respond(state, session, handled);
}

fn answer_line(state: &mut State, sender: Sender, command: Command) -> Handled {
    blame(state, sender.who);
    presence::note_typing(state, sender.who);
    // Whatever the line is, the last question is now over.
    match (command, state.connections.ask(sender.who, None)) {
        (Command::Answer(true), Some(Asked::Confirmation(loss))) => teacher::destroy(state, loss),
        (Command::Answer(true), Some(Asked::FollowUp(FollowUp::Offer(offered)))) => {
            carry_out(state, sender, *offered)
        }
        // A pause must not turn away a password that was asked for before it.
        (
            Command::General(password @ General::Password(_)),
            Some(Asked::FollowUp(FollowUp::Await(Awaited::Password))),
        ) => general(state, sender, password),
        (command, _) => carry_out(state, sender, command),
    }
}

/// What follows counts against a pupil's share of the others' screens.
fn blame(state: &mut State, who: PlayerId) {
    let pupil = Some(who).filter(|&who| !state.classroom.is_teacher(who));
    state.delivery.set_cause(pupil);
}

fn carry_out(state: &mut State, sender: Sender, command: Command) -> Handled {
    let Sender { who, session, step } = sender;
    if state.is_paused_for(who) && !works_in_a_pause(&command, state.locations.is_in_house(who)) {
        return Err(TeacherRefusal::GamePaused.into());
    }
    if state.config.mode == Mode::Trial && !works_in_a_trial(&command) {
        return Err(GeneralRefusal::NotInTrial.into());
    }
    match command {
        Command::House(line) => {
            let end = house::obey(state, who, session, *line);
            finish_line(state, sender, end)
        }
        Command::Chat(words) if let Some(answer) = house::as_answer(state, who, &words) => {
            let end = house::answer(state, who, session, answer);
            finish_line(state, sender, end)
        }
        Command::Chat(words) => chat::chat(state, who, words),
        Command::Table(command) => lobby::ask_tables(state, who, session, command, step),
        Command::Teacher(order) => teacher::obey(state, who, order),
        Command::Setting(change) => change_setting(state, sender, change),
        Command::General(command) => general(state, sender, command),
        Command::Corrected(correction, command) => {
            state.connections.correct(who, [correction]);
            carry_out(state, sender, *command)
        }
        Command::Misread(misread) => {
            state
                .connections
                .ask(who, misread.follow_up.map(Asked::FollowUp));
            Err(misread.unclear.into())
        }
        Command::Answer(_) | Command::Empty => reply_with(GeneralEvent::Cancelled),
    }
}

/// A line in the house may end in another kind of command, as "ta nyckeln och säg hej" does.
fn finish_line(state: &mut State, sender: Sender, end: LineEnd) -> Handled {
    let (mut done, command) = match end {
        LineEnd::Handled(handled) => return handled,
        LineEnd::Other(done, command) => (done, command),
    };
    match carry_out(state, sender, command) {
        Ok(Response::Now(more)) => done.extend(more),
        Err(refusal) => done.push(refusal.into()),
        other => return other,
    }
    Ok(Response::Now(done))
}

/// Lets the first in the queue for the code locks try.
pub(super) fn next_at_code_locks(state: &mut State) {
    let now = state.timers.real_now();
    if let Some(line) = state.code_locks.take_turn(now) {
        let (who, session, step) = (line.who, line.session, None);
        blame(state, who);
        let end = house::resume(state, line);
        let handled = finish_line(state, Sender { who, session, step }, end);
        respond(state, session, handled);
    }
    if let Some(wait) = state.code_locks.next_turn(now) {
        state.timers.set_in(Timer::CodeLocks, wait);
    }
}

fn general(state: &mut State, Sender { who, session, .. }: Sender, command: General) -> Handled {
    let is_in_house = state.locations.is_in_house(who);
    match command {
        _ if state.config.mode.is_alone() && !works_alone(&command) => {
            Err(GeneralRefusal::OnlyOnServer.into())
        }
        General::Look | General::House if is_in_house => house::look(state, who),
        General::Look => Ok(Response::Now(surroundings::lobby(state, who))),
        General::House => Ok(Response::Now(moving::enter_house(state, who))),
        General::Lobby => lobby::go_to_lobby(state, who),
        General::Quit => presence::quit(state, who),
        General::Who => reply_with(roster::who_is_here(state, who)),
        General::Ignore(name) => chat::ignore(state, who, name.as_deref()),
        General::Help(help) => reply_with(GeneralEvent::Help(help)),
        General::Commands => {
            let world = surroundings::house(state, who).map(|house| &**house.world());
            let commands = command::commands(surroundings::scope(state, who), world);
            reply_with(GeneralEvent::Commands(commands))
        }
        General::Settings => reply_with(GeneralEvent::Settings(state.accounts[who].settings)),
        General::Password(password) => login::change_password(state, who, session, password),
        General::Save => saved_game::save(state, who),
        General::Load => saved_game::load(state),
        General::Map => {
            let chart = map::chart(state, who).ok_or(NotInHouse)?;
            reply_with(GeneralEvent::Map(Box::new(chart)))
        }
        General::Goals => {
            let goals = surroundings::house(state, who)
                .ok_or(NotInHouse)?
                .goals(who);
            reply_with(crate::house::Event::Goals(goals.into()))
        }
        General::Hint => hints::ask(state, who, session),
        General::Worlds => reply_with(team_lists::worlds(state, who)),
        General::Teams => reply_with(team_lists::teams(state, who)),
        General::JoinTeam { team, world } => teams::join(state, who, team, world.as_deref()),
        General::LeaveTeam => teams::leave(state, who),
        General::BecomeTeacher(code) => login::become_teacher(state, session, code),
    }
}

fn change_setting(state: &mut State, sender: Sender, change: SettingChange) -> Handled {
    let settings = &mut state.accounts.edit(sender.who).settings;
    let (setting, settings) = (settings.apply(change), *settings);
    let session = sender.session;
    state.delivery.send(Output::Settings { session, settings });
    reply_with(GeneralEvent::SettingChanged(setting, settings))
}
