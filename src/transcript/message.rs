//! What a client of the JSON protocol is sent.

use serde::Deserialize;

/// A reply or an event, as far as a transcript can see it.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct ReceivedMessage {
    #[serde(rename = "type")]
    kind: String,
    pub(crate) ok: bool,
    pub(crate) code: String,
    pub(crate) text: String,
    pub(super) token: Option<String>,
}

impl ReceivedMessage {
    pub(crate) fn is_reply(&self) -> bool {
        self.kind == "reply"
    }

    /// The text without its colours, each of which runs from an escape to an `m`.
    pub(crate) fn plain_text(&self) -> String {
        let mut parts = self.text.split("\x1b[");
        let first = parts.next();
        let rest = parts.map(|part| part.split_once('m').map_or(part, |(_, text)| text));
        first.into_iter().chain(rest).collect()
    }
}
