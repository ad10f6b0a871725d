//! An author's own rules: the statements `action`, `topic` and `question`.
//!
//! This is only what a rule says. What each condition and effect means in play is in `house::rules`.

use std::sync::Arc;

use super::{FlagId, Gate, RoomId, ThingId};
use crate::text::Noun;

/// The topics that answer `prata med`.
pub(crate) const GREETINGS: [&str; 2] = ["hej", "hello"];

#[derive(Debug)]
pub(crate) struct Rule {
    pub(crate) key: RuleKey,
    pub(crate) trigger: Trigger,
    /// The tool of an action, or whoever is talked to.
    pub(crate) subject: ThingId,
    /// In the order of [`Condition`]'s kinds, so the subject comes first.
    pub(crate) when: Vec<Condition>,
    /// A move and a win come last, so that the rest happens where the rule was carried out.
    pub(crate) then: Vec<Effect>,
    /// What the player is told when it is carried out.
    pub(crate) text: Option<Arc<str>>,
    pub(crate) line: usize,
}

/// What a player does to set a rule off.
#[derive(Debug)]
pub(crate) enum Trigger {
    /// Types any of these verbs, which are folded.
    Action { verbs: Vec<Arc<str>> },
    /// Asks about any of these.
    Topic { words: Vec<Noun> },
    /// Gives any of these answers.
    Question {
        question: Arc<str>,
        answers: Vec<Arc<str>>,
    },
}

/// What must hold for a rule to be carried out. The order of the variants matters: conditions are
/// checked in it, so failing a later one means being nearer to success.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Condition {
    /// The rule's subject is held or, if it cannot be moved, within reach.
    Subject(ThingId),
    In(RoomId),
    /// It is within reach.
    On(ThingId),
    /// It is at hand, as the subject must be.
    Needs(ThingId),
    After(FlagId),
    /// This many stand in the room, the actor among them.
    Players(usize),
    /// Another player stands there.
    Meanwhile(RoomId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Effect {
    Open(Gate),
    Reveal(ThingId),
    UseUp(ThingId),
    Set(FlagId),
    Light(RoomId),
    Move(RoomId),
    Win,
}

/// What a rule is stored under. It is made of the rule's own line, so other lines may come and go.
/// A rule is still known after an edit of its text or of its clauses, by the part that is left.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct RuleKey {
    /// The keyword and the subject: `action yxa`.
    pub(crate) subject: String,
    /// The trigger and the clauses, in alphabetical order: `consumes ved, klyv yxa, on ved`.
    pub(crate) clauses: String,
    /// How the text begins, or the question.
    pub(crate) text: String,
    /// How many before it in the file are the same in all of that.
    pub(crate) ordinal: u32,
}

impl Rule {
    /// Empty unless it is an action.
    pub(crate) fn verbs(&self) -> &[Arc<str>] {
        match &self.trigger {
            Trigger::Action { verbs } => verbs,
            Trigger::Topic { .. } | Trigger::Question { .. } => &[],
        }
    }

    /// Empty unless it is a topic.
    pub(crate) fn words(&self) -> &[Noun] {
        match &self.trigger {
            Trigger::Topic { words } => words,
            Trigger::Action { .. } | Trigger::Question { .. } => &[],
        }
    }

    pub(crate) fn question(&self) -> Option<&Arc<str>> {
        match &self.trigger {
            Trigger::Question { question, .. } => Some(question),
            Trigger::Action { .. } | Trigger::Topic { .. } => None,
        }
    }

    /// Empty unless it is a question.
    pub(crate) fn answers(&self) -> &[Arc<str>] {
        match &self.trigger {
            Trigger::Question { answers, .. } => answers,
            Trigger::Action { .. } | Trigger::Topic { .. } => &[],
        }
    }

    pub(crate) fn is_action(&self) -> bool {
        !self.verbs().is_empty()
    }

    /// What it is done to.
    pub(crate) fn target(&self) -> Option<ThingId> {
        self.when.iter().find_map(|it| match *it {
            Condition::On(thing) => Some(thing),
            _ => None,
        })
    }

    /// The only room where it works.
    pub(crate) fn room(&self) -> Option<RoomId> {
        self.when.iter().find_map(|it| match *it {
            Condition::In(room) => Some(room),
            _ => None,
        })
    }

    /// Where it leaves the one who carries it out, if it moves them.
    pub(crate) fn destination(&self) -> Option<RoomId> {
        self.then.iter().find_map(|it| match *it {
            Effect::Move(room) => Some(room),
            _ => None,
        })
    }

    /// How many must stand in the actor's room.
    pub(crate) fn players(&self) -> usize {
        let count = self.when.iter().find_map(|it| match *it {
            Condition::Players(count) => Some(count),
            _ => None,
        });
        count.unwrap_or(1)
    }

    /// The rooms in which others must stand meanwhile.
    pub(crate) fn meanwhile_rooms(&self) -> impl Iterator<Item = RoomId> {
        self.when.iter().filter_map(|it| match *it {
            Condition::Meanwhile(room) => Some(room),
            _ => None,
        })
    }

    /// How many players it asks for in all.
    pub(crate) fn head_count(&self) -> usize {
        self.players() + self.meanwhile_rooms().count()
    }

    pub(crate) fn takes_several(&self) -> bool {
        self.head_count() > 1
    }
}
