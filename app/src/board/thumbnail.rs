use std::fmt::Write;

use leptos::prelude::*;
use mancala_engine::{Hollow, Position, Side};

const HOLLOWS: &str = "M13 17v26M147 17v26M35 20h0m18 0h0m18 0h0m18 0h0m18 0h0m18 0h0\
                       M35 40h0m18 0h0m18 0h0m18 0h0m18 0h0m18 0h0";
/// Where a pit's seeds lie, from its centre. It shows no more than these.
const IN_PIT: [(i32, i32); 5] = [(-2, -2), (3, 2), (3, -3), (-2, 3), (0, 0)];
const MOST_IN_STORE: i32 = 14;

/// A board small enough for a list. Unlike a [`Picture`](super::Picture) it costs almost nothing.
pub fn thumbnail(position: &Position, bottom: Side) -> AnyView {
    let mut tints: [String; 4] = Default::default();
    let mut drawn = 0;
    for hollow in Hollow::all() {
        for slot in 0..position.seeds(hollow) {
            if let Some((x, y)) = spot(hollow, slot) {
                let is_near = hollow.owner() == bottom;
                let (x, y) = if is_near { (x, y) } else { (160 - x, 60 - y) };
                _ = write!(tints[drawn % 4], "M{x} {y}h0");
                drawn += 1;
            }
        }
    }
    let seeds = |dots: String| view! { <path d=dots /> };
    view! {
        <svg class="thumbnail" viewBox="0 0 160 60" aria-hidden="true">
            <path d=HOLLOWS />
            {Vec::from(tints.map(seeds))}
        </svg>
    }
    .into_any()
}

/// On the near side of the board.
fn spot(hollow: Hollow, slot: u8) -> Option<(i32, i32)> {
    match (hollow, i32::from(slot)) {
        (Hollow::Pit(_, pit), _) => {
            let (x, y) = IN_PIT.get(usize::from(slot))?;
            Some((17 + 18 * i32::from(pit.number()) + x, 40 + y))
        }
        (_, slot @ ..MOST_IN_STORE) => Some((144 + slot % 2 * 6, 46 - slot * 5 / 2)),
        _ => None,
    }
}
