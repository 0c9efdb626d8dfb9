//! For each game, one move that shows how it differs from the others.

use mancala_engine::{Game, Pit, Rules};

/// A game of one move.
pub fn showcase(rules: Rules) -> Game {
    let (board, pit) = match rules {
        Rules::EmptyCapture => ("1,3,0,1,0,2,0/2,0,1,0,2,1,0", 2),
        Rules::Avalanche => ("2,0,1,0,1,0,0/1,0,2,0,1,2,0", 1),
        Rules::Oware => ("2,0,1,0,0,3,0/1,2,1,0,3,1,0", 6),
        Rules::Mangala => ("2,0,1,0,5,0,0/0,3,0,2,0,1,0", 5),
        _ => ("1,3,0,1,0,2,0/2,4,1,0,2,1,0", 2),
    };
    let start = format!("{board}/s/{rules}").parse().unwrap_or_default();
    Game::replay(start, &Pit::ALL[pit - 1..pit]).unwrap_or_else(|_| Game::new(start))
}

#[cfg(test)]
mod tests {
    use mancala_engine::{Position, Side, Step};

    use super::*;

    #[test]
    fn each_move_does_what_its_game_is_known_for() {
        let seen = Rules::ALL.map(|rules| {
            let sowing = showcase(rules).sowings().next().unwrap();
            let count = |is: fn(&&Step) -> bool| sowing.steps().iter().filter(is).count();
            (
                count(|step| matches!(step, Step::Capture { .. })),
                count(|step| matches!(step, Step::Take { .. })),
                count(|step| matches!(step, Step::LiftAgain { .. })),
            )
        });
        assert_eq!(
            seen,
            [(1, 0, 0), (0, 1, 0), (0, 0, 2), (0, 3, 0), (0, 1, 0)]
        );
    }

    #[test]
    fn the_same_move_in_kalah_would_end_otherwise() {
        let stores = |position: Position| Side::BOTH.map(|side| position.store(side));
        for &rules in &Rules::ALL[1..] {
            let game = showcase(rules);
            let board = game.start().to_string().replace(&format!("/{rules}"), "");
            let kalah = Game::replay(board.parse().unwrap(), game.moves()).unwrap();
            assert_ne!(stores(kalah.position()), stores(game.position()), "{rules}");
        }
    }
}
