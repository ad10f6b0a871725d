//! The second step of reading a line in the house: from sentences to actions, against the room.
//!
//! `ranking` tries each reading of a command and keeps the best. For one reading, `meaning` knows
//! what the verb does with its names, `choosing` how many things each name stands for, and `names`
//! and `doors` what it may point to in the `scene`. A name that fits nothing goes to `absent`.

mod absent;
mod answers;
mod choosing;
mod doors;
mod meaning;
mod memory;
mod names;
mod own_verbs;
mod ranking;
mod scene;
mod suitability;
mod synonyms;
mod using;

use std::sync::{Arc, Weak};

use memory::Memory;
pub(crate) use names::things_named;
use ranking::Attempt;
pub(super) use scene::Target;
#[cfg(test)]
pub(super) use scene::object_of;
use scene::{Doubt, Hole, Scene};

use super::sentence::{Clause, Sentence};
use super::{Awaited, Command, Correction, FollowUp, HouseLine, Misread, Unclear};
use crate::base::PlayerId;
use crate::house::{Action, House};
use crate::text::Lang;
use crate::world::{RoomId, World};

/// What a line comes to in the house.
#[derive(Debug)]
pub(crate) enum Understood {
    Actions {
        /// At least one, to be done in order.
        actions: Vec<Action>,
        corrections: Vec<Correction>,
        follow_up: Option<FollowUp>,
    },
    Misread(Misread),
    /// It was not about anything in the room, and is this command instead.
    Other(Command),
}

/// What one player and the house have been talking about.
#[derive(Debug, Default)]
pub(crate) struct Conversation {
    /// Where the last line was typed. Ids mean nothing in another world, nor doors in another room.
    setting: Option<(Weak<World>, RoomId)>,
    lang: Lang,
    memory: Memory,
    question: Option<Box<Question>>,
    /// For `igen`.
    last: Option<Request>,
    /// The commands of the line that are still to be done, the next one last.
    postponed: Vec<Arc<Clause>>,
}

/// A command, with the answers that have been given to "which one?" about it.
#[derive(Clone, Debug)]
struct Request {
    clause: Arc<Clause>,
    chosen: Vec<Target>,
}

/// A sentence with a hole, which the next line may fill.
#[derive(Debug)]
struct Question {
    request: Request,
    sentence: Sentence,
    hole: Hole,
    postponed: Vec<Arc<Clause>>,
}

impl Conversation {
    /// What the line's first command comes to. `None` if the player is not in the house.
    pub(crate) fn understand(
        &mut self,
        line: HouseLine,
        house: &House,
        who: PlayerId,
    ) -> Option<Understood> {
        self.follow(house, who)?;
        self.lang = line.lang;
        self.postponed = line.clauses.into_iter().rev().collect();
        let clause = self.postponed.pop()?;
        let scene = self.scene(house, who)?;
        if let Some(question) = self.question.as_ref().filter(|_| line.may_be_answer)
            && let Some((request, attempt)) = scene.answer(question, &clause)
        {
            self.postponed = self.question.take()?.postponed;
            return self.conclude(request, attempt, house, who);
        }
        let request = Request {
            clause,
            chosen: Vec::new(),
        };
        let attempt = scene.best_reading(&request);
        match (attempt, line.otherwise) {
            (Some(attempt), Some(_))
                if !request.clause.has_verb || scene.is_about_something_here(&attempt) =>
            {
                self.conclude(request, attempt, house, who)
            }
            (_, Some(other)) => {
                self.postponed.clear();
                Some(Understood::Other(other))
            }
            (Some(attempt), None) => self.conclude(request, attempt, house, who),
            (None, None) => Some(Understood::Misread(scene::NOTHING_HAPPENS.into())),
        }
    }

    /// The next command of a line such as "öppna lådan och ta myntet". Its names are looked for
    /// only now, since the command before it may have brought them into sight.
    pub(crate) fn go_on(&mut self, house: &House, who: PlayerId) -> Option<Understood> {
        let clause = self.postponed.pop()?;
        self.follow(house, who)?;
        let request = Request {
            clause,
            chosen: Vec::new(),
        };
        match self.scene(house, who)?.best_reading(&request) {
            Some(attempt) => self.conclude(request, attempt, house, who),
            None => Some(Understood::Misread(Unclear::OneAtATime.into())),
        }
    }

    /// Catches up with what has happened since the last command.
    fn follow(&mut self, house: &House, who: PlayerId) -> Option<()> {
        let room = house.room_of(who)?;
        match &mut self.setting {
            Some((world, before)) if world.as_ptr() == Arc::as_ptr(house.world()) => {
                if *before != room {
                    self.memory.leave(std::mem::replace(before, room));
                    self.last.iter_mut().for_each(|last| last.chosen.clear());
                    self.question = None;
                }
            }
            _ => {
                let setting = Some((Arc::downgrade(house.world()), room));
                *self = Self {
                    setting,
                    ..Self::default()
                };
            }
        }
        self.memory.notice_finds(house, who);
        Some(())
    }

    fn scene<'a>(&'a self, house: &'a House, who: PlayerId) -> Option<Scene<'a>> {
        Scene::new(house, who, self.lang, &self.memory)
    }

    fn conclude(
        &mut self,
        request: Request,
        attempt: Attempt,
        house: &House,
        who: PlayerId,
    ) -> Option<Understood> {
        self.question = None;
        if let (
            Err(Doubt {
                unclear: Unclear::NothingToRepeat,
                ..
            }),
            Some(last),
        ) = (&attempt.result, self.last.clone())
        {
            let repeated = self.scene(house, who)?.best_reading(&last)?;
            return Some(self.accept_or_ask(last, repeated, house, who));
        }
        // "Öppna dörren och gå in" should not stop at a door that is open already.
        if let Ok(actions) = &attempt.result
            && !self.postponed.is_empty()
            && self.scene(house, who)?.is_done_already(actions)
        {
            self.memory.note(actions, house, who);
            return self.go_on(house, who);
        }
        Some(self.accept_or_ask(request, attempt, house, who))
    }

    fn accept_or_ask(
        &mut self,
        request: Request,
        attempt: Attempt,
        house: &House,
        who: PlayerId,
    ) -> Understood {
        if let Some(unclear) = attempt.reservation.clone() {
            return Understood::Misread(self.hold_back(unclear, &request.clause));
        }
        let Attempt {
            sentence,
            result,
            guesses,
            ..
        } = attempt;
        match result {
            Ok(actions) => {
                self.memory.note(&actions, house, who);
                let restart = actions
                    .iter()
                    .find(|action| matches!(action, Action::Restart { .. }));
                let needs_a_yes = restart == Some(&Action::Restart { confirmed: false });
                let is_confirmed = request.clause.confirmed;
                self.last = restart.is_none().then_some(request);
                Understood::Actions {
                    actions,
                    corrections: guesses
                        .into_iter()
                        .filter(|_| !is_confirmed)
                        .map(|guess| guess.correction)
                        .collect(),
                    follow_up: needs_a_yes.then(|| {
                        FollowUp::Offer(Box::new(HouseLine::confirmed_restart(self.lang).into()))
                    }),
                }
            }
            Err(Doubt { unclear, hole }) => {
                self.memory.note_refusal(&unclear);
                let postponed = std::mem::take(&mut self.postponed);
                self.question = hole.map(|hole| {
                    Box::new(Question {
                        request,
                        sentence,
                        hole,
                        postponed,
                    })
                });
                let follow_up = self
                    .question
                    .is_some()
                    .then_some(FollowUp::Await(Awaited::Word));
                Understood::Misread(Misread { unclear, follow_up })
            }
        }
    }

    /// Does nothing for now. A yes runs the command all the same, unless it said not to.
    fn hold_back(&mut self, unclear: Unclear, clause: &Arc<Clause>) -> Misread {
        let later = std::mem::take(&mut self.postponed).into_iter().rev();
        if unclear == Unclear::Negated {
            return unclear.into();
        }
        self.memory.note_refusal(&unclear);
        let as_order = |clause: &Clause| Clause {
            mood: Default::default(),
            ..clause.clone()
        };
        let first = Clause {
            confirmed: true,
            ..as_order(clause)
        };
        let clauses = [first]
            .into_iter()
            .chain(later.map(|clause| as_order(&clause)));
        unclear.offering(HouseLine::new(clauses.map(Arc::new).collect(), None, self.lang).into())
    }
}
