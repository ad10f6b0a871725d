//! The four forms of one Swedish noun, by the rules of its class.

use super::Gender;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Singular,
    Definite,
    Plural,
    DefinitePlural,
}

impl Form {
    pub(super) const ALL: [Self; 4] = [
        Self::Singular,
        Self::Definite,
        Self::Plural,
        Self::DefinitePlural,
    ];

    pub(super) fn is_plural(self) -> bool {
        matches!(self, Self::Plural | Self::DefinitePlural)
    }

    pub(super) fn is_definite(self) -> bool {
        matches!(self, Self::Definite | Self::DefinitePlural)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    /// `stol`, `stolar`; also `lampa`, `lampor`.
    EnAr,
    /// `katt`, `katter`.
    EnEr,
    Ett,
    /// The word is a plural already.
    Plural,
}

#[derive(Clone, Debug)]
pub(super) struct Declension {
    pub(super) gender: Gender,
    /// It is not counted, and takes no `en` or `ett`.
    pub(super) mass: bool,
    singular: String,
    definite: String,
    plural: String,
    definite_plural: String,
}

impl Declension {
    pub(super) fn regular(word: &str, class: Class) -> Self {
        let (gender, definite, plural) = match class {
            Class::EnAr | Class::EnEr => (
                Gender::En,
                common_definite(word),
                common_plural(word, class),
            ),
            Class::Ett => (Gender::Ett, neuter_definite(word), neuter_plural(word)),
            Class::Plural => (Gender::Plural, definite_plural("", word), word.to_owned()),
        };
        Self {
            gender,
            mass: false,
            singular: word.to_owned(),
            definite_plural: if class == Class::Plural {
                definite.clone()
            } else {
                definite_plural(word, &plural)
            },
            definite,
            plural,
        }
    }

    /// For a word that is definite already.
    pub(super) fn unchanging(word: &str, gender: Gender) -> Self {
        Self {
            gender,
            definite: word.to_owned(),
            definite_plural: word.to_owned(),
            ..Self::regular(word, Class::EnAr)
        }
    }

    pub(super) fn get(&self, form: Form) -> &str {
        match form {
            Form::Singular => &self.singular,
            Form::Definite => &self.definite,
            Form::Plural => &self.plural,
            Form::DefinitePlural => &self.definite_plural,
        }
    }

    pub(super) fn set_definite(&mut self, definite: &str) {
        definite.clone_into(&mut self.definite);
        if self.gender == Gender::Plural {
            definite.clone_into(&mut self.definite_plural);
        }
    }

    pub(super) fn set_plural(&mut self, plural: &str) {
        self.definite_plural = match self.definite.strip_suffix("et") {
            Some(stem) if plural == self.singular => format!("{stem}en"),
            _ => definite_plural(&self.singular, plural),
        };
        plural.clone_into(&mut self.plural);
    }

    /// The compound that ends with this noun.
    pub(super) fn after(&self, prefix: &str) -> Self {
        let [singular, definite, plural, definite_plural] =
            Form::ALL.map(|form| format!("{prefix}{}", self.get(form)));
        Self {
            singular,
            definite,
            plural,
            definite_plural,
            ..*self
        }
    }
}

/// Whether `ending` is a syllable of its own at the end: `nyckel` has `el`, and `spel` has not.
pub(super) fn has_suffix(word: &str, ending: &str) -> bool {
    word.strip_suffix(ending).is_some_and(has_vowel)
}

pub(super) fn is_vowel(letter: char) -> bool {
    "aeiouyåäöé".contains(letter)
}

pub(super) fn has_vowel(letters: &str) -> bool {
    letters.contains(is_vowel)
}

/// The word without the weak `e` that an ending pushes out: `nyckl`, `fönstr`, `vapn`.
pub(super) fn contracted(word: &str) -> String {
    let weak = ["el", "er", "en"].into_iter().find_map(|ending| {
        let stem = word.strip_suffix(ending).filter(|stem| has_vowel(stem))?;
        let stem = stem
            .strip_suffix('m')
            .filter(|stem| stem.ends_with('m'))
            .unwrap_or(stem);
        Some(format!("{stem}{}", ending.trim_start_matches('e')))
    });
    weak.unwrap_or_else(|| word.to_owned())
}

fn common_definite(word: &str) -> String {
    if word.ends_with(is_vowel) || ["el", "er", "or"].iter().any(|end| has_suffix(word, end)) {
        format!("{word}n")
    } else {
        format!("{}en", doubled(word))
    }
}

/// The word as it is spelled before an ending. After a short vowel, a final `m` is written once
/// but doubled there: `ström`, `strömmen`. Spelling does not show the vowel's length, but it is
/// mostly short in words of one syllable, unless it is `a`, `å` or `ä`: `kram`, `kräm`.
fn doubled(word: &str) -> String {
    let one_syllable = word.matches(is_vowel).count() == 1;
    let short_vowel = ["em", "im", "om", "um", "ym"]
        .iter()
        .any(|end| word.ends_with(end));
    if one_syllable && short_vowel || word.ends_with("öm") || word.ends_with("gram") {
        format!("{word}m")
    } else {
        word.to_owned()
    }
}

fn common_plural(word: &str, class: Class) -> String {
    let without = |ending| word.strip_suffix(ending).filter(|stem| has_vowel(stem));
    if has_suffix(word, "are") {
        word.to_owned()
    } else if let Some(stem) = without('a') {
        format!("{stem}or")
    } else {
        let stem = without('e').map_or_else(|| contracted(&doubled(word)), str::to_owned);
        let ending = if class == Class::EnEr { "er" } else { "ar" };
        format!("{stem}{ending}")
    }
}

fn neuter_definite(word: &str) -> String {
    if ["a", "e", "o", "mi"]
        .iter()
        .any(|end| has_suffix(word, end))
    {
        format!("{word}t")
    } else if let Some(stem) = latin_stem(word) {
        format!("{stem}et")
    } else {
        format!("{}et", contracted(&doubled(word)))
    }
}

fn neuter_plural(word: &str) -> String {
    if let Some(stem) = latin_stem(word) {
        format!("{stem}er")
    } else if ["eri", "fi", "é", "y"]
        .iter()
        .any(|end| has_suffix(word, end))
    {
        format!("{word}er")
    } else if word.ends_with(is_vowel) && !word.ends_with("age") {
        format!("{word}n")
    } else {
        word.to_owned()
    }
}

/// `akvari` of `akvarium`.
fn latin_stem(word: &str) -> Option<&str> {
    word.strip_suffix("um")
        .filter(|stem| stem.ends_with(['i', 'e']))
}

fn definite_plural(singular: &str, plural: &str) -> String {
    if let Some(stem) = plural.strip_suffix("are") {
        format!("{stem}arna")
    } else if plural != singular && plural.ends_with('r') {
        format!("{plural}na")
    } else if plural.strip_suffix('n') == Some(singular) {
        format!("{plural}a")
    } else if plural.ends_with("män") {
        format!("{plural}nen")
    } else {
        format!("{}en", contracted(plural).trim_end_matches('e'))
    }
}
