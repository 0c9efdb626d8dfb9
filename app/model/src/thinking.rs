//! What the page asks of the worker. Both always come from one build.

use mancala_engine::{
    Answer, Assessment, Choice, Computer, Effort, Hint, Level, Position, Question,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    OpenBook(Vec<u8>),
    WarmUp,
    Choose {
        position: Position,
        level: Level,
        seed: u64,
    },
    Hint(Position),
    Line(Position),
    Answer(Question),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    /// Also the worker's first word, once it is listening.
    Done,
    Choice(Choice),
    Hint(Hint),
    Line(Assessment),
    Answer(Answer),
}

impl Request {
    /// How many seconds it is worth waiting for the opening book, if the book would help at all.
    pub fn book_timeout(&self) -> Option<u32> {
        match self {
            Self::Choose {
                level: Level::Master,
                ..
            } => Some(20),
            Self::OpenBook(_) | Self::Choose { .. } => None,
            Self::WarmUp => Some(0),
            Self::Hint(_) | Self::Line(_) | Self::Answer(_) => Some(1),
        }
    }

    pub fn answer(self, computer: &mut Computer) -> Reply {
        match self {
            // Without a book the computer is as sound, only slower.
            Self::OpenBook(bytes) => _ = computer.open_book(&bytes),
            Self::WarmUp => computer.warm_up(),
            Self::Choose {
                position,
                level,
                seed,
            } => {
                return computer
                    .choose(&position, level, seed)
                    .map_or(Reply::Done, Reply::Choice);
            }
            Self::Hint(position) => {
                return computer.hint(&position).map_or(Reply::Done, Reply::Hint);
            }
            Self::Line(position) => return Reply::Line(computer.assess(&position, Effort::Line)),
            Self::Answer(question) => return Reply::Answer(computer.answer(&question)),
        }
        Reply::Done
    }
}
