use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Something kept in the browser, as `{"version":…,"data":…}` under its own key.
pub trait Save: Serialize + DeserializeOwned + Default + Clone + 'static {
    const KEY: &'static str;
    /// What it holds, for telling the player.
    const HOLDS: &'static str;
    /// Adding an optional field keeps the version. Any other change raises it, migrates the older
    /// ones in [`read`], and adds a fixture.
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// Written by a later version of the app, and so to be left as it is.
    Newer,
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

pub fn write<T: Save>(data: &T) -> String {
    serde_json::to_string(&Envelope {
        version: T::VERSION,
        data,
    })
    .unwrap_or_default()
}

pub fn read<T: Save>(text: &str) -> Result<T, Unreadable> {
    if version(text)? > T::VERSION {
        return Err(Unreadable::Newer);
    }
    serde_json::from_str(text)
        .map(|Envelope { data, .. }| data)
        .map_err(damaged)
}

fn version(text: &str) -> Result<u32, Unreadable> {
    #[derive(Deserialize)]
    struct Head {
        version: u32,
    }
    serde_json::from_str(text)
        .map(|Head { version }| version)
        .map_err(damaged)
}

fn damaged(why: serde_json::Error) -> Unreadable {
    Unreadable::Damaged(why.to_string())
}
