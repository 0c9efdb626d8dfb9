//! What a search has found out about boards, so that it need not search them twice. An entry takes
//! no account of the path to its board, and keeps only part of its key, so no proof depends on it.

use super::Board;

/// What a search of one board found.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    check: u16,
    pub least: i16,
    pub most: i16,
    /// At least 1, in a slot that has been filled.
    pub depth: u8,
    pub pit: u8,
}

pub struct Table {
    entries: Vec<Entry>,
    shift: u32,
}

impl Table {
    /// An empty table of `1 << bits` entries.
    pub fn new(bits: u32) -> Self {
        Self {
            entries: vec![Entry::default(); 1 << bits],
            shift: 64 - bits,
        }
    }

    #[inline]
    const fn place(&self, board: Board) -> (usize, u16) {
        let hash = board.hash();
        ((hash >> self.shift) as usize, (hash >> 26) as u16)
    }

    #[inline]
    pub fn get(&self, board: Board) -> Option<Entry> {
        let (slot, check) = self.place(board);
        Some(self.entries[slot]).filter(|entry| entry.check == check && entry.depth > 0)
    }

    #[inline]
    pub fn put(&mut self, board: Board, (least, most): (i32, i32), depth: i32, pit: usize) {
        let (slot, check) = self.place(board);
        self.entries[slot] = Entry {
            check,
            least: least as i16,
            most: most as i16,
            depth: depth as u8,
            pit: pit as u8,
        };
    }
}
