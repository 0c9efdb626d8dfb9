//! The part of an address after the question mark.

use std::str::FromStr;

use mancala_engine::{Game, Level, Moves, Seeds, Settings, Side};

use super::fault::{BadLink, BadValue};
use super::links::{LocalLink, Resume, ReviewLink};
use crate::result::{self, GameResult};

const SIDES: [&str; 2] = ["south", "north"];
const WINNERS: [&str; 3] = ["south", "north", "none"];

pub(super) struct Query<'a>(&'a str);

impl<'a> Query<'a> {
    /// A chat may take the end of a sentence for part of the link.
    pub(super) fn new(query: &'a str) -> Self {
        Self(query.trim_end_matches(['.', ',', '!', '?', ')']))
    }

    pub(super) fn get(&self, name: &str) -> Option<String> {
        let mut pairs = self.0.split('&').filter_map(|pair| pair.split_once('='));
        let (_, value) = pairs.find(|&(key, _)| key == name)?;
        Some(unescape(value).trim().to_ascii_lowercase()).filter(|value| !value.is_empty())
    }

    fn parsed<T: FromStr>(
        &self,
        name: &'static str,
        fault: fn(T::Err) -> BadValue,
    ) -> Result<Option<T>, BadLink> {
        let read = |value: String| {
            let parsed = value.parse();
            parsed.map_err(|why| BadLink::value(name, &value, fault(why)))
        };
        self.get(name).map(read).transpose()
    }

    /// Which of `words` a parameter is, if it is there.
    fn one_of(
        &self,
        name: &'static str,
        words: &'static [&'static str],
    ) -> Result<Option<usize>, BadLink> {
        let find = |value: String| {
            let index = words.iter().position(|&word| word == value);
            index.ok_or_else(|| BadLink::value(name, &value, BadValue::NotOneOf(words)))
        };
        self.get(name).map(find).transpose()
    }

    /// South for the first of two words, which is also the default.
    fn side(&self, name: &'static str, words: &'static [&'static str; 2]) -> Result<Side, BadLink> {
        Ok(Side::BOTH[self.one_of(name, words)?.unwrap_or(0)])
    }

    pub(super) fn computer(&self) -> Result<LocalLink, BadLink> {
        let level = self.parsed("level", |_| BadValue::Level)?;
        self.local(level.or(Some(Level::Easy)))
    }

    pub(super) fn local(&self, level: Option<Level>) -> Result<LocalLink, BadLink> {
        let start = match self.parsed("position", BadValue::Position)? {
            Some(position) => position,
            None => {
                let seeds: Option<Seeds> = self.parsed("seeds", |_| BadValue::Seeds)?;
                let first = self.side("first", &["you", "computer"])?;
                Settings::new(seeds.unwrap_or_default(), first).start()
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
        Ok(LocalLink {
            level,
            start,
            side: self.side("side", &SIDES)?,
            resume,
            as_last_time: self.one_of("setup", &["last"])?.is_some(),
        })
    }

    pub(super) fn review(&self) -> Result<ReviewLink, BadLink> {
        let start = self.parsed("position", BadValue::Position)?;
        let moves: Option<Moves> = self.parsed("moves", BadValue::Moves)?;
        let game = Game::replay(start.unwrap_or_default(), &moves.unwrap_or_default());
        Ok(ReviewLink {
            game: game.map_err(BadLink::Game)?,
            side: self.side("side", &SIDES)?,
            neutral: self.get("view").is_some_and(|view| view == "both"),
            declared: self.declared()?,
        })
    }

    fn declared(&self) -> Result<Option<GameResult>, BadLink> {
        if let Some(index) = self.one_of("resigned", &SIDES)? {
            return Ok(Some(result::resignation(Side::BOTH[index])));
        }
        let winner = self.one_of("winner", &WINNERS)?;
        Ok(winner.map(|index| result::plain(Side::BOTH.get(index).copied())))
    }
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
