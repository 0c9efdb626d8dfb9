//! Games played out, by the levels or perfectly, for the tools that need them.

use mancala_engine::internal::Random;
use mancala_engine::{BySide, Computer, Game, Goal, Level, Pit, Position, Proof, Side, Solver};

/// A level, or `None` for uniformly random moves.
pub type Strategy = Option<Level>;

pub fn name(player: Strategy) -> &'static str {
    player.map_or("random", Level::as_str)
}

/// `None` once the game is over.
pub fn pit(
    computer: &mut Computer,
    player: Strategy,
    game: &Game,
    random: &mut Random,
) -> Option<Pit> {
    match player {
        Some(level) => Some(computer.choose_in(game, level, random.bits())?.pit),
        None => random.pick(&game.position().legal_pits().collect::<Vec<_>>()),
    }
}

/// Plays `game` on until `choose` has no pit to give.
pub fn finish(mut game: Game, mut choose: impl FnMut(&Game) -> Option<Pit>) -> Game {
    while choose(&game).is_some_and(|pit| game.sow(pit).is_ok()) {}
    game
}

/// A game as people play them: each side plays at one of `levels`, and slips once in ten sowings.
pub fn casual_game(
    computer: &mut Computer,
    start: Position,
    levels: &[Level],
    random: &mut Random,
) -> Game {
    let players = BySide::from_fn(|_| random.pick(levels));
    finish(Game::new(start), |game| {
        let player = players[game.position().to_move()?].filter(|_| random.below(10) > 0);
        pit(computer, player, game, random)
    })
}

/// Whether South finishes at least `margin` ahead, under best play by both.
pub fn south_reaches(solver: &mut Solver, position: &Position, margin: i8) -> bool {
    let Some(mut proof) = Proof::new(position) else {
        return position.margin(Side::South) >= margin;
    };
    let south_moves = position.to_move() == Some(Side::South);
    let asked = if south_moves { margin } else { 1 - margin };
    solver.prove(&mut proof, Goal::Reaches(asked), u64::MAX);
    (proof.value().least() >= asked) == south_moves
}
