//! The shape of a review's graph.

use mancala_engine::{Review, Side, Value};

/// The lead, in seeds, that takes the curve half of the way to the edge.
const HALF_WAY: i32 = 8;

/// SVG paths, about a middle line at 0. They rise where the bottom side is ahead.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Curve {
    pub area: String,
    /// The stretches where the winner is proven.
    pub proven: String,
    pub estimated: String,
}

impl Curve {
    /// From the middle line to either edge.
    pub const HEIGHT: i32 = 100;

    /// Each position is in the middle of a column two wide.
    pub const fn width(moves: usize) -> usize {
        2 * (moves + 1)
    }

    /// How far below the middle line. The scale is fixed, and flattens a runaway lead.
    pub fn depth(value: Value) -> i32 {
        let margin = i32::from(value.margin());
        -Self::HEIGHT * margin / (margin.abs() + HALF_WAY)
    }

    pub fn of(review: &Review, moves: usize, bottom: Side) -> Self {
        let point = |ply| {
            let value = review.value(ply, bottom)?;
            Some((2 * ply + 1, Self::depth(value), value.outcome_is_proven()))
        };
        let points: Vec<_> = (0..=moves).filter_map(point).collect();
        let mut curve = Self::default();
        for (&(x, y, was_proven), &(to_x, to_y, is_proven)) in
            points.iter().zip(points.iter().skip(1))
        {
            let stretch = format!("M{x} {y}L{to_x} {to_y}");
            curve.area += &format!("{stretch}V0H{x}z");
            if was_proven && is_proven {
                curve.proven += &stretch;
            } else {
                curve.estimated += &stretch;
            }
        }
        curve
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{game, reviewed};

    #[test]
    fn a_win_that_becomes_a_draw_falls_to_the_middle_or_rises_for_the_rival() {
        let review = reviewed(&game("0,0,0,0,2,1,22/3,2,0,1,0,0,17/s", "5"));
        let curve = Curve::of(&review, 1, Side::South);
        assert_eq!((&*curve.proven, &*curve.estimated), ("M1 -20L3 0", ""));
        assert_eq!(Curve::of(&review, 1, Side::North).proven, "M1 20L3 0");
    }
}
