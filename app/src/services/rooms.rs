//! The rooms in which this device has a seat.

use leptos::prelude::*;
use mancala_model::online::{ListedRoom, Reach, Survey};
use mancala_model::route::Route;
use mancala_model::saves::{History, KnownRoom, Rooms, SavedGame};
use mancala_protocol::Code;

use super::navigation::Navigation;
use super::{saves, tokens};
use crate::reactive::{memo, watch};

#[derive(Clone, Copy)]
pub struct RoomList {
    /// The room whose page this tab shows.
    pub open: Memo<Option<Code>>,
    /// That page has a socket, or is trying for one, and so sends its own commands.
    pub page_sends: RwSignal<bool>,
    pub(super) survey: RwSignal<Survey>,
}

impl RoomList {
    pub(super) fn start(navigation: Navigation) -> Self {
        let survey = RwSignal::new(Survey::default());
        let open = memo(move || match navigation.route() {
            Route::Room(code) => Some(code),
            _ => None,
        });
        // To open a dismissed room is to ask for it back. A tab that was there already does not.
        watch(move || {
            let is_dismissed = |code: &Code| saves::load::<Rooms>().is_dismissed(code);
            if let Some(code) = open.get().filter(is_dismissed) {
                saves::update(|rooms: &mut Rooms| rooms.bring_back(&code));
            }
        });
        Self {
            open,
            page_sends: RwSignal::new(false),
            survey,
        }
    }

    /// Each room with how it stands, latest first.
    pub fn listed(self) -> Vec<ListedRoom> {
        self.survey.read().list(&saves::follow(), &saves::follow())
    }

    pub fn reach(self) -> Reach {
        self.survey.read().reach()
    }

    /// Call it once the player has been shown which rooms have closed.
    pub fn forget_closed(self) {
        self.survey.try_update(|survey| survey.closed.clear());
    }
}

/// Keeps the list of rooms and the history up to date, and writes only what has changed. `finished`
/// is the room's game if that is over. It is recorded once, so one that is deleted stays deleted.
pub fn remember(mut room: KnownRoom, finished: Option<SavedGame>) {
    let rooms: Rooms = saves::load();
    let before = rooms.known(&room.code);
    room.recorded = finished.as_ref().map(|game| game.id.clone());
    if let Some(game) = finished.filter(|_| before.is_none_or(|it| it.recorded != room.recorded)) {
        saves::update(|history: &mut History| history.add(&game));
        room.recorded
            .take_if(|_| !saves::read(|device| device.is_durable()));
    }
    if before != Some(&room) {
        saves::update(|rooms: &mut Rooms| rooms.keep(room));
    }
}

/// The game and the ply that the player last saw in a room.
pub fn seen(code: &Code) -> Option<(u32, usize)> {
    let seen = saves::load::<Rooms>().seen(code);
    seen.filter(|_| tokens::for_tab(code).is_none())
}

/// Nothing is kept for a tab that plays the other side.
pub fn mark_seen(code: &Code, game: u32, ply: usize) {
    if tokens::for_tab(code).is_none() && seen(code) != Some((game, ply)) {
        saves::update(|rooms: &mut Rooms| rooms.mark_seen(code, game, ply));
    }
}
