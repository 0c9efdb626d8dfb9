//! What is said about storage, and about moving to another device.

use mancala_protocol::MAX_NAME_CHARS;
use mancala_words::{msg, t};

use super::join::sentences;
use super::links::bad_game;
use crate::saves::{
    Advice, Backup, BadImport, Flaw, Games, Imported, Kind, Problem, Progress, Rooms, Unreadable,
};

pub fn problem(problem: Problem) -> String {
    let damaged = match problem {
        Problem::Full => return t!(storage_full),
        Problem::Newer => return t!(storage_newer),
        Problem::DamagedEntries(Kind::Rooms, rooms) => return t!(storage_some_rooms, rooms),
        Problem::Damaged(Kind::Outbox) | Problem::DamagedEntries(Kind::Outbox, _) => {
            return t!(storage_damaged_outbox);
        }
        Problem::DamagedEntries(_, games) => return t!(storage_some_games, games),
        Problem::Damaged(Kind::Games) => msg!(storage_damaged_games),
        Problem::Damaged(Kind::History) => msg!(storage_damaged_history),
        Problem::Damaged(Kind::Progress) => msg!(storage_damaged_progress),
        Problem::Damaged(Kind::Rooms) => msg!(storage_damaged_rooms),
        Problem::Damaged(Kind::Settings | Kind::Alerts) => msg!(storage_damaged_settings),
    };
    sentences(&[damaged.text(), t!(storage_kept_aside)])
}

pub fn advice(advice: Advice) -> String {
    match advice {
        Advice::Install => t!(ios_install),
        Advice::MoveSavesToApp => t!(ios_keep_saves),
        Advice::BringSavesFromSafari => t!(ios_bring_saves),
    }
}

pub fn imported(imported: Imported) -> String {
    let mut said = vec![t!(import_done, new: imported.new_games)];
    said.extend((imported.known_games > 0).then(|| t!(import_known, known: imported.known_games)));
    said.extend(imported.progress.then(|| t!(import_also_progress)));
    said.extend(imported.settings.then(|| t!(import_also_settings)));
    said.extend((imported.rooms > 0).then(|| t!(import_also_rooms, rooms: imported.rooms)));
    if imported.rooms_left_out > 0 {
        said.push(t!(import_rooms_left_out, rooms: imported.rooms_left_out, limit: Rooms::MAX));
    }
    sentences(&said)
}

pub fn bad_import(why: BadImport) -> String {
    let with_flaw = |damaged, flaw| match flaw {
        Flaw::Shape => damaged,
        Flaw::Illegal(why) => sentences(&[damaged, bad_game(why)]),
    };
    let why = match why {
        BadImport::CannotOpen => t!(import_cannot_open),
        BadImport::TooLarge => t!(import_too_large, megabytes: Backup::MAX_BYTES / 1_000_000),
        BadImport::NotOurs => t!(import_not_ours),
        BadImport::Unreadable(Unreadable::Newer) => t!(import_newer),
        BadImport::Unreadable(Unreadable::CutShort) => t!(import_cut_short),
        BadImport::Unreadable(Unreadable::Damaged) => t!(import_damaged),
        BadImport::FinishedGame(number, flaw) => {
            with_flaw(t!(import_bad_finished_game, number), flaw)
        }
        BadImport::UnfinishedGame(number, flaw) => {
            with_flaw(t!(import_bad_unfinished_game, number), flaw)
        }
        BadImport::NotFinished(number) => t!(import_unfinished, number),
        BadImport::NameTooLong => t!(import_name_too_long, limit: MAX_NAME_CHARS),
        BadImport::TooManyGames => t!(import_too_many_games, limit: Games::MAX_UNFINISHED),
        BadImport::TooMuchProgress => t!(import_too_much_progress, limit: Progress::MAX_ENTRIES),
        BadImport::NoSpace => t!(import_no_space),
        BadImport::Protected => t!(import_protected),
    };
    t!(import_refused, why)
}
