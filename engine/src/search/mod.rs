//! What every computer player stands on: a packed board, a judge of positions and a look ahead.

mod board;
mod lookahead;
mod network;
mod order;
mod rank;
mod row;

pub use board::{Board, Child};
pub use lookahead::Lookahead;
pub use network::{NETWORK, Network, SEED};
pub use order::Order;
pub use row::{Row, Spread};
