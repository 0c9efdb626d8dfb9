//! The traits of every type. Never edit this file: see `main.rs`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Deref, IndexMut, Neg};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use mancala_engine::{
    Answer, Assessment, BadBook, BadGame, BadLevel, BadMoves, BadPosition, BadSeeds, Book, BySide,
    Choice, Computer, Difficulty, Effort, Game, Goal, Grade, Hint, Hollow, IllegalMove, Level,
    Moves, NoMemory, Outcome, Pit, Position, Proof, Puzzle, Question, Reason, Review, Seeds,
    Settings, Side, Solver, Sowing, Step, Theme, Value, Verdict,
};
use mancala_protocol::{
    BadCode, Claim, ClientMessage, Code, Ending, GameResult, NewRoom, Phase, Player, Reaction,
    Refusal, RefusalCode, Role, RoomMade, RoomSummary, RoomView, ServerMessage,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Auto for T {}

implement!([Auto + Copy + Debug + Eq]
    BadBook, BadGame, BadLevel, BadSeeds, BySide<u8>, Choice, Difficulty, Effort, Goal, Grade, Hint,
    Hollow, IllegalMove, Level, NoMemory, Outcome, Pit, Position, Proof, Puzzle, Question, Reason,
    Seeds, Settings, Side, Step, Theme, Value, Verdict,
    BadCode, Ending, GameResult, Phase, Reaction, RefusalCode, Role, RoomSummary,
);
implement!([Auto + Clone + Debug + Eq]
    Answer, Assessment, BadMoves, BadPosition, Book, BySide<String>, Game, Moves, Review, Sowing,
    Claim, Code, Player, Refusal, RoomMade, RoomView, ServerMessage,
);
implement!([Auto + Clone + Eq] ClientMessage, NewRoom);
implement!([Auto] Computer, Solver);

implement!([Hash]
    BySide<u8>, Difficulty, Hollow, Level, Moves, Pit, Position, Seeds, Side, Theme, Code,
);
implement!([Ord] Difficulty, Level, Outcome, Pit);
implement!([Default] Book, BySide<u8>, Computer, Moves, Position, Seeds, Settings);
implement!([Display] Moves, Pit, Position, Seeds, Side, Code);
implement!([Error]
    BadBook, BadGame, BadLevel, BadMoves, BadPosition, BadSeeds, IllegalMove, NoMemory, BadCode,
);
implement!([Serialize + DeserializeOwned]
    Answer, Assessment, BySide<u8>, Choice, Difficulty, Effort, Game, Grade, Hint, Level, Moves,
    Outcome, Pit, Position, Puzzle, Question, Reason, Seeds, Side, Theme, Value, Verdict,
    Claim, ClientMessage, Code, Ending, GameResult, NewRoom, Phase, Player, Reaction, Refusal,
    RefusalCode, Role, RoomMade, RoomSummary, RoomView,
);
implement!([Serialize] ServerMessage);

implement!([FromStr<Err = BadCode>] Code);
implement!([FromStr<Err = BadLevel>] Level);
implement!([FromStr<Err = BadMoves> + Deref<Target = [Pit]> + FromIterator<Pit>] Moves);
implement!([FromStr<Err = BadPosition>] Position);
implement!([FromStr<Err = BadSeeds> + TryFrom<u8, Error = BadSeeds>] Seeds);
implement!([From<Seeds>] u8);
implement!([From<Option<Side>>] Role);
implement!([IndexMut<Side, Output = String>] BySide<String>);
implement!([Neg<Output = Value>] Value);
