//! Sentences about locks, codes and tools, and what `använd` does with each kind of thing.

use super::{Actions, Doubt, Hole, NOTHING_HAPPENS, Resolved, Role, Scene};
use crate::command::lexicon::Form;
use crate::command::words::{Word, has, includes, trim, typed};
use crate::command::{HouseVerb as V, Phrase, Preposition, Sentence, WordKind};
use crate::house::{Action, Subject};
use crate::world::{Condition, OpenState, Rule, ThingId, Use};

impl Scene<'_> {
    /// Opening, closing, locking and chopping, perhaps with something.
    pub(super) fn open_close_or_force(&self, verb: V, sentence: &Sentence) -> Actions {
        let named = Some(&sentence.object).filter(|it| !it.words().is_empty());
        if matches!(verb, V::Open | V::Unlock) && self.is_code(&sentence.second) {
            return self.enter_code(sentence.second.words(), named);
        }
        let tool = sentence
            .second()
            .map(|it| self.thing(self.one(it, Role::Tool)?));
        let tool = tool.transpose()?;
        let subjects = match self.many(&sentence.object, verb) {
            Err(doubt) if doubt.is_missing_word() && tool.is_some() => vec![self.likeliest(verb)?],
            subjects => subjects?,
        };
        let mut actions = Vec::new();
        for subject in subjects {
            let what = self.opening(subject)?;
            let is_locked = self.open_state(subject) == Some(OpenState::Locked);
            let is_axe = tool.is_some_and(|it| self.house.has_use(it, &Use::Chop));
            let action = match (verb, tool) {
                (_, Some(tool)) if let Some(own) = self.action_with(verb, tool, subject) => own,
                (V::Open, Some(_)) if is_locked && is_axe => Action::Chop { what, tool },
                (V::Open, key @ Some(_)) if is_locked => {
                    actions.push(Action::Unlock { what, key });
                    Action::Open(what)
                }
                (V::Open, None) if let Some(book) = self.only_readable(subject) => {
                    Action::Read(book)
                }
                (V::Open, _) => Action::Open(what),
                (V::Unlock, key) => Action::Unlock { what, key },
                (V::Lock, key) => Action::Lock { what, key },
                (V::Chop, _) => Action::Chop { what, tool },
                (V::Close, _) => Action::Close(what),
                _ => return Err(NOTHING_HAPPENS.into()),
            };
            actions.push(action);
        }
        Ok(actions)
    }

    /// A letter or a book is opened in order to be read.
    fn only_readable(&self, subject: Subject) -> Option<ThingId> {
        let thing = subject.thing()?;
        let is_book = self.suits(Role::Object(V::Read), subject) && !self.is_container(thing);
        (is_book && self.house.is_portable(thing)).then_some(thing)
    }

    /// The door or container that a verb suits best, when the player has named only the tool.
    fn likeliest(&self, verb: V) -> Resolved<Subject> {
        let suitability = |subject| self.suitability(Role::Object(verb), subject);
        let best = self.surroundings().map(suitability).max().unwrap_or(0);
        let likeliest = self
            .surroundings()
            .filter(|&it| suitability(it) == best.max(1));
        self.choose_among(likeliest.collect())
    }

    fn is_code(&self, phrase: &Phrase) -> bool {
        let words = phrase.words();
        let looks_like_one = has(words, WordKind::Code) || words.iter().any(Word::has_digit);
        looks_like_one && !self.is_here(&phrase.whole, Role::Object(V::Use))
    }

    pub(super) fn enter(&self, sentence: &Sentence) -> Actions {
        let (code, lock) = (&sentence.object, sentence.second());
        let is_lock = |it: &Phrase| self.is_here(&it.whole, Role::Object(V::Enter));
        let is_announced = sentence.form == Form::Name || has(&sentence.spelling, WordKind::Code);
        // "Tryck på knappen" is no guess at a code.
        let is_name =
            || has(code.words(), WordKind::At) || self.is_here(&code.whole, Role::Container);
        let is_code = is_announced || self.is_code(code) || self.has_any_code_lock() && !is_name();
        if !is_code || lock.is_some_and(|it| code.words().is_empty() || !is_lock(it)) {
            return Err(NOTHING_HAPPENS.into());
        }
        self.enter_code(code.words(), lock)
    }

    pub(super) fn enter_code(&self, words: &[Word], lock: Option<&Phrase>) -> Actions {
        let role = Role::Object(V::Enter);
        let leads_in = |word: &&Word| {
            word.is_any(&[WordKind::Code, WordKind::Article])
                || word.spells(&["in", "är", "is", "med", "with"])
        };
        // Any word may be a code, even the last of these, but no filler goes with digits.
        let before_last = words.iter().take(words.len().saturating_sub(1));
        let (lead, code) = words.split_at(before_last.take_while(leads_in).count());
        let has_digits = code.iter().any(Word::has_digit);
        let code = trim(code, |it| {
            it.is_mark() || has_digits && it.is(WordKind::Filler)
        });
        let is_bare = code.len() == 1 && includes(code, &["kod", "koden", "code"]);
        if code.is_empty() || is_bare && !has(lead, WordKind::Code) {
            return Err(Doubt::missing(role));
        }
        // A code that is to set a flag is written as the answer to a question.
        if !self.has_any_code_lock() {
            let answer = self.house.takes_code_as_answer(self.who);
            let answer = answer.then(|| Action::Answer(typed(code).into()));
            if let Some(action) = answer.or_else(|| self.house.fetch_question(self.who)) {
                return Ok(vec![action]);
            }
        }
        // A keypad may be a thing of its own, beside the door that it opens.
        let lock = lock.map(|phrase| self.one(phrase, role)).transpose()?;
        let lock = lock.filter(|&it| self.open_state(it).is_some());
        let (code, at) = (
            typed(code).into(),
            lock.and_then(|it| self.opening(it).ok()),
        );
        Ok(vec![Action::Enter { code, at }])
    }

    /// `använd X`, and `använd X på Y`.
    pub(super) fn use_thing(&self, sentence: &Sentence) -> Actions {
        let (object, role) = (&sentence.object, Role::Object(V::Use));
        if self.is_code(object) {
            return self.enter_code(object.words(), sentence.second());
        }
        // "Använd dörren till köket".
        if let [door] = *self.doors(&sentence.rest, role)
            && let (Subject::Door(way), true) = (door.subject, door.is_kind())
        {
            return Ok(vec![Action::Go(way)]);
        }
        let (tool, second) = match (self.one(object, role)?, sentence.second()) {
            (Subject::Door(way), None) => return Ok(vec![Action::Go(way)]),
            (tool, None) => return self.use_alone(self.thing(tool)?),
            (tool, Some(second)) => (self.thing(tool)?, second),
        };
        let is_axe = self.house.has_use(tool, &Use::Chop);
        match self.one(
            second,
            Role::Object(if is_axe { V::Chop } else { V::Unlock }),
        ) {
            Err(it) if it.is_missing_word() => {
                Err(Doubt::asking(it.unclear, Hole::Second(Preposition::At)))
            }
            target => self.use_on(tool, target?),
        }
    }

    pub(super) fn use_alone(&self, thing: ThingId) -> Actions {
        // "Använd automaten", with a coin in hand.
        let is_ready = |rule: &Rule| {
            rule.target() == Some(thing) && self.holds(rule.subject) && !rule.then.is_empty()
        };
        if !self.house.is_portable(thing)
            && let Some(rule) = self.house.action_between(self.who, &[thing], is_ready)
            && let Some(verb) = rule.verbs().first()
        {
            return Ok(vec![Action::own(verb, [Some(rule.subject), Some(thing)])]);
        }
        let own = |verb| Ok(vec![Action::own(verb, [Some(thing), None])]);
        let on_likeliest = |verb| self.use_on(thing, self.likeliest(verb)?);
        let uses = self.world[thing].uses.iter().map(|purpose| match purpose {
            Use::Unlock => on_likeliest(V::Unlock),
            Use::Chop => on_likeliest(V::Chop),
            Use::Read => Ok(vec![Action::Read(thing)]),
            Use::Eat => Ok(vec![Action::Eat(thing)]),
            Use::Drink => Ok(vec![Action::Drink(thing)]),
            Use::Light if self.house.is_lit(thing) => Ok(vec![Action::Douse(thing)]),
            Use::Light => Ok(vec![Action::Light(thing)]),
            Use::Own(verb) => own(verb),
        });
        let needs_it = |rule: &Rule| rule.when.contains(&Condition::Needs(thing));
        let needing = self.house.action_between(self.who, &[thing], needs_it);
        let mut attempts = uses.chain(needing.and_then(|it| it.verbs().first()).map(own));
        let apt = attempts.find(|it| it.as_ref().err().is_none_or(Doubt::is_choice));
        apt.unwrap_or(Err(NOTHING_HAPPENS.into()))
    }

    pub(super) fn use_on(&self, thing: ThingId, target: Subject) -> Actions {
        let (tool, key) = (Some(thing), Some(thing));
        let what = self.open_state(target).and(self.opening(target).ok());
        let has = |wanted| self.house.has_use(thing, &wanted);
        let action = match (what, self.own_verb_of(thing)) {
            _ if let Some(own) = self.action_with(V::Use, thing, target) => own,
            (Some(what), _) if has(Use::Unlock) => Action::Unlock { what, key },
            (Some(what), _) if has(Use::Chop) => Action::Chop { what, tool },
            (_, Some(verb)) => Action::own(&verb, [tool, target.thing()]),
            (_, None) => return Err(NOTHING_HAPPENS.into()),
        };
        Ok(vec![action])
    }
}
