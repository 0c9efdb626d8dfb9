use super::{Hollow, Side};

/// One thing that happens during a sowing. Whoever replays the steps needs to know no rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Every seed in `from` goes into the hand.
    Lift {
        /// The pit that is sown.
        from: Hollow,
        /// How many it held.
        seeds: u8,
    },
    /// One seed falls from the hand.
    Drop {
        /// The pit or store that it falls in.
        into: Hollow,
    },
    /// The mover's pit and the one opposite go to the mover's store: `seeds` in all.
    Capture {
        /// The mover's pit, where the last seed fell.
        own: Hollow,
        /// The rival's pit across from it.
        opposite: Hollow,
        /// The seeds of both pits together.
        seeds: u8,
    },
    /// The mover goes again.
    ExtraTurn,
    /// The game is over, and `side` banks the `seeds` left in its row.
    Sweep {
        /// The row's owner.
        side: Side,
        /// How many were left: at least one.
        seeds: u8,
    },
    /// The last seed fell among others, so they all go into the hand and the sowing goes on.
    LiftAgain {
        /// The pit where it fell, on either side.
        from: Hollow,
        /// How many it then held.
        seeds: u8,
    },
    /// The hand comes round to the pit that it emptied, and drops nothing there.
    PassOver {
        /// The pit that was sown.
        pit: Hollow,
    },
    /// One pit goes to the mover's store.
    Take {
        /// The pit, on either side.
        from: Hollow,
        /// How many it held.
        seeds: u8,
    },
    /// A capture would have left the rival nothing, so the seeds stay where they are.
    Spare {
        /// All that the rival's row holds.
        seeds: u8,
    },
    /// The game is over, and `side`, whose row is empty, takes the `seeds` left in the other.
    Claim {
        /// The side that gets them.
        side: Side,
        /// How many were left: at least one.
        seeds: u8,
    },
}

/// Why a sowing ended the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finish {
    /// A row is empty. In Oware that ends the game only if its owner is to move.
    EmptyRow,
    /// A store holds more than half of all the seeds.
    Majority,
    /// The sower's row is empty, and the rival has no sowing that reaches it.
    CannotFeed,
    /// The position stood for the second time.
    Repetition,
    /// It was sowing number [`Game::MAX_PLY`](super::Game::MAX_PLY).
    Length,
}
