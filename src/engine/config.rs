//! What is settled before the engine starts.

use std::sync::Arc;
use std::time::Duration;

use crate::base::Secret;
use crate::command::Mode;
use crate::games::sokoban::{Collection, builtin};
use crate::world::World;

#[derive(Clone, Debug)]
pub(crate) struct Config {
    /// The world of the shared house, as it is at the start.
    pub(crate) world: Arc<World>,
    /// More worlds, for teams to choose from.
    pub(crate) other_worlds: Vec<Arc<World>>,
    /// Sokoban's levels. The first is played unless another is named.
    pub(crate) collections: Vec<Arc<Collection>>,
    pub(crate) seed: u64,
    /// The pause between the dealer's and the computer players' moves.
    pub(crate) pace: Duration,
    /// Whether chat, wrong guesses and what players show each other are slowed.
    pub(crate) rate_limits: bool,
    pub(crate) class_code: Option<Secret>,
    pub(crate) teacher_code: Option<Secret>,
    pub(crate) mode: Mode,
    /// Whether changes are stored as they happen.
    pub(crate) saving: bool,
    /// How many names are remembered.
    pub(crate) max_names: usize,
}

impl Config {
    /// No codes, no pauses, no limits and no saving.
    pub(crate) fn new(world: Arc<World>) -> Self {
        Self {
            world,
            other_worlds: Vec::new(),
            collections: builtin::collections().to_vec(),
            seed: 0,
            pace: Duration::ZERO,
            rate_limits: false,
            class_code: None,
            teacher_code: None,
            mode: Mode::Together,
            saving: false,
            max_names: 50_000,
        }
    }
}
