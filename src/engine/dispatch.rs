//! Hands a command to the part of the engine that carries it out.

use super::player::{Asked, Place};
use super::{Answer, Engine, GeneralEvent, Output, Reply, SessionId, TeacherRefusal, said};
use crate::base::PlayerId;
use crate::command::{
    self, Awaited, Command, FollowUp, General, Misread, Scope, Situation, Unclear,
};

/// Whose command is being carried out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Request {
    pub(super) who: PlayerId,
    pub(super) session: SessionId,
    /// The step of the table that the command answers.
    pub(super) step: Option<u64>,
}

impl Engine {
    pub(super) fn dispatch(&mut self, session: SessionId, command: Command, step: Option<u64>) {
        // The session may have been closed while the line was on its way.
        let Some(&who) = self.sessions.get(&session) else {
            return self.answer_overseer(session);
        };
        if matches!(command, Command::Empty) {
            return self.reply(session, Reply::new(Vec::new()));
        }
        self.note_typing(who);
        let request = Request { who, session, step };
        // Whatever the line is, the last question is now over.
        let asked = self.players[who]
            .link
            .as_mut()
            .and_then(|link| link.asked.take());
        let answer = match (command, asked) {
            (Command::Answer(true), Some(Asked::Confirmation(loss))) => self.destroy(loss),
            (Command::Answer(true), Some(Asked::FollowUp(FollowUp::Offer(offered)))) => {
                self.carry_out(request, *offered)
            }
            // A pause must not turn away a password that was asked for before it.
            (
                Command::General(password @ General::Password(_)),
                Some(Asked::FollowUp(FollowUp::Await(Awaited::Password))),
            ) => self.general(request, password),
            (command, _) => self.carry_out(request, command),
        };
        self.answer(session, answer);
    }

    pub(super) fn carry_out(&mut self, request: Request, command: Command) -> Answer {
        let who = request.who;
        if self.is_paused_for(who) && !works_in_a_pause(&command, self.players[who].place) {
            return Err(TeacherRefusal::GamePaused.into());
        }
        match command {
            Command::House(line) => self.obey_sentences(request, *line),
            Command::Chat(chat) => self.chat(who, chat),
            Command::Table(command) => self.ask_tables(request, command),
            Command::Teacher(order) => self.teach(who, order),
            Command::Setting(change) => self.change_setting(who, change),
            Command::General(command) => self.general(request, command),
            Command::Corrected(correction, command) => {
                self.note_corrections(who, [correction]);
                self.carry_out(request, *command)
            }
            Command::Misread(misread) => Err(self.ask_about(who, *misread).into()),
            Command::Answer(_) | Command::Empty => said(GeneralEvent::Cancelled),
        }
    }

    /// Remembers what the next line may do about this one, and gives what to say now.
    pub(super) fn ask_about(
        &mut self,
        who: PlayerId,
        Misread { unclear, follow_up }: Misread,
    ) -> Unclear {
        self.ask(who, follow_up.map(Asked::FollowUp));
        unclear
    }

    pub(super) fn ask(&mut self, who: PlayerId, asked: Option<Asked>) {
        if let Some(link) = &mut self.players[who].link {
            link.asked = asked;
        }
    }

    /// The next reply shows these.
    pub(super) fn note_corrections(
        &mut self,
        who: PlayerId,
        corrections: impl IntoIterator<Item = command::Correction>,
    ) {
        if let Some(link) = &mut self.players[who].link {
            link.corrections.extend(corrections);
        }
    }

    /// Which verbs apply to the player now.
    pub(super) fn scope(&self, who: PlayerId) -> Scope {
        let place = match self.players[who].place {
            Place::House => command::Place::House,
            _ => self
                .tables
                .game_of(who)
                .map_or(command::Place::Lobby, command::Place::Table),
        };
        Scope {
            place,
            teacher: self.players[who].teacher,
            alone: self.config.alone,
        }
    }

    pub(super) fn situation(&self, who: PlayerId) -> Situation {
        let player = &self.players[who];
        let asked = player.link.as_ref().and_then(|link| link.asked.as_ref());
        Situation {
            scope: self.scope(who),
            world: (player.place == Place::House).then(|| self.house_of(who).world().clone()),
            awaited: asked.map(|asked| match asked {
                Asked::Confirmation(_) => Awaited::Confirmation,
                Asked::FollowUp(FollowUp::Offer(_)) => Awaited::Consent,
                Asked::FollowUp(FollowUp::Await(awaited)) => *awaited,
            }),
        }
    }

    /// Lets the player's connection know how to read their next line, if that has changed.
    pub(super) fn send_situation(&mut self, who: PlayerId) {
        let situation = self.situation(who);
        if let Some(link) = self.players[who]
            .link
            .as_mut()
            .filter(|link| link.situation != situation)
        {
            link.situation = situation.clone();
            let session = link.session;
            self.outputs.push(Output::Situation { session, situation });
        }
    }

    /// Reads a line as the session's connection would.
    #[cfg(any(test, fuzzing))]
    pub(crate) fn input_for(&self, session: SessionId, line: &str) -> super::Input {
        let player = self.sessions.get(&session).map(|&who| &self.players[who]);
        let situation = player.and_then(|player| Some(player.link.as_ref()?.situation.clone()));
        let lang = player
            .and_then(|player| player.settings.lang)
            .unwrap_or_default();
        let command = command::parse(line, &situation.unwrap_or_default(), lang);
        super::Input::Command {
            session,
            command,
            step: None,
        }
    }
}

/// While the teacher has paused the game, pupils can look but change nothing.
fn works_in_a_pause(command: &Command, place: Place) -> bool {
    use General::{BecomeTeacher, Commands, Help, Look, Map, Quit, Settings, Who};
    match command {
        // What its sentences do is known only when they have been read against the room.
        Command::House(_) => place == Place::House,
        Command::General(general) => {
            matches!(
                general,
                Look | Who | Help(_) | Commands | Quit | Settings | Map | BecomeTeacher(_)
            )
        }
        Command::Misread(misread) => matches!(
            misread.unclear,
            Unclear::UnknownSetting(_) | Unclear::BadSetting(_)
        ),
        Command::Setting(_) | Command::Corrected(..) | Command::Answer(_) | Command::Empty => true,
        Command::Chat(_) | Command::Table(_) | Command::Teacher(_) => false,
    }
}
