//! Where a reader is in a review: on the game, or off it on a line of their own or the coach's.

use mancala_engine::{Assessment, Game, Pit, Position, Review, Side, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cursor {
    played: Game,
    /// The game up to the position on the board.
    shown: Game,
    /// What the computer makes of that position, when it is off the game.
    assessment: Option<Assessment>,
    /// The coach's line is to be played out from that position.
    wants_line: bool,
}

/// The sowing that a review leads with: the reader's own turning point, or else the rival's.
pub fn turning_point(review: &Review, reader: Side) -> Option<Verdict> {
    review
        .turning_point(reader)
        .or_else(|| review.turning_point(reader.rival()))
}

impl Cursor {
    pub fn new(played: Game) -> Self {
        Self {
            shown: played.until(0),
            played,
            assessment: None,
            wants_line: false,
        }
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn assessment(&self) -> Option<&Assessment> {
        self.assessment.as_ref()
    }

    /// How many sowings the game has.
    pub fn length(&self) -> usize {
        self.played.ply()
    }

    /// How many sowings the line on show shares with the game.
    pub fn ply(&self) -> usize {
        let pairs = self.played.moves().iter().zip(self.shown.moves().iter());
        pairs.take_while(|(one, other)| one == other).count()
    }

    pub fn is_on_game(&self) -> bool {
        self.ply() == self.shown.ply()
    }

    pub fn is_at_end(&self) -> bool {
        self.shown == self.played
    }

    /// The verdict on the sowing that led here, along the game.
    pub fn last_verdict(&self, review: &Review) -> Option<Verdict> {
        review
            .verdict(self.ply().checked_sub(1)?)
            .filter(|_| self.is_on_game())
    }

    /// The same, if another pit was better.
    pub fn last_slip(&self, review: &Review) -> Option<Verdict> {
        self.last_verdict(review).filter(|it| it.best != it.pit)
    }

    /// The best pit found in the position on show.
    pub fn best(&self, review: &Review) -> Option<Pit> {
        if self.is_on_game() {
            Some(review.verdict(self.ply())?.best)
        } else {
            self.assessment.as_ref()?.best()
        }
    }

    pub fn go_to(&mut self, ply: usize) {
        self.move_to(self.played.until(ply));
    }

    pub fn back(&mut self) {
        self.move_to(self.shown.until(self.shown.ply().saturating_sub(1)));
    }

    /// Along the game, or along the best line when off it.
    pub fn forward(&mut self) {
        if self.is_on_game() {
            self.go_to(self.ply() + 1);
        } else if let Some(pit) = self.assessment.as_ref().and_then(Assessment::best) {
            self.sow(pit);
        }
    }

    pub fn sow(&mut self, pit: Pit) {
        let mut game = self.shown.clone();
        if game.sow(pit).is_ok() {
            self.move_to(game);
        }
    }

    /// Sows `pit`, and asks for the coach's line from there.
    pub fn start_line(&mut self, pit: Pit) {
        self.sow(pit);
        self.wants_line = true;
    }

    /// The position that the computer should assess next, for [`Self::learn`].
    pub fn question(&self) -> Option<Position> {
        let is_unjudged = !self.is_on_game() && self.assessment.is_none();
        (self.wants_line || is_unjudged).then(|| self.shown.position())
    }

    pub fn learn(&mut self, found: Assessment) {
        if std::mem::take(&mut self.wants_line) {
            found.line().iter().for_each(|&pit| self.sow(pit));
        } else {
            self.assessment = Some(found);
        }
    }

    fn move_to(&mut self, game: Game) {
        (self.shown, self.assessment, self.wants_line) = (game, None, false);
    }
}

#[cfg(test)]
mod tests {
    use mancala_engine::{Computer, Effort};

    use super::*;
    use crate::testing::{game, pit};

    const CLOSE_FINISH: &str = "0,0,0,0,2,1,22/3,2,0,1,0,0,17/s";

    #[test]
    fn a_side_line_is_judged_and_leads_back_to_where_it_left_the_game() {
        let mut cursor = Cursor::new(game("4", "361"));
        cursor.forward();
        assert_eq!(cursor.question(), None);
        cursor.sow(pit(1));
        assert_eq!((cursor.is_on_game(), cursor.ply()), (false, 1));
        assert_eq!(cursor.question(), Some(game("4", "31").position()));
        cursor.back();
        assert_eq!(*cursor.shown(), game("4", "3"));
    }

    #[test]
    fn the_coachs_line_is_played_out() {
        let (mut cursor, mut computer) = (Cursor::new(game(CLOSE_FINISH, "5")), Computer::new());
        cursor.start_line(pit(6));
        while let Some(position) = cursor.question() {
            cursor.learn(computer.assess(&position, Effort::Line));
        }
        assert_eq!(*cursor.shown(), game(CLOSE_FINISH, "656"));
    }
}
