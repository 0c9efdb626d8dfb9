//! What is said of a command that has not reached the relay.

use mancala_words::{Person, msg, t};

use super::join::sentences;
use crate::online::delivery::Loss;
use crate::saves::{Command, Unsent};
use crate::seating::given_name;

fn rival(unsent: &Unsent) -> Person {
    unsent.rival.as_deref().map_or(Person::Friend, given_name)
}

/// `is_durable` if it would survive a reload.
pub fn waiting(unsent: &Unsent, is_durable: bool) -> String {
    let what = match unsent.command {
        Command::Sow { .. } => msg!(unsent_move),
        Command::Resign { .. } => msg!(unsent_resignation),
        Command::Rematch { .. } => msg!(unsent_rematch),
    };
    let then = match is_durable {
        true => msg!(unsent_safe),
        false => msg!(unsent_unsaved),
    };
    sentences(&[what.text(), then.text()])
}

pub fn needs_room(unsent: &Unsent) -> String {
    t!(unsent_needs_room, who: rival(unsent))
}

pub fn lost(unsent: &Unsent, loss: Loss) -> String {
    let who = rival(unsent);
    let what = match unsent.command {
        Command::Sow { .. } => t!(lost_move, who),
        Command::Resign { .. } => t!(lost_resignation, who),
        Command::Rematch { .. } => t!(lost_rematch, who),
    };
    let why = match loss {
        Loss::GameOver => msg!(lost_game_over),
        Loss::MovedOn => msg!(lost_moved_on),
        Loss::SeatGone => msg!(lost_seat_gone),
    };
    sentences(&[what, why.text()])
}
