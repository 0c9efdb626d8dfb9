//! What went wrong, and what to do about it.

use super::count;
use crate::saves::{BadImport, History, Unreadable};

pub const CANNOT_SAVE: &str = "This browser’s storage is full or blocked, so nothing is being saved. \
     You can keep playing, but a reload would lose this game.";
pub const UPDATE: &str = "A new version is ready. Updating keeps your game.";
pub const UPDATE_UNSAVED: &str =
    "A new version is ready. Your game could not be saved, so finish it before you update.";
pub const NEEDS_CONNECTION: &str = "Online play needs a connection, and the server cannot be reached. \
     Check your network and try again. Everything else works offline.";
pub const COMPUTER_MISSING: &str =
    "The computer could not start. It will keep trying: check your connection, or reload.";
pub const PART_MISSING: &str = "Check your connection, and reload. Your games are safe.";
pub const IOS_INSTALL: &str =
    "To keep Mancala on your home screen, tap Share and then Add to Home Screen.";
pub const NOT_FOUND: &str =
    "There is no page at this address. It may have been mistyped, or cut short when it was copied.";
pub const CANNOT_READ_FILE: &str = "That file could not be opened. Nothing was changed.";
pub const CANNOT_EXPORT: &str = "This browser would not save the file.";

pub fn bad_link(why: &str) -> String {
    format!("This link cannot be opened: {why}.")
}

pub fn unreadable(holds: &str, why: &Unreadable) -> String {
    match why {
        Unreadable::Newer => format!(
            "Your saved {holds} came from a newer version of Mancala, and will be left untouched. Reload to update."
        ),
        Unreadable::Damaged(_) => {
            format!(
                "Your saved {holds} could not be read. The data has been kept aside, and you can play on."
            )
        }
    }
}

pub fn bad_import(why: &BadImport) -> String {
    let why = match why {
        BadImport::TooLarge => format!(
            "it is larger than {} MB",
            History::MAX_FILE_BYTES / 1_000_000
        ),
        BadImport::Unreadable(Unreadable::Newer) => {
            "it comes from a newer version of Mancala, so update first".into()
        }
        BadImport::Unreadable(Unreadable::Damaged(why)) => {
            format!(
                "it is damaged, or not a Mancala history ({})",
                why.chars().take(160).collect::<String>()
            )
        }
        BadImport::Unfinished(number) => format!("its game {number} is not finished"),
    };
    format!("That file was not imported: {why}. Nothing was changed.")
}

pub fn imported(new: usize, in_file: usize) -> String {
    format!(
        "Imported {}. Already here: {}.",
        count(new, "game"),
        in_file - new
    )
}
