use mancala_engine::{Game, Moves, Pit};

pub fn game(start: &str, moves: &str) -> Game {
    Game::replay(start.parse().unwrap(), &moves.parse::<Moves>().unwrap()).unwrap()
}

pub fn pit(number: u8) -> Pit {
    Pit::new(number).unwrap()
}
