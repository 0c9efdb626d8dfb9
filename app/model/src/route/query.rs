//! The part of an address after the question mark.

use std::fmt::Display;
use std::str::FromStr;

use mancala_engine::{Game, Level, Moves, Seeds, Settings, Side};

use super::{LocalLink, Resume, ReviewLink, Route};

pub(super) struct Query<'a>(pub &'a str);

impl Query<'_> {
    fn get(&self, name: &str) -> Option<String> {
        let mut pairs = self.0.split('&').filter_map(|pair| pair.split_once('='));
        let (_, value) = pairs.find(|&(key, _)| key == name)?;
        Some(unescape(value).trim().to_ascii_lowercase()).filter(|value| !value.is_empty())
    }

    fn parsed<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, String> {
        let read = |value: String| value.parse().map_err(|why| complaint(name, &value, &why));
        self.get(name).map(read).transpose()
    }

    /// South for the first of two words, which is also the default.
    fn side(&self, name: &str, [south, north]: [&str; 2]) -> Result<Side, String> {
        match self.get(name) {
            Some(word) if word == north => Ok(Side::North),
            Some(word) if word != south => Err(complaint(
                name,
                &word,
                &format!("it can be {south} or {north}"),
            )),
            _ => Ok(Side::South),
        }
    }

    pub(super) fn level(&self) -> Result<Level, String> {
        Ok(self.parsed("level")?.unwrap_or(Level::Easy))
    }

    pub(super) fn local(&self, level: Option<Level>) -> Result<Route, String> {
        let start = match self.parsed("position")? {
            Some(position) => position,
            None => {
                let seeds: Seeds = self.parsed("seeds")?.unwrap_or_default();
                Settings::new(seeds, self.side("first", ["you", "computer"])?).start()
            }
        };
        let asks_for_new = ["level", "seeds", "first", "position"]
            .iter()
            .any(|name| self.get(name).is_some());
        let resume = match self.get("game") {
            Some(id) => Resume::Game(id),
            None if asks_for_new => Resume::Never,
            None => Resume::Latest,
        };
        let side = self.side("side", ["south", "north"])?;
        Ok(Route::Local(LocalLink {
            level,
            start,
            side,
            resume,
        }))
    }

    pub(super) fn review(&self) -> Result<Route, String> {
        let start = self.parsed("position")?.unwrap_or_default();
        let moves: Moves = self.parsed("moves")?.unwrap_or_default();
        Ok(Route::Review(ReviewLink {
            game: Game::replay(start, &moves).map_err(|why| why.to_string())?,
            side: self.side("side", ["south", "north"])?,
            neutral: self.get("view").is_some_and(|view| view == "both"),
            resigned: self
                .get("resigned")
                .map(|_| self.side("resigned", ["south", "north"]))
                .transpose()?,
        }))
    }
}

fn complaint(name: &str, value: &str, why: &dyn Display) -> String {
    let shown: String = value.chars().take(60).collect();
    let cut = if shown.len() < value.len() { "…" } else { "" };
    format!("it has {name}={shown}{cut}, but {why}")
}

/// Percent-decodes, and leaves alone whatever is not a valid escape.
pub(super) fn unescape(text: &str) -> String {
    let mut bytes = Vec::new();
    let mut rest = text.as_bytes();
    while let [first, tail @ ..] = rest {
        let hex = |at: usize| char::from(*tail.get(at)?).to_digit(16);
        let (byte, used) = match (first, hex(0), hex(1)) {
            (b'%', Some(high), Some(low)) => ((high * 16 + low) as u8, 2),
            (b'+', ..) => (b' ', 0),
            _ => (*first, 0),
        };
        bytes.push(byte);
        rest = &tail[used..];
    }
    String::from_utf8_lossy(&bytes).into()
}
