//! The choreography of one sowing.

use mancala_engine::{Hollow, Sowing, Step};
use serde::{Deserialize, Serialize};

use super::scene::Scene;

const AIM_MS: u32 = 600;
const LIFT_MS: u32 = 200;
const DROP_MS: u32 = 180;
const QUICKEST_DROP_MS: u32 = 80;
/// A long sowing speeds up so as to take about this long.
const LONG_SOWING_MS: u32 = 1600;
/// Long enough to say a number.
const COUNTED_DROP_MS: u32 = 520;
/// Of a larger handful the voice says only how many it held.
const MOST_COUNTED: u8 = 20;
const MARK_MS: u32 = 600;
const CARRY_MS: u32 = 500;
/// Even at no speed at all, another player's sowing gets a moment to itself.
const GLANCE_MS: u32 = 320;
const SILENT: (Option<Cue>, Option<u8>) = (None, None);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub speed: Speed,
    /// Marks and captions stand in for flight.
    pub reduced_motion: bool,
    /// A voice counts the seeds, so they drop slowly enough for it, one by one even without flight.
    pub counting: bool,
}

impl Pace {
    fn flies(self) -> bool {
        !self.reduced_motion && self.speed != Speed::Instant
    }

    fn scale(self, ms: u32) -> u32 {
        match self.speed {
            Speed::Slow => ms * 9 / 5,
            Speed::Normal => ms,
            Speed::Fast => ms / 2,
            Speed::Instant => 0,
        }
    }
}

/// A sound, and perhaps a vibration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Lift,
    /// The how-manieth seed of this sowing, from 0.
    Drop(u8),
    Store,
    Capture,
    ExtraTurn,
    Bank,
    YourTurn,
    Win,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub scene: Scene,
    pub cue: Option<Cue>,
    /// A number for the voice to say.
    pub count: Option<u8>,
    /// The sowing to put into words now. Exactly one frame of each sowing has it.
    pub tell: Option<Sowing>,
    /// How long seeds take to reach their places in this scene.
    pub glide_ms: u32,
    /// How long to wait before the next frame.
    pub hold_ms: u32,
}

/// `expected` says that the viewer chose this sowing, and so needs no warning of it.
pub(super) fn frames(mut scene: Scene, sowing: &Sowing, pace: Pace, expected: bool) -> Vec<Frame> {
    let mut frames = Vec::new();
    let mut show = |scene: &Scene, (cue, count), hold_ms| {
        let glide_ms = if pace.flies() { hold_ms } else { 0 };
        frames.push(Frame {
            scene: scene.clone(),
            cue,
            count,
            tell: None,
            glide_ms,
            hold_ms,
        });
    };

    if !expected {
        // The sowing before this one stays on show for a moment.
        show(&scene, SILENT, pace.scale(AIM_MS / 2).max(GLANCE_MS / 2));
    }
    scene.aim(sowing);
    if !expected {
        show(&scene, SILENT, pace.scale(AIM_MS).max(GLANCE_MS / 2));
    }

    let handful = sowing
        .before()
        .seeds(Hollow::Pit(sowing.side(), sowing.pit()));
    let is_quick = matches!(pace.speed, Speed::Fast | Speed::Instant);
    let counts_each = pace.counting && !is_quick && handful <= MOST_COUNTED;
    let is_stepped = pace.flies() || counts_each;
    let mut last_cue = None;
    let mut beat = |scene: &Scene, sound: (Option<Cue>, Option<u8>), ms| {
        last_cue = sound.0.or(last_cue);
        if is_stepped {
            show(scene, sound, pace.scale(ms));
        }
    };
    let cue = |cue| (Some(cue), None);
    let mut dropped = 0_u8;
    let steps = sowing.steps();
    let mut drop_ms = DROP_MS;
    for (index, &step) in steps.iter().enumerate() {
        let next_drop = match steps.get(index + 1) {
            Some(&Step::Drop { into }) => Some(into),
            _ => None,
        };
        if matches!(step, Step::Capture { .. } | Step::Sweep { .. }) {
            scene.mark(step);
            beat(&scene, SILENT, MARK_MS);
        }
        scene.apply(step);
        match step {
            Step::Lift { seeds, .. } => {
                drop_ms = (LONG_SOWING_MS / u32::from(seeds)).clamp(QUICKEST_DROP_MS, DROP_MS);
                beat(&scene, cue(Cue::Lift), LIFT_MS);
                scene.hand_over = next_drop;
                beat(&scene, SILENT, drop_ms);
            }
            Step::Drop { into } => {
                scene.hand_over = next_drop;
                let in_store = matches!(into, Hollow::Store(_));
                let cue = if in_store {
                    Cue::Store
                } else {
                    Cue::Drop(dropped)
                };
                dropped = dropped.saturating_add(1);
                let count =
                    (counts_each || pace.counting && next_drop.is_none()).then_some(dropped);
                let ms = if counts_each {
                    COUNTED_DROP_MS
                } else {
                    drop_ms
                };
                beat(&scene, (Some(cue), count), ms);
            }
            Step::Capture { .. } => beat(&scene, cue(Cue::Capture), CARRY_MS),
            Step::Sweep { .. } => beat(&scene, cue(Cue::Bank), CARRY_MS),
            Step::ExtraTurn => beat(&scene, cue(Cue::ExtraTurn), LIFT_MS),
            _ => {}
        }
    }
    scene.finish(sowing);
    let all_at_once = (last_cue, pace.counting.then_some(handful));
    show(&scene, if is_stepped { SILENT } else { all_at_once }, 0);

    // The words come as the last seed lands, so that they explain a capture while it is shown.
    let landed = |frame: &&mut Frame| frame.scene.from == scene.from && frame.scene.to.is_some();
    if let Some(frame) = frames.iter_mut().skip(usize::from(!expected)).find(landed) {
        frame.tell = Some(sowing.clone());
    }
    frames
}
