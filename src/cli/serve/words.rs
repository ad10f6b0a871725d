//! The words that the server's window takes, for a teacher who has no shell to give flags in.

use crate::text::{Lang, clean, fold, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    /// Lets the class in.
    Open,
    /// Shows the teacher's code.
    Code,
}

impl Word {
    pub(super) fn read(line: &str) -> Option<Self> {
        match fold(clean(line).trim()).as_str() {
            "öppna" | "oppna" | "open" => Some(Self::Open),
            "kod" | "code" => Some(Self::Code),
            _ => None,
        }
    }
}

pub(super) fn help(lang: Lang) -> String {
    tr!(
        lang,
        "Här kan du skriva öppna för att släppa in klassen, eller kod för lärarens kod.\n\
         Själva spelet spelar du i en webbläsare. Ctrl-C stänger servern.",
        "Here you can type open to let the class in, or code for the teacher's code.\n\
         The game itself is played in a browser. Ctrl-C stops the server."
    )
}

pub(super) fn code(code: &str, lang: Lang) -> String {
    tr!(
        lang,
        "Lärarens kod är {code}\n\
         Tryck Enter för att dölja den, innan du visar fönstret på projektorn.",
        "The teacher's code is {code}\n\
         Press Enter to hide it, before you show this window on the projector."
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_whole_word_opens() {
        for line in ["öppna\r\n", " Öppna ", "o\u{308}ppna", "oppna", "OPEN\n"] {
            assert_eq!(Word::read(line), Some(Word::Open), "{line}");
        }
        for line in ["", "\n", "ö", "öppna N", "öppna inte"] {
            assert_eq!(Word::read(line), None, "{line}");
        }
    }
}
