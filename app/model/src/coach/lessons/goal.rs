//! What a lesson asks of the player, who is South.

use mancala_engine::{Finish, Game, Hollow, Pit, Side, Sowing, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    Move,
    /// Sow a pit that holds this many.
    Sow(u8),
    PassTheirStore,
    ExtraTurns(usize),
    Capture(u8),
    /// Put this many in the store with one move.
    Store(u8),
    /// Have a pit of this side's lifted again.
    LiftAgain(Side),
    /// Stop in an empty pit, across from this many.
    StopOpposite(u8),
    Spare,
    /// Leave the rival no capture of this many.
    Defend(u8),
    /// Leave the rival no extra turn.
    Block,
    /// End the turn, and not the game.
    PlayOn,
    Win,
    WinBy(Finish),
}

impl Goal {
    pub(super) fn is_defence(self) -> bool {
        matches!(self, Self::Defend(_) | Self::Block)
    }

    /// `played` is the part of `game` that belongs to the lesson.
    pub(super) fn is_met(self, game: &Game, played: &[Sowing]) -> bool {
        let position = game.position();
        let mut own = played.iter().filter(|it| it.side() == Side::South);
        let has_just_passed = position.to_move() == Some(Side::North)
            && played.iter().all(|it| it.side() == Side::South);
        let has_won = position.winner() == Some(Side::South);
        match self {
            Self::ExtraTurns(turns) => own.filter(|it| it.gives_extra_turn()).count() >= turns,
            Self::Defend(seeds) => {
                has_just_passed && sowings(game).all(|reply| reply.captured() < Some(seeds))
            }
            Self::Block => has_just_passed && sowings(game).all(|it| !it.gives_extra_turn()),
            Self::PlayOn => has_just_passed,
            Self::Win => has_won,
            Self::WinBy(finish) => has_won && game.finish() == Some(finish),
            _ => own.any(|sowing| self.is_met_by(sowing)),
        }
    }

    fn is_met_by(self, sowing: &Sowing) -> bool {
        let (before, after, steps) = (sowing.before(), sowing.after(), sowing.steps());
        let drops = |side, pit| Step::Drop {
            into: Hollow::Pit(side, Pit::ALL[pit]),
        };
        match self {
            Self::Move => true,
            Self::Sow(seeds) => before.row(Side::South)[sowing.pit().index()] == seeds,
            Self::PassTheirStore => {
                let round_the_corner = [drops(Side::North, 5), drops(Side::South, 0)];
                steps.windows(2).any(|pair| pair == round_the_corner)
            }
            Self::Capture(seeds) => sowing.captured() >= Some(seeds),
            Self::Store(seeds) => after.store(Side::South) >= before.store(Side::South) + seeds,
            Self::LiftAgain(side) => steps
                .iter()
                .any(|step| matches!(step, Step::LiftAgain { from, .. } if from.owner() == side)),
            Self::StopOpposite(seeds) => match sowing.landing() {
                Hollow::Pit(Side::South, pit) => {
                    after.row(Side::North)[pit.opposite().index()] == seeds
                }
                _ => false,
            },
            Self::Spare => steps.iter().any(|step| matches!(step, Step::Spare { .. })),
            _ => false,
        }
    }
}

/// Each move that could come next.
pub(super) fn sowings(game: &Game) -> impl Iterator<Item = Sowing> {
    let pits = game.position().legal_pits();
    pits.filter_map(|pit| game.preview(pit).ok())
}
