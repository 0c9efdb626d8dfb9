//! What a table says: lines in the status, and what a screen reader asks to hear.

use leptos::prelude::*;
use mancala_engine::Sowing;
use mancala_model::words::play;
use mancala_words::t;

use crate::board::BoardState;

/// More than any chain of sowings that a screen reader could still be reading.
const MAX_LINES: usize = 40;

/// One thing said in the status. Its id is new each time, so the same words are heard again.
#[derive(Clone, PartialEq, Eq)]
pub struct Line {
    pub id: u32,
    pub text: String,
    is_remark: bool,
}

#[derive(Clone, Copy)]
pub struct Narrator {
    pub(super) lines: RwSignal<Vec<Line>>,
    /// Said to a screen reader alone, on request.
    pub(super) readout: RwSignal<String>,
    board: BoardState,
    lines_said: StoredValue<u32>,
    last_sowing: StoredValue<Option<Sowing>>,
}

impl Narrator {
    pub(super) fn new(board: BoardState) -> Self {
        Self {
            lines: RwSignal::default(),
            readout: RwSignal::default(),
            board,
            lines_said: StoredValue::default(),
            last_sowing: StoredValue::default(),
        }
    }

    pub fn say(self, text: String) {
        self.add(text, false);
    }

    /// Says `text` in place of all that was said before.
    pub fn say_only(self, text: String) {
        self.lines.write().clear();
        self.say(text);
    }

    /// Says something that is true only for now.
    pub(super) fn remark(self, text: String) {
        self.add(text, true);
    }

    fn add(self, text: String, is_remark: bool) {
        *self.lines_said.write_value() += 1;
        let id = self.lines_said.get_value();
        self.lines.update(|lines| {
            lines.retain(|line| !line.is_remark);
            lines.drain(..lines.len().saturating_sub(MAX_LINES));
            lines.push(Line {
                id,
                text,
                is_remark,
            });
        });
    }

    /// Takes back whatever may have stopped being true.
    pub(super) fn drop_old_news(self) {
        let drop_remarks = |lines: &mut Vec<Line>| lines.pop_if(|line| line.is_remark).is_some();
        self.lines.maybe_update(drop_remarks);
        self.readout.set(String::new());
    }

    /// Starts afresh, from a game whose `last` sowing this was.
    pub(super) fn recall(self, last: Option<Sowing>) {
        self.lines.write().clear();
        self.last_sowing.set_value(None);
        if let Some(sowing) = last {
            self.tell(sowing, true);
        }
    }

    /// The viewer's own sowing begins a new run of lines.
    pub(super) fn tell(self, sowing: Sowing, is_own: bool) {
        if is_own {
            self.lines.write().clear();
        }
        self.say(self.words(&sowing));
        self.last_sowing.set_value(Some(sowing));
    }

    pub(super) fn read_board(self, headline: String) {
        let seating = self.board.seating.get_untracked();
        let position = self.board.position.get_untracked();
        self.read_out(play::read_out(&seating, &position, headline));
    }

    pub(super) fn repeat_move(self) {
        let last = self.last_sowing.get_value().map(|it| self.words(&it));
        self.read_out(last.unwrap_or_else(|| t!(game_no_move_yet)));
    }

    fn read_out(self, text: String) {
        // A live region speaks only when it changes.
        let is_repeat = self.readout.get_untracked() == text;
        self.readout
            .set(if is_repeat { text + "\u{a0}" } else { text });
    }

    fn words(self, sowing: &Sowing) -> String {
        play::sowing(&self.board.seating.read_untracked(), sowing)
    }
}
