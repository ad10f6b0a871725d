//! The commands that work the same everywhere.

use std::sync::Arc;

use super::dispatch::Request;
use super::player::Place;
use super::{Answer, Engine, SessionId, Settings, Sighting, said};
use crate::base::PlayerId;
use crate::command::{self, General, Help, Setting};
use crate::text::{Lang, Name, Noun};
use crate::world::World;
use crate::world::map::Chart;

#[derive(Clone, Debug, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum GeneralEvent {
    /// You are in.
    LoggedIn {
        name: Name,
        returning: bool,
        alone: bool,
    },
    /// You left the house, and what you held stayed in the room.
    PutDownAll(Vec<Noun>),
    /// The reply to `sluta`. The connection closes.
    Goodbye,
    /// You logged in from somewhere else. The connection closes.
    TakenOver,
    /// The server is stopping. The connection closes.
    ServerStopping { saved: bool },
    /// Who is connected, and where.
    Who {
        players: Vec<Sighting>,
        count: usize,
    },
    /// The reply to `hjälp`.
    Help(Help),
    /// The reply to `kommandon`.
    Commands(Help),
    /// The reply to `karta`.
    Map(Box<Chart>),
    /// Your settings.
    Settings(Settings),
    /// A setting, or the language, was changed.
    SettingChanged(Setting, Settings),
    /// The next line is taken as your new password.
    PasswordAsked,
    /// Your name now has that password.
    PasswordChanged,
    /// You answered no to a question, and nothing was done.
    Cancelled,
    /// A server needs no `spara` or `ladda`.
    AlreadySaved { saving: bool },
    /// The game you play alone is saved.
    GameSaved,
    /// You are back in your saved game.
    GameLoaded,
    /// The server cannot write to its disk, so nothing that is stored can change.
    SavingFailed,
    /// The server can write to its disk again.
    SavingResumed,
    /// Who else stands in the lobby.
    LobbyCompany { names: Vec<Name>, count: usize },
    /// Someone came into the lobby.
    CameToLobby(Name),
    /// Someone left the lobby.
    LeftLobby(Name),
}

#[derive(Clone, Debug, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum GeneralRefusal {
    /// The command has no use in `huset play`.
    OnlyOnServer,
    /// No player has that name, or they are not connected.
    NoSuchPlayer {
        typed: Arc<str>,
        suggestion: Option<Name>,
    },
    /// The new password is too short.
    PasswordTooShort,
    /// The server could not store the result, so the command was undone.
    NotSaved,
    /// `ladda` found no saved game of this world.
    NoSavedGame,
    /// The saved game could not be written or read.
    SavedGameFailed(Arc<str>),
}

impl Engine {
    pub(super) fn general(&mut self, request: Request, command: General) -> Answer {
        let who = request.who;
        match command {
            General::Password(_)
            | General::BecomeTeacher(_)
            | General::Teams
            | General::JoinTeam { .. }
            | General::LeaveTeam
                if self.config.alone =>
            {
                Err(GeneralRefusal::OnlyOnServer.into())
            }
            General::Look if self.players[who].place == Place::House => self.look_at_room(who),
            General::Look => self.look_at_lobby(who),
            General::Quit => self.quit(request),
            General::Who => said(self.who_is_here(who)),
            General::Help(help) => said(GeneralEvent::Help(help)),
            General::Commands => said(GeneralEvent::Commands(command::commands(
                self.scope(who),
                self.world_around(who),
            ))),
            General::Settings => said(GeneralEvent::Settings(self.players[who].settings)),
            General::Password(password) => self.change_password(request, password),
            General::Save => self.save_game(who),
            General::Load => self.load_game(),
            General::Map => self.show_map(who),
            General::Hint => self.ask_for_hint(request),
            General::Worlds => said(self.list_worlds(who)),
            General::Teams => said(self.list_teams(who)),
            General::JoinTeam { team, world } => self.join_team(who, team, world.as_deref()),
            General::LeaveTeam => self.leave_team(who),
            General::BecomeTeacher(code) => self.become_teacher(request, code),
            General::Lobby => self.go_to_lobby(who),
            General::House => self.go_to_house(who),
        }
    }

    /// The words worth offering to someone who presses Tab.
    pub(crate) fn completions(&self, session: SessionId, lang: Lang) -> Vec<String> {
        let Some(&who) = self.sessions.get(&session) else {
            return Vec::new();
        };
        let player = &self.players[who];
        let house = (player.place == Place::House).then(|| (self.house_of(who), who));
        let lang = player.settings.lang.unwrap_or(lang);
        let moves = self
            .tables
            .view(who)
            .into_iter()
            .flat_map(|table| table.legal);
        let mut words: Vec<_> = moves.map(|legal| legal.command(lang)).collect();
        words.extend(command::completions(self.scope(who), lang, house));
        words
    }

    fn world_around(&self, who: PlayerId) -> Option<&World> {
        (self.players[who].place == Place::House).then(|| &**self.house_of(who).world())
    }
}
