//! The settings that a player can change, and their names.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::words::{Word, texts};
use crate::text::{Lang, fits};

/// A setting and its new value. `None` is `auto`. [`Setting`] is the same without the values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumDiscriminants)]
#[strum_discriminants(name(Setting), vis(pub(crate)), derive(VariantArray))]
pub(crate) enum SettingChange {
    Colour(Option<bool>),
    Width(Option<u16>),
    Graphics(Option<bool>),
    Encoding(Option<Encoding>),
    Prompt(Option<bool>),
    ScreenReader(bool),
    Language(Option<Lang>),
}

/// The encodings that terminals use for Swedish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
pub(crate) enum Encoding {
    #[strum(to_string = "utf-8", serialize = "utf8")]
    Utf8,
    #[strum(to_string = "cp850", serialize = "850", serialize = "cp437")]
    Cp850,
    #[strum(
        to_string = "windows-1252",
        serialize = "cp1252",
        serialize = "1252",
        serialize = "latin1",
        serialize = "latin-1",
        serialize = "iso-8859-1"
    )]
    Windows1252,
}

impl Setting {
    pub(crate) const WIDTHS: RangeInclusive<u16> = 20..=500;

    /// The Swedish name, the English name, and then others that are understood.
    fn names(self) -> &'static [&'static str] {
        match self {
            Self::Colour => &["färg", "colour", "color", "färger"],
            Self::Width => &["bredd", "width", "radbrytning", "wrap"],
            Self::Graphics => &["grafik", "graphics"],
            Self::Encoding => &["kodning", "encoding", "teckenkodning", "charset"],
            Self::Prompt => &["prompt", "prompt"],
            Self::ScreenReader => &["skärmläsare", "screenreader"],
            Self::Language => &["språk", "language"],
        }
    }

    pub(crate) fn name(self, lang: Lang) -> &'static str {
        self.names()[lang.pick(0, 1)]
    }

    /// The setting that `words` start with, and the words after its name.
    pub(super) fn starting(words: &[Word]) -> Option<(Self, &[Word])> {
        (1..=2).find_map(|length| {
            let (name, rest) = words.split_at_checked(length)?;
            let name = texts(name).concat();
            let is_named = |setting: &&Self| setting.names().iter().any(|known| fits(&name, known));
            Some((*Self::VARIANTS.iter().find(is_named)?, rest))
        })
    }
}
