//! Tries each reading of a command against the room, and keeps the best.

use std::sync::Arc;

use super::Request;
use super::doors::is_door_word;
use super::scene::{Actions, Doubt, Guess, Hole, Notes, Role, Scene, Target, object_of};
use crate::command::bearing::is_bearing;
use crate::command::lexicon::Form;
use crate::command::phrase::Name;
use crate::command::sentence::{Clause, Doing, Rival, Sentence};
use crate::command::start::Mood;
use crate::command::verb::{Preposition, Takes};
use crate::command::vocabulary::Kind;
use crate::command::words::{Word, excerpt, has, quote, trim, typed_in_full};
use crate::command::{Choice, HouseVerb, Unclear, Verb};
use crate::house::Action;
use crate::text::fold;

/// What came of one reading.
#[derive(Clone)]
pub(super) struct Attempt {
    pub(super) sentence: Sentence,
    pub(super) result: Actions,
    pub(super) guesses: Vec<Guess>,
    pub(super) grade: Grade,
    names_found: usize,
    /// Why nothing is to be done yet, whatever the result.
    pub(super) reservation: Option<Unclear>,
}

/// How good a reading is, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grade {
    Refused,
    /// It works by a guess that must be asked about.
    Doubtful,
    /// It was refused, but some of its names were found.
    PartlyFound,
    Gesture,
    /// It is done to the wrong sort of thing, and the house will say so.
    Inapt,
    /// Its names fit several things.
    Ambiguous,
    Guessed,
    Exact,
}

impl Scene<'_> {
    /// `None` if no reading has anything to do with the house.
    pub(super) fn best_reading(&self, request: &Request) -> Option<Attempt> {
        let clause = &*request.clause;
        self.notes.borrow_mut().chosen.clone_from(&request.chosen);
        let refusal = || {
            self.attempt_with(clause.readings.first()?, || {
                Some(Err(Unclear::OneAtATime.into()))
            })
        };
        if clause.too_long {
            return refusal();
        }
        let (spelt, mistyped): (Vec<_>, Vec<_>) =
            clause.readings.iter().partition(|it| it.slip.is_none());
        let best = self
            .best_spelt(&spelt, clause)
            .or_else(|| self.best_mistyped(&mistyped));
        if self.is_overworked() && clause.has_verb {
            return refusal();
        }
        best.map(|attempt| Attempt {
            reservation: self.reservation(clause, &attempt),
            ..attempt
        })
    }

    fn best_spelt(&self, readings: &[&Sentence], clause: &Clause) -> Option<Attempt> {
        let of_kind = |test: fn(&Doing) -> bool| {
            readings
                .iter()
                .copied()
                .filter(|it| test(&it.verb))
                .collect::<Vec<_>>()
        };
        let (own, unsaid) = (
            of_kind(|it| matches!(it, Doing::Own(..))),
            of_kind(|it| *it == Doing::Unsaid),
        );
        let mut others = of_kind(|it| matches!(it, Doing::House(_) | Doing::Gesture(_)));
        // Beside a verb, a word is a door only if the door is called just that, and the verb is not.
        if let Some(word) = unsaid.first()
            && (!clause.has_verb
                || own.is_empty()
                    && others.iter().all(|it| it.form != Form::Name)
                    && (others.is_empty() && word.object.words.iter().any(is_bearing)
                        || self.is_written(word, Takes::Way)))
        {
            return self.attempt(word, None);
        }
        if let Some(question) = self.lock_or_unlock(&others) {
            return Some(question);
        }
        // "Lås upp N" never locks, and `gå hem` takes the door if there is one called `hem`.
        if others
            .iter()
            .any(|it| it.verb == Doing::House(HouseVerb::Unlock))
        {
            others.retain(|it| it.verb != Doing::House(HouseVerb::Lock));
        }
        let names_exactly = |it: &&Sentence| matches!(it.verb, Doing::House(verb) if it.form == Form::Name && self.is_written(it, verb.frame().object));
        if others.len() > 1
            && let Some(exact) = others.iter().copied().find(names_exactly)
        {
            others.retain(|it| it.verb_words.len() == exact.verb_words.len());
        }
        let plain = || {
            self.read_or_lock(&others)
                .or_else(|| self.best_of(&others, None))
        };
        if !own
            .iter()
            .any(|it| matches!(it.verb, Doing::Own(_, Rival::HouseVerb)))
        {
            return self.best_of(&own, None).or_else(plain);
        }
        let plain = plain();
        let action = plain
            .as_ref()
            .and_then(|it| it.result.as_ref().ok()?.first());
        self.best_of(&own, action).or(plain)
    }

    /// A mistyped verb is acted on only if the rest of the sentence bears it out, and no other does.
    fn best_mistyped(&self, readings: &[&Sentence]) -> Option<Attempt> {
        let longest = readings.iter().map(|it| it.verb_words.len()).max();
        let readings: Vec<_> = readings
            .iter()
            .copied()
            .filter(|it| Some(it.verb_words.len()) == longest)
            .collect();
        let by_verb = readings
            .chunk_by(|a, b| a.verb == b.verb)
            .filter_map(|same| self.best_of(same, None));
        let mut fitting = by_verb.filter(|it| it.grade >= Grade::Ambiguous);
        let mut best = fitting.next()?;
        let is_alone = fitting.all(|other| other.result.as_ref().ok() == best.result.as_ref().ok());
        let (correction, likely) = best.sentence.slip.clone()?;
        let question = Unclear::UnknownVerb {
            typed: correction.typed.clone(),
            suggestion: Some(correction.meant.clone()),
        };
        best.guesses.insert(
            0,
            Guess {
                correction,
                likely: likely && is_alone,
                question,
            },
        );
        Some(best)
    }

    /// Of equals the first counts. A verb with its particle is not given up for the verb alone
    /// once it means anything, since that may be its opposite: `stäng av`, `stäng`.
    fn best_of(&self, readings: &[&Sentence], plain: Option<&Action>) -> Option<Attempt> {
        let mut best: Option<Attempt> = None;
        let groups =
            readings.chunk_by(|a, b| a.verb == b.verb && a.verb_words.len() == b.verb_words.len());
        for sentence in groups.flat_map(|same_verb| self.possible_splits(same_verb)) {
            let is_settled = |best: &Attempt| {
                let is_shorter = sentence.verb_words.len() < best.sentence.verb_words.len();
                let is_harmless = matches!(
                    sentence.verb,
                    Doing::Own(..) | Doing::House(HouseVerb::Read | HouseVerb::Examine)
                );
                best.grade == Grade::Exact
                    || is_shorter && best.grade >= Grade::Inapt && !is_harmless
            };
            if best.as_ref().is_some_and(is_settled) {
                break;
            }
            let attempt = self.attempt(sentence, plain);
            best = [attempt, best]
                .into_iter()
                .flatten()
                .max_by_key(|it| it.grade);
        }
        best
    }

    /// A preposition parts two names, unless something here has it in its name.
    fn possible_splits<'s>(&self, readings: &[&'s Sentence]) -> Vec<&'s Sentence> {
        let Some(&whole) = readings
            .iter()
            .find(|it| it.preposition.is_none())
            .filter(|_| readings.len() > 1)
        else {
            return readings.to_vec();
        };
        let is_text =
            matches!(whole.verb, Doing::House(verb) if verb.frame().object == Takes::Text);
        let is_unsaid = readings
            .iter()
            .any(|it| it.preposition == Some(Preposition::Unsaid));
        let words = &whole.object.words;
        let names = if is_unsaid {
            self.candidates(&Name::read(words), Role::Tool)
        } else {
            self.called(words, Role::Container)
        };
        if !names.is_empty() && !is_text {
            return vec![whole];
        }
        let has_two_names = |it: &&Sentence| {
            it.preposition
                .is_some_and(|joint| joint == Preposition::With || !it.object.is_empty())
                && !it.second.is_empty()
        };
        let is_parted = !is_text && !is_unsaid && readings.iter().any(has_two_names);
        readings
            .iter()
            .copied()
            .filter(|it| !is_parted || it.preposition.is_some())
            .collect()
    }

    /// `None` if the reading turns out not to apply.
    pub(super) fn attempt(&self, sentence: &Sentence, plain: Option<&Action>) -> Option<Attempt> {
        let attempt = self.attempt_with(sentence, || match &sentence.verb {
            Doing::House(verb) => Some(self.act(*verb, sentence)),
            Doing::Own(verb, rival) => self.own_action(verb, *rival, sentence, plain),
            Doing::Gesture(gesture) => self.gesture(*gesture, sentence),
            Doing::Unsaid => self.without_verb(&sentence.object),
        })?;
        // Two names with nothing between them are only read so if that makes good sense.
        let is_far_fetched = sentence.preposition == Some(Preposition::Unsaid)
            && matches!(
                attempt.grade,
                Grade::Refused | Grade::Doubtful | Grade::Inapt
            );
        (!is_far_fetched).then_some(attempt)
    }

    pub(super) fn attempt_with(
        &self,
        sentence: &Sentence,
        resolve: impl FnOnce() -> Option<Actions>,
    ) -> Option<Attempt> {
        let result = resolve();
        let mut notes = self.notes.borrow_mut();
        let chosen = notes.chosen.clone();
        let Notes {
            guesses,
            names_found,
            ..
        } = std::mem::replace(
            &mut *notes,
            Notes {
                chosen,
                ..Notes::default()
            },
        );
        let result = result?;
        let grade = match &result {
            _ if guesses.iter().any(|guess| !guess.likely) => Grade::Doubtful,
            Ok(actions) if !actions.iter().all(|action| self.is_apt(action)) => Grade::Inapt,
            Ok(_) if guesses.is_empty() => Grade::Exact,
            Ok(_) => Grade::Guessed,
            Err(doubt) if doubt.is_choice() => Grade::Ambiguous,
            Err(_) if matches!(sentence.verb, Doing::Gesture(_)) => Grade::Gesture,
            Err(_) if names_found > 0 => Grade::PartlyFound,
            Err(_) => Grade::Refused,
        };
        Some(Attempt {
            sentence: sentence.clone(),
            result,
            guesses,
            grade,
            names_found,
            reservation: None,
        })
    }

    /// Whether the sentence's only name is that of something here, letter for letter.
    fn is_written(&self, sentence: &Sentence, takes: Takes) -> bool {
        let role = if takes == Takes::Way {
            Role::Object(HouseVerb::Go)
        } else {
            Role::Container
        };
        let words = &sentence.object.words;
        takes != Takes::Nothing
            && words.first().is_some_and(Word::begins_field)
            && !self.written(words, role).is_empty()
    }

    /// "Lås upp" beside a door called `upp` may lock that door, or unlock another.
    fn lock_or_unlock(&self, readings: &[&Sentence]) -> Option<Attempt> {
        let find = |verb| {
            readings
                .iter()
                .copied()
                .find(|it| it.verb == Doing::House(verb))
        };
        let (lock, unlock) = (find(HouseVerb::Lock)?, find(HouseVerb::Unlock)?);
        let (particle, before) = lock.object.words.split_last()?;
        let is_either = before.iter().all(is_door_word)
            && !particle.is_joined()
            && self.door_called(&particle.text).is_some();
        is_either.then(|| self.which_verb([lock, unlock]))?
    }

    /// `las` may be `läs` or `lås`, unless what follows settles it.
    fn read_or_lock(&self, readings: &[&Sentence]) -> Option<Attempt> {
        let find = |verb| {
            readings
                .iter()
                .copied()
                .find(|it| it.verb == Doing::House(verb))
        };
        let both = [find(HouseVerb::Read)?, find(HouseVerb::Lock)?];
        let fits = |sentence: &&Sentence| {
            sentence.object.words.is_empty()
                || self
                    .attempt(sentence, None)
                    .is_some_and(|it| it.grade >= Grade::Guessed)
        };
        both.iter().all(fits).then(|| self.which_verb(both))?
    }

    fn which_verb(&self, readings: [&Sentence; 2]) -> Option<Attempt> {
        let verbs = readings.iter().filter_map(|it| {
            if let Doing::House(verb) = it.verb {
                Some(verb)
            } else {
                None
            }
        });
        let unclear = Unclear::WhichOne {
            options: verbs.map(Choice::Verb).collect(),
            more: 0,
        };
        let hole = Some(Hole::WhichVerb(readings.map(Sentence::clone).into()));
        self.attempt_with(readings[0], || Some(Err(Doubt { unclear, hole })))
    }

    /// When in doubt, ask: about a guess, and before doing what was only asked about.
    fn reservation(&self, clause: &Clause, attempt: &Attempt) -> Option<Unclear> {
        let Attempt {
            sentence, guesses, ..
        } = attempt;
        let last = if sentence.preposition.is_some() {
            &sentence.second
        } else {
            &sentence.object
        };
        let is_name = || !self.called(&last.words, Role::Container).is_empty();
        let is_code =
            || sentence.verb == Doing::House(HouseVerb::Enter) && sentence.object.words.len() == 1;
        if clause.negated && !(has(&last.words, Kind::Negation) && is_name()) && !is_code() {
            return Some(Unclear::Negated);
        }
        let actions = attempt.result.as_deref().unwrap_or_default();
        let is_safe = actions.iter().all(is_easily_undone);
        let doubtful = guesses
            .iter()
            .find(|guess| !guess.likely)
            .or(guesses.first().filter(|_| !is_safe));
        if let Some(guess) = doubtful.filter(|_| {
            !clause.confirmed && !matches!(sentence.verb, Doing::Gesture(_) if actions.is_empty())
        }) {
            return Some(guess.question.clone());
        }
        let only_tells = |action: &Action| {
            matches!(action, Action::Look | Action::Inventory | Action::Locate(_))
        };
        let only_looks = |action: &Action| {
            only_tells(action) || matches!(action, Action::Examine(_) | Action::Read(_))
        };
        let may_act = match clause.mood {
            Mood::Order => true,
            Mood::Request => is_safe,
            // A thing may be called `vad?`.
            Mood::Asking => {
                actions.iter().all(only_looks)
                    || typed_in_full(&last.words).ends_with('?')
                        && self.is_called_with_marks(&last.words)
            }
            Mood::Question => actions.iter().all(only_tells),
        };
        (!may_act).then(|| Unclear::OnlyAsked {
            line: self.as_an_order(sentence),
        })
    }

    fn is_called_with_marks(&self, words: &[Word]) -> bool {
        let written = fold(typed_in_full(words));
        let (name, _) = written.rsplit_once('#').unwrap_or((&written, ""));
        self.door_called(&written).is_some()
            || self
                .in_sight()
                .iter()
                .any(|&thing| self.world[thing].noun.is_called(name))
    }

    /// What to type to have it done: "ät bananen" for "kan man äta bananen?"
    fn as_an_order(&self, sentence: &Sentence) -> Arc<str> {
        let verb = match &sentence.verb {
            Doing::House(verb) => Verb::House(*verb).name(self.lang).into(),
            Doing::Own(verb, _) => verb.clone(),
            Doing::Gesture(_) => quote(&sentence.verb_words),
            Doing::Unsaid => "".into(),
        };
        let joint = sentence.preposition.map_or("", |it| it.word(self.lang));
        let [object, second] = [&sentence.object, &sentence.second]
            .map(|it| quote(trim(&it.words, |word| word.is(Kind::Filler))));
        let parts = [&*verb.replace('_', " "), &object, joint, &second].map(str::to_owned);
        excerpt(
            &parts
                .into_iter()
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join(" "),
        )
    }

    /// Whether a line that may also be some other command is plainly about the room.
    pub(super) fn is_about_something_here(&self, attempt: &Attempt) -> bool {
        let is_here = |action: &Action| match object_of(action) {
            Some(Target::Thing(thing)) => self.in_sight().contains(&thing),
            Some(Target::Door(_)) => true,
            _ => false,
        };
        match (&attempt.sentence.verb, &attempt.result) {
            (Doing::Own(..), _) => true,
            _ if attempt.grade == Grade::Doubtful => false,
            (_, Ok(actions)) => actions.iter().all(is_here),
            (Doing::Gesture(_), Err(_)) => attempt.names_found > 0,
            (_, Err(doubt)) => doubt.is_choice(),
        }
    }
}

fn is_easily_undone(action: &Action) -> bool {
    match action {
        Action::Look
        | Action::Inventory
        | Action::Locate(_)
        | Action::Examine(_)
        | Action::Read(_)
        | Action::Go(_)
        | Action::Take(_)
        | Action::Drop(_)
        | Action::Put { .. }
        | Action::Open(_)
        | Action::Close(_)
        | Action::Unlock { .. }
        | Action::Lock { .. }
        | Action::Light(_)
        | Action::Douse(_) => true,
        Action::Home
        | Action::Chop { .. }
        | Action::Eat(_)
        | Action::Drink(_)
        | Action::Give { .. }
        | Action::Enter { .. }
        | Action::Restart { .. }
        | Action::Own { .. } => false,
    }
}
