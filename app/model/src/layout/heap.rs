//! Where seeds come to rest in a hollow.

use super::geometry::{Point, Rect};

/// Spots for `count` seeds of diameter `seed`, in the order that they fill.
///
/// Each seed rolls as near the middle as it can without covering another. When the floor is full,
/// a smaller layer starts on top. `salt` makes each hollow's pattern its own.
pub(super) fn spots(hollow: Rect, seed: i32, count: usize, salt: u32) -> Vec<Point> {
    let mut state = salt.wrapping_mul(0x9e37_79b9) | 1;
    let mut wobble = |reach: i32| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (state >> 16) as i32 % (2 * reach + 1) - reach
    };
    // A hollow is shallower along its length, so seeds spread that way, unless that makes a queue.
    let is_roomy = hollow.width.min(hollow.height) > 3 * seed;
    let (across, along) = if is_roomy {
        (hollow.height, hollow.width)
    } else {
        (1, 1)
    };
    let climb = |spot: Point, lowest: Point| {
        (spot.x - lowest.x).pow(2) * across + (spot.y - lowest.y).pow(2) * along
    };
    let centre = hollow.centre();
    let mut spots = Vec::with_capacity(count);
    let mut margin = seed * 9 / 16;
    while spots.len() < count {
        let mut free = floor(hollow, margin, (seed / 6).max(1));
        let aside = Point {
            x: centre.x + wobble(seed / 2),
            y: centre.y + wobble(seed / 2),
        };
        let mut lowest = aside;
        while spots.len() < count {
            let nearest = free.iter().min_by_key(|spot| climb(**spot, lowest));
            let Some(&spot) = nearest else { break };
            let apart = seed * 19 / 20 + wobble(seed / 16);
            free.retain(|other| other.distance_squared(spot) >= apart * apart);
            spots.push(spot);
            lowest = Point {
                x: centre.x + wobble(seed / 6),
                y: centre.y + wobble(seed / 6),
            };
        }
        margin = (margin + seed / 7).min(seed);
    }
    spots
}

/// A grid over the capsule that fills `hollow`, keeping `margin` from its rim. It is never empty.
fn floor(hollow: Rect, margin: i32, step: i32) -> Vec<Point> {
    let centre = hollow.centre();
    let radius = hollow.width.min(hollow.height) / 2;
    let straight = Point {
        x: hollow.width / 2 - radius,
        y: hollow.height / 2 - radius,
    };
    let reach = (radius - margin).max(0);
    let (columns, rows) = ((straight.x + reach) / step, (straight.y + reach) / step);
    let mut grid = Vec::new();
    for row in -rows..=rows {
        for column in -columns..=columns {
            let (x, y) = (column * step, row * step);
            let beyond = Point {
                x: (x.abs() - straight.x).max(0),
                y: (y.abs() - straight.y).max(0),
            };
            if beyond.distance_squared(Point::default()) <= reach * reach {
                grid.push(Point {
                    x: centre.x + x,
                    y: centre.y + y,
                });
            }
        }
    }
    grid
}
