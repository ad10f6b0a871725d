//! Reads a line as the answer to a question, which fills the hole in the sentence that raised it.

use super::names::{Candidate, fitting, mentions};
use super::ranking::Grade;
use super::scene::first_found;
use super::{Hole, Role, Scene};
use crate::command::words::{MAX_WORDS, Word, has, includes, only, texts};
use crate::command::{
    Amount, Clause, HouseVerb, Phrase, Preposition, SentenceVerb, TypedName, WordKind,
};
use crate::command::{Sentence, Takes};
use crate::house::Subject;
use crate::text::Closeness;

impl Scene<'_> {
    /// The commands that `asked` becomes. `None` if `line` is no answer, but a command of its own.
    pub(super) fn answer(
        &self,
        asked: &Clause,
        sentence: &Sentence,
        hole: &Hole,
        line: &Clause,
    ) -> Option<Vec<Clause>> {
        let said = line.as_name.as_deref().filter(|_| !line.negated);
        let is_verb =
            |it: &&Sentence| it.rest.is_empty() && it.verb.frame().object != Takes::Nothing;
        let mut verbs = line.readings.iter().map(|it| &**it).filter(is_verb);
        let mut filled = sentence.clone();
        match hole {
            Hole::Which(options) => return self.which_one(asked, options, said?),
            Hole::WhichVerb(options) => {
                // The particle alone tells "låsa upp" from "låsa".
                let is_particle = said.is_some_and(|said| includes(said.words(), &["upp"]));
                let unlock = is_particle.then_some(SentenceVerb::House(HouseVerb::Unlock));
                let verb = unlock.or(verbs.next().map(|it| it.verb.clone()));
                let named = options.iter().find(|it| Some(&it.verb) == verb.as_ref());
                let counted = said.and_then(|said| pointed_out(&said.whole, options));
                return Some(vec![asked.clone().reread([(**counted.or(named)?).clone()])]);
            }
            Hole::Verb => {
                let with_object =
                    |it: &Sentence| Sentence::new(it.verb.clone(), sentence.object.clone());
                let clause = asked.clone().reread(verbs.map(with_object));
                return (!clause.readings.is_empty()).then_some(vec![clause]);
            }
            // After "ge Bo", what stood as the object was the receiver.
            Hole::Object
                if sentence.is(HouseVerb::Give) && !sentence.object.whole.core.is_empty() =>
            {
                (filled.preposition, filled.second) = (Some(Preposition::To), filled.object);
                filled.object = said?.clone();
            }
            Hole::Object => filled.object = said?.clone(),
            Hole::Second(preposition) => {
                filled.preposition.get_or_insert(*preposition);
                filled.second = said?.clone();
            }
        }
        filled.rest = [filled.object.words(), filled.second.words()].concat();
        filled.must_be_one_name = false;
        let clause = asked.clone().reread([filled]);
        let attempt = self.best_reading(&clause)?;
        // Anything at all may be a code, but a verb is more likely meant as one.
        let names_something = attempt.actions().iter().all(|it| it.object().is_some());
        let makes_sense = match &attempt.result {
            Ok(_) => !line.has_verb || names_something && attempt.guesses.is_empty(),
            Err(doubt) if doubt.hole.is_some() => attempt.grade >= Grade::PartlyFound,
            Err(doubt) => doubt.is_scenery() && !line.has_verb,
        };
        makes_sense.then_some(vec![clause])
    }

    fn which_one(&self, asked: &Clause, options: &[Subject], said: &Phrase) -> Option<Vec<Clause>> {
        let mut words = said.words().to_vec();
        words.retain(|word| !word.is(WordKind::AnswerFrame) || word.is_preposition());
        let name = TypedName::read(&words);
        let choosing = |meant| {
            let mut clause = asked.clone();
            clause.chosen.push(meant);
            clause
        };
        if matches!(name.amount, Amount::All | Amount::Both) && name.core.is_empty() {
            // A door's number means another door once the player has walked through one.
            let walks = asked.readings.iter().any(|it| it.is(HouseVerb::Go));
            let each = options.iter().take(MAX_WORDS);
            return (!walks).then(|| each.map(|&it| choosing(vec![it])).collect());
        }
        let meant = self.options_meant(&name, options);
        (!meant.is_empty()).then(|| vec![choosing(meant)])
    }

    /// Those of `options` that an answer points to: "2", "den röda", "den jag håller", "i lådan".
    fn options_meant(&self, name: &TypedName, options: &[Subject]) -> Vec<Subject> {
        let words = name.words.as_slice();
        let those = |test: &dyn Fn(Subject) -> bool| {
            Vec::from_iter(options.iter().copied().filter(|&it| test(it)))
        };
        let best_among = |mut found: Vec<Candidate>| {
            found.retain(|it| options.contains(&it.subject));
            let best = found.iter().map(|it| it.fit.rank()).max();
            found.retain(|it| Some(it.fit.rank()) == best);
            Vec::from_iter(found.iter().map(|it| it.subject))
        };
        let things = options.iter().filter_map(|it| it.thing());
        let is_held = has(words, WordKind::Held) && only(words, WordKind::Held);
        let place = words.iter().position(Word::is_preposition);
        let place = TypedName::read(place.and_then(|at| words.get(at..)).unwrap_or_default());
        let places = self.candidates(&place, Role::Container);
        first_found(&[
            &|| best_among(self.written(words, Role::Container)),
            &|| Vec::from_iter(pointed_out(name, options).copied()),
            &|| those(&|it| has(words, WordKind::Whichever) && Some(&it) == options.first()),
            &|| those(&|it| is_held && it.thing().is_some_and(|thing| self.holds(thing))),
            &|| {
                best_among(fitting(
                    self.world,
                    things.clone(),
                    &texts(&name.core),
                    Closeness::Hint,
                ))
            },
            &|| best_among(self.candidates(&TypedName::literal(words), Role::Container)),
            &|| those(&|it| places.iter().any(|place| self.is_within(it, place.subject))),
            &|| those(&|it| matches!(&*name.core, [word] if mentions(self.description(it), word))),
        ])
    }
}

/// The one of `options` that a name only counts: "andra", "2", "den sista".
fn pointed_out<'a, T>(name: &TypedName, options: &'a [T]) -> Option<&'a T> {
    match (name.amount, &*name.core) {
        (Amount::Nth(nth) | Amount::Count(nth), []) => options.get(nth.checked_sub(1)?),
        (Amount::Last, []) => options.last(),
        (Amount::Unsaid, [one]) if &*one.text == "1" => options.first(),
        _ => None,
    }
}
