//! What every computer player stands on: a packed board, a judge of positions and a look ahead.

mod board;
mod games;
mod lookahead;
mod network;
mod order;
mod rank;
mod row;

pub use board::{Board, Child};
pub use games::{Avalanche, EmptyCapture, Kalah, Mangala, Packed};
pub use lookahead::Lookahead;
pub use network::{Network, SEED};
pub use order::Order;
pub use row::{Row, Spread};
