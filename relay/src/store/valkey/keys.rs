//! The names that the relay uses in Valkey.

use mancala_protocol::Code;

pub const RELAYS: &str = "mancala:relays";
pub const DEATHS: &str = "mancala:deaths";
pub const EXPIRIES: &str = "mancala:expiries";
pub const PUSH_KEY: &str = "mancala:push_key";
/// The channel on which every relay hears the code of each saved room. `save.lua` names it too.
pub const SAVES: &str = "mancala:saves";

pub fn room(code: &Code) -> String {
    format!("mancala:room:{code}")
}

pub fn visitors(code: &Code) -> String {
    format!("mancala:visitors:{code}")
}

/// `publish.lua` builds the same name.
pub fn channel(relay: &str) -> String {
    format!("mancala:relay:{relay}")
}
