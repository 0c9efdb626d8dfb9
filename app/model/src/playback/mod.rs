//! Turns sowings into frames, so that the true game may run ahead of the one on show.

mod frames;
mod pace;
mod scene;
mod turn;

pub use frames::{Cue, Frame};
use mancala_engine::{BySide, Finish, Game, Hollow, Pit, Sowing};
use pace::Momentum;
pub use pace::{Pace, Speed};
pub use scene::{Place, Scene, Sign, captured_pits};
pub use turn::WholeTurn;

/// Whether `sowing` ends the game for a reason that nobody could read from the board.
pub fn ends_unseen(sowing: &Sowing) -> bool {
    matches!(sowing.finish(), Some(Finish::Repetition | Finish::Length))
}

#[derive(Clone, Debug)]
pub struct Playback {
    truth: Game,
    /// As much of it as has begun to play.
    begun: Game,
    /// How many sowings had been shown before a replay. None of those is being chosen now.
    seen: usize,
    scene: Scene,
    /// The rest of the sowing that is playing, last frame first.
    frames: Vec<Frame>,
    momentum: Momentum,
}

impl Playback {
    /// Starts at the end of `game`, with nothing left to play.
    pub fn new(game: Game) -> Self {
        Self {
            begun: game.clone(),
            seen: 0,
            scene: Scene::after(&game),
            frames: Vec::new(),
            momentum: Momentum::default(),
            truth: game,
        }
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn game(&self) -> &Game {
        &self.truth
    }

    /// Every move that the game on show allows next.
    pub fn choices(&self) -> Vec<Sowing> {
        let preview = |&pit| self.begun.preview(pit).ok();
        Pit::ALL.iter().filter_map(preview).collect()
    }

    /// Whatever is still to come of another player's turn will take no time.
    pub fn skip_turn(&mut self) {
        self.momentum.is_skipped = true;
    }

    /// Goes back to the start of the last turn, which is then left to play.
    pub fn rewind(&mut self) {
        if let Some(turn) = WholeTurn::last(&self.truth) {
            (self.begun, self.seen) = (self.truth.until(turn.ply), self.truth.ply());
            (self.scene, self.frames) = (Scene::after(&self.begun), Vec::new());
            self.momentum = Momentum::default();
        }
    }

    /// Queues the new sowings of `game`. Returns false, and changes nothing, if it does not
    /// continue what has been shown.
    pub fn follow(&mut self, game: &Game) -> bool {
        let shown = self.begun.moves();
        let continues = game.start() == self.truth.start() && game.moves().starts_with(shown);
        if continues {
            self.truth = game.clone();
        }
        continues
    }

    /// The next frame, if there is any. `local` says whose sowings the viewer chooses.
    pub fn advance(&mut self, pace: Pace, local: BySide<bool>) -> Option<Frame> {
        if self.frames.is_empty() {
            let ply = self.begun.ply();
            let sowing = self.begun.sow(*self.truth.moves().get(ply)?).ok()?;
            let expected = local[sowing.side()] && ply >= self.seen;
            if expected || self.scene.from.map(Hollow::owner) != Some(sowing.side()) {
                self.momentum = Momentum::default();
            }
            let scene = self.scene.clone();
            self.frames = frames::frames(scene, &sowing, pace, &mut self.momentum, expected);
            self.frames.reverse();
        }
        let frame = self.frames.pop()?;
        self.scene = frame.scene.clone();
        Some(frame)
    }
}

#[cfg(test)]
mod tests;
