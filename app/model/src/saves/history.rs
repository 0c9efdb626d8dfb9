use mancala_engine::Level;
use serde::{Deserialize, Serialize};

use super::{Record, Save, Unreadable, read};

/// Finished games, latest first. An exported file is this same format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct History(Vec<Record>);

impl Save for History {
    const KEY: &'static str = "mancala.history";
    const HOLDS: &'static str = "history";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadImport {
    TooLarge,
    Unreadable(Unreadable),
    /// The game with this number, from 1, has not ended.
    Unfinished(usize),
}

impl History {
    /// About 10,000 games, and what a browser's storage has room for.
    pub const MAX_FILE_BYTES: usize = 4_000_000;

    pub fn games(&self) -> &[Record] {
        &self.0
    }

    pub fn has(&self, id: &str) -> bool {
        self.0.iter().any(|record| record.id == id)
    }

    /// Adds a game, in place of any earlier ending of the same one.
    pub fn keep(&mut self, record: Record) {
        self.0.retain(|kept| kept.id != record.id);
        let place = self.0.partition_point(|kept| kept.played > record.played);
        self.0.insert(place, record);
    }

    /// The record against a level, in games from a usual start.
    pub fn against(&self, level: Level) -> Tally {
        let mut tally = Tally::default();
        for record in self
            .0
            .iter()
            .filter(|record| record.level == Some(level) && record.is_whole_game())
        {
            *match record.winner() {
                None => &mut tally.drawn,
                Some(winner) if winner == record.side => &mut tally.won,
                Some(_) => &mut tally.lost,
            } += 1;
        }
        tally
    }

    /// Reads an exported file, all of it or none.
    pub fn from_file(text: &str) -> Result<Self, BadImport> {
        if text.len() > Self::MAX_FILE_BYTES {
            return Err(BadImport::TooLarge);
        }
        let file: Self =
            read(text.trim_start_matches('\u{feff}')).map_err(BadImport::Unreadable)?;
        match file.0.iter().position(|record| !record.is_over()) {
            Some(index) => Err(BadImport::Unfinished(index + 1)),
            None => Ok(file),
        }
    }

    /// Adds the games of `other` that are not here yet, and counts them.
    pub fn merge(&mut self, other: Self) -> usize {
        let before = self.0.len();
        for record in other.0.into_iter().rev() {
            if !self.has(&record.id) {
                self.keep(record);
            }
        }
        self.0.len() - before
    }
}
