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
/// are taken off by the same addition, which wraps.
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

/// Where that lift's last seed falls.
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
            let lift = LIFTS[seeds][at & 15];
            (own, rival) = (own.wrapping_add(lift[0]), rival.wrapping_add(lift[1]));
            at = LANDINGS[seeds][at & 15].into();
            let near = at <= STORE;
            let word = select_unpredictable(near, own, rival);
            let byte = select_unpredictable(near, at, at.wrapping_sub(STORE + 1));
            seeds = usize::from(word.wrapping_shr(8 * byte as u32) as u8);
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
