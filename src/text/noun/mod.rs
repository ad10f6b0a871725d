//! A thing's or a room's name, in all its forms.
//!
//! Authors write bare names, and both players and messages need them inflected. The forms come from
//! a list of common nouns and from rules for the rest, and an author can overrule either.

mod adjective;
mod compound;
mod declension;
mod ending;
mod guess;
mod lexicon;
mod matching;
mod phrase;
mod place;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::{Arc, OnceLock};

pub(crate) use lexicon::{is_common_noun, is_listed};
use matching::Pattern;
pub(crate) use matching::{Closeness, Fit, same_word, starts_alike};
use phrase::Phrase;

use super::{Lang, fold};

/// Which words agree with a noun: `den`, `det` or `de`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gender {
    En,
    Ett,
    Plural,
}

/// What an author has stated about a noun. The rest is guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Forms {
    pub(crate) gender: Option<Gender>,
    pub(crate) definite: Option<String>,
    pub(crate) plural: Option<String>,
    pub(crate) aliases: Vec<String>,
    /// It is someone's name, which takes no article and no ending.
    pub(crate) is_proper: bool,
}

/// Words for relatives that are used as their names: one talks to "mormor", never to "mormorn".
#[rustfmt::skip]
const RELATIVES: &[&str] = &[
    "mamma", "pappa", "mor", "far", "mormor", "morfar", "farmor", "farfar", "faster", "moster",
    "mum", "mom", "dad", "grandma", "grandpa", "granny",
];

/// Whether a character is called by name: `Björn` is someone, and `björn` is a bear.
pub(crate) fn is_personal_name(name: &str) -> bool {
    name.starts_with(char::is_uppercase) || RELATIVES.contains(&name)
}

/// A name from a world file. Cheap to clone.
#[derive(Clone)]
pub(crate) struct Noun(Arc<Inner>);

/// The forms are worked out when first needed, so that a large world loads quickly.
struct Inner {
    name: Arc<str>,
    lang: Lang,
    stated: Forms,
    phrase: OnceLock<Box<Phrase>>,
    /// Each with the most that a match with it counts for.
    patterns: OnceLock<Vec<(Pattern, Closeness)>>,
    spellings: OnceLock<Vec<String>>,
}

impl Noun {
    /// `lang` is the language that the world is written in.
    pub(crate) fn new(name: &str, lang: Lang, forms: Forms) -> Self {
        Self(Arc::new(Inner {
            name: name.into(),
            lang,
            stated: forms,
            phrase: OnceLock::new(),
            patterns: OnceLock::new(),
            spellings: OnceLock::new(),
        }))
    }

    /// As in the world file, and as lists and JSON give it: `röd_nyckel`.
    pub(crate) fn name(&self) -> &str {
        &self.0.name
    }

    /// The name, to keep without copying it.
    pub(crate) fn shared_name(&self) -> &Arc<str> {
        &self.0.name
    }

    /// For a sentence in `lang`: "den röda nyckeln", "the red key".
    pub(crate) fn definite(&self, lang: Lang) -> String {
        self.in_sentence(lang, |phrase| &phrase.definite)
    }

    /// For a sentence in `lang`: "en röd nyckel", "a red key".
    pub(crate) fn indefinite(&self, lang: Lang) -> String {
        self.in_sentence(lang, |phrase| &phrase.indefinite)
    }

    /// Where something is, when this is a room: "i Köket", "på Vinden", "in the Kitchen".
    pub(crate) fn location(&self, lang: Lang) -> String {
        let preposition = place::preposition(self.name(), self.0.lang, lang);
        format!("{preposition} {}", self.definite(lang))
    }

    /// In the world's language: "röda nycklar", "red keys".
    pub(crate) fn plural(&self) -> &str {
        &self.phrase().plural
    }

    pub(crate) fn gender(&self) -> Gender {
        self.phrase().gender
    }

    /// The folded words of its usual forms, which a slip is measured against.
    pub(crate) fn spellings(&self) -> &[String] {
        self.0.spellings.get_or_init(|| {
            let forms = [&self.phrase().definite, self.name(), self.plural()];
            let words = forms
                .iter()
                .flat_map(|form| form.split([' ', '_', '-']))
                .map(fold);
            let tail_noun = |word: &str| lexicon::tail_noun(word).map(str::to_owned);
            words
                .flat_map(|word| [tail_noun(&word), Some(word)])
                .flatten()
                .collect()
        })
    }

    /// Whether `folded` is its name, letter for letter.
    pub(crate) fn is_called(&self, folded: &str) -> bool {
        match self.name() {
            name if name.is_ascii() => name.eq_ignore_ascii_case(folded),
            name => name.chars().flat_map(char::to_lowercase).eq(folded.chars()),
        }
    }

    /// How well `typed`, which is folded words, names it.
    pub(crate) fn fit(&self, typed: &[&str]) -> Option<Fit> {
        let fits = self.patterns().iter().filter_map(|(pattern, at_most)| {
            let fit = pattern.fit(typed)?;
            let closeness = fit.closeness.min(*at_most);
            Some(Fit { closeness, ..fit })
        });
        // Of equals the first counts, which is the name itself.
        fits.rev().max_by_key(|fit| fit.rank())
    }

    fn in_sentence(&self, lang: Lang, form: fn(&Phrase) -> &String) -> String {
        let Inner { name, .. } = &*self.0;
        match (self.0.lang, lang) {
            (Lang::Sv, Lang::Sv) | (Lang::En, Lang::En) => form(self.phrase()).clone(),
            (Lang::En, Lang::Sv) => name.replace('_', " "),
            // A name that takes no Swedish ending takes no English article either.
            (Lang::Sv, Lang::En) if self.phrase().definite == self.phrase().indefinite => {
                name.replace('_', " ")
            }
            (Lang::Sv, Lang::En) => {
                let stated = Forms {
                    gender: Some(self.gender()),
                    ..Forms::default()
                };
                form(&Phrase::new(name, Lang::En, &stated)).clone()
            }
        }
    }

    fn phrase(&self) -> &Phrase {
        let Inner {
            name,
            lang,
            stated,
            phrase,
            ..
        } = &*self.0;
        phrase.get_or_init(|| Box::new(Phrase::new(name, *lang, stated)))
    }

    fn patterns(&self) -> &[(Pattern, Closeness)] {
        let Inner {
            name,
            stated,
            patterns,
            ..
        } = &*self.0;
        patterns.get_or_init(|| {
            let forms = [&stated.definite, &stated.plural].into_iter().flatten();
            let forms = forms.map(|form| (Pattern::new(form), Closeness::Inflected));
            let aliases = stated
                .aliases
                .iter()
                .map(|alias| (Pattern::new(alias), Closeness::Alias));
            let own = (Pattern::new(name), Closeness::Exact);
            [own].into_iter().chain(forms).chain(aliases).collect()
        })
    }
}

impl PartialEq for Noun {
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (&self.0, &other.0);
        (&a.name, a.lang, &a.stated) == (&b.name, b.lang, &b.stated)
    }
}

impl Eq for Noun {}

impl fmt::Debug for Noun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Noun").field(&self.name()).finish()
    }
}
