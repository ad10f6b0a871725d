//! The common nouns in `nouns.txt`, found by any of their forms and as the end of a compound.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Gender;
use super::declension::{Class, Declension, Form, has_vowel};

/// No listed form has more letters.
const LONGEST_FORM: usize = 20;

static NOUNS: LazyLock<Vec<Declension>> = LazyLock::new(|| {
    let mut nouns = Vec::new();
    let mut heading = "";
    for line in include_str!("nouns.txt").lines() {
        if line.starts_with('[') {
            heading = line;
        } else if !line.starts_with('#') {
            nouns.extend(line.split_whitespace().map(|entry| decline(heading, entry)));
        }
    }
    nouns
});

/// Where two words share a form, the plainer form has it: `planet` is not the definite of `plan`.
static FORMS: LazyLock<HashMap<&str, (&Declension, Form)>> = LazyLock::new(|| {
    let mut forms = HashMap::new();
    for form in Form::ALL {
        for noun in NOUNS.iter() {
            forms.entry(noun.get(form)).or_insert((noun, form));
        }
    }
    forms
});

fn decline(heading: &str, entry: &str) -> Declension {
    let mut forms = entry.split('/');
    let word = forms.next().unwrap_or(entry);
    let class = match heading {
        "[ett]" | "[ett mass]" => Class::Ett,
        "[en er]" => Class::EnEr,
        "[plural]" => Class::Plural,
        _ => Class::EnAr,
    };
    let mut noun = Declension::regular(word, class);
    noun.mass = heading.ends_with("mass]");
    if let Some(definite) = forms.next() {
        noun.set_definite(definite);
    }
    if let Some(plural) = forms.next().filter(|_| noun.gender != Gender::Plural) {
        noun.set_plural(plural);
    }
    noun
}

/// A listed noun at the end of a word.
#[derive(Clone, Copy)]
pub(super) struct LastPart<'a> {
    /// What stands before it in the compound. Empty if it is the whole word.
    pub(super) prefix: &'a str,
    pub(super) noun: &'static Declension,
    pub(super) form: Form,
}

impl LastPart<'_> {
    /// How many letters of the word it takes up.
    pub(super) fn letters(&self) -> usize {
        self.noun.get(self.form).chars().count()
    }
}

/// Every listed form that a folded word ends with, by chance or not. The longest comes first.
pub(super) fn splits(word: &str) -> impl Iterator<Item = LastPart<'_>> {
    let skipped = word.chars().count().saturating_sub(LONGEST_FORM);
    word.char_indices().skip(skipped).filter_map(|(at, _)| {
        let (prefix, tail) = word.split_at_checked(at)?;
        let &(noun, form) = FORMS.get(tail)?;
        Some(LastPart { prefix, noun, form })
    })
}

/// The listed nouns that a folded word is, or may be a compound of. The longest comes first.
pub(super) fn last_parts(word: &str) -> impl Iterator<Item = LastPart<'_>> {
    splits(word).filter(|last| {
        // Short words end others by chance: `gris` is no kind of `ris`, nor `figur` an `ur`.
        let shortest = if last.form == Form::Singular { 3 } else { 5 };
        let has_first_part = has_vowel(last.prefix) && last.prefix.len() >= 2;
        last.prefix.is_empty() || has_first_part && last.letters() >= shortest
    })
}

pub(crate) fn is_listed(word: &str) -> bool {
    FORMS.contains_key(word)
}

pub(super) fn is_singular(word: &str) -> bool {
    matches!(FORMS.get(word), Some((_, Form::Singular)))
}

/// Whether a folded word is a listed noun in some form, or a compound of one.
pub(crate) fn is_common_noun(word: &str) -> bool {
    last_parts(word).next().is_some()
}

/// The listed noun that a folded compound ends with: `nyckeln` of `källarnyckeln`.
pub(super) fn tail_noun(word: &str) -> Option<&str> {
    let last = last_parts(word).find(|last| !last.prefix.is_empty())?;
    word.strip_prefix(last.prefix)
}
