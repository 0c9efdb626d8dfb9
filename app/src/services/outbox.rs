//! Sowings, resignations and rematches, saved on the device until the relay has them.
//!
//! A room's page sends its own, and [`super::background`] those of every other room. In a tab that
//! plays the other side of a room, these functions are about that side.

use mancala_model::online::delivery;
use mancala_model::saves::{Command, Outbox, Rooms, Unsent};
use mancala_model::words;
use mancala_protocol::{ClientMessage, Code, RoomView};

use super::{notices, saves, tokens};
use crate::browser::clock;

/// Call it before showing `command`. A repeat, a second sowing at one ply, and any other kind of
/// message are ignored.
pub fn put(code: &Code, command: ClientMessage) {
    let Some(command) = Command::of(&command) else {
        return;
    };
    let (token, rooms) = (tokens::for_tab(code), saves::load::<Rooms>());
    let room = rooms.known(code).filter(|_| token.is_none());
    let unsent = Unsent {
        code: code.clone(),
        rival: room.and_then(|room| room.rival.clone()),
        token,
        command,
        at: clock::now_ms(),
    };
    saves::update(|outbox: &mut Outbox| outbox.put(unsent));
}

/// A room's commands in order. It subscribes to changes, in this tab and in others.
pub fn waiting(code: &Code) -> Vec<ClientMessage> {
    let commands = saves::follow::<Outbox>().commands(code, tokens::for_tab(code).as_deref());
    commands.into_iter().map(Command::message).collect()
}

/// Drops the commands that `room` shows, and those that it rules out, which it explains.
pub fn settle(code: &Code, room: &RoomView) {
    let token = tokens::for_tab(code);
    change(&mut |outbox| {
        for (unsent, loss) in delivery::settle(outbox, code, token.as_deref(), room) {
            notices::show(words::outbox::lost(&unsent, loss));
        }
    });
}

/// Drops all of a room's commands, after a final refusal. The caller says why.
pub fn discard(code: &Code) {
    let token = tokens::for_tab(code);
    change(&mut |outbox| outbox.retain(&mut |unsent| !unsent.is_for(code, token.as_deref())));
}

/// Most messages from a room change nothing, and then nothing is written.
pub(super) fn change(change: &mut dyn FnMut(&mut Outbox)) {
    let before: Outbox = saves::load();
    let mut after = before.clone();
    change(&mut after);
    if after != before {
        saves::update(|outbox: &mut Outbox| *outbox = after);
    }
}
