use mancala_engine::{Pit, Position, Rules};
use serde::{Deserialize, Serialize};

use super::format::{Kind, Save};
use crate::calendar::Day;

/// What the player has solved, and what waits to be.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    lessons: Vec<String>,
    puzzles: Vec<u16>,
    /// Each puzzle whose answer was shown, and the last day on which it was.
    shown: Vec<(u16, Day)>,
    dailies: Vec<Daily>,
    /// Oldest first.
    mistakes: Vec<Mistake>,
    /// The positions of mistakes that have been solved, so that a review does not bring them back.
    mended: Vec<Position>,
}

/// How one day's puzzle went. Of two records of a day, the greater stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Daily {
    pub day: Day,
    pub solved: bool,
    pub misses: u8,
}

/// A move that is proven to have thrown away a win or a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub position: Position,
    pub best: Pit,
    /// The best pit wins. Otherwise it draws.
    pub wins: bool,
    /// The last day on which its answer was shown.
    pub shown: Option<Day>,
}

impl Save for Progress {
    const KIND: Kind = Kind::Progress;

    fn apply(&mut self, _: &Self, changed: Self) {
        changed.lessons.iter().for_each(|id| self.finish_lesson(id));
        changed.puzzles.iter().for_each(|&id| self.solve_puzzle(id));
        for (id, day) in changed.shown {
            self.show_puzzle(id, day);
        }
        changed.dailies.iter().for_each(|&it| self.record(it));
        changed.mended.iter().for_each(|&it| self.mend(it));
        changed.mistakes.iter().for_each(|&it| self.add_mistake(it));
    }
}

impl Progress {
    /// In each list. It is 27 years of daily puzzles, and merging more would be slow.
    pub const MAX_ENTRIES: usize = 10_000;
    /// A review's new mistake pushes the oldest off a list of this many.
    pub const MAX_MISTAKES: usize = 30;

    pub(super) fn is_plausible(&self) -> bool {
        let lengths = [
            self.lessons.len() + self.puzzles.len(),
            self.shown.len(),
            self.dailies.len(),
            self.mistakes.len(),
            self.mended.len(),
        ];
        lengths.iter().all(|&length| length <= Self::MAX_ENTRIES)
    }

    pub fn has_lesson(&self, id: &str) -> bool {
        self.lessons.iter().any(|done| done == id)
    }

    /// Kalah's lessons go by their bare names, and the others' as `oware/sow`.
    pub fn lesson_id(rules: Rules, name: &str) -> String {
        match rules {
            Rules::Kalah => name.into(),
            _ => [rules.as_str(), name].join("/"),
        }
    }

    pub fn lessons_done(&self, rules: Rules) -> usize {
        let game = |id| str::split_once(id, '/').map_or(Rules::Kalah.as_str(), |(game, _)| game);
        self.lessons
            .iter()
            .filter(|id| game(id) == rules.as_str())
            .count()
    }

    pub fn finish_lesson(&mut self, id: &str) {
        if !self.has_lesson(id) {
            self.lessons.push(id.into());
        }
    }

    pub fn has_puzzle(&self, id: u16) -> bool {
        self.puzzles.contains(&id)
    }

    pub fn solve_puzzle(&mut self, id: u16) {
        if !self.has_puzzle(id) {
            self.puzzles.push(id);
        }
    }

    /// Whether the puzzle's answer was shown on `day` or later.
    pub fn was_shown(&self, id: u16, day: Day) -> bool {
        self.shown.iter().any(|&(it, on)| it == id && on >= day)
    }

    pub fn show_puzzle(&mut self, id: u16, day: Day) {
        match self.shown.iter_mut().find(|(it, _)| *it == id) {
            Some((_, last)) => *last = day.max(*last),
            None => self.shown.push((id, day)),
        }
    }

    pub fn daily(&self, day: Day) -> Daily {
        let found = self.dailies.iter().rfind(|it| it.day == day).copied();
        found.unwrap_or(Daily {
            day,
            solved: false,
            misses: 0,
        })
    }

    pub fn has_daily(&self, day: Day) -> bool {
        self.daily(day).solved
    }

    /// Once a day's puzzle is solved, playing it again changes nothing.
    pub fn miss_daily(&mut self, day: Day) {
        let mut daily = self.daily(day);
        daily.misses = daily.misses.saturating_add((!daily.solved).into());
        self.record(daily);
    }

    pub fn solve_daily(&mut self, day: Day) {
        let mut daily = self.daily(day);
        daily.solved = true;
        self.record(daily);
    }

    fn record(&mut self, daily: Daily) {
        match self.dailies.iter_mut().rfind(|it| it.day == daily.day) {
            Some(known) => *known = daily.max(*known),
            None => self.dailies.push(daily),
        }
    }

    /// Days in a row whose puzzle is solved. It lasts while today's is still to do, and someone who
    /// has flown west may have done tomorrow's already.
    pub fn streak(&self, today: Day) -> u32 {
        let days = (0..=today.plus(1).0).rev().map(Day);
        days.skip_while(|&day| day >= today && !self.has_daily(day))
            .take_while(|&day| self.has_daily(day))
            .count() as u32
    }

    /// Those that wait, oldest first. One that was edited into nonsense is passed over.
    pub fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        let mistakes = self.mistakes.iter().copied();
        mistakes.filter(|it| it.position.sow(it.best).is_ok())
    }

    pub fn mistakes_waiting(&self) -> usize {
        self.mistakes().count()
    }

    pub fn has_mended(&self, position: Position) -> bool {
        self.mended.contains(&position)
    }

    pub fn knows_mistake(&self, position: Position) -> bool {
        self.has_mended(position) || self.mistakes.iter().any(|it| it.position == position)
    }

    pub fn remember(&mut self, mistake: Mistake) {
        if !self.knows_mistake(mistake.position) && self.mistakes.len() >= Self::MAX_MISTAKES {
            self.mistakes.remove(0);
        }
        self.add_mistake(mistake);
    }

    fn add_mistake(&mut self, mistake: Mistake) {
        let mut waiting = self.mistakes.iter_mut();
        if let Some(known) = waiting.find(|it| it.position == mistake.position) {
            known.shown = known.shown.max(mistake.shown);
        } else if !self.has_mended(mistake.position) {
            self.mistakes.push(mistake);
        }
    }

    pub fn mend(&mut self, position: Position) {
        self.mistakes.retain(|it| it.position != position);
        if !self.has_mended(position) {
            self.mended.push(position);
        }
    }
}
