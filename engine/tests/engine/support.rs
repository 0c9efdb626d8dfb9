//! What the crate's tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Position, Side};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Positions in play with at most `seeds` seeds, stores included, from evenly spread to heaped.
pub fn positions(seeds: usize) -> impl Strategy<Value = Position> {
    let drops = prop::collection::vec((0..14_usize, 0..8), 2..=seeds);
    (drops, 0..14_usize, 0..8, any::<bool>())
        .prop_map(|(drops, heap, pull, south)| {
            let mut counts = [0; 14];
            for (hollow, chance) in drops {
                counts[if chance < pull - 2 { heap } else { hollow }] += 1;
            }
            Position::settled(counts, if south { Side::South } else { Side::North })
        })
        .prop_filter("the game is over", |position| !position.is_over())
}
