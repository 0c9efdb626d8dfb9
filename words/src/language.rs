use std::cell::Cell;

/// What messages are said in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    /// English with no plain letter left, and 40% longer. It shows up any text that bypasses the
    /// catalogue, and any layout that a translation would break.
    Pseudo,
}

thread_local! {
    static CURRENT: Cell<Language> = Cell::default();
}

impl Language {
    /// Its BCP 47 tag.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Pseudo => "en-XA",
        }
    }

    pub fn from_tag(tag: &str) -> Option<Self> {
        [Self::English, Self::Pseudo]
            .into_iter()
            .find(|language| language.tag().eq_ignore_ascii_case(tag))
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// From now on, on this thread.
    pub fn make_current(self) {
        CURRENT.set(self);
    }
}
