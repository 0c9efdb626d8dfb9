use std::fmt;

use serde::{Deserialize, Serialize};

/// The digits in a [`Pass`].
pub const PASS_DIGITS: usize = 8;

/// What lets another device take the asker's seat, once.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pass {
    /// [`PASS_DIGITS`] secret digits, which may begin with 0.
    pub pass: String,
    /// How long it works for.
    pub seconds: u32,
}

impl Pass {
    /// The digits `pass`, good for `seconds`.
    pub fn new(pass: String, seconds: u32) -> Self {
        Self { pass, seconds }
    }
}

impl fmt::Debug for Pass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Pass")
    }
}

/// The body of `POST /api/v1/rooms/{code}/handover`.
///
/// It has no `Debug`, so that neither secret can reach a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatRequest {
    /// The new device's secret UUID.
    pub token: String,
    /// The digits of the [`Pass`] that the old device was given.
    pub pass: String,
}

impl SeatRequest {
    /// Asks that `token` get the seat that `pass` is for.
    pub fn new(token: impl Into<String>, pass: impl Into<String>) -> Self {
        Self {
            token: token.into(),
            pass: pass.into(),
        }
    }
}
