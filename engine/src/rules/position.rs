use super::{Hollow, Pit, Settings, Side};

/// The seeds in every hollow, and who is to move.
///
/// A position is always settled: if either row is empty, both are banked and nobody is to move.
///
/// As text it is South's pits and store, North's, and the side to move. `3`, `4`, `5` or `6` alone
/// is the start with that many seeds in each pit, and the default is `4`.
///
/// ```
/// # use mancala_engine::{Position, Side};
/// let position: Position = "0,2,0,0,0,1,9/3,0,0,0,4,0,5/n".parse()?;
/// assert_eq!(position.to_move(), Some(Side::North));
/// assert_eq!(position.margin(Side::South), 4);
/// assert_eq!(position.legal_pits().count(), 2);
/// # Ok::<(), mancala_engine::BadPosition>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    counts: [u8; 14],
    to_move: Option<Side>,
}

impl Position {
    /// The most seeds that a board can hold, stores included.
    pub const MAX_SEEDS: u8 = 72;

    /// `counts` is in [`Hollow::index`] order, and sums to at most [`Self::MAX_SEEDS`].
    pub(crate) fn settled(mut counts: [u8; 14], to_move: Side) -> Self {
        let over = counts.chunks(7).any(|half| half[..6] == [0; 6]);
        if over {
            for half in counts.chunks_mut(7) {
                half[6] = half.iter().sum();
                half[..6].fill(0);
            }
        }
        Self {
            counts,
            to_move: (!over).then_some(to_move),
        }
    }

    /// The same seeds, as if `side` were to move.
    pub(crate) fn with_mover(&self, side: Side) -> Self {
        Self::settled(self.counts, side)
    }

    pub(super) const fn counts(&self) -> [u8; 14] {
        self.counts
    }

    /// The side that sows next. `None` once the game is over.
    pub const fn to_move(&self) -> Option<Side> {
        self.to_move
    }

    /// Whether the game has ended, with every seed in a store.
    pub const fn is_over(&self) -> bool {
        self.to_move.is_none()
    }

    /// The seeds in one pit or store.
    pub const fn seeds(&self, hollow: Hollow) -> u8 {
        self.counts[hollow.index()]
    }

    /// A side's pits, in sowing order.
    pub fn row(&self, side: Side) -> [u8; 6] {
        Pit::ALL.map(|pit| self.seeds(Hollow::Pit(side, pit)))
    }

    /// The seeds in `side`'s store.
    pub const fn store(&self, side: Side) -> u8 {
        self.seeds(Hollow::Store(side))
    }

    /// The seeds still in play, in both rows.
    pub fn seeds_in_pits(&self) -> u8 {
        self.counts.iter().sum::<u8>() - self.store(Side::South) - self.store(Side::North)
    }

    /// How far `side`'s store is ahead of the rival's.
    pub const fn margin(&self, side: Side) -> i8 {
        self.store(side).cast_signed() - self.store(side.rival()).cast_signed()
    }

    /// The side with the fuller store, once the game is over. `None` until then, and for a draw.
    pub fn winner(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.is_over() && self.margin(side) > 0)
    }

    /// The pits that the side to move may sow.
    pub fn legal_pits(&self) -> impl Iterator<Item = Pit> + use<> {
        let row = self.to_move.map_or([0; 6], |side| self.row(side));
        Pit::ALL.into_iter().filter(move |pit| row[pit.index()] > 0)
    }
}

impl Default for Position {
    fn default() -> Self {
        Settings::default().start()
    }
}
