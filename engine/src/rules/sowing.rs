use super::hand::Hand;
use super::{Finish, Hollow, Pit, Position, Side, Step};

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
    /// That side's rival has no seeds, and that pit would give them none.
    #[error("{0}'s pit {1} gives no seeds to the rival, who has none")]
    MustFeed(Side, Pit),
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
    finish: Option<Finish>,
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

    /// The seeds that its captures took in all, the capturing seed included.
    pub fn captured(&self) -> Option<u8> {
        let taken = self.steps.iter().map(|step| match step {
            Step::Capture { seeds, .. } | Step::Take { seeds, .. } => *seeds,
            _ => 0,
        });
        Some(taken.sum()).filter(|&seeds| seeds > 0)
    }

    /// Why it ended the game, if it did.
    pub const fn finish(&self) -> Option<Finish> {
        self.finish
    }
}

/// Says whether a game's past ends it at a position that would otherwise be in play.
pub(super) type Referee<'a> = &'a dyn Fn(&Position) -> Option<Finish>;

impl Position {
    /// Sows `pit` for the side to move. A position has no past, so only a [`Game`](super::Game)
    /// can end by repetition.
    ///
    /// ```
    /// # use mancala_engine::{Pit, Position, Side};
    /// let sowing = Position::default().sow(Pit::ALL[2])?;
    /// assert_eq!(sowing.after().to_move(), Some(Side::South)); // it ended in the store
    /// # Ok::<(), mancala_engine::IllegalMove>(())
    /// ```
    pub fn sow(&self, pit: Pit) -> Result<Sowing, IllegalMove> {
        self.sowing(pit, &|_| None)
    }

    /// The position after sowing `pit`, for callers that have no use for the steps.
    pub fn after(&self, pit: Pit) -> Result<Self, IllegalMove> {
        Ok(self.play(pit, &|_| None, &mut |_| {})?.0)
    }

    /// Why the side to move may not sow `pit`, if it may not.
    pub fn check(&self, pit: Pit) -> Result<(), IllegalMove> {
        let side = self.to_move().ok_or(IllegalMove::GameOver)?;
        if self.seeds(Hollow::Pit(side, pit)) == 0 {
            Err(IllegalMove::EmptyPit(side, pit))
        } else if self.rules().forbids(&self.counts(), side, pit) {
            Err(IllegalMove::MustFeed(side, pit))
        } else {
            Ok(())
        }
    }

    pub(super) fn sowing(&self, pit: Pit, referee: Referee) -> Result<Sowing, IllegalMove> {
        let side = self.to_move().ok_or(IllegalMove::GameOver)?;
        let (mut steps, mut landing) = (Vec::new(), Hollow::Pit(side, pit));
        let (after, finish) = self.play(pit, referee, &mut |step| {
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
            finish,
        })
    }

    pub(super) fn play(
        &self,
        pit: Pit,
        referee: Referee,
        report: &mut dyn FnMut(Step),
    ) -> Result<(Self, Option<Finish>), IllegalMove> {
        self.check(pit)?;
        let (rules, side) = (self.rules(), self.to_move().ok_or(IllegalMove::GameOver)?);
        let mut hand = Hand::lift(self.counts(), side, pit, report);
        rules.sow(&mut hand);
        let (counts, again) = (hand.counts(), hand.at() == Hollow::Store(side));
        let next = if again { side } else { side.rival() };
        let after = Self::in_play(rules, counts, next);
        let finish = rules.finish(&counts, next).or_else(|| referee(&after));
        if finish.is_some() {
            return Ok((after.banked(report), finish));
        } else if again {
            report(Step::ExtraTurn);
        }
        Ok((after, None))
    }
}
