use super::{Hollow, Pit, Rules, Settings, Side, Step};

/// The seeds in every hollow, who is to move, and by which [`Rules`].
///
/// A position is always settled: if its rules end the game there, both rows are banked and nobody
/// is to move.
///
/// As text it is South's pits and store, North's, the side to move and, except for Kalah, the
/// rules. `3`, `4`, `5` or `6` alone is Kalah's start with that many seeds in each pit, `4/oware` is
/// Oware's, and the default is `4`.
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
    rules: Rules,
}

impl Position {
    /// The most seeds that a board can hold, stores included.
    pub const MAX_SEEDS: u8 = 72;

    /// `counts` is in [`Hollow::index`] order, and sums to at most [`Self::MAX_SEEDS`].
    pub(crate) fn settled(rules: Rules, counts: [u8; 14], to_move: Side) -> Self {
        let position = Self::in_play(rules, counts, to_move);
        match rules.finish(&counts, to_move) {
            Some(_) => position.banked(&mut |_| {}),
            None => position,
        }
    }

    /// Not settled yet: the caller banks it if it is over.
    pub(super) const fn in_play(rules: Rules, counts: [u8; 14], to_move: Side) -> Self {
        Self {
            counts,
            to_move: Some(to_move),
            rules,
        }
    }

    /// Both sides have `row`, and empty stores.
    pub(super) fn mirrored(rules: Rules, row: [u8; 6], first: Side) -> Self {
        let counts = std::array::from_fn(|index| row.get(index % 7).copied().unwrap_or(0));
        Self::settled(rules, counts, first)
    }

    /// The game's end, with each row in the store that it is due to.
    pub(super) fn banked(mut self, report: &mut dyn FnMut(Step)) -> Self {
        for row in Side::BOTH {
            let (side, seeds) = (self.rules.heir(row), self.row(row).iter().sum());
            self.counts[Hollow::Pit(row, Pit::ALL[0]).index()..][..6].fill(0);
            self.counts[Hollow::Store(side).index()] += seeds;
            if seeds > 0 {
                report(if side == row {
                    Step::Sweep { side, seeds }
                } else {
                    Step::Claim { side, seeds }
                });
            }
        }
        self.to_move = None;
        self
    }

    /// The same seeds, with `side` to move. In Oware the game may then be over.
    #[must_use]
    pub fn with_mover(&self, side: Side) -> Self {
        Self::settled(self.rules, self.counts, side)
    }

    /// The game that is played.
    pub const fn rules(&self) -> Rules {
        self.rules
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
        let position = *self;
        Pit::ALL
            .into_iter()
            .filter(move |&pit| position.check(pit).is_ok())
    }
}

impl Default for Position {
    fn default() -> Self {
        Settings::default().start()
    }
}
