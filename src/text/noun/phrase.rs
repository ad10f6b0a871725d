//! A whole name as it stands in a sentence: `röd_nyckel` as "den röda nyckeln".

use super::adjective::Adjective;
use super::declension::{Declension, Form, has_vowel};
use super::{Forms, Gender, compound, lexicon};
use crate::text::{Lang, capitalised, fold};

/// What follows one of these only describes the noun: `nyckel_till_källaren`.
pub(super) const LINKS: &[&str] = &[
    "till", "med", "av", "i", "på", "för", "från", "utan", "om", "och", "under", "of", "to",
    "with", "for", "from", "in", "on", "and",
];
/// Nouns that lead a name instead of ending it: `kopp_kaffe`.
const MEASURES: &[&str] = &[
    "flaska", "kopp", "glas", "påse", "burk", "bit", "par", "skål", "hink", "säck", "mugg",
    "paket", "tallrik", "kanna", "hög", "låda", "ask", "rulle", "skiva",
];
/// First parts of compounds that are not listed nouns.
const PREFIXES: &[&str] = &[
    "källar", "fick", "super", "mini", "brons", "koppar", "stål", "plast", "metall", "läder",
    "laser",
];
/// Words that only tell like rooms or things apart: `hall_väst` is no kind of `väst`.
const LABELS: &[&str] = &[
    "ett", "två", "tre", "fyra", "fem", "sex", "sju", "åtta", "nio", "tio", "norr", "nord",
    "söder", "syd", "öster", "öst", "väster", "väst", "uppe", "nere", "inne", "ute", "höger",
    "vänster",
];
const ENGLISH_MASS: &[&str] = &[
    "water", "milk", "bread", "cheese", "gold", "money", "food", "tea", "coffee", "oil", "sand",
    "salt", "wood", "soup", "juice", "wine",
];
const ENGLISH_PLURALS: &[(&str, &str)] = &[
    ("knife", "knives"),
    ("shelf", "shelves"),
    ("leaf", "leaves"),
    ("loaf", "loaves"),
    ("wolf", "wolves"),
    ("mouse", "mice"),
    ("tooth", "teeth"),
    ("foot", "feet"),
    ("child", "children"),
    ("potato", "potatoes"),
];

/// The forms of a name in its own language.
#[derive(Debug)]
pub(super) struct Phrase {
    pub(super) gender: Gender,
    pub(super) definite: String,
    pub(super) indefinite: String,
    pub(super) plural: String,
}

impl Phrase {
    pub(super) fn new(name: &str, lang: Lang, stated: &Forms) -> Self {
        let words: Vec<&str> = name
            .split(['_', ' '])
            .filter(|word| !word.is_empty())
            .collect();
        let gender = stated
            .gender
            .or_else(|| stated.definite.as_deref().map(gender_of_definite));
        let guessed = match lang {
            _ if stated.is_proper => None,
            Lang::Sv => swedish(&words, gender),
            Lang::En => english(&words, stated.gender),
        };
        let mut phrase = guessed.unwrap_or_else(|| Self::unchanging(name, &words, gender));
        if let Some(definite) = &stated.definite {
            phrase.definite = definite.replace('_', " ");
        }
        if let Some(plural) = &stated.plural {
            phrase.plural = plural.replace('_', " ");
        }
        phrase
    }

    /// For proper names and labels: "Gandalf", "farmors brev", "rum 101".
    fn unchanging(name: &str, words: &[&str], gender: Option<Gender>) -> Self {
        let text = if words.is_empty() {
            name.to_owned()
        } else {
            words.join(" ")
        };
        let last_listed = words.iter().rev().find_map(|word| {
            let word = fold(word.trim_end_matches(|c: char| c.is_ascii_digit()));
            compound::last_part(&word).map(|last| gender_in(last.noun, last.form))
        });
        Self {
            gender: gender.or(last_listed).unwrap_or(Gender::En),
            definite: text.clone(),
            indefinite: text.clone(),
            plural: text,
        }
    }
}

fn gender_of_definite(definite: &str) -> Gender {
    let ends = |endings: &[&str]| endings.iter().any(|ending| definite.ends_with(ending));
    if ends(&["t"]) {
        Gender::Ett
    } else if ends(&["na"]) {
        Gender::Plural
    } else {
        Gender::En
    }
}

fn gender_in(noun: &Declension, form: Form) -> Gender {
    if form.is_plural() {
        Gender::Plural
    } else {
        noun.gender
    }
}

/// A Swedish name taken apart.
struct Parts<'a> {
    /// Each with the word that it was read from.
    adjectives: Vec<(Adjective, &'a str)>,
    noun: String,
    tail: &'a [&'a str],
}

impl<'a> Parts<'a> {
    /// `None` for a name that is best left as it is.
    fn of(words: &'a [&'a str]) -> Option<Self> {
        let is = |word: &str, list: &[&str]| list.contains(&fold(word).as_str());
        let words = match words {
            [article, rest @ ..] if is(article, &["en", "ett"]) && !rest.is_empty() => rest,
            _ => words,
        };
        let link = words.iter().skip(1).position(|word| is(word, LINKS));
        let core = words.get(..link.map_or(words.len(), |at| at + 1))?;
        let before_last = core.split_last()?.1.iter();
        let adjectives: Vec<_> = before_last
            .map_while(|&word| Some((Adjective::read(&fold(word))?, word)))
            .collect();
        let is_word = |word: &str| {
            (has_vowel(&fold(word)) || lexicon::is_listed(word))
                && word.ends_with(char::is_alphabetic)
                && word.chars().nth(1).is_some()
        };
        let (noun, length) = match *core.get(adjectives.len()..)? {
            [noun] => (noun.to_owned(), 1),
            [measure, _] if is(measure, MEASURES) => (measure.to_owned(), 1),
            // A compound that was written apart: `guld_nyckel`.
            [first, last]
                if is_word(last)
                    && !is(last, LABELS)
                    && (lexicon::last_parts(&fold(first))
                        .any(|last| last.form == Form::Singular)
                        || is(first, PREFIXES))
                    && !last.starts_with(char::is_uppercase) =>
            {
                (format!("{first}{last}"), 2)
            }
            _ => return None,
        };
        let tail = words.get(adjectives.len() + length..)?;
        is_word(&noun).then_some(Self {
            adjectives,
            noun,
            tail,
        })
    }

    fn join(&self, article: &str, adjective: impl Fn(&Adjective) -> String, noun: &str) -> String {
        let adjectives = self
            .adjectives
            .iter()
            .map(|(word, written)| in_case_of(written, &adjective(word)));
        let mut words: Vec<String> = adjectives.collect();
        words.push(in_case_of(&self.noun, noun));
        words.extend(self.tail.iter().map(|&word| word.to_owned()));
        format!("{article} {}", words.join(" "))
            .trim_start()
            .to_owned()
    }
}

fn swedish(words: &[&str], stated: Option<Gender>) -> Option<Phrase> {
    let parts = Parts::of(words)?;
    let word = fold(&parts.noun);
    if stated.is_none()
        && parts.adjectives.is_empty()
        && parts.noun.starts_with(char::is_uppercase)
        && compound::is_proper_name(&word)
    {
        return None;
    }
    let hinted = parts
        .adjectives
        .iter()
        .find_map(|(adjective, _)| adjective.agrees_with);
    let (noun, form) = Declension::guess(&word, stated.or(hinted));
    let gender = gender_in(&noun, form);
    let plural = gender == Gender::Plural;
    let (the, a) = match gender {
        Gender::En => ("den", "en"),
        Gender::Ett => ("det", "ett"),
        Gender::Plural => ("de", ""),
    };
    // "Stora salen" is a name as it stands.
    let is_title = form.is_definite()
        && words
            .first()
            .is_some_and(|word| word.starts_with(char::is_uppercase));
    let the = if parts.adjectives.is_empty() || is_title {
        ""
    } else {
        the
    };
    let definite_form = if plural {
        Form::DefinitePlural
    } else {
        Form::Definite
    };
    let definite = parts.join(the, |word| word.weak(plural), noun.get(definite_form));
    let indefinite = if form.is_definite() {
        definite.clone()
    } else {
        parts.join(
            if noun.mass { "" } else { a },
            |word| word.strong(gender),
            &word,
        )
    };
    let plural = parts.join("", |word| word.weak(true), noun.get(Form::Plural));
    Some(Phrase {
        gender,
        definite,
        indefinite,
        plural,
    })
}

fn english(words: &[&str], stated: Option<Gender>) -> Option<Phrase> {
    let link = words.iter().skip(1).position(|word| LINKS.contains(word));
    let (core, tail) = words.split_at_checked(link.map_or(words.len(), |at| at + 1))?;
    let (noun, before) = core.split_last()?;
    let (word, text) = (fold(noun), words.join(" "));
    let first = fold(words.first()?);
    if ["the", "a", "an"].contains(&first.as_str())
        || first.ends_with("'s")
        || !word.ends_with(char::is_alphabetic)
    {
        return None;
    }
    let ends = |endings: &[&str]| endings.iter().any(|ending| word.ends_with(ending));
    let looks_plural = ends(&["s"]) && !ends(&["ss", "us", "is", "as", "lens"]);
    let gender = stated.unwrap_or(if looks_plural {
        Gender::Plural
    } else {
        Gender::En
    });
    let vowel_sound = first.starts_with(['a', 'e', 'i', 'o', 'u']) && !first.starts_with("uni")
        || first.starts_with("hour");
    let article = match () {
        () if gender == Gender::Plural || ENGLISH_MASS.contains(&word.as_str()) => "some",
        () if vowel_sound => "an",
        () => "a",
    };
    let many = if gender == Gender::Plural {
        word.clone()
    } else {
        english_plural(&word)
    };
    Some(Phrase {
        gender,
        definite: format!("the {text}"),
        indefinite: format!("{article} {text}"),
        plural: [before, &[in_case_of(noun, &many).as_str()], tail]
            .concat()
            .join(" "),
    })
}

pub(super) fn english_plural(word: &str) -> String {
    let irregular = ENGLISH_PLURALS
        .iter()
        .find_map(|(one, many)| Some(format!("{}{many}", word.strip_suffix(one)?)));
    let after_consonant = word
        .strip_suffix('y')
        .filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u']));
    irregular.unwrap_or_else(|| match after_consonant {
        Some(stem) => format!("{stem}ies"),
        None if ["s", "x", "z", "ch", "sh"]
            .iter()
            .any(|end| word.ends_with(end)) =>
        {
            format!("{word}es")
        }
        None => format!("{word}s"),
    })
}

/// `form`, which is folded, with the capitals that the author gave `written`: "USB-minnet".
fn in_case_of(written: &str, form: &str) -> String {
    if !written.contains(char::is_lowercase) && written.chars().count() > 3 {
        return form.to_uppercase();
    }
    let mut originals = written.chars();
    let recase = |letter: char| match originals.next() {
        Some(original) if original.to_lowercase().eq([letter]) => original,
        _ => letter,
    };
    let recased: String = form.chars().map(recase).collect();
    if written.starts_with(char::is_uppercase) {
        capitalised(&recased)
    } else {
        recased
    }
}
