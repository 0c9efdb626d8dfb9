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
/// Full budgets for the margin at a turning point, which the headline names.
const HEADLINE_TRIES: u8 = 3;

/// A position that a review wants assessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub(crate) position: Position,
    pub(crate) effort: Effort,
}

impl Question {
    /// How hard to look. Once this is [`Effort::Margin`], the review has done with outcomes.
    pub const fn effort(&self) -> Effort {
        self.effort
    }
}

/// What [`Computer::answer`](crate::Computer::answer) found, for [`Review::learn`].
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
    margin_tries: u8,
}

impl Moment {
    fn value(&self, side: Side) -> Value {
        self.value.turned(self.side, side)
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
    /// Margins are asked for with fewer seeds than this in the pits. A failure lowers it.
    margin_reach: u8,
}

impl Review {
    /// A review that knows nothing yet. The game need not be finished.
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
                    margin_tries: 0,
                }
            });
        let small = game.start().seeds_in_pits() <= SMALL_GAME;
        Self {
            moments: moments.collect(),
            patience: if small { PATIENCE.0 } else { PATIENCE.1 },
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
            |wanted: &dyn Fn(&Moment) -> bool| self.moments.iter().rfind(|moment| wanted(moment));
        let (moment, effort) = if let Some(moment) = last(&|moment| !moment.is_assessed()) {
            (moment, Effort::Quick)
        } else if let Some(moment) = last(&|moment| self.wants_outcome(moment)) {
            (moment, Effort::Outcome)
        } else {
            let headline = Side::BOTH
                .into_iter()
                .find_map(|side| self.open_headline(side));
            (
                headline.or_else(|| last(&|moment| self.wants_margin(moment)))?,
                Effort::Margin,
            )
        };
        let position = moment.position;
        Some(Question { position, effort })
    }

    fn open_headline(&self, side: Side) -> Option<&Moment> {
        let moment = &self.moments[self.turning_point(side).filter(Verdict::is_proven)?.ply];
        (!moment.value.margin_is_proven() && moment.margin_tries < HEADLINE_TRIES).then_some(moment)
    }

    fn wants_margin(&self, moment: &Moment) -> bool {
        !moment.value.margin_is_proven() && moment.position.seeds_in_pits() < self.margin_reach
    }

    fn wants_outcome(&self, moment: &Moment) -> bool {
        let failures: usize = self.moments.iter().map(|moment| moment.failures).sum();
        let within_reach = moment.position.seeds_in_pits() <= WITHIN_REACH && moment.failures < 2;
        !moment.value.outcome_is_proven() && (within_reach || failures < self.patience)
    }

    /// Takes in an answer. One about a position that is not in this game is ignored.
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
        if question.effort == Effort::Margin && !moment.value.margin_is_proven() {
            moment.margin_tries = moment.margin_tries.saturating_add(1);
            self.margin_reach = self.margin_reach.min(moment.position.seeds_in_pits());
        }
        self.reconcile();
    }

    /// Carries bounds along the game, forwards and then backwards, so that neighbours agree.
    fn reconcile(&mut self) {
        let plies = 0..self.moments.len() - 1;
        for ply in plies.clone() {
            let (before, after) = (&self.moments[ply], &self.moments[ply + 1]);
            let known = before.value_after(after).turned(before.side, after.side);
            // Its `least` is left out, as that would come with no pit to reach it.
            self.moments[ply + 1].value =
                after.value.at_most(known.most()).estimated(known.margin());
        }
        for ply in plies.rev() {
            let after = self.moments[ply].value_after(&self.moments[ply + 1]);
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

    /// Progress from 0 to 100, which it reaches only when nothing is left to ask. It never falls.
    pub fn percent(&self) -> u8 {
        if self.next_question().is_none() {
            return 100;
        }
        let steps = |moment: &Moment| {
            let done = [
                moment.is_assessed(),
                !self.wants_outcome(moment),
                !self.wants_margin(moment),
            ];
            done.into_iter().take_while(|&done| done).count()
        };
        (self.moments.iter().map(steps).sum::<usize>() * 33 / self.moments.len()) as u8
    }

    /// The value for `side` of the position after `ply` sowings, once it has been looked at.
    pub fn value(&self, ply: usize, side: Side) -> Option<Value> {
        let moment = self.moments.get(ply)?;
        moment.is_assessed().then(|| moment.value(side))
    }

    /// The verdict on the sowing that follows `ply` others, once it has been looked at.
    pub fn verdict(&self, ply: usize) -> Option<Verdict> {
        let moment = self.moments.get(ply)?;
        Some(Verdict {
            ply,
            position: moment.position,
            side: moment.side,
            pit: moment.played?,
            best: moment.best?,
            before: moment.value,
            after: moment.value_after(self.moments.get(ply + 1)?),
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
