//! How games and rooms are described in lists.

use mancala_engine::{Settings, Side};
use mancala_words::{Person, msg, t};

use super::join::facts;
use super::{play, settings};
use crate::online::RoomStatus;
use crate::saves::{KnownRoom, Mode, Preferences, SavedGame};

pub fn computer_choices(prefs: &Preferences) -> String {
    let (level, seeds) = (settings::level(prefs.level), prefs.seeds.get());
    match prefs.first {
        Side::South => t!(home_computer_you_first, level, seeds),
        Side::North => t!(home_computer_it_first, level, seeds),
    }
}

pub fn opponent(saved: &SavedGame) -> String {
    match (saved.mode, saved.level) {
        (Mode::Online, _) => {
            t!(list_online, who: saved.rival.clone().map_or(Person::Friend, Person::Named))
        }
        (_, Some(level)) => t!(list_computer, level: settings::level(level)),
        (_, None) => t!(list_friend),
    }
}

/// Where a game stands, and how it was played.
pub fn standing(saved: &SavedGame) -> String {
    let (position, side) = (saved.game.position(), saved.side);
    let mut parts = vec![match saved.result() {
        Some(result) => play::result(&saved.seating(), &position, result),
        None => t!(list_score, own: position.store(side), other: position.store(side.rival())),
    }];
    parts.push(match Settings::of(&saved.game.start()) {
        Some(settings) => t!(seeds, seeds: settings.seeds.get()),
        None => t!(list_set_position),
    });
    parts.extend(saved.hinted.then(|| t!(list_hinted)));
    parts.extend(saved.undone.then(|| t!(list_undone)));
    facts(&parts)
}

pub fn room(room: &KnownRoom, status: Option<RoomStatus>) -> String {
    let with = match &room.rival {
        Some(rival) => t!(list_room_with, rival),
        None => t!(list_room_unnamed),
    };
    let status = match status {
        None => return with,
        Some(RoomStatus::Lobby) => msg!(list_room_lobby),
        Some(RoomStatus::YourTurn) => msg!(list_room_your_turn),
        Some(RoomStatus::TheirTurn) => msg!(list_room_their_turn),
        Some(RoomStatus::Over) => msg!(list_room_over),
        Some(RoomStatus::Closed) => msg!(list_room_closed),
        Some(RoomStatus::Elsewhere) => msg!(list_room_elsewhere),
    };
    facts(&[with, status.text()])
}
