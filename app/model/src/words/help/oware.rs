use mancala_words::msg;

use super::{Guide, lesson, topic};
use crate::coach::Idea;

pub(super) static GUIDE: Guide = Guide {
    introduction: msg!(help_oware_introduction),
    rules: &[
        lesson(msg!(help_oware_sow), msg!(help_oware_sow_text), Idea::Sow),
        lesson(msg!(help_oware_lap), msg!(help_oware_lap_text), Idea::Lap),
        lesson(
            msg!(help_oware_capture),
            msg!(help_oware_capture_text),
            Idea::Capture,
        ),
        lesson(msg!(help_oware_run), msg!(help_oware_run_text), Idea::Run),
        lesson(
            msg!(help_oware_spare),
            msg!(help_oware_spare_text),
            Idea::Spare,
        ),
        lesson(
            msg!(help_oware_feed),
            msg!(help_oware_feed_text),
            Idea::Feed,
        ),
        lesson(
            msg!(help_oware_half),
            msg!(help_oware_half_text),
            Idea::Half,
        ),
        lesson(
            msg!(help_oware_repeat),
            msg!(help_oware_repeat_text),
            Idea::Repeat,
        ),
    ],
    tips: &[
        lesson(
            msg!(help_oware_defend),
            msg!(help_oware_defend_text),
            Idea::Defend,
        ),
        lesson(
            msg!(help_oware_trap),
            msg!(help_oware_trap_text),
            Idea::Trap,
        ),
        lesson(msg!(help_oware_big), msg!(help_oware_big_text), Idea::Big),
        lesson(
            msg!(help_oware_starve),
            msg!(help_oware_starve_text),
            Idea::Starve,
        ),
    ],
    questions: &[
        topic(msg!(help_faq_play), msg!(help_faq_play_text)),
        topic(msg!(help_oware_short), msg!(help_oware_short_text)),
        topic(msg!(help_oware_closed), msg!(help_oware_closed_text)),
        topic(msg!(help_oware_same), msg!(help_oware_same_text)),
        topic(msg!(help_oware_ever), msg!(help_oware_ever_text)),
        topic(msg!(help_oware_draw), msg!(help_oware_draw_text)),
        topic(msg!(help_faq_strength), msg!(help_faq_strength_text)),
        topic(msg!(help_faq_room), msg!(help_faq_room_text)),
    ],
};
