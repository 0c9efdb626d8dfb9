//! Kalah's worker. It holds no other game's engine, so that a first game has less to fetch.

mod serve;

fn main() {
    serve::serve(mancala_engine::Computer::for_kalah());
}
