//! The numbers by which the engine's parts refer to each other's things. None of them is stored.

/// One connection. The driver picks the numbers, and never the same one twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SessionId(pub(crate) u64);

/// A team, and so also its house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TeamId(pub(super) usize);

impl TeamId {
    /// Those who have joined no team count as one, and have the shared house.
    pub(super) const SHARED: Self = Self(0);
}

/// Tables are numbered from 1, and a number is never used again.
pub(super) type TableId = u32;
