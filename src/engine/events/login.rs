//! Why a login does not go through, and what is asked next.

use std::time::Duration;

use crate::text::Name;

#[derive(Clone, Debug, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum LoginRefusal {
    /// Someone is playing under that name. There is no time to wait out while the game is paused.
    NameInUse { name: Name, wait: Option<Duration> },
    /// The name looks too much like someone else's.
    NameTooSimilar { to: Name },
    /// The teacher lets in only those who were in.
    AdmissionClosed,
    /// The server knows as many names as it can.
    TooManyNames,
    /// The server has a class code.
    ClassCodeNeeded,
    /// That is not the class code.
    WrongClassCode,
    /// The name has a password.
    PasswordNeeded(Name),
    /// That is not the password.
    WrongPassword,
    /// The login could not be stored.
    LoginNotSaved,
}

/// What a client is asked at login.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Name,
    ClassCode,
    Password,
}

impl LoginRefusal {
    pub(crate) fn asks(&self) -> Question {
        match self {
            Self::NameInUse { .. }
            | Self::NameTooSimilar { .. }
            | Self::AdmissionClosed
            | Self::TooManyNames
            | Self::LoginNotSaved => Question::Name,
            Self::ClassCodeNeeded | Self::WrongClassCode => Question::ClassCode,
            Self::PasswordNeeded(_) | Self::WrongPassword => Question::Password,
        }
    }
}
