//! The help page.

use mancala_words::{Message, msg};

/// A paragraph with a heading, and perhaps a board: a position and the sowings played from it.
pub struct Topic {
    pub title: Message,
    pub text: Message,
    pub picture: Option<(&'static str, &'static str)>,
}

const fn plain(title: Message, text: Message) -> Topic {
    Topic {
        title,
        text,
        picture: None,
    }
}

const fn pictured(
    title: Message,
    text: Message,
    start: &'static str,
    moves: &'static str,
) -> Topic {
    Topic {
        title,
        text,
        picture: Some((start, moves)),
    }
}

pub static RULES: [Topic; 4] = [
    pictured(msg!(help_rule_sow), msg!(help_rule_sow_text), "4", "5"),
    pictured(msg!(help_rule_again), msg!(help_rule_again_text), "4", "3"),
    pictured(
        msg!(help_rule_capture),
        msg!(help_rule_capture_text),
        "1,3,1,2,0,3,5/2,6,2,1,3,2,5/s",
        "2",
    ),
    pictured(
        msg!(help_rule_end),
        msg!(help_rule_end_text),
        "0,0,0,0,0,2,20/1,0,2,0,0,1,10/s",
        "6",
    ),
];

pub static CONTROLS: [Topic; 3] = [
    plain(msg!(help_control_pointer), msg!(help_control_pointer_text)),
    plain(msg!(help_control_marks), msg!(help_control_marks_text)),
    plain(msg!(help_control_readers), msg!(help_control_readers_text)),
];

pub static TIPS: [Topic; 4] = [
    pictured(
        msg!(help_tip_count),
        msg!(help_tip_count_text),
        "2,0,0,3,2,1,6/3,2,2,3,4,2,6/s",
        "",
    ),
    pictured(
        msg!(help_tip_traps),
        msg!(help_tip_traps_text),
        "2,0,0,3,1,2,6/0,2,2,8,1,3,6/s",
        "",
    ),
    pictured(
        msg!(help_tip_hoard),
        msg!(help_tip_hoard_text),
        "0,1,0,0,0,7,17/0,0,0,0,0,1,22/s",
        "",
    ),
    pictured(
        msg!(help_tip_finish),
        msg!(help_tip_finish_text),
        "0,0,0,0,2,1,22/3,2,0,1,0,0,17/s",
        "",
    ),
];

pub static QUESTIONS: [Topic; 7] = [
    plain(msg!(help_faq_play), msg!(help_faq_play_text)),
    plain(msg!(help_faq_rules), msg!(help_faq_rules_text)),
    plain(msg!(help_faq_draw), msg!(help_faq_draw_text)),
    plain(msg!(help_faq_opposite), msg!(help_faq_opposite_text)),
    plain(msg!(help_faq_levels), msg!(help_faq_levels_text)),
    plain(msg!(help_faq_room), msg!(help_faq_room_text)),
    plain(msg!(help_faq_proven), msg!(help_faq_proven_text)),
];
