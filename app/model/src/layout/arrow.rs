//! The arrow that shows where a move's seeds would go: one hop for each seed.

use std::fmt::Write;

use mancala_engine::{Hollow, Sowing, Step};

use super::Layout;
use super::geometry::Point;

/// One lap. More would only draw over itself.
const MOST_HOPS: usize = 13;

impl Layout {
    /// As an SVG path.
    pub fn arrow(&self, sowing: &Sowing) -> String {
        let stop = |step: &Step| match *step {
            Step::Lift { from: hollow, .. } | Step::Drop { into: hollow } => {
                Some(self.stop(hollow))
            }
            _ => None,
        };
        let stops: Vec<_> = sowing.steps().iter().filter_map(stop).collect();
        let stops = &stops[stops.len().saturating_sub(MOST_HOPS + 1)..];
        let (mut path, mut last_hop) = (String::new(), None);
        for (&from, &to) in stops.iter().zip(stops.iter().skip(1)) {
            if from == to {
                path += &self.ring(from);
                continue;
            }
            // It bends to the right of its way, which is away from the middle of the board.
            let reach = from.distance_squared(to).isqrt() / 4;
            let Point { x, y } =
                towards(from, to, reach.clamp(self.pitch() * 11 / 20, self.pitch()));
            let bend = Point {
                x: (from.x + to.x) / 2 - y,
                y: (from.y + to.y) / 2 + x,
            };
            _ = write!(path, "M{from}Q{bend} {to}");
            last_hop = Some((bend, to));
        }
        if let Some((bend, tip)) = last_hop {
            let Point { x, y } = towards(tip, bend, self.pitch() / 5);
            let barb = |turn: i32| Point {
                x: tip.x + x - turn * y * 2 / 3,
                y: tip.y + y + turn * x * 2 / 3,
            };
            _ = write!(path, "M{} {tip} {}", barb(1), barb(-1));
        }
        path
    }

    /// A seed that falls back where it was lifted makes a small loop.
    fn ring(&self, at: Point) -> String {
        let reach = self.pitch() / 2;
        let height = (self.board().centre().y - at.y).signum() * reach;
        format!("M{at}c{},{height} {reach},{height} 0,0", -reach)
    }

    /// A tray is touched at the end that the seeds pass.
    fn stop(&self, hollow: Hollow) -> Point {
        let (rect, middle) = (self.hollow(hollow), self.board().centre());
        let mut stop = rect.centre();
        if matches!(hollow, Hollow::Store(_)) && self.is_upright() {
            stop.x += (stop.x - middle.x).signum() * (rect.width / 2 - self.pitch() * 3 / 4);
        }
        stop
    }
}

/// A step of this `length` in the direction from `from` to `to`.
fn towards(from: Point, to: Point, length: i32) -> Point {
    let distance = from.distance_squared(to).isqrt().max(1);
    Point {
        x: (to.x - from.x) * length / distance,
        y: (to.y - from.y) * length / distance,
    }
}
