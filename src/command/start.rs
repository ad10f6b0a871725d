//! Reads the start of a command: the words that lead up to its verb, their mood, and the verb.

use super::lexicon::{self, Found};
use super::vocabulary::WordKind;
use super::words::{MAX_WORDS, Word, has, includes};
use super::{Situation, Verb, idioms};

/// No one is more polite than "okej, nu skulle jag gärna vilja försöka att".
const MAX_OPENERS: usize = 10;

/// How much a line means what it says, the surest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mood {
    #[default]
    Order,
    /// "Kan du äta äpplet?" is likely an order, but not surely enough for what cannot be undone.
    Request,
    /// "Kan jag läsa brevet?" and "vad finns i lådan?" are answered by a look, but by no more.
    Asking,
    /// "Kan man äta äpplet?"
    Question,
}

pub(super) struct Start {
    /// As far as the opening words tell.
    pub(super) opening_mood: Mood,
    /// With the rest of the words counted in, which is right unless those are free text.
    pub(super) mood: Mood,
    /// The words from the verb on, without closing punctuation.
    pub(super) words: Vec<Word>,
    /// The verbs of the table and the gestures that they may start with, the likeliest first.
    pub(super) verbs: Vec<Found>,
    /// The world's own verb that they may start with.
    pub(super) own: Option<Found>,
    /// Whether `words` are what an idiom means, and not what was typed.
    pub(super) is_idiom: bool,
}

impl Start {
    pub(super) fn read(typed: &[Word], situation: &Situation) -> Self {
        let asks = typed
            .last()
            .is_some_and(|last| last.is_mark() && last.text.contains('?'));
        let mut words = typed.to_vec();
        while words
            .pop_if(|last| last.is_mark() && !last.begins_field())
            .is_some()
        {}
        let mut start = Self::literally(&words, situation);
        // One idiom may lead to another: "går det att vända om".
        for _ in 0..2 {
            let is_plain = start.own.as_ref().is_some_and(|own| own.exact)
                || start.is_free_text()
                || words.len() == 1 && start.has_verb();
            match without_idiom(&words, situation, is_plain) {
                Some(plain) => words = plain,
                None => break,
            }
            start = Self::literally(&words, situation);
            start.is_idiom = true;
        }
        let begs = words
            .last()
            .is_some_and(|last| last.is(WordKind::Polite) && last.is(WordKind::Filler));
        let mood = match start.opening_mood {
            Mood::Asking | Mood::Question if begs && !has(&words, WordKind::Wondering) => {
                Mood::Request
            }
            mood => mood,
        };
        start.mood = match mood {
            Mood::Order if asks => Mood::Asking,
            Mood::Request if !asks => Mood::Order,
            Mood::Order if start.is_hedged(&words) => Mood::Request,
            mood => mood,
        };
        start
    }

    pub(super) fn literally(words: &[Word], situation: &Situation) -> Self {
        let reading_from = |at: usize| {
            let (opening, words) = words.split_at_checked(at).unwrap_or_default();
            Self {
                opening_mood: mood_of(opening, words.first()),
                mood: Mood::Order,
                words: words.to_vec(),
                verbs: lexicon::find(words),
                own: (situation.world.as_ref()).and_then(|world| lexicon::find_own(world, words)),
                is_idiom: false,
            }
        };
        // From the last place that it can be, since an opener may be a verb too: "prova att öppna".
        let (plain, last) = (reading_from(0), count_openers(words));
        if last == 0 || plain.is_free_text() {
            return plain;
        }
        let mut readings = (1..=last).rev().map(reading_from).chain([plain]);
        readings
            .find(Self::has_verb)
            .unwrap_or_else(|| reading_from(last))
    }

    /// "Du kan äta den", "jag tänkte äta den" and "jag äter den sen" may be only talk.
    fn is_hedged(&self, words: &[Word]) -> bool {
        let opening = words
            .get(..words.len() - self.words.len())
            .unwrap_or_default();
        let is_later = matches!(words, [_, _, .., last] if last.spells(&["sen", "sedan", "later"]));
        is_later || includes(opening, &["tänkte", "tror", "kan", "can", "could"])
    }

    /// The verbs that take up the most words.
    pub(super) fn longest(&self) -> impl Iterator<Item = &Found> {
        let longest = self.verbs.first().map(|found| found.verb.len());
        self.verbs
            .iter()
            .take_while(move |found| Some(found.verb.len()) == longest)
    }

    pub(super) fn has_verb(&self) -> bool {
        !self.verbs.is_empty() || self.own.is_some()
    }

    /// Whether what follows the verb is passed on as typed, and so is not read.
    pub(super) fn is_free_text(&self) -> bool {
        let verb = self.verbs.first().and_then(Found::table_verb);
        verb.is_some_and(Verb::takes_free_text)
    }

    /// The `inte` of `fattar inte` belongs to its verb, and that of `förgät_mig_ej` to a name.
    pub(super) fn is_negated(&self) -> bool {
        let rest = self.verbs.first().map_or(&self.words, |found| &found.rest);
        rest.iter()
            .any(|word| word.is(WordKind::Negation) && !word.is_joined())
    }
}

pub(super) fn is_opener(word: &Word) -> bool {
    use WordKind::{Adverb, Filler, Modal, Opener, Polite, Subject, Wondering};
    word.is_any(&[Opener, Filler, Modal, Subject, Adverb, Polite, Wondering])
}

/// How many words at the start may be passed over on the way to the verb.
fn count_openers(words: &[Word]) -> usize {
    let before_last = words.len().saturating_sub(1);
    let candidates = words.iter().take(before_last.min(MAX_OPENERS));
    candidates.take_while(|word| is_opener(word)).count()
}

fn without_idiom(words: &[Word], situation: &Situation, is_plain: bool) -> Option<Vec<Word>> {
    if is_plain || words.len() > MAX_WORDS {
        return None;
    }
    (0..=count_openers(words)).find_map(|at| {
        let (opening, rest) = words.split_at_checked(at)?;
        let meaning = idioms::meaning_of(rest, situation.scope.place)?;
        Some([opening, &meaning].concat())
    })
}

fn mood_of(opening: &[Word], verb: Option<&Word>) -> Mood {
    // "Kan jag få lampan" asks for the lamp, and not about it.
    let is_polite = opening
        .iter()
        .chain(verb)
        .any(|word| word.is(WordKind::Polite));
    let mut meaningful = opening
        .iter()
        .skip_while(|word| !word.is_any(&[WordKind::Modal, WordKind::Adverb]));
    let asked = match (meaningful.next(), meaningful.next()) {
        (Some(modal), Some(subject))
            if modal.is(WordKind::Modal) && subject.is(WordKind::Subject) =>
        {
            Some(subject)
        }
        _ => None,
    };
    match asked {
        _ if has(opening, WordKind::Wondering) => Mood::Question,
        Some(subject) if subject.is(WordKind::You) || is_polite => Mood::Request,
        Some(subject) if subject.spells(&["jag", "ja", "i"]) => Mood::Asking,
        Some(_) => Mood::Question,
        None => Mood::Order,
    }
}
