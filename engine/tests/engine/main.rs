//! The engine through its public interface. Tests that take minutes are ignored by default:
//! `cargo test --release -p mancala-engine -- --ignored` runs them.

mod book;
mod fair;
mod games;
mod hints;
mod levels;
mod master;
mod notation;
mod oware;
mod puzzles;
mod review;
mod rules;
mod solver;
mod support;
