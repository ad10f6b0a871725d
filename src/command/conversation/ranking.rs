//! Tries each reading of a command against the room, keeps the best, and asks when in doubt.

use std::sync::Arc;

use super::scene::Guess;
use super::{Actions, Doubt, Hole, Role, Scene};
use crate::command::lexicon::Form;
use crate::command::start::Mood;
use crate::command::words::{excerpt, has, quote, typed_in_full};
use crate::command::{
    Choice, Clause, HouseVerb, Preposition, Sentence, SentenceVerb, TypedName, WordKind,
};
use crate::command::{Command, Takes, Unclear, Verb};
use crate::house::{Action, Impact, Subject};
use crate::text::fold;

/// Trying a reading is about as much work as looking for this many words.
const WORK_OF_A_READING: usize = 4;

/// What came of one reading.
pub(super) struct TriedReading {
    pub(super) sentence: Arc<Sentence>,
    pub(super) result: Actions,
    pub(super) guesses: Vec<Guess>,
    pub(super) grade: Grade,
}

/// How good a reading is, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grade {
    Refused,
    /// It needs a guess that must be asked about.
    Doubtful,
    /// It was refused, but something that it names is here.
    PartlyFound,
    /// It is done to the wrong sort of thing, and the house will say so.
    Inapt,
    /// Its names fit several things.
    Ambiguous,
    Guessed,
    Exact,
}

impl Scene<'_> {
    /// `None` if no reading has anything to do with the house.
    pub(super) fn best_reading(&self, clause: &Clause) -> Option<TriedReading> {
        self.chosen.replace(clause.chosen.clone());
        let too_much =
            || Some(self.graded(clause.readings.first()?, Err(Unclear::OneAtATime.into())));
        if clause.too_long {
            return too_much();
        }
        // A world's action is weighed against what the house's verb of that name would do.
        let readings = clause.readings.iter();
        let (own, plain): (Vec<_>, Vec<_>) =
            readings.partition(|it| matches!(it.verb, SentenceVerb::Own(..)));
        let plain = self.best_of(&plain, &[]);
        let actions = plain
            .as_ref()
            .map(TriedReading::actions)
            .unwrap_or_default();
        let is_spelt = |it: &TriedReading| it.sentence.slip.is_none() || plain.is_none();
        let best = self.best_of(&own, actions).filter(is_spelt).or(plain);
        if self.is_overworked() && (clause.has_verb || best.is_none()) {
            return too_much();
        }
        best
    }

    fn best_of(&self, readings: &[&Arc<Sentence>], plain: &[Action]) -> Option<TriedReading> {
        let mut attempts = Vec::from_iter(readings.iter().filter_map(|it| self.attempt(it, plain)));
        if let Some(question) = self.which_verb(&attempts) {
            return Some(question);
        }
        // A verb with its particle is not given up for the verb alone once it means anything, since
        // that may be its opposite: `stäng av`, `stäng`.
        let length = |it: &TriedReading| it.sentence.spelling.len();
        let meaningful = attempts.iter().filter(|it| it.grade >= Grade::Inapt);
        let longest = meaningful.map(length).max().unwrap_or(0);
        let is_alone = attempts.len() == 1;
        // Best is a reading typed letter for letter; then one that drops no particle; then the
        // highest grade.
        let rank = |it: &TriedReading| {
            let may_stand = length(it) >= longest || it.impact() <= Impact::Study;
            let is_gesture = matches!(it.sentence.verb, SentenceVerb::Gesture(_));
            let grade = it.grade.max(if is_gesture {
                Grade::PartlyFound
            } else {
                Grade::Refused
            });
            let is_exact = !is_alone && self.is_written(&it.sentence);
            (is_exact, may_stand, grade, is_gesture && it.result.is_err())
        };
        // Of equals the first counts.
        let (at, _) = attempts
            .iter()
            .enumerate()
            .rev()
            .max_by_key(|(_, it)| rank(it))?;
        let mut best = attempts.swap_remove(at);
        // A mistyped verb is acted on only if no other verb that is as near would do as well.
        let is_rival =
            |it: &TriedReading| it.grade >= Grade::Guessed && it.actions() != best.actions();
        if best.sentence.slip.is_some() && attempts.iter().any(is_rival) {
            best.guesses.iter_mut().for_each(|it| it.likely = false);
        }
        Some(best)
    }

    /// `None` if the reading turns out not to apply.
    fn attempt(&self, sentence: &Arc<Sentence>, plain: &[Action]) -> Option<TriedReading> {
        self.work.update(|work| work + WORK_OF_A_READING);
        if self.is_overworked() {
            return None;
        }
        // A preposition parts two names, unless something here has it in its name.
        let is_one_name = || !self.called(&sentence.rest, Role::Container).is_empty();
        let is_for_player = || {
            let named = self.written(sentence.second.words(), Role::Receiver);
            named
                .iter()
                .any(|it| matches!(it.subject, Subject::Player(_)))
        };
        let applies = match sentence.preposition {
            Some(Preposition::Unsaid) => {
                is_for_player() || !self.is_here(&TypedName::read(&sentence.rest), Role::Tool)
            }
            Some(_) => sentence.is(HouseVerb::Enter) || !is_one_name(),
            None => !sentence.must_be_one_name || is_one_name(),
        };
        self.guesses.take();
        self.has_found.take();
        let result = match &sentence.verb {
            _ if !applies => return None,
            SentenceVerb::House(verb) => self.act(*verb, sentence),
            SentenceVerb::Own(verb, rival) => self.own_action(verb, *rival, sentence, plain)?,
            SentenceVerb::Gesture(gesture) => self.gesture(*gesture, sentence)?,
            SentenceVerb::Unsaid => self.without_verb(&sentence.object)?,
        };
        let mut attempt = self.graded(sentence, result);
        // What is far-fetched counts only if the rest of the sentence bears it out.
        if let Some((correction, likely)) = sentence.slip.clone() {
            let (typed, suggestion) = (correction.typed.clone(), Some(correction.meant.clone()));
            let question = Unclear::UnknownVerb { typed, suggestion };
            attempt.guesses.push(Guess {
                correction,
                likely,
                question,
            });
            attempt.grade = attempt.grade.min(Grade::Guessed);
            return (attempt.grade >= Grade::Ambiguous).then_some(attempt);
        }
        let is_sound = attempt.grade >= Grade::PartlyFound && attempt.grade != Grade::Inapt;
        (is_sound || sentence.preposition != Some(Preposition::Unsaid)).then_some(attempt)
    }

    fn graded(&self, sentence: &Arc<Sentence>, result: Actions) -> TriedReading {
        let (sentence, guesses) = (sentence.clone(), self.guesses.take());
        let grade = match &result {
            _ if guesses.iter().any(|guess| !guess.likely) => Grade::Doubtful,
            Ok(actions) if !actions.iter().all(|action| self.is_apt(action)) => Grade::Inapt,
            Ok(_) if guesses.is_empty() => Grade::Exact,
            Ok(_) => Grade::Guessed,
            Err(doubt) if doubt.is_choice() => Grade::Ambiguous,
            Err(_) if self.has_found.get() => Grade::PartlyFound,
            Err(_) => Grade::Refused,
        };
        TriedReading {
            sentence,
            result,
            guesses,
            grade,
        }
    }

    /// Whether it is a verb's own name and a name from the room, letter for letter. Such a reading
    /// always wins: `gå hem` takes the door if there is one called `hem`.
    fn is_written(&self, sentence: &Sentence) -> bool {
        let SentenceVerb::House(verb) = sentence.verb else {
            return false;
        };
        let is_named = sentence.form == Form::Name
            && !matches!(verb.frame().object, Takes::Nothing | Takes::Text);
        is_named && !self.written(&sentence.rest, Role::Object(verb)).is_empty()
    }

    /// `las` may be `läs` or `lås`, and "lås upp" may lock the door that leads up.
    fn which_verb(&self, attempts: &[TriedReading]) -> Option<TriedReading> {
        let fitting = |verb| {
            let lacks_word =
                |it: &TriedReading| it.result.as_ref().is_err_and(Doubt::is_missing_word);
            let fits = |it: &&TriedReading| it.grade >= Grade::Ambiguous || lacks_word(it);
            let mut fitting = attempts.iter().filter(fits).map(|it| &it.sentence);
            let sentence = fitting.find(|it| it.is(verb) && it.slip.is_none())?;
            Some((Choice::Verb(verb), sentence.clone()))
        };
        let lock = fitting(HouseVerb::Lock)?;
        let (first, second) = match fitting(HouseVerb::Unlock) {
            Some(unlock) => (lock, unlock),
            None => (fitting(HouseVerb::Read)?, lock),
        };
        let (options, more) = (vec![first.0, second.0], 0);
        let hole = Hole::WhichVerb([first.1.clone(), second.1]);
        let doubt = Doubt::asking(Unclear::WhichOne { options, more }, hole);
        Some(self.graded(&first.1, Err(doubt)))
    }

    /// Why nothing is to be done yet: the line said not to, only asked, or had to be guessed at.
    pub(super) fn reservation(&self, clause: &Clause, attempt: &TriedReading) -> Option<Unclear> {
        let TriedReading {
            sentence, guesses, ..
        } = attempt;
        // A thing may be called `förgät mig ej` or `vad?`, and any word may be a code or a topic.
        let last = sentence.second().unwrap_or(&sentence.object).words();
        let is_name = || !self.called(last, Role::Container).is_empty();
        let is_code = sentence.is(HouseVerb::Enter) && sentence.rest.len() == 1;
        let is_topic = sentence.preposition == Some(Preposition::About)
            && !has(sentence.object.words(), WordKind::Negation);
        if clause.negated && !is_code && !(has(last, WordKind::Negation) && (is_topic || is_name()))
        {
            return Some(Unclear::Negated);
        }
        let is_lasting = attempt.impact() == Impact::Lasting;
        let is_gesture =
            matches!(sentence.verb, SentenceVerb::Gesture(_)) && attempt.result.is_err();
        let doubtful = guesses.iter().find(|guess| !guess.likely || is_lasting);
        if let Some(guess) = doubtful.filter(|_| !clause.confirmed && !is_gesture) {
            return Some(guess.question.clone());
        }
        let is_marked_name = || {
            let written = fold(typed_in_full(last));
            written.ends_with('?') && !self.spelt(&written, Role::Container).is_empty()
        };
        let allowed = match clause.mood {
            Mood::Order => Impact::Lasting,
            Mood::Request => Impact::EasilyUndone,
            Mood::Asking if is_marked_name() => Impact::Lasting,
            Mood::Asking => Impact::Study,
            Mood::Question => Impact::Glance,
        };
        (attempt.impact() > allowed).then(|| self.only_asked(sentence))
    }

    /// Tells what to type to have it done: "ät bananen" for "kan man äta bananen?"
    fn only_asked(&self, sentence: &Sentence) -> Unclear {
        let verb = match &sentence.verb {
            SentenceVerb::House(verb) => Verb::House(*verb).name(self.lang).into(),
            SentenceVerb::Own(verb, _) => verb.clone(),
            SentenceVerb::Gesture(_) | SentenceVerb::Unsaid => quote(&sentence.spelling),
        };
        let line = format!("{} {}", verb.replace('_', " "), quote(&sentence.rest));
        let line = excerpt(line.trim());
        Unclear::OnlyAsked { line }
    }

    /// Whether a line that may also be some other command is plainly about the room.
    pub(super) fn is_about_the_room(
        &self,
        clause: &Clause,
        attempt: &TriedReading,
        other: &Command,
    ) -> bool {
        let is_here = |action: &Action| match action.object() {
            Some(Subject::Player(_)) => false,
            Some(object) => self.surroundings().any(|it| it == object),
            None => action.impact() == Impact::Glance,
        };
        let is_own = matches!(attempt.sentence.verb, SentenceVerb::Own(..));
        let is_found = attempt.grade >= Grade::PartlyFound && attempt.actions().iter().all(is_here);
        // A command that is whole as typed beats a guess: `blackjack` is no slip for `backpack`.
        !clause.has_verb
            || (is_own || is_found) && (attempt.guesses.is_empty() || other.is_misread())
    }
}

impl TriedReading {
    pub(super) fn actions(&self) -> &[Action] {
        self.result.as_deref().unwrap_or_default()
    }

    fn impact(&self) -> Impact {
        let impacts = self.actions().iter().map(Action::impact);
        impacts.max().unwrap_or(Impact::Glance)
    }
}
