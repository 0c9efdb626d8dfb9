//! The rules and the notation. Never edit this file: see `main.rs`.

use mancala_engine::{
    BadGame, BadMoves, BadPosition, BadSeeds, BySide, Game, Hollow, IllegalMove, Moves, Pit,
    Position, Seeds, Settings, Side, Sowing, Step,
};
use serde_json::json;

use crate::{OVER, assert_wire, pit, position};

const START: &str = "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s";

const _: [Side; 2] = Side::BOTH;
const _: fn(Side) -> Side = Side::rival;
const _: fn(Side) -> &'static str = Side::as_str;

const _: [Pit; 6] = Pit::ALL;
const _: fn(u8) -> Option<Pit> = Pit::new;
const _: fn(Pit) -> u8 = Pit::number;
const _: fn(Pit) -> usize = Pit::index;
const _: fn(Pit) -> Pit = Pit::opposite;

const _: fn(Hollow) -> usize = Hollow::index;
const _: fn(Hollow) -> Side = Hollow::owner;

const _: [Seeds; 4] = Seeds::ALL;
const _: fn(Seeds) -> u8 = Seeds::get;

const _: fn(Seeds, Side) -> Settings = Settings::new;
const _: fn(Settings) -> Position = Settings::start;
const _: fn(&Position) -> Option<Settings> = Settings::of;

const _: u8 = Position::MAX_SEEDS;
const _: fn(&Position) -> Option<Side> = Position::to_move;
const _: fn(&Position) -> bool = Position::is_over;
const _: fn(&Position, Hollow) -> u8 = Position::seeds;
const _: fn(&Position, Side) -> [u8; 6] = Position::row;
const _: fn(&Position, Side) -> u8 = Position::store;
const _: fn(&Position) -> u8 = Position::seeds_in_pits;
const _: fn(&Position, Side) -> i8 = Position::margin;
const _: fn(&Position) -> Option<Side> = Position::winner;
const _: fn(&Position, Pit) -> Result<Sowing, IllegalMove> = Position::sow;
const _: fn(&Position, Pit) -> Result<Position, IllegalMove> = Position::after;

const _: fn(&Sowing) -> Position = Sowing::before;
const _: fn(&Sowing) -> Position = Sowing::after;
const _: fn(&Sowing) -> Side = Sowing::side;
const _: fn(&Sowing) -> Pit = Sowing::pit;
const _: fn(&Sowing) -> Hollow = Sowing::landing;
const _: fn(&Sowing) -> &[Step] = Sowing::steps;
const _: fn(&Sowing) -> bool = Sowing::gives_extra_turn;
const _: fn(&Sowing) -> Option<u8> = Sowing::captured;

const _: usize = Moves::MAX_LENGTH;

const _: fn(Position) -> Game = Game::new;
const _: fn(Position, &[Pit]) -> Result<Game, BadGame> = Game::replay;
const _: fn(&Game) -> Position = Game::start;
const _: fn(&Game) -> &Moves = Game::moves;
const _: fn(&Game) -> Position = Game::position;
const _: fn(&Game) -> usize = Game::ply;
const _: fn(&mut Game, Pit) -> Result<Sowing, IllegalMove> = Game::sow;
const _: fn(&Game, usize) -> Game = Game::until;

/// These can be called at compile time.
const _: () = {
    const fn call(position: &Position, sowing: &Sowing, game: &Game, hollow: Hollow, pit: Pit) {
        let side = hollow.owner().rival();
        let _ = (side.as_str(), hollow.index());
        let _ = (Pit::new(pit.number()), pit.index(), pit.opposite());
        let _ = (Seeds::ALL[0].get(), Settings::new(Seeds::ALL[0], side));
        let _ = (position.to_move(), position.is_over());
        let _ = (
            position.seeds(hollow),
            position.store(side),
            position.margin(side),
        );
        let _ = (
            sowing.before(),
            sowing.after(),
            sowing.side(),
            sowing.pit(),
            sowing.landing(),
        );
        let _ = (game.start(), game.moves(), game.position());
    }
    let _ = call;
};

/// The iterators can cross threads, and these two borrow nothing.
fn owned<T>(items: impl Iterator<Item = T> + Send + Sync + 'static) -> Vec<T> {
    items.collect()
}

#[test]
fn sides() {
    let facts = Side::BOTH.map(|side| match side {
        Side::South => (0, "south", "South", Side::North),
        Side::North => (1, "north", "North", Side::South),
    });
    assert_eq!(Side::BOTH, [Side::South, Side::North]);
    for (side, (number, word, name, rival)) in Side::BOTH.into_iter().zip(facts) {
        assert_eq!(
            (side as u8, side.as_str(), side.rival()),
            (number, word, rival)
        );
        assert_eq!(side.to_string(), name);
        assert_wire(side, json!(word));
    }

    let mut calls = 0;
    let mut pair = BySide::<u8>::from_fn(|_: Side| {
        calls += 1;
        calls
    });
    pair[Side::North] += pair[Side::South];
    let BySide { south, north } = pair;
    assert_eq!((south, north), (1, 3));
    assert_eq!(BySide::default(), BySide { south: 0, north: 0 });
    assert_wire(pair, json!({"south": 1, "north": 3}));
}

#[test]
fn pits_and_hollows() {
    assert_eq!(Pit::ALL.map(Pit::number), [1, 2, 3, 4, 5, 6]);
    assert!(Pit::ALL.is_sorted());
    assert_eq!((Pit::new(0), Pit::new(7)), (None, None));
    assert_eq!((pit(2).index(), pit(2).opposite()), (1, pit(5)));
    assert_eq!(pit(2).to_string(), "2");
    assert_wire(pit(2), json!(2));

    let hollows: Vec<Hollow> = owned(Hollow::all());
    assert!(hollows.iter().map(|hollow| hollow.index()).eq(0..14));
    for hollow in hollows {
        let (side, offset) = match hollow {
            Hollow::Pit(side, pit) => (side, pit.index()),
            Hollow::Store(side) => (side, 6),
        };
        assert_eq!(
            (hollow.owner(), hollow.index()),
            (side, 7 * side as usize + offset)
        );
    }
}

#[test]
fn settings() {
    assert_eq!(Seeds::ALL.map(Seeds::get), [3, 4, 5, 6]);
    let five: Seeds = "5".parse().unwrap();
    assert_eq!((Seeds::try_from(5), u8::from(five)), (Ok(five), 5));
    assert_eq!(Seeds::try_from(0), Err(BadSeeds));
    assert_eq!(five.to_string(), "5");
    assert_wire(five, json!(5));

    let mut settings = Settings::default();
    assert_eq!(
        (settings.seeds, settings.first),
        (Seeds::default(), Side::South)
    );
    assert_eq!(settings.start(), position(START));
    (settings.seeds, settings.first) = (five, Side::North);
    assert_eq!(settings, Settings::new(five, Side::North));
    assert_eq!(settings.start(), position("5,5,5,5,5,5,0/5,5,5,5,5,5,0/n"));
    assert_eq!(Settings::of(&settings.start()), Some(settings));
    assert_eq!(Settings::of(&position(OVER)), None);
}

#[test]
fn positions() {
    assert_eq!(Position::MAX_SEEDS, 72);
    assert_eq!(
        (Position::default(), position("4")),
        (position(START), position(START))
    );
    assert_eq!(Position::default().to_string(), START);
    assert_wire(position(OVER), json!(OVER));

    let middle = position("0,2,0,0,0,1,9 / 3,0,0,0,4,0,5 / N");
    assert_eq!(
        (middle.to_move(), middle.is_over()),
        (Some(Side::North), false)
    );
    assert_eq!(middle.row(Side::South), [0, 2, 0, 0, 0, 1]);
    assert_eq!(middle.seeds(Hollow::Pit(Side::North, pit(5))), 4);
    assert_eq!(
        (middle.store(Side::South), middle.margin(Side::North)),
        (9, -4)
    );
    assert_eq!((middle.seeds_in_pits(), middle.winner()), (10, None));
    assert_eq!(owned(Position::legal_pits(&middle)), [pit(1), pit(5)]);
    assert_eq!(position(OVER).winner(), Some(Side::South));
}

#[test]
fn bad_positions() {
    let row = "4,4,4,4,4,4,0";
    for (text, error) in [
        ("4".repeat(100_000), BadPosition::TooLong),
        ("seeds".into(), BadPosition::Shape),
        (
            format!("4,4/{row}/s"),
            BadPosition::RowLength(Side::South, 2_usize),
        ),
        (
            format!("{row}/4,4,x,4,4,4,0/s"),
            BadPosition::Count(Side::North, String::from("x")),
        ),
        (
            format!("{row}/4,4,4,4,4,4,200/s"),
            BadPosition::TooManySeeds,
        ),
        (
            format!("{row}/{row}/x"),
            BadPosition::Mover(String::from("x")),
        ),
        (format!("{row}/{row}/-"), BadPosition::NotOver),
    ] {
        assert_eq!(text.parse::<Position>(), Err(error));
    }
}

#[test]
fn sowings() {
    let south = |number| Hollow::Pit(Side::South, pit(number));
    let before = position("1,0,0,0,0,1,0/2,0,0,0,3,0,0/s");

    let again = before.sow(pit(6)).unwrap();
    let store = Hollow::Store(Side::South);
    let lift = |from| Step::Lift { from, seeds: 1_u8 };
    assert_eq!(
        again.steps(),
        [lift(south(6)), Step::Drop { into: store }, Step::ExtraTurn]
    );
    assert_eq!(
        (again.before(), again.side(), again.pit()),
        (before, Side::South, pit(6))
    );
    assert_eq!(
        (again.landing(), again.gives_extra_turn(), again.captured()),
        (store, true, None)
    );
    assert_eq!(before.after(pit(6)), Ok(again.after()));

    let last = again.after().sow(pit(1)).unwrap();
    let capture = Step::Capture {
        own: south(2),
        opposite: Hollow::Pit(Side::North, pit(5)),
        seeds: 4_u8,
    };
    let sweep = Step::Sweep {
        side: Side::North,
        seeds: 2_u8,
    };
    assert_eq!(
        last.steps(),
        [
            lift(south(1)),
            Step::Drop { into: south(2) },
            capture,
            sweep
        ]
    );
    assert_eq!(last.captured(), Some(4));
    assert_eq!(last.after(), position("0,0,0,0,0,0,5/0,0,0,0,0,0,2/-"));

    assert_eq!(
        before.sow(pit(2)),
        Err(IllegalMove::EmptyPit(Side::South, pit(2)))
    );
    assert_eq!(last.after().after(pit(1)), Err(IllegalMove::GameOver));
}

#[test]
fn moves() {
    let moves: Moves = "3, 6".parse().unwrap();
    assert_eq!(moves, [pit(3), pit(6)].into_iter().collect());
    assert_eq!(moves[..], [pit(3), pit(6)]);
    assert_eq!(moves.to_string(), "36");
    assert_wire(moves, json!("36"));
    assert!(Moves::default().is_empty());

    let not_a_pit = BadMoves::NotAPit {
        number: 2_usize,
        found: 'x',
    };
    assert_eq!("3x".parse::<Moves>(), Err(not_a_pit));
    assert!(Moves::MAX_LENGTH >= 4096);
    assert_eq!(
        "1".repeat(Moves::MAX_LENGTH + 1).parse::<Moves>(),
        Err(BadMoves::TooLong)
    );
}

#[test]
fn games() {
    let moves: Moves = "2642354632554264365541".parse().unwrap();
    let whole = Game::replay(position("3"), &moves).unwrap();
    assert_eq!(
        (whole.start(), whole.position()),
        (position("3"), position(OVER))
    );
    assert_eq!((whole.moves(), whole.ply()), (&moves, 22));

    let mut game = Game::new(position("3"));
    let sowings: Box<dyn Iterator<Item = Sowing> + Send + Sync> = Box::new(Game::sowings(&whole));
    for (ply, sowing) in sowings.enumerate() {
        assert_eq!(game, whole.until(ply));
        assert_eq!(game.sow(sowing.pit()), Ok(sowing));
    }
    assert_eq!(game, whole);
    assert_wire(
        game.until(2),
        json!({"start": "3,3,3,3,3,3,0/3,3,3,3,3,3,0/s", "moves": "26"}),
    );

    let BadGame {
        number,
        pit: sown,
        why,
        ..
    } = Game::replay(position("4"), &[pit(3), pit(3)]).unwrap_err();
    assert_eq!((number, sown), (2_usize, pit(3)));
    assert_eq!(why, IllegalMove::EmptyPit(Side::South, pit(3)));
}
