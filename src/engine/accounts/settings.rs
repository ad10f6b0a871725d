//! How a player wants things shown.

use crate::command::{Encoding, Setting, SettingChange};
use crate::text::Lang;

/// A player's choices. `None` leaves the matter to what was detected, or to the server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) lang: Option<Lang>,
    pub(crate) colour: Option<bool>,
    /// The columns to wrap to. Zero turns wrapping off.
    pub(crate) width: Option<u16>,
    /// Line drawing and card suits.
    pub(crate) graphics: Option<bool>,
    pub(crate) encoding: Option<Encoding>,
    /// Whether the prompt is drawn again after an event.
    pub(crate) redraw: Option<bool>,
    /// For a screen reader: boards and maps become sentences.
    pub(crate) spoken: bool,
}

impl Settings {
    /// Gives which setting it was.
    pub(in crate::engine) fn apply(&mut self, change: SettingChange) -> Setting {
        match change {
            SettingChange::Colour(colour) => self.colour = colour,
            SettingChange::Graphics(graphics) => self.graphics = graphics,
            SettingChange::Prompt(redraw) => self.redraw = redraw,
            SettingChange::Width(width) => self.width = width,
            SettingChange::Encoding(encoding) => self.encoding = encoding,
            SettingChange::Language(lang) => self.lang = lang,
            SettingChange::ScreenReader(spoken) => self.spoken = spoken,
        }
        change.into()
    }
}
