//! Reads a line as the answer to a question, which fills the hole in the sentence that raised it.

use std::sync::Arc;

use super::names::{fitting, mentions};
use super::ranking::{Attempt, Grade};
use super::scene::{Hole, Role, Scene, Target, object_of};
use super::{Question, Request};
use crate::command::phrase::{Amount, Name, Phrase};
use crate::command::sentence::{Clause, Doing, Sentence};
use crate::command::verb::{Preposition, Takes};
use crate::command::vocabulary::Kind;
use crate::command::words::{MOST_WORDS, Word, has, texts};
use crate::command::{HouseVerb, Unclear};
use crate::house::Action;
use crate::text::Closeness;

impl Scene<'_> {
    /// The request that the answer completes, and what comes of it. `None` if the line is no
    /// answer, and so a command of its own.
    pub(super) fn answer(&self, question: &Question, line: &Clause) -> Option<(Request, Attempt)> {
        let Question {
            request,
            sentence,
            hole,
            ..
        } = question;
        let said = line
            .readings
            .iter()
            .find(|it| it.verb == Doing::Unsaid && !line.negated)
            .map(|it| &it.object);
        let bare_verbs = || {
            line.readings
                .iter()
                .filter(|it| it.verb != Doing::Unsaid && it.slip.is_none() && it.object.is_empty())
        };
        let retry = |readings: Vec<Sentence>| {
            let clause = Arc::new(Clause {
                readings,
                has_verb: true,
                ..(*request.clause).clone()
            });
            let request = Request {
                clause,
                chosen: request.chosen.clone(),
            };
            Some((request.clone(), self.best_reading(&request)?))
        };
        // Anything at all may be a code, but a verb is more likely meant as one.
        let makes_sense = |(_, attempt): &(Request, Attempt)| match &attempt.result {
            Ok(actions) => {
                !line.has_verb
                    || attempt.guesses.is_empty()
                        && actions.iter().all(|action| object_of(action).is_some())
            }
            Err(doubt) => {
                doubt.is_choice()
                    || !line.has_verb
                        && (doubt.hole.is_some() && attempt.grade > Grade::Refused
                            || matches!(doubt.unclear, Unclear::NothingSpecial { .. }))
            }
        };
        match hole {
            Hole::Object => {
                let takes = if let Doing::House(verb) = sentence.verb {
                    verb.frame().object
                } else {
                    Takes::Anything
                };
                retry(vec![
                    sentence.with_object(Phrase::read(&said?.words, takes)),
                ])
                .filter(makes_sense)
            }
            Hole::Second(preposition) => {
                let preposition = sentence.preposition.or(Some(*preposition));
                retry(vec![Sentence {
                    preposition,
                    second: said?.clone(),
                    ..sentence.clone()
                }])
                .filter(makes_sense)
            }
            Hole::Verb => {
                let takes_a_name = |it: &&Sentence| !matches!(it.verb, Doing::House(verb) if verb.frame().object == Takes::Nothing);
                retry(
                    bare_verbs()
                        .filter(takes_a_name)
                        .map(|it| Sentence {
                            object: sentence.object.clone(),
                            ..it.clone()
                        })
                        .collect(),
                )
            }
            Hole::WhichVerb(options) => {
                // The particle alone tells "låsa upp" from "låsa".
                let is_particle =
                    said.is_some_and(|said| said.words.iter().any(|word| word.spells(&["upp"])));
                let verb = if is_particle {
                    Some(Doing::House(HouseVerb::Unlock))
                } else {
                    bare_verbs().next().map(|it| it.verb.clone())
                };
                let counted = said.and_then(|said| pointed_out(&Name::read(&said.words), options));
                retry(vec![
                    counted
                        .or_else(|| options.iter().find(|it| Some(&it.verb) == verb.as_ref()))?
                        .clone(),
                ])
            }
            Hole::Which(options) => self.answer_which(question, options, said?),
        }
    }

    fn answer_which(
        &self,
        question: &Question,
        options: &[Target],
        said: &Phrase,
    ) -> Option<(Request, Attempt)> {
        let words: Vec<_> = said
            .words
            .iter()
            .filter(|word| {
                !word.is(Kind::AnswerFrame) || word.is_preposition() && said.words.len() > 1
            })
            .cloned()
            .collect();
        let name = Name::read(&words);
        let with = |target| {
            let request = Request {
                chosen: [&question.request.chosen[..], &[target]].concat(),
                ..question.request.clone()
            };
            Some((request.clone(), self.best_reading(&request)?))
        };
        if matches!(name.amount, Amount::All | Amount::Both) && name.core.is_empty() {
            let mut attempts = options.iter().take(MOST_WORDS).map(|&option| with(option));
            let (request, mut all) = attempts.next()??;
            for attempt in attempts {
                let (actions, more) = (all.result.as_mut().ok()?, attempt?.1.result.ok()?);
                // A door's number means another door once the player has walked through one.
                if more.iter().any(|action| matches!(action, Action::Go(_))) {
                    return None;
                }
                actions.extend(
                    more.into_iter()
                        .filter(|action| !actions.contains(action))
                        .collect::<Vec<_>>(),
                );
            }
            return Some((request, all));
        }
        let meant = Some(self.options_meant(&name, options)).filter(|meant| !meant.is_empty())?;
        match self.choose_among(meant) {
            Ok(target) => with(target),
            Err(doubt) => Some((
                question.request.clone(),
                self.attempt_with(&question.sentence, || Some(Err(doubt)))?,
            )),
        }
    }

    /// Those of `options` that an answer points to: "2", "den röda", "den jag håller", "i lådan".
    fn options_meant(&self, name: &Name, options: &[Target]) -> Vec<Target> {
        let words = name.words.as_slice();
        let those = |test: &dyn Fn(Target) -> bool| {
            options
                .iter()
                .copied()
                .filter(|&it| test(it))
                .collect::<Vec<_>>()
        };
        let by_name = || {
            let mut found = fitting(
                self.world,
                options.iter().filter_map(|it| it.thing()),
                &texts(&name.core),
                Closeness::Hint,
            );
            if name.pronoun().is_none() || words.len() > 1 {
                found.extend(self.candidates(&Name::whole(words), Role::Container));
            }
            found.retain(|it| options.contains(&it.target));
            let best = found.iter().map(|it| it.fit.rank()).max();
            those(&|option| {
                found
                    .iter()
                    .any(|it| it.target == option && Some(it.fit.rank()) == best)
            })
        };
        let by_place = || {
            let after = words
                .iter()
                .position(Word::is_preposition)
                .and_then(|at| words.get(at..));
            let places = self.candidates(&Name::read(after.unwrap_or_default()), Role::Container);
            those(&|option| {
                places
                    .iter()
                    .any(|place| self.is_within(option, place.target))
            })
        };
        let by_description = || {
            let description = |option: Target| self.world[option.thing()?].description.as_deref();
            those(&|option| matches!(&*name.core, [word] if mentions(description(option), word)))
        };
        let is_door = !self.written(words, Role::Object(HouseVerb::Go)).is_empty();
        match pointed_out(name, options).filter(|_| !is_door) {
            Some(&option) => vec![option],
            None if has(words, Kind::Whichever) => options.iter().copied().take(1).collect(),
            None if has(words, Kind::Held)
                && words
                    .iter()
                    .all(|word| word.is_padding() || word.is(Kind::Held)) =>
            {
                those(&|option| option.thing().is_some_and(|thing| self.holds(thing)))
            }
            None => {
                let ways: [&dyn Fn() -> Vec<Target>; 3] = [&by_name, &by_place, &by_description];
                ways.iter()
                    .map(|way| way())
                    .find(|found| !found.is_empty())
                    .unwrap_or_default()
            }
        }
    }
}

/// The one of `options` that a name only counts: "andra", "2", "den sista".
fn pointed_out<'a, T>(name: &Name, options: &'a [T]) -> Option<&'a T> {
    match (name.amount, &*name.core) {
        (Amount::Nth(nth) | Amount::Count(nth), []) => options.get(nth.checked_sub(1)?),
        (Amount::Last, []) => options.last(),
        (Amount::Unsaid, [number]) => {
            options.get(number.text.parse::<usize>().ok()?.checked_sub(1)?)
        }
        _ => None,
    }
}

impl Sentence {
    /// The sentence with its object filled in. After "ge Bo", what stood there was the receiver.
    fn with_object(&self, object: Phrase) -> Self {
        let was_receiver = self.verb == Doing::House(HouseVerb::Give)
            && self.preposition.is_none()
            && self.object.names.iter().any(|name| !name.core.is_empty());
        match was_receiver {
            true => Self {
                object,
                preposition: Some(Preposition::To),
                second: self.object.clone(),
                ..self.clone()
            },
            false => Self {
                object,
                ..self.clone()
            },
        }
    }
}
