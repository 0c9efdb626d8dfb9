//! Plays a game's sowings on a board, with a timer and sound.

use leptos::prelude::*;
use mancala_engine::{BySide, Game, Position};
use mancala_model::playback::{Frame, Pace, Playback, Speed};
use mancala_model::result::{self, GameResult};
use mancala_model::seating::Seating;
use mancala_model::words::play;

use super::narrator::Narrator;
use crate::board::BoardState;
use crate::browser::timer::Timer;
use crate::browser::{dom, events};
use crate::services::{App, Prefs};

const JUMP_MS: u32 = 260;

#[derive(Clone, Copy)]
pub struct Animator {
    pub board: BoardState,
    pub narrator: Narrator,
    /// Seeds are on the move, or about to be.
    pub busy: RwSignal<bool>,
    /// They will be for some time.
    pub(super) is_long: RwSignal<bool>,
    /// How the game ended, where its board does not show that.
    pub declared: RwSignal<Option<GameResult>>,
    /// Whose sowings the viewer chooses.
    pub local: StoredValue<BySide<bool>>,
    pub(super) prefs: Prefs,
    playback: StoredValue<Playback>,
    timer: Timer,
}

impl Animator {
    pub fn new(game: &Game, seating: Seating, local: BySide<bool>) -> Self {
        let playback = Playback::new(game.clone());
        let board = BoardState::new(playback.scene().clone(), seating, true);
        board.choices.set(playback.choices());
        let animator = Self {
            board,
            narrator: Narrator::new(board),
            busy: RwSignal::new(false),
            is_long: RwSignal::new(false),
            declared: RwSignal::new(None),
            local: StoredValue::new(local),
            prefs: App::get().prefs,
            playback: StoredValue::new(playback),
            timer: Timer::new(),
        };
        animator.narrator.recall(game.sowings().last());
        events::listen(&document(), "visibilitychange", move |_| {
            if document().hidden() {
                animator.skip();
            }
        });
        animator
    }

    /// The position on show, which may be behind the true one.
    pub fn position(self) -> Position {
        self.board.position.get()
    }

    /// How the game on show ended. A resignation waits for the seeds that are still in the air.
    pub fn result(self) -> Option<GameResult> {
        let declared = self.declared.get().filter(|_| !self.busy.get());
        result::of(&self.position(), declared)
    }

    /// Whose turn it is, or the result.
    pub fn headline(self) -> String {
        play::headline(&self.board.seating.read(), &self.position(), self.result())
    }

    /// Whether the game on show was won at this screen.
    pub fn is_won(self) -> bool {
        let winner = self.result().and_then(|result| result.winner);
        winner.is_some_and(|winner| self.local.get_value()[winner])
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
        self.narrator.recall(game.sowings().last());
    }

    /// The true game, which may be ahead of the one on show.
    pub fn game(self) -> Game {
        self.playback.read_value().game().clone()
    }

    /// Goes back to before the last turn, and plays it again.
    pub(super) fn replay(self) {
        self.playback.write_value().rewind();
        self.settle(0);
        self.advance();
    }

    /// Goes to the end in silence. Every sowing on the way is still put into words.
    pub fn skip(self) {
        if self.busy.get_untracked() {
            self.catch_up();
            self.playback.write_value().skip_turn();
        }
    }

    fn pace(self) -> Pace {
        Pace {
            speed: self.prefs.now().speed,
            reduced_motion: dom::matches_media("(prefers-reduced-motion: reduce)"),
            counting: self.prefs.can_speak(),
        }
    }

    fn next_frame(self) -> Option<Frame> {
        let mut frame = self
            .playback
            .write_value()
            .advance(self.pace(), self.local.get_value())?;
        if let Some(sowing) = frame.tell.take() {
            let is_own = self.local.get_value()[sowing.side()];
            self.narrator.tell(sowing, is_own);
        }
        Some(frame)
    }

    fn advance(self) {
        // A hidden tab's timers crawl, and nobody is watching.
        if document().hidden() {
            return self.catch_up();
        }
        while let Some(frame) = self.next_frame() {
            self.board.stop_pointing();
            self.board.show(frame.scene, frame.glide_ms);
            if let Some(cue) = frame.cue {
                self.prefs.cue(cue);
            }
            if let Some(count) = frame.count {
                self.prefs.interrupt(&count.to_string());
            }
            if frame.hold_ms > 0 {
                self.board
                    .choices
                    .maybe_update(|choices| !std::mem::take(choices).is_empty());
                change(self.is_long, frame.is_long);
                change(self.busy, true);
                return self.timer.set(frame.hold_ms, move || self.advance());
            }
        }
        self.rest();
    }

    fn catch_up(self) {
        self.timer.clear();
        if std::iter::from_fn(|| self.next_frame()).count() > 0 {
            self.narrator
                .sum_up(&self.game(), |side| self.local.get_value()[side]);
        }
        self.settle(0);
    }

    fn settle(self, glide_ms: u32) {
        self.board.stop_pointing();
        let scene = self.playback.read_value().scene().clone();
        self.board.show(scene, glide_ms);
        self.rest();
    }

    fn rest(self) {
        self.board.choices.set(self.playback.read_value().choices());
        change(self.is_long, false);
        self.busy.set(false);
    }
}

/// Wakes the flag's readers only if `value` is news.
fn change(flag: RwSignal<bool>, value: bool) {
    flag.maybe_update(|old| std::mem::replace(old, value) != value);
}
