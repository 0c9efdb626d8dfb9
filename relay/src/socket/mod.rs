//! One task for each socket, which is in a room or watches a token's seats.
//!
//! A task takes as much memory as its largest future, and nearly all sockets are idle. So the
//! futures that run only now and then are boxed.

mod request;
pub mod room;
pub mod seats;
mod websocket;

pub use request::{ClientRequest, explain};
pub use websocket::WebSocket;
