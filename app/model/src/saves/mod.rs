//! What is kept in the browser. `docs/saves.md` describes the formats.

mod format;
mod games;
mod history;
mod preferences;
mod progress;
mod record;
mod rooms;

pub use format::{Save, Unreadable, read, write};
pub use games::Games;
pub use history::{BadImport, History, Tally};
pub use preferences::Preferences;
pub use progress::Progress;
pub use record::{Mode, Record};
pub use rooms::{KnownRoom, Rooms};
