//! What the page asks of the worker. Both always come from one build.

use mancala_engine::{
    Answer, Assessment, Choice, Computer, Effort, Game, Hint, Level, Question, Rules,
};
use serde::{Deserialize, Serialize};

/// It carries a whole game, since in Oware the past decides what a move does.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    OpenBook(Vec<u8>),
    WarmUp(Rules),
    Choose { game: Game, level: Level, seed: u64 },
    Hint(Game),
    Line(Game),
    Answer(Game, Question),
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
    /// The game whose worker must answer it.
    pub fn rules(&self) -> Rules {
        match self {
            Self::OpenBook(_) => Rules::Kalah,
            Self::WarmUp(rules) => *rules,
            Self::Choose { game, .. }
            | Self::Hint(game)
            | Self::Line(game)
            | Self::Answer(game, _) => game.start().rules(),
        }
    }

    /// How many seconds it is worth waiting for the opening book, if the book would help at all.
    pub fn book_timeout(&self) -> Option<u32> {
        match self {
            _ if self.rules() != Rules::Kalah => None,
            Self::Choose {
                level: Level::Master,
                ..
            } => Some(20),
            Self::OpenBook(_) | Self::Choose { .. } => None,
            Self::WarmUp(_) => Some(0),
            Self::Hint(_) | Self::Line(_) | Self::Answer(..) => Some(1),
        }
    }

    pub fn answer(self, computer: &mut Computer) -> Reply {
        match self {
            // Without a book the computer is as sound, only slower.
            Self::OpenBook(bytes) => _ = computer.open_book(&bytes),
            Self::WarmUp(rules) => computer.warm_up_for(rules),
            Self::Choose { game, level, seed } => {
                let choice = computer.choose_in(&game, level, seed);
                return choice.map_or(Reply::Done, Reply::Choice);
            }
            Self::Hint(game) => return computer.hint_in(&game).map_or(Reply::Done, Reply::Hint),
            Self::Line(game) => return Reply::Line(computer.assess_in(&game, Effort::Line)),
            Self::Answer(game, question) => {
                return Reply::Answer(computer.answer_in(&game, &question));
            }
        }
        Reply::Done
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    #[test]
    fn only_kalah_waits_for_the_book() {
        for rules in Rules::ALL {
            let request = Request::Hint(game(&format!("4/{rules}"), "1"));
            assert_eq!(request.rules(), rules);
            assert_eq!(request.book_timeout().is_some(), rules == Rules::Kalah);
        }
    }
}
