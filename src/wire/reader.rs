//! Turns a client's bytes into lines, whichever side edits them.

use std::time::Duration;

use super::editor::{Echo, LineEditor};
use super::line_reader::{Findings, LineReader};
use super::{Profile, Prompt, Protocol, Read};
use crate::command::{Command, Completions};

#[derive(Debug)]
pub(crate) enum Reader {
    /// The client edits each line itself, as telnet, netcat and programs do.
    Lines(LineReader),
    /// The client sends each key, as SSH does from a terminal.
    Keys(Box<LineEditor>),
}

/// What the input so far means for the output.
#[derive(Debug)]
pub(crate) enum Feedback {
    Findings(Findings),
    Echo(Echo),
}

impl Reader {
    pub(crate) fn new(profile: Profile) -> Self {
        match profile.leaves_editing {
            true => Self::Keys(Box::default()),
            false => Self::Lines(LineReader::default()),
        }
    }

    /// The client is then never probed.
    pub(crate) fn rule_out_telnet(&mut self) {
        if let Self::Lines(lines) = self {
            *lines = LineReader::plain();
        }
    }

    /// Takes what one read gave, where nothing means the end. `now` tells the time since the
    /// greeting, and is only called while that can matter.
    pub(crate) fn receive(&mut self, bytes: &[u8], now: impl FnOnce() -> Duration) {
        match self {
            Self::Lines(lines) => lines.receive(bytes, now),
            Self::Keys(editor) => editor.receive(bytes),
        }
    }

    pub(crate) fn has_ended(&self) -> bool {
        match self {
            Self::Lines(lines) => lines.has_ended(),
            Self::Keys(editor) => editor.has_ended(),
        }
    }

    /// Whether the client shows all that it is sent at once, where a program may stop reading.
    pub(crate) fn is_a_terminal(&self) -> bool {
        match self {
            Self::Lines(lines) => lines.is_a_terminal(),
            Self::Keys(_) => true,
        }
    }

    /// The next thing that the client has asked for, if all of it has come.
    pub(crate) fn next(&mut self, protocol: Protocol, prompt: Prompt) -> (Option<Read>, Feedback) {
        match self {
            Self::Lines(lines) => {
                let (read, findings) = lines.next(protocol, prompt);
                (read, Feedback::Findings(findings))
            }
            Self::Keys(editor) => {
                let (read, echo) = editor.next(prompt);
                (read, Feedback::Echo(echo))
            }
        }
    }

    /// How long to wait for input before calling [`Self::lose_patience`].
    pub(crate) fn patience(&self, prompt: Prompt) -> Option<Duration> {
        match self {
            Self::Lines(lines) => lines.patience(prompt),
            Self::Keys(_) => None,
        }
    }

    pub(crate) fn lose_patience(&mut self) {
        if let Self::Lines(lines) = self {
            lines.lose_patience();
        }
    }

    pub(super) fn probe_if_a_person(&mut self, command: &Command) {
        if let Self::Lines(lines) = self {
            lines.probe_if_a_person(command);
        }
    }

    pub(super) fn has_history(&self) -> bool {
        matches!(self, Self::Keys(_))
    }

    /// Adds a line to the history, if there is one.
    pub(super) fn remember(&mut self, line: &str) {
        if let Self::Keys(editor) = self {
            editor.remember(line);
        }
    }

    /// Answers [`super::Query::Completions`]. It gives the words to choose between, if any.
    pub(crate) fn complete(&mut self, words: &Completions) -> Vec<String> {
        match self {
            Self::Lines(_) => Vec::new(),
            Self::Keys(editor) => editor.complete(words),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::command::{self, Situation};
    use crate::text::Lang;
    use crate::world;

    #[test]
    fn a_typed_request_for_the_settings_draws_the_probe_in_the_house_and_outside() {
        let world = Arc::new(world::read("test", "room Hall\nstart Hall").world.unwrap());
        for situation in [Situation::in_house(&world), Situation::default()] {
            for (line, is_probed) in [("inställningar", true), ("settings", true), ("visa", false)]
            {
                let mut reader = Reader::Lines(LineReader::default());
                for (text, seconds) in [("Bo", 0), (line, 5)] {
                    reader.receive(format!("{text}\r\n").as_bytes(), || {
                        Duration::from_secs(seconds)
                    });
                    reader.next(Protocol::Text, Prompt::Command);
                }
                reader.probe_if_a_person(&command::parse(line, &situation, Lang::Sv));
                let (_, Feedback::Findings(findings)) =
                    reader.next(Protocol::Text, Prompt::Command)
                else {
                    panic!("a terminal gives findings");
                };
                assert_eq!(!findings.telnet_bytes.is_empty(), is_probed, "{line}");
            }
        }
    }
}
