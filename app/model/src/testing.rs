use mancala_engine::{BySide, Computer, Game, Moves, Pit, Review, Side};
use mancala_protocol::{Code, Phase, Player, Role, RoomView, SeatSummary};

pub fn game(start: &str, moves: &str) -> Game {
    Game::replay(start.parse().unwrap(), &moves.parse::<Moves>().unwrap()).unwrap()
}

pub fn pit(number: u8) -> Pit {
    Pit::new(number).unwrap()
}

/// A game under way, as South is sent it.
pub fn room(moves: &str) -> RoomView {
    let game = game("4", moves);
    RoomView {
        version: 1,
        you: Role::South,
        phase: Phase::Playing,
        game: 1,
        seeds: Default::default(),
        first: Side::South,
        moves: game.moves().clone(),
        position: game.position(),
        result: None,
        score: BySide::default(),
        rematch: Vec::new(),
        players: BySide::from_fn(|_| {
            Some(Player {
                name: None,
                online: true,
            })
        }),
        watchers: 0,
        claim: None,
    }
}

/// A review with nothing left to ask.
pub fn reviewed(game: &Game) -> Review {
    let (mut review, mut computer) = (Review::new(game), Computer::new());
    while let Some(question) = review.next_question() {
        review.learn(&computer.answer_in(game, &question));
    }
    review
}

pub fn code(number: u32) -> Code {
    format!("{number:06}").parse().unwrap()
}

/// South's seat in a first game against Kofi.
pub fn seat(number: u32, moves: &str) -> SeatSummary {
    let room = room(moves);
    let turn = room.position.to_move();
    let mut seat = SeatSummary::new(code(number), Side::South, room.phase, turn);
    (seat.game, seat.seeds, seat.first) = (Some(1), Some(room.seeds), Some(room.first));
    (seat.moves, seat.position) = (Some(room.moves), Some(room.position));
    seat.names = Some(BySide::from_fn(|side| {
        (side == Side::North).then(|| "Kofi".into())
    }));
    seat.guest = Some(true);
    seat
}
