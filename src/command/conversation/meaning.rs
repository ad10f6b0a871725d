//! What each of the house's verbs does with the names in its sentence.

use super::doors::is_door_word;
use super::scene::{Actions, Doubt, Hole, NOTHING_HAPPENS, Resolved, Role, Scene, Target};
use crate::command::arguments::is_idle;
use crate::command::bearing::is_bearing;
use crate::command::lexicon::Form;
use crate::command::phrase::{Name, Phrase};
use crate::command::sentence::Sentence;
use crate::command::verb::Preposition;
use crate::command::vocabulary::Kind;
use crate::command::words::{Word, has, texts, trim, typed};
use crate::command::{Gap, HouseVerb, Unclear};
use crate::house::{Action, Subject};
use crate::text::{Closeness, fold};
use crate::world::ThingId;

impl Scene<'_> {
    pub(super) fn act(&self, verb: HouseVerb, sentence: &Sentence) -> Actions {
        use HouseVerb as V;
        let object = &sentence.object;
        match verb {
            V::Go => self.go(object),
            V::Look => self.look(object),
            V::Examine => self.examine(sentence),
            V::Home => Ok(vec![Action::Home]),
            V::Inventory => Ok(vec![Action::Inventory]),
            V::Restart => {
                let confirmed = has(&object.words, Kind::Yes) && object.words.iter().all(is_idle);
                Ok(vec![Action::Restart { confirmed }])
            }
            // The conversation puts the last command in its place, if there is one.
            V::Again => Err(Unclear::NothingToRepeat.into()),
            V::Take => self.take(object),
            V::Drop | V::Put => self.put(verb, sentence),
            V::Give => self.give(sentence),
            V::Locate => self.locate(sentence),
            V::Read => self.apply(verb, sentence, Action::Read),
            V::Eat => self.apply(verb, sentence, Action::Eat),
            V::Drink => self.apply(verb, sentence, Action::Drink),
            V::Light => self.apply(verb, sentence, Action::Light),
            V::Douse => self.apply(verb, sentence, Action::Douse),
            V::Open | V::Close | V::Unlock | V::Lock | V::Chop => self.work(verb, sentence),
            V::Enter => self.enter(sentence),
            V::Use => self.employ(sentence),
        }
    }

    /// A direction, a room, a code, or a thing that is waiting for its verb. Otherwise `None`.
    pub(super) fn without_verb(&self, phrase: &Phrase) -> Option<Actions> {
        let (words, name) = (phrase.words.as_slice(), Name::read(&phrase.words));
        let only_bearing = words.iter().any(is_bearing) && name.core.iter().all(is_bearing);
        // "Jag är i köket" only tells where one is.
        let is_remark = words.len() > 1 && has(words, Kind::Copula);
        let is_door = !self.written(words, Role::Object(HouseVerb::Go)).is_empty()
            || !is_remark
                && self
                    .doors_named(words)
                    .is_some_and(|(closeness, _)| closeness >= Closeness::Kind);
        if is_door || only_bearing && !is_remark {
            return Some(self.go(phrase));
        }
        let things = self.candidates(&name, Role::Tool).into_iter();
        let thing = things
            .filter(|it| it.fit.closeness >= Closeness::Kind)
            .find_map(|it| it.target.thing());
        if let Some(thing) =
            thing.filter(|_| !words.iter().any(Word::is_preposition) && name.pronoun().is_none())
        {
            let unclear = Unclear::MissingWord(Gap::Verb(self.world[thing].noun.clone()));
            return Some(Err(Doubt {
                unclear,
                hole: Some(Hole::Verb),
            }));
        }
        let digits = texts(&name.core).concat();
        if digits.len() > 2 && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return self
                .has_any_code_lock()
                .then(|| self.enter_code(words, None));
        }
        // A mistyped direction: `norut`.
        let walk = (name.core.len() == 1).then(|| self.go(phrase))?;
        let guesses = &self.notes.borrow().guesses;
        (walk.is_ok() && !guesses.is_empty() && guesses.iter().all(|guess| guess.likely))
            .then_some(walk)
    }

    pub(super) fn go(&self, phrase: &Phrase) -> Actions {
        let role = Role::Object(HouseVerb::Go);
        let name = Name::read(&phrase.words);
        let (said, is_own_word) = (
            fold(typed(&name.core)),
            !self.written(&phrase.words, role).is_empty(),
        );
        let instead = |text| {
            phrase
                .words
                .first()
                .map(|word| Phrase::read(&[word.read_as(text)], role.takes()))
        };
        // "Ut ur köket" names where one is, and "dit" the door that was last spoken of.
        let leaves = phrase
            .words
            .iter()
            .any(|word| word.spells(&["ur", "från", "of", "from"]))
            && self.is_this_room(&name.core);
        let plain = match said.as_str() {
            _ if is_own_word => None,
            _ if leaves => instead("ut"),
            "dit" | "ditåt" => instead("den"),
            _ => None,
        };
        let target = self
            .one(plain.as_ref().unwrap_or(phrase), role)
            .or_else(|doubt| {
                let ways = if doubt.hole.is_none() {
                    self.doors_to_player(&said)
                } else {
                    Vec::new()
                };
                if ways.is_empty() {
                    Err(doubt)
                } else {
                    self.choose_among(ways.into_iter().map(Target::Door).collect())
                }
            })?;
        match target {
            Target::Door(way) => Ok(vec![Action::Go(way)]),
            _ => Err(NOTHING_HAPPENS.into()),
        }
    }

    pub(super) fn is_this_room(&self, core: &[Word]) -> bool {
        let fit = self.world[self.room].noun.fit(&texts(core));
        matches!(core, [word] if word.spells(&["rummet", "room"]))
            || fit.is_some_and(|fit| fit.closeness >= Closeness::Kind)
                && self.fitting_here(&texts(core), Closeness::Kind).is_empty()
    }

    fn look(&self, phrase: &Phrase) -> Actions {
        let is_idle = |word: &Word| {
            is_idle(word) || word.is(Kind::Room) || word.spells(&["vad", "som", "what"])
        };
        if phrase.words.iter().all(is_idle)
            && self.written(&phrase.words, Role::Container).is_empty()
        {
            return Ok(vec![Action::Look]);
        }
        let examined = self.subjects(phrase, HouseVerb::Look)?;
        // Only a look at the floor or the walls is a search.
        let is_glance =
            examined == [Action::Examine(Subject::Room)] && !has(&phrase.words, Kind::Surface);
        Ok(if is_glance {
            vec![Action::Look]
        } else {
            examined
        })
    }

    fn examine(&self, sentence: &Sentence) -> Actions {
        let search = || Ok(vec![Action::Examine(Subject::Room)]);
        let is_search = sentence
            .verb_words
            .iter()
            .any(|word| word.spells(&["sök", "leta", "rota", "genomsök", "search"]));
        match self.subjects(&sentence.object, HouseVerb::Examine) {
            Err(_) if sentence.form != Form::Name && sentence.object.is_empty() => search(),
            // Searching what is only described is searching the room.
            Err(Doubt {
                unclear: Unclear::NothingSpecial { .. },
                ..
            }) if is_search => search(),
            examined => examined,
        }
    }

    fn subjects(&self, phrase: &Phrase, verb: HouseVerb) -> Actions {
        let subjects = self
            .many(phrase, verb)?
            .into_iter()
            .map(|target| match target {
                Target::Door(way) => Subject::Door(way),
                Target::Thing(thing) => Subject::Thing(thing),
                Target::Player(who) => Subject::Player(who),
                Target::Room => Subject::Room,
            });
        Ok(subjects.map(Action::Examine).collect())
    }

    /// "Leta efter nyckeln" asks where it is, or searches the room if no one knows.
    fn locate(&self, sentence: &Sentence) -> Actions {
        let located = self.to_each(&sentence.object, HouseVerb::Locate, Action::Locate);
        let is_search = sentence
            .verb_words
            .iter()
            .any(|word| word.spells(&["efter", "for"]));
        if located.is_err() && is_search {
            Ok(vec![Action::Examine(Subject::Room)])
        } else {
            located
        }
    }

    fn to_each(
        &self,
        phrase: &Phrase,
        verb: HouseVerb,
        action: impl Fn(ThingId) -> Action,
    ) -> Actions {
        Ok(self.things(phrase, verb)?.into_iter().map(action).collect())
    }

    /// For what a thing lets its holder do. The verb alone will do when only one thing held suits.
    fn apply(
        &self,
        verb: HouseVerb,
        sentence: &Sentence,
        action: fn(ThingId) -> Action,
    ) -> Actions {
        if sentence
            .object
            .words
            .iter()
            .all(|word| word.is(Kind::Filler))
            && sentence.preposition.is_none()
        {
            let suitable = self.things_where(|it| {
                self.holds(it) && self.suits(Role::Object(verb), Target::Thing(it))
            });
            if let [only] = *suitable
                && self.called(&sentence.object.words, Role::Tool).is_empty()
            {
                return Ok(vec![action(self.thing(only.target)?)]);
            }
        }
        // How it is done is no matter: "ät soppan med skeden".
        self.to_each(sentence.only_name(), verb, action)
    }

    fn take(&self, phrase: &Phrase) -> Actions {
        let taken = self.to_each(phrase, HouseVerb::Take, Action::Take);
        let can_be_carried =
            matches!(taken.as_deref(), Ok([Action::Take(thing), ..]) if self.is_portable(*thing));
        // "Ta trappan upp" and "ta dörren till köket" are ways of going.
        let words = trim(&phrase.words, |word| {
            word.is_any(&[Kind::Filler, Kind::Article])
        });
        let is_route =
            has(words, Kind::Stairs) || words.len() > 1 && words.iter().any(is_door_word);
        if is_route && !can_be_carried {
            self.go(phrase).or(taken)
        } else {
            taken
        }
    }

    fn put(&self, verb: HouseVerb, sentence: &Sentence) -> Actions {
        let Sentence { object, second, .. } = sentence;
        let drop_all = |things: Vec<ThingId>| Ok(things.into_iter().map(Action::Drop).collect());
        let inside = sentence.preposition != Some(Preposition::At);
        if sentence.preposition.is_none() {
            let things = self.things(object, verb)?;
            return if verb == HouseVerb::Put && self.may_be_packed(object, &things) {
                Err(Doubt::missing(Role::Container))
            } else {
                drop_all(things)
            };
        }
        // "Stoppa nyckeln i fickan" takes it, unless this world has a pocket to put it in.
        let place = Name::read(&second.words);
        if has(&place.core, Kind::Pocket) && self.candidates(&place, Role::Container).is_empty() {
            return self.take(object);
        }
        if object.is_empty()
            && self
                .open_state(self.one(second, Role::Container)?)
                .is_none()
        {
            return Err(NOTHING_HAPPENS.into());
        }
        let mut things = self.things(object, verb)?;
        match (self.one(second, Role::Container), things.as_slice()) {
            (Ok(Target::Thing(into)), _) if self.world[into].container.is_some() => {
                if things.len() > 1 {
                    things.retain(|&thing| thing != into);
                }
                Ok(things
                    .into_iter()
                    .map(|thing| Action::Put { thing, into })
                    .collect())
            }
            (Ok(Target::Thing(other)), &[thing])
                if let Some(action) = self.action_with(thing, other) =>
            {
                Ok(vec![action])
            }
            (Ok(Target::Thing(into)), &[thing, ..]) if inside => {
                Ok(vec![Action::Put { thing, into }])
            }
            (Ok(door @ Target::Door(_)), &[key]) if inside => self.employ_on(key, door),
            (Ok(_), _) if sentence.preposition != Some(Preposition::Unsaid) => drop_all(things),
            (Ok(_), _) => Err(NOTHING_HAPPENS.into()),
            (
                Err(Doubt {
                    unclear: Unclear::NothingSpecial { .. },
                    ..
                }),
                _,
            ) if !inside => drop_all(things),
            (Err(doubt), _) => Err(doubt),
        }
    }

    /// Whether "lägg boken", with no word for down, may mean into something here.
    fn may_be_packed(&self, object: &Phrase, things: &[ThingId]) -> bool {
        let is_container =
            |&it: &ThingId| self.world[it].container.is_some() && !things.contains(&it);
        let says_into =
            has(&object.words, Kind::Into) && self.called(&object.words, Role::Tool).is_empty();
        says_into || !has(&object.words, Kind::Down) && self.in_sight().iter().any(is_container)
    }

    fn give(&self, sentence: &Sentence) -> Actions {
        let verb = HouseVerb::Give;
        if sentence.preposition.is_none() {
            return Err(match *self.many(&sentence.object, verb)? {
                [Target::Player(_)] => Doubt::missing(Role::Object(verb)),
                _ => Doubt::missing(Role::Receiver),
            });
        }
        let things = self.things(&sentence.object, verb)?;
        match (
            self.one(&sentence.second, Role::Receiver)?,
            things.as_slice(),
        ) {
            (Target::Player(to), _) => Ok(things
                .into_iter()
                .map(|thing| Action::Give { thing, to })
                .collect()),
            (Target::Thing(other), &[thing])
                if let Some(action) = self.action_with(thing, other) =>
            {
                Ok(vec![action])
            }
            _ => Err(NOTHING_HAPPENS.into()),
        }
    }

    /// The second name of a sentence as the thing to do it with, if there is one.
    pub(super) fn tool(&self, sentence: &Sentence) -> Resolved<Option<ThingId>> {
        let tool = sentence
            .preposition
            .map(|_| self.thing(self.one(&sentence.second, Role::Tool)?));
        tool.transpose()
    }
}
