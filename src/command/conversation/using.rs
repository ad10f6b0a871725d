//! Sentences about locks, codes and tools, and what `använd` does with each kind of thing.

use super::scene::{Actions, Doubt, NOTHING_HAPPENS, Resolved, Role, Scene, Target};
use crate::command::HouseVerb;
use crate::command::lexicon::Form;
use crate::command::phrase::{Name, Phrase};
use crate::command::sentence::Sentence;
use crate::command::verb::Preposition;
use crate::command::vocabulary::Kind;
use crate::command::words::{Word, has, trim, typed};
use crate::house::Action;
use crate::world::{OpenState, ThingId, Use};

impl Scene<'_> {
    /// Opening, closing, locking and chopping, perhaps with something.
    pub(super) fn work(&self, verb: HouseVerb, sentence: &Sentence) -> Actions {
        let Sentence { object, second, .. } = sentence;
        let is_named = !object.words.is_empty();
        if matches!(verb, HouseVerb::Open | HouseVerb::Unlock) && self.is_code(second) {
            return self.enter_code(&second.words, is_named.then_some(object));
        }
        let tool = self.tool(sentence)?;
        let targets = match tool {
            Some(_)
                if object.is_empty() && self.written(&object.words, Role::Container).is_empty() =>
            {
                vec![self.likeliest(verb)?]
            }
            _ => self.many(object, verb)?,
        };
        let mut actions = Vec::new();
        for target in targets {
            let what = self.opening(target)?;
            let is_locked = self.open_state(target) == Some(OpenState::Locked);
            let own = tool
                .zip(target.thing())
                .and_then(|(tool, thing)| self.action_with(tool, thing));
            match (verb, tool) {
                _ if own.is_some() => actions.extend(own),
                (HouseVerb::Open, Some(axe)) if is_locked && self.has_use(axe, &Use::Chop) => {
                    actions.push(Action::Chop { what, tool })
                }
                (HouseVerb::Open, Some(_)) if is_locked => {
                    actions.extend([Action::Unlock { what, key: tool }, Action::Open(what)])
                }
                (HouseVerb::Open, None) if let Some(book) = self.only_readable(target) => {
                    actions.push(Action::Read(book))
                }
                (HouseVerb::Open, _) => actions.push(Action::Open(what)),
                (HouseVerb::Unlock, key) => actions.push(Action::Unlock { what, key }),
                (HouseVerb::Lock, key) => actions.push(Action::Lock { what, key }),
                (HouseVerb::Chop, _) => actions.push(Action::Chop { what, tool }),
                (_, _) => actions.push(Action::Close(what)),
            }
        }
        Ok(actions)
    }

    /// A letter or a book is opened in order to be read.
    fn only_readable(&self, target: Target) -> Option<ThingId> {
        let readable =
            self.suits(Role::Object(HouseVerb::Read), target) && self.open_state(target).is_none();
        target
            .thing()
            .filter(|&it| readable && self.is_portable(it))
    }

    /// The door or container that a verb suits best, when the player has named only the tool.
    fn likeliest(&self, verb: HouseVerb) -> Resolved<Target> {
        let suitability = |target| self.suitability(Role::Object(verb), target);
        let best = self
            .surroundings()
            .map(suitability)
            .max()
            .filter(|&best| best > 0);
        self.choose_among(
            self.surroundings()
                .filter(|&it| Some(suitability(it)) == best)
                .collect(),
        )
    }

    fn is_code(&self, phrase: &Phrase) -> bool {
        let looks_like_one =
            has(&phrase.words, Kind::Code) || phrase.words.iter().any(Word::has_digit);
        looks_like_one
            && self
                .candidates(&Name::read(&phrase.words), Role::Tool)
                .is_empty()
    }

    pub(super) fn enter(&self, sentence: &Sentence) -> Actions {
        let Sentence { object, second, .. } = sentence;
        let names =
            |phrase: &Phrase, role| !self.candidates(&Name::read(&phrase.words), role).is_empty();
        // "Tryck på knappen" is no guess at a code.
        let may_be_word = || {
            self.has_any_code_lock()
                && !object.words.first().is_some_and(|word| word.is(Kind::At))
                && !names(object, Role::Container)
        };
        let is_code = has(&object.words, Kind::Code)
            || has(&sentence.verb_words, Kind::Code)
            || object.words.iter().any(Word::has_digit);
        let is_lock = sentence.preposition.is_none()
            || !object.words.is_empty() && names(second, Role::Object(HouseVerb::Enter));
        if !is_lock || sentence.form != Form::Name && !is_code && !may_be_word() {
            return Err(NOTHING_HAPPENS.into());
        }
        self.enter_code(&object.words, sentence.preposition.map(|_| second))
    }

    pub(super) fn enter_code(&self, mut code: &[Word], lock: Option<&Phrase>) -> Actions {
        let role = Role::Object(HouseVerb::Enter);
        let mut announced = false;
        while let [first, rest @ ..] = code
            && !rest.is_empty()
            && (first.is_any(&[Kind::Code, Kind::Article])
                || first.spells(&["in", "är", "is", "med", "with"]))
        {
            (announced, code) = (announced || first.is(Kind::Code), rest);
        }
        // Any word may be a code, but none goes with digits: "1234 tack".
        let has_digits = code.iter().any(Word::has_digit);
        code = trim(code, |word| {
            word.is_mark() || has_digits && word.is(Kind::Filler)
        });
        if code.is_empty()
            || !announced && matches!(code, [only] if only.spells(&["kod", "koden", "code"]))
        {
            return Err(Doubt::missing(role));
        }
        // A keypad may be a thing of its own, beside the door that it opens.
        let lock = lock.map(|phrase| self.one(phrase, role)).transpose()?;
        let at = lock
            .filter(|&it| self.open_state(it).is_some())
            .map(|it| self.opening(it))
            .transpose()?;
        Ok(vec![Action::Enter {
            code: typed(code).to_owned(),
            at,
        }])
    }

    /// `använd X`, and `använd X på Y`.
    pub(super) fn employ(&self, sentence: &Sentence) -> Actions {
        let second = sentence.preposition.map(|_| &sentence.second);
        if self.is_code(&sentence.object) && !self.is_direction(&sentence.object.words) {
            return self.enter_code(&sentence.object.words, second);
        }
        let tool = match (
            self.one(&sentence.object, Role::Object(HouseVerb::Use))?,
            second,
        ) {
            // "Använd dörren med nyckeln".
            (door @ Target::Door(_), Some(_))
                if sentence.preposition == Some(Preposition::With) =>
            {
                return self.employ_on(self.tool(sentence)?.ok_or(NOTHING_HAPPENS)?, door);
            }
            (Target::Door(way), None) => return Ok(vec![Action::Go(way)]),
            (other, _) => self.thing(other)?,
        };
        let verb = if self.has_use(tool, &Use::Chop) {
            HouseVerb::Chop
        } else {
            HouseVerb::Unlock
        };
        match second {
            Some(second) => self.employ_on(
                tool,
                self.one(second, Role::Object(verb))
                    .map_err(Doubt::in_second)?,
            ),
            None => self.employ_alone(tool),
        }
    }

    pub(super) fn employ_alone(&self, thing: ThingId) -> Actions {
        let own = |verb| {
            Ok(vec![Action::Own {
                verb,
                tool: Some(thing),
                target: None,
            }])
        };
        let on_likeliest = |verb| self.employ_on(thing, self.likeliest(verb)?);
        let mut attempts = self.world[thing].uses.iter().map(|purpose| match purpose {
            Use::Unlock => on_likeliest(HouseVerb::Unlock),
            Use::Chop => on_likeliest(HouseVerb::Chop),
            Use::Read => Ok(vec![Action::Read(thing)]),
            Use::Eat => Ok(vec![Action::Eat(thing)]),
            Use::Drink => Ok(vec![Action::Drink(thing)]),
            Use::Light if self.house.is_lit(thing) => Ok(vec![Action::Douse(thing)]),
            Use::Light => Ok(vec![Action::Light(thing)]),
            Use::Own(verb) => own(verb.clone()),
        });
        let is_apt = |attempt: &Actions| attempt.as_ref().err().is_none_or(Doubt::is_choice);
        let as_a_part = || {
            self.rules()
                .find(|rule| rule.needs.contains(&thing))
                .map(|rule| own(rule.verb.clone()))
        };
        attempts
            .find(is_apt)
            .or_else(as_a_part)
            .unwrap_or_else(|| Err(NOTHING_HAPPENS.into()))
    }

    pub(super) fn employ_on(&self, tool: ThingId, target: Target) -> Actions {
        if let Some(action) = target
            .thing()
            .and_then(|other| self.action_with(tool, other))
        {
            return Ok(vec![action]);
        }
        let opens = self.open_state(target).is_some();
        let action = match self.own_verb_of(tool) {
            _ if opens && self.has_use(tool, &Use::Unlock) => Action::Unlock {
                what: self.opening(target)?,
                key: Some(tool),
            },
            _ if opens && self.has_use(tool, &Use::Chop) => Action::Chop {
                what: self.opening(target)?,
                tool: Some(tool),
            },
            Some(verb) => Action::Own {
                verb,
                tool: Some(tool),
                target: target.thing(),
            },
            None => return Err(NOTHING_HAPPENS.into()),
        };
        Ok(vec![action])
    }
}
