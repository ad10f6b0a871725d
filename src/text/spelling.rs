//! Compares what was typed with what was meant.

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
    c.is_alphanumeric() || !(c.is_whitespace() || "_-–—.,:;!?…\"'`´’‘“”„«»()[]<>/=".contains(c))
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

/// How many letters differ between two folded words, if so few that `typed` may be a slip for
/// `meant`. Dots do not count, and neither does a key that was held down: `hjääälp`.
pub(crate) fn slip_distance(typed: &str, meant: &str) -> Option<usize> {
    let length = typed.chars().count();
    let allowed = match length {
        0..=1 => 0,
        2..=5 => 1,
        _ => 2,
    };
    let meant_length = meant.chars().count();
    let may_be_held = length > meant_length && length <= 3 * meant.len();
    if may_be_held && without_repeats(typed).eq(without_repeats(meant)) {
        return Some(1);
    }
    // Most words are ruled out by their length or their letters, which is much quicker.
    let is_far = || (letters(typed) ^ letters(meant)).count_ones() as usize > 2 * allowed;
    if length.abs_diff(meant_length) > allowed || is_far() {
        return None;
    }
    let distance = strsim::osa_distance(&undotted(typed), &undotted(meant));
    (distance <= allowed).then_some(distance)
}

fn without_repeats(word: &str) -> impl Iterator<Item = char> {
    let (letters, mut previous) = (word.chars().map(bare), None);
    letters.filter(move |&letter| previous.replace(letter) != Some(letter))
}

/// Which letters a word has, as one bit for each.
fn letters(word: &str) -> u64 {
    word.chars()
        .fold(0, |set, letter| set | 1 << (bare(letter) as u32 % 64))
}

/// The candidate that `typed` is most likely a slip for, if any is near enough.
pub(crate) fn suggest<'a>(
    typed: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed = fold(typed);
    let near = candidates.into_iter().filter_map(|candidate| {
        let folded = fold(candidate);
        let distance = slip_distance(&typed, &folded)?;
        Some(((distance, strsim::osa_distance(&typed, &folded)), candidate))
    });
    near.min_by_key(|&(distances, _)| distances)
        .map(|(_, candidate)| candidate)
}

/// Whether `typed` is so surely a slip for `meant` that there is no need to ask. A real word is
/// not: whoever types `katten` does not want `hatten`.
pub(crate) fn is_likely_slip(typed: &str, meant: &str) -> bool {
    let rhymes = || typed.chars().skip(1).eq(meant.chars().skip(1));
    let is_near = match (slip_distance(typed, meant), typed.chars().count()) {
        // A short word that only starts differently is mostly another word: `nest`, `west`.
        (Some(1), ..=5) if rhymes() => false,
        (Some(0), _) | (Some(1), 4..) | (Some(2), 8..) => true,
        // Two letters that changed places, or one that was left out: `kye`, `yan`.
        (Some(1), 3) => letters(typed) & !letters(meant) == 0,
        _ => false,
    };
    is_near && !super::noun::is_listed(typed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_letter_stands_for_a_dotted_one_but_not_the_reverse() {
        assert!(fits("las", "läs") && fits("las", "lås") && fits("oppna", "öppna"));
        assert!(!fits("läs", "lås") && !fits("tå", "ta") && !fits("ta", "tak"));
    }

    #[test]
    fn another_word_is_no_likely_slip() {
        assert!(is_likely_slip("wset", "west") && is_likely_slip("hjääälp", "hjälp"));
        assert!(!is_likely_slip("torch", "porch") && !is_likely_slip("katten", "hatten"));
    }

    #[test]
    fn a_slip_gets_the_nearest_word_and_nonsense_gets_none() {
        let rooms = ["Hall", "Kök", "Förråd"];
        assert_eq!(suggest("Kok", rooms), Some("Kök"));
        assert_eq!(suggest("föråd", rooms), Some("Förråd"));
        assert_eq!(suggest("Garage", rooms), None);
    }
}
