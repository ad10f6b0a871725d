//! What a connection brings to its login.

use crate::base::Secret;
use crate::text::{Lang, Name};

/// How much a connection wants to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Client {
    Text,
    /// Reads text, and gets a [`Context`] for its own map. It becomes this after the login.
    Mud,
    /// Gets a [`Context`].
    Json,
    /// Also gets what the page draws. With the language that the page is shown in.
    Browser(Lang),
}

impl Client {
    pub(crate) fn is_page(self) -> bool {
        matches!(self, Self::Browser(_))
    }

    /// The language that the player chose before logging in.
    pub(super) fn lang(self) -> Option<Lang> {
        match self {
            Self::Browser(lang) => Some(lang),
            Self::Text | Self::Mud | Self::Json => None,
        }
    }
}

/// What a login leads into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entrance {
    Game,
    /// It is answered with a key, and the player stays wherever they are in the game.
    Workshop,
}

/// Who a connection says that it is, and its proofs so far.
#[derive(Clone, Debug)]
pub(crate) struct Claim {
    pub(crate) name: Name,
    pub(crate) client: Client,
    pub(crate) entrance: Entrance,
    /// Whether the page's language was chosen there, and so goes before the one that is stored.
    pub(crate) has_chosen_lang: bool,
    pub(crate) password: Option<Secret>,
    pub(crate) class_code: Option<Secret>,
    pub(crate) token: Option<Secret>,
    /// A token or a key to hand out if the login succeeds, since the engine draws no secrets.
    pub(crate) spare_token: Option<Secret>,
}

impl Claim {
    pub(crate) fn new(name: Name, client: Client) -> Self {
        Self {
            name,
            client,
            entrance: Entrance::Game,
            has_chosen_lang: false,
            password: None,
            class_code: None,
            token: None,
            spare_token: None,
        }
    }
}
