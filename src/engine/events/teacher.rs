//! What the teacher's commands lead to.

use std::sync::Arc;

use super::listing::Listing;
use super::overview::Overview;
use super::results::WorldResults;
use crate::command::{Permission, TeacherVerb};
use crate::engine::houses::HouseKey;
use crate::text::{Name, Noun};

#[derive(Clone, Debug, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TeacherEvent {
    /// The code was right, and the teacher's commands are yours.
    BecameTeacher { has_password: bool },
    /// How each house and player is doing.
    Overview(Overview),
    /// How the pupils, or one of them, have answered the worlds' questions.
    Results {
        only: Option<Name>,
        worlds: Vec<WorldResults>,
    },
    /// How each pupil has answered, in brief.
    ResultsInBrief(Vec<WorldResults>),
    /// Only for the web page: a list that the teacher's desk has asked for.
    Listed(Listing),
    /// Only for the web page: the connection shows the overview, and can do nothing else.
    Projecting,
    /// The teacher speaks to everyone.
    Announcement { from: Name, text: Arc<str> },
    /// You silenced a player or everyone, or let them speak again.
    MuteChanged {
        who: Option<Name>,
        muted: bool,
        /// Those who still may not speak, since the other kind of silence holds for them.
        still_muted: Vec<Name>,
    },
    /// The teacher has silenced you, or lets you speak again.
    MutedByTeacher { muted: bool },
    /// You threw a player out.
    Kicked { who: Name, may_return: bool },
    /// The teacher threw you out. The connection closes.
    KickedOut,
    /// You moved a player to a room or a team.
    PlayerMoved { who: Name, to: Destination },
    /// The teacher moves you to another house.
    MovedByTeacher,
    /// You called a thing back.
    Recalled(Noun, HouseKey),
    /// You started houses anew.
    HousesReset { count: usize },
    /// The game is paused.
    Paused,
    /// The game goes on.
    Resumed,
    /// You divided the class into teams.
    Divided(Vec<(Arc<str>, Vec<Name>)>),
    /// Whether new names are let in.
    Admission {
        open: bool,
        /// Those who count as in, though they are not connected.
        cut_off: Vec<Name>,
    },
    /// What pupils are and are not allowed. `changed` is what you just switched.
    Allowed {
        changed: Option<Permission>,
        forbidden: Vec<Permission>,
    },
    /// The teacher has turned something on or off for the pupils.
    AllowedByTeacher { what: Permission, allowed: bool },
    /// A name's password is forgotten.
    PasswordForgotten { name: Name, has_drafts: bool },
    /// A name is gone, or teams with their houses.
    Deleted(Loss),
}

#[derive(Clone, Debug, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TeacherRefusal {
    /// Only the teacher may do that.
    NotTeacher,
    /// The teacher's code is missing or wrong.
    WrongTeacherCode,
    /// The teacher has paused the game.
    GamePaused,
    /// The teacher has turned that off.
    NotAllowed(Permission),
    /// The words after a teacher's verb do not fit it.
    TeacherUsage(TeacherVerb),
    /// That would destroy something. Answer `ja` to go on.
    ConfirmationNeeded(Loss),
    /// The teacher cannot do that to themselves.
    NotYourself,
    /// A teacher cannot be silenced.
    IsTeacher(Name),
    /// There is no room or team of that name to move the player to.
    NoSuchDestination { suggestion: Option<Arc<str>> },
    /// The house has no such thing that can be moved.
    NothingToRecall,
    /// No pupil is connected.
    NoPupils,
}

#[derive(Clone, Debug)]
pub(crate) enum Destination {
    /// In its definite form.
    Room(Arc<str>),
    /// That of a team, or the shared one.
    House(Option<Arc<str>>),
}

/// What would be destroyed.
#[derive(Clone, Debug)]
pub(crate) enum Loss {
    /// The progress in one team's house, or the shared one.
    Progress(HouseKey),
    AllProgress,
    /// With the names of their worlds in the workshop.
    Player {
        name: Name,
        drafts: Vec<Name>,
    },
    Team(HouseKey),
    /// With how many they are.
    AllTeams(usize),
}
