use mancala_engine::{Level, Seeds, Settings, Side};
use serde::{Deserialize, Serialize};

use super::Save;
use crate::playback::Speed;
use crate::route::LocalLink;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub speed: Speed,
    pub sound: bool,
    pub vibration: bool,
    pub preview: bool,
    pub reactions: bool,
    /// Whether digits and letters act as shortcuts.
    pub shortcuts: bool,
    pub name: String,
    pub level: Level,
    pub seeds: Seeds,
    /// Who opens against the computer, which is North.
    pub first: Side,
}

impl Save for Preferences {
    const KEY: &'static str = "mancala.settings";
    const HOLDS: &'static str = "settings";
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            speed: Speed::default(),
            sound: true,
            vibration: true,
            preview: true,
            reactions: true,
            shortcuts: true,
            name: String::new(),
            level: Level::Easy,
            seeds: Seeds::default(),
            first: Side::South,
        }
    }
}

impl Preferences {
    pub fn computer_game(&self) -> LocalLink {
        LocalLink::new(
            Some(self.level),
            Settings::new(self.seeds, self.first).start(),
        )
    }

    pub fn friend_game(&self) -> LocalLink {
        LocalLink::new(None, Settings::new(self.seeds, Side::South).start())
    }

    /// The name to show to others, if one was given.
    pub fn shared_name(&self) -> Option<String> {
        Some(self.name.trim().to_owned()).filter(|name| !name.is_empty())
    }
}
