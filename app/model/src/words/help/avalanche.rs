use mancala_words::msg;

use super::{Guide, lesson, topic};
use crate::coach::Idea;

pub(super) static GUIDE: Guide = Guide {
    introduction: msg!(help_introduction),
    rules: &[
        lesson(msg!(help_rule_sow), msg!(help_rule_sow_text), Idea::Pass),
        lesson(
            msg!(help_avalanche_lift),
            msg!(help_avalanche_lift_text),
            Idea::Lift,
        ),
        lesson(
            msg!(help_avalanche_stop),
            msg!(help_avalanche_stop_text),
            Idea::Stop,
        ),
        lesson(
            msg!(help_rule_again),
            msg!(help_rule_again_text),
            Idea::Again,
        ),
        lesson(msg!(help_rule_end), msg!(help_rule_end_text), Idea::End),
        lesson(
            msg!(help_avalanche_return),
            msg!(help_avalanche_return_text),
            Idea::Return,
        ),
    ],
    tips: &[
        lesson(
            msg!(help_avalanche_chain),
            msg!(help_avalanche_chain_text),
            Idea::Chain,
        ),
        lesson(
            msg!(help_avalanche_big),
            msg!(help_avalanche_big_text),
            Idea::Big,
        ),
        lesson(
            msg!(help_avalanche_block),
            msg!(help_avalanche_block_text),
            Idea::Block,
        ),
        lesson(
            msg!(help_tip_finish),
            msg!(help_tip_finish_text),
            Idea::Finish,
        ),
    ],
    questions: &[
        topic(msg!(help_faq_play), msg!(help_faq_play_text)),
        topic(msg!(help_avalanche_short), msg!(help_avalanche_short_text)),
        topic(msg!(help_avalanche_ever), msg!(help_avalanche_ever_text)),
        topic(msg!(help_faq_fair), msg!(help_faq_fair_text)),
        topic(msg!(help_avalanche_first), msg!(help_avalanche_first_text)),
        topic(msg!(help_faq_draw), msg!(help_faq_draw_text)),
        topic(msg!(help_faq_strength), msg!(help_faq_strength_text)),
        topic(msg!(help_faq_room), msg!(help_faq_room_text)),
    ],
};
