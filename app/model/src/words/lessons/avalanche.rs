use mancala_words::msg;

use super::{LessonText, kalah};
use crate::coach::Idea;

pub(super) fn text(idea: Idea) -> LessonText {
    match idea {
        Idea::Sow => LessonText {
            praise: msg!(lesson_avalanche_sow_praise),
            ..kalah::text(idea)
        },
        Idea::Lift => LessonText {
            title: msg!(lesson_avalanche_lift),
            task: msg!(lesson_avalanche_lift_task),
            praise: msg!(lesson_avalanche_lift_praise),
            nudge: Some(msg!(lesson_avalanche_lift_nudge)),
        },
        Idea::Across => LessonText {
            title: msg!(lesson_avalanche_across),
            task: msg!(lesson_avalanche_across_task),
            praise: msg!(lesson_avalanche_across_praise),
            nudge: Some(msg!(lesson_avalanche_across_nudge)),
        },
        Idea::Stop => LessonText {
            title: msg!(lesson_avalanche_stop),
            task: msg!(lesson_avalanche_stop_task),
            praise: msg!(lesson_avalanche_stop_praise),
            nudge: Some(msg!(lesson_avalanche_stop_nudge)),
        },
        Idea::Return => LessonText {
            title: msg!(lesson_avalanche_return),
            task: msg!(lesson_avalanche_return_task),
            praise: msg!(lesson_avalanche_return_praise),
            nudge: None,
        },
        Idea::Big => LessonText {
            title: msg!(lesson_avalanche_big),
            task: msg!(lesson_avalanche_big_task),
            praise: msg!(lesson_avalanche_big_praise),
            nudge: Some(msg!(lesson_avalanche_big_nudge)),
        },
        Idea::Chain => LessonText {
            task: msg!(lesson_avalanche_chain_task),
            praise: msg!(lesson_avalanche_chain_praise),
            nudge: Some(msg!(lesson_avalanche_chain_nudge)),
            ..kalah::text(idea)
        },
        Idea::Block => LessonText {
            title: msg!(lesson_avalanche_block),
            task: msg!(lesson_avalanche_block_task),
            praise: msg!(lesson_avalanche_block_praise),
            nudge: Some(msg!(lesson_avalanche_block_nudge)),
        },
        Idea::Finish => LessonText {
            nudge: Some(msg!(lesson_avalanche_finish_nudge)),
            ..kalah::text(idea)
        },
        _ => kalah::text(idea),
    }
}
