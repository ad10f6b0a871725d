//! Teams, their worlds and their wins.

use std::sync::Arc;

use crate::engine::houses::WinRanking;
use crate::house::Few;

#[derive(Clone, Debug, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TeamEvent {
    /// You are now in a team, and in its own house.
    JoinedTeam {
        team: Arc<str>,
        world: Arc<str>,
        founded: bool,
    },
    /// You are back in the shared house.
    LeftTeam,
    /// The teams there are, with how many are connected in each.
    Teams {
        own: Option<Arc<str>>,
        teams: Vec<TeamListing>,
    },
    /// The worlds that a team can choose.
    Worlds {
        own: Arc<str>,
        worlds: Vec<WorldListing>,
        alone: bool,
    },
    /// The quickest wins of each world.
    Wins(Vec<WinRanking>),
    /// The world that you were playing is no longer served.
    WorldWithdrawn(Arc<str>),
}

#[derive(Clone, Debug, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TeamRefusal {
    /// A team's name is 1 to 20 letters, digits, `_` or `-`, and not `huset` or `alla`.
    BadTeamName,
    /// No served world has that name, or several have.
    NoSuchWorld { worlds: Few<Arc<str>> },
    /// No team has that name.
    NoSuchTeam,
    /// The team exists, and plays another world.
    TeamHasOtherWorld { team: Arc<str>, world: Arc<str> },
    /// You are in that team already.
    AlreadyInTeam(Arc<str>),
    /// You are in no team.
    NotInTeam,
    /// The server has as many teams as it can.
    TooManyTeams,
}

/// One world in the reply to `världar`.
#[derive(Clone, Debug)]
pub(crate) struct WorldListing {
    pub(crate) name: Arc<str>,
    pub(crate) rooms: usize,
    pub(crate) intro: Option<Arc<str>>,
    /// Those that have a house in it.
    pub(crate) teams: Vec<Arc<str>>,
}

/// One team in the reply to `lag`.
#[derive(Clone, Debug)]
pub(crate) struct TeamListing {
    pub(crate) name: Arc<str>,
    /// Given where a team of another world has the same name.
    pub(crate) world: Option<Arc<str>>,
    pub(crate) connected: usize,
}
