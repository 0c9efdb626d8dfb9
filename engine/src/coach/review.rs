//! A game's review. It decides what to ask and what follows from the answers, and leaves the
//! searching to a [`Computer`](crate::Computer), which may live on another thread.

use serde::{Deserialize, Serialize};

use crate::{Assessment, Effort, Game, Pit, Position, Side, Value, Verdict};

/// With at most this many seeds in the pits, a proof of the outcome is always tried twice.
const WITHIN_REACH: u8 = 38;
/// How many full budgets may come to nothing before the rest is left to estimates: in a game of
/// at most `SMALL_GAME` seeds, where every proof is near, and in a larger one.
const PATIENCE: (usize, usize) = (16, 4);
const SMALL_GAME: u8 = 48;

/// A position that a review wants assessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub(crate) position: Position,
    pub(crate) effort: Effort,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub(crate) question: Question,
    pub(crate) assessment: Assessment,
}

/// One position of the game, and what has been learnt about it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Moment {
    position: Position,
    /// The side to move; South once the game is over.
    side: Side,
    played: Option<Pit>,
    /// For `side`.
    value: Value,
    /// Proven to reach `value.least()`. `None` until the first answer.
    best: Option<Pit>,
    /// Full budgets that failed to prove the outcome.
    failures: usize,
    margin_asked: bool,
}

impl Moment {
    fn value(&self, side: Side) -> Value {
        self.value.turned(self.side, side)
    }

    fn is_assessed(&self) -> bool {
        self.best.is_some() || self.position.is_over()
    }
}

/// ```
/// # use mancala_engine::{Computer, Game, Moves, Review, Side};
/// let game = Game::replay("3".parse()?, &"1".parse::<Moves>()?)?;
/// let (mut review, mut computer) = (Review::new(&game), Computer::new());
/// while let Some(question) = review.next_question() {
///     review.learn(&computer.answer(&question));
/// }
/// assert!(review.turning_point(Side::South).is_some_and(|verdict| verdict.is_proven()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// One more than there are sowings.
    moments: Vec<Moment>,
    patience: usize,
}

impl Review {
    /// The game need not be finished.
    pub fn new(game: &Game) -> Self {
        let sowings = game
            .sowings()
            .map(|sowing| (sowing.before(), Some(sowing.pit())));
        let moments = sowings
            .chain([(game.position(), None)])
            .map(|(position, played)| {
                let side = position.to_move().unwrap_or(Side::South);
                Moment {
                    position,
                    side,
                    played,
                    value: Value::at_sight(&position, side),
                    best: None,
                    failures: 0,
                    margin_asked: false,
                }
            });
        let small = game.start().seeds_in_pits() <= SMALL_GAME;
        Self {
            moments: moments.collect(),
            patience: if small { PATIENCE.0 } else { PATIENCE.1 },
        }
    }

    /// The same question until it is answered, and `None` once the review is complete.
    ///
    /// It works back from the end, where proofs are cheap and help those before them: a quick look
    /// at everything, then the outcomes still open, then the margins at the turning points.
    pub fn next_question(&self) -> Option<Question> {
        let backwards = || self.moments.iter().rev();
        let ask = |effort| {
            move |moment: &Moment| Question {
                position: moment.position,
                effort,
            }
        };
        let turning_points = || {
            let verdicts = Side::BOTH
                .into_iter()
                .filter_map(|side| self.turning_point(side));
            verdicts
                .filter(Verdict::is_proven)
                .map(|verdict| &self.moments[verdict.ply])
        };
        let wants_margin =
            |moment: &&Moment| !moment.margin_asked && !moment.value.margin_is_proven();
        None.or_else(|| {
            backwards()
                .find(|moment| !moment.is_assessed())
                .map(ask(Effort::Quick))
        })
        .or_else(|| {
            backwards()
                .find(|moment| self.wants_outcome(moment))
                .map(ask(Effort::Outcome))
        })
        .or_else(|| turning_points().find(wants_margin).map(ask(Effort::Margin)))
    }

    fn wants_outcome(&self, moment: &Moment) -> bool {
        let failures: usize = self.moments.iter().map(|moment| moment.failures).sum();
        let within_reach = moment.position.seeds_in_pits() <= WITHIN_REACH && moment.failures < 2;
        !moment.value.outcome_is_proven() && (within_reach || failures < self.patience)
    }

    /// An answer about a position that is not in this game is ignored.
    pub fn learn(&mut self, answer: &Answer) {
        let Answer {
            question,
            assessment,
        } = answer;
        let mut moments = self.moments.iter_mut();
        let Some(moment) = moments.find(|moment| moment.position == question.position) else {
            return;
        };
        let (old, new) = (moment.value, assessment.value(moment.side));
        if new.least() >= old.least() {
            moment.best = assessment.best();
        } else if moment.best.is_none() {
            // The old bound came from the game itself, by way of the pit that was played.
            moment.best = moment.played;
        }
        moment.value = new.at_least(old.least()).at_most(old.most());
        moment.failures +=
            usize::from(question.effort == Effort::Outcome && !moment.value.outcome_is_proven());
        moment.margin_asked |= question.effort == Effort::Margin;
        self.reconcile();
    }

    /// Carries bounds along the game, forwards and then backwards, so that neighbours agree.
    fn reconcile(&mut self) {
        let plies = 0..self.moments.len() - 1;
        for ply in plies.clone() {
            let (before, after) = (&self.moments[ply], &self.moments[ply + 1]);
            // No sowing gains on best play, and the best one keeps what was proven.
            let mut value = after.value(before.side).at_most(before.value.most());
            if before.best == before.played {
                value = value.at_least(before.value.least());
            }
            self.moments[ply + 1].value = value.turned(before.side, after.side);
        }
        for ply in plies.rev() {
            let after = self.moments[ply + 1].value(self.moments[ply].side);
            let moment = &mut self.moments[ply];
            let as_good =
                after.least() == moment.value.least() && after.margin() >= moment.value.margin();
            if moment.is_assessed() && (as_good || after.least() > moment.value.least()) {
                moment.best = moment.played;
            }
            moment.value = moment.value.at_least(after.least());
            if moment.position.legal_pits().count() == 1 {
                moment.value = moment.value.at_most(after.most());
            }
            // The later estimate has seen further.
            if moment.best == moment.played || after.margin() > moment.value.margin() {
                moment.value = moment.value.estimated(after.margin());
            }
        }
    }

    /// From 0 to 100, which it reaches only when nothing is left to ask. It never goes down.
    pub fn percent(&self) -> u8 {
        if self.next_question().is_none() {
            return 100;
        }
        let steps = |moment: &Moment| {
            usize::from(moment.is_assessed()) * (1 + usize::from(!self.wants_outcome(moment)))
        };
        (self.moments.iter().map(steps).sum::<usize>() * 49 / self.moments.len()) as u8
    }

    /// The position after `ply` sowings, for `side`, once it has been looked at.
    pub fn value(&self, ply: usize, side: Side) -> Option<Value> {
        let moment = self.moments.get(ply)?;
        moment.is_assessed().then(|| moment.value(side))
    }

    /// The sowing that follows `ply` others, once it has been looked at.
    pub fn verdict(&self, ply: usize) -> Option<Verdict> {
        let moment = self.moments.get(ply)?;
        Some(Verdict {
            ply,
            position: moment.position,
            side: moment.side,
            pit: moment.played?,
            best: moment.best?,
            before: moment.value,
            after: self.value(ply + 1, moment.side)?,
        })
    }

    /// Every verdict so far, in the game's order.
    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        (0..self.moments.len()).filter_map(|ply| self.verdict(ply))
    }

    /// The sowings with which `side` worsened its outcome.
    pub fn mistakes(&self, side: Side) -> impl Iterator<Item = Verdict> {
        self.verdicts()
            .filter(move |verdict| verdict.side == side && verdict.is_mistake())
    }

    /// The first of `side`'s mistakes after which it never stood as well again. A winner has none.
    pub fn turning_point(&self, side: Side) -> Option<Verdict> {
        self.mistakes(side).find(|verdict| {
            let mut later = self.moments[verdict.ply + 1..].iter();
            later.all(|moment| moment.value(side).outcome() < verdict.before.outcome())
        })
    }
}
