//! Kalah: its rules, its notation and its computer players.
//!
//! The crate does no I/O, reads no clock and has no global randomness, so it behaves the same in
//! a browser, in the relay and on the command line.

mod rules;

pub use rules::{
    BadGame, BadMoves, BadPosition, BadSeeds, BySide, Game, Hollow, IllegalMove, Moves, Pit,
    Position, Seeds, Settings, Side, Sowing, Step,
};
