//! Makes a user's text safe to show to others.

use std::borrow::Cow;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::base::Secret;

/// Enough for any real script. More only spills over the neighbouring lines.
const MAX_STACKED_MARKS: usize = 4;

/// One line, composed (NFC), with plain spaces and nothing that can steer a terminal or reorder
/// the text around it.
pub(crate) fn clean(line: &str) -> Cow<'_, str> {
    if line.chars().all(is_plain) {
        return Cow::Borrowed(line);
    }
    let visible = line
        .chars()
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        .filter(|&c| !is_hidden(c));
    let mut marks = 0;
    let unstacked = visible.nfc().filter(|&c| {
        marks = if is_combining_mark(c) { marks + 1 } else { 0 };
        marks <= MAX_STACKED_MARKS
    });
    Cow::Owned(unstacked.collect())
}

/// A path as it is safe to show.
pub(crate) fn shown(path: &Path) -> String {
    clean(&path.to_string_lossy()).into_owned()
}

/// A password or a code, tidied so that it is the same however it was typed.
pub(crate) fn secret(typed: &str) -> Secret {
    Secret::new(clean(typed).trim())
}

fn is_plain(c: char) -> bool {
    matches!(c, ' '..='~' | 'À'..='ÿ')
}

/// Controls, and characters without a shape. The joiners stay, since emoji and Persian need them.
fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(
            c,
            '\u{ad}'
                | '\u{61c}'
                | '\u{180e}'
                | '\u{200b}'
                | '\u{200e}'..='\u{200f}'
                | '\u{202a}'..='\u{202e}'
                | '\u{2060}'..='\u{206f}'
                | '\u{feff}'
                | '\u{fff9}'..='\u{fffb}'
                | '\u{fffe}'..='\u{ffff}'
                | '\u{e0000}'..='\u{e007f}'
        )
}

/// Cleans a line of a file, and drops whole the colour codes that come with text copied from a terminal.
///
/// A terminal's own rules are not used, since by those a stray escape eats the letters after it.
pub(crate) fn clean_file_line(raw: &str) -> Cow<'_, str> {
    const COLOUR_CODE: &str = "\x1b[";
    let Some((before, rest)) = raw.split_once(COLOUR_CODE) else {
        return clean(raw);
    };
    let uncoloured = rest.split(COLOUR_CODE).map(|part| {
        let after_numbers = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        after_numbers
            .strip_prefix(|c: char| c.is_ascii_alphabetic())
            .unwrap_or(part)
    });
    let plain: String = [before].into_iter().chain(uncoloured).collect();
    clean(&plain).into_owned().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn controls_and_overrides_are_dropped() {
        assert_eq!(clean("a\x1b\u{9b}\u{202e}\u{2066}\x07b"), "ab");
    }

    #[test]
    fn letters_are_composed_and_spaces_made_plain() {
        assert_eq!(clean("ga\u{30a}\u{a0}\u{212b}\tx"), "gå Å x");
    }

    #[test]
    fn a_tower_of_marks_is_cut_down() {
        let tower = format!("q{}", "\u{301}".repeat(50));
        assert_eq!(clean(&tower).chars().count(), 1 + MAX_STACKED_MARKS);
    }
}
