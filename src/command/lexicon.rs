//! Finds the verbs that some words may spell: those of the table, the gestures and a world's own.

use std::cmp::Reverse;
use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;

use super::gesture::{GESTURES, GestureRow};
use super::vocabulary::WordKind;
use super::words::{Word, tokens};
use super::{GeneralVerb, LobbyVerb, TableVerb, Verb};
use crate::text::{Lang, fits, is_likely_slip, slip_distance, undotted};
use crate::world::World;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Verb(Verb),
    Gesture(&'static GestureRow),
    /// One of a world's own verbs.
    Own(Arc<str>),
}

/// How a spelling belongs to its verb, the closest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    #[default]
    Name,
    Alias,
    Inflection,
}

/// One way to spell a verb.
#[derive(Debug)]
pub(super) struct Spelling {
    pub(super) meaning: Meaning,
    pub(super) form: Form,
    pub(super) lang: Lang,
    pub(super) head: String,
    pub(super) particles: Vec<&'static str>,
}

/// A verb at the start of some words.
#[derive(Clone, Debug)]
pub(super) struct Found {
    pub(super) meaning: Meaning,
    pub(super) form: Form,
    pub(super) lang: Lang,
    /// The words that spell it.
    pub(super) verb: Vec<Word>,
    pub(super) rest: Vec<Word>,
    /// Whether its first word was typed letter for letter, dots and all.
    pub(super) exact: bool,
}

/// Every spelling, under its first word without dots.
pub(super) static SPELLINGS: LazyLock<FxHashMap<String, Vec<Spelling>>> = LazyLock::new(|| {
    let mut index: FxHashMap<_, Vec<_>> = FxHashMap::default();
    let mut add = |meaning: Meaning, lang, name: &'static str, form| {
        let mut parts = name.split('_');
        let head = parts.next().unwrap_or(name);
        let inflected = lang == Lang::Sv && meaning.inflects(name);
        let others = inflections(head).into_iter().filter(|_| inflected);
        let others = others.map(|head| (head, Form::Inflection));
        for (head, form) in [(head.to_owned(), form)].into_iter().chain(others) {
            let alike = index.entry(undotted(&head).into_owned()).or_default();
            alike.push(Spelling {
                meaning: meaning.clone(),
                form,
                lang,
                head,
                particles: parts.clone().collect(),
            });
        }
    };
    for lang in [Lang::Sv, Lang::En] {
        for &verb in Verb::ALL {
            for (rank, name) in verb.names(lang).enumerate() {
                let form = if rank == 0 { Form::Name } else { Form::Alias };
                add(Meaning::Verb(verb), lang, name, form);
            }
        }
        for row in GESTURES.iter() {
            row.verbs(lang)
                .for_each(|name| add(Meaning::Gesture(row), lang, name, Form::Alias));
        }
    }
    index
});

/// The verbs and gestures that `words` start with. The longest come first, and then the closest.
pub(super) fn find(words: &[Word]) -> Vec<Found> {
    let Some((head, after)) = words.split_first() else {
        return Vec::new();
    };
    // Only by itself is `i` short for `inventory`.
    if &*head.text == "i" && !after.iter().all(Word::is_mark) {
        return Vec::new();
    }
    let alike = head.keys().filter_map(|key| SPELLINGS.get(&*key));
    let spelt = alike.flatten().filter(|it| head.spells(&[&it.head]));
    let mut found: Vec<_> = spelt.filter_map(|it| it.followed_by(head, after)).collect();
    found.sort_by_key(Found::rank);
    // `lås_upp` is never `lås`, and no gesture takes a part of a command's name: `dela in`.
    let longest = found.first().map_or(0, |it| it.verb.len());
    let is_joined = head.is_joined();
    found.retain(|it| it.verb.len() == longest || !is_joined && it.table_verb().is_some());
    found
}

/// The longest of the world's verbs that `words` start with. Of equals, the one spelt exactly.
pub(super) fn find_own(world: &World, words: &[Word]) -> Option<Found> {
    let (head, after) = words
        .split_first()
        .filter(|_| !world.own_verbs.all().is_empty())?;
    let stems = stems(&head.text).flat_map(|stem| [stem.to_owned(), format!("{stem}a")]);
    let mut alike = Vec::from_iter(stems.flat_map(|it| world.own_verbs.starting_with(&it)));
    alike.sort();
    let found = alike.into_iter().filter_map(|own| {
        let mut parts = tokens(own).map(|(_, part)| part);
        let first = parts.next().filter(|first| is_form_of(&head.text, first))?;
        let (particles, rest) = take_particles(after, &parts.collect::<Vec<_>>())?;
        Some(Found {
            meaning: Meaning::Own(own.clone()),
            form: Form::Name,
            lang: world.lang,
            verb: [vec![head.clone()], particles].concat(),
            rest: rest.to_vec(),
            exact: *head.text == *first,
        })
    });
    found.max_by_key(|found| (found.verb.len(), found.exact))
}

impl Spelling {
    /// This verb, if `head` is taken for its first word and `after` has its particles.
    pub(super) fn followed_by(&self, head: &Word, after: &[Word]) -> Option<Found> {
        let in_place = take_particles(after, &self.particles);
        let (particles, rest) = match (in_place, &self.meaning, &*self.particles) {
            (Some((particles, rest)), ..) => (particles, rest.to_vec()),
            (None, Meaning::Verb(Verb::House(_)), [particle]) => stray_particle(after, particle)?,
            _ => return None,
        };
        Some(Found {
            meaning: self.meaning.clone(),
            form: self.form,
            lang: self.lang,
            verb: [vec![head.clone()], particles].concat(),
            rest,
            exact: *head.text == self.head,
        })
    }
}

/// The particles that `words` start with, and what follows. Fillers may come between: "lås nu upp".
fn take_particles<'a>(
    mut words: &'a [Word],
    particles: &[&str],
) -> Option<(Vec<Word>, &'a [Word])> {
    let mut taken = Vec::new();
    for particle in particles {
        let is_skipped =
            |word: &Word| word.is_any(&[WordKind::Filler, WordKind::Article]) && !word.is_mark();
        // A long one is told even if mistyped, so that no password is ever taken for a name.
        let is_spelt = |word: &Word| {
            word.spells(&[particle]) || particle.len() > 6 && is_likely_slip(&word.text, particle)
        };
        let at = words
            .iter()
            .position(|word| is_spelt(word) || !is_skipped(word))?;
        let (word, rest) = words.get(at..)?.split_first()?;
        taken.push(is_spelt(word).then(|| word.clone())?);
        words = rest;
    }
    Some((taken, words))
}

/// A particle that is misspelt ("lås upo dörren") or stands behind the object ("lås dörren upp"),
/// and the words without it. To miss it would turn the verb into its opposite.
fn stray_particle(words: &[Word], particle: &str) -> Option<(Vec<Word>, Vec<Word>)> {
    if let [first, rest @ ..] = words
        && particle == "upp"
        && !first.is_listed()
        && slip_distance(&first.text, particle).is_some()
    {
        return Some((vec![first.read_as(particle)], rest.to_vec()));
    }
    let at = (1..words.len()).find(|&at| match words.get(at - 1..) {
        Some([before, word, after @ ..]) => {
            let ends_object = after
                .first()
                .is_none_or(|it| it.is_any(&[WordKind::With, WordKind::Filler]));
            word.spells(&[particle]) && ends_object && !before.is_preposition()
        }
        _ => false,
    })?;
    let mut rest = words.to_vec();
    Some((vec![rest.remove(at)], rest))
}

impl Found {
    /// Lower is likelier.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let is_gesture = matches!(self.meaning, Meaning::Gesture(_));
        (Reverse(self.verb.len()), is_gesture, self.form)
    }

    pub(super) fn table_verb(&self) -> Option<Verb> {
        match self.meaning {
            Meaning::Verb(verb) => Some(verb),
            Meaning::Gesture(_) | Meaning::Own(_) => None,
        }
    }

    /// All that follows the verb in the line, as it was typed.
    pub(super) fn text_after(&self) -> &str {
        self.verb.last().map_or("", Word::text_after)
    }
}

impl Meaning {
    /// Many verbs outside the house are nouns, and `laga` is no form of `lag`.
    fn inflects(&self, name: &str) -> bool {
        match self {
            Self::Verb(Verb::House(_) | Verb::Chat(_)) | Self::Gesture(_) => true,
            Self::Verb(
                Verb::Lobby(LobbyVerb::Play | LobbyVerb::Sit) | Verb::Table(TableVerb::Leave),
            ) => true,
            Self::Verb(Verb::General(GeneralVerb::Quit)) => false,
            Self::Verb(_) | Self::Own(_) => name.contains('_'),
        }
    }
}

/// The infinitive and the present of a Swedish imperative, where they differ from it.
pub(super) fn inflections(imperative: &str) -> Vec<String> {
    if imperative.ends_with(['a', 'e', 'i', 'o', 'u', 'y', 'å', 'ä', 'ö']) {
        return vec![format!("{imperative}r")];
    }
    let doubled = if imperative.ends_with("öm") { "m" } else { "" };
    ["a", "er"]
        .map(|ending| format!("{imperative}{doubled}{ending}"))
        .into()
}

/// Each imperative that a word may be an inflection of, and the word itself.
fn stems(typed: &str) -> impl Iterator<Item = &str> {
    let endings = ["", "r", "a", "er", "ma", "mer"].into_iter();
    endings.filter_map(|ending| typed.strip_suffix(ending))
}

/// An author may have written the imperative or the infinitive: `vrid` or `vrida`.
fn is_form_of(typed: &str, verb: &str) -> bool {
    let imperative = verb
        .strip_suffix('a')
        .filter(|stem| stem.chars().count() >= 3);
    let is_form =
        |base| fits(typed, base) || inflections(base).iter().any(|form| fits(typed, form));
    is_form(verb) || imperative.is_some_and(is_form)
}
