use serde::{Deserialize, Serialize};

use super::{Record, Save};
use crate::route::{LocalLink, Resume};

/// How many unfinished games are kept. Past it, the one untouched for longest goes.
const MAX_UNFINISHED: usize = 100;
/// Games with nothing to continue are kept only so that a tab that shows one can reload.
const MAX_IDLE: usize = 8;

/// The local games that can be taken up again, latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Games(Vec<Record>);

impl Save for Games {
    const KEY: &'static str = "mancala.games";
    const HOLDS: &'static str = "games";
}

fn is_under_way(record: &Record) -> bool {
    record.game.ply() > 0 && !record.is_over()
}

impl Games {
    pub fn unfinished(&self) -> impl Iterator<Item = &Record> {
        self.0.iter().filter(|record| is_under_way(record))
    }

    /// The saved game that `link` leads back to.
    pub fn find(&self, link: &LocalLink) -> Option<&Record> {
        let same_mode = |record: &&Record| record.level.is_some() == link.level.is_some();
        match &link.resume {
            Resume::Never => None,
            Resume::Latest => self.unfinished().find(same_mode),
            Resume::Game(id) => self
                .0
                .iter()
                .filter(same_mode)
                .find(|record| record.id == *id),
        }
    }

    pub fn keep(&mut self, record: Record) {
        self.forget(&record.id);
        self.0.insert(0, record);
        let (mut unfinished, mut idle) = (0..MAX_UNFINISHED, 0..MAX_IDLE);
        self.0.retain(|record| {
            if is_under_way(record) {
                unfinished.next()
            } else {
                idle.next()
            }
            .is_some()
        });
    }

    pub fn forget(&mut self, id: &str) {
        self.0.retain(|record| record.id != id);
    }
}
