//! The teacher's overview of the class.

use std::sync::Arc;
use std::time::Duration;

use super::general::Sighting;
use crate::command::Permission;
use crate::engine::houses::Win;
use crate::house::Progress;

#[derive(Clone, Debug)]
pub(crate) struct Overview {
    pub(crate) teams: Vec<TeamReport>,
    pub(crate) connected: usize,
    pub(crate) paused: bool,
    pub(crate) all_muted: bool,
    pub(crate) admission_open: bool,
    pub(crate) forbidden: Vec<Permission>,
    /// The latest few, the newest first.
    pub(crate) wins: Vec<Win>,
    pub(crate) win_count: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct TeamReport {
    /// The shared house has none.
    pub(crate) name: Option<Arc<str>>,
    pub(crate) world: Arc<str>,
    pub(crate) progress: Progress,
    /// How long those in the house have got nowhere, if that is long.
    pub(crate) stuck_for: Option<Duration>,
    pub(crate) pupils: Vec<PupilReport>,
    pub(crate) pupil_count: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct PupilReport {
    pub(crate) sighting: Sighting,
    pub(crate) silent_for: Duration,
    /// How many of their lines in a row have been refused, if that is many.
    pub(crate) refusals: Option<u32>,
    pub(crate) muted: bool,
}
