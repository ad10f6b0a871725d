//! The fixed words inside statements: states, kinds, genders and the actions that the game knows.

use crate::text::{Gender, Lang, fits, fold, suggest};
use crate::world::{OpenState, ThingKind, Use};

/// A field that takes one of a few words.
pub(super) struct Choice<T: 'static> {
    /// What such a word is called, in Swedish and in English.
    pub(super) called: (&'static str, &'static str),
    /// Each word, its meaning, and what people write in its place.
    words: &'static [(&'static str, T, &'static [&'static str])],
}

pub(super) const STATES: Choice<OpenState> = Choice {
    called: ("okänt läge", "unknown state"),
    words: &[
        (
            "open",
            OpenState::Open,
            &["öppen", "öppet", "öppna", "opened"],
        ),
        (
            "closed",
            OpenState::Closed,
            &["stängd", "stängt", "olåst", "shut", "unlocked"],
        ),
        ("locked", OpenState::Locked, &["låst", "lås", "lock"]),
    ],
};

pub(super) const KINDS: Choice<ThingKind> = Choice {
    called: ("okänd sort", "unknown kind"),
    words: &[
        (
            "CONSTANT",
            ThingKind::Constant,
            &["fast", "const", "fixed", "static"],
        ),
        (
            "MOVE",
            ThingKind::Move,
            &["flytta", "flyttbar", "lös", "movable", "moveable"],
        ),
        (
            "USE",
            ThingKind::Use,
            &["använd", "användbar", "usable", "useable"],
        ),
    ],
};

pub(super) const GENDERS: Choice<Gender> = Choice {
    called: ("okänt genus", "unknown gender"),
    words: &[
        ("en", Gender::En, &["den", "a", "an"]),
        ("ett", Gender::Ett, &["det"]),
        ("flera", Gender::Plural, &["de", "många"]),
        ("plural", Gender::Plural, &["many", "some"]),
    ],
};

/// `Lang::parse` reads the word, and also takes a language's name. This is for the message and
/// the editor.
pub(super) const LANGUAGES: Choice<Lang> = Choice {
    called: ("okänt språk", "unknown language"),
    words: &[("sv", Lang::Sv, &[]), ("en", Lang::En, &[])],
};

pub(super) const SWITCH: Choice<bool> = Choice {
    called: ("okänt läge", "unknown setting"),
    words: &[
        ("off", false, &["av", "nej", "no"]),
        ("on", true, &["på", "ja", "yes"]),
    ],
};

impl<T: Copy> Choice<T> {
    pub(super) fn get(&self, word: &str) -> Option<T> {
        let entry = self
            .words
            .iter()
            .find(|(name, ..)| name.eq_ignore_ascii_case(word));
        entry.map(|&(_, value, _)| value)
    }

    pub(super) fn names(&self) -> Vec<&'static str> {
        self.words.iter().map(|&(name, ..)| name).collect()
    }

    pub(super) fn guess(&self, word: &str) -> Option<&'static str> {
        let word = fold(word);
        let mut entries = self.words.iter();
        let translated = entries.find(|(.., others)| others.iter().any(|other| fits(&word, other)));
        translated
            .map(|&(name, ..)| name)
            .or_else(|| suggest(&word, self.names()))
    }
}

/// The usual Swedish name comes first, and the English one last.
const KNOWN_USES: [(Use, &[&str]); 6] = [
    (
        Use::Unlock,
        &["lås_upp", "låsa_upp", "låsupp", "lås-upp", "unlock"],
    ),
    (Use::Chop, &["hugg", "hugga", "chop"]),
    (Use::Read, &["läs", "läsa", "read"]),
    (Use::Eat, &["ät", "äta", "eat"]),
    (Use::Drink, &["drick", "dricka", "drink"]),
    (Use::Light, &["tänd", "tända", "light"]),
];

/// Every word that a field can be, with the actions in one language.
pub(super) fn values(lang: Lang) -> impl Iterator<Item = &'static str> {
    let choices = [
        STATES.names(),
        KINDS.names(),
        GENDERS.names(),
        LANGUAGES.names(),
        SWITCH.names(),
    ];
    choices.into_iter().flatten().chain(known_uses(lang))
}

/// The actions that the house knows, in one language.
pub(super) fn known_uses(lang: Lang) -> impl Iterator<Item = &'static str> {
    let all = KNOWN_USES.into_iter();
    all.filter_map(move |(_, names)| lang.pick(names.first(), names.last()).copied())
}

/// What a word after `USE` lets the holder do.
pub(super) fn use_named(word: &str) -> Use {
    let verb = fold(word);
    let known = KNOWN_USES
        .into_iter()
        .find(|(_, names)| names.iter().any(|name| fits(&verb, name)));
    known.map_or_else(|| Use::Own(verb.into()), |(known, _)| known)
}

/// The words after `USE`. Commas between them are allowed, and `lås upp` is one action.
pub(super) fn uses(words: &[&str]) -> Vec<Use> {
    let verbs = words.iter().flat_map(|word| word.split(','));
    let mut verbs = verbs.filter(|verb| !verb.is_empty()).peekable();
    let mut uses = Vec::new();
    while let Some(verb) = verbs.next() {
        let unlocks = |next: &&str| use_named(&format!("{verb}_{next}")) == Use::Unlock;
        uses.push(match verbs.next_if(unlocks) {
            Some(_) => Use::Unlock,
            None => use_named(&verb.replace(' ', "_")),
        });
    }
    uses
}
