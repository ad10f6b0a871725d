//! Everything that a player can be told, as data. `render` and `wire` give it words.

mod chat;
mod general;
mod listing;
mod login;
mod overview;
mod results;
mod teacher;
mod team;
mod workshop;

pub(crate) use chat::{ChatEvent, ChatRefusal};
pub(crate) use general::{Comings, GeneralEvent, GeneralRefusal, PlayerWhereabouts, Sighting};
pub(crate) use listing::{ListedName, ListedThing, Listing, ThingSpot};
pub(crate) use login::{LoginRefusal, Question};
pub(crate) use overview::{Overview, PupilReport, TeamReport};
pub(crate) use results::{SheetPart, SheetRow, Tally, WorldResults};
pub(crate) use teacher::{Destination, Loss, TeacherEvent, TeacherRefusal};
pub(crate) use team::{TeamEvent, TeamListing, TeamRefusal, WorldListing};
pub(crate) use workshop::WorkshopRefusal;

use super::tables::{TableEvent, TableRefusal};
use crate::command::Unclear;
use crate::house;
use crate::text::Name;

/// Declares an enum that only gathers other enums, whose variants' names are the stable codes.
macro_rules! gather {
    ($(#[$doc:meta])* $name:ident { $($variant:ident($inner:ty)),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Debug)]
        pub(crate) enum $name {
            $($variant($inner)),*
        }

        $(impl From<$inner> for $name {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        })*

        #[cfg(test)]
        impl $name {
            /// The variants' names, of each enum that is gathered.
            pub(crate) const CODES: &[&[&str]] = &[$(<$inner as strum::VariantNames>::VARIANTS),*];
        }

        impl From<&$name> for &'static str {
            fn from(gathered: &$name) -> Self {
                match gathered {
                    $($name::$variant(inner) => inner.into()),*
                }
            }
        }
    };
}

gather! {
    /// Something that happened, or an answer to a question.
    Event {
        House(house::Event),
        Table(TableEvent),
        Chat(ChatEvent),
        General(GeneralEvent),
        Team(TeamEvent),
        Teacher(TeacherEvent),
        Refused(Refusal),
    }
}

gather! {
    /// Why a line changed nothing.
    Refusal {
        Unclear(Unclear),
        House(house::Refusal),
        Table(TableRefusal),
        Chat(ChatRefusal),
        General(GeneralRefusal),
        Login(LoginRefusal),
        Team(TeamRefusal),
        Teacher(TeacherRefusal),
    }
}

/// Keeps the refusals' codes out of the events' list.
#[cfg(test)]
impl strum::VariantNames for Refusal {
    const VARIANTS: &[&str] = &[];
}

impl Event {
    /// The same in every language and every release.
    pub(crate) fn code(&self) -> &'static str {
        self.into()
    }

    /// Who spoke and their very words, if this is talk.
    pub(crate) fn speech(&self) -> Option<(&Name, &str)> {
        match self {
            Self::Chat(chat) => chat.speech(),
            Self::Teacher(TeacherEvent::Announcement { from, text }) => Some((from, text)),
            _ => None,
        }
    }
}
