use std::num::NonZero;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use mancala_engine::{Book, Goal, Position, Proof, Solver};

use crate::BOOK;
use crate::args::SolveOptions;
use crate::cases::tell;
use crate::error::{BadCase, RunError};

/// What the process needs beside the solver's tables, in megabytes.
const OVERHEAD: u32 = 5;
const PROGRESS_EVERY: Duration = Duration::from_secs(1);
/// The shell's status for a command ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

/// The proof under way, for the Ctrl-C handler to report.
static UNDER_WAY: Mutex<Option<Proof>> = Mutex::new(None);

pub struct Solve {
    solver: Solver,
    book: Book,
}

impl Solve {
    pub fn new(options: &SolveOptions) -> Result<Self, RunError> {
        let bytes = ((options.memory - OVERHEAD) as usize).saturating_mul(1 << 20);
        let mut solver = Solver::new(bytes).map_err(|_| RunError::Memory(options.memory))?;
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        solver.set_threads(options.threads.map_or_else(cores, usize::from));
        let book = if options.no_book {
            Book::default()
        } else {
            Book::open(BOOK)?
        };
        // Without the handler, Ctrl-C still ends the run, only without a last word.
        let _ = ctrlc::set_handler(|| {
            match publish(None) {
                Some(proof) => tell(format_args!("interrupted: {}", bounds(&proof))),
                None => tell("interrupted"),
            }
            std::process::exit(INTERRUPTED);
        });
        Ok(Self { solver, book })
    }

    pub fn answer(&mut self, position: Position) -> Result<String, BadCase> {
        if !position.rules().has_solver() {
            return Err(BadCase::NoSolver(position.rules()));
        }
        let mut proof = Proof::new(&position).ok_or(BadCase::GameOver)?;
        self.book.inform(&mut proof);
        let (start, nodes_before) = (Instant::now(), self.solver.nodes());
        let mut next_report = PROGRESS_EVERY;
        self.solver
            .prove_while(&mut proof, Goal::Margin, &mut |proof, nodes| {
                publish(Some(*proof));
                let elapsed = start.elapsed();
                if elapsed >= next_report {
                    next_report = elapsed + PROGRESS_EVERY.max(elapsed / 10);
                    let (seconds, millions) =
                        (elapsed.as_secs(), (nodes - nodes_before) / 1_000_000);
                    tell(format_args!(
                        "{seconds} s, {millions} million nodes: {}",
                        bounds(proof)
                    ));
                }
                true
            });
        publish(None);
        Ok(format!("{} {}", proof.value().margin(), proof.pit()))
    }
}

/// Returns the proof that was there before.
fn publish(proof: Option<Proof>) -> Option<Proof> {
    std::mem::replace(
        &mut UNDER_WAY.lock().unwrap_or_else(PoisonError::into_inner),
        proof,
    )
}

fn bounds(proof: &Proof) -> String {
    let value = proof.value();
    format!(
        "the margin is proven to be from {} to {}",
        value.least(),
        value.most()
    )
}
