//! The bytes of a line so far. Some clients send every key as it is pressed, the erasing ones too.

use unicode_normalization::char::is_combining_mark;

use crate::wire::MAX_LINE_BYTES;
use crate::wire::keys::{BACKSPACE, Key, KeyReader, RUB_OUT, ctrl};

const CTRL_U: u8 = ctrl(b'U');

#[derive(Debug, Default)]
pub(super) struct LineBuffer {
    line: Vec<u8>,
    too_long: bool,
    keys: KeyReader,
}

impl LineBuffer {
    /// Takes one byte. Erasing keys erase, and escape sequences are dropped whole.
    pub(super) fn press(&mut self, byte: u8) {
        match self.keys.read(byte) {
            Some(Key::Byte(BACKSPACE | RUB_OUT)) => self.erase_character(),
            Some(Key::Byte(CTRL_U)) => self.erase_line(),
            Some(Key::Byte(byte @ 1..)) => self.push(&[byte]),
            _ => {}
        }
    }

    /// Adds bytes as they are.
    pub(super) fn push(&mut self, bytes: &[u8]) {
        let fitting = bytes.len().min(MAX_LINE_BYTES - self.line.len());
        self.too_long |= fitting < bytes.len();
        self.line.extend_from_slice(&bytes[..fitting]);
    }

    pub(super) fn is_in_escape_sequence(&self) -> bool {
        !matches!(self.keys, KeyReader::Outside)
    }

    /// The encoding is not known yet, but a tail that is valid UTF-8 is hardly anything else.
    pub(super) fn erase_character(&mut self) {
        loop {
            let tail = &self.line[self.line.len().saturating_sub(char::MAX_LEN_UTF8)..];
            let last = tail
                .utf8_chunks()
                .last()
                .filter(|chunk| chunk.invalid().is_empty())
                .and_then(|chunk| chunk.valid().chars().next_back());
            let length = last.map_or(1, char::len_utf8);
            self.line.truncate(self.line.len().saturating_sub(length));
            if !last.is_some_and(is_combining_mark) {
                return;
            }
        }
    }

    pub(super) fn erase_line(&mut self) {
        *self = Self::default();
    }

    pub(super) fn is_empty(&self) -> bool {
        self.line.is_empty() && !self.too_long
    }

    /// Hands over the line and its memory, or `None` if it was too long.
    pub(super) fn finish(&mut self) -> Option<Vec<u8>> {
        let Self { line, too_long, .. } = std::mem::take(self);
        (!too_long).then_some(line)
    }
}
