//! Finds the last part of a compound, which decides how the whole word inflects.
//!
//! Many words end like a listed noun by chance: `aktris` is no kind of `ris`. So the first part
//! and the word's ending are weighed too.

use super::adjective::Adjective;
use super::declension::{Form, has_suffix, has_vowel};
use super::lexicon::{self, LastPart};
use super::{Gender, ending};

/// Small words that start compounds: `utkast`, `motgift`.
const PARTICLES: &[&str] = &[
    "an", "av", "bak", "efter", "fram", "för", "före", "in", "med", "mellan", "mot", "ned", "om",
    "på", "sam", "till", "under", "upp", "ut", "åter", "över",
];
/// A first part with one of these endings is always followed by an `s`: `parkerings-`.
const TAKES_LINKING_S: &[&str] = &["ing", "het", "ion", "skap", "dom", "itet"];

/// Last parts of the names of towns and countries.
const PLACE_NAME_ENDINGS: &[&str] = &[
    "berg", "borg", "dal", "hamn", "land", "lund", "rike", "stad", "sund", "vik",
];

/// The listed noun that a folded word inflects like: the word itself, or its last part.
pub(super) fn last_part(word: &str) -> Option<LastPart<'_>> {
    let may_be_chance =
        |last: &LastPart<'_>| is_part_of_ending(word, last) || starts_with_linking_s(last);
    lexicon::last_parts(word)
        .find(|last| is_certain(last) || !may_be_chance(last))
        .or_else(|| two_letter_last_part(word))
}

/// Whether a folded word that was written with a capital is a proper name, which takes no ending.
pub(super) fn is_proper_name(word: &str) -> bool {
    last_part(word).is_none_or(|last| {
        // `Göteborg` is no kind of `borg`, as `Riddarborg` is.
        let like_a_place = PLACE_NAME_ENDINGS.contains(&last.noun.get(last.form));
        // `Gustav` is no kind of `stav`: "gu" is too short to be a word that the list lacks.
        let short_first_part = last.prefix.chars().count() <= 2;
        !is_certain(&last) && (like_a_place || short_first_part)
    })
}

/// Whether it is the whole word, or follows a known word.
fn is_certain(last: &LastPart<'_>) -> bool {
    last.prefix.is_empty() || is_first_part(last.prefix)
}

/// Whether a known ending explains the same letters: `-gram` explains the `ram` of `anagram`.
fn is_part_of_ending(word: &str, last: &LastPart<'_>) -> bool {
    ending::letters(word) >= last.letters()
}

/// Whether its `s` belongs to the first part: a `tävlingslag` is a `lag`, and no `slag`.
fn starts_with_linking_s(last: &LastPart<'_>) -> bool {
    let rest = last.noun.get(Form::Singular).strip_prefix('s');
    rest.is_some_and(lexicon::is_singular) && is_first_part(&format!("{}s", last.prefix))
}

/// So short a noun counts only after a known word: `köksur` is a kind of `ur`, but `figur` is not.
fn two_letter_last_part(word: &str) -> Option<LastPart<'_>> {
    lexicon::splits(word).find(|last| {
        // Only an `ett` word is worth the risk, since the guess would be `en` anyway.
        let is_worth_it = last.noun.gender == Gender::Ett;
        // `vätte` is no kind of `te`, nor `textur` of `ur`: those are common endings.
        let is_ending = word.ends_with('e') || ending::letters(word) > last.letters();
        last.letters() == 2 && is_worth_it && !is_ending && is_first_part(last.prefix)
    })
}

/// Whether `letters` is a known word, in the shape that it takes at the start of a compound.
fn is_first_part(letters: &str) -> bool {
    let takes_s = |word| TAKES_LINKING_S.iter().any(|end| has_suffix(word, end));
    if !has_vowel(letters) || takes_s(letters) {
        return false;
    }
    let is_noun_with = |stem: &str, vowel| lexicon::is_singular(&format!("{stem}{vowel}"));
    // `guld-`, `ut-`, `stor-`.
    let unchanged = lexicon::is_singular(letters)
        || PARTICLES.contains(&letters)
        || Adjective::is_common(letters);
    // `flaska` becomes `flask-`, and `källare` becomes `källar-`.
    let clipped = is_noun_with(letters, 'a') || is_noun_with(letters, 'e');
    // `skog` becomes `skogs-`.
    let with_s = letters
        .strip_suffix('s')
        .is_some_and(|stem| takes_s(stem) || lexicon::is_singular(stem));
    // `hyra` becomes `hyres-`.
    let with_es = letters
        .strip_suffix("es")
        .is_some_and(|stem| is_noun_with(stem, 'a'));
    unchanged || clipped || with_s || with_es
}
