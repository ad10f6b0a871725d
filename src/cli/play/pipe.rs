//! Lines from a pipe or a file, in any encoding and with any line ends.

use std::io::{self, BufRead, Cursor, Read};

use encoding_rs::{Encoding, UTF_8};

use super::Typed;
use crate::text::{MAX_FILE_BYTES, decode};
use crate::wire::{Guess, MAX_LINE_BYTES};

pub(super) struct Lines<'a> {
    bytes: io::Bytes<Box<dyn BufRead + 'a>>,
    encoding: Guess,
    /// An LF may follow. It is not waited for, since the writer may be waiting for the reply.
    after_cr: bool,
}

impl<'a> Lines<'a> {
    /// Waits for the first bytes, which tell whether the input is UTF-16.
    pub(super) fn new(mut input: impl BufRead + 'a) -> io::Result<Self> {
        let mark = Encoding::for_bom(input.fill_buf()?);
        let is_utf16 = mark.is_some_and(|(encoding, _)| encoding != UTF_8);
        let input: Box<dyn BufRead> = if is_utf16 {
            // Only files come like that, so there is an end to read to.
            let mut whole = Vec::new();
            input.take(MAX_FILE_BYTES + 1).read_to_end(&mut whole)?;
            if whole.len() as u64 > MAX_FILE_BYTES {
                return Err(io::ErrorKind::FileTooLarge.into());
            }
            Box::new(Cursor::new(decode(&whole)))
        } else {
            Box::new(input)
        };
        Ok(Self {
            bytes: input.bytes(),
            encoding: Guess::default(),
            after_cr: false,
        })
    }

    /// Of a line that is too long, only enough is kept for the server to refuse it.
    pub(super) fn read(&mut self) -> Typed {
        let mut line = Vec::new();
        loop {
            let byte = self.bytes.next().transpose()?;
            let after_cr = std::mem::replace(&mut self.after_cr, byte == Some(b'\r'));
            match byte {
                Some(b'\n' | 0) if after_cr => {}
                None if line.is_empty() => return Ok(None),
                None | Some(b'\r' | b'\n') => break,
                Some(byte) if line.len() <= MAX_LINE_BYTES => line.push(byte),
                Some(_) => {}
            }
        }
        let guessed = self.encoding.read(line.clone());
        Ok(Some(guessed.unwrap_or_else(|_| {
            String::from_utf8_lossy(&line).into_owned()
        })))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(input: &[u8]) -> Vec<String> {
        let mut lines = Lines::new(input).unwrap();
        std::iter::from_fn(|| lines.read().unwrap())
            .map(|line| crate::text::clean(&line).into_owned())
            .collect()
    }

    #[test]
    fn every_way_of_saving_gives_the_same_lines() {
        let utf16: Vec<_> = "\u{feff}gå N\r\n\r\nvisa"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let inputs: [&[u8]; 4] = [
            "gå N\n\nvisa\n".as_bytes(),
            "\u{feff}gå N\r\n\r\nvisa".as_bytes(),
            b"g\xe5 N\r\rvisa\r",
            &utf16,
        ];
        for input in inputs {
            assert_eq!(lines(input), ["gå N", "", "visa"], "{input:?}");
        }
    }

    #[test]
    fn a_line_past_the_limit_is_not_kept_whole() {
        let longest = "a".repeat(MAX_LINE_BYTES);
        assert_eq!(
            lines(format!("{longest}{longest}\nvisa").as_bytes()),
            [&format!("{longest}a"), "visa"]
        );
    }
}
