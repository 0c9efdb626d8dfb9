//! What outlives any page. Where the browser fails, this is the layer that tells the player.

mod app;
mod calendar;
pub mod computer;
pub mod language;
mod navigation;
pub mod notices;
mod preferences;
pub mod saves;
pub mod theme;
pub mod tokens;

pub use app::App;
pub use calendar::today;
pub use preferences::Prefs;
