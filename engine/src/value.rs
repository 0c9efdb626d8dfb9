//! What a position is worth, and how much of that is proven.

use std::cmp::Ordering;
use std::ops::Neg;

use serde::{Deserialize, Serialize};

use crate::{Position, Side};

/// How a game ends for one side. Better outcomes compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The rival's store ends fuller.
    Loss,
    /// The stores end level.
    Draw,
    /// This side's store ends fuller.
    Win,
}

impl Outcome {
    /// The outcome for a side that finishes `margin` seeds ahead.
    pub fn of(margin: i8) -> Self {
        match margin.cmp(&0) {
            Ordering::Less => Self::Loss,
            Ordering::Equal => Self::Draw,
            Ordering::Greater => Self::Win,
        }
    }
}

/// One side's final margin under best play by both, stores included: bounds that are proven, and
/// an estimate between them. Negate it for the rival's view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Value {
    least: i8,
    margin: i8,
    most: i8,
}

impl Value {
    pub(crate) fn new(least: i8, estimate: i8, most: i8) -> Self {
        let margin = estimate.max(least).min(most);
        Self {
            least,
            margin,
            most,
        }
    }

    /// What the stores alone say: the seeds in the pits may all go to either side.
    pub(crate) fn from_stores(position: &Position, side: Side) -> Self {
        let (lead, open) = (position.margin(side), position.seeds_in_pits() as i8);
        Self::new(lead - open, lead - open % 2, lead + open)
    }

    /// The margin is proven to be at least this.
    pub const fn least(self) -> i8 {
        self.least
    }

    /// The margin is proven to be at most this.
    pub const fn most(self) -> i8 {
        self.most
    }

    /// The margin: an estimate, unless [`Self::margin_is_proven`].
    pub const fn margin(self) -> i8 {
        self.margin
    }

    /// Whether the two bounds meet.
    pub const fn margin_is_proven(self) -> bool {
        self.least == self.most
    }

    /// The outcome: an estimate, unless [`Self::outcome_is_proven`].
    pub fn outcome(self) -> Outcome {
        Outcome::of(self.margin)
    }

    /// Whether the two bounds give the same outcome.
    pub const fn outcome_is_proven(self) -> bool {
        self.least.signum() == self.most.signum()
    }

    pub(crate) fn at_least(self, least: i8) -> Self {
        Self::new(self.least.max(least), self.margin, self.most)
    }

    pub(crate) fn at_most(self, most: i8) -> Self {
        Self::new(self.least, self.margin, self.most.min(most))
    }

    pub(crate) fn estimated(self, estimate: i8) -> Self {
        Self::new(self.least, estimate, self.most)
    }

    /// This value, which is `owner`'s, as `side` sees it.
    pub(crate) fn seen_by(self, owner: Side, side: Side) -> Self {
        if owner == side { self } else { -self }
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.most, -self.margin, -self.least)
    }
}
