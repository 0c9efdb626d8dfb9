//! A player's own mistakes, which come back as puzzles.

use mancala_engine::{Outcome, Review, Verdict};

use crate::route::ReviewLink;
use crate::saves::Mistake;

/// `None` for an estimate, which might be no mistake at all, and where nobody is "you".
pub fn own_mistake(link: &ReviewLink, verdict: &Verdict) -> Option<Mistake> {
    let is_own = !link.neutral && verdict.side == link.side;
    (is_own && verdict.is_mistake() && verdict.is_proven()).then_some(Mistake {
        position: verdict.position,
        best: verdict.best,
        wins: verdict.before.outcome() == Outcome::Win,
        shown: None,
    })
}

pub fn own_mistakes(link: &ReviewLink, review: &Review) -> Vec<Mistake> {
    let verdicts = review.verdicts();
    verdicts.filter_map(|it| own_mistake(link, &it)).collect()
}
