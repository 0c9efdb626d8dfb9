//! How long a browser can be trusted to keep saves, and what a player should do about it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    /// A browser's tab on an iPhone or iPad, whose storage goes after seven days without a visit.
    IosTab,
    /// The app on such a Home Screen. It keeps its storage, but starts with none.
    IosApp,
    /// It asks the player before it promises to keep anything.
    Firefox,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Install,
    MoveSavesToApp,
    BringSavesFromSafari,
}

impl Platform {
    pub fn detect(user_agent: &str, has_touch: bool, is_installed: bool) -> Self {
        let says = |word| user_agent.contains(word);
        // An iPad calls itself a Mac.
        let is_ios = says("iPhone") || says("iPad") || says("Macintosh") && has_touch;
        match (is_ios, is_installed) {
            (true, true) => Self::IosApp,
            (true, false) => Self::IosTab,
            _ if says("Firefox") => Self::Firefox,
            _ => Self::Other,
        }
    }

    pub fn advice(self, has_saves: bool) -> Option<Advice> {
        match (self, has_saves) {
            (Self::IosTab, false) => Some(Advice::Install),
            (Self::IosTab, true) => Some(Advice::MoveSavesToApp),
            (Self::IosApp, false) => Some(Advice::BringSavesFromSafari),
            _ => None,
        }
    }

    /// Whether to ask the browser to keep its storage for good. Where that puts a question to the
    /// player, it waits until they have finished a game.
    pub fn should_ask_to_persist(self, has_finished_a_game: impl FnOnce() -> bool) -> bool {
        self != Self::Firefox || has_finished_a_game()
    }
}
