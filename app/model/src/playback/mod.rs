//! Turns sowings into frames, so that the true game may run ahead of the one on show.

mod frames;
mod scene;
mod turn;

pub use frames::{Cue, Frame, Pace, Speed};
use mancala_engine::{BySide, Game};
pub use scene::{Gain, Place, Scene};
pub use turn::WholeTurn;

#[derive(Clone, Debug)]
pub struct Playback {
    truth: Game,
    /// How many of its sowings have begun to play.
    begun: usize,
    /// How many had been shown before a replay. None of those is being chosen now.
    seen: usize,
    scene: Scene,
    /// The rest of the sowing that is playing, last frame first.
    frames: Vec<Frame>,
}

impl Playback {
    /// Starts at the end of `game`, with nothing left to play.
    pub fn new(game: Game) -> Self {
        Self {
            begun: game.ply(),
            seen: 0,
            scene: Scene::after(&game),
            frames: Vec::new(),
            truth: game,
        }
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn game(&self) -> &Game {
        &self.truth
    }

    /// Goes back to the start of the last turn, which is then left to play.
    pub fn rewind(&mut self) {
        if let Some(turn) = WholeTurn::last(&self.truth) {
            (self.begun, self.seen) = (turn.ply, self.truth.ply());
            (self.scene, self.frames) = (Scene::after(&self.truth.until(turn.ply)), Vec::new());
        }
    }

    /// Queues the new sowings of `game`. Returns false, and changes nothing, if it does not
    /// continue what has been shown.
    pub fn follow(&mut self, game: &Game) -> bool {
        let shown = &self.truth.moves()[..self.begun];
        let continues = game.start() == self.truth.start() && game.moves().starts_with(shown);
        if continues {
            self.truth = game.clone();
        }
        continues
    }

    /// The next frame, if there is any. `local` says whose sowings the viewer chooses.
    pub fn advance(&mut self, pace: Pace, local: BySide<bool>) -> Option<Frame> {
        if self.frames.is_empty() {
            let sowing = self.truth.sowings().nth(self.begun)?;
            let expected = local[sowing.side()] && self.begun >= self.seen;
            self.frames = frames::frames(self.scene.clone(), &sowing, pace, expected);
            self.frames.reverse();
            self.begun += 1;
        }
        let frame = self.frames.pop()?;
        self.scene = frame.scene.clone();
        Some(frame)
    }
}

#[cfg(test)]
mod tests;
