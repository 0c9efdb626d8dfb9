//! Turns sowings into frames, so that the true game may run ahead of the one on show.

mod frames;
mod scene;

pub use frames::{Cue, Frame, Pace, Speed};
use mancala_engine::{BySide, Game};
pub use scene::{Gain, Place, Scene};

#[derive(Clone, Debug)]
pub struct Playback {
    truth: Game,
    /// How many of its sowings have begun to play.
    begun: usize,
    scene: Scene,
    /// The rest of the sowing that is playing, last frame first.
    frames: Vec<Frame>,
}

impl Playback {
    /// Starts at the end of `game`, with nothing left to play.
    pub fn new(game: Game) -> Self {
        Self {
            begun: game.ply(),
            scene: Scene::after(&game),
            frames: Vec::new(),
            truth: game,
        }
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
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
            self.frames = frames::frames(self.scene.clone(), &sowing, pace, local[sowing.side()]);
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
