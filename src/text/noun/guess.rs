//! Guesses how a word inflects, by its last part or else by its ending.

use super::declension::{Class, Declension, Form};
use super::{Gender, compound, ending, lexicon};

impl Declension {
    /// Declines a folded word, and tells which of the forms it is. `gender` overrules the guess.
    pub(super) fn guess(word: &str, gender: Option<Gender>) -> (Self, Form) {
        let agrees = |last: &lexicon::LastPart<'_>| match gender {
            Some(Gender::Plural) => {
                last.form.is_plural()
                    || last.noun.get(Form::Plural) == last.noun.get(Form::Singular)
            }
            Some(stated) => last.noun.gender == stated && !last.form.is_plural(),
            None => true,
        };
        if let Some(last) = compound::last_part(word).filter(agrees) {
            let zero_plural = gender == Some(Gender::Plural) && !last.form.is_plural();
            let form = if zero_plural { Form::Plural } else { last.form };
            return (last.noun.after(last.prefix), form);
        }
        if let Some((gender, form)) = ending::definite(word).filter(|_| gender.is_none()) {
            return (Self::unchanging(word, gender), form);
        }
        let class = match (gender, ending::class(word)) {
            (Some(Gender::Ett), _) => Class::Ett,
            (Some(Gender::Plural), _) => Class::Plural,
            (Some(Gender::En), Class::Ett | Class::Plural) => Class::EnAr,
            (_, guessed) => guessed,
        };
        (Self::regular(word, class), Form::Singular)
    }
}
