//! What a room is made for: which game, from which board, and at what pace.

use mancala_engine::{Position, Rules, Seeds, Settings};
use mancala_protocol::{Pace, RoomOrder};

use super::state::HOST;
use crate::refused::Refused;

/// An order that has been checked, with its board dealt.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub(super) seeds: Seeds,
    pub(super) start: Position,
    pub(super) pace: Pace,
    pub(super) is_match: bool,
}

impl Terms {
    /// `random` picks the board of a fair start.
    pub fn of(order: &RoomOrder, random: u64) -> Result<Self, Refused> {
        let (rules, pace) = (
            order.rules.unwrap_or_default(),
            order.pace.unwrap_or_default(),
        );
        if pace == Pace::Unknown {
            return Err(Refused::Unreadable("the pace must be live or slow".into()));
        }
        let is_match = order.is_match == Some(true);
        if is_match && rules != Rules::Mangala {
            let why = format!("only mangala is played as a match, and {rules} is not");
            return Err(Refused::Unreadable(why));
        }
        let settings = Settings::new(order.seeds, HOST).with_rules(rules);
        let settings = settings.map_err(|why| Refused::Unreadable(why.to_string()))?;
        let start = match order.fair {
            Some(true) => Position::fair_start(rules, random)
                .ok_or_else(|| Refused::Unreadable(format!("{rules} has no fair starts")))?,
            _ => settings.start(),
        };
        Ok(Self {
            seeds: order.seeds,
            start,
            pace,
            is_match,
        })
    }
}
