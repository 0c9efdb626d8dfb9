//! How games and rooms are described in lists.

use mancala_engine::{Settings, Side};
use mancala_protocol::{Phase, RoomSummary};

use super::{FRIEND, level, play};
use crate::saves::{KnownRoom, Mode, Preferences, Record};

pub fn computer_choices(prefs: &Preferences) -> String {
    let first = if prefs.first == Side::South {
        "you go first"
    } else {
        "it goes first"
    };
    format!(
        "{} · {} · {first}",
        level(prefs.level),
        play::seeds(prefs.seeds.get())
    )
}

pub fn friend_choices(prefs: &Preferences) -> String {
    format!("On one screen · {}", play::seeds(prefs.seeds.get()))
}

pub fn opponent(record: &Record) -> String {
    match (record.mode, record.level) {
        (Mode::Online, _) => format!("Online · {}", record.rival.as_deref().unwrap_or(FRIEND)),
        (_, Some(chosen)) => format!("Computer · {}", level(chosen)),
        (_, None) => "With a friend".into(),
    }
}

/// Where a game stands, and how it was played.
pub fn standing(record: &Record) -> String {
    let position = record.game.position();
    let mut parts = vec![if record.is_over() {
        play::result(&record.seating(), &position, record.resigned)
    } else {
        format!(
            "{} to {}",
            position.store(record.side),
            position.store(record.side.rival())
        )
    }];
    parts.push(match Settings::of(&record.game.start()) {
        Some(settings) => play::seeds(settings.seeds.get()),
        None => "from a set position".into(),
    });
    parts.extend(record.hinted.then(|| "with hints".into()));
    parts.extend(record.undone.then(|| "with undo".into()));
    parts.join(" · ")
}

pub fn room(room: &KnownRoom, summary: Option<RoomSummary>) -> String {
    let state = summary.map(|summary| match summary.phase {
        Phase::Lobby => "In the lobby",
        Phase::Playing if summary.turn == Some(room.side) => "Your turn",
        Phase::Playing => "Their turn",
        Phase::Over => "Finished",
    });
    let with = room
        .rival
        .as_ref()
        .map_or("Online".into(), |rival| format!("With {rival}"));
    state.map_or(with.clone(), |state| format!("{with} · {state}"))
}
