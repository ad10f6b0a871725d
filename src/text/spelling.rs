//! The forms in which words are compared: in any letter case, and with or without their dots.

use std::borrow::Cow;

/// The form in which words are compared.
pub(crate) fn fold(word: &str) -> String {
    word.to_lowercase()
}

/// With its first letter in upper case, to start a sentence.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// Anything but space and punctuation, since a thing may be called `💎` or `C++`.
pub(crate) fn is_word_letter(c: char) -> bool {
    matches!(c, 'a'..='z' | 'å' | 'ä' | 'ö')
        || !(c.is_whitespace() || "_-–—.,:;!?…\"'`´’‘“”„«»()[]<>/=".contains(c))
}

/// Whether `typed` spells `word`, both folded.
///
/// Not every keyboard has å, ä and ö, so a bare letter may stand for a dotted one. A dotted
/// letter never stands for another: `läs` is not `lås`.
#[inline]
pub(crate) fn fits(typed: &str, word: &str) -> bool {
    // Every word is compared with many others, and the first letter settles most cases.
    let first = |text: &str| text.bytes().next();
    let may_fit = first(typed) == first(word) || first(word).is_some_and(|it| !it.is_ascii());
    may_fit && fits_in_full(typed, word)
}

fn fits_in_full(typed: &str, word: &str) -> bool {
    // A bare letter takes fewer bytes than a dotted one.
    if typed.len() >= word.len() || word.is_ascii() {
        return typed == word;
    }
    let mut typed = typed.chars();
    let mut stands_for = |letter| {
        typed
            .next()
            .is_some_and(|c| c == letter || c == bare(letter))
    };
    word.chars().all(&mut stands_for) && typed.next().is_none()
}

/// A folded word as it is typed on a keyboard without å, ä and ö.
pub(crate) fn undotted(word: &str) -> Cow<'_, str> {
    if word.is_ascii() {
        return Cow::Borrowed(word);
    }
    Cow::Owned(word.chars().map(bare).collect())
}

pub(super) fn bare(letter: char) -> char {
    match letter {
        'å' | 'ä' => 'a',
        'ö' => 'o',
        'é' => 'e',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_letter_stands_for_a_dotted_one_but_not_the_reverse() {
        assert!(fits("las", "läs") && fits("las", "lås") && fits("oppna", "öppna"));
        assert!(!fits("läs", "lås") && !fits("tå", "ta") && !fits("ta", "tak"));
    }
}
