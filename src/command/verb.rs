//! What the table tells about a verb.

use super::table::{GeneralVerb, HouseVerb, LobbyVerb, TeacherVerb, Verb};
use crate::text::Lang;

/// A row of the table.
pub(super) struct Entry {
    pub(super) group: Group,
    pub(super) frame: Frame,
    pub(super) swedish: Wording,
    pub(super) english: Wording,
}

/// The headings of `kommandon`, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum Group {
    Table,
    Moving,
    Doors,
    Things,
    Characters,
    Company,
    House,
    Teams,
    Talk,
    Games,
    Other,
    Teacher,
}

/// What may follow a verb in a sentence. For `ge`, a held thing and then `till` and a second name.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub(super) object: Takes,
    pub(super) prepositions: &'static [Preposition],
}

/// What a verb's object can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Takes {
    Nothing,
    /// A door.
    Way,
    Thing,
    /// A thing that the player holds.
    Held,
    /// A door or a thing.
    Opening,
    /// Also a player, or the room.
    Anything,
    /// Words that name nothing in the room, such as a code.
    Text,
}

/// What joins a second name to a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Preposition {
    With,
    Into,
    At,
    To,
    About,
    /// None is typed: "ge Bo nyckeln".
    Unsaid,
}

/// A verb in one language.
pub(super) struct Wording {
    names: &'static str,
    arguments: &'static str,
    help: &'static str,
}

impl Wording {
    pub(super) const fn new([names, arguments, help]: [&'static str; 3]) -> Self {
        Self {
            names,
            arguments,
            help,
        }
    }
}

impl Verb {
    /// The word that messages use: `lås_upp`.
    pub(crate) fn name(self, lang: Lang) -> &'static str {
        self.names(lang).next().unwrap_or_default()
    }

    /// Its name, and then its aliases.
    pub(crate) fn names(self, lang: Lang) -> impl Iterator<Item = &'static str> {
        self.wording(lang).names.split_whitespace()
    }

    /// Whether `word` is its name in either language.
    pub(crate) fn is_named(self, word: &str) -> bool {
        self.name(Lang::Sv) == word || self.name(Lang::En) == word
    }

    /// Its name and what follows it: `ge SAK till NAMN`.
    pub(crate) fn usage(self, lang: Lang) -> String {
        let usage = format!("{} {}", self.name(lang), self.wording(lang).arguments);
        usage.trim_end().into()
    }

    /// A sentence or two on what it does.
    pub(crate) fn help(self, lang: Lang) -> &'static str {
        self.wording(lang).help
    }

    pub(crate) fn group(self) -> Group {
        self.entry().group
    }

    /// Whether its name stays with it even in a world that has an action of that name.
    pub(super) fn is_reserved(self) -> bool {
        use GeneralVerb::{Commands, Hint, LeaveTeam, Load, Map, Quit, Save, Team, Worlds};
        match self {
            Self::House(verb) => {
                !matches!(verb, HouseVerb::Use | HouseVerb::Again) && !self.gives_way()
            }
            Self::General(verb) => matches!(
                verb,
                Commands | Quit | Map | Hint | Save | Load | Worlds | Team | LeaveTeam
            ),
            _ => false,
        }
    }

    /// Whether a world's verb or door of the same name goes first. A released world may have one,
    /// from before this was a command, so any new verb gives way.
    pub(super) fn gives_way(self) -> bool {
        use HouseVerb as V;
        match self {
            Self::House(V::Talk | V::Ask | V::Follow | V::AskFor) => true,
            Self::House(
                V::Go
                | V::Look
                | V::Home
                | V::Open
                | V::Close
                | V::Unlock
                | V::Lock
                | V::Chop
                | V::Enter
                | V::Take
                | V::Drop
                | V::Inventory
                | V::Examine
                | V::Read
                | V::Eat
                | V::Drink
                | V::Put
                | V::Light
                | V::Douse
                | V::Give
                | V::Use
                | V::Locate
                | V::Again
                | V::Restart,
            ) => false,
            Self::General(verb) => matches!(verb, GeneralVerb::Goals | GeneralVerb::Ignore),
            _ => false,
        }
    }

    /// Whether words that do not fit it are its own business, even where it is also a verb of the
    /// house. "Spela schack" is told which games there are, but "lämna boken" is about a book.
    pub(super) fn keeps_its_refusal(self) -> bool {
        matches!(
            self,
            Self::Lobby(LobbyVerb::Play) | Self::General(GeneralVerb::Help) | Self::Teacher(_)
        )
    }

    /// Whether what follows it is a password or the teacher's code.
    pub(super) fn is_secret(self) -> bool {
        matches!(
            self,
            Self::General(GeneralVerb::Password | GeneralVerb::Teacher)
        )
    }

    /// Whether what follows it is passed on as it was typed.
    pub(super) fn takes_free_text(self) -> bool {
        self.is_secret() || matches!(self, Self::Chat(_) | Self::Teacher(TeacherVerb::Announce))
    }

    fn wording(self, lang: Lang) -> &'static Wording {
        let entry = self.entry();
        lang.pick(&entry.swedish, &entry.english)
    }
}

impl HouseVerb {
    pub(super) fn frame(self) -> Frame {
        Verb::House(self).entry().frame
    }
}
