//! Ties a reader's place in a review to the board and the worker.

use leptos::prelude::*;
use mancala_engine::{BySide, Review, Verdict};
use mancala_model::coach::Cursor;
use mancala_model::route::ReviewLink;
use mancala_model::seating::Seating;

use crate::reactive::{spawn, watch};
use crate::services::computer;
use crate::table::Animator;

const CHOSEN_HERE: BySide<bool> = BySide {
    south: true,
    north: true,
};

#[derive(Clone, Copy)]
pub struct Reader {
    pub review: RwSignal<Review>,
    pub cursor: RwSignal<Cursor>,
    pub animator: Animator,
}

impl Reader {
    pub fn new(link: &ReviewLink, review: RwSignal<Review>, cursor: RwSignal<Cursor>) -> Self {
        let animator = Animator::new(cursor.get_untracked().shown(), link.seating(), CHOSEN_HERE);
        let reader = Self {
            review,
            cursor,
            animator,
        };
        let declared = link.declared;
        watch(move || reader.assess());
        watch(move || {
            animator
                .declared
                .set(declared.filter(|_| cursor.read().is_at_end()))
        });
        watch(move || {
            let best = cursor.read().best(&review.read());
            animator
                .board
                .suggested
                .set(best.filter(|_| !animator.busy.get()));
        });
        reader
    }

    pub fn seating(self) -> Seating {
        self.animator.board.seating.get_untracked()
    }

    /// Moves the cursor. One step on is played, and any other is jumped to.
    pub fn go(self, step: impl FnOnce(&mut Cursor)) {
        let before = self.cursor.read_untracked().shown().ply();
        self.cursor.update(step);
        self.show_from(before);
    }

    /// Plays out what should have been done in place of `slip`.
    pub fn show_better_line(self, slip: Verdict) {
        self.go(|cursor| cursor.go_to(slip.ply));
        self.go(|cursor| cursor.start_line(slip.best));
    }

    fn show_from(self, before: usize) {
        let game = self.cursor.read_untracked().shown().clone();
        self.animator.skip();
        self.animator.local.set_value(CHOSEN_HERE);
        if game.ply() == before + 1 {
            self.animator.show(&game);
        } else {
            self.animator.jump(&game);
        }
    }

    /// Runs again at each move of the cursor, which cancels a question about where it was.
    fn assess(self) {
        let Some(position) = self.cursor.read().question() else {
            return;
        };
        spawn(async move {
            if let Some(found) = computer::assess(position).await {
                self.cursor.write().learn(found);
                let game = self.cursor.read_untracked().shown().clone();
                if game.position() != position {
                    // Nobody chose these sowings, so each is marked before it is played.
                    self.animator.local.set_value(BySide::default());
                    self.animator.show(&game);
                }
            }
        });
    }
}
