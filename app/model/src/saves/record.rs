use mancala_engine::{BySide, Game, Level, Settings, Side};
use serde::{Deserialize, Serialize};

use crate::route::{LocalLink, Resume, ReviewLink};
use crate::seating::Seating;
use crate::session::{Controller, Session};
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Computer,
    Friend,
    Online,
}

/// One game, finished or not, as it is saved and exported.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub id: String,
    pub mode: Mode,
    pub level: Option<Level>,
    /// An online rival's name.
    pub rival: Option<String>,
    /// The side at the bottom of this screen.
    pub side: Side,
    pub game: Game,
    pub resigned: Option<Side>,
    pub hinted: bool,
    pub undone: bool,
    /// When it was last played, in milliseconds since 1970.
    pub played: u64,
}

impl Record {
    pub fn new(id: String, link: &LocalLink, played: u64) -> Self {
        Self {
            id,
            mode: if link.level.is_some() {
                Mode::Computer
            } else {
                Mode::Friend
            },
            level: link.level,
            rival: None,
            side: link.side,
            game: Game::new(link.start),
            resigned: None,
            hinted: false,
            undone: false,
            played,
        }
    }

    pub fn is_over(&self) -> bool {
        self.resigned.is_some() || self.game.position().is_over()
    }

    pub fn winner(&self) -> Option<Side> {
        self.resigned
            .map(Side::rival)
            .or(self.game.position().winner())
    }

    /// Whether it began from a usual start, rather than from a position that someone chose.
    pub fn is_whole_game(&self) -> bool {
        Settings::of(&self.game.start()).is_some()
    }

    pub fn session(&self) -> Session {
        let rival = match (self.mode, self.level) {
            (Mode::Online, _) => Controller::Remote,
            (_, Some(level)) => Controller::Computer(level),
            (_, None) => Controller::Local,
        };
        let controller = |side| {
            if side == self.side {
                Controller::Local
            } else {
                rival
            }
        };
        Session {
            game: self.game.clone(),
            controllers: BySide::from_fn(controller),
        }
    }

    pub fn seating(&self) -> Seating {
        match self.mode {
            Mode::Computer => Seating::you_against(self.side, words::COMPUTER),
            Mode::Friend => Seating::neutral(self.side),
            Mode::Online => Seating::you_against(
                self.side,
                &words::short_name(self.rival.as_deref().unwrap_or(words::FRIEND)),
            ),
        }
    }

    /// The seed for the computer's next choice. It depends on the game and the ply alone, so a
    /// reload cannot change the computer's mind.
    pub fn choice_seed(&self) -> u64 {
        let fold = |seed: u64, byte| seed.wrapping_mul(0x0100_0000_01b3) ^ u64::from(byte);
        self.id
            .bytes()
            .fold(0, fold)
            .wrapping_add(self.game.ply() as u64)
    }

    pub fn link(&self) -> LocalLink {
        let resume = Resume::Game(self.id.clone());
        LocalLink {
            level: self.level,
            start: self.game.start(),
            side: self.side,
            resume,
        }
    }

    /// The same game again. Friends take turns to open; against the computer the choice stands.
    pub fn rematch(&self) -> LocalLink {
        let start = match Settings::of(&self.game.start()) {
            Some(was) if self.mode == Mode::Friend => {
                Settings::new(was.seeds, was.first.rival()).start()
            }
            _ => self.game.start(),
        };
        LocalLink {
            start,
            resume: Resume::Never,
            ..self.link()
        }
    }

    pub fn review(&self) -> ReviewLink {
        ReviewLink {
            game: self.game.clone(),
            side: self.side,
            neutral: self.mode == Mode::Friend,
            resigned: self.resigned,
        }
    }
}
