//! The browser's randomness.

use super::clock;

pub fn number() -> u32 {
    getrandom::u32().unwrap_or_else(|_| clock::now_ms() as u32)
}

pub fn game_id() -> String {
    format!("{:08x}{:08x}", number(), number())
}

/// A new proof of a seat.
pub fn token() -> String {
    uuid::Uuid::new_v4().to_string()
}
