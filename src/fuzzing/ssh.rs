//! The keys that a terminal sends over SSH, where the server edits the line.

use std::time::Duration;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::Reached;
use super::connection::Connection;
use super::harmless::{assert_harmless, without_escapes};
use super::stage::BRON;
use crate::engine::{Client, Question};
use crate::render::fault;
use crate::text::Lang;
use crate::wire::{MAX_LINE_BYTES, Profile, Protocol};

// No text in UTF-8 has these bytes.
const BO_SPEAKS: u8 = 0xfe;
const RESIZE: u8 = 0xff;

/// The input is the keys. At the byte `fe` Bo says something, and at `ff` the window gets as many
/// columns as there are keys before it, since the last of the two.
pub fn ssh(bytes: &[u8]) -> Reached {
    let mut window = Window::new();
    for piece in bytes.split_inclusive(|&byte| byte >= BO_SPEAKS) {
        window.press(piece);
        match piece {
            [.., BO_SPEAKS] => window.connection.let_bo_type("säg hej"),
            [keys @ .., RESIZE] => window.resize(u16::try_from(keys.len()).unwrap_or(u16::MAX)),
            _ => {}
        }
        window.show_output();
        window.check_row();
    }
    window.press(&[]);
    window.connection.server.reached
}

struct Window {
    connection: Connection,
    profile: Profile,
    /// What stands on the row that the cursor is on.
    row: String,
}

impl Window {
    fn new() -> Self {
        let profile = Profile::of_terminal("xterm", 40);
        Self {
            connection: Connection::new(BRON.serve_with_eva(), Client::Text, profile),
            profile,
            row: String::new(),
        }
    }

    fn resize(&mut self, columns: u16) {
        self.connection.writer.resize(columns);
        self.profile = Profile::of_terminal("xterm", columns);
    }

    fn press(&mut self, keys: &[u8]) {
        self.connection
            .intake
            .reader
            .receive(keys, || Duration::ZERO);
        loop {
            let line = self.connection.next_line();
            self.show_output();
            let Some(line) = line else { return };
            if let Ok(text) = &line {
                assert!(text.len() <= MAX_LINE_BYTES && !text.contains('\n'));
                assert_harmless(text);
            }
            let output = self.connection.answer(&line);
            self.show(&output);
        }
    }

    fn show_output(&mut self) {
        let output = self.connection.take_output();
        self.show(&output);
    }

    /// Nothing but colours, erasing and steps to the left may steer the terminal.
    fn show(&mut self, output: &[u8]) {
        if output.is_empty() || !self.draws_utf8() {
            return;
        }
        let text = str::from_utf8(output).expect("UTF-8");
        let new_rows = ["\r\n", "\r\x1b[K", "\x1b[H\x1b[2J"].into_iter();
        let text = new_rows.fold(text.to_owned(), |text, it| text.replace(it, "\n"));
        let text = without_escapes(&text, &['m', 'D']);
        assert_harmless(&text);
        match text.rsplit_once('\n') {
            Some((_, last_row)) => self.row = last_row.to_owned(),
            None => self.row += &text,
        }
    }

    /// The line being typed keeps to one row, and a password is shown only as stars.
    fn check_row(&mut self) {
        let Some(prompt) = self
            .connection
            .writer
            .prompt()
            .filter(|_| self.draws_utf8())
        else {
            return;
        };
        let row = &self.row;
        // Some terminals go letter by letter, and others join emoji.
        let width = row.width().max(row.chars().filter_map(char::width).sum());
        assert!(Some(width) < self.profile.width.map(usize::from), "{row:?}");
        if prompt.is_for_password() {
            let asked = row.strip_prefix(fault::question(Question::Password, Lang::Sv));
            let typed = asked.or(row.strip_prefix("> ")).unwrap_or(row);
            assert!(typed.chars().all(|it| "*…".contains(it)), "{row:?}");
            self.connection.server.reached.push("password_hidden");
        }
    }

    /// False for good once the player has chosen JSON or another encoding, or has been turned away.
    fn draws_utf8(&self) -> bool {
        self.connection.intake.protocol() == Protocol::Text
            && self.connection.server.reached.last() != Some(&"ssh_request")
            && !self.connection.has_chosen_encoding
    }
}
