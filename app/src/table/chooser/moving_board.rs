//! A small board that plays one move over and over. While it is still, an arrow shows the move.

use leptos::prelude::*;
use mancala_engine::{BySide, Game, Rules, Side};
use mancala_model::playback::{Pace, Playback, Speed};
use mancala_model::seating::Seating;
use mancala_model::showcase::showcase;
use mancala_model::words::games;

use crate::board::{Board, BoardState};
use crate::browser::timer::Timer;
use crate::reactive::watch;

/// How long the board rests before the move, and after it.
const REST_MS: u32 = 1400;
const PACE: Pace = Pace {
    speed: Speed::Slow,
    reduced_motion: false,
    counting: false,
};

#[derive(Clone, Copy)]
struct Loop {
    rules: Rules,
    board: BoardState,
    timer: Timer,
}

pub fn moving_board(rules: Rules, moving: RwSignal<bool>) -> AnyView {
    let scene = before(&showcase(rules)).scene().clone();
    let board = BoardState::new(scene, Seating::neutral(Side::South), false);
    let timer = Timer::new();
    let player = Loop {
        rules,
        board,
        timer,
    };
    watch(move || player.rewind(moving.get()));
    view! {
        <div class="picture" role="img" aria-label=games::showcase(rules)>
            <Board state=board />
        </div>
    }
    .into_any()
}

/// With all of `game` left to play.
fn before(game: &Game) -> Playback {
    let mut playback = Playback::new(game.until(0));
    playback.follow(game);
    playback
}

impl Loop {
    fn rewind(self, plays: bool) {
        let game = showcase(self.rules);
        let playback = before(&game);
        self.board.show(playback.scene().clone(), 0);
        self.board.guide.set(game.sowings().next());
        if plays {
            self.timer.set(REST_MS, move || self.play(playback));
        } else {
            self.timer.clear();
        }
    }

    fn play(self, mut playback: Playback) {
        let Some(frame) = playback.advance(PACE, BySide::from_fn(|_| true)) else {
            return self.timer.set(REST_MS, move || self.rewind(true));
        };
        self.board.stop_pointing();
        self.board.show(frame.scene, frame.glide_ms);
        self.timer.set(frame.hold_ms, move || self.play(playback));
    }
}
