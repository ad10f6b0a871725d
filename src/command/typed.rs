//! What a line comes to: the value that a connection sends to the engine.

use std::sync::Arc;

use super::words::excerpt;
use super::{
    Awaited, Chat, Correction, General, HouseLine, Order, SettingChange, TableCommand, Unclear,
};

#[derive(Clone, Debug)]
pub(crate) enum Command {
    Empty,
    /// Sentences, whose names have yet to be looked for in the room.
    House(Box<HouseLine>),
    Chat(Chat),
    /// A move, or anything else that is asked of the tables.
    Table(TableCommand),
    Teacher(Order),
    Setting(SettingChange),
    General(General),
    /// Yes or no, to what the last reply asked.
    Answer(bool),
    /// A command that was nearly typed. The reply shows how it was read.
    Corrected(Correction, Box<Command>),
    Misread(Box<Misread>),
}

/// A line that cannot be acted on, and what the next line may do about it.
#[derive(Clone, Debug)]
pub(crate) struct Misread {
    pub(crate) unclear: Unclear,
    pub(crate) follow_up: Option<FollowUp>,
}

#[derive(Clone, Debug)]
pub(crate) enum FollowUp {
    /// A yes runs this.
    Offer(Box<Command>),
    /// The next line may be what was missing.
    Await(Awaited),
}

impl Command {
    /// Whether it only shows something, so that nothing is lost if it was not meant.
    pub(super) fn only_shows(&self) -> bool {
        match self {
            Self::General(general) => general.only_shows(),
            Self::Table(table) => table.only_shows(),
            Self::Teacher(order) => order.only_shows(),
            Self::Corrected(_, command) => command.only_shows(),
            Self::Empty | Self::Misread(_) => true,
            Self::House(_) | Self::Chat(_) | Self::Setting(_) | Self::Answer(_) => false,
        }
    }

    /// Whether it may follow sentences, as in "ta nyckeln och säg hej". Its reply must come at once.
    pub(super) fn may_end_a_line(&self) -> bool {
        use General::{Commands, Goals, Help, Map, Who};
        matches!(
            self,
            Self::Chat(_) | Self::General(Who | Help(_) | Commands | Map | Goals)
        )
    }

    pub(super) fn is_misread(&self) -> bool {
        matches!(self, Self::Misread(_) | Self::Teacher(Order::Incomplete(_)))
    }

    /// A question about acting never acts. It is told what to type, which is `line`.
    pub(super) fn only_asked(self, line: &str) -> Self {
        if self.only_shows() {
            return self;
        }
        let line = excerpt(line.trim_end());
        Unclear::OnlyAsked { line }.offering(self).into()
    }

    pub(super) fn corrected(self, typed: Arc<str>, meant: &str) -> Self {
        let meant = meant.into();
        Self::Corrected(Correction { typed, meant }, Box::new(self))
    }
}

impl FollowUp {
    /// After `börja_om`, which wants a yes.
    pub(crate) fn restart() -> Self {
        Self::Offer(Box::new(HouseLine::confirmed_restart().into()))
    }
}

impl Unclear {
    /// This refusal, after which a yes runs `command`.
    pub(super) fn offering(self, command: Command) -> Misread {
        Misread {
            unclear: self,
            follow_up: Some(FollowUp::Offer(Box::new(command))),
        }
    }

    pub(super) fn awaiting(self, awaited: Awaited) -> Misread {
        Misread {
            unclear: self,
            follow_up: Some(FollowUp::Await(awaited)),
        }
    }
}

impl From<Unclear> for Misread {
    fn from(unclear: Unclear) -> Self {
        Self {
            unclear,
            follow_up: None,
        }
    }
}

impl From<Misread> for Command {
    fn from(misread: Misread) -> Self {
        Self::Misread(Box::new(misread))
    }
}

impl From<Unclear> for Command {
    fn from(unclear: Unclear) -> Self {
        Misread::from(unclear).into()
    }
}

impl Command {
    /// In the house, such a word is a command only if the room has no other use for it.
    pub(crate) fn asks_for_the_settings(&self) -> bool {
        match self {
            Self::General(General::Settings) => true,
            Self::House(line) => {
                let mut others = line.clauses.iter().filter_map(|it| it.other.as_ref());
                others.any(Self::asks_for_the_settings)
            }
            _ => false,
        }
    }
}
