//! Talking to a character: the statement `topic`.

use std::collections::HashSet;
use std::sync::Arc;

use crate::base::PlayerId;
use crate::house::{Actor, Event, House, Outcome, Refusal, Ruling, Topics};
use crate::text::{Closeness, Noun, fold, is_word_letter};
use crate::world::{GREETINGS, RuleId, ThingId, ThingKind};

/// A reply lists no more topics than this.
const MAX_LISTED: usize = 20;

/// What a topic is looked up by, however its words are parted.
pub(in crate::house) fn topic_key(word: &str) -> String {
    let key: String = fold(word).chars().filter(|&c| is_word_letter(c)).collect();
    match GREETINGS {
        [first, ..] if GREETINGS.contains(&key.as_str()) => first.to_owned(),
        _ => key,
    }
}

pub(in crate::house) fn is_greeting(word: &Noun) -> bool {
    GREETINGS.iter().any(|it| word.is_called(it))
}

impl House {
    pub(crate) fn is_character(&self, thing: ThingId) -> bool {
        self.world[thing].kind == ThingKind::Person
    }

    pub(crate) fn has_characters(&self) -> bool {
        !self.index.characters_in.is_empty()
    }

    /// Whether it is a character, or a thing that puts questions.
    pub(crate) fn can_be_talked_to(&self, thing: ThingId) -> bool {
        self.is_character(thing) || self.has_anything_to_say(thing)
    }

    pub(super) fn has_anything_to_say(&self, thing: ThingId) -> bool {
        let index = &self.index;
        !index.topics_of.of(&thing).is_empty() || !index.questions_of.of(&thing).is_empty()
    }

    /// Whether a character would answer a question about this word now.
    pub(crate) fn has_topic(&self, who: PlayerId, to: ThingId, word: &str) -> bool {
        let actor = self.onlooker(who);
        actor.is_some_and(|actor| self.topic_meant(&actor, to, &[word]).is_some())
    }

    /// `about` is folded words. With none, it is a greeting.
    pub(in crate::house) fn talk(
        &mut self,
        actor: &Actor,
        to: ThingId,
        about: &[Arc<str>],
    ) -> Ruling {
        self.reach(actor, to)?;
        let words = Vec::from_iter(about.iter().map(|word| &**word));
        let is_greeting = words.is_empty() || topic_key(&words.concat()) == GREETINGS[0];
        let topic = match is_greeting {
            true => self.pick(actor, self.topics_called(to, GREETINGS[0])),
            false => self.topic_meant(actor, to, &words),
        };
        let was_won = self.is_won();
        let mut outcome = match topic {
            Some(id) => self.tell_topic(actor, id),
            None if is_greeting => Outcome::default(),
            None => return Err(Refusal::NothingToTell(self.topics(actor, to))),
        };
        if outcome.refusal.is_some()
            || self.is_won() != was_won
            || self.room_of(actor.id) != Some(actor.room)
            || self.reach(actor, to).is_err()
        {
            return Ok(outcome);
        }
        if is_greeting {
            self.put_question(actor, to, &mut outcome);
        }
        let topics = self.topics(actor, to);
        if outcome.replies.is_empty() || !topics.words.is_empty() {
            outcome.replies.push(Event::Topics(topics));
        }
        Ok(outcome)
    }

    /// The closest fit goes first, so that a `tornnyckel` does not hide a `nyckel`.
    fn topic_meant(&self, actor: &Actor, to: ThingId, words: &[&str]) -> Option<RuleId> {
        let fitting = |typed: &[&str], least: Closeness| {
            let fits = |noun: &Noun| noun.fit(typed).is_some_and(|fit| fit.closeness >= least);
            let topics = self.index.topics_of.of(&to).iter().copied();
            self.pick(
                actor,
                topics.filter(|&id| self.world[id].words().iter().any(fits)),
            )
        };
        // "Var nyckeln är" is about the key.
        let by_one_word = || {
            words
                .chunks(1)
                .rev()
                .find_map(|word| fitting(word, Closeness::Alias))
        };
        self.pick(actor, self.topics_called(to, &words.concat()))
            .or_else(|| fitting(words, Closeness::Alias))
            .or_else(|| fitting(words, Closeness::Kind))
            .or_else(by_one_word)
    }

    fn topics_called(&self, to: ThingId, word: &str) -> impl Iterator<Item = RuleId> {
        self.index.topics_called(to, word).iter().copied()
    }

    fn tell_topic(&mut self, actor: &Actor, id: RuleId) -> Outcome {
        let rule = &self.world[id];
        let character = self.noun(rule.subject);
        let reply = Outcome::reply(Event::Told {
            character: character.clone(),
            text: rule.text.clone().unwrap_or_default(),
        });
        if self.has_nothing_left(id) {
            return reply;
        }
        if let Err(call) = self.gather(actor, id) {
            return *call;
        }
        let name = actor.name.clone();
        self.carry_out(actor, id, reply, Event::TalkedTo { name, character })
    }

    /// What the actor can ask about now, each topic by its first word.
    fn topics(&self, actor: &Actor, to: ThingId) -> Topics {
        let all = self.index.topics_of.of(&to).iter();
        let possible = all.filter(|&&id| self.is_possible(actor, id));
        let words = possible.filter_map(|&id| self.world[id].words().first());
        let mut seen = HashSet::new();
        let words = words.filter(|word| !is_greeting(word) && seen.insert(fold(word.name())));
        Topics {
            character: self.noun(to),
            words: words.take(MAX_LISTED).cloned().collect(),
        }
    }
}
