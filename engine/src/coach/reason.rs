use serde::{Deserialize, Serialize};

use crate::{Pit, Position, Side, Sowing, Value};

/// A smaller capture is not worth calling a trap.
const SMALLEST_TRAP: u8 = 3;

/// A pit to play, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hint {
    /// The best pit found.
    pub pit: Pit,
    /// What sowing it does.
    pub reason: Reason,
    /// The position's value for the side to move. The pit is proven to reach [`Value::least`].
    pub value: Value,
}

/// The most notable thing that a sowing does. It is always a fact, never an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reason {
    /// The game ends, with the mover's store `margin` ahead.
    EndsGame {
        /// Negative if the mover loses.
        margin: i8,
    },
    /// No other pit holds seeds.
    OnlyMove,
    /// It captures.
    Captures {
        /// The seeds taken, the capturing seed included.
        seeds: u8,
    },
    /// It ends in the store, and starts a run of extra turns.
    Chain {
        /// The most that the run can earn, this one included: two or more.
        extra_turns: u8,
    },
    /// It ends in the store, so the mover goes again.
    ExtraTurn,
    /// It leaves the rival less to capture in their next turn.
    Saves {
        /// How many fewer of the mover's seeds can now be captured.
        seeds: u8,
    },
    /// It threatens a capture with the mover's next sowing, larger than any threatened before.
    SetsTrap {
        /// What that capture would take: three or more.
        seeds: u8,
    },
    /// It passes the mover's store.
    Banks {
        /// How many fall into the store.
        seeds: u8,
    },
    /// Every seed stays in the mover's own row.
    Hoards,
}

impl Reason {
    /// The reason to give for sowing `pit`, good move or not. `None` if it cannot be sown.
    pub fn of(position: &Position, pit: Pit) -> Option<Self> {
        let sowing = position.sow(pit).ok()?;
        let (side, after) = (sowing.side(), sowing.after());
        Some(if after.is_over() {
            Self::EndsGame {
                margin: after.margin(side),
            }
        } else if position.legal_pits().count() == 1 {
            Self::OnlyMove
        } else if let Some(seeds) = sowing.captured() {
            Self::Captures { seeds }
        } else if sowing.gives_extra_turn() {
            match 1 + most_in_turn(&after, |sowing| sowing.gives_extra_turn().into()) {
                1 => Self::ExtraTurn,
                extra_turns => Self::Chain { extra_turns },
            }
        } else {
            Self::of_quiet(position, &after, side)
        })
    }

    fn of_quiet(before: &Position, after: &Position, side: Side) -> Self {
        let at_risk = |position: &Position| {
            let taken = |sowing: &Sowing| sowing.captured().map_or(0, |seeds| seeds - 1);
            most_in_turn(&position.with_mover(side.rival()), taken)
        };
        let threat = |position: &Position| {
            let captures =
                sowings(position.with_mover(side)).filter_map(|sowing| sowing.captured());
            captures.max().unwrap_or(0)
        };
        let (saved, trap) = (
            at_risk(before).saturating_sub(at_risk(after)),
            threat(after),
        );
        let is_new_trap = trap >= SMALLEST_TRAP && trap > threat(before);
        match after.store(side) - before.store(side) {
            _ if saved > 1 || (saved == 1 && !is_new_trap) => Self::Saves { seeds: saved },
            _ if is_new_trap => Self::SetsTrap { seeds: trap },
            0 => Self::Hoards,
            seeds => Self::Banks { seeds },
        }
    }
}

fn sowings(position: Position) -> impl Iterator<Item = Sowing> {
    position
        .legal_pits()
        .filter_map(move |pit| position.sow(pit).ok())
}

/// The highest total of `count` over any way to play the rest of the mover's turn.
fn most_in_turn(position: &Position, count: fn(&Sowing) -> u8) -> u8 {
    let total = |sowing: Sowing| {
        let rest = sowing
            .gives_extra_turn()
            .then(|| most_in_turn(&sowing.after(), count));
        count(&sowing) + rest.unwrap_or(0)
    };
    sowings(*position).map(total).max().unwrap_or(0)
}
