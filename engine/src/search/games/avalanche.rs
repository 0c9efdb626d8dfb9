use std::hint::select_unpredictable;

use super::Packed;
use crate::search::{Board, Child, Network, Row};
use crate::{Position, Rules};

static NETWORK: Network = Network::new(include_bytes!("../../../data/networks/avalanche.bin"));

/// The hollows that a sower drops into: their six pits, their store, and the rival's six.
const RING: usize = 13;
const STORE: usize = 6;
const COUNTS: usize = Position::MAX_SEEDS as usize + 1;

/// One lift, as what it adds to the sower's row and store and to the rival's row. The lifted seeds
/// are taken off by the same addition, which wraps. The top byte of the second is where it ends.
static LIFTS: [[[u64; 2]; 16]; COUNTS] = {
    let mut table = [[[0_u64; 2]; 16]; COUNTS];
    let mut at = RING;
    while at < RING * COUNTS {
        let (seeds, from) = (at / RING, at % RING);
        let (mut lift, last) = (table[seeds - 1][from], (from + seeds) % RING);
        lift[from / 7] = lift[from / 7].wrapping_sub(1 << (8 * (from % 7)));
        lift[last / 7] = lift[last / 7].wrapping_add(1 << (8 * (last % 7)));
        table[seeds][from] = lift;
        at += 1;
    }
    table
};

static LANDINGS: [[u8; 16]; COUNTS] = {
    let mut table = [[0; 16]; COUNTS];
    let mut at = 0;
    while at < RING * COUNTS {
        table[at / RING][at % RING] = ((at / RING + at % RING) % RING) as u8;
        at += 1;
    }
    table
};

/// Avalanche.
pub struct Avalanche;

impl Packed for Avalanche {
    const RULES: Rules = Rules::Avalanche;
    const NETWORK: &'static Network = &NETWORK;
    const LIFTS_ONCE: bool = false;

    #[inline(always)]
    fn sow(board: Board, pit: usize) -> Child {
        let (mut own, mut rival) = (board.own.0, board.rival.0);
        let (mut at, mut seeds) = (pit, board.own.get(pit));
        loop {
            let [near, far] = LIFTS[seeds][at & 15];
            (own, rival) = (own.wrapping_add(near), rival.wrapping_add(far));
            at = LANDINGS[seeds][at & 15].into();
            seeds = select_unpredictable(at < 7, own, rival << 8)
                .wrapping_shr(8 * select_unpredictable(at < 7, at, at.wrapping_sub(6)) as u32)
                as u8 as usize;
            if (at == STORE) | (seeds == 1) {
                break;
            }
        }
        let own = Row(own);
        Child::new::<Self>(
            own.emptied(STORE),
            Row(rival),
            own.get(STORE) as i32,
            at == STORE,
        )
    }
}
