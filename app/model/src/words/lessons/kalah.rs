use mancala_words::msg;

use super::LessonText;
use crate::coach::Idea;

pub(super) fn text(idea: Idea) -> LessonText {
    match idea {
        Idea::Pass => LessonText {
            title: msg!(lesson_pass),
            task: msg!(lesson_pass_task),
            praise: msg!(lesson_pass_praise),
            nudge: Some(msg!(lesson_pass_nudge)),
        },
        Idea::Again => LessonText {
            title: msg!(lesson_again),
            task: msg!(lesson_again_task),
            praise: msg!(lesson_again_praise),
            nudge: Some(msg!(lesson_again_nudge)),
        },
        Idea::Capture => LessonText {
            title: msg!(lesson_capture),
            task: msg!(lesson_capture_task),
            praise: msg!(lesson_capture_praise),
            nudge: Some(msg!(lesson_capture_nudge)),
        },
        Idea::End => LessonText {
            title: msg!(lesson_end),
            task: msg!(lesson_end_task),
            praise: msg!(lesson_end_praise),
            nudge: None,
        },
        Idea::Chain => LessonText {
            title: msg!(lesson_chain),
            task: msg!(lesson_chain_task),
            praise: msg!(lesson_chain_praise),
            nudge: Some(msg!(lesson_chain_nudge)),
        },
        Idea::Trap => LessonText {
            title: msg!(lesson_trap),
            task: msg!(lesson_trap_task),
            praise: msg!(lesson_trap_praise),
            nudge: Some(msg!(lesson_trap_nudge)),
        },
        Idea::Defend => LessonText {
            title: msg!(lesson_defend),
            task: msg!(lesson_defend_task),
            praise: msg!(lesson_defend_praise),
            nudge: Some(msg!(lesson_defend_nudge)),
        },
        Idea::Hoard => LessonText {
            title: msg!(lesson_hoard),
            task: msg!(lesson_hoard_task),
            praise: msg!(lesson_hoard_praise),
            nudge: Some(msg!(lesson_hoard_nudge)),
        },
        Idea::Finish => LessonText {
            title: msg!(lesson_finish),
            task: msg!(lesson_finish_task),
            praise: msg!(lesson_finish_praise),
            nudge: Some(msg!(lesson_finish_nudge)),
        },
        _ => LessonText {
            title: msg!(lesson_sow),
            task: msg!(lesson_sow_task),
            praise: msg!(lesson_sow_praise),
            nudge: None,
        },
    }
}
