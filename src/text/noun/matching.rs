//! Whether typed words name a noun. This is generous: a wrong guess at a form for output must
//! never keep a player from using the right one.

use super::adjective::Adjective;
use super::declension::{Form, contracted, has_vowel, is_vowel};
use super::lexicon;
use super::phrase::{LINKS, english_plural};
use crate::text::spelling::bare;
use crate::text::{fits, fold, is_word_letter, undotted};

const SINGULAR_ENDINGS: &[&str] = &["", "n", "en", "t", "et", "'"];
const PLURAL_ENDINGS: &[&str] = &[
    "ar", "er", "or", "r", "arna", "erna", "orna", "rna", "na", "ena",
];
/// Words that may stand in a name, or in what is typed, without telling anything.
const ARTICLES: &[&str] = &["den", "det", "de", "en", "ett", "the", "an", "som", "är"];

/// How well some words name a noun, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Closeness {
    /// The first part of a compound: `guld` for `guldnyckel`. Enough to answer a question.
    Hint,
    /// A word that describes it: `röda` for `röd_nyckel`.
    Trait,
    /// What kind of thing it is: `nyckeln` for `röd_nyckel` or `källarnyckel`.
    Kind,
    /// One of the other names that the author gave it.
    Alias,
    /// Its whole name, in some form.
    Inflected,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Fit {
    pub(crate) closeness: Closeness,
    /// No bare letter had to stand for a dotted one.
    pub(crate) dotted: bool,
    /// The words ask for all such things: `nycklarna`.
    pub(crate) plural: bool,
}

impl From<Closeness> for Fit {
    fn from(closeness: Closeness) -> Self {
        Self {
            closeness,
            dotted: true,
            plural: false,
        }
    }
}

impl Fit {
    /// Higher is better.
    pub(crate) fn rank(self) -> (Closeness, bool) {
        (self.closeness, self.dotted)
    }
}

/// A word in every form that a player might give it.
#[derive(Debug)]
struct Shapes {
    /// Any plausible ending may follow these.
    stems: Vec<String>,
    singulars: Vec<String>,
    plurals: Vec<String>,
    beginnings: Beginnings,
}

/// A set of the first two letters of words. It may hold more than was put in it, never less.
type Beginnings = u128;

fn beginning(letters: impl Iterator<Item = char>) -> Beginnings {
    let code = letters
        .take(2)
        .fold(0, |code, it| code * 11 + bare(it) as u32);
    1 << (code % Beginnings::BITS)
}

type Compare = fn(&str, &str) -> bool;

impl Shapes {
    fn of(word: &str) -> Self {
        let mut shapes = Self {
            stems: vec![contracted(word)],
            singulars: vec![word.to_owned()],
            plurals: vec![english_plural(word)],
            beginnings: 0,
        };
        let clipped = word
            .strip_suffix(['a', 'e'])
            .or_else(|| word.strip_suffix("um"));
        shapes
            .stems
            .extend(clipped.filter(|stem| has_vowel(stem)).map(str::to_owned));
        if let Some(last) = word.chars().last().filter(|last| "mn".contains(*last)) {
            shapes.stems.push(format!("{word}{last}"));
        }
        // As it is said: "verkstan".
        shapes.singulars.extend(
            word.strip_suffix("stad")
                .map(|first| format!("{first}stan")),
        );
        if let Some(last) = lexicon::last_parts(word).next() {
            let form = |form| format!("{}{}", last.prefix, last.noun.get(form));
            shapes
                .singulars
                .extend([Form::Singular, Form::Definite].map(form));
            shapes
                .plurals
                .extend([Form::Plural, Form::DefinitePlural].map(form));
        } else {
            // The name may have an ending already: `Grottan`, `boots`.
            let endings = ["en", "et", "n", "t", "s", "or", "ar", "er"].iter();
            let stems = endings.filter_map(|ending| word.strip_suffix(ending));
            let stems = stems.filter(|stem| stem.chars().count() >= 4);
            shapes.singulars.extend(stems.map(str::to_owned));
        }
        shapes.with_beginnings()
    }

    fn with_beginnings(mut self) -> Self {
        let forms = self
            .stems
            .iter()
            .chain(&self.singulars)
            .chain(&self.plurals);
        // A word of one letter begins differently with each ending.
        let of_form = |form: &String| match form.chars().nth(1) {
            Some(_) => beginning(form.chars()),
            None => (SINGULAR_ENDINGS.iter().chain(PLURAL_ENDINGS).chain(&["s"]))
                .fold(0, |all, ending| {
                    all | beginning(form.chars().chain(ending.chars()))
                }),
        };
        self.beginnings = forms.fold(0, |all, form| all | of_form(form));
        self
    }

    fn may_begin(&self, typed: &str) -> bool {
        beginning(typed.chars()) & self.beginnings != 0
    }

    /// For a word that may be an adjective.
    fn of_description(word: &str) -> Self {
        let mut shapes = Self::of(word);
        let listed = Adjective::read(word).map(|adjective| adjective.forms());
        let guessed = ["a", "e", "t"].map(|ending| format!("{}{ending}", contracted(word)));
        shapes
            .singulars
            .extend(listed.unwrap_or_else(|| guessed.into()));
        shapes.with_beginnings()
    }

    /// Whether `typed` is one of the forms, and if so whether it is a plural.
    fn number(&self, typed: &str, same: Compare) -> Option<bool> {
        if !self.may_begin(typed) {
            return None;
        }
        let genitive = typed
            .strip_suffix('s')
            .and_then(|owner| self.plain_number(owner, same));
        self.plain_number(typed, same).or(genitive)
    }

    fn plain_number(&self, typed: &str, same: Compare) -> Option<bool> {
        let among = |forms: &[String], typed| forms.iter().any(|form| same(typed, form));
        let with_ending = |ending: &&str| {
            typed.strip_suffix(ending).is_some_and(|stem| {
                // `lås` does not become `låst`, nor `bok` `bokr`.
                let can_join = ending.starts_with(is_vowel)
                    || stem.ends_with(|c| is_vowel(c) || "lr".contains(c))
                    || *ending == "'";
                can_join
                    && (among(&self.singulars, stem)
                        || !ending.is_empty() && among(&self.stems, stem))
            })
        };
        if among(&self.singulars, typed) {
            Some(false)
        } else if among(&self.plurals, typed) {
            Some(true)
        } else if SINGULAR_ENDINGS.iter().any(with_ending) {
            Some(false)
        } else {
            PLURAL_ENDINGS.iter().any(with_ending).then_some(true)
        }
    }
}

/// One word of a name.
#[derive(Debug)]
struct Part {
    word: String,
    shapes: Shapes,
    /// What it is a kind of, if it is a compound.
    kinds: Vec<Shapes>,
}

impl Part {
    fn new(word: String, describes: bool) -> Self {
        let shapes = if describes {
            Shapes::of_description(&word)
        } else {
            Shapes::of(&word)
        };
        let kinds = kinds_of(&word).into_iter().map(Shapes::of).collect();
        Self {
            word,
            shapes,
            kinds,
        }
    }

    /// Whether `typed` is the compound's first part, give or take an ending: `källaren`.
    fn starts_like(&self, typed: &str) -> bool {
        let (word, typed) = (undotted(&self.word), undotted(typed));
        let shared = word
            .chars()
            .zip(typed.chars())
            .take_while(|(a, b)| a == b)
            .count();
        let (left_typed, left_word) = (
            typed.chars().count() - shared,
            word.chars().count() - shared,
        );
        // They share three letters or more, the compound has three more, and what is left of
        // `typed` is no more than an ending.
        shared >= 3
            && left_word >= 3
            && (left_typed == 0 || shared >= 4 && left_typed <= 3 || shared == 3 && left_typed == 2)
    }
}

/// Whether two folded words are forms of one noun or adjective: `tavlan` and `tavlor`.
pub(crate) fn same_word(typed: &str, written: &str) -> bool {
    // No form changes more than the last four letters, which is quicker to tell than to list them.
    let keeps_stem = |form: &str, of: &str| {
        let stem = of.chars().count().saturating_sub(4);
        (form.chars().take(stem).map(bare)).eq(of.chars().take(stem).map(bare))
    };
    let is_form =
        |form, of| keeps_stem(form, of) && Shapes::of_description(of).number(form, fits).is_some();
    starts_alike(typed, written) && (is_form(typed, written) || is_form(written, typed))
}

/// A quick test that two words pass if they are forms of one, in any letter case. Forms differ
/// early only in a vowel (`mus`, `möss`) or in a short word (`bok`, `böcker`).
pub(crate) fn starts_alike(one: &str, other: &str) -> bool {
    let is_long = |word: &str| word.chars().nth(4).is_some();
    let lower = |letter: char| match letter.is_ascii() {
        true => letter.to_ascii_lowercase(),
        false => bare(letter.to_lowercase().next().unwrap_or(letter)),
    };
    let pairs = one.chars().map(lower).zip(other.chars().map(lower));
    let mut differences = pairs.take(3).enumerate().filter(|(_, (a, b))| a != b);
    differences.all(|(at, (a, b))| match at {
        0 => false,
        1 => is_vowel(a) && is_vowel(b),
        _ => is_vowel(a) && is_vowel(b) || !is_long(one) || !is_long(other),
    })
}

/// The words that a compound may end with.
fn kinds_of(word: &str) -> Vec<&str> {
    let listed = lexicon::last_parts(word).filter_map(|last| word.strip_prefix(last.prefix));
    let mut parts: Vec<_> = listed.collect();
    if parts.is_empty() {
        let tails = word
            .char_indices()
            .skip(3)
            .filter_map(|(at, _)| word.get(at..));
        parts.extend(tails.filter(|tail| (4..=16).contains(&tail.len())));
    }
    parts.retain(|&part| part != word);
    parts
}

/// One name of a noun, ready to be compared.
#[derive(Debug)]
pub(super) struct Pattern {
    parts: Vec<Part>,
    /// Which part says what kind of thing it is.
    head: usize,
    /// All the parts as one word, for those who write `guld nyckeln` or `rödnyckel`.
    joined: Shapes,
    /// Of all the shapes above.
    beginnings: Beginnings,
}

impl Pattern {
    /// No name is told apart by more words than these.
    const MAX_PARTS: usize = 12;

    pub(super) fn new(name: &str) -> Self {
        let mut words = split(name);
        words.truncate(Self::MAX_PARTS);
        let joined = Shapes::of(&words.concat());
        let core = words
            .iter()
            .skip(1)
            .position(|word| LINKS.contains(&word.as_str()));
        let core = words.iter().take(core.map_or(words.len(), |at| at + 1));
        let is_noun = |word: &String| {
            word.chars().count() > 1 && !word.starts_with(|c: char| c.is_ascii_digit())
        };
        let head = core.into_iter().rposition(is_noun).unwrap_or(0);
        let parts = words.into_iter().enumerate();
        let meaningful = parts.map(|(at, word)| Part::new(word, at < head));
        let parts: Vec<_> = meaningful.collect();
        let shapes = parts
            .iter()
            .flat_map(|it| it.kinds.iter().chain([&it.shapes]));
        let beginnings = shapes.fold(joined.beginnings, |all, it| all | it.beginnings);
        Self {
            parts,
            head,
            joined,
            beginnings,
        }
    }

    /// `typed` is folded words.
    pub(super) fn fit(&self, typed: &[&str]) -> Option<Fit> {
        // Nearly every name is ruled out by how the words begin, which is quick to tell.
        let may_begin = |word: &&str| beginning(word.chars()) & self.beginnings != 0;
        let joined = beginning(typed.iter().flat_map(|word| word.chars()));
        let may_be_parts =
            || typed.iter().any(may_begin) && typed.iter().all(|it| may_begin(it) || is_small(it));
        let may_fit = joined & self.joined.beginnings != 0 || may_be_parts();
        if !may_fit || typed.len() > Self::MAX_PARTS {
            return None;
        }
        let fit = |same: Compare, dotted| {
            let (closeness, plural) = self.compare(typed, same)?;
            Some(Fit {
                closeness,
                dotted,
                plural,
            })
        };
        let loosely = fit(fits, false)?;
        let strictly = fit(|typed, word| typed == word, true);
        Some(
            strictly
                .filter(|fit| fit.closeness == loosely.closeness)
                .unwrap_or(loosely),
        )
    }

    fn compare(&self, typed: &[&str], same: Compare) -> Option<(Closeness, bool)> {
        let joined = typed.concat();
        if self
            .joined
            .singulars
            .first()
            .is_some_and(|name| same(&joined, name))
        {
            return Some((Closeness::Exact, false));
        }
        if let Some(plural) = self.joined.number(&joined, same) {
            return Some((Closeness::Inflected, plural));
        }
        let mut named = [false; Self::MAX_PARTS];
        let (mut closeness, mut plural, mut hinted) = (None, false, false);
        for &word in typed.iter().filter(|word| !is_small(word)) {
            let whole = self.find(|part| part.shapes.number(word, same));
            let kind =
                || self.find(|part| part.kinds.iter().find_map(|kind| kind.number(word, same)));
            let found = match whole.or_else(kind) {
                Some((at, many)) => {
                    *named.get_mut(at)? |= whole.is_some();
                    plural |= many && at == self.head;
                    if at == self.head {
                        Closeness::Kind
                    } else {
                        Closeness::Trait
                    }
                }
                None if self.parts.iter().any(|part| part.starts_like(word)) => Closeness::Hint,
                None => return None,
            };
            hinted |= found == Closeness::Hint;
            closeness = closeness.max(Some(found));
        }
        let mut parts = self.parts.iter().zip(named);
        let all_named = parts.all(|(part, named)| named || is_small(&part.word));
        match closeness? {
            // "Brevet i brevlådan" has the whole of `brevlåda` in it, and is two names.
            _ if all_named && hinted => None,
            _ if all_named => Some((Closeness::Inflected, plural)),
            partly => Some((partly, plural)),
        }
    }

    fn find(&self, number: impl Fn(&Part) -> Option<bool>) -> Option<(usize, bool)> {
        let mut parts = self.parts.iter().enumerate();
        parts.find_map(|(at, part)| Some((at, number(part)?)))
    }
}

/// The `a` of English is not small, since it may be all that tells `nyckel_A` from `nyckel_B`.
fn is_small(word: &str) -> bool {
    let is_listed = || ARTICLES.contains(&word) || LINKS.iter().any(|link| fits(word, link));
    // No small word is longer than `under`, so longer ones skip the search.
    word.len() <= "under".len() && is_listed()
}

/// The folded words of a name: `rödNyckel2` has three.
fn split(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for letter in name.chars() {
        if previous.is_lowercase() && letter.is_uppercase()
            || previous.is_alphabetic() && letter.is_ascii_digit()
        {
            spaced.push(' ');
        }
        spaced.push(if is_word_letter(letter) { letter } else { ' ' });
        previous = letter;
    }
    spaced.split_whitespace().map(fold).collect()
}
