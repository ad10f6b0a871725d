//! A line in the house, as the first step leaves it: sentences whose names are still only words.

use std::sync::Arc;

use super::lexicon::Form;
use super::start::Mood;
use super::{Command, Correction, Gesture, HouseVerb, Phrase, Preposition, Word};
use crate::house::Subject;
use crate::text::Lang;

/// A line that may be meant for the house.
#[derive(Clone, Debug, Default)]
pub(crate) struct HouseLine {
    /// To be done in order: "öppna lådan och ta myntet" has two.
    pub(super) clauses: Vec<Clause>,
    pub(super) lang: Lang,
    /// Whether the last reply asked for a word.
    pub(super) may_be_answer: bool,
}

/// One command of a line.
#[derive(Clone, Debug, Default)]
pub(super) struct Clause {
    /// The ways to read it, the likeliest first.
    pub(super) readings: Vec<Arc<Sentence>>,
    /// What it is, unless it turns out to be about something in the room. That ends the line.
    pub(super) other: Option<Command>,
    /// Its words as a name, if it has no verb or is one word long. It may be an answer.
    pub(super) as_name: Option<Arc<Phrase>>,
    /// Whether it starts with a verb of any kind, rightly spelt.
    pub(super) has_verb: bool,
    pub(super) mood: Mood,
    pub(super) negated: bool,
    pub(super) too_long: bool,
    /// The player has said yes to a guess about it.
    pub(super) confirmed: bool,
    /// What each answer to "which one?" pointed to.
    pub(super) chosen: Vec<Vec<Subject>>,
}

/// One reading of a command: `lägg | brevet | i | brevlådan`.
#[derive(Clone, Debug, Default)]
pub(super) struct Sentence {
    pub(super) verb: SentenceVerb,
    pub(super) object: Phrase,
    pub(super) preposition: Option<Preposition>,
    pub(super) second: Phrase,
    /// The words of the verb, and how they belong to it.
    pub(super) spelling: Vec<Word>,
    pub(super) form: Form,
    /// All the words after the verb.
    pub(super) rest: Vec<Word>,
    /// Set where the object has a preposition that parts two names, unless it is part of one.
    pub(super) must_be_one_name: bool,
    /// Set if the verb was mistyped, with whether the slip is a likely one.
    pub(super) slip: Option<(Correction, bool)>,
    /// The player has said yes to what it would undo.
    pub(super) is_confirmed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum SentenceVerb {
    House(HouseVerb),
    Own(Arc<str>, Rival),
    Gesture(Gesture),
    /// A direction by itself, for example.
    #[default]
    Unsaid,
}

/// What else the word for a world's own verb may mean, which decides when the world's wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rival {
    None,
    /// An alias of one of the house's verbs.
    HouseAlias,
    /// The house's verb of the same name, under any of its aliases.
    HouseVerb,
    Talk,
    OtherCommand,
    /// A command that gives way to the world's verb, unless only it has anything to work on.
    Weaker,
    /// Something with a better claim, unless the things that are named have a part in the action.
    Stronger,
}

impl HouseLine {
    pub(super) fn new(clauses: Vec<Clause>, lang: Lang) -> Self {
        let mut line = Self::default();
        (line.clauses, line.lang) = (clauses, lang);
        line
    }

    /// A verb with nothing after it.
    pub(super) fn bare(verb: HouseVerb, lang: Lang) -> Self {
        Self::new(vec![Clause::bare(verb)], lang)
    }

    /// What a yes to `börja_om` runs.
    pub(super) fn confirmed_restart() -> Self {
        let mut restart = Sentence::new(SentenceVerb::House(HouseVerb::Restart), Phrase::default());
        restart.is_confirmed = true;
        Self::new(vec![Clause::default().reread([restart])], Lang::default())
    }
}

impl From<HouseLine> for Command {
    fn from(line: HouseLine) -> Self {
        Self::House(Box::new(line))
    }
}

impl Clause {
    pub(super) fn bare(verb: HouseVerb) -> Self {
        Self::default().reread([Sentence::new(SentenceVerb::House(verb), Phrase::default())])
    }

    /// The same command, with these as its only readings.
    pub(super) fn reread(mut self, readings: impl IntoIterator<Item = Sentence>) -> Self {
        self.readings = readings.into_iter().map(Arc::new).collect();
        (self.has_verb, self.other) = (true, None);
        self
    }

    pub(super) fn is_empty(&self) -> bool {
        self.readings.is_empty() && self.as_name.is_none()
    }
}

impl Sentence {
    pub(super) fn new(verb: SentenceVerb, object: Phrase) -> Self {
        let mut sentence = Self::default();
        (sentence.verb, sentence.rest) = (verb, object.words().to_vec());
        sentence.object = object;
        sentence
    }

    pub(super) fn is(&self, verb: HouseVerb) -> bool {
        self.verb == SentenceVerb::House(verb)
    }

    /// The second name, if there is one.
    pub(super) fn second(&self) -> Option<&Phrase> {
        self.preposition.map(|_| &self.second)
    }

    /// The object, or the name that stands in its place: "lys med lampan".
    pub(super) fn only_name(&self) -> &Phrase {
        let second = self.second().filter(|_| self.object.words().is_empty());
        second.unwrap_or(&self.object)
    }
}
