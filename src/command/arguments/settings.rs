//! `inställningar` and `språk`.

use super::General;
use crate::command::vocabulary::WordKind;
use crate::command::words::{Word, fields, quote, trim, typed};
use crate::command::{Command, Setting, SettingChange, Unclear};
use crate::text::{Lang, fold};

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
