use mancala_engine::{Game, Hollow, Pit, Position, Side, Sowing, Step};

/// Where one seed is: in a hollow or in the hand, and how many were there before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// `None` is the hand.
    pub hollow: Option<Hollow>,
    pub slot: u8,
}

/// Something worth pointing out at a store.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    ExtraTurn,
    Seeds(u8),
}

/// What the board shows at one instant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// The position after the last sowing that has finished playing.
    pub position: Position,
    /// By seed. A seed keeps its index, and so its look, for the whole game.
    pub seeds: Vec<Place>,
    pub hand_over: Option<Hollow>,
    /// Where the latest sowing began.
    pub from: Option<Hollow>,
    /// Where its last seed fell.
    pub to: Option<Hollow>,
    /// The pits that it captured, or that are being banked.
    pub taken: Vec<Hollow>,
    pub gain: Option<(Side, Gain)>,
}

impl Scene {
    pub fn new(position: Position) -> Self {
        let mut seeds = Vec::new();
        for hollow in Hollow::all() {
            let slots = 0..position.seeds(hollow);
            seeds.extend(slots.map(|slot| Place {
                hollow: Some(hollow),
                slot,
            }));
        }
        Self {
            position,
            seeds,
            hand_over: None,
            from: None,
            to: None,
            taken: Vec::new(),
            gain: None,
        }
    }

    /// The end of `game`, with every seed where watching it would have left it.
    pub fn after(game: &Game) -> Self {
        let mut scene = Self::new(game.start());
        for sowing in game.sowings() {
            scene.aim(&sowing);
            for &step in sowing.steps() {
                scene.mark(step);
                scene.apply(step);
            }
            scene.finish(&sowing);
        }
        scene.gain = None;
        scene
    }

    /// Whether `other` differs in nothing but where the seeds and the hand are.
    pub fn tells_the_same(&self, other: &Self) -> bool {
        let Self {
            position,
            seeds,
            hand_over: _,
            from,
            to,
            taken,
            gain,
        } = self;
        (*position, seeds.len(), *gain) == (other.position, other.seeds.len(), other.gain)
            && (*from, *to, taken) == (other.from, other.to, &other.taken)
    }

    pub fn count(&self, hollow: Hollow) -> u8 {
        self.count_in(Some(hollow))
    }

    fn count_in(&self, hollow: Option<Hollow>) -> u8 {
        self.seeds
            .iter()
            .filter(|place| place.hollow == hollow)
            .count() as u8
    }

    /// Marks the pit that is about to be sown.
    pub(super) fn aim(&mut self, sowing: &Sowing) {
        self.from = Some(Hollow::Pit(sowing.side(), sowing.pit()));
        (self.to, self.gain) = (None, None);
        self.taken.clear();
    }

    /// Marks the pits that `step` is about to empty into a store.
    pub(super) fn mark(&mut self, step: Step) {
        match step {
            Step::Capture { own, opposite, .. } => self.taken = vec![own, opposite],
            Step::Sweep { side, .. } => {
                let row = Pit::ALL.map(|pit| Hollow::Pit(side, pit));
                self.taken = row.into_iter().filter(|&pit| self.count(pit) > 0).collect();
            }
            _ => {}
        }
    }

    pub(super) fn apply(&mut self, step: Step) {
        match step {
            Step::Lift { from, .. } => {
                self.pour(from, None);
                self.hand_over = Some(from);
            }
            Step::Drop { into } => {
                let (slot, in_hand) = (self.count(into), self.count_in(None));
                let top = |place: &&mut Place| place.hollow.is_none() && place.slot + 1 == in_hand;
                if let Some(seed) = self.seeds.iter_mut().find(top) {
                    *seed = Place {
                        hollow: Some(into),
                        slot,
                    };
                }
                if in_hand == 1 {
                    (self.hand_over, self.to) = (None, Some(into));
                }
            }
            Step::Capture { own, seeds, .. } => self.bank(own.owner(), seeds),
            Step::Sweep { side, seeds } => self.bank(side, seeds),
            Step::ExtraTurn => self.gain = self.to.map(|store| (store.owner(), Gain::ExtraTurn)),
            _ => {}
        }
    }

    pub(super) fn finish(&mut self, sowing: &Sowing) {
        self.position = sowing.after();
    }

    fn bank(&mut self, side: Side, seeds: u8) {
        for pit in self.taken.clone() {
            self.pour(pit, Some(Hollow::Store(side)));
        }
        self.gain = Some((side, Gain::Seeds(seeds)));
    }

    fn pour(&mut self, from: Hollow, into: Option<Hollow>) {
        let below = self.count_in(into);
        for place in self
            .seeds
            .iter_mut()
            .filter(|place| place.hollow == Some(from))
        {
            *place = Place {
                hollow: into,
                slot: below + place.slot,
            };
        }
    }
}
