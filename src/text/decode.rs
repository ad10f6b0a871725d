//! Reads a text file however it was saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::{Doubt, Lang, tr};

/// The largest world, level or transcript file that is read.
pub(crate) const MAX_FILE_BYTES: u64 = 16 << 20;

/// How much of a file's beginning is looked at, to tell what kind of file it is.
const SAMPLE: usize = 4096;

/// The detector takes a country's domain as a hint. Without it, a short Danish or Swedish file can
/// be taken for another language's.
const COUNTRY: &[u8] = b"se";

/// As many equal bytes in a row as UTF-8 can have outside ASCII.
const LONGEST_RUN: usize = 3;

/// The file's text, with `\n` between its lines and no byte order mark.
pub(crate) fn decode(bytes: &[u8]) -> String {
    decode_with_doubt(bytes).0
}

/// The text as [`decode`] gives it, and any reason to believe that it came out wrong.
///
/// It takes the whole file, since a part that ends within a letter is not UTF-8.
pub(crate) fn decode_with_doubt(bytes: &[u8]) -> (String, Option<Doubt>) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // A ruler of dashes in Windows-1252 would pass for a line of Japanese, so runs are cut short.
    let runs = bytes.chunk_by(|one, next| one == next);
    let sample: Vec<_> = runs
        .flat_map(|run| run.iter().take(LONGEST_RUN))
        .copied()
        .collect();
    detector.feed(&sample, true);
    let guess = detector.guess(Some(COUNTRY), Utf8Detection::Allow);
    // A byte order mark goes before the guess.
    let (text, encoding, _) = guess.decode(bytes);
    (with_plain_line_ends(&text), Doubt::about(bytes, encoding))
}

fn with_plain_line_ends(text: &str) -> String {
    // A file that has been converted to Windows line ends twice has `\r\r\n`.
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    text.replace(['\r', '\u{b}', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}

/// A file that is something other than plain text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NotText {
    Rtf,
    Pdf,
    /// A zip archive, as `.docx`, `.odt` and `.pages` are, or an old `.doc`.
    Document,
    Binary,
}

impl NotText {
    /// Judges a decoded file by its beginning.
    pub(crate) fn of(text: &str) -> Option<Self> {
        const SIGNATURES: [(&str, NotText); 3] = [
            ("{\\rtf", NotText::Rtf),
            ("%PDF-", NotText::Pdf),
            ("PK\u{3}\u{4}", NotText::Document),
        ];
        let signed = SIGNATURES
            .into_iter()
            .find(|(signature, _)| text.starts_with(signature));
        // Of a `.doc`'s eight first bytes, these two are the same in every encoding.
        let is_old_document =
            (text.chars().take(8).filter(char::is_ascii)).eq(['\u{11}', '\u{1a}']);
        let sample = || text.chars().take(SAMPLE);
        // A stray control, or a colour code pasted from a terminal, does not make a file binary.
        let odd = sample()
            .filter(|&c| c.is_control() && !c.is_whitespace() && c != '\u{1b}')
            .count();
        let binary = odd > 8 && odd * 16 > sample().count();
        signed
            .map(|(_, kind)| kind)
            .or(is_old_document.then_some(Self::Document))
            .or(binary.then_some(Self::Binary))
    }

    pub(crate) fn cause(self, lang: Lang) -> String {
        let kind = match self {
            Self::Rtf => lang.pick("formaterad text (RTF)", "rich text (RTF)"),
            Self::Pdf => lang.pick("en PDF", "a PDF"),
            Self::Document => lang.pick(
                "ett Word-dokument eller ett zip-arkiv",
                "a Word document or a zip archive",
            ),
            // UTF-16 without a byte order mark looks like this too.
            Self::Binary => {
                return tr!(
                    lang,
                    "filen är binär, eller har en okänd teckenkodning",
                    "the file is binary, or has an unknown encoding"
                );
            }
        };
        tr!(
            lang,
            "filen är {kind}, inte ren text",
            "the file is {kind}, not plain text"
        )
    }

    pub(crate) fn remedy(lang: Lang) -> String {
        tr!(
            lang,
            "spara den som oformaterad text (.txt) med kodningen UTF-8",
            "save it as plain text (.txt) with the encoding UTF-8"
        )
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::WINDOWS_1252;

    use super::*;

    const TEXT: &str = "room Kök\ndoor Ö–V open Kök Förråd\ndescribe Kök ”Å”\n";

    fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(unit).collect()
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        let marked = format!("\u{feff}{TEXT}");
        let files = [
            TEXT.as_bytes().to_vec(),
            marked.as_bytes().to_vec(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            WINDOWS_1252.encode(TEXT).0.into_owned(),
        ];
        for file in files {
            assert_eq!(decode_with_doubt(&file), (TEXT.into(), None), "{file:?}");
        }
    }

    #[test]
    fn a_few_letters_are_enough_to_read_windows_1252() {
        let short = [
            "room Ö\nstart Ö",
            "room Kök\ndoor Ö–V open Kök Hall",
            "door Ø–V open Køkken Kælder",
            "thing æble Stue MOVE",
            "door N–S open Hall Yard",
            "describe Hall “The keeper’s café…”",
            "room\u{a0}Hall\n\u{a0}\u{a0}\u{a0}\u{a0}start Hall",
        ];
        let built_in = [
            include_str!("../../worlds/huset.txt"),
            include_str!("../../worlds/exempel.txt"),
        ];
        for text in short
            .into_iter()
            .chain(built_in.into_iter().flat_map(str::lines))
        {
            let (file, _, has_other_letters) = WINDOWS_1252.encode(text);
            assert!(!has_other_letters, "{text}");
            assert_eq!(decode_with_doubt(&file), (text.into(), None));
        }
    }

    #[test]
    fn two_encodings_in_one_file_are_noticed() {
        let doubt = Doubt::Mixed {
            utf8_line: 1,
            other_line: 3,
        };
        for utf8 in ["room Förråd", "text ”Hej”", "door N–S", "\u{feff}room Hall"] {
            let file = [utf8.as_bytes(), b"\r\n\r\nroom K\xf6k"].concat();
            assert_eq!(decode_with_doubt(&file).1, Some(doubt), "{utf8}");
        }
    }

    #[test]
    fn rulers_and_indents_do_not_make_a_western_file_foreign() {
        let worlds = [TEXT, include_str!("../../worlds/exempel.txt")];
        for (world, mark) in worlds
            .iter()
            .flat_map(|it| ['–', '—', '…', '\u{a0}'].map(|mark| (it, mark)))
        {
            for (length, count) in [(3, 1), (40, 1), (70, 4), (71, 20)] {
                let ruler = format!("// {}\n", mark.to_string().repeat(length));
                let text = format!("{}{world}", ruler.repeat(count));
                let (bytes, ..) = WINDOWS_1252.encode(&text);
                assert!(decode(&bytes) == text, "{count} of {length} {mark}");
            }
        }
    }

    #[test]
    fn every_line_end_becomes_one_line_feed() {
        let file = "a\r\nb\rc\nd\r\r\ne\u{2028}f\r\rg";
        assert_eq!(decode(file.as_bytes()), "a\nb\nc\nd\ne\nf\n\ng");
    }

    #[test]
    fn other_kinds_of_file_are_recognised() {
        let kind = |bytes: &[u8]| NotText::of(&decode(bytes));
        assert_eq!(kind(br"{\rtf1\ansi room Hall}"), Some(NotText::Rtf));
        assert_eq!(kind(b"%PDF-1.7\n"), Some(NotText::Pdf));
        assert_eq!(kind(b"PK\x03\x04\x14\x00\x06"), Some(NotText::Document));
        for rest in [vec![], (0..=255).collect()] {
            let document = [b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".to_vec(), rest].concat();
            assert_eq!(kind(&document), Some(NotText::Document));
        }
        assert_eq!(kind(&(0..=255).collect::<Vec<u8>>()), Some(NotText::Binary));
        assert_eq!(kind(b"room \x1b[1mHall\x1b[0m\x07\n\x1a"), None);
        assert_eq!(kind(b""), None);
    }
}
