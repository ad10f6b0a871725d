//! A client that speaks JSON lines.

use serde_json::{Value, json};

use super::Client;

pub struct JsonClient {
    pub raw: Client,
    greeting_ended: bool,
    events: Vec<Value>,
}

impl JsonClient {
    pub fn new(raw: Client) -> Self {
        Self {
            raw,
            greeting_ended: false,
            events: Vec::new(),
        }
    }

    pub fn ask(&mut self, command: &str) -> Value {
        self.request(&json!({ "cmd": command }))
    }

    pub fn request(&mut self, request: &Value) -> Value {
        self.raw.send(&request.to_string());
        self.reply()
    }

    /// The next reply. Events before it are kept for [`events`](Self::events).
    pub fn reply(&mut self) -> Value {
        loop {
            match self.message() {
                reply if reply["type"] == "reply" => return reply,
                event => self.events.push(event),
            }
        }
    }

    /// Every event that has been caused since the last call.
    pub fn events(&mut self) -> Vec<Value> {
        self.ask("");
        std::mem::take(&mut self.events)
    }

    pub fn message(&mut self) -> Value {
        if !std::mem::replace(&mut self.greeting_ended, true) {
            assert_eq!(self.raw.read_until("\n"), "\r\n");
        }
        let line = self.raw.read_until("\n");
        serde_json::from_str(&line).unwrap_or_else(|error| panic!("{error} in {line:?}"))
    }
}
