//! The one thing that a finished game is remembered by. It needs no search, so it is there at once.

use mancala_engine::{Finish, Game, Side, Step};

use crate::playback::WholeTurn;

/// Anything that gained fewer seeds decided nothing.
const LEAST_SEEDS: usize = 4;
const LEAST_MOVES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    /// With the capturing seed.
    Capture(u8),
    /// This many moves in one turn.
    Chain(usize),
    /// Left in the row at the end.
    Kept(u8),
}

impl Feat {
    /// Whatever gained `side` the most seeds at a stroke.
    pub fn best(game: &Game, side: Side) -> Option<Self> {
        let mut feats = Vec::new();
        for sowing in game.sowings() {
            let captured = sowing.captured().filter(|_| sowing.side() == side);
            feats.extend(captured.map(Self::Capture));
            // Once a store has over half, what is left in the rows decides nothing.
            let counts = sowing.finish() != Some(Finish::Majority);
            feats.extend(sowing.steps().iter().filter_map(|step| match *step {
                Step::Sweep { side: owner, seeds } if owner == side && counts => {
                    Some(Self::Kept(seeds))
                }
                _ => None,
            }));
        }
        feats.retain(|feat| feat.seeds() >= LEAST_SEEDS);
        let turns = WholeTurn::all(game).into_iter();
        let chains = turns.filter(|turn| turn.side == side && turn.moves >= LEAST_MOVES);
        feats.extend(chains.map(|turn| Self::Chain(turn.moves)));
        feats.into_iter().max_by_key(|feat| feat.seeds())
    }

    fn seeds(self) -> usize {
        match self {
            Self::Capture(seeds) | Self::Kept(seeds) => seeds.into(),
            Self::Chain(moves) => moves,
        }
    }
}
