//! The renderings of an event that a crowd shares.

use super::profile::Alphabet;
use super::{json, screen};
use crate::engine::Event;
use crate::render::{self, Viewer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Text(Alphabet),
    Json,
}

/// An event as one kind of listener gets it.
pub(super) struct Rendering {
    view: (Viewer, Format),
    pub(super) text: String,
    /// Whole lines, ready to send.
    pub(super) bytes: Vec<u8>,
}

/// An event on its way to its listeners. It is rendered once a view, however many they are.
pub(crate) struct Broadcast<'a> {
    pub(super) event: &'a Event,
    renderings: Vec<Rendering>,
}

impl<'a> Broadcast<'a> {
    pub(crate) fn new(event: &'a Event) -> Self {
        Self {
            event,
            renderings: Vec::new(),
        }
    }

    pub(super) fn rendering(&mut self, viewer: Viewer, format: Format) -> &Rendering {
        let view = (viewer, format);
        let known = self.renderings.iter().position(|known| known.view == view);
        let index = known.unwrap_or_else(|| {
            let text = render::event(self.event, viewer);
            let mut bytes = Vec::new();
            match format {
                Format::Text(alphabet) => screen::write_lines(&text, alphabet, &mut bytes),
                Format::Json => {
                    let mut message = json::Message::event(self.event, &text, None);
                    if viewer.is_page {
                        message = message.with_ui(json::ui::for_all(self.event, viewer.lang));
                    }
                    message.write(&mut bytes);
                }
            }
            self.renderings.push(Rendering { view, text, bytes });
            self.renderings.len() - 1
        });
        &self.renderings[index]
    }
}
