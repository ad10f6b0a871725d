//! How one connection is shown things.

use crate::command::{Encoding, Setting};
use crate::engine::Settings;
use crate::render::Viewer;
use crate::text::Lang;

/// What a client has turned out to be. The default is a plain one, such as netcat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Profile {
    pub(crate) colour: bool,
    pub(crate) width: Option<u16>,
    pub(crate) graphics: bool,
    pub(crate) spoken: bool,
    pub(crate) is_page: bool,
    /// UTF-8, unless given.
    pub(crate) encoding: Option<Encoding>,
    pub(crate) telnet: bool,
    pub(crate) marks_prompts: bool,
    pub(crate) gmcp: bool,
    pub(crate) redraws_prompt: bool,
    /// The client leaves it to the server to show and edit the line being typed.
    pub(crate) leaves_editing: bool,
}

impl Profile {
    /// The page turns colours into styles. It draws boards and maps itself, and wants them in words.
    pub(crate) fn of_page() -> Self {
        Self {
            colour: true,
            spoken: true,
            is_page: true,
            ..Self::default()
        }
    }

    /// A terminal of the type that `TERM` names, whose lines the server edits.
    pub(crate) fn of_terminal(term: &str, columns: u16) -> Self {
        Self {
            colour: Self::has_colour(term),
            width: Some(Self::width_of(columns)),
            graphics: true,
            leaves_editing: true,
            ..Self::default()
        }
    }

    pub(super) fn has_colour(term: &str) -> bool {
        !term.eq_ignore_ascii_case("dumb")
    }

    /// What to wrap to in a window of that many columns, where 0 means that it has not said.
    pub(super) fn width_of(columns: u16) -> u16 {
        const USUAL_WIDTH: u16 = 80;
        match columns {
            0 => USUAL_WIDTH,
            _ => columns.clamp(*Setting::WIDTHS.start(), *Setting::WIDTHS.end()),
        }
    }

    /// The player's own choices win over what was detected.
    pub(super) fn viewer(self, settings: Settings, lang: Lang) -> Viewer {
        let unicode = self.alphabet(settings).encoding == Encoding::Utf8;
        Viewer {
            lang: settings.lang.unwrap_or(lang),
            colour: settings.colour.unwrap_or(self.colour),
            width: settings.width.or(self.width).filter(|&width| width > 0),
            graphics: unicode && settings.graphics.unwrap_or(self.graphics),
            spoken: settings.spoken || self.spoken,
            is_page: self.is_page,
        }
    }

    pub(super) fn alphabet(self, settings: Settings) -> Alphabet {
        Alphabet {
            encoding: settings
                .encoding
                .or(self.encoding)
                .unwrap_or(Encoding::Utf8),
            telnet: self.telnet,
        }
    }
}

/// How text becomes bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Alphabet {
    pub(super) encoding: Encoding,
    pub(super) telnet: bool,
}
