//! What a drill counts for. One whose answer has been shown counts for nothing until the next day.

use mancala_engine::Puzzle;

use crate::calendar::Day;
use crate::saves::{Mistake, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Puzzle(Puzzle),
    Daily(Puzzle),
    Mistake(Mistake),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub subject: Subject,
    /// The day on which it was opened, which it belongs to however long it stays open.
    pub day: Day,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Open,
    Shown,
    Solved,
}

impl Standing {
    pub fn of_daily(progress: &Progress, day: Day) -> Self {
        let was_shown = progress.was_shown(Puzzle::daily_id(day.0), day);
        Self::new(progress.has_daily(day), was_shown)
    }

    fn new(is_solved: bool, was_shown: bool) -> Self {
        match (is_solved, was_shown) {
            (true, _) => Self::Solved,
            (_, true) => Self::Shown,
            _ => Self::Open,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Missed,
    Shown(Day),
    Finished,
}

impl Exercise {
    pub fn standing(self, progress: &Progress) -> Standing {
        let (is_solved, was_shown) = match self.subject {
            Subject::Puzzle(Puzzle { id, .. }) => {
                (progress.has_puzzle(id), progress.was_shown(id, self.day))
            }
            Subject::Daily(Puzzle { id, .. }) => {
                let was_shown = progress.was_shown(id, self.day);
                (progress.has_daily(self.day), was_shown)
            }
            Subject::Mistake(Mistake { position, .. }) => {
                let waiting = progress.mistakes().find(|it| it.position == position);
                let shown = waiting.and_then(|it| it.shown);
                (progress.has_mended(position), shown >= Some(self.day))
            }
        };
        Standing::new(is_solved, was_shown)
    }

    /// Whether being shown the answer would cost the player a streak.
    pub fn holds_a_streak(self, progress: &Progress) -> bool {
        let (Subject::Puzzle(puzzle) | Subject::Daily(puzzle)) = self.subject else {
            return false;
        };
        // The day's puzzle is also in one of the sets.
        puzzle.id == Puzzle::daily_id(self.day.0)
            && Standing::of_daily(progress, self.day) == Standing::Open
            && progress.streak(self.day) > 0
    }

    pub fn record(self, event: Event, progress: &mut Progress) {
        match (event, self.subject) {
            (Event::Shown(today), Subject::Puzzle(puzzle) | Subject::Daily(puzzle)) => {
                progress.show_puzzle(puzzle.id, today.max(self.day));
            }
            (Event::Shown(today), Subject::Mistake(mistake)) => {
                let shown = Some(today.max(self.day));
                progress.remember(Mistake { shown, ..mistake });
            }
            _ if self.standing(progress) != Standing::Open => {}
            (Event::Missed, Subject::Daily(_)) => progress.miss_daily(self.day),
            (Event::Missed, _) => {}
            (Event::Finished, Subject::Puzzle(puzzle)) => progress.solve_puzzle(puzzle.id),
            (Event::Finished, Subject::Daily(_)) => progress.solve_daily(self.day),
            (Event::Finished, Subject::Mistake(mistake)) => progress.mend(mistake.position),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: Day = Day(20_878);

    fn subjects() -> [Subject; 3] {
        let puzzle = Puzzle::daily(DAY.0).unwrap();
        let mistake = Mistake {
            position: puzzle.position,
            best: puzzle.answer,
            wins: true,
            shown: None,
        };
        [
            Subject::Puzzle(puzzle),
            Subject::Daily(puzzle),
            Subject::Mistake(mistake),
        ]
    }

    #[test]
    fn what_was_shown_counts_only_when_it_is_solved_on_a_later_day() {
        for subject in subjects() {
            let mut progress = Progress::default();
            let on = |day| Exercise { subject, day };
            on(DAY).record(Event::Shown(DAY), &mut progress);
            for (day, standing) in [
                (DAY, Standing::Shown),
                (DAY.plus(-1), Standing::Shown),
                (DAY.plus(1), Standing::Solved),
            ] {
                on(day).record(Event::Finished, &mut progress);
                assert_eq!(on(day).standing(&progress), standing);
            }
        }
    }

    #[test]
    fn a_streak_hangs_on_the_daily_puzzle_wherever_it_is_opened() {
        let mut progress = Progress::default();
        let holds = |progress: &Progress, day| {
            subjects().map(|subject| Exercise { subject, day }.holds_a_streak(progress))
        };
        assert_eq!(holds(&progress, DAY), [false; 3]);
        progress.solve_daily(DAY.plus(-1));
        assert_eq!(holds(&progress, DAY), [true, true, false]);
        progress.solve_daily(DAY);
        assert_eq!(holds(&progress, DAY), [false; 3]);
        assert!(!holds(&progress, DAY.plus(1))[0]);
    }

    #[test]
    fn the_daily_puzzle_and_its_twin_in_a_set_are_solved_apart_but_shown_together() {
        let [in_set, daily, _] = subjects().map(|subject| Exercise { subject, day: DAY });
        for (one, other) in [(in_set, daily), (daily, in_set)] {
            let mut progress = Progress::default();
            one.record(Event::Finished, &mut progress);
            assert_eq!(other.standing(&progress), Standing::Open);
            one.record(Event::Shown(DAY), &mut progress);
            assert_eq!(one.standing(&progress), Standing::Solved);
            assert_eq!(other.standing(&progress), Standing::Shown);
        }
    }
}
