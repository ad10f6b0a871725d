//! The second step of reading a line in the house: from sentences to actions, against the room.
//!
//! `ranking` tries each reading of a command and keeps the best. For one reading, `meaning` knows
//! what the verb does with its names, `choosing` how many things each name stands for, and `names`
//! and `doors` what it may point to in the `scene`. A name that fits nothing goes to `absent`.

mod absent;
mod answers;
mod choosing;
mod doors;
mod gestures;
mod meaning;
mod memory;
mod names;
mod own_verbs;
mod players;
mod ranking;
mod scene;
mod suitability;
mod synonyms;
mod talking;
mod using;

use std::sync::{Arc, LazyLock, Weak};

use memory::Memory;
pub(crate) use names::things_named;
use scene::{Actions, Doubt, Hole, NOTHING_HAPPENS, Resolved, Role, Scene};
pub(super) use synonyms::SYNONYMS;

use super::start::Mood;
use super::{Awaited, Clause, Command, Correction, FollowUp, HouseLine, HouseVerb, Misread};
use super::{Sentence, Unclear};
use crate::base::PlayerId;
use crate::house::{Action, House};
use crate::text::Lang;
use crate::world::{RoomId, World};

/// What a command comes to in the house.
#[derive(Debug)]
pub(crate) enum Understood {
    /// At least one action, to be done in order, and how mistyped words were read.
    Actions(Vec<Action>, Vec<Correction>),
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
    /// The last command, the reading of it that had a hole, and the hole.
    question: Option<Box<(Clause, Arc<Sentence>, Hole)>>,
    /// For `igen`.
    last: Option<Arc<Clause>>,
    /// The commands of the line that are still to be done, the next one last.
    postponed: Vec<Clause>,
}

impl Conversation {
    /// What the line's first command comes to. `None` if the player is not in the house.
    pub(crate) fn begin(
        &mut self,
        line: HouseLine,
        house: &House,
        who: PlayerId,
    ) -> Option<Understood> {
        self.catch_up(house, who)?;
        self.lang = line.lang;
        self.memory.work.set(0);
        let question = self.question.take().filter(|_| line.may_be_answer);
        let (scene, first) = (self.scene(house, who)?, line.clauses.first()?);
        if let Some(answered) = question.and_then(|it| scene.answer(&it.0, &it.1, &it.2, first)) {
            self.postponed.extend(answered.into_iter().rev());
            return self.go_on(house, who);
        }
        self.postponed = line.clauses.into_iter().rev().collect();
        self.go_on(house, who)
    }

    /// The next command of a line such as "öppna lådan och ta myntet". Its names are looked for
    /// only now, since the command before it may have brought them into sight.
    pub(crate) fn go_on(&mut self, house: &House, who: PlayerId) -> Option<Understood> {
        let mut clause = self.postponed.pop()?;
        self.catch_up(house, who)?;
        if let Some(last) = &self.last
            && clause.readings.iter().any(|it| it.is(HouseVerb::Again))
        {
            let mood = clause.mood;
            clause = Clause {
                mood,
                ..Clause::clone(last)
            };
        }
        let scene = self.scene(house, who)?;
        let attempt = scene.best_reading(&clause);
        if let Some(other) = clause.other.take()
            && !(attempt.as_ref()).is_some_and(|it| scene.is_about_the_room(&clause, it, &other))
        {
            if let Some(talk) = scene.remark_to_character(&clause, &other) {
                return Some(Understood::Actions(vec![talk], Vec::new()));
            }
            let answer = scene.offer_as_answer(&clause, &other);
            return Some(answer.map_or(Understood::Other(other), Understood::Misread));
        }
        let Some(attempt) = attempt else {
            return Some(Understood::Misread(Unclear::OneAtATime.into()));
        };
        if let Some(unclear) = scene.reservation(&clause, &attempt) {
            return Some(Understood::Misread(self.hold_back(clause, unclear)));
        }
        let actions = match attempt.result {
            Ok(actions) => actions,
            Err(doubt) => return Some(self.ask(clause, attempt.sentence, doubt)),
        };
        // "Öppna dörren och gå in" should not stop at a door that is open already.
        let is_needless = !self.postponed.is_empty() && scene.is_done_already(&actions);
        self.memory.note(&actions, house, who);
        if is_needless {
            return self.go_on(house, who);
        }
        let shown = attempt.guesses.into_iter().filter(|_| !clause.confirmed);
        let corrections = shown.map(|guess| guess.correction).collect();
        self.last = (!attempt.sentence.is(HouseVerb::Restart)).then(|| clause.into());
        Some(Understood::Actions(actions, corrections))
    }

    /// For a new line that does not come through [`Self::begin`].
    pub(crate) fn drop_rest_of_line(&mut self) {
        self.postponed.clear();
    }

    /// `visa` by itself is not read against the room, but `igen` repeats it all the same.
    pub(crate) fn note_look(&mut self, house: &House, who: PlayerId) {
        static LOOK: LazyLock<Arc<Clause>> = LazyLock::new(|| Clause::bare(HouseVerb::Look).into());
        self.catch_up(house, who);
        self.last = Some(LOOK.clone());
    }

    /// Catches up with what has happened since the last command.
    fn catch_up(&mut self, house: &House, who: PlayerId) -> Option<()> {
        let room = house.room_of(who)?;
        match &mut self.setting {
            Some((world, before)) if world.as_ptr() == Arc::as_ptr(house.world()) => {
                if *before != room {
                    self.memory.leave(std::mem::replace(before, room));
                    if let Some(last) = &mut self.last {
                        Arc::make_mut(last).chosen.clear();
                    }
                    self.question = None;
                }
            }
            _ => {
                *self = Self::default();
                self.setting = Some((Arc::downgrade(house.world()), room));
            }
        }
        self.memory.notice_finds(house, who);
        Some(())
    }

    fn scene<'a>(&'a self, house: &'a House, who: PlayerId) -> Option<Scene<'a>> {
        Scene::new(house, who, self.lang, &self.memory)
    }

    /// The rest of the line is kept, and goes on if the question is answered.
    fn ask(&mut self, clause: Clause, sentence: Arc<Sentence>, doubt: Doubt) -> Understood {
        let Doubt { unclear, hole } = doubt;
        self.memory.note_refusal(&unclear);
        let follow_up = hole.is_some().then_some(FollowUp::Await(Awaited::Word));
        self.question = hole.map(|hole| Box::new((clause, sentence, hole)));
        Understood::Misread(Misread { unclear, follow_up })
    }

    /// Does nothing for now. A yes runs the line all the same, unless it said not to.
    fn hold_back(&mut self, mut clause: Clause, unclear: Unclear) -> Misread {
        if unclear == Unclear::Negated {
            return unclear.into();
        }
        self.memory.note_refusal(&unclear);
        clause.confirmed = true;
        let mut clauses = vec![clause];
        clauses.extend(self.postponed.drain(..).rev());
        clauses.iter_mut().for_each(|it| it.mood = Mood::Order);
        unclear.offering(HouseLine::new(clauses, self.lang).into())
    }
}
