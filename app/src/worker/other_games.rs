//! The worker for every game but Kalah.

mod serve;

fn main() {
    serve::serve(mancala_engine::Computer::for_other_games());
}
