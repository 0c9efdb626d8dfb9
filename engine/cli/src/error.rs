use std::io;
use std::process::ExitCode;

use mancala_engine::{BadBook, BadGame, BadMoves, BadPosition, Rules};

use crate::cases::MAX_LINE;
use crate::perft::MAX_DEPTH;

/// Why one case has no answer.
#[derive(Debug, thiserror::Error)]
pub enum BadCase {
    #[error("bad position: {0}")]
    Position(#[from] BadPosition),
    #[error("bad moves: {0}")]
    Moves(#[from] BadMoves),
    #[error(transparent)]
    Game(#[from] BadGame),
    #[error("the depth is a whole number from 0 to {MAX_DEPTH}, not {0:?}")]
    Depth(String),
    #[error("the game is already over, so there is no pit to choose")]
    GameOver,
    #[error(
        "{0} cannot be solved: a position that stands twice ends the game, so its value depends on the moves before it"
    )]
    NoSolver(Rules),
    #[error("{0} has no fair starts; kalah, empty-capture and avalanche do")]
    NoFairStarts(Rules),
    #[error("{0} must follow the position")]
    Missing(&'static str),
    #[error("nothing may follow {0}, but {1:?} does")]
    Surplus(&'static str, String),
    #[error("a line is at most {MAX_LINE} bytes long")]
    LongLine,
    #[error("the line is not UTF-8 text")]
    NotText,
}

/// Why a run ends badly.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error(transparent)]
    Case(#[from] BadCase),
    #[error("{0} of the lines could not be answered")]
    Lines(usize),
    #[error("the system refused {0} MB for the solver; try a smaller --memory")]
    Memory(u32),
    #[error(transparent)]
    Book(#[from] BadBook),
    #[error("cannot get a random seed ({0}); give one with --seed")]
    Seed(getrandom::Error),
    #[error("cannot read standard input: {0}")]
    Read(io::Error),
    #[error("cannot write to standard output: {0}")]
    Write(io::Error),
}

impl RunError {
    pub fn exit_code(&self) -> ExitCode {
        match self {
            Self::Case(_) | Self::Lines(_) | Self::Memory(_) => ExitCode::from(2),
            Self::Book(_) | Self::Seed(_) | Self::Read(_) | Self::Write(_) => ExitCode::FAILURE,
        }
    }
}
