//! The choreography of one sowing.

use mancala_engine::{Hollow, Sowing, Step};

use super::pace::{self, DROP_MS, Momentum, Pace, Speed};
use super::scene::Scene;

const AIM_MS: u32 = 600;
const LIFT_MS: u32 = 200;
/// Long enough to say a number.
const COUNTED_DROP_MS: u32 = 520;
/// Of more seeds the voice says only how many there were.
const MOST_COUNTED: usize = 20;
const MARK_MS: u32 = 600;
const CARRY_MS: u32 = 500;
/// For each pit of a capture that takes them one by one, and for a pit that is passed over.
const PIT_MS: u32 = 380;
/// Even at no speed at all, another player's sowing gets a moment to itself.
const GLANCE_MS: u32 = 320;
/// Quicker steps share a frame, so that a slow phone can keep up.
const SHORTEST_FRAME_MS: u32 = 40;
/// One lap.
const MOST_DROPS_OF_A_SHORT_TURN: usize = 13;

/// A sound, and perhaps a vibration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Lift,
    /// The how-manieth seed of this handful, from 0.
    Drop(u8),
    Store,
    Capture,
    Spare,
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
    pub count: Option<usize>,
    /// The sowing to put into words now. Exactly one frame of each sowing has it.
    pub tell: Option<Sowing>,
    /// There is enough to watch for the viewer to be offered a way past it.
    pub is_long: bool,
    /// How long seeds take to reach their places in this scene.
    pub glide_ms: u32,
    /// How long to wait before the next frame.
    pub hold_ms: u32,
}

/// `expected` says that the viewer chose this sowing, and so needs no warning of it.
pub(super) fn frames(
    scene: Scene,
    sowing: &Sowing,
    mut pace: Pace,
    momentum: &mut Momentum,
    expected: bool,
) -> Vec<Frame> {
    if momentum.is_skipped {
        (pace.speed, pace.counting) = (Speed::Instant, false);
    }
    let is_drop = |step: &&Step| matches!(step, Step::Drop { .. });
    let drops = sowing.steps().iter().filter(is_drop).count();
    momentum.drops += drops;
    let is_quick = matches!(pace.speed, Speed::Fast | Speed::Instant);
    let mut film = Film {
        frames: Vec::new(),
        next: Frame {
            scene,
            cue: None,
            count: None,
            tell: None,
            is_long: pace.flies() && momentum.drops > MOST_DROPS_OF_A_SHORT_TURN,
            glide_ms: 0,
            hold_ms: 0,
        },
        pace,
        momentum,
        counts_each: pace.counting && !is_quick && drops <= MOST_COUNTED,
        drops_left: drops,
        handful: 0,
        dropped: 0,
    };
    if expected {
        film.next.scene.aim(sowing);
    } else {
        // The sowing before this one stays on show for a moment.
        film.glance(AIM_MS / 2);
        film.next.scene.aim(sowing);
        film.glance(AIM_MS);
    }
    let mut steps = sowing.steps();
    while let [step, later @ ..] = steps {
        if film.next.scene.mark(steps) {
            film.beat(None, MARK_MS);
        }
        film.next.scene.apply(*step);
        film.play(*step, later.first().and_then(reaches), sowing, drops);
        steps = later;
    }
    film.next.scene.finish(sowing);
    film.cut();
    film.frames
}

/// The hollow that the hand must be over for `step`.
fn reaches(step: &Step) -> Option<Hollow> {
    match *step {
        Step::Drop { into: hollow } | Step::PassOver { pit: hollow } => Some(hollow),
        _ => None,
    }
}

/// The frames of a sowing, as they are made.
struct Film<'a> {
    frames: Vec<Frame>,
    /// All that has happened since the last of them.
    next: Frame,
    pace: Pace,
    momentum: &'a mut Momentum,
    counts_each: bool,
    drops_left: usize,
    handful: u8,
    /// Of that handful.
    dropped: u8,
}

impl Film<'_> {
    /// `step` has been applied to the scene, and the hand goes `onwards` next.
    fn play(&mut self, step: Step, onwards: Option<Hollow>, sowing: &Sowing, drops: usize) {
        match step {
            Step::Lift { seeds, .. } => self.lift(seeds, onwards),
            Step::LiftAgain { seeds, .. } => {
                self.momentum.relifted += u32::from(seeds);
                self.lift(seeds, onwards);
            }
            Step::Drop { into } => {
                self.drops_left -= 1;
                if self.drops_left == 0 {
                    // The words come as the last seed lands, so that they explain what follows.
                    self.next.scene.to = Some(into);
                    self.next.tell = Some(sowing.clone());
                    self.next.count = self.pace.counting.then_some(drops);
                }
                self.drop(into, onwards);
            }
            Step::PassOver { .. } => {
                self.beat(None, PIT_MS);
                self.next.scene.hand_over = onwards;
                self.beat(None, pace::drop_ms(self.handful));
            }
            Step::Take { .. } => self.beat(Some(Cue::Capture), PIT_MS),
            Step::Capture { .. } => self.beat(Some(Cue::Capture), CARRY_MS),
            Step::Spare { .. } => self.beat(Some(Cue::Spare), CARRY_MS),
            Step::Sweep { .. } | Step::Claim { .. } => self.beat(Some(Cue::Bank), CARRY_MS),
            Step::ExtraTurn => self.beat(Some(Cue::ExtraTurn), LIFT_MS),
            _ => {}
        }
    }

    fn lift(&mut self, seeds: u8, onwards: Option<Hollow>) {
        (self.handful, self.dropped) = (seeds, 0);
        self.beat(Some(Cue::Lift), self.momentum.hasten(LIFT_MS));
        self.next.scene.hand_over = onwards;
        self.beat(None, self.momentum.hasten(pace::drop_ms(seeds)));
    }

    fn drop(&mut self, into: Hollow, onwards: Option<Hollow>) {
        self.next.scene.hand_over = onwards;
        let cue = match into {
            Hollow::Store(_) => Cue::Store,
            Hollow::Pit(..) => Cue::Drop(self.dropped),
        };
        self.dropped += 1;
        let ms = if self.counts_each {
            self.next.count = Some(self.dropped.into());
            COUNTED_DROP_MS
        } else if self.drops_left == 0 {
            DROP_MS
        } else {
            self.momentum.hasten(pace::drop_ms(self.handful))
        };
        self.beat(Some(cue), ms);
    }

    /// Without flight or a voice, every beat waits for the last frame.
    fn beat(&mut self, cue: Option<Cue>, ms: u32) {
        self.next.cue = cue.or(self.next.cue);
        if self.pace.flies() || self.counts_each {
            self.next.hold_ms += self.pace.scale(ms);
            if self.next.hold_ms >= SHORTEST_FRAME_MS {
                self.cut();
            }
        }
    }

    fn glance(&mut self, ms: u32) {
        self.next.hold_ms = self.pace.scale(self.momentum.hasten(ms)).max(GLANCE_MS / 2);
        self.cut();
    }

    fn cut(&mut self) {
        let next = &mut self.next;
        next.glide_ms = if self.pace.flies() { next.hold_ms } else { 0 };
        self.frames.push(next.clone());
        (next.cue, next.count, next.tell, next.hold_ms) = (None, None, None, 0);
    }
}
