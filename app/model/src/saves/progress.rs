use serde::{Deserialize, Serialize};

use super::format::{Kind, Save};

/// The lessons and puzzles that have been solved, by their ids.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    lessons: Vec<String>,
    puzzles: Vec<u16>,
}

impl Save for Progress {
    const KIND: Kind = Kind::Progress;

    fn apply(&mut self, _: &Self, changed: Self) {
        changed.lessons.iter().for_each(|id| self.finish_lesson(id));
        changed.puzzles.iter().for_each(|&id| self.solve_puzzle(id));
    }
}

impl Progress {
    /// No release has nearly this many lessons and puzzles, and merging more would be slow.
    pub(super) fn is_plausible(&self) -> bool {
        self.lessons.len() + self.puzzles.len() <= 10_000
    }

    pub fn has_lesson(&self, id: &str) -> bool {
        self.lessons.iter().any(|done| done == id)
    }

    pub fn has_puzzle(&self, id: u16) -> bool {
        self.puzzles.contains(&id)
    }

    pub fn finish_lesson(&mut self, id: &str) {
        if !self.has_lesson(id) {
            self.lessons.push(id.into());
        }
    }

    pub fn solve_puzzle(&mut self, id: u16) {
        if !self.has_puzzle(id) {
            self.puzzles.push(id);
        }
    }
}
