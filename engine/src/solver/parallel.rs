//! Several threads on one proof. All search from the root and share the tables; each marks the
//! boards that it is on, and the others try something else first (ABDADA).

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::search::{Bound, Search};
use super::table::BoardKey;
use crate::search::{Board, Packed};

/// The boards that some thread is searching.
pub struct BusyBoards {
    /// Only a hint: a mark that is lost costs time, never correctness.
    marks: [AtomicU64; 1 << 12],
}

/// Takes its mark back when dropped.
pub struct BusyGuard<'a>(&'a AtomicU64);

impl Drop for BusyGuard<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

impl BusyBoards {
    /// Smaller boards are proven too quickly to be worth sharing out.
    pub const MIN_SEEDS: i32 = 26;

    fn mark(&self, key: BoardKey) -> &AtomicU64 {
        &self.marks[key.0 as usize % self.marks.len()]
    }

    pub fn contains(&self, key: BoardKey) -> bool {
        self.mark(key).load(Relaxed) == key.0
    }

    pub fn enter(&self, key: BoardKey) -> BusyGuard<'_> {
        self.mark(key).store(key.0, Relaxed);
        BusyGuard(self.mark(key))
    }
}

impl Search<'_> {
    /// [`Search::expand`] on up to `threads` threads. The first to finish answers for all.
    pub fn expand_on<G: Packed>(
        &mut self,
        threads: usize,
        board: Board,
        need: i32,
        first: usize,
    ) -> Option<Bound> {
        if cfg!(target_family = "wasm") || threads < 2 || board.seeds() < BusyBoards::MIN_SEEDS {
            return self.expand::<G>(board, need, first);
        }
        let busy = BusyBoards {
            marks: [const { AtomicU64::new(0) }; _],
        };
        let (table, endgames) = (self.table, self.endgames);
        let (answer, nodes) = (std::sync::OnceLock::new(), AtomicU64::new(self.nodes));
        let work = |go_on: &mut dyn FnMut(u64) -> bool| {
            let mut counted = 0;
            let mut search = Search {
                table,
                endgames,
                busy: Some(&busy),
                go_on: &mut |own| {
                    let fresh = own - std::mem::replace(&mut counted, own);
                    go_on(nodes.fetch_add(fresh, Relaxed) + fresh) && answer.get().is_none()
                },
                nodes: 0,
            };
            let bound = search.expand::<G>(board, need, first);
            nodes.fetch_add(search.nodes - counted, Relaxed);
            answer.get_or_init(|| bound);
        };
        std::thread::scope(|scope| {
            for _ in 1..threads {
                // A thread that the system refuses is simply done without.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || work(&mut |_| true));
            }
            work(self.go_on);
        });
        self.nodes = nodes.into_inner();
        answer.into_inner().flatten()
    }
}
