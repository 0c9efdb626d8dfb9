//! What is kept in the browser. `docs/saves.md` describes the formats.

mod alerts;
mod backup;
mod device;
mod format;
mod game;
mod games;
mod history;
mod list;
mod outbox;
mod platform;
mod preferences;
mod progress;
mod rooms;
mod unsaved;

pub use alerts::Alerts;
pub use backup::{Backup, BadImport, Imported};
pub use device::{Device, Full, Problem, Storage};
pub use format::{Kind, Save, Unreadable, read, write};
pub use game::{Mode, SavedGame};
pub use games::Games;
pub use history::{History, Tally};
pub use list::Flaw;
pub use outbox::{Command, Outbox, Unsent};
pub use platform::{Advice, Platform};
pub use preferences::{FriendSetUp, Preferences, Theme};
pub use progress::{Daily, Mistake, Progress};
#[cfg(test)]
pub(crate) use rooms::known_room;
pub use rooms::{KnownRoom, Rooms, Sequel};
