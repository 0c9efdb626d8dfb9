use mancala_words::msg;

use super::{Guide, example, topic};

pub(super) static GUIDE: Guide = Guide {
    introduction: msg!(help_introduction),
    rules: &[
        example(msg!(help_rule_sow), msg!(help_rule_sow_text), "4", 5),
        example(msg!(help_rule_again), msg!(help_rule_again_text), "4", 3),
        example(
            msg!(help_rule_capture),
            msg!(help_rule_capture_text),
            "1,3,1,2,0,3,5/2,6,2,1,3,2,5/s",
            2,
        ),
        example(
            msg!(help_rule_end),
            msg!(help_rule_end_text),
            "0,0,0,0,0,2,20/1,0,2,0,0,1,10/s",
            6,
        ),
    ],
    tips: &[
        example(
            msg!(help_tip_count),
            msg!(help_tip_count_text),
            "2,0,0,3,2,1,6/3,2,2,3,4,2,6/s",
            6,
        ),
        example(
            msg!(help_tip_traps),
            msg!(help_tip_traps_text),
            "2,0,0,3,1,2,6/0,2,2,8,1,3,6/s",
            1,
        ),
        example(
            msg!(help_tip_hoard),
            msg!(help_tip_hoard_text),
            "0,1,0,0,0,7,17/0,0,0,0,0,1,22/s",
            2,
        ),
        example(
            msg!(help_tip_finish),
            msg!(help_tip_finish_text),
            "0,0,0,0,0,1,24/3,2,0,1,0,0,17/s",
            6,
        ),
    ],
    questions: &[
        topic(msg!(help_faq_play), msg!(help_faq_play_text)),
        topic(msg!(help_faq_rules), msg!(help_faq_rules_text)),
        topic(msg!(help_faq_draw), msg!(help_faq_draw_text)),
        topic(msg!(help_faq_opposite), msg!(help_faq_opposite_text)),
        topic(msg!(help_faq_lap), msg!(help_faq_lap_text)),
        topic(msg!(help_faq_fair), msg!(help_faq_fair_text)),
        topic(msg!(help_faq_levels), msg!(help_faq_levels_text)),
        topic(msg!(help_faq_room), msg!(help_faq_room_text)),
    ],
};
