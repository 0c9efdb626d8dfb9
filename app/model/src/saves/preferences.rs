use mancala_engine::{Level, Seeds, Settings, Side};
use serde::{Deserialize, Serialize};

use super::format::{Kind, Save};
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
    const KIND: Kind = Kind::Settings;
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

    /// Takes each setting from `other`, unless it has been changed on this device.
    pub(super) fn merge(self, other: Self) -> Self {
        fn pick<T: PartialEq>(here: T, usual: T, other: T) -> T {
            if here == usual { other } else { here }
        }
        let usual = Self::default();
        Self {
            speed: pick(self.speed, usual.speed, other.speed),
            sound: pick(self.sound, usual.sound, other.sound),
            vibration: pick(self.vibration, usual.vibration, other.vibration),
            preview: pick(self.preview, usual.preview, other.preview),
            reactions: pick(self.reactions, usual.reactions, other.reactions),
            shortcuts: pick(self.shortcuts, usual.shortcuts, other.shortcuts),
            name: pick(self.name, usual.name, other.name),
            level: pick(self.level, usual.level, other.level),
            seeds: pick(self.seeds, usual.seeds, other.seeds),
            first: pick(self.first, usual.first, other.first),
        }
    }
}
