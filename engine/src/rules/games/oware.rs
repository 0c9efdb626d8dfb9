//! Oware. The ending by repetition is in `game.rs`, which knows the past.

use crate::rules::hand::Hand;
use crate::{Finish, Hollow, Pit, Side, Step};

pub fn sow(hand: &mut Hand) {
    let (from, mut at) = (hand.at(), hand.at());
    while hand.held() > 0 {
        at = at.next();
        if at == from {
            hand.report(Step::PassOver { pit: at });
        } else if matches!(at, Hollow::Pit(..)) {
            hand.drop_into(at);
        }
    }
    if let Hollow::Pit(owner, last) = at
        && owner != hand.side()
    {
        capture(hand, owner, last);
    }
}

/// Takes the run of 2s and 3s that ends at `last`, unless it is all that `rival` has.
fn capture(hand: &mut Hand, rival: Side, last: Pit) {
    let row = Pit::ALL.map(|pit| hand.seeds_in(Hollow::Pit(rival, pit)));
    let run = (0..=last.index())
        .rev()
        .take_while(|&pit| matches!(row[pit], 2 | 3));
    let seeds: u8 = run.clone().map(|pit| row[pit]).sum();
    if seeds == row.iter().sum() {
        hand.report(Step::Spare { seeds });
    } else {
        run.for_each(|pit| hand.take(Hollow::Pit(rival, Pit::ALL[pit])));
    }
}

fn row_is_empty(counts: &[u8; 14], side: Side) -> bool {
    Pit::ALL.map(|pit| counts[Hollow::Pit(side, pit).index()]) == [0; 6]
}

/// Whether the rival has no seeds, and sowing `pit` would give them none.
pub fn starves(counts: &[u8; 14], side: Side, pit: Pit) -> bool {
    row_is_empty(counts, side.rival()) && counts[Hollow::Pit(side, pit).index()] + pit.number() <= 6
}

pub fn finish(counts: &[u8; 14], mover: Side) -> Option<Finish> {
    let fullest = counts[6].max(counts[13]);
    if fullest > counts.iter().sum::<u8>() - fullest {
        Some(Finish::Majority)
    } else if row_is_empty(counts, mover) {
        Some(Finish::EmptyRow)
    } else {
        let stuck = Pit::ALL.iter().all(|&pit| starves(counts, mover, pit));
        stuck.then_some(Finish::CannotFeed)
    }
}
