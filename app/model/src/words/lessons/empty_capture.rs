use mancala_words::msg;

use super::{LessonText, kalah};
use crate::coach::Idea;

pub(super) fn text(idea: Idea) -> LessonText {
    match idea {
        Idea::Lone => LessonText {
            title: msg!(lesson_empty_lone),
            task: msg!(lesson_empty_lone_task),
            praise: msg!(lesson_empty_lone_praise),
            nudge: Some(msg!(lesson_empty_lone_nudge)),
        },
        Idea::Finish => LessonText {
            title: msg!(lesson_empty_finish),
            task: msg!(lesson_empty_finish_task),
            praise: msg!(lesson_empty_finish_praise),
            nudge: Some(msg!(lesson_empty_finish_nudge)),
        },
        _ => kalah::text(idea),
    }
}
