//! What each of the house's verbs does with the names in its sentence.

use super::names::Candidate;
use super::{Actions, Doubt, Hole, NOTHING_HAPPENS, Role, Scene};
use crate::command::arguments::is_idle;
use crate::command::lexicon::Form;
use crate::command::words::{Word, has, includes, texts, trim, typed_in_full};
use crate::command::{
    Gap, HouseVerb as V, Phrase, Preposition, Sentence, Unclear, WordKind, is_bearing,
};
use crate::house::{Action, Subject};
use crate::text::Closeness;
use crate::world::{RoomId, ThingId};

const GO: Role<'_> = Role::Object(V::Go);

impl Scene<'_> {
    pub(super) fn act(&self, verb: V, sentence: &Sentence) -> Actions {
        let object = &sentence.object;
        match verb {
            V::Go => self.go(object),
            V::Follow => self.follow(object),
            V::AskFor => self.ask_for(sentence),
            V::Look => self.look(object),
            V::Examine => self.search(sentence, self.examine(object, verb)),
            V::Locate => self.search(sentence, self.to_each(object, verb, Action::Locate)),
            V::Home => Ok(vec![Action::Home]),
            V::Inventory => Ok(vec![Action::Inventory]),
            V::Restart => {
                let says_yes =
                    has(&sentence.rest, WordKind::Yes) && sentence.rest.iter().all(is_idle);
                let confirmed = sentence.is_confirmed || says_yes;
                Ok(vec![Action::Restart { confirmed }])
            }
            // The conversation puts the last command in its place, if there is one.
            V::Again => Err(Unclear::NothingToRepeat.into()),
            V::Take => self.take(object),
            V::Drop | V::Put => self.put(verb, sentence),
            V::Give => self.give(sentence),
            V::Read => self.with_held_thing(verb, sentence, Action::Read),
            V::Eat => self.with_held_thing(verb, sentence, Action::Eat),
            V::Drink => self.with_held_thing(verb, sentence, Action::Drink),
            V::Light => self.with_held_thing(verb, sentence, Action::Light),
            V::Douse => self.with_held_thing(verb, sentence, Action::Douse),
            V::Open | V::Close | V::Unlock | V::Lock | V::Chop => {
                self.open_close_or_force(verb, sentence)
            }
            V::Enter => self.enter(sentence),
            V::Talk | V::Ask => self.talk(sentence),
            V::Use => self.use_thing(sentence),
        }
    }

    /// A direction, a room, a code, or a thing that is waiting for its verb. Otherwise `None`.
    pub(super) fn without_verb(&self, phrase: &Phrase) -> Option<Actions> {
        let (words, name) = (phrase.words(), &phrase.whole);
        let only_bearing = words.iter().any(is_bearing) && name.core.iter().all(is_bearing);
        let is_door =
            name.pronoun().is_none() && self.candidates(name, GO).iter().any(Candidate::is_kind);
        // "Jag är i köket" only tells where one is.
        if (is_door || only_bearing || self.blocked_way(name, GO).is_some())
            && !(words.len() > 1 && has(words, WordKind::Copula))
        {
            return Some(self.go(phrase));
        }
        let things = self.candidates(name, Role::Tool).into_iter();
        let thing = things
            .filter(Candidate::is_kind)
            .find_map(|it| it.subject.thing());
        if let Some(thing) = thing.filter(|_| !words.iter().any(Word::is_preposition)) {
            let question = Unclear::MissingWord(Gap::Verb(self.house.noun(thing)));
            return Some(Err(Doubt::asking(question, Hole::Verb)));
        }
        let digits = texts(&name.core).concat();
        if digits.len() > 2 && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return self
                .has_any_code_lock()
                .then(|| self.enter_code(words, None));
        }
        // A mistyped direction: `norut`.
        let walk = (name.core.len() == 1).then(|| self.go(phrase))?;
        let is_likely = self.guesses.borrow().first().is_some_and(|it| it.likely);
        (walk.is_ok() && is_likely).then_some(walk)
    }

    pub(super) fn go(&self, phrase: &Phrase) -> Actions {
        let (words, core) = (phrase.words(), &phrase.whole.core);
        // "Ut ur köket" names where one is, and "dit" the door that was last spoken of.
        if let ([first, ..], []) = (words, &*self.written(words, GO)) {
            if includes(words, &["ur", "från", "of", "from"]) && self.is_this_room(core) {
                return self.go(&Phrase::plain(first, "ut"));
            } else if matches!(*texts(core), ["dit" | "ditåt"]) {
                return self.go(&Phrase::plain(first, "den"));
            }
        }
        if let Some(room) = self.far_room(phrase) {
            return Ok(vec![Action::GoTo(room)]);
        }
        let door = self.one(phrase, GO).or_else(|doubt| {
            // "Gå efter Bo".
            let followed = self
                .player_named(core)
                .filter(|_| phrase.whole.place.is_empty());
            let room = followed.and_then(|who| self.house.room_of(who));
            let ways = self.doors_where(|exit| Some(exit.to) == room && exit.to != self.room);
            ways.first().copied().map(Subject::Door).ok_or(doubt)
        })?;
        match door {
            Subject::Door(way) => Ok(vec![Action::Go(way)]),
            _ => Err(NOTHING_HAPPENS.into()),
        }
    }

    /// A visited room that the words name, or where they name a player, and that can be reached.
    fn far_room(&self, phrase: &Phrase) -> Option<RoomId> {
        let says_to = has(phrase.words(), WordKind::To);
        let doors = self.candidates(&phrase.whole, GO);
        // Without `till`, "trappan" is the stairs here before it is a room of that name.
        if !says_to && !doors.is_empty() {
            return None;
        }
        // A room's name may look like a filler.
        let named_without = |kinds: &[WordKind]| {
            let words = trim(phrase.words(), |it| it.is_any(kinds));
            self.world.room_named(typed_in_full(words))
        };
        let exact = named_without(&[WordKind::To])
            .or_else(|| named_without(&[WordKind::To, WordKind::Filler]))
            .filter(|_| says_to);
        let with_player = || {
            let who = self.player_named(&phrase.whole.core).filter(|_| says_to)?;
            self.house.room_of(who)
        };
        let by_name = || self.visited_room(&phrase.whole.core);
        let room = exact.or_else(by_name).or_else(with_player)?;
        let leads_there = |door: &Candidate| match door.subject {
            Subject::Door(way) => self.exits().get(way).is_some_and(|exit| exit.to == room),
            _ => false,
        };
        let is_other_door = doors
            .iter()
            .any(|door| door.is_kind() && !leads_there(door));
        (!is_other_door && self.house.can_go_to(self.who, room)).then_some(room)
    }

    pub(super) fn is_this_room(&self, core: &[Word]) -> bool {
        let typed = texts(core);
        let fit = self.world[self.room].noun.fit(&typed);
        let is_named = fit.is_some_and(|fit| fit.closeness >= Closeness::Kind);
        matches!(*typed, ["rummet" | "room"])
            || is_named && self.fitting_here(&typed, Closeness::Alias).is_empty()
    }

    fn look(&self, phrase: &Phrase) -> Actions {
        let words = phrase.words();
        let is_idle =
            |word: &Word| is_idle(word) || word.is_any(&[WordKind::Room, WordKind::Question]);
        if words.iter().all(is_idle) && self.written(words, Role::Container).is_empty() {
            return Ok(vec![Action::Look]);
        }
        // Only a look at the floor or the walls is a search.
        match *self.examine(phrase, V::Look)? {
            [Action::Examine(Subject::Room)] if !has(words, WordKind::Surface) => {
                Ok(vec![Action::Look])
            }
            ref examined => Ok(examined.to_vec()),
        }
    }

    fn examine(&self, phrase: &Phrase, verb: V) -> Actions {
        let subjects = self.many(phrase, verb)?.into_iter();
        Ok(subjects.map(Action::Examine).collect())
    }

    /// `leta` with nothing to look at, or for something that no one has found, searches the room.
    fn search(&self, sentence: &Sentence, meant: Actions) -> Actions {
        let is_bare =
            sentence.is(V::Examine) && sentence.form != Form::Name && sentence.object.is_empty();
        let is_unfound = |doubt: &Doubt| doubt.is_scenery() || sentence.is(V::Locate);
        match meant {
            Err(doubt)
                if is_bare || has(&sentence.spelling, WordKind::Search) && is_unfound(&doubt) =>
            {
                Ok(vec![Action::Examine(Subject::Room)])
            }
            meant => meant,
        }
    }

    fn to_each(&self, phrase: &Phrase, verb: V, action: fn(ThingId) -> Action) -> Actions {
        Ok(self.things(phrase, verb)?.into_iter().map(action).collect())
    }

    /// For what a thing lets its holder do. The verb alone will do when only one thing held suits.
    fn with_held_thing(
        &self,
        verb: V,
        sentence: &Sentence,
        action: fn(ThingId) -> Action,
    ) -> Actions {
        let suits = |it| self.holds(it) && self.suits(Role::Object(verb), Subject::Thing(it));
        if sentence.rest.is_empty()
            && let [only] = *self.things_where(suits)
        {
            return Ok(vec![action(self.thing(only.subject)?)]);
        }
        // How it is done is no matter: "ät soppan med skeden".
        self.to_each(sentence.only_name(), verb, action)
    }

    fn take(&self, phrase: &Phrase) -> Actions {
        let taken = self.to_each(phrase, V::Take, Action::Take);
        // "Ta trappan upp" and "ta dörren till köket" are ways of going.
        let words = trim(phrase.words(), |it| {
            it.is_any(&[WordKind::Filler, WordKind::Article])
        });
        let is_handled = includes(
            words.get(..1).unwrap_or_default(),
            &["på", "i", "tag", "bort", "loss"],
        );
        let is_route = !is_handled
            && (has(words, WordKind::Stairs) || words.len() > 1 && words.iter().any(Word::is_door));
        match taken.as_deref() {
            Ok([Action::Take(thing), ..]) if self.house.is_portable(*thing) => taken,
            _ if is_route => self.go(phrase).or(taken),
            _ => taken,
        }
    }

    fn put(&self, verb: V, sentence: &Sentence) -> Actions {
        let object = &sentence.object;
        let drop_all = |things: Vec<ThingId>| Ok(things.into_iter().map(Action::Drop).collect());
        let Some(place) = sentence.second() else {
            // "Lägg boken", with no word for down, may mean into something here.
            let (things, words) = (self.things(object, verb)?, object.words());
            let is_room = self
                .in_sight()
                .any(|it| self.is_container(it) && !things.contains(&it));
            let says_into = has(words, WordKind::Into) && self.called(words, Role::Tool).is_empty();
            return match says_into || verb == V::Put && is_room && !has(words, WordKind::Down) {
                true => Err(Doubt::missing(Role::Container)),
                false => drop_all(things),
            };
        };
        // "Stoppa nyckeln i fickan" takes it, unless this world has a pocket to put it in.
        if has(place.words(), WordKind::Pocket) && !self.is_here(&place.whole, Role::Container) {
            return self.take(object);
        }
        let mut things = self.things(object, verb)?;
        let inside = sentence.preposition != Some(Preposition::At);
        // What is put beside a box does not go into it.
        let preposition = sentence.rest.get(sentence.object.words().len());
        let is_beside = preposition.is_some_and(|word| word.is(WordKind::Beside));
        let put = |into| move |thing| Action::Put { thing, into };
        match (self.one(place, Role::Container), things.as_slice()) {
            (Ok(Subject::Thing(it)), _) if is_beside && self.is_container(it) => drop_all(things),
            (Ok(Subject::Thing(into)), &[_, _, ..]) if self.is_container(into) => {
                things.retain(|&thing| thing != into);
                Ok(things.into_iter().map(put(into)).collect())
            }
            (Ok(Subject::Thing(into)), &[thing]) if self.is_container(into) => {
                Ok(vec![put(into)(thing)])
            }
            (Ok(other), _) if let Some(own) = self.action_with_any(V::Put, &things, other) => {
                Ok(vec![own])
            }
            (Ok(Subject::Thing(into)), &[thing, ..]) if inside => Ok(vec![put(into)(thing)]),
            (Ok(door @ Subject::Door(_)), &[key]) if inside => self.use_on(key, door),
            (Err(doubt), _) if inside || !doubt.is_scenery() => Err(doubt),
            _ if sentence.preposition == Some(Preposition::Unsaid) => Err(NOTHING_HAPPENS.into()),
            _ => drop_all(things),
        }
    }

    fn give(&self, sentence: &Sentence) -> Actions {
        let Some(receiver) = sentence.second() else {
            return Err(match *self.many(&sentence.object, V::Give)? {
                [Subject::Player(_)] => Doubt::missing(Role::Object(V::Give)),
                _ => Doubt::missing(Role::Receiver),
            });
        };
        let things = self.things(&sentence.object, V::Give)?;
        match (self.one(receiver, Role::Receiver)?, things.as_slice()) {
            (Subject::Player(to), _) => Ok(things
                .iter()
                .map(|&thing| Action::Give { thing, to })
                .collect()),
            (other, _) if let Some(own) = self.action_with_any(V::Give, &things, other) => {
                Ok(vec![own])
            }
            (Subject::Thing(it), &[thing, ..]) if self.house.is_character(it) => {
                let (character, thing) = (self.house.noun(it), self.house.noun(thing));
                Err(Unclear::NotWanted { character, thing }.into())
            }
            _ => Err(NOTHING_HAPPENS.into()),
        }
    }
}
