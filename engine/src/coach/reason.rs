use serde::{Deserialize, Serialize};

use crate::{Finish, Game, Pit, Position, Rules, Side, Sowing, Step, Value};

/// A smaller capture is not worth calling a trap.
const SMALLEST_TRAP: u8 = 3;
/// In Oware, a pit of this many goes all the way round.
const BIG_PIT: u8 = 12;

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
    /// No other pit may be sown.
    OnlyMove,
    /// It captures.
    Captures {
        /// The seeds taken, the capturing seed included.
        seeds: u8,
    },
    /// It ends in the store, and starts a run of extra turns. Avalanche's are too many to count.
    Chain {
        /// The most that the run can earn, this one included: two or more. Best play may take fewer.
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
    /// It ends the game by bringing a position back, with the mover's store `margin` ahead.
    Repeats {
        /// Negative if the mover loses.
        margin: i8,
    },
    /// It is lifted again and again, and reaches the mover's store more than once.
    Avalanche {
        /// How many fall into the store: two or more.
        seeds: u8,
        /// The last of them is the last seed, so the mover goes again.
        goes_again: bool,
    },
    /// In Avalanche, the rival had a sowing that would go again, and now has none.
    Blocks,
    /// It gives seeds to the rival's empty row.
    Feeds,
    /// In Oware, it gives the rival no seed, and leaves them one pit to sow.
    Starves,
    /// In Oware, it adds to a pit of the mover's that is big enough to go all the way round.
    BuildsPit {
        /// What that pit now holds: twelve or more.
        seeds: u8,
    },
    /// It sows the rival's row, and not the store.
    Crosses {
        /// How many fall in that row.
        seeds: u8,
    },
}

impl Reason {
    /// The reason to give for sowing `pit`, good move or not. `None` if it cannot be sown.
    pub fn of(position: &Position, pit: Pit) -> Option<Self> {
        Self::in_game(&Game::new(*position), pit)
    }

    /// As [`Self::of`], for a game's next sowing, which may repeat a position.
    pub fn in_game(game: &Game, pit: Pit) -> Option<Self> {
        let sowing = game.preview(pit).ok()?;
        let (before, after) = (sowing.before(), sowing.after());
        let margin = after.margin(sowing.side());
        Some(if sowing.finish() == Some(Finish::Repetition) {
            Self::Repeats { margin }
        } else if after.is_over() {
            Self::EndsGame { margin }
        } else if before.legal_pits().count() == 1 {
            Self::OnlyMove
        } else if let Some(seeds) = sowing.captured() {
            Self::Captures { seeds }
        } else if before.rules() == Rules::Avalanche {
            Self::in_avalanche(&sowing)
        } else if sowing.gives_extra_turn() {
            match 1 + most_in_turn(&after, |sowing| sowing.gives_extra_turn().into()) {
                1 => Self::ExtraTurn,
                extra_turns => Self::Chain { extra_turns },
            }
        } else if in_row(&before, sowing.side().rival()) == 0 {
            Self::Feeds
        } else {
            Self::of_threats(&sowing).unwrap_or_else(|| Self::of_quiet(&sowing))
        })
    }

    /// It looks one sowing ahead, since one turn can be played in millions of ways.
    fn in_avalanche(sowing: &Sowing) -> Self {
        let rival_goes_again = |position: Position| {
            sowings(position.with_mover(sowing.side().rival())).any(|it| it.gives_extra_turn())
        };
        let is_lifted = |step: &Step| matches!(step, Step::LiftAgain { .. });
        let (seeds, goes_again) = (stored(sowing), sowing.gives_extra_turn());
        let blocks =
            !goes_again && rival_goes_again(sowing.before()) && !rival_goes_again(sowing.after());
        if blocks {
            Self::Blocks
        } else if seeds > 1 && sowing.steps().iter().any(is_lifted) {
            Self::Avalanche { seeds, goes_again }
        } else if goes_again {
            Self::ExtraTurn
        } else {
            Self::of_quiet(sowing)
        }
    }

    fn of_threats(sowing: &Sowing) -> Option<Self> {
        let (before, after, side) = (sowing.before(), sowing.after(), sowing.side());
        let at_risk = |position: Position| most_in_turn(&position.with_mover(side.rival()), robbed);
        let threat = |position: Position| {
            let captures =
                sowings(position.with_mover(side)).filter_map(|sowing| sowing.captured());
            captures.max().unwrap_or(0)
        };
        let (saved, trap) = (
            at_risk(before).saturating_sub(at_risk(after)),
            threat(after),
        );
        let is_new_trap = trap >= SMALLEST_TRAP && trap > threat(before);
        if saved > 1 || (saved == 1 && !is_new_trap) {
            return Some(Self::Saves { seeds: saved });
        }
        is_new_trap.then_some(Self::SetsTrap { seeds: trap })
    }

    fn of_quiet(sowing: &Sowing) -> Self {
        let (before, after, side) = (sowing.before(), sowing.after(), sowing.side());
        let pits = before.row(side).into_iter().zip(after.row(side));
        let grown = pits.filter(|(was, is)| is > was).map(|(_, is)| is).max();
        let is_oware = before.rules() == Rules::Oware;
        let crossed = in_row(&before, side).saturating_sub(in_row(&after, side));
        match (stored(sowing), grown, crossed) {
            (seeds @ 1.., ..) => Self::Banks { seeds },
            (_, _, 0) if is_oware && after.legal_pits().count() == 1 => Self::Starves,
            (_, Some(seeds @ BIG_PIT..), _) if is_oware => Self::BuildsPit { seeds },
            (_, _, 0) => Self::Hoards,
            (_, _, seeds) => Self::Crosses { seeds },
        }
    }
}

fn in_row(position: &Position, side: Side) -> u8 {
    position.row(side).iter().sum()
}

fn stored(sowing: &Sowing) -> u8 {
    sowing.after().store(sowing.side()) - sowing.before().store(sowing.side())
}

/// The rival's seeds that a sowing captures, without the sower's that fell among them.
fn robbed(sowing: &Sowing) -> u8 {
    let taken = |step: &Step| match *step {
        Step::Capture { seeds, .. } => seeds - 1,
        Step::Take { from, .. } if from.owner() != sowing.side() => sowing.before().seeds(from),
        _ => 0,
    };
    sowing.steps().iter().map(taken).sum()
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
