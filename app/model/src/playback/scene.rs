use mancala_engine::{Game, Hollow, Pit, Position, Side, Sowing, Step};

/// Where one seed is: in a hollow or in the hand, and how many were there before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// `None` is the hand.
    pub hollow: Option<Hollow>,
    pub slot: u8,
}

/// Something worth pointing out at a hollow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    ExtraTurn,
    Gained(u8),
    PassedOver,
    Spared,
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
    /// The pits that it captured, or that are being banked or spared.
    pub taken: Vec<Hollow>,
    pub sign: Option<(Hollow, Sign)>,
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
            sign: None,
        }
    }

    /// The end of `game`, with every seed where watching it would have left it.
    pub fn after(game: &Game) -> Self {
        let mut scene = Self::new(game.start());
        for sowing in game.sowings() {
            scene.aim(&sowing);
            scene.to = Some(sowing.landing());
            for (index, &step) in sowing.steps().iter().enumerate() {
                scene.mark(&sowing.steps()[index..]);
                scene.apply(step);
            }
            scene.finish(&sowing);
        }
        scene.sign = None;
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
            sign,
        } = self;
        (*position, seeds.len(), *sign) == (other.position, other.seeds.len(), other.sign)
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
        (self.to, self.sign) = (None, None);
        self.taken.clear();
    }

    /// Marks the pits that the first of `steps` is about to empty or spare, with the rest of a run
    /// of captures. Says whether there are any that were not marked before.
    pub(super) fn mark(&mut self, steps: &[Step]) -> bool {
        self.taken = match (steps.first(), self.to) {
            (Some(Step::Take { from, .. }), _) if self.taken.contains(from) => return false,
            (Some(Step::Take { .. } | Step::Capture { .. }), _) => captured_pits(steps),
            (Some(&Step::Sweep { side, .. }), _) => self.filled_pits(side),
            (Some(Step::Claim { side, .. }), _) => self.filled_pits(side.rival()),
            (Some(Step::Spare { .. }), Some(landing)) => self.filled_pits(landing.owner()),
            _ => return false,
        };
        true
    }

    fn filled_pits(&self, side: Side) -> Vec<Hollow> {
        let row = Pit::ALL.map(|pit| Hollow::Pit(side, pit));
        row.into_iter().filter(|&pit| self.count(pit) > 0).collect()
    }

    pub(super) fn apply(&mut self, step: Step) {
        let Some(mover) = self.from.map(Hollow::owner) else {
            return;
        };
        match step {
            Step::Lift { from, .. } | Step::LiftAgain { from, .. } => {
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
                    self.hand_over = None;
                }
            }
            Step::PassOver { pit } => self.sign = Some((pit, Sign::PassedOver)),
            Step::Take { from, seeds } => {
                let so_far = match self.sign {
                    Some((_, Sign::Gained(so_far))) => so_far,
                    _ => 0,
                };
                self.pour(from, Some(Hollow::Store(mover)));
                self.sign = Some((Hollow::Store(mover), Sign::Gained(so_far + seeds)));
            }
            Step::Spare { .. } => {
                self.taken.clear();
                self.sign = self.to.map(|landing| (landing, Sign::Spared));
            }
            Step::Capture { seeds, .. } => self.bank(mover, seeds),
            Step::Sweep { side, seeds } | Step::Claim { side, seeds } => self.bank(side, seeds),
            Step::ExtraTurn => self.sign = Some((Hollow::Store(mover), Sign::ExtraTurn)),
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
        self.sign = Some((Hollow::Store(side), Sign::Gained(seeds)));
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

/// The pits that these steps capture.
pub fn captured_pits(steps: &[Step]) -> Vec<Hollow> {
    let mut pits = Vec::new();
    for step in steps {
        match *step {
            Step::Capture { own, opposite, .. } => pits = vec![own, opposite],
            Step::Take { from, .. } => pits.push(from),
            _ => {}
        }
    }
    pits
}
