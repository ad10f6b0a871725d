//! Putting questions and hearing answers: the statement `question`.

use std::sync::Arc;

use super::answers::is_right;
use crate::base::PlayerId;
use crate::house::state::Mark;
use crate::house::story::Deed;
use crate::house::{Action, Actor, Event, House, Outcome, Refusal, Ruling, Subject};
use crate::text::{Closeness, fold};
use crate::world::{RuleId, ThingId};

/// How many of the askers in one room are looked among for a question that waits.
const MAX_ASKERS: usize = 10;

/// One try at a question, for the teacher's record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) asker: Arc<str>,
    /// How it begins, if it is long.
    pub(crate) question: Arc<str>,
    pub(crate) is_right: bool,
}

impl House {
    /// Whether a question that was put to the player in this room is waiting for its answer.
    pub(crate) fn awaits_answer(&self, who: PlayerId) -> bool {
        let actor = self.onlooker(who);
        actor.is_some_and(|actor| self.open_question(&actor).is_some())
    }

    /// Someone or something in sight that has a question for the player.
    fn asker_here(&self, who: PlayerId) -> Option<ThingId> {
        let actor = self
            .onlooker(who)
            .filter(|_| !self.index.questions.is_empty())?;
        let has_questions = |it: &ThingId| !self.index.questions_of.of(it).is_empty();
        let askers = self.in_sight(who).into_iter().filter(has_questions);
        let mut askers = askers.take(MAX_ASKERS);
        askers.find(|&it| self.next_question(&actor, it).is_some())
    }

    /// Whether a code that the player enters would be the answer to a question.
    pub(crate) fn takes_code_as_answer(&self, who: PlayerId) -> bool {
        let actor = self.onlooker(who);
        actor.is_some_and(|actor| self.question_to_answer(&actor).is_some())
    }

    /// A character must be heard out first. A thing may be a keypad, which is answered unasked.
    fn question_to_answer(&self, actor: &Actor) -> Option<RuleId> {
        self.open_question(actor).or_else(|| {
            let asker = self.asker_here(actor.id);
            self.next_question(actor, asker.filter(|&it| !self.is_character(it))?)
        })
    }

    /// What makes an asker here put its question.
    pub(crate) fn fetch_question(&self, who: PlayerId) -> Option<Action> {
        Some(Action::Examine(Subject::Thing(self.asker_here(who)?)))
    }

    /// For a player who has no question to answer, but could get one here.
    pub(crate) fn reminder_of_question(&self, who: PlayerId) -> Option<Event> {
        let asker = self.asker_here(who)?;
        Some(Event::QuestionWaits {
            asker: self.noun(asker),
            is_character: self.is_character(asker),
        })
    }

    /// How many of the world's questions the player has answered rightly in this house.
    pub(in crate::house) fn answered_by(&self, who: PlayerId) -> usize {
        let actor = self.onlooker(who);
        let is_answered = |&&id: &&RuleId| actor.iter().any(|it| self.has_answered(it, id));
        self.index.questions.iter().filter(is_answered).count()
    }

    pub(in crate::house) fn open_question(&self, actor: &Actor) -> Option<RuleId> {
        let id = *self.questions_put.get(&(actor.name.clone(), actor.room))?;
        let is_here = self.room_with(self.world[id].subject) == Some(actor.room);
        (is_here && self.is_for(actor, id)).then_some(id)
    }

    /// Each player answers once, and again if company was lacking.
    fn is_for(&self, actor: &Actor, id: RuleId) -> bool {
        !self.is_done(id) || !self.has_answered(actor, id)
    }

    fn has_answered(&self, actor: &Actor, id: RuleId) -> bool {
        self.marks.contains(&Mark::Answered(id, actor.name.clone()))
    }

    /// One that waits for a room where no one has been goes last, or it could hide the way there.
    pub(in crate::house) fn next_question(&self, actor: &Actor, asker: ThingId) -> Option<RuleId> {
        let questions = self.index.questions_of.of(&asker).iter().copied();
        let mut due = questions.filter(|&id| self.is_for(actor, id) && self.is_possible(actor, id));
        let is_ready = |&id: &RuleId| self.unvisited_post(id).is_none();
        let first = due.next()?;
        Some(
            [first]
                .into_iter()
                .chain(due)
                .find(is_ready)
                .unwrap_or(first),
        )
    }

    /// Puts the asker's next question to the actor, if there is one.
    pub(in crate::house) fn put_question(
        &mut self,
        actor: &Actor,
        asker: ThingId,
        outcome: &mut Outcome,
    ) {
        // A reply that gives a code must be there for whoever has forgotten it.
        let with_codes = self.index.replies_with_codes.of(&asker).iter();
        for &id in with_codes.filter(|&&id| !self.is_for(actor, id)) {
            let text = self.world[id].text.clone();
            outcome.replies.push(Event::AlreadyDone { text });
        }
        outcome.replies.extend(self.ask_next(actor, asker));
    }

    fn ask_next(&mut self, actor: &Actor, asker: ThingId) -> Option<Event> {
        let id = self.next_question(actor, asker)?;
        if self.open_question(actor) != Some(id) {
            let place = (actor.name.clone(), actor.room);
            self.note_question(&place);
            self.questions_put.insert(place, id);
        }
        Some(self.question(id))
    }

    fn question(&self, id: RuleId) -> Event {
        let rule = &self.world[id];
        Event::QuestionPut {
            character: self
                .is_character(rule.subject)
                .then(|| self.noun(rule.subject)),
            question: rule.question().cloned().unwrap_or_default(),
        }
    }

    pub(in crate::house) fn answer(&mut self, actor: &Actor, typed: &str) -> Ruling {
        let id = self
            .question_to_answer(actor)
            .ok_or(Refusal::WorldHasChanged)?;
        let rule = &self.world[id];
        if typed.is_empty() {
            return Ok(Outcome::reply(self.question(id)));
        }
        self.reach(actor, rule.subject)?;
        if let Some(obstacle) = self.obstacle(actor, id) {
            return Err(self.refusal_for(obstacle));
        }
        let (asker, question) = (&self.world[rule.subject].noun, rule.question());
        // "Svara vakten Stockholm".
        let is_asker = |word| asker.fit(&[&fold(word)]).map(|it| it.closeness);
        let addressed = typed.split_once(' ');
        let addressed = addressed.filter(|(word, _)| is_asker(word) >= Some(Closeness::Alias));
        let mut readings = [typed].into_iter().chain(addressed.map(|(_, rest)| rest));
        let attempt = Attempt {
            asker: asker.name().into(),
            question: rule.key.text.as_str().into(),
            is_right: readings.any(|it| is_right(it, question.map_or("", |it| it), rule.answers())),
        };
        let mut outcome = match attempt.is_right {
            true => self.answer_rightly(actor, id),
            false => Outcome::refused(Refusal::WrongAnswer),
        };
        outcome.attempt = Some(attempt);
        Ok(outcome)
    }

    fn answer_rightly(&mut self, actor: &Actor, id: RuleId) -> Outcome {
        if self.mark(Mark::Answered(id, actor.name.clone())) {
            self.credit(&actor.name, Deed::Answer, actor.now);
        }
        let rule = &self.world[id];
        let (asker, text) = (rule.subject, rule.text.clone());
        let mut outcome = Outcome::reply(Event::RightAnswer { text });
        if self.is_done(id) {
            outcome.rule = Some(id);
            let away = rule.destination().filter(|&room| room != actor.room);
            let room = away.map(|room| self.world[room].noun.clone());
            outcome
                .replies
                .extend(room.map(|room| Event::MayFollow { room }));
        } else if let Err(call) = self.gather(actor, id) {
            return *call;
        } else {
            let (name, asker) = (actor.name.clone(), self.noun(asker));
            outcome = self.carry_out(actor, id, outcome, Event::SomeoneAnswered { name, asker });
        }
        // A quiz goes on by itself.
        if self.room_of(actor.id) == Some(actor.room) {
            let next = self.ask_next(actor, asker);
            let elsewhere = || self.reminder_of_question(actor.id);
            outcome.replies.extend(next.or_else(elsewhere));
        }
        outcome
    }
}
