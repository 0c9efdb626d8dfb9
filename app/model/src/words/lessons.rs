//! What each lesson says.

mod avalanche;
mod empty_capture;
mod kalah;
mod mangala;
mod oware;

use mancala_engine::Rules;
use mancala_words::{Message, t};

use crate::coach::{Lesson, LessonState};

#[derive(Clone, Copy)]
pub struct LessonText {
    pub title: Message,
    task: Message,
    praise: Message,
    /// `None` where every legal pit is right.
    nudge: Option<Message>,
}

impl LessonText {
    pub fn prompt(&self, state: LessonState) -> String {
        match state {
            LessonState::Solved => self.praise,
            LessonState::Missed => self.nudge.unwrap_or(self.task),
            LessonState::Open => self.task,
        }
        .text()
    }

    /// The name of a link to the lesson with this `number`.
    pub fn link(&self, number: usize, is_done: bool) -> String {
        let title = self.title.text();
        if is_done {
            t!(lesson_link_done, number, title)
        } else {
            t!(lesson_link, number, title)
        }
    }
}

/// A game with no words of its own for an idea has Kalah's.
pub fn text(lesson: &Lesson) -> LessonText {
    match lesson.rules {
        Rules::EmptyCapture => empty_capture::text(lesson.idea),
        Rules::Avalanche => avalanche::text(lesson.idea),
        Rules::Oware => oware::text(lesson.idea),
        Rules::Mangala => mangala::text(lesson.idea),
        _ => kalah::text(lesson.idea),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::Course;

    #[test]
    fn each_lesson_of_a_course_has_short_words_of_its_own() {
        for rules in Rules::ALL {
            let mut titles = Vec::new();
            for text in Course::of(rules).lessons().map(|it| text(&it)) {
                assert!(!titles.contains(&text.title.text()), "{rules}");
                titles.push(text.title.text());
                for state in [LessonState::Open, LessonState::Solved, LessonState::Missed] {
                    let prompt = text.prompt(state);
                    assert!(prompt.chars().count() <= 70, "{prompt}");
                }
            }
        }
    }
}
