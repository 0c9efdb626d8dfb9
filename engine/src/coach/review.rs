//! A game's review. It decides what to ask and what follows from the answers, and leaves the
//! searching to a [`Computer`](crate::Computer), which may live on another thread.

use serde::{Deserialize, Serialize};

use crate::{Assessment, Effort, Game, Pit, Position, Side, Value, Verdict};

/// With at most this many seeds in the pits, a proof of the outcome is always tried twice.
const WITHIN_REACH: u8 = 38;
/// How many full budgets may come to nothing before the rest is left to estimates: in a game of
/// at most `SMALL_GAME` seeds, where every proof is near, and in a larger one.
const MAX_FAILURES: (usize, usize) = (16, 4);
const SMALL_GAME: u8 = 48;
/// The same with no solver, where a position gets one try, since a second would get no further.
const MAX_UNSOLVED_FAILURES: usize = 4;
/// Full budgets for the margin at a turning point, which a review's summary names.
const TURNING_POINT_TRIES: u8 = 3;

/// A position that a review wants assessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub(crate) position: Position,
    pub(crate) effort: Effort,
    /// How many sowings came before it.
    #[serde(default)]
    pub(crate) ply: usize,
}

impl Question {
    /// How hard to look. Once this is [`Effort::Margin`], the review has done with outcomes.
    pub const fn effort(&self) -> Effort {
        self.effort
    }
}

/// What [`Computer::answer_in`](crate::Computer::answer_in) found, for [`Review::learn`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub(crate) question: Question,
    pub(crate) assessment: Assessment,
}

/// One position of the game, and what has been learnt about it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct ReviewedPly {
    ply: usize,
    position: Position,
    /// The side to move; South once the game is over.
    side: Side,
    played: Option<Pit>,
    /// For `side`.
    value: Value,
    /// Proven to reach `value.least()`. `None` until the first answer.
    best: Option<Pit>,
    is_forced: bool,
    /// Full budgets that failed to prove the outcome.
    failures: usize,
    margin_tries: u8,
}

impl ReviewedPly {
    fn value(&self, side: Side) -> Value {
        self.value.seen_by(self.side, side)
    }

    /// The value of `next` for this side. No sowing gains on best play, and the best one keeps
    /// what was proven.
    fn value_after(&self, next: &Self) -> Value {
        let value = next.value(self.side).at_most(self.value.most());
        if self.best == self.played {
            value.at_least(self.value.least())
        } else {
            value
        }
    }

    fn is_assessed(&self) -> bool {
        self.best.is_some() || self.position.is_over()
    }
}

/// A judgement of each sowing in a game, which firms up as its questions are answered.
///
/// It does no searching itself, so the computer can run on another thread, and the review can be
/// read or dropped between any two answers.
///
/// ```
/// # use mancala_engine::{Computer, Game, Moves, Review, Side};
/// let game = Game::replay("3".parse()?, &"1".parse::<Moves>()?)?;
/// let (mut review, mut computer) = (Review::new(&game), Computer::new());
/// while let Some(question) = review.next_question() {
///     review.learn(&computer.answer_in(&game, &question));
/// }
/// assert!(review.turning_point(Side::South).is_some_and(|verdict| verdict.is_proven()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// One more than there are sowings.
    plies: Vec<ReviewedPly>,
    /// How many more full budgets may come to nothing.
    failures_left: usize,
    /// Margins are asked for with fewer seeds than this in the pits. A failure lowers it.
    margin_reach: u8,
}

impl Review {
    /// A review that knows nothing yet. The game need not be finished.
    pub fn new(game: &Game) -> Self {
        let sowings = game
            .sowings()
            .map(|sowing| (sowing.before(), Some(sowing.pit())));
        let plies = sowings.chain([(game.position(), None)]).enumerate().map(
            |(ply, (position, played))| {
                let side = position.to_move().unwrap_or(Side::South);
                ReviewedPly {
                    ply,
                    position,
                    side,
                    played,
                    value: Value::from_stores(&position, side),
                    best: None,
                    is_forced: position.legal_pits().count() == 1,
                    failures: 0,
                    margin_tries: 0,
                }
            },
        );
        let start = game.start();
        Self {
            plies: plies.collect(),
            failures_left: if !start.rules().has_solver() {
                MAX_UNSOLVED_FAILURES
            } else if start.seeds_in_pits() <= SMALL_GAME {
                MAX_FAILURES.0
            } else {
                MAX_FAILURES.1
            },
            margin_reach: WITHIN_REACH + 1,
        }
    }

    /// What to ask next: the same until it is answered, and `None` once the review is complete.
    ///
    /// It works back from the end, where proofs are cheap and help those before them: a quick look
    /// at everything, the outcomes still open, the margins at the turning points, and then as many
    /// other margins as come easily.
    pub fn next_question(&self) -> Option<Question> {
        let last =
            |wanted: &dyn Fn(&ReviewedPly) -> bool| self.plies.iter().rfind(|entry| wanted(entry));
        let (entry, effort) = if let Some(entry) = last(&|entry| !entry.is_assessed()) {
            (entry, Effort::Quick)
        } else if let Some(entry) = last(&|entry| self.wants_outcome(entry)) {
            (entry, Effort::Outcome)
        } else {
            let turning_point = Side::BOTH
                .into_iter()
                .find_map(|side| self.unproven_turning_point(side));
            (
                turning_point.or_else(|| last(&|entry| self.wants_margin(entry)))?,
                Effort::Margin,
            )
        };
        let (position, ply) = (entry.position, entry.ply);
        Some(Question {
            position,
            effort,
            ply,
        })
    }

    fn unproven_turning_point(&self, side: Side) -> Option<&ReviewedPly> {
        let entry = &self.plies[self.turning_point(side).filter(Verdict::is_proven)?.ply];
        let tries = if entry.position.rules().has_solver() {
            TURNING_POINT_TRIES
        } else {
            1
        };
        (!entry.value.margin_is_proven() && entry.margin_tries < tries).then_some(entry)
    }

    fn wants_margin(&self, entry: &ReviewedPly) -> bool {
        !entry.value.margin_is_proven() && entry.position.seeds_in_pits() < self.margin_reach
    }

    fn wants_outcome(&self, entry: &ReviewedPly) -> bool {
        let may_fail = self.failures_left > 0;
        let is_worth_trying = if entry.position.rules().has_solver() {
            may_fail || (entry.failures < 2 && entry.position.seeds_in_pits() <= WITHIN_REACH)
        } else {
            may_fail && entry.failures == 0
        };
        is_worth_trying && !entry.value.outcome_is_proven()
    }

    /// Takes in an answer. One about a position that is not in this game is ignored.
    pub fn learn(&mut self, answer: &Answer) {
        let Answer {
            question,
            assessment,
        } = answer;
        let mut plies = self.plies.iter_mut();
        let Some(entry) = plies.find(|entry| entry.position == question.position) else {
            return;
        };
        let (old, new) = (entry.value, assessment.value(entry.side));
        if new.least() >= old.least() {
            entry.best = assessment.best();
        } else if entry.best.is_none() {
            // The old bound came from the game itself, by way of the pit that was played.
            entry.best = entry.played;
        }
        entry.value = new.at_least(old.least()).at_most(old.most());
        if question.effort == Effort::Outcome && !entry.value.outcome_is_proven() {
            entry.failures += 1;
            self.failures_left = self.failures_left.saturating_sub(1);
        }
        if question.effort == Effort::Margin && !entry.value.margin_is_proven() {
            entry.margin_tries = entry.margin_tries.saturating_add(1);
            self.margin_reach = self.margin_reach.min(entry.position.seeds_in_pits());
        }
        self.reconcile();
    }

    /// Carries bounds along the game, forwards and then backwards, so that neighbours agree.
    fn reconcile(&mut self) {
        let sowings = 0..self.plies.len() - 1;
        for ply in sowings.clone() {
            let (before, after) = (&self.plies[ply], &self.plies[ply + 1]);
            let known = before.value_after(after).seen_by(before.side, after.side);
            // Its `least` is left out, as that would come with no pit to reach it.
            self.plies[ply + 1].value = after.value.at_most(known.most()).estimated(known.margin());
        }
        for ply in sowings.rev() {
            let after = self.plies[ply].value_after(&self.plies[ply + 1]);
            let entry = &mut self.plies[ply];
            let as_good =
                after.least() == entry.value.least() && after.margin() >= entry.value.margin();
            if entry.is_assessed() && (as_good || after.least() > entry.value.least()) {
                entry.best = entry.played;
            }
            entry.value = entry.value.at_least(after.least());
            if entry.is_forced {
                entry.value = entry.value.at_most(after.most());
            }
            // The later estimate has seen further.
            if entry.best == entry.played || after.margin() > entry.value.margin() {
                entry.value = entry.value.estimated(after.margin());
            }
        }
    }

    /// Progress from 0 to 100, which it reaches only when nothing is left to ask. It never falls.
    pub fn percent(&self) -> u8 {
        if self.next_question().is_none() {
            return 100;
        }
        let steps = |entry: &ReviewedPly| {
            let done = [
                entry.is_assessed(),
                !self.wants_outcome(entry),
                !self.wants_margin(entry),
            ];
            done.into_iter().take_while(|&done| done).count()
        };
        (self.plies.iter().map(steps).sum::<usize>() * 33 / self.plies.len()) as u8
    }

    /// The value for `side` of the position after `ply` sowings, once it has been looked at.
    pub fn value(&self, ply: usize, side: Side) -> Option<Value> {
        let entry = self.plies.get(ply)?;
        entry.is_assessed().then(|| entry.value(side))
    }

    /// The verdict on the sowing that follows `ply` others, once it has been looked at.
    pub fn verdict(&self, ply: usize) -> Option<Verdict> {
        let entry = self.plies.get(ply)?;
        Some(Verdict {
            ply,
            position: entry.position,
            side: entry.side,
            pit: entry.played?,
            best: entry.best?,
            before: entry.value,
            after: entry.value_after(self.plies.get(ply + 1)?),
        })
    }

    /// Every verdict so far, in the game's order.
    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        (0..self.plies.len()).filter_map(|ply| self.verdict(ply))
    }

    /// The sowings with which `side` worsened its outcome.
    pub fn mistakes(&self, side: Side) -> impl Iterator<Item = Verdict> {
        self.verdicts()
            .filter(move |verdict| verdict.side == side && verdict.is_mistake())
    }

    /// The first of `side`'s mistakes after which it never stood as well again. A winner has none.
    pub fn turning_point(&self, side: Side) -> Option<Verdict> {
        self.mistakes(side).find(|verdict| {
            let mut later = self.plies[verdict.ply + 1..].iter();
            later.all(|entry| entry.value(side).outcome() < verdict.before.outcome())
        })
    }
}
