//! Online play, short of the socket.

pub mod link;
mod visit;

pub use visit::{Visit, Wish};
