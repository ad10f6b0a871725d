//! What the teacher can turn on and off for the pupils, with `tillåt`.

use strum::VariantArray;

use crate::command::words::{Word, texts};
use crate::text::{Lang, fits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub(crate) enum Permission {
    /// To found, join and leave teams.
    Teams,
    /// To sit or watch at the tables.
    Games,
    Hints,
    Workshop,
}

impl Permission {
    pub(crate) const ALL: &[Self] = Self::VARIANTS;

    /// The Swedish name, the English name, and then others that are understood.
    fn names(self) -> &'static [&'static str] {
        match self {
            Self::Teams => &["lagbyte", "teams", "lagbyten", "lag", "bytalag", "team"],
            Self::Games => &["spel", "games", "spelen", "spela", "bord", "game", "tables"],
            Self::Hints => &[
                "ledtrådar",
                "hints",
                "ledtråd",
                "ledtrådarna",
                "tips",
                "hint",
            ],
            Self::Workshop => &["verkstad", "workshop", "verkstaden"],
        }
    }

    pub(crate) fn name(self, lang: Lang) -> &'static str {
        self.names()[lang.pick(0, 1)]
    }

    pub(super) fn read(words: &[Word]) -> Option<Self> {
        let typed = texts(words).concat();
        let is_named = |it: &Self| it.names().iter().any(|name| fits(&typed, name));
        Self::ALL.iter().copied().find(is_named)
    }
}
