//! What is shown of the state, gathered from several parts. Nothing here changes anything.

pub(super) mod desk;
pub(super) mod lesson;
pub(super) mod listings;
pub(super) mod map;
pub(super) mod overview;
pub(super) mod page;
pub(super) mod projector;
pub(super) mod results;
pub(super) mod roster;
pub(super) mod surroundings;
pub(super) mod team_lists;
pub(super) mod workshop;
