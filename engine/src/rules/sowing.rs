use super::{Hollow, Pit, Position, Side};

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
}

/// Why a pit cannot be sown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// Nobody is to move.
    #[error("the game is already over")]
    GameOver,
    /// That side is to move, and that pit of theirs has no seeds.
    #[error("{0}'s pit {1} is empty")]
    EmptyPit(Side, Pit),
}

/// A move, with everything that happened in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sowing {
    before: Position,
    side: Side,
    pit: Pit,
    landing: Hollow,
    steps: Vec<Step>,
    after: Position,
}

impl Sowing {
    /// The position that the move was played in.
    pub const fn before(&self) -> Position {
        self.before
    }

    /// The position that it led to, after any capture and the end's banking.
    pub const fn after(&self) -> Position {
        self.after
    }

    /// The side that sowed.
    pub const fn side(&self) -> Side {
        self.side
    }

    /// The pit that was sown.
    pub const fn pit(&self) -> Pit {
        self.pit
    }

    /// Where the last seed fell.
    pub const fn landing(&self) -> Hollow {
        self.landing
    }

    /// What happened, in order, starting with a [`Step::Lift`].
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether the same side sows again. A move that ends the game gives no extra turn.
    pub fn gives_extra_turn(&self) -> bool {
        self.steps.contains(&Step::ExtraTurn)
    }

    /// The seeds that a capture took, the capturing seed included.
    pub fn captured(&self) -> Option<u8> {
        self.steps.iter().find_map(|step| match step {
            Step::Capture { seeds, .. } => Some(*seeds),
            _ => None,
        })
    }
}

impl Position {
    /// Sows `pit` for the side to move.
    ///
    /// ```
    /// # use mancala_engine::{Pit, Position, Side};
    /// let sowing = Position::default().sow(Pit::ALL[2])?;
    /// assert_eq!(sowing.after().to_move(), Some(Side::South)); // it ended in the store
    /// # Ok::<(), mancala_engine::IllegalMove>(())
    /// ```
    pub fn sow(&self, pit: Pit) -> Result<Sowing, IllegalMove> {
        let side = self.to_move().ok_or(IllegalMove::GameOver)?;
        let (mut steps, mut landing) = (Vec::new(), Hollow::Pit(side, pit));
        let after = self.sow_with(pit, |step| {
            if let Step::Drop { into } = step {
                landing = into;
            }
            steps.push(step);
        })?;
        Ok(Sowing {
            before: *self,
            side,
            pit,
            landing,
            steps,
            after,
        })
    }

    /// The position after sowing `pit`, for callers that have no use for the steps.
    pub fn after(&self, pit: Pit) -> Result<Self, IllegalMove> {
        self.sow_with(pit, |_| {})
    }

    fn sow_with(&self, pit: Pit, mut report: impl FnMut(Step)) -> Result<Self, IllegalMove> {
        let side = self.to_move().ok_or(IllegalMove::GameOver)?;
        let store = Hollow::Store(side);
        let mut counts = self.counts();
        let mut at = Hollow::Pit(side, pit);

        let hand = std::mem::take(&mut counts[at.index()]);
        if hand == 0 {
            return Err(IllegalMove::EmptyPit(side, pit));
        }
        report(Step::Lift {
            from: at,
            seeds: hand,
        });
        for _ in 0..hand {
            at = at.next();
            if at == Hollow::Store(side.rival()) {
                at = at.next();
            }
            counts[at.index()] += 1;
            report(Step::Drop { into: at });
        }

        if let Hollow::Pit(owner, last) = at {
            let opposite = Hollow::Pit(side.rival(), last.opposite());
            if owner == side && counts[at.index()] == 1 && counts[opposite.index()] > 0 {
                let seeds = 1 + std::mem::take(&mut counts[opposite.index()]);
                counts[at.index()] = 0;
                counts[store.index()] += seeds;
                report(Step::Capture {
                    own: at,
                    opposite,
                    seeds,
                });
            }
        }

        let after = Self::settled(counts, if at == store { side } else { side.rival() });
        if after.to_move() == Some(side) {
            report(Step::ExtraTurn);
        }
        for side in Side::BOTH {
            let seeds = after.store(side) - counts[Hollow::Store(side).index()];
            if seeds > 0 {
                report(Step::Sweep { side, seeds });
            }
        }
        Ok(after)
    }
}
