//! What can happen wherever a player is.

use std::sync::Arc;

use crate::command::{Help, Mode, Setting};
use crate::engine::accounts::Settings;
use crate::house::Few;
use crate::text::{Lang, Name, Noun};
use crate::world::map::Chart;

#[derive(Clone, Debug, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum GeneralEvent {
    /// You are in.
    LoggedIn {
        name: Name,
        returning: bool,
        mode: Mode,
    },
    /// You left the house, and what you held stayed in the room.
    PutDownAll(Vec<Noun>),
    /// You were away for so long that what you held stayed in the house. `located` tells where.
    LeftWhileAway(Few<Noun>),
    /// Others did too much at once for all of it to be shown.
    SummedUp { by: Vec<Name>, count: usize },
    /// Who has come and gone in a crowd. Programs are not sent it.
    CameAndWent(Comings),
    /// Only for the web page: someone has come or gone, and there is nothing to read yet.
    PeopleChanged,
    /// Your house has been won while you are in the lobby or at a table.
    HouseWon(Option<Name>),
    /// The world is not written in the language that you have chosen.
    OtherLanguage {
        world: Arc<str>,
        written_in: Lang,
        /// The served worlds that are in yours.
        others: Vec<Arc<str>>,
        /// What to call a team of your own, unless you play alone.
        team: Option<Name>,
    },
    /// You no longer hear someone, or hear them again.
    Ignored { name: Name, ignores: bool },
    /// Those whom you do not hear.
    IgnoreList(Vec<Name>),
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
    /// The server cannot write its data, so nothing that is stored can change.
    SavingFailed,
    /// The server can write its data again.
    SavingResumed,
    /// The stored data went missing, and has been written anew. Only teachers are told.
    DataRewritten,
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
    /// A trial in the workshop has only the house.
    NotInTrial,
    /// No player has that name, or they are not connected.
    NoSuchPlayer {
        typed: Arc<str>,
        suggestion: Option<Name>,
    },
    /// You cannot ignore yourself or a teacher.
    CannotIgnore { is_self: bool },
    /// You ignore as many as one can.
    IgnoringTooMany,
    /// The new password is too short.
    PasswordTooShort,
    /// The server could not store the result, so the command was undone.
    NotSaved,
    /// `ladda` found no saved game of this world.
    NoSavedGame,
    /// The saved game could not be written or read.
    SavedGameFailed(Arc<str>),
}

/// What has come of some comings and goings.
#[derive(Clone, Debug)]
pub(crate) struct Comings {
    pub(crate) came: Few<Name>,
    pub(crate) went: Few<Name>,
    /// How many came and went again.
    pub(crate) passed: usize,
}

impl Comings {
    pub(in crate::engine) fn is_empty(&self) -> bool {
        self.came.first.is_empty() && self.went.first.is_empty() && self.passed == 0
    }

    /// Where there are too many to know each other, only the numbers are of interest.
    pub(in crate::engine) fn drop_names(&mut self) {
        for people in [&mut self.came, &mut self.went] {
            people.more += std::mem::take(&mut people.first).len();
        }
    }
}

/// One line of `vilka`.
#[derive(Clone, Debug)]
pub(crate) struct Sighting {
    pub(crate) name: Name,
    pub(crate) team: Option<Arc<str>>,
    pub(crate) whereabouts: PlayerWhereabouts,
    pub(crate) teacher: bool,
    pub(crate) idle: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum PlayerWhereabouts {
    Room(Noun),
    /// In a room that the asker may not see into: a team's, or the shared house.
    OtherHouse(Option<Arc<str>>),
    Lobby,
    Table(u32),
}
