//! Putting questions and hearing answers: the statement `question`.

use std::sync::Arc;

use crate::base::PlayerId;
use crate::house::state::Mark;
use crate::house::story::Deed;
use crate::house::{Actor, Event, House, Outcome, Refusal, Ruling};
use crate::text::{fits, fold, is_word_letter, same_word};
use crate::world::{RuleId, ThingId};

/// What may lead up to an answer: "jag tror att det är en klocka".
const LEAD_INS: &[&str] = &[
    "jag", "tror", "att", "det", "den", "han", "hon", "svaret", "är", "var", "heter", "hette",
    "en", "ett", "år", "på", "i", "think", "it", "it's", "its", "answer", "is", "was", "a", "an",
    "the", "in",
];

/// What may follow it.
const DOUBTS: &[&str] = &["tror jag", "kanske", "va", "i think", "maybe"];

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
        let id = self.open_question(actor).ok_or(Refusal::WorldHasChanged)?;
        let rule = &self.world[id];
        if typed.is_empty() {
            return Ok(Outcome::reply(self.question(id)));
        }
        self.reach(actor, rule.subject)?;
        if let Some(obstacle) = self.obstacle(actor, id) {
            return Err(self.refusal_for(obstacle));
        }
        let attempt = Attempt {
            asker: self.world[rule.subject].noun.name().into(),
            question: rule.key.text.as_str().into(),
            is_right: rule.answers().iter().any(|answer| is_right(typed, answer)),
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
            outcome.replies.extend(self.ask_next(actor, asker));
        }
        outcome
    }
}

/// Whether what was typed is the answer, in any letter case or word form.
fn is_right(typed: &str, answer: &str) -> bool {
    let (typed, answer) = (words(typed), words(answer));
    let sure = DOUBTS
        .iter()
        .find_map(|doubt| typed.strip_suffix(&*words(doubt)));
    let is_form = |(typed, meant): (&String, &String)| {
        let is_word = meant.chars().count() > 2 && meant.chars().all(char::is_alphabetic);
        fits(typed, meant) || is_word && same_word(typed, meant)
    };
    let are_same = |typed: &[String], answer: &[String]| {
        typed.len() == answer.len() && typed.iter().zip(answer).all(is_form)
            || fits(&typed.concat(), &answer.concat())
    };
    let mut readings = [&*typed].into_iter().chain(sure).flat_map(without_lead_ins);
    readings.any(|typed| without_lead_ins(&answer).any(|it| are_same(typed, it)))
}

/// The words, and then the words with one more of their lead-ins left out each time.
fn without_lead_ins(words: &[String]) -> impl Iterator<Item = &[String]> {
    std::iter::successors(Some(words), |words| match words {
        [first, rest @ ..] if !rest.is_empty() && LEAD_INS.iter().any(|it| fits(first, it)) => {
            Some(rest)
        }
        _ => None,
    })
}

/// Folded, and without punctuation, but for the sign and the decimal mark of a number.
fn words(text: &str) -> Vec<String> {
    let text = fold(text).replace('−', "-");
    let bare = |field: &str| {
        let word = field.trim_matches(|c| !is_word_letter(c));
        match word.starts_with(|c: char| c.is_ascii_digit()) {
            true if field.starts_with('-') => vec![format!("-{}", word.replace(',', "."))],
            true => vec![word.replace(',', ".")],
            false => word.split('-').map(str::to_owned).collect(),
        }
    };
    let mut words = Vec::from_iter(text.split([' ', '_']).flat_map(bare));
    words.retain(|word| !word.is_empty());
    // The answer may be a mark, such as `?`.
    if words.is_empty() { vec![text] } else { words }
}

#[cfg(test)]
mod tests {
    use super::is_right;

    #[test]
    fn an_answer_is_right_in_any_case_or_form_and_in_no_other_way() {
        for (answer, right, wrong) in [
            (
                "gustav vasa",
                "GUSTAV VASA!|Gustav_Vasa|det var Gustav Vasa|gustavvasa|Gustav Vasa, tror jag",
                "gustav|tror jag|vasa gustav|inte gustav vasa",
            ),
            (
                "klocka",
                "klockan|en klocka|Klockor|jag tror att det är en klocka",
                "klocka eller sol|klok|sol klocka",
            ),
            ("en människa", "människan|manniska", "en"),
            (
                "1523",
                "år 1523|1 523|1523.",
                "1524|152|-1523|15,23|1523 1524",
            ),
            ("3,14", "3.14", "314|3"),
            ("-5", "−5", "5"),
            ("a", "A|a)", "b|a b|å"),
            ("towel", "a towel|towels", "tower"),
            ("?", "?", "!"),
            ("fem", "Fem", "femton|fel|femtio"),
        ] {
            for typed in right.split('|') {
                assert!(is_right(typed, answer), "{typed} is {answer}");
            }
            for typed in wrong.split('|') {
                assert!(!is_right(typed, answer), "{typed} is not {answer}");
            }
        }
    }
}
