//! Where a reader is in a review: on the game, or off it on a line of their own or the coach's.

use leptos::prelude::*;
use mancala_engine::{Assessment, BySide, Game, Pit, Review, Side};
use mancala_model::seating::Seating;
use mancala_model::thinking::{Reply, Request};
use mancala_model::words::coach;

use crate::browser::{dom, thinker};
use crate::table::Stage;

#[derive(Clone, Copy)]
pub struct Walk {
    pub played: StoredValue<Game>,
    pub review: RwSignal<Review>,
    /// The game up to the position on the board.
    pub shown: RwSignal<Game>,
    pub stage: Stage,
    /// What the computer makes of the position on the board, when that is off the game.
    aside: RwSignal<Option<Assessment>>,
    /// The coach's line is to be played out from the position on the board.
    wants_line: RwSignal<bool>,
}

impl Walk {
    pub fn new(
        played: Game,
        review: RwSignal<Review>,
        shown: RwSignal<Game>,
        seating: Seating,
    ) -> Self {
        let walk = Self {
            stage: Stage::new(&shown.get_untracked(), seating, BySide::from_fn(|_| true)),
            played: StoredValue::new(played),
            review,
            shown,
            aside: RwSignal::new(None),
            wants_line: RwSignal::new(false),
        };
        dom::watch(move || walk.assess());
        dom::watch(move || {
            walk.stage
                .board
                .suggested
                .set(walk.best().filter(|_| !walk.stage.busy.get()))
        });
        walk
    }

    /// How many sowings the line on show shares with the game.
    pub fn ply(self) -> usize {
        let (played, shown) = (self.played.read_value(), self.shown.read());
        played
            .moves()
            .iter()
            .zip(shown.moves().iter())
            .take_while(|(one, other)| one == other)
            .count()
    }

    pub fn is_on_game(self) -> bool {
        self.ply() == self.shown.read().ply()
    }

    pub fn bottom(self) -> Side {
        self.stage.board.seating.read().bottom
    }

    pub fn is_thinking(self) -> bool {
        self.wants_line.get() || (!self.is_on_game() && self.aside.read().is_none())
    }

    pub fn go_to(self, ply: usize) {
        self.move_to(self.played.read_value().until(ply));
    }

    pub fn back(self) {
        let shown = self.shown.get();
        self.move_to(shown.until(shown.ply().saturating_sub(1)));
    }

    /// Along the game, or along the best line when off it.
    pub fn forward(self) {
        if self.is_on_game() {
            self.go_to(self.ply() + 1);
        } else if let Some(pit) = self.best() {
            self.sow(pit);
        }
    }

    pub fn sow(self, pit: Pit) {
        let mut game = self.shown.get();
        if game.sow(pit).is_ok() {
            self.move_to(game);
        }
    }

    /// Plays out what should have followed the first `ply` sowings.
    pub fn show_better_line(self, ply: usize) {
        self.go_to(ply);
        self.stage.skip();
        if let Some(verdict) = self.review.get().verdict(ply) {
            self.sow(verdict.best);
            self.wants_line.set(true);
        }
    }

    /// The last sowing's grade, and where the game is heading.
    pub fn comment(self) -> String {
        let (seating, review, bottom) = (
            self.stage.board.seating.read(),
            self.review.read(),
            self.bottom(),
        );
        if !self.is_on_game() {
            let value = self.aside.read().as_ref().map(|found| found.value(bottom));
            return format!(
                "Off the game. {}",
                value
                    .map(|value| coach::outlook(&seating, bottom, value))
                    .unwrap_or_default()
            );
        }
        let ply = self.ply();
        let verdict = ply.checked_sub(1).and_then(|last| review.verdict(last));
        let graded =
            verdict.map(|verdict| format!("Move {ply} · {} ", coach::verdict(&seating, &verdict)));
        let value = review
            .value(ply, bottom)
            .filter(|_| !self.shown.read().position().is_over());
        graded.unwrap_or_default()
            + &value
                .map(|value| coach::outlook(&seating, bottom, value))
                .unwrap_or_default()
    }

    fn best(self) -> Option<Pit> {
        if self.is_on_game() {
            self.review
                .read()
                .verdict(self.ply())
                .map(|verdict| verdict.best)
        } else {
            self.aside.read().as_ref()?.best()
        }
    }

    fn move_to(self, game: Game) {
        self.stage.skip();
        self.stage.local.set_value(BySide::from_fn(|_| true));
        if game.ply() == self.shown.read_untracked().ply() + 1 {
            self.stage.show(&game);
        } else {
            self.stage.jump(&game);
        }
        self.wants_line.set(false);
        self.shown.set(game);
    }

    fn assess(self) {
        let (mut game, wants_line) = (self.shown.get(), self.wants_line.get());
        self.aside.set(None);
        if self.is_on_game() && !wants_line {
            return;
        }
        dom::spawn(async move {
            let Reply::Line(found) = thinker::ask(Request::Line(game.position())).await else {
                return;
            };
            if !wants_line {
                return self.aside.set(Some(found));
            }
            found.line().iter().for_each(|&pit| _ = game.sow(pit));
            // Nobody chose these sowings, so each is marked before it is played.
            self.stage.local.set_value(BySide::default());
            self.stage.show(&game);
            self.wants_line.set(false);
            self.shown.set(game);
        });
    }
}
