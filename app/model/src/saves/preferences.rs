use mancala_engine::{Level, Seeds, Side};
use serde::{Deserialize, Serialize};

use super::format::{Kind, Save};
use super::game::SavedGame;
use crate::opening::{HeadStart, Opening};
use crate::playback::Speed;
use crate::players::Players;
use crate::route::LocalLink;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
    Contrast,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::System, Self::Light, Self::Dark, Self::Contrast];

    /// What the styles call it, unless they are to follow the system's light and dark.
    pub fn attribute(self, system_wants_contrast: bool) -> Option<&'static str> {
        match self {
            Self::System if !system_wants_contrast => None,
            Self::Light => Some("light"),
            Self::Dark => Some("dark"),
            Self::System | Self::Contrast => Some("contrast"),
        }
    }
}

/// The choices for a game on one screen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FriendSetUp {
    pub seeds: Seeds,
    pub first: Side,
    pub head_start: Option<HeadStart>,
    pub players: Players,
}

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
    /// This and the next two are for a game against the computer, which is North.
    pub level: Level,
    pub seeds: Seeds,
    pub first: Side,
    pub friend: FriendSetUp,
    pub online_seeds: Seeds,
    /// The screen lies flat between two players.
    pub face_to_face: bool,
    pub theme: Theme,
    pub voice: bool,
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
        take(&mut self.friend, &base.friend, changed.friend);
        take(
            &mut self.online_seeds,
            &base.online_seeds,
            changed.online_seeds,
        );
        take(
            &mut self.face_to_face,
            &base.face_to_face,
            changed.face_to_face,
        );
        take(&mut self.theme, &base.theme, changed.theme);
        take(&mut self.voice, &base.voice, changed.voice);
    }

    fn upgrade(&mut self, version: u32) {
        // One number of seeds served every mode.
        if version < 3 {
            (self.friend.seeds, self.online_seeds) = (self.seeds, self.seeds);
        }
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
            friend: FriendSetUp {
                seeds: Seeds::default(),
                first: Side::South,
                head_start: None,
                players: Players::default(),
            },
            online_seeds: Seeds::default(),
            face_to_face: false,
            theme: Theme::default(),
            voice: false,
        }
    }
}

impl Preferences {
    pub fn computer_game(&self) -> LocalLink {
        let opening = Opening {
            seeds: self.seeds,
            first: self.first,
            head_start: None,
        };
        LocalLink::new(Some(self.level), opening.position())
    }

    pub fn friend_game(&self) -> LocalLink {
        let opening = Opening {
            seeds: self.friend.seeds,
            first: self.friend.first,
            head_start: self.friend.head_start,
        };
        LocalLink::new(None, opening.position())
    }

    /// `link`, with these choices if it asks for them.
    pub fn fill_in(&self, link: &LocalLink) -> LocalLink {
        let chosen = match link.level {
            _ if !link.as_last_time => return link.clone(),
            Some(_) => self.computer_game(),
            None => self.friend_game(),
        };
        LocalLink {
            resume: link.resume.clone(),
            ..chosen
        }
    }

    /// Chooses another game like `saved`, as far as the choices can describe it.
    pub fn choose_like(&mut self, saved: &SavedGame) {
        let opening = Opening::of(&saved.game.start());
        if let Some(level) = saved.level {
            self.level = level;
            if let Some(Opening { seeds, first, .. }) = opening {
                // In the choices the player is always South.
                let is_player_first = first == saved.side;
                (self.seeds, self.first) = (seeds, Side::BOTH[usize::from(!is_player_first)]);
            }
            return;
        }
        let friend = &mut self.friend;
        friend.players = saved.players.clone().unwrap_or_default();
        if let Some(opening) = opening {
            (friend.seeds, friend.first) = (opening.seeds, opening.first);
            friend.head_start = opening.head_start;
        }
    }

    /// Takes one mode's choices from `other`, and leaves the other modes' alone.
    pub fn take_choices(&mut self, other: &Self, against_computer: bool) {
        if against_computer {
            (self.level, self.seeds, self.first) = (other.level, other.seeds, other.first);
        } else {
            (self.friend, self.face_to_face) = (other.friend.clone(), other.face_to_face);
        }
    }

    /// The name to show to others, if one was given.
    pub fn shared_name(&self) -> Option<String> {
        Some(self.name.trim().to_owned()).filter(|name| !name.is_empty())
    }
}
