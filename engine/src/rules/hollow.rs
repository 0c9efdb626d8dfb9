use super::{Pit, Side};

/// Any of the board's fourteen places that hold seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hollow {
    /// A pit in that side's row.
    Pit(Side, Pit),
    /// That side's store.
    Store(Side),
}

impl Hollow {
    /// Every hollow, anticlockwise from South's first pit.
    pub fn all() -> impl Iterator<Item = Self> {
        let first = Self::Pit(Side::South, Pit::ALL[0]);
        std::iter::successors(Some(first), |hollow| Some(hollow.next())).take(14)
    }

    /// This hollow's place in [`Hollow::all`].
    pub const fn index(self) -> usize {
        match self {
            Self::Pit(side, pit) => 7 * side as usize + pit.index(),
            Self::Store(side) => 7 * side as usize + 6,
        }
    }

    /// The side whose pit or store this is.
    pub const fn owner(self) -> Side {
        match self {
            Self::Pit(side, _) | Self::Store(side) => side,
        }
    }

    /// The neighbour anticlockwise.
    pub(super) fn next(self) -> Self {
        match self {
            Self::Pit(side, pit) => {
                Pit::new(pit.number() + 1).map_or(Self::Store(side), |next| Self::Pit(side, next))
            }
            Self::Store(side) => Self::Pit(side.rival(), Pit::ALL[0]),
        }
    }
}
