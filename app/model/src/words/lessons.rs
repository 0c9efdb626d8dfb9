//! What each lesson says.

use mancala_words::{Message, msg, t};

use crate::coach::{LESSONS, LessonState};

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

/// In the order of [`LESSONS`].
pub static TEXTS: [LessonText; LESSONS.len()] = [
    LessonText {
        title: msg!(lesson_sow),
        task: msg!(lesson_sow_task),
        praise: msg!(lesson_sow_praise),
        nudge: None,
    },
    LessonText {
        title: msg!(lesson_pass),
        task: msg!(lesson_pass_task),
        praise: msg!(lesson_pass_praise),
        nudge: Some(msg!(lesson_pass_nudge)),
    },
    LessonText {
        title: msg!(lesson_again),
        task: msg!(lesson_again_task),
        praise: msg!(lesson_again_praise),
        nudge: Some(msg!(lesson_again_nudge)),
    },
    LessonText {
        title: msg!(lesson_capture),
        task: msg!(lesson_capture_task),
        praise: msg!(lesson_capture_praise),
        nudge: Some(msg!(lesson_capture_nudge)),
    },
    LessonText {
        title: msg!(lesson_end),
        task: msg!(lesson_end_task),
        praise: msg!(lesson_end_praise),
        nudge: None,
    },
    LessonText {
        title: msg!(lesson_chain),
        task: msg!(lesson_chain_task),
        praise: msg!(lesson_chain_praise),
        nudge: Some(msg!(lesson_chain_nudge)),
    },
    LessonText {
        title: msg!(lesson_trap),
        task: msg!(lesson_trap_task),
        praise: msg!(lesson_trap_praise),
        nudge: Some(msg!(lesson_trap_nudge)),
    },
    LessonText {
        title: msg!(lesson_defend),
        task: msg!(lesson_defend_task),
        praise: msg!(lesson_defend_praise),
        nudge: Some(msg!(lesson_defend_nudge)),
    },
    LessonText {
        title: msg!(lesson_hoard),
        task: msg!(lesson_hoard_task),
        praise: msg!(lesson_hoard_praise),
        nudge: Some(msg!(lesson_hoard_nudge)),
    },
    LessonText {
        title: msg!(lesson_finish),
        task: msg!(lesson_finish_task),
        praise: msg!(lesson_finish_praise),
        nudge: Some(msg!(lesson_finish_nudge)),
    },
];
