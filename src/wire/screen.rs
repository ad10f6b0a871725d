//! The frame of the text protocol: whole lines, and a prompt after every reply.

use super::editor::{Echo, InputRow};
use super::encoding::encode;
use super::profile::{Alphabet, Profile};
use super::telnet::END_OF_RECORD;
use super::{CRLF, PROMPT};
use crate::engine::Settings;

/// Events come many at a time in a crowd, and a buffer that grows for each is slow.
const ROOM_FOR_EVENTS: usize = 1024;

/// Where the last thing that was written left the cursor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Cursor {
    #[default]
    AtLineStart,
    AfterPrompt,
    /// At the start of a line, because events came while the prompt stood waiting.
    PastPrompt,
}

/// The bytes that a connection has yet to send, and how they are to look.
#[derive(Debug, Default)]
pub(super) struct Screen {
    pub(super) unsent: Vec<u8>,
    pub(super) profile: Profile,
    pub(super) settings: Settings,
    cursor: Cursor,
    latest_prompt: &'static str,
    /// Only where the server shows what is being typed.
    row: Option<Box<InputRow>>,
}

impl Screen {
    pub(super) fn new(profile: Profile) -> Self {
        Self {
            profile,
            row: profile.leaves_editing.then(Box::default),
            ..Self::default()
        }
    }

    pub(super) fn alphabet(&self) -> Alphabet {
        self.profile.alphabet(self.settings)
    }

    /// Writes the answer to a line. The user's own Enter has already moved the cursor down.
    pub(super) fn lines(&mut self, text: &str) {
        write_lines(text, self.alphabet(), &mut self.unsent);
        self.cursor = Cursor::AtLineStart;
    }

    pub(super) fn reply(&mut self, text: &str) {
        self.lines(text);
        if text.is_empty() {
            self.unsent.extend_from_slice(CRLF);
        }
        self.prompt(PROMPT);
    }

    pub(super) fn prompt(&mut self, prompt: &'static str) {
        self.latest_prompt = prompt;
        if self.row.is_some() {
            self.change_row(InputRow::draw);
        } else {
            self.write(prompt);
        }
        if self.profile.marks_prompts {
            self.unsent.extend(END_OF_RECORD);
        }
        self.cursor = Cursor::AfterPrompt;
    }

    /// Writes whole lines that the user did not ask for.
    pub(super) fn interrupt(&mut self, lines: &[u8]) {
        if !lines.is_empty() {
            if self.unsent.is_empty() {
                self.unsent.reserve(ROOM_FOR_EVENTS);
            }
            self.leave_prompt();
            self.unsent.extend_from_slice(lines);
        }
    }

    pub(super) fn leave_prompt(&mut self) {
        if self.cursor == Cursor::AfterPrompt {
            match self.row {
                Some(_) => self.change_row(|row, _, _| row.erase()),
                None => self.unsent.extend_from_slice(CRLF),
            }
            self.cursor = Cursor::PastPrompt;
        }
    }

    /// Moves down for an Enter that the client did not show.
    pub(super) fn show_enter(&mut self) {
        self.leave_prompt();
        self.cursor = Cursor::AtLineStart;
    }

    /// Draws the prompt again after events, for a person. A script counts prompts.
    pub(super) fn restore_prompt(&mut self) {
        let wanted = self.settings.redraw.unwrap_or(self.profile.redraws_prompt);
        if (wanted || self.row.is_some()) && self.cursor == Cursor::PastPrompt {
            self.prompt(self.latest_prompt);
        }
    }

    pub(super) fn echo(&mut self, echo: Echo) {
        self.cursor = match echo.is_finished {
            true => Cursor::AtLineStart,
            false => Cursor::AfterPrompt,
        };
        self.change_row(|row, prompt, columns| row.echo(echo, prompt, columns));
    }

    pub(super) fn resize(&mut self, columns: u16) {
        if self.row.is_some() {
            self.profile.width = Some(Profile::width_of(columns));
            self.leave_prompt();
        }
    }

    /// `change` is given the prompt and the window's width.
    fn change_row(&mut self, change: impl FnOnce(&mut InputRow, &str, usize) -> String) {
        if let Some(row) = &mut self.row {
            let columns = self.profile.width.unwrap_or_default().into();
            let text = change(row, self.latest_prompt, columns);
            self.write(&text);
        }
    }

    fn write(&mut self, text: &str) {
        let Alphabet { encoding, telnet } = self.alphabet();
        encode(encoding, telnet, text, &mut self.unsent);
    }
}

/// Ends each line in CRLF, and indents any that could be taken for a prompt.
pub(super) fn write_lines(text: &str, alphabet: Alphabet, out: &mut Vec<u8>) {
    const ROOM_FOR_LINE_ENDS: usize = 32;
    if text.is_empty() {
        return;
    }
    out.reserve(text.len() + ROOM_FOR_LINE_ENDS);
    for line in text.split('\n') {
        let start = out.len();
        encode(alphabet.encoding, alphabet.telnet, line, out);
        if out.get(start) == Some(&b'>') {
            out.insert(start, b' ');
        }
        out.extend_from_slice(CRLF);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_two_events(profile: Profile) -> Vec<u8> {
        let mut screen = Screen {
            profile,
            ..Screen::default()
        };
        screen.reply("Hall");
        screen.interrupt(b"a\r\n");
        screen.interrupt(b"b\r\n");
        screen.restore_prompt();
        screen.restore_prompt();
        screen.reply("");
        screen.unsent
    }

    #[test]
    fn a_script_gets_one_prompt_a_reply() {
        assert_eq!(
            after_two_events(Profile::default()),
            b"Hall\r\n> \r\na\r\nb\r\n\r\n> "
        );
    }

    #[test]
    fn a_terminal_gets_the_prompt_again_and_every_prompt_marked() {
        let profile = Profile {
            redraws_prompt: true,
            marks_prompts: true,
            ..Profile::default()
        };
        assert_eq!(
            after_two_events(profile),
            b"Hall\r\n> \xff\xef\r\na\r\nb\r\n> \xff\xef\r\n> \xff\xef"
        );
    }

    #[test]
    fn a_line_that_looks_like_a_prompt_is_indented() {
        let mut screen = Screen::default();
        screen.reply("> a\nb > c\n>");
        assert_eq!(screen.unsent, b" > a\r\nb > c\r\n >\r\n> ");
    }
}
