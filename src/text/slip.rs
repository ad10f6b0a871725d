//! Finds the word that a mistyped one was meant to be.

use super::noun::is_listed;
use super::spelling::{bare, fold, undotted};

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
    let is_far = || Letters::of(typed).fewest_slips_to(Letters::of(meant)) > allowed;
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
#[derive(Clone, Copy)]
pub(crate) struct Letters(u64);

impl Letters {
    pub(crate) fn of(word: &str) -> Self {
        let with = |set, letter| set | 1 << (bare(letter) as u32 % 64);
        Self(word.chars().fold(0, with))
    }

    /// One slip takes away at most one letter, and adds at most one.
    pub(crate) fn fewest_slips_to(self, other: Self) -> usize {
        ((self.0 ^ other.0).count_ones() as usize).div_ceil(2)
    }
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
        (Some(1), 3) => Letters::of(typed).0 & !Letters::of(meant).0 == 0,
        _ => false,
    };
    is_near && !is_listed(typed)
}

#[cfg(test)]
mod tests {
    use super::*;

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
