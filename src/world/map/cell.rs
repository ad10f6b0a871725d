//! The grid that rooms lie on, and the step on it that each bearing takes.

use std::ops::{Add, Neg, Sub};

use crate::world::{Bearing, Side};

/// A square of a grid, or a step between squares. `x` grows to the east and `y` to the south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Cell {
    pub(crate) const ZERO: Self = Self::new(0, 0);
    pub(crate) const NORTH: Self = Self::new(0, -1);
    pub(crate) const EAST: Self = Self::new(1, 0);
    pub(crate) const SOUTH: Self = Self::new(0, 1);
    pub(crate) const WEST: Self = Self::new(-1, 0);
    pub(crate) const STEPS: [Self; 4] = [Self::NORTH, Self::EAST, Self::SOUTH, Self::WEST];

    pub(crate) const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The step that a bearing takes on its floor, for someone who faces north.
    pub(crate) fn towards(bearing: Option<Bearing>) -> Self {
        match bearing {
            Some(Bearing::Compass(north, east)) => Self::new(east.into(), (-north).into()),
            Some(Bearing::Forward) => Self::NORTH,
            Some(Bearing::Right) => Self::EAST,
            Some(Bearing::Back) => Self::SOUTH,
            Some(Bearing::Left) => Self::WEST,
            Some(Bearing::Up | Bearing::Down | Bearing::In | Bearing::Out) | None => Self::ZERO,
        }
    }

    /// The one of the eight steps that points the same way.
    pub(crate) fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }

    /// Counted along the grid.
    pub(crate) fn length(self) -> i32 {
        self.x.abs() + self.y.abs()
    }

    /// Positive if the two point the same way, and zero if they are at right angles.
    pub(crate) fn dot(self, other: Self) -> i32 {
        self.x * other.x + self.y * other.y
    }

    pub(crate) fn times(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Cell {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Cell {
    type Output = Self;

    fn neg(self) -> Self {
        self.times(-1)
    }
}

/// What a map goes by for the first of a door's two sides. `tillbaka` leads the way that one came,
/// whichever that was, so it counts only where the other side leads forward.
pub(super) fn mapped_bearing([near, far]: [&Side; 2]) -> Option<Bearing> {
    let says_where = |&it: &Bearing| it != Bearing::Back || far.bearing == Some(Bearing::Forward);
    near.bearing.filter(says_where)
}
