//! `prata med`, `fråga`, and answers that lack their `svara`.

use std::sync::Arc;

use super::{Actions, Role, Scene};
use crate::command::words::{Word, excerpt, fields, texts, trim, typed_in_full};
use crate::command::{
    Chat, ChatVerb, Clause, Command, Gesture, HouseVerb, Misread, Phrase, Preposition, Sentence,
    Takes, TypedName, Unclear, Verb, WordKind,
};
use crate::house::{Action, Subject};
use crate::world::ThingId;

const TALK: Role<'_> = Role::Object(HouseVerb::Talk);

impl Scene<'_> {
    pub(super) fn talk(&self, sentence: &Sentence) -> Actions {
        let (listener, topic) = self.listener_and_topic(sentence);
        let here = self.things_where(|it| self.house.can_be_talked_to(it));
        let meant = match self.house.player_called(typed_in_full(listener.words())) {
            _ if listener.is_empty() => {
                self.choose_among(here.iter().map(|it| it.subject).collect())
            }
            // Someone in another room is no slip for a thing in this one.
            Some(who) if !self.is_here(&listener.whole, TALK) => Ok(Subject::Player(who)),
            _ => self.one(&listener, TALK),
        };
        match meant {
            Ok(Subject::Thing(to)) if self.house.can_be_talked_to(to) => {
                // Any word may be a topic, even one that is mostly a filler.
                let meaningful = trim(topic, |word| word.is(WordKind::Filler));
                let topic = if meaningful.is_empty() {
                    topic
                } else {
                    meaningful
                };
                let about = texts(topic).into_iter().map(Arc::from).collect();
                Ok(vec![Action::Talk { to, about }])
            }
            Err(doubt) if !here.is_empty() => Err(doubt),
            Err(doubt) if !listener.is_empty() && self.house.has_characters() => Err(doubt),
            _ => Err(Unclear::NothingHappens {
                gesture: Gesture::Talk,
                suggestion: Some(Verb::Chat(ChatVerb::Say).usage(self.lang).into()),
            }
            .into()),
        }
    }

    /// "Hej trollet". A bare "hej" or "vad kostar det?" is for a character that one is alone with.
    pub(super) fn remark_to_character(&self, clause: &Clause, other: &Command) -> Option<Action> {
        let words = clause.as_name.as_ref()?.words();
        let (first, name) = words.split_first().filter(|_| other.is_misread())?;
        let is_alone = self.others_here().next().is_none();
        let only_listener = || self.only_character().filter(|_| is_alone);
        let (to, about) = match first.is(WordKind::SmallTalk) {
            true if name.is_empty() && !first.is(WordKind::Filler) => (only_listener()?, name),
            true => (self.listener_called(name)?, &[][..]),
            false if first.is(WordKind::Question) => (only_listener()?, words),
            false => return None,
        };
        let about = texts(about).into_iter().map(Arc::from).collect();
        Some(Action::Talk { to, about })
    }

    pub(super) fn only_character(&self) -> Option<ThingId> {
        let mut characters = self.in_sight().filter(|&it| self.house.is_character(it));
        characters.next().filter(|_| characters.next().is_none())
    }

    fn listener_called(&self, name: &[Word]) -> Option<ThingId> {
        let found = self.candidates(&TypedName::read(name), TALK).into_iter();
        let mut listeners = found.filter(|it| it.is_kind() && self.suits(TALK, it.subject));
        listeners.next()?.subject.thing()
    }

    /// A line that is not understood while a question waits is likely its answer. Every try is
    /// counted, so it is only offered.
    pub(super) fn offer_as_answer(&self, clause: &Clause, other: &Command) -> Option<Misread> {
        let words = clause
            .as_name
            .as_ref()
            .filter(|_| other.is_misread() && !clause.has_verb)?
            .words();
        words.first().filter(|it| !it.is(WordKind::Question))?;
        let text = typed_in_full(words).trim_end_matches('?');
        let verb = Verb::Chat(ChatVerb::Answer);
        let unknown = Unclear::UnknownVerb {
            typed: excerpt(text),
            suggestion: Some(excerpt(&format!("{} {text}", verb.name(self.lang)))),
        };
        let answer = Command::Chat(Chat::new(ChatVerb::Answer, text));
        self.house
            .awaits_answer(self.who)
            .then(|| unknown.offering(answer))
    }

    /// Without `om`, the listener is the first word or two: "fråga trollet var nyckeln är".
    fn listener_and_topic<'s>(&self, sentence: &'s Sentence) -> (Phrase, &'s [Word]) {
        let words = sentence.object.words();
        if sentence.preposition == Some(Preposition::About)
            || self.is_here(&sentence.object.whole, TALK)
        {
            return (sentence.object.clone(), sentence.second.words());
        }
        let ends = fields(words).take(3).scan(0, |end, field| {
            *end += field.len();
            Some(*end)
        });
        let mut partings = ends.filter_map(|end| words.split_at_checked(end));
        match partings.find(|(name, _)| self.listener_called(name).is_some()) {
            Some((name, topic)) => (Phrase::read(name, Takes::Thing), topic),
            None => (sentence.object.clone(), &[]),
        }
    }
}
