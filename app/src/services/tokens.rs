//! The secrets that prove this player's seats.

use mancala_model::saves::Rooms;
use mancala_protocol::Code;

use super::saves;
use crate::browser::{random, storage};

const MADE_HERE: &str = "mancala.made-here";

/// This browser's token, saved before anyone else sees it.
pub fn for_device() -> String {
    let new = || saves::update(|rooms: &mut Rooms| rooms.token.insert(random::token()).clone());
    saves::load::<Rooms>().token.unwrap_or_else(new)
}

fn tab_key(code: &Code) -> String {
    format!("mancala.tab-token.v1.{code}")
}

/// The token with which this tab alone plays the other side of a room, if it does.
pub fn for_tab(code: &Code) -> Option<String> {
    storage::get_for_tab(&tab_key(code))
}

pub fn make_for_tab(code: &Code) -> String {
    let token = random::token();
    storage::set_for_tab(&tab_key(code), &token);
    token
}

pub fn forget_for_tab(code: &Code) {
    storage::remove_for_tab(&tab_key(code));
}

/// Notes that this very tab made the room, so that it is not taken for a second one.
pub fn note_made_here(code: &Code) {
    storage::set_for_tab(MADE_HERE, code.as_str());
}

pub fn was_made_here(code: &Code) -> bool {
    storage::get_for_tab(MADE_HERE).as_deref() == Some(code.as_str())
}
