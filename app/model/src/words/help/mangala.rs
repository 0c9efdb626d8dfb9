use mancala_words::msg;

use super::{Guide, lesson, topic};
use crate::coach::Idea;

pub(super) static GUIDE: Guide = Guide {
    introduction: msg!(help_introduction),
    rules: &[
        lesson(
            msg!(help_mangala_sow),
            msg!(help_mangala_sow_text),
            Idea::Sow,
        ),
        lesson(
            msg!(help_mangala_single),
            msg!(help_mangala_single_text),
            Idea::Single,
        ),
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
            msg!(help_mangala_even),
            msg!(help_mangala_even_text),
            Idea::Even,
        ),
        lesson(
            msg!(help_mangala_end),
            msg!(help_mangala_end_text),
            Idea::End,
        ),
    ],
    tips: &[
        lesson(
            msg!(help_mangala_chain),
            msg!(help_mangala_chain_text),
            Idea::Chain,
        ),
        lesson(
            msg!(help_mangala_defend),
            msg!(help_mangala_defend_text),
            Idea::Defend,
        ),
        lesson(
            msg!(help_mangala_race),
            msg!(help_mangala_race_text),
            Idea::Finish,
        ),
        lesson(
            msg!(help_mangala_careful),
            msg!(help_mangala_careful_text),
            Idea::Careful,
        ),
    ],
    questions: &[
        topic(msg!(help_faq_play), msg!(help_faq_play_text)),
        topic(msg!(help_mangala_short), msg!(help_mangala_short_text)),
        topic(msg!(help_mangala_match), msg!(help_mangala_match_text)),
        topic(msg!(help_faq_draw), msg!(help_faq_draw_text)),
        topic(msg!(help_faq_opposite), msg!(help_faq_opposite_text)),
        topic(msg!(help_faq_strength), msg!(help_faq_strength_text)),
        topic(msg!(help_faq_room), msg!(help_faq_room_text)),
    ],
};
