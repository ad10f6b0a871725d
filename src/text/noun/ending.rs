//! What the ending of an unlisted Swedish noun tells about it.

use super::Gender;
use super::declension::{Class, Form, has_suffix, is_vowel};

/// Where several endings fit, the longest counts: `bageri` has `-eri`, and not just `-i`.
const ENDINGS: &[(Class, &[&str])] = &[
    (
        Class::EnAr,
        &["ing", "are", "dom", "lek", "is", "inna", "erska"],
    ),
    // Swedish endings: `leende`, `bageri`, `kungadöme`, `prassel`.
    (
        Class::Ett,
        &[
            "ande", "ende", "eri", "skap", "döme", "äde", "älle", "sle", "ssel", "dder", "år",
        ],
    ),
    // Borrowed endings: `fundament`, `akvarium`, `mikroskop`.
    (
        Class::Ett,
        &[
            "ment", "um", "gram", "skop", "tek", "age", "em", "emang", "iv", "iat", "ikat", "ikon",
            "to",
        ],
    ),
    // Endings of people and qualities: `frisör`, `geolog`, `svaghet`.
    (
        Class::EnEr,
        &[
            "het", "itet", "enskap", "ör", "är", "ent", "ant", "ist", "log", "graf", "oman", "tris",
        ],
    ),
    // Borrowed endings that carry the stress: `station`, `tablett`, `balkong`.
    (
        Class::EnEr,
        &[
            "ie", "un", "ang", "as", "ion", "tor", "sor", "ur", "tur", "ett", "ell", "ik", "in",
            "on", "an", "it", "at", "ad", "id", "od", "al", "il", "ol", "yl", "ong", "ans", "ens",
            "ass", "ess", "ym", "om", "i", "é", "y", "oar", "ism", "os", "yr", "ekt", "us",
        ],
    ),
    // The ending `-er` alone says little: `saker` is a plural, but `hamster` is not.
    (
        Class::Plural,
        &[
            "or", "ar", "ioner", "heter", "örer", "torer", "erier", "enter", "anter", "etter",
            "eller",
        ],
    ),
];

/// The longest known ending of a folded word, and the class that it points to.
fn longest(word: &str) -> Option<(&'static str, Class)> {
    let all = ENDINGS
        .iter()
        .flat_map(|&(class, endings)| endings.iter().map(move |&ending| (ending, class)));
    all.filter(|(ending, _)| has_suffix(word, ending))
        .max_by_key(|(ending, _)| ending.len())
}

/// How many letters the longest known ending has, or 0 if there is none.
pub(super) fn letters(word: &str) -> usize {
    longest(word).map_or(0, |(ending, _)| ending.chars().count())
}

/// The class of an unlisted word. Most nouns inflect like `stol`, so that is the default.
pub(super) fn class(word: &str) -> Class {
    longest(word).map_or(Class::EnAr, |(_, class)| class)
}

/// Whether an unlisted word looks definite already, and then its gender and form.
pub(super) fn definite(word: &str) -> Option<(Gender, Form)> {
    let ends = |endings: &[&str]| endings.iter().any(|end| has_suffix(word, end));
    if ends(&["arna", "orna", "erna"]) {
        Some((Gender::Plural, Form::DefinitePlural))
    } else if ends(&["en", "eln", "orn"]) || has_unstressed_an(word) {
        Some((Gender::En, Form::Definite))
    } else if ends(&["et"]) && !ends(&["het", "tet"]) {
        Some((Gender::Ett, Form::Definite))
    } else {
        None
    }
}

/// After two consonants, `-an` is seldom stressed and takes no further ending: `ugglan`,
/// `längtan`. After one consonant it is mostly stressed, and inflects: `pelikanen`.
fn has_unstressed_an(word: &str) -> bool {
    let two_consonants = |stem: &str| !stem.chars().rev().take(2).any(is_vowel);
    has_suffix(word, "an") && word.strip_suffix("an").is_some_and(two_consonants)
}
