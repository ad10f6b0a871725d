//! Players' names.

use std::fmt;

use smol_str::SmolStr;
use unicode_normalization::char::is_combining_mark;
use unicode_security::GeneralSecurityProfile;

use super::{clean, fold};

/// A valid name, as its owner spells it. Cheap to clone, since the letters are in the value itself.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Name(SmolStr);

/// Why a text is not a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NameError {
    #[error("the name is too short")]
    TooShort,
    #[error("the name is too long")]
    TooLong,
    #[error("the name does not start with a letter")]
    BadStart,
    #[error("the name contains {0:?}")]
    BadCharacter(char),
}

impl Name {
    pub(crate) const MIN_LETTERS: usize = 2;
    pub(crate) const MAX_LETTERS: usize = 20;

    pub(crate) fn new(typed: &str) -> Result<Self, NameError> {
        let cleaned = clean(typed);
        let name = cleaned.trim();
        if let Some(stray) = name.chars().find(|&c| !belongs_in_name(c)) {
            return Err(NameError::BadCharacter(stray));
        }
        match name.chars().count() {
            ..Self::MIN_LETTERS => Err(NameError::TooShort),
            length if length > Self::MAX_LETTERS => Err(NameError::TooLong),
            _ if !name.starts_with(is_letter) => Err(NameError::BadStart),
            _ => Ok(Self(name.into())),
        }
    }

    /// A stored name. It is not checked again, so that stricter rules never shut its owner out.
    pub(crate) fn accepted_before(name: &str) -> Self {
        Self(clean(name).into())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// The same for all spellings of one name: `Åsa`, `ÅSA` and `åsa`.
    pub(crate) fn key(&self) -> String {
        Self::key_of(&self.0)
    }

    /// The key of the name that was typed, if it is a name at all.
    pub(crate) fn key_of(typed: &str) -> String {
        // By way of upper case, so that both Greek sigmas give one key.
        fold(&typed.to_uppercase())
    }

    /// What the name looks like, as written and in lower case. Two names that share a look can
    /// be mistaken for each other: `Emil` and `EmiI`, or `Anna` with a Cyrillic `А`.
    pub(crate) fn looks(&self) -> [String; 2] {
        let look = |text: &str| fold(&unicode_security::skeleton(text).collect::<String>());
        [look(&self.0), look(&self.key())]
    }
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !is_combining_mark(c)
}

/// Unicode's profile for identifiers rules out invisible and ornamental letters.
fn belongs_in_name(c: char) -> bool {
    let in_a_word = c.is_alphanumeric() || is_combining_mark(c);
    matches!(c, '_' | '-') || (in_a_word && c.identifier_allowed())
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl AsRef<str> for Name {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_in_any_script_are_welcome() {
        for name in [
            "Åsa",
            "Bo_2",
            "Anna-Lena",
            "Иван",
            "محمد",
            "李明",
            "प्रिया",
            "Nguyễn",
        ] {
            assert_eq!(Name::new(name).unwrap().as_str(), name);
        }
    }

    #[test]
    fn each_bad_name_gets_its_own_reason() {
        assert_eq!(Name::new("A"), Err(NameError::TooShort));
        assert_eq!(Name::new(&"a".repeat(21)), Err(NameError::TooLong));
        assert_eq!(Name::new("7an"), Err(NameError::BadStart));
        assert_eq!(Name::new("Anna B"), Err(NameError::BadCharacter(' ')));
        assert_eq!(
            Name::new("A\u{3164}"),
            Err(NameError::BadCharacter('\u{3164}'))
        );
    }

    #[test]
    fn look_alikes_share_a_look_and_different_names_do_not() {
        let alike = |a: &str, b: &str| {
            let theirs = Name::new(b).unwrap().looks();
            Name::new(a)
                .unwrap()
                .looks()
                .iter()
                .any(|look| theirs.contains(look))
        };
        assert!(alike("Emil", "EmiI") && alike("Anna", "\u{410}nna") && alike("Bo", "B0"));
        assert!(!alike("Åsa", "Asa") && !alike("Ali", "All") && !alike("Bo1", "Bo2"));
    }
}
