//! Where the rooms of a world lie, and charts of them for whoever draws.

mod cell;
mod chart;
mod ground;
mod layout;
mod wing;

pub(crate) use cell::Cell;
pub(crate) use chart::{Chart, ChartDoor, ChartRoom, ChartThing, RoomNow};
pub(crate) use layout::Layout;

#[cfg(test)]
pub(crate) mod samples;
#[cfg(test)]
mod tests;
