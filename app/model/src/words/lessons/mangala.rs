use mancala_words::msg;

use super::{LessonText, kalah};
use crate::coach::Idea;

pub(super) fn text(idea: Idea) -> LessonText {
    match idea {
        Idea::Sow => LessonText {
            praise: msg!(lesson_mangala_sow_praise),
            ..kalah::text(idea)
        },
        Idea::Single => LessonText {
            title: msg!(lesson_mangala_single),
            task: msg!(lesson_mangala_single_task),
            praise: msg!(lesson_mangala_single_praise),
            nudge: Some(msg!(lesson_mangala_single_nudge)),
        },
        Idea::Pass => LessonText {
            nudge: Some(msg!(lesson_mangala_pass_nudge)),
            ..kalah::text(idea)
        },
        Idea::Again => LessonText {
            nudge: Some(msg!(lesson_mangala_again_nudge)),
            ..kalah::text(idea)
        },
        Idea::Even => LessonText {
            title: msg!(lesson_mangala_even),
            task: msg!(lesson_mangala_even_task),
            praise: msg!(lesson_mangala_even_praise),
            nudge: Some(msg!(lesson_mangala_even_nudge)),
        },
        Idea::End => LessonText {
            title: msg!(lesson_mangala_end),
            task: msg!(lesson_mangala_end_task),
            praise: msg!(lesson_mangala_end_praise),
            nudge: None,
        },
        Idea::Careful => LessonText {
            title: msg!(lesson_mangala_careful),
            task: msg!(lesson_mangala_careful_task),
            praise: msg!(lesson_mangala_careful_praise),
            nudge: Some(msg!(lesson_mangala_careful_nudge)),
        },
        Idea::Chain => LessonText {
            praise: msg!(lesson_mangala_chain_praise),
            ..kalah::text(idea)
        },
        Idea::Defend => LessonText {
            title: msg!(lesson_mangala_defend),
            task: msg!(lesson_mangala_defend_task),
            praise: msg!(lesson_mangala_defend_praise),
            nudge: Some(msg!(lesson_mangala_defend_nudge)),
        },
        Idea::Finish => LessonText {
            title: msg!(lesson_mangala_finish),
            task: msg!(lesson_mangala_finish_task),
            praise: msg!(lesson_mangala_finish_praise),
            nudge: Some(msg!(lesson_mangala_finish_nudge)),
        },
        _ => kalah::text(idea),
    }
}
