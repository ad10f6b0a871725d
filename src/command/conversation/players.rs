//! `följ` and `be om`, whose players and things may be anywhere in the house.

use super::names::{fitting, spelt};
use super::scene::first_found;
use super::{Actions, Doubt, Role, Scene};
use crate::command::words::{Word, has, includes, texts, trim, typed_in_full};
use crate::command::{HouseVerb, Phrase, Preposition, Sentence, WordKind};
use crate::house::{Action, Subject};
use crate::text::{Closeness, fold};

impl Scene<'_> {
    /// With a direction, a door or a room, it is `gå`.
    pub(super) fn follow(&self, phrase: &Phrase) -> Actions {
        let words = phrase.words();
        if words.is_empty() {
            return Err(Doubt::missing(Role::Object(HouseVerb::Follow)));
        }
        let walk = self.go(phrase);
        let is_way = walk.is_ok() && self.guesses.take().is_empty() && self.names_a_way(phrase);
        let is_small = |it: &Word| it.is_padding() || it.spells(&["efter", "after", "along"]);
        let leader = self
            .player_named(words)
            .or_else(|| self.player_named(trim(words, is_small)));
        match leader.filter(|_| !is_way) {
            Some(leader) => Ok(vec![Action::Follow(
                Some(leader).filter(|&it| it != self.who),
            )]),
            None if !is_way
                && (includes(words, &["stopp", "stop"]) || has(words, WordKind::Myself)) =>
            {
                Ok(vec![Action::Follow(None)])
            }
            None => self.go(phrase),
        }
    }

    fn names_a_way(&self, phrase: &Phrase) -> bool {
        let doors = self.candidates(&phrase.whole, Role::Object(HouseVerb::Go));
        doors.iter().any(|it| it.is_kind()) || self.visited_room(&phrase.whole.core).is_some()
    }

    /// "Be om lyktan", and "be Anna om lyktan". Of a character, it is a question.
    pub(super) fn ask_for(&self, sentence: &Sentence) -> Actions {
        let is_of_someone =
            sentence.preposition == Some(Preposition::About) && !sentence.object.words().is_empty();
        let wanted = match is_of_someone {
            true if self.player_named(sentence.object.words()).is_none() => {
                return self.talk(sentence);
            }
            true => &sentence.second,
            false => sentence.only_name(),
        };
        let role = Role::Object(HouseVerb::AskFor);
        if wanted.is_empty() {
            return Err(Doubt::missing(role));
        }
        let held = || self.house.held_by_others(self.who);
        let exact = || spelt(self.world, held(), &fold(typed_in_full(wanted.words())));
        let near = || {
            let mut found = fitting(
                self.world,
                held(),
                &texts(&wanted.whole.core),
                Closeness::Kind,
            );
            self.narrow(&mut found, role);
            Vec::from_iter(found.iter().filter_map(|it| it.subject.thing()))
        };
        let subject = match first_found(&[&exact, &near]) {
            none if none.is_empty() => self.one(wanted, Role::Object(HouseVerb::Locate))?,
            some => self.choose_among(some.into_iter().map(Subject::Thing).collect())?,
        };
        self.has_found.set(true);
        Ok(vec![Action::AskFor(self.thing(subject)?)])
    }
}
