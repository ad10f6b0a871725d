//! `inställningar` and `språk`.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::General;
use crate::command::vocabulary::WordKind;
use crate::command::words::{Word, fields, quote, texts, trim, typed};
use crate::command::{Command, Unclear};
use crate::text::{Lang, fits, fold};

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
    fn starting(words: &[Word]) -> Option<(Self, &[Word])> {
        (1..=2).find_map(|length| {
            let (name, rest) = words.split_at_checked(length)?;
            let name = texts(name).concat();
            let is_named = |setting: &&Self| setting.names().iter().any(|known| fits(&name, known));
            Some((*Self::VARIANTS.iter().find(is_named)?, rest))
        })
    }
}

pub(super) fn read(rest: &[Word]) -> Command {
    match (Setting::starting(rest), fields(rest).next()) {
        (Some((setting, value)), _) => change(setting, value),
        (None, Some(name)) if !rest.iter().all(super::is_idle) => {
            Unclear::UnknownSetting(quote(name)).into()
        }
        (None, _) => Command::General(General::Settings),
    }
}

/// "Färg av" needs no `inställningar` before it.
pub(in crate::command) fn without_verb(words: &[Word]) -> Option<Command> {
    let (setting, value) = Setting::starting(words)?;
    Some(change(setting, value)).filter(|command| !command.is_misread())
}

pub(super) fn change(setting: Setting, value: &[Word]) -> Command {
    let value = trim(value, |word| {
        word.is_any(&[WordKind::Filler, WordKind::To]) && !word.is(WordKind::On)
    });
    let (text, switch) = (fold(typed(value)), switch(value));
    let columns = || match text.parse() {
        Ok(width) => (width == 0 || Setting::WIDTHS.contains(&width)).then_some(width),
        Err(_) => (switch == Some(false)).then_some(0),
    };
    let change = match setting {
        Setting::Colour => or_auto(&text, switch).map(SettingChange::Colour),
        Setting::Graphics => or_auto(&text, switch).map(SettingChange::Graphics),
        Setting::Prompt => or_auto(&text, switch).map(SettingChange::Prompt),
        Setting::Width => or_auto(&text, columns()).map(SettingChange::Width),
        Setting::Encoding => or_auto(&text, text.parse().ok()).map(SettingChange::Encoding),
        Setting::Language => or_auto(&text, Lang::parse(&text)).map(SettingChange::Language),
        Setting::ScreenReader => switch.map(SettingChange::ScreenReader),
    };
    change.map_or_else(|| Unclear::BadSetting(setting).into(), Command::Setting)
}

/// `Some(None)` for `auto`, and `None` for what the setting cannot be.
fn or_auto<T>(text: &str, chosen: Option<T>) -> Option<Option<T>> {
    if text == "auto" {
        Some(None)
    } else {
        chosen.map(Some)
    }
}

/// Reads `på` or `av`, and their like.
pub(super) fn switch(words: &[Word]) -> Option<bool> {
    match words {
        [word] if word.is_any(&[WordKind::On, WordKind::Off]) => Some(word.is(WordKind::On)),
        _ => None,
    }
}
