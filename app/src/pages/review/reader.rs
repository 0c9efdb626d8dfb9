//! Ties a reader's place in a review to the board and the worker.

use leptos::prelude::*;
use mancala_engine::BySide;
use mancala_model::coach::{Cursor, Pointers};
use mancala_model::seating::Seating;
use mancala_model::words::review::{self as words, Comment};

use super::reading::Reading;
use crate::reactive::{memo, spawn, watch};
use crate::services::computer;
use crate::table::Animator;

const CHOSEN_HERE: BySide<bool> = BySide {
    south: true,
    north: true,
};

#[derive(Clone, Copy)]
pub struct Reader {
    pub reading: Reading,
    pub animator: Animator,
    /// It waits for the seeds to land, so that it is always about the board on show.
    pub comment: RwSignal<Comment>,
}

impl Reader {
    pub fn new(reading: Reading, seating: Seating) -> Self {
        let Reading { review, cursor, .. } = reading;
        let declared = reading.link.read_value().declared;
        let animator = Animator::new(cursor.get_untracked().shown(), seating.clone(), CHOSEN_HERE);
        let reader = Self {
            reading,
            animator,
            comment: RwSignal::default(),
        };
        let comment =
            memo(move || words::comment(&seating, &review.read(), &cursor.read(), declared));
        let pointers = memo(move || cursor.read().pointers(&review.read()));
        watch(move || reader.assess());
        watch(move || {
            animator
                .declared
                .set(declared.filter(|_| cursor.read().is_at_end()))
        });
        watch(move || {
            if let Some(moment) = reading.moment().filter(|_| !reading.is_placed.get()) {
                reader.jump_to(moment);
            }
        });
        watch(move || {
            cursor.track();
            if animator.busy.get() {
                return animator.board.guide.set(None);
            }
            let (comment, pointers) = (comment.get(), pointers.get());
            untrack(|| reader.explain(comment, pointers));
        });
        reader
    }

    pub fn seating(self) -> Seating {
        self.animator.board.seating.get_untracked()
    }

    /// Moves the cursor. One step on is played, and any other is jumped to.
    pub fn go(self, step: impl FnOnce(&mut Cursor)) {
        let before = self.reading.cursor.read_untracked().shown().ply();
        self.move_cursor(step);
        let game = self.reading.cursor.read_untracked().shown().clone();
        if game.ply() == before + 1 {
            self.animator.show(&game);
        } else {
            self.animator.jump(&game);
        }
    }

    /// Shows the move after `ply` others at once.
    pub fn jump_to(self, ply: usize) {
        self.move_cursor(|cursor| cursor.go_to(ply));
        let game = self.reading.cursor.read_untracked().shown().clone();
        self.animator.jump(&game);
    }

    fn move_cursor(self, step: impl FnOnce(&mut Cursor)) {
        self.reading.is_placed.set(true);
        self.reading.cursor.update(step);
        self.animator.skip();
        self.animator.local.set_value(CHOSEN_HERE);
    }

    /// The arrow follows the better pit if there is one, and otherwise the pit that was played.
    fn explain(self, comment: Comment, Pointers { played, better }: Pointers) {
        let Animator {
            board, narrator, ..
        } = self.animator;
        let position = board.position.get();
        let arrow = better.or(played);
        board.suggested.set(better);
        let preview = |pit| self.reading.cursor.read().shown().preview(pit).ok();
        board.guide.set(arrow.and_then(preview));
        match position.to_move().zip(arrow) {
            Some((side, pit)) => narrator.say_of_pit(side, pit, comment.detail.clone()),
            None => narrator.say_only(comment.detail.clone()),
        }
        self.comment.set(comment);
    }

    /// Runs again at each move of the cursor, which cancels a question about where it was.
    fn assess(self) {
        let cursor = self.reading.cursor;
        let Some(asked) = cursor.read().question().cloned() else {
            return;
        };
        spawn(async move {
            if let Some(found) = computer::assess(asked.clone()).await {
                cursor.write().learn(found);
                let game = cursor.read_untracked().shown().clone();
                if game != asked {
                    // Nobody chose these sowings, so each is marked before it is played.
                    self.animator.local.set_value(BySide::default());
                    self.animator.show(&game);
                }
            }
        });
    }
}
