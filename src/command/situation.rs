//! What decides how a player's line is read. The engine sends it to the connection when it changes.

use std::sync::Arc;

use super::{GeneralVerb, Group, HouseVerb, Verb};
use crate::games::{Game, Skill};
use crate::text::Lang;
use crate::world::World;

#[derive(Clone, Debug, Default)]
pub(crate) struct Situation {
    pub(crate) scope: Scope,
    /// The world of the house that the player is in, for its own verbs.
    pub(crate) world: Option<Arc<World>>,
    pub(crate) awaited: Option<Awaited>,
}

/// What every part of a line is read by.
#[derive(Clone, Copy)]
pub(super) struct LineContext<'a> {
    pub(super) situation: &'a Situation,
    /// The language that the player reads.
    pub(super) lang: Lang,
}

/// What decides which verbs a player is told about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scope {
    pub(crate) place: Venue,
    pub(crate) teacher: bool,
    pub(crate) mode: Mode,
}

/// What kind of game it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Together,
    /// `huset play`.
    Alone,
    /// An author tries a world in the workshop. There is the house and nothing else.
    Trial,
}

impl Mode {
    /// Whether no one else can come.
    pub(crate) fn is_alone(self) -> bool {
        self != Self::Together
    }
}

/// Where a player is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Venue {
    #[default]
    House,
    Lobby,
    Table(Game),
}

/// What the last reply asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Awaited {
    Password,
    /// Yes or no, before the teacher destroys something.
    Confirmation,
    /// Yes or no, to a suggestion.
    YesToOffer,
    /// A name or a verb that a sentence in the house lacked.
    Word,
    /// What should have followed this verb, as after "spela mot datorn".
    Arguments(Verb, Option<Skill>),
}

impl Situation {
    pub(crate) fn in_house(world: &Arc<World>) -> Self {
        Self {
            world: Some(world.clone()),
            ..Self::default()
        }
    }
}

impl PartialEq for Situation {
    fn eq(&self, other: &Self) -> bool {
        let parts = |it: &Self| (it.scope, it.awaited, it.world.as_ref().map(Arc::as_ptr));
        parts(self) == parts(other)
    }
}

impl Scope {
    /// The verbs worth listing, suggesting and completing here.
    pub(super) fn verbs(self) -> impl Iterator<Item = Verb> {
        let all = Verb::ALL.iter().copied();
        all.filter(move |&verb| self.offers(verb))
    }

    pub(super) fn offers(self, verb: Verb) -> bool {
        use GeneralVerb::{Hint, Load, Password, Save, Teacher};
        let is_alone = self.mode.is_alone();
        match (verb, verb.group()) {
            (Verb::General(Save | Load), _) | (_, Group::Games) if self.mode == Mode::Trial => {
                false
            }
            (Verb::House(HouseVerb::Look), _) => true,
            (Verb::General(Hint), _) => self.place != Venue::Lobby,
            (Verb::General(Password), _) => !is_alone,
            (Verb::General(Teacher), _) => !is_alone && !self.teacher,
            (
                _,
                Group::Moving | Group::Doors | Group::Things | Group::Characters | Group::House,
            ) => self.place == Venue::House,
            (_, Group::Company | Group::Teams) => self.place == Venue::House && !is_alone,
            (_, Group::Talk) => !is_alone,
            (_, Group::Table) => self.place.game().is_some(),
            (_, Group::Teacher) => self.teacher,
            (_, Group::Games | Group::Other) => true,
        }
    }
}

impl Venue {
    pub(crate) fn game(self) -> Option<Game> {
        match self {
            Self::Table(game) => Some(game),
            Self::House | Self::Lobby => None,
        }
    }
}
