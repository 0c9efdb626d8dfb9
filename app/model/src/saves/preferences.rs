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

    fn apply(&mut self, base: &Self, changed: Self) {
        fn take<T: PartialEq>(setting: &mut T, base: &T, changed: T) {
            if changed != *base {
                *setting = changed;
            }
        }
        take(&mut self.speed, &base.speed, changed.speed);
        take(&mut self.sound, &base.sound, changed.sound);
        take(&mut self.vibration, &base.vibration, changed.vibration);
        take(&mut self.preview, &base.preview, changed.preview);
        take(&mut self.reactions, &base.reactions, changed.reactions);
        take(&mut self.shortcuts, &base.shortcuts, changed.shortcuts);
        take(&mut self.name, &base.name, changed.name);
        take(&mut self.level, &base.level, changed.level);
        take(&mut self.seeds, &base.seeds, changed.seeds);
        take(&mut self.first, &base.first, changed.first);
    }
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
