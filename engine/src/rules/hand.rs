use super::{Hollow, Pit, Side, Step};

/// A sowing under way. It moves the seeds, and reports each step as it does.
pub struct Hand<'a> {
    counts: [u8; 14],
    side: Side,
    at: Hollow,
    held: u8,
    report: &'a mut dyn FnMut(Step),
}

impl<'a> Hand<'a> {
    /// Lifts the seeds of `side`'s `pit`.
    pub fn lift(
        mut counts: [u8; 14],
        side: Side,
        pit: Pit,
        report: &'a mut dyn FnMut(Step),
    ) -> Self {
        let from = Hollow::Pit(side, pit);
        let seeds = std::mem::take(&mut counts[from.index()]);
        report(Step::Lift { from, seeds });
        Self {
            counts,
            side,
            at: from,
            held: seeds,
            report,
        }
    }

    pub const fn counts(&self) -> [u8; 14] {
        self.counts
    }

    pub const fn side(&self) -> Side {
        self.side
    }

    /// The hollow last lifted or dropped into.
    pub const fn at(&self) -> Hollow {
        self.at
    }

    pub const fn held(&self) -> u8 {
        self.held
    }

    pub const fn seeds_in(&self, hollow: Hollow) -> u8 {
        self.counts[hollow.index()]
    }

    pub fn report(&mut self, step: Step) {
        (self.report)(step);
    }

    pub fn lift_again(&mut self) {
        let (from, seeds) = (self.at, self.empty(self.at));
        self.held = seeds;
        self.report(Step::LiftAgain { from, seeds });
    }

    pub fn drop_into(&mut self, into: Hollow) {
        self.counts[into.index()] += 1;
        (self.at, self.held) = (into, self.held - 1);
        self.report(Step::Drop { into });
    }

    /// Drops all that is held, a seed to a hollow, leaving out the rival's store.
    pub fn sow_round(&mut self) {
        while self.held > 0 {
            let next = self.at.next();
            let skip = next == Hollow::Store(self.side.rival());
            self.drop_into(if skip { next.next() } else { next });
        }
    }

    /// Whether the last seed lies by itself in one of the sower's pits.
    pub fn landed_alone_at_home(&self) -> bool {
        matches!(self.at, Hollow::Pit(owner, _) if owner == self.side)
            && self.seeds_in(self.at) == 1
    }

    /// Kalah's capture, if the last seed has earned it.
    pub fn capture_opposite(&mut self) {
        let own @ Hollow::Pit(_, pit) = self.at else {
            return;
        };
        let opposite = Hollow::Pit(self.side.rival(), pit.opposite());
        if self.landed_alone_at_home() && self.seeds_in(opposite) > 0 {
            let seeds = self.store(own) + self.store(opposite);
            self.report(Step::Capture {
                own,
                opposite,
                seeds,
            });
        }
    }

    /// Captures one pit.
    pub fn take(&mut self, from: Hollow) {
        let seeds = self.store(from);
        self.report(Step::Take { from, seeds });
    }

    fn store(&mut self, from: Hollow) -> u8 {
        let seeds = self.empty(from);
        self.counts[Hollow::Store(self.side).index()] += seeds;
        seeds
    }

    fn empty(&mut self, hollow: Hollow) -> u8 {
        std::mem::take(&mut self.counts[hollow.index()])
    }
}
