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

    /// The text without its colours.
    pub(crate) fn plain_text(&self) -> String {
        anstream::adapter::strip_str(&self.text).to_string()
    }
}
