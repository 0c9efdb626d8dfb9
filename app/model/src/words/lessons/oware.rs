use mancala_words::msg;

use super::{LessonText, kalah};
use crate::coach::Idea;

pub(super) fn text(idea: Idea) -> LessonText {
    match idea {
        Idea::Sow => LessonText {
            praise: msg!(lesson_oware_sow_praise),
            ..kalah::text(idea)
        },
        Idea::Lap => LessonText {
            title: msg!(lesson_oware_lap),
            task: msg!(lesson_oware_lap_task),
            praise: msg!(lesson_oware_lap_praise),
            nudge: Some(msg!(lesson_oware_lap_nudge)),
        },
        Idea::Capture => LessonText {
            title: msg!(lesson_oware_capture),
            task: msg!(lesson_oware_capture_task),
            praise: msg!(lesson_oware_capture_praise),
            nudge: Some(msg!(lesson_oware_capture_nudge)),
        },
        Idea::Run => LessonText {
            title: msg!(lesson_oware_run),
            task: msg!(lesson_oware_run_task),
            praise: msg!(lesson_oware_run_praise),
            nudge: Some(msg!(lesson_oware_run_nudge)),
        },
        Idea::Spare => LessonText {
            title: msg!(lesson_oware_spare),
            task: msg!(lesson_oware_spare_task),
            praise: msg!(lesson_oware_spare_praise),
            nudge: Some(msg!(lesson_oware_spare_nudge)),
        },
        Idea::Feed => LessonText {
            title: msg!(lesson_oware_feed),
            task: msg!(lesson_oware_feed_task),
            praise: msg!(lesson_oware_feed_praise),
            nudge: None,
        },
        Idea::Half => LessonText {
            title: msg!(lesson_oware_half),
            task: msg!(lesson_oware_half_task),
            praise: msg!(lesson_oware_half_praise),
            nudge: Some(msg!(lesson_oware_half_nudge)),
        },
        Idea::Starve => LessonText {
            title: msg!(lesson_oware_starve),
            task: msg!(lesson_oware_starve_task),
            praise: msg!(lesson_oware_starve_praise),
            nudge: Some(msg!(lesson_oware_starve_nudge)),
        },
        Idea::Repeat => LessonText {
            title: msg!(lesson_oware_repeat),
            task: msg!(lesson_oware_repeat_task),
            praise: msg!(lesson_oware_repeat_praise),
            nudge: Some(msg!(lesson_oware_repeat_nudge)),
        },
        Idea::Defend => LessonText {
            title: msg!(lesson_oware_defend),
            task: msg!(lesson_oware_defend_task),
            praise: msg!(lesson_oware_defend_praise),
            nudge: Some(msg!(lesson_oware_defend_nudge)),
        },
        Idea::Trap => LessonText {
            task: msg!(lesson_oware_trap_task),
            praise: msg!(lesson_oware_trap_praise),
            nudge: Some(msg!(lesson_oware_trap_nudge)),
            ..kalah::text(idea)
        },
        Idea::Big => LessonText {
            title: msg!(lesson_oware_big),
            task: msg!(lesson_oware_big_task),
            praise: msg!(lesson_oware_big_praise),
            nudge: Some(msg!(lesson_oware_big_nudge)),
        },
        _ => kalah::text(idea),
    }
}
