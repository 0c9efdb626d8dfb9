//! The shape of a review's graph.

use std::ops::RangeInclusive;

use mancala_engine::{Review, Side, Value};

use super::story::{cost, went_wrong};

/// The lead, in seeds, that takes the curve half of the way to the edge.
const HALF_WAY: i32 = 8;
/// More would be too thin to see or to tap.
const MOST_COLUMNS: usize = 100;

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

    /// The positions in each column: one, unless the game is long. The curve shows the last.
    pub fn columns(moves: usize) -> impl Iterator<Item = RangeInclusive<usize>> {
        let span = (moves + 1).div_ceil(MOST_COLUMNS);
        let firsts = (0..=moves).step_by(span);
        firsts.map(move |first| first..=moves.min(first + span - 1))
    }

    /// Each point is in the middle of a column two wide.
    pub fn width(moves: usize) -> usize {
        2 * Self::columns(moves).count()
    }

    /// The mistake that a column marks, and leads to: its costliest.
    pub fn turn(review: &Review, column: RangeInclusive<usize>) -> Option<usize> {
        let verdicts = column.filter_map(|ply| review.verdict(ply));
        let mistakes = verdicts.filter(|it| went_wrong(it) && it.is_mistake());
        mistakes.max_by_key(cost).map(|it| it.ply)
    }

    /// How far below the middle line. The scale is fixed, and flattens a runaway lead.
    pub fn depth(value: Value) -> i32 {
        let margin = i32::from(value.margin());
        -Self::HEIGHT * margin / (margin.abs() + HALF_WAY)
    }

    pub fn of(review: &Review, moves: usize, bottom: Side) -> Self {
        let point = |(index, column): (usize, RangeInclusive<usize>)| {
            let value = review.value(*column.end(), bottom)?;
            Some((2 * index + 1, Self::depth(value), value.outcome_is_proven()))
        };
        let points: Vec<_> = Self::columns(moves).enumerate().filter_map(point).collect();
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
    fn a_long_game_shares_a_hundred_columns_at_most() {
        for moves in [0, 1, 99, 100, 300, 4096] {
            assert!(Curve::columns(moves).flatten().eq(0..=moves));
            let count = Curve::columns(moves).count();
            assert!(count == moves + 1 || (moves >= 100 && (50..=100).contains(&count)));
        }
    }

    #[test]
    fn a_win_that_becomes_a_draw_falls_to_the_middle_or_rises_for_the_rival() {
        let review = reviewed(&game("0,0,0,0,2,1,22/3,2,0,1,0,0,17/s", "5"));
        let curve = Curve::of(&review, 1, Side::South);
        assert_eq!((&*curve.proven, &*curve.estimated), ("M1 -20L3 0", ""));
        assert_eq!(Curve::of(&review, 1, Side::North).proven, "M1 20L3 0");
    }
}
