//! Finds out which encoding a client types in, and answers in the same one.

use oem_cp::code_table::{DECODING_TABLE_CP850, ENCODING_TABLE_CP850};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::telnet::IAC;
use crate::command::Encoding;

/// The first byte of å, ä, ö, Å, Ä and Ö in UTF-8.
const SWEDISH_LEAD: u8 = 0xc3;

/// How many of the line's bytes are `åäöÅÄÖ`, if it is in this single-byte encoding.
fn swedish_letters(encoding: Encoding, line: &[u8]) -> usize {
    let letters: &[u8] = match encoding {
        Encoding::Utf8 => b"",
        Encoding::Cp850 => b"\x86\x84\x94\x8f\x8e\x99",
        Encoding::Windows1252 => b"\xe5\xe4\xf6\xc5\xc4\xd6",
    };
    line.iter().filter(|byte| letters.contains(byte)).count()
}

fn decode(encoding: Encoding, line: &[u8]) -> String {
    match encoding {
        Encoding::Utf8 => String::from_utf8_lossy(line).into_owned(),
        Encoding::Cp850 => oem_cp::decode_string_complete_table(line, &DECODING_TABLE_CP850),
        Encoding::Windows1252 => {
            let (text, _) = encoding_rs::WINDOWS_1252.decode_without_bom_handling(line);
            text.into_owned()
        }
    }
}

/// Adds the text to `out`. What the encoding lacks becomes the nearest thing in ASCII.
///
/// The byte 255 starts a telnet command, so it is doubled for `telnet` and kept from all others.
pub(super) fn encode(encoding: Encoding, telnet: bool, text: &str, out: &mut Vec<u8>) {
    let byte_for: fn(char) -> Option<u8> = match encoding {
        Encoding::Utf8 => return out.extend_from_slice(text.as_bytes()),
        Encoding::Cp850 => |c| oem_cp::encode_char_checked(c, &ENCODING_TABLE_CP850),
        // Only the part shared with Latin-1, where the other bytes are control codes.
        Encoding::Windows1252 => |c| u8::try_from(c).ok(),
    };
    for c in text.chars().filter(|&c| !is_combining_mark(c)) {
        match byte_for(c) {
            Some(IAC) if telnet => out.extend([IAC, IAC]),
            Some(IAC) | None => approximate(c, out),
            Some(byte) => out.push(byte),
        }
    }
}

fn approximate(c: char, out: &mut Vec<u8>) {
    match c {
        '‘' | '’' | '‚' => out.push(b'\''),
        '“' | '”' | '„' => out.push(b'"'),
        '‐'..='―' | '−' => out.push(b'-'),
        '•' => out.push(b'*'),
        '\u{a0}' => out.push(b' '),
        _ => {
            let before = out.len();
            let parts = c.nfkd().filter_map(|part| u8::try_from(part).ok());
            out.extend(parts.filter(|&part| part.is_ascii_alphanumeric() || part == b'.'));
            if out.len() == before {
                out.push(b'?');
            }
        }
    }
}

/// Half of a letter was lost on the way, so the line cannot be trusted.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Damaged;

/// A client's encoding, as far as its lines have shown.
#[derive(Debug, Default)]
pub(crate) struct Guess {
    /// `None` stands for UTF-8, which is taken for granted.
    legacy: Option<Encoding>,
    /// UTF-8 has been seen, and no stray byte since.
    sure_of_utf8: bool,
}

impl Guess {
    pub(super) fn encoding(&self) -> Encoding {
        self.legacy.unwrap_or(Encoding::Utf8)
    }

    pub(super) fn is_sure_of_utf8(&self) -> bool {
        self.sure_of_utf8
    }

    /// Answers in this encoding until a letter shows that it is another.
    pub(super) fn assume(&mut self, encoding: Encoding) {
        self.legacy = Some(encoding);
    }

    pub(super) fn settle_on_utf8(&mut self) {
        self.legacy = None;
        self.sure_of_utf8 = true;
    }

    pub(crate) fn read(&mut self, line: Vec<u8>) -> Result<String, Damaged> {
        match String::from_utf8(line) {
            Ok(text) => {
                if !text.is_ascii() {
                    self.settle_on_utf8();
                }
                Ok(text)
            }
            Err(error) => self.read_other(error.as_bytes()),
        }
    }

    fn read_other(&mut self, line: &[u8]) -> Result<String, Damaged> {
        if line
            .utf8_chunks()
            .any(|chunk| chunk.invalid() == [SWEDISH_LEAD])
        {
            return Err(Damaged);
        }
        if line.contains(&SWEDISH_LEAD) {
            self.settle_on_utf8();
            return Ok(decode(Encoding::Utf8, line));
        }
        // Among equals the last wins, so the present encoding is kept.
        let likeliest = [Encoding::Cp850, Encoding::Windows1252, self.encoding()]
            .into_iter()
            .max_by_key(|&encoding| swedish_letters(encoding, line))
            .unwrap_or(Encoding::Utf8);
        let one_stray_byte = self.sure_of_utf8 && swedish_letters(likeliest, line) < 2;
        if !one_stray_byte {
            self.legacy = (likeliest != Encoding::Utf8).then_some(likeliest);
        }
        self.sure_of_utf8 &= likeliest == Encoding::Utf8;
        Ok(decode(likeliest, line))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn encoded(encoding: Encoding, text: &str) -> Vec<u8> {
        let mut out = Vec::new();
        encode(encoding, false, text, &mut out);
        out
    }

    #[test]
    fn the_first_swedish_letter_tells_the_encoding() {
        for encoding in [Encoding::Utf8, Encoding::Cp850, Encoding::Windows1252] {
            for word in ["gå", "läs", "ö", "Åsa", "Ägg", "Örjan", "åäöÅÄÖé"] {
                let mut guess = Guess::default();
                assert_eq!(guess.read(encoded(encoding, word)).unwrap(), word);
                assert_eq!(guess.encoding(), encoding);
            }
        }
    }

    #[test]
    fn a_stray_byte_does_not_switch_it_for_good() {
        let mut guess = Guess::default();
        guess.read(b"x\x86".into()).unwrap();
        guess.read("gå".into()).unwrap();
        assert_eq!(guess.encoding(), Encoding::Utf8);
        assert_eq!(guess.read(b"g\xe5".into()).unwrap(), "gå");
        assert_eq!(guess.encoding(), Encoding::Utf8);
        assert_eq!(
            guess.read(b"s\xc3\xa4g \x86".into()).unwrap(),
            "säg \u{fffd}"
        );
        assert_eq!(guess.encoding(), Encoding::Utf8);
    }

    #[test]
    fn a_damaged_line_is_not_read_as_another_encoding() {
        for line in [
            &b"\xc3sa"[..],
            b"g\xc3\xa5 \xc3",
            b"\xc3\xc3\xc3",
            b"\x86\xc3",
        ] {
            let mut guess = Guess::default();
            assert_eq!(guess.read(line.into()), Err(Damaged));
            assert_eq!(guess.encoding(), Encoding::Utf8);
        }
    }

    #[test]
    fn what_an_encoding_lacks_is_approximated_and_never_a_control_code() {
        let text = "”Łódź” – ja… ›♠＞";
        assert_eq!(
            encoded(Encoding::Windows1252, text),
            b"\"?\xf3dz\" - ja... ???"
        );
    }

    #[test]
    fn the_command_byte_is_doubled_for_telnet_and_kept_from_others() {
        let mut out = Vec::new();
        encode(Encoding::Windows1252, true, "ÿ", &mut out);
        assert_eq!(out, [IAC, IAC]);
        assert_eq!(encoded(Encoding::Windows1252, "ÿ"), b"y");
        assert_eq!(encoded(Encoding::Cp850, "\u{a0}"), b" ");
    }
}
