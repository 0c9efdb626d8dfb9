//! Whether a pit may be sown from this screen, and if not, why.

use mancala_engine::{Pit, Position, Side};

/// What a page allows the person at this screen, once the seeds are at rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Turn {
    Yours,
    #[default]
    Theirs,
    Watching,
    /// A lesson or a puzzle has had its answer.
    Answered,
    /// The relay has yet to confirm it.
    Resigned,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    NoSuchPit(u8),
    Empty(Side, Pit),
    OtherRow,
    Moving,
    NotYourTurn,
    Watching,
    Answered,
    Resigned,
    Over,
}

impl Turn {
    /// The side that may be played from here, in the `position` on show.
    pub fn mover(self, position: &Position, is_moving: bool) -> Result<Side, Blocked> {
        match self {
            Self::Watching => Err(Blocked::Watching),
            _ if is_moving => Err(Blocked::Moving),
            Self::Yours => position.to_move().ok_or(Blocked::Over),
            Self::Theirs => Err(Blocked::NotYourTurn),
            Self::Answered => Err(Blocked::Answered),
            Self::Resigned => Err(Blocked::Resigned),
            Self::Over => Err(Blocked::Over),
        }
    }

    /// Every key, tap and click on a pit passes through here.
    pub fn check(
        self,
        position: &Position,
        is_moving: bool,
        (side, pit): (Side, Pit),
    ) -> Result<Pit, Blocked> {
        if self.mover(position, is_moving)? != side {
            return Err(Blocked::OtherRow);
        }
        let legal = position.legal_pits().find(|&legal| legal == pit);
        legal.ok_or(Blocked::Empty(side, pit))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{game, pit};

    #[test]
    fn only_a_pit_of_the_movers_that_holds_seeds_can_be_sown() {
        let position = game("4", "3").position();
        let check = |side, number| Turn::Yours.check(&position, false, (side, pit(number)));
        assert_eq!(check(Side::South, 1), Ok(pit(1)));
        assert_eq!(
            check(Side::South, 3),
            Err(Blocked::Empty(Side::South, pit(3)))
        );
        assert_eq!(check(Side::North, 1), Err(Blocked::OtherRow));
    }

    #[test]
    fn the_reason_is_about_the_board_on_show() {
        let over = game("0,0,0,0,0,1,23/4,0,0,0,0,0,20/s", "6");
        assert_eq!(Turn::Over.mover(&over.start(), true), Err(Blocked::Moving));
        assert_eq!(
            Turn::Yours.mover(&over.position(), false),
            Err(Blocked::Over)
        );
    }
}
