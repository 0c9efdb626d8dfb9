//! Whether a pit may be sown from this screen, and if not, why.

use mancala_engine::{IllegalMove, Pit, Position, Side};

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
    /// The rival has no seeds, and this pit would give them none.
    MustFeed,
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
        match position.check(pit) {
            Ok(()) => Ok(pit),
            Err(IllegalMove::MustFeed(..)) => Err(Blocked::MustFeed),
            Err(_) => Err(Blocked::Empty(side, pit)),
        }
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
    fn a_rival_with_no_seeds_must_be_given_some() {
        let position = game("1,0,0,0,0,2,22/0,0,0,0,0,0,23/s/oware", "").position();
        let check = |number| Turn::Yours.check(&position, false, (Side::South, pit(number)));
        assert_eq!(check(1), Err(Blocked::MustFeed));
        assert_eq!(check(2), Err(Blocked::Empty(Side::South, pit(2))));
        assert_eq!(check(6), Ok(pit(6)));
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
