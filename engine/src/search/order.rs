/// Up to six pits, handed out from the highest score to the lowest.
#[derive(Default)]
pub struct Order {
    /// A score and a pit in each, or 0. Most nodes stop at their first move, so nothing is sorted.
    keys: [u32; 6],
}

impl Order {
    /// Scores lie strictly between `-LIMIT` and `LIMIT`.
    pub const LIMIT: i32 = 1 << 20;

    #[inline]
    pub const fn insert(&mut self, pit: usize, score: i32) {
        self.keys[pit] = ((score + Self::LIMIT) as u32) << 3 | pit as u32;
    }

    #[inline]
    pub const fn remove(&mut self, pit: usize) {
        self.keys[pit] = 0;
    }
}

impl Iterator for Order {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let best = self.keys.into_iter().fold(0, u32::max);
        let pit = (best & 7) as usize;
        self.remove(pit);
        (best != 0).then_some(pit)
    }
}
