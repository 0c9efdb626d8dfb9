//! The links that carry a game.

use mancala_engine::{Game, Level, Position, Settings, Side, Verdict};

use crate::seating::Seating;
use crate::words;

/// A game on this device, against the computer or a friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalLink {
    /// `None` is a friend.
    pub level: Option<Level>,
    pub start: Position,
    /// The person's side against the computer.
    pub side: Side,
    pub resume: Resume,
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
    pub resigned: Option<Side>,
}

impl LocalLink {
    pub fn new(level: Option<Level>, start: Position) -> Self {
        Self {
            level,
            start,
            side: Side::South,
            resume: Resume::Never,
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
            Seating::you_against(self.side, words::RIVAL)
        }
    }

    /// Whether it is a mistake that the reader should get to try again.
    pub fn is_own_mistake(&self, verdict: &Verdict) -> bool {
        verdict.is_mistake() && (self.neutral || verdict.side == self.side)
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
        let resigned = self
            .resigned
            .map(|side| format!("&resigned={}", side.as_str()))
            .unwrap_or_default();
        format!("review?position={position}&moves={moves}{side}{view}{resigned}")
    }
}

fn side_parameter(side: Side) -> &'static str {
    if side == Side::North {
        "&side=north"
    } else {
        ""
    }
}
