use mancala_engine::{Game, Side};

/// One player's moves in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WholeTurn {
    pub side: Side,
    /// How many moves came before it.
    pub ply: usize,
    pub moves: usize,
    /// How many seeds it added to that player's store.
    pub gained: u8,
}

impl WholeTurn {
    pub fn all(game: &Game) -> Vec<Self> {
        let mut turns: Vec<Self> = Vec::new();
        for (ply, sowing) in game.sowings().enumerate() {
            let side = sowing.side();
            let gained = sowing.after().store(side) - sowing.before().store(side);
            match turns.last_mut() {
                Some(turn) if turn.side == side => {
                    (turn.moves, turn.gained) = (turn.moves + 1, turn.gained + gained);
                }
                _ => turns.push(Self {
                    side,
                    ply,
                    moves: 1,
                    gained,
                }),
            }
        }
        turns
    }

    pub fn last(game: &Game) -> Option<Self> {
        Self::all(game).pop()
    }
}
