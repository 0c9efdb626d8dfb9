use std::panic::{RefUnwindSafe, UnwindSafe};

use super::{Assessment, Choice, Effort, Level};
use crate::random::Random;
use crate::{Book, Game, Position, Side};

/// A position that is still in play, and what is known beside it.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub position: Position,
    /// The side to move.
    pub side: Side,
    /// The game that led here. Without it, a proof must hold whatever came before.
    pub game: Option<&'a Game>,
    pub book: &'a Book,
}

/// What plays and judges one game. A [`Computer`](super::Computer) keeps one at a time.
pub trait Engine: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// Builds tables ahead of need.
    fn warm_up(&mut self);

    /// The same situation, level and `random` always give the same choice.
    fn choose(&mut self, situation: Situation, level: Level, random: &mut Random)
    -> Option<Choice>;

    fn assess(&mut self, situation: Situation, effort: Effort) -> Option<Assessment>;
}
