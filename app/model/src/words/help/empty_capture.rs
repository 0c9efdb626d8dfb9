use mancala_words::msg;

use super::{Guide, lesson, topic};
use crate::coach::Idea;

pub(super) static GUIDE: Guide = Guide {
    introduction: msg!(help_introduction),
    rules: &[
        lesson(msg!(help_rule_sow), msg!(help_rule_sow_text), Idea::Sow),
        lesson(
            msg!(help_rule_again),
            msg!(help_rule_again_text),
            Idea::Again,
        ),
        lesson(
            msg!(help_rule_capture),
            msg!(help_rule_capture_text),
            Idea::Capture,
        ),
        lesson(
            msg!(help_empty_lone),
            msg!(help_empty_lone_text),
            Idea::Lone,
        ),
        lesson(msg!(help_rule_end), msg!(help_rule_end_text), Idea::End),
    ],
    tips: &[
        lesson(msg!(help_tip_count), msg!(help_tip_count_text), Idea::Chain),
        lesson(
            msg!(help_empty_every),
            msg!(help_empty_every_text),
            Idea::Finish,
        ),
        lesson(
            msg!(help_tip_traps),
            msg!(help_tip_traps_text),
            Idea::Defend,
        ),
        lesson(msg!(help_tip_finish), msg!(help_tip_finish_text), Idea::End),
    ],
    questions: &[
        topic(msg!(help_faq_play), msg!(help_faq_play_text)),
        topic(msg!(help_empty_short), msg!(help_empty_short_text)),
        topic(msg!(help_faq_draw), msg!(help_faq_draw_text)),
        topic(msg!(help_faq_lap), msg!(help_faq_lap_text)),
        topic(msg!(help_faq_fair), msg!(help_faq_fair_text)),
        topic(msg!(help_faq_strength), msg!(help_faq_strength_text)),
        topic(msg!(help_faq_room), msg!(help_faq_room_text)),
    ],
};
