use serde::{Deserialize, Deserializer, Serialize, de};

use super::{IllegalMove, Moves, Pit, Position, Sowing};

/// A start and the legal moves played from it. All else is derived.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Game {
    start: Position,
    moves: Moves,
    #[serde(skip)]
    position: Position,
}

/// The first move of a list that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number} (pit {pit}) is illegal: {why}")]
#[non_exhaustive]
pub struct BadGame {
    /// The move's place in the list, counted from 1.
    pub number: usize,
    /// The pit that it names.
    pub pit: Pit,
    /// What forbids it.
    pub why: IllegalMove,
}

impl Game {
    /// A game with no moves yet. It may start from any position.
    pub fn new(start: Position) -> Self {
        Self {
            start,
            moves: Moves::default(),
            position: start,
        }
    }

    /// Plays `moves` from `start`, or names the first that is illegal.
    ///
    /// ```
    /// # use mancala_engine::{Game, Moves};
    /// let game = Game::replay("4".parse()?, &"36".parse::<Moves>()?)?;
    /// assert_eq!(game.position().to_string(), "4,4,0,5,5,0,2/5,5,5,5,4,4,0/n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay(start: Position, moves: &[Pit]) -> Result<Self, BadGame> {
        let mut position = start;
        for (&pit, number) in moves.iter().zip(1..) {
            position = position
                .after(pit)
                .map_err(|why| BadGame { number, pit, why })?;
        }
        Ok(Self {
            start,
            moves: Moves(moves.to_vec()),
            position,
        })
    }

    /// The position before the first move.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The pits sown so far, by both sides.
    pub const fn moves(&self) -> &Moves {
        &self.moves
    }

    /// The position that the moves have led to.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The number of sowings so far.
    pub fn ply(&self) -> usize {
        self.moves.len()
    }

    /// Sows `pit` for the side to move. An illegal move leaves the game as it was.
    pub fn sow(&mut self, pit: Pit) -> Result<Sowing, IllegalMove> {
        let sowing = self.position.sow(pit)?;
        self.moves.0.push(pit);
        self.position = sowing.after();
        Ok(sowing)
    }

    /// Every sowing so far, in order.
    pub fn sowings(&self) -> impl Iterator<Item = Sowing> {
        self.moves.iter().scan(self.start, |position, &pit| {
            let sowing = position.sow(pit).ok()?;
            *position = sowing.after();
            Some(sowing)
        })
    }

    /// This game as it stood after `ply` sowings, or all of it if it is shorter.
    #[must_use]
    pub fn until(&self, ply: usize) -> Self {
        let moves = &self.moves[..ply.min(self.ply())];
        Self::replay(self.start, moves).unwrap_or_else(|_| self.clone())
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct GameFields {
            start: Position,
            moves: Moves,
        }
        let GameFields { start, moves } = GameFields::deserialize(deserializer)?;
        Self::replay(start, &moves).map_err(de::Error::custom)
    }
}
