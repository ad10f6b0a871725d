//! What can happen wherever a player is.

use std::sync::Arc;

use crate::command::{Help, Setting};
use crate::engine::accounts::Settings;
use crate::text::{Name, Noun};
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
    /// You were away for so long that what you held stayed in the house. `located` tells where.
    LeftWhileAway { things: Vec<Noun>, more: usize },
    /// Others did too much at once for all of it to be shown.
    SummedUp { by: Vec<Name>, count: usize },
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

/// One line of `vilka`.
#[derive(Clone, Debug)]
pub(crate) struct Sighting {
    pub(crate) name: Name,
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
