//! The links that carry a game.

use mancala_engine::{Game, Level, Position, Review, Settings, Side, Verdict};
use mancala_words::Person;

use crate::result::{self, GameResult};
use crate::seating::Seating;

/// A game on this device, against the computer or a friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalLink {
    /// `None` is a friend.
    pub level: Option<Level>,
    pub start: Position,
    /// The person's side against the computer.
    pub side: Side,
    pub resume: Resume,
    /// The level and the start are to be the ones that this device chose last.
    pub as_last_time: bool,
}

/// Whether a link leads back to a saved game. Where there is none, it starts one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Resume {
    Never,
    /// The mode's latest unfinished game: what a link with no parameters means.
    Latest,
    Game(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewLink {
    pub game: Game,
    pub side: Side,
    /// Two people shared the screen, or the reader only watched, so nobody is "you".
    pub neutral: bool,
    /// How the game ended, where its board does not show that.
    pub declared: Option<GameResult>,
}

impl LocalLink {
    pub fn new(level: Option<Level>, start: Position) -> Self {
        Self {
            level,
            start,
            side: Side::South,
            resume: Resume::Never,
            as_last_time: false,
        }
    }

    /// Relative to the app's base.
    pub fn href(&self) -> String {
        let mut href = match self.level {
            Some(level) => format!("computer?level={}&", level.as_str()),
            None => "friend?".into(),
        };
        href += &match (Settings::of(&self.start), self.level) {
            (
                Some(Settings {
                    seeds,
                    first: Side::South,
                    ..
                }),
                _,
            ) => format!("seeds={seeds}"),
            (Some(Settings { seeds, .. }), Some(_)) => format!("seeds={seeds}&first=computer"),
            _ => format!("position={}", self.start),
        };
        href += side_parameter(self.side);
        if let Resume::Game(id) = &self.resume {
            href += &format!("&game={id}");
        }
        href
    }
}

impl ReviewLink {
    pub fn seating(&self) -> Seating {
        if self.neutral {
            Seating::neutral(self.side)
        } else {
            Seating::you_against(self.side, Person::Rival)
        }
    }

    /// The mistakes that the reader should get to try again.
    pub fn own_mistakes(&self, review: &Review) -> Vec<Verdict> {
        let is_own = |verdict: &Verdict| self.neutral || verdict.side == self.side;
        review
            .verdicts()
            .filter(Verdict::is_mistake)
            .filter(is_own)
            .collect()
    }

    /// Relative to the app's base.
    pub fn href(&self) -> String {
        let start = self.game.start();
        let position = match Settings::of(&start) {
            Some(Settings {
                seeds,
                first: Side::South,
                ..
            }) => seeds.to_string(),
            _ => start.to_string(),
        };
        let (moves, side) = (self.game.moves(), side_parameter(self.side));
        let view = if self.neutral { "&view=both" } else { "" };
        let ending = self.declared.map(ending_parameter).unwrap_or_default();
        format!("review?position={position}&moves={moves}{side}{view}{ending}")
    }
}

fn side_parameter(side: Side) -> &'static str {
    if side == Side::North {
        "&side=north"
    } else {
        ""
    }
}

fn ending_parameter(result: GameResult) -> String {
    match result::resigner(result) {
        Some(side) => format!("&resigned={}", side.as_str()),
        None => format!("&winner={}", result.winner.map_or("none", Side::as_str)),
    }
}
