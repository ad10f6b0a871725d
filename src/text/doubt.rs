//! Reasons to believe that a file was not read as its author wrote it.

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::{Lang, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// Two editors have had the file, and no one encoding fits all of it. These are the first
    /// lines of each kind.
    Mixed { utf8_line: usize, other_line: usize },
    /// The guess is an encoding that no Swedish or English editor saves in.
    Unusual(&'static Encoding),
}

impl Doubt {
    /// Judges a file that was read as `encoding`.
    pub(super) fn about(bytes: &[u8], encoding: &'static Encoding) -> Option<Self> {
        // A byte order mark tells the encoding, so nothing was guessed.
        let is_marked = Encoding::for_bom(bytes).is_some();
        match encoding {
            _ if encoding == UTF_8 || encoding == WINDOWS_1252 => Self::mixed(bytes),
            _ if is_marked => None,
            _ => Self::mixed(bytes).or(Some(Self::Unusual(encoding))),
        }
    }

    fn mixed(bytes: &[u8]) -> Option<Self> {
        let first_line = |is_wanted: fn(&[u8]) -> bool| {
            let mut lines = bytes.split(|&byte| byte == b'\n');
            lines.position(is_wanted).map(|index| index + 1)
        };
        Some(Self::Mixed {
            other_line: first_line(|line| str::from_utf8(line).is_err())?,
            utf8_line: first_line(|line| {
                line.utf8_chunks()
                    .any(|chunk| chunk.valid().contains(is_no_accident))
            })?,
        })
    }

    /// The cause and the way out.
    pub(crate) fn message(self, lang: Lang) -> String {
        match self {
            Self::Mixed {
                utf8_line,
                other_line,
            } => tr!(
                lang,
                "filen blandar två teckenkodningar: rad {utf8_line} är skriven i UTF-8, men rad {other_line} har tecken i en annan; skriv om de tecken som ser fel ut, och spara filen som UTF-8",
                "the file mixes two encodings: line {utf8_line} is written in UTF-8, but line {other_line} has characters in another; retype the characters that look wrong, and save the file as UTF-8"
            ),
            Self::Unusual(encoding) => tr!(
                lang,
                "filens teckenkodning ser ut att vara {}; spara filen som UTF-8 om några tecken blir fel",
                "the file's encoding looks like {}; save the file as UTF-8 if any characters come out wrong",
                encoding.name()
            ),
        }
    }
}

/// Other encodings can be valid UTF-8 by accident, as `Ö–` is in Windows-1252. These letters,
/// dashes, quotes and the byte order mark would take a pair like `Ã¥`, which no one writes.
fn is_no_accident(c: char) -> bool {
    matches!(c, 'À'..='ÿ' | '–'..='…' | '\u{feff}')
}
