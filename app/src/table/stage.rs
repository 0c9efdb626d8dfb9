//! Plays a game's sowings on a board, with a timer, sound and words.

use leptos::prelude::*;
use mancala_engine::{BySide, Game, Position, Sowing};
use mancala_model::playback::{Frame, Pace, Playback, Speed};
use mancala_model::seating::Seating;
use mancala_model::words::play;

use crate::board::BoardState;
use crate::browser::dom::{self, Timer};
use crate::shell::{App, Prefs};

/// More than any chain of sowings that a screen reader could still be reading.
const MAX_LINES: usize = 40;
const JUMP_MS: u32 = 260;

/// One thing said in the status. Its id is new each time, so the same words are heard again.
#[derive(Clone, PartialEq, Eq)]
pub struct Line {
    pub id: u32,
    pub text: String,
}

#[derive(Clone, Copy)]
pub struct Stage {
    pub board: BoardState,
    /// Seeds are on the move, or about to be.
    pub busy: RwSignal<bool>,
    pub(super) lines: RwSignal<Vec<Line>>,
    /// Said to a screen reader alone, on request.
    pub(super) aside: RwSignal<String>,
    /// Whose sowings the viewer chooses.
    pub local: StoredValue<BySide<bool>>,
    playback: StoredValue<Playback>,
    last: StoredValue<Option<Sowing>>,
    timer: Timer,
    prefs: Prefs,
}

impl Stage {
    pub fn new(game: &Game, seating: Seating, local: BySide<bool>) -> Self {
        let playback = Playback::new(game.clone());
        let stage = Self {
            board: BoardState::new(playback.scene().clone(), seating, true),
            busy: RwSignal::new(false),
            lines: RwSignal::new(Vec::new()),
            aside: RwSignal::new(String::new()),
            local: StoredValue::new(local),
            playback: StoredValue::new(playback),
            last: StoredValue::new(None),
            timer: Timer::new(),
            prefs: App::get().prefs,
        };
        stage.recall(game);
        dom::listen(&document(), "visibilitychange", move |_| {
            if document().hidden() {
                stage.skip();
            }
        });
        stage
    }

    /// The position on show, which may be behind the true one.
    pub fn position(self) -> Position {
        self.board.position.get()
    }

    /// Plays whatever is new in `game`, or jumps to it if it does not follow from what is shown.
    pub fn show(self, game: &Game) {
        let follows = self.playback.write_value().follow(game);
        if !follows {
            self.jump(game);
        } else if !self.busy.get_untracked() {
            self.advance();
        }
    }

    pub fn jump(self, game: &Game) {
        self.timer.clear();
        self.playback.set_value(Playback::new(game.clone()));
        let pace = self.pace();
        self.settle(if pace.reduced_motion || pace.speed == Speed::Instant {
            0
        } else {
            JUMP_MS
        });
        self.recall(game);
    }

    /// Goes to the end in silence. Every sowing on the way is still put into words.
    pub fn skip(self) {
        if self.busy.get_untracked() {
            self.catch_up();
        }
    }

    pub fn say(self, text: String) {
        self.lines.update(|lines| {
            let id = lines
                .last()
                .map_or_else(dom::random, |line| line.id.wrapping_add(1));
            lines.drain(..lines.len().saturating_sub(MAX_LINES));
            lines.push(Line { id, text });
        });
    }

    /// Says `text` in place of all that was said before.
    pub fn say_only(self, text: String) {
        self.lines.write().clear();
        self.say(text);
    }

    pub(super) fn read_board(self, headline: &str) {
        let stop = if headline.ends_with('!') { "" } else { "." };
        let position = self.board.scene.read_untracked().position;
        self.say_aside(format!(
            "{} {headline}{stop}",
            play::board(&self.board.seating.read_untracked(), &position)
        ));
    }

    pub(super) fn repeat_move(self) {
        let last = self.last.get_value().map(|sowing| self.words(&sowing));
        self.say_aside(last.unwrap_or_else(|| play::NO_MOVE_YET.into()));
    }

    fn say_aside(self, text: String) {
        // A live region speaks only when it changes.
        self.aside.update(|aside| {
            *aside = if *aside == text {
                text + "\u{a0}"
            } else {
                text
            }
        });
    }

    fn words(self, sowing: &Sowing) -> String {
        play::sowing(&self.board.seating.read_untracked(), sowing)
    }

    fn recall(self, game: &Game) {
        self.lines.write().clear();
        self.last.set_value(None);
        if let Some(sowing) = game.sowings().last() {
            self.tell(sowing);
        }
    }

    fn tell(self, sowing: Sowing) {
        if self.local.get_value()[sowing.side()] {
            self.lines.write().clear();
        }
        self.say(self.words(&sowing));
        self.last.set_value(Some(sowing));
    }

    fn pace(self) -> Pace {
        Pace {
            speed: self.prefs.now().speed,
            reduced_motion: dom::matches_media("(prefers-reduced-motion: reduce)"),
        }
    }

    fn next_frame(self) -> Option<Frame> {
        let mut frame = self
            .playback
            .write_value()
            .advance(self.pace(), self.local.get_value())?;
        if let Some(sowing) = frame.tell.take() {
            self.tell(sowing);
        }
        Some(frame)
    }

    fn advance(self) {
        // A hidden tab's timers crawl, and nobody is watching.
        if document().hidden() {
            return self.catch_up();
        }
        while let Some(frame) = self.next_frame() {
            self.board
                .suggested
                .maybe_update(|pit| pit.take().is_some());
            self.board.glide_ms.set(frame.glide_ms);
            self.board.scene.set(frame.scene);
            if let Some(cue) = frame.cue {
                self.prefs.cue(cue);
            }
            if frame.hold_ms > 0 {
                self.busy
                    .maybe_update(|busy| !std::mem::replace(busy, true));
                return self.timer.set(frame.hold_ms, move || self.advance());
            }
        }
        self.busy.set(false);
    }

    fn catch_up(self) {
        self.timer.clear();
        while self.next_frame().is_some() {}
        self.settle(0);
    }

    fn settle(self, glide_ms: u32) {
        self.board.suggested.set(None);
        self.board.glide_ms.set(glide_ms);
        self.board
            .scene
            .set(self.playback.read_value().scene().clone());
        self.busy.set(false);
    }
}
