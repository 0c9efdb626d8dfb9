//! Games and rooms in a list, on Home and in the history.

use leptos::prelude::*;
use mancala_engine::{Position, Side};
use mancala_model::online::{ListedRoom, Reach, RoomStatus};
use mancala_model::saves::{Mode, Rooms, SavedGame};
use mancala_model::words::{games, lists, play};
use mancala_protocol::Code;
use mancala_words::t;

use crate::board::thumbnail;
use crate::browser::{focus, timer};
use crate::reactive::watch;
use crate::services::{App, saves};
use crate::ui::{Button, Entry, Icon, Tone, badge, when};

/// What a row shows.
struct Row {
    title: String,
    detail: Signal<String>,
    href: String,
    board: (Position, Side),
    /// Whose turn it is, or what else the game waits for.
    state: Option<String>,
    tone: Tone,
    /// For a room in which the player has a seat: its code, and whether they are to move.
    seat: Option<(Code, bool)>,
}

impl Row {
    fn view(self, beside: Option<AnyView>) -> AnyView {
        let class = match (self.seat.is_some(), self.tone) {
            (true, Tone::Good) => "game seat your-turn",
            (true, _) => "game seat",
            (false, Tone::Good) => "game your-turn",
            (false, _) => "game",
        };
        let turn = matches!(self.seat, Some((_, true))).then(|| String::from("you"));
        let code = self.seat.map(|(code, _)| code.to_string());
        let badge = self.state.map(|state| badge(state, self.tone)).into_any();
        let art = thumbnail(&self.board.0, self.board.1);
        view! {
            <Entry
                art
                title=self.title
                detail=self.detail
                href=self.href
                badge
                class
                attr:data-room=code
                attr:data-turn=turn
            >
                {beside}
            </Entry>
        }
        .into_any()
    }
}

/// `beside` is a button that goes with it.
pub fn game(
    saved: &SavedGame,
    detail: Signal<String>,
    href: String,
    beside: Option<AnyView>,
) -> AnyView {
    let position = saved.game.position();
    let mover = position.to_move().filter(|_| saved.result().is_none());
    let row = Row {
        title: lists::title(saved),
        detail,
        href,
        board: (position, saved.side),
        state: mover.map(|_| play::headline(&saved.seating(), &position, None)),
        tone: match saved.mode != Mode::Friend && mover == Some(saved.side) {
            true => Tone::Good,
            false => Tone::Plain,
        },
        seat: None,
    };
    row.view(beside)
}

fn room_row(listed: &ListedRoom) -> Row {
    let ListedRoom { room, status, .. } = listed;
    let is_to_move = *status == Some(RoomStatus::YourTurn);
    Row {
        title: games::titled(room.rules(), lists::rival(room)),
        detail: lists::room(listed).into(),
        href: format!("room/{}", room.code),
        board: (room.position.unwrap_or_default(), room.side),
        state: Some(status.map_or_else(|| t!(list_room_checking), lists::room_status)),
        tone: match status {
            Some(RoomStatus::Unsent) => Tone::Star,
            Some(status) if status.waits() => Tone::Good,
            _ => Tone::Plain,
        },
        seat: (*status != Some(RoomStatus::Closed)).then(|| (room.code.clone(), is_to_move)),
    }
}

/// The rooms' rows in one list. The room that was dismissed last keeps its place, so that it can be
/// brought back and no other slides under the finger.
#[derive(Clone, Copy)]
pub struct RoomRows {
    dismissed: RwSignal<Option<(ListedRoom, usize)>>,
}

impl RoomRows {
    pub fn new() -> Self {
        let rooms = App::get().rooms;
        on_cleanup(move || rooms.forget_closed());
        let dismissed = RwSignal::<Option<(ListedRoom, usize)>>::new(None);
        // It may be brought back here, or opened in another tab.
        watch(move || {
            let rooms: Rooms = saves::follow();
            let is_back =
                |(listed, _): &mut (ListedRoom, _)| !rooms.is_dismissed(&listed.room.code);
            dismissed.maybe_update(|dismissed| dismissed.take_if(is_back).is_some());
        });
        Self { dismissed }
    }

    /// `place` counts the rows above it, but for that of a dismissed room.
    pub fn row(self, listed: &ListedRoom, place: usize) -> AnyView {
        let row = room_row(listed);
        if let Some(RoomStatus::Unsent | RoomStatus::Closed) = listed.status {
            return row.view(None);
        }
        let (label, listed) = (lists::remove_room(&listed.room), listed.clone());
        let on_press = move || {
            saves::update(|rooms: &mut Rooms| rooms.dismiss(&listed.room.code));
            self.dismissed.set(Some((listed.clone(), place)));
            timer::timeout(0, || _ = focus::move_to(".bring-back")).forget();
        };
        let button = view! { <Button label icon=Icon::Close class="icon-only" on_press /> };
        row.view(Some(button.into_any()))
    }

    pub fn has_dismissed(self) -> bool {
        self.dismissed.read().is_some()
    }

    /// Puts the dismissed room among the `rows`, and subscribes to changes.
    pub fn add_dismissed(self, rows: &mut Vec<AnyView>) {
        let Some((listed, place)) = self.dismissed.get() else {
            return;
        };
        let code = listed.room.code.clone();
        let on_press = move || saves::update(|rooms: &mut Rooms| rooms.bring_back(&code));
        let label = t!(history_bring_back);
        let button = view! { <Button label icon=Icon::Undo class="stacked bring-back" on_press /> };
        let row = Row {
            detail: t!(history_discarded).into(),
            state: None,
            tone: Tone::Plain,
            seat: None,
            ..room_row(&listed)
        };
        rows.insert(place.min(rows.len()), row.view(Some(button.into_any())));
    }
}

/// Says so while the rooms cannot be kept up to date.
pub fn out_of_reach() -> AnyView {
    let rooms = App::get().rooms;
    when(
        move || rooms.reach() == Reach::Lost,
        || view! { <p class="out-of-reach" role="status">{t!(list_out_of_reach)}</p> }.into_any(),
    )
}
