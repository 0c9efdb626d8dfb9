//! The computer and the solver. Never edit this file: see `main.rs`.

use mancala_engine::{
    Answer, Assessment, BadBook, Book, Choice, Computer, Effort, Game, Goal, Hint, Level, NoMemory,
    Outcome, Pit, Position, Proof, Question, Side, Solver, Value,
};
use serde_json::json;

use crate::{ENDING, OVER, assert_round_trip, assert_wire, pit, position};

/// Knows that the 4-seed start is a win by 8, with pit 3.
const BOOK: &[u8] = include_bytes!("../../../../engine/tests/fixtures/book-v1.bin");

const _: [Level; 4] = Level::ALL;
const _: fn(Level) -> &'static str = Level::as_str;

const _: fn(i8) -> Outcome = Outcome::of;
const _: fn(Value) -> i8 = Value::least;
const _: fn(Value) -> i8 = Value::most;
const _: fn(Value) -> i8 = Value::margin;
const _: fn(Value) -> bool = Value::margin_is_proven;
const _: fn(Value) -> Outcome = Value::outcome;
const _: fn(Value) -> bool = Value::outcome_is_proven;

const _: fn() -> Computer = Computer::new;
const _: fn(&mut Computer, &[u8]) -> Result<(), BadBook> = Computer::open_book;
const _: fn(&mut Computer) = Computer::warm_up;
const _: fn(&mut Computer, &Position, Level, u64) -> Option<Choice> = Computer::choose;
const _: fn(&mut Computer, &Position) -> Option<Hint> = Computer::hint;
const _: fn(&mut Computer, &Position, Effort) -> Assessment = Computer::assess;
const _: fn(&mut Computer, &Question) -> Answer = Computer::answer;

const _: fn(&Assessment, Side) -> Value = Assessment::value;
const _: fn(&Assessment) -> Option<Pit> = Assessment::best;
const _: fn(&Assessment) -> &[Pit] = Assessment::line;

const _: fn(&Position) -> Option<Proof> = Proof::new;
const _: fn(&Proof) -> Value = Proof::value;
const _: fn(&Proof) -> Pit = Proof::pit;

const _: fn(usize) -> Result<Solver, NoMemory> = Solver::new;
const _: fn(&mut Solver, usize) = Solver::set_threads;
const _: fn(&Solver) -> u64 = Solver::nodes;
const _: fn(&mut Solver, &mut Proof, Goal, u64) = Solver::prove;
const _: fn(&mut Solver, &mut Proof, Goal, &mut dyn FnMut(&Proof, u64) -> bool) =
    Solver::prove_while;

const _: fn(&[u8]) -> Result<Book, BadBook> = Book::open;
const _: fn(&Book, &mut Proof) = Book::inform;

/// These can be called at compile time.
const _: () = {
    const fn call(solver: &mut Solver, proof: &Proof) {
        let value = proof.value();
        let _ = (value.least(), value.most(), value.margin());
        let _ = (value.margin_is_proven(), value.outcome_is_proven());
        let _ = (proof.pit(), solver.nodes(), Level::Easy.as_str());
        solver.set_threads(1);
    }
    let _ = call;
};

#[test]
fn levels() {
    assert!(Level::ALL.is_sorted());
    for (index, level) in Level::ALL.into_iter().enumerate() {
        let (number, word) = match level {
            Level::Easy => (0, "easy"),
            Level::Medium => (1, "medium"),
            Level::Hard => (2, "hard"),
            Level::Master => (3, "master"),
        };
        assert_eq!(
            (index, level as usize, level.as_str()),
            (number, number, word)
        );
        assert_eq!(word.to_uppercase().parse(), Ok(level));
        assert_wire(level, json!(word));
    }
    assert!("".parse::<Level>().is_err());
}

#[test]
fn outcomes() {
    let outcomes = [-3, 0, 3].map(Outcome::of);
    assert!(outcomes.is_sorted());
    for (index, outcome) in outcomes.into_iter().enumerate() {
        let (number, word) = match outcome {
            Outcome::Loss => (0, "loss"),
            Outcome::Draw => (1, "draw"),
            Outcome::Win => (2, "win"),
        };
        assert_eq!((index, outcome as usize), (number, number));
        assert_wire(outcome, json!(word));
    }
}

#[test]
fn the_computer_chooses_and_assesses() {
    let (mut computer, ending) = (Computer::new(), position(ENDING));
    assert_eq!(computer.open_book(b"text"), Err(BadBook::NotABook));
    assert_eq!(computer.open_book(BOOK), Ok(()));
    computer.warm_up();
    for level in Level::ALL {
        let choice = computer.choose(&ending, level, 7).unwrap();
        let Choice { pit, proven, .. } = choice;
        assert!(ending.after(pit).is_ok());
        assert_eq!(proven, level == Level::Master);
        assert_eq!(computer.choose(&ending, level, 7), Some(choice));
        assert_eq!(computer.choose(&position(OVER), level, 7), None);
    }
    let choice = computer.choose(&ending, Level::Master, 7).unwrap();
    assert_wire(choice, json!({"pit": 2, "proven": true}));

    let efforts = [
        (Effort::Quick, "Quick"),
        (Effort::Outcome, "Outcome"),
        (Effort::Margin, "Margin"),
        (Effort::Line, "Line"),
    ];
    for (number, (effort, word)) in efforts.into_iter().enumerate() {
        assert_eq!(effort as usize, number);
        assert_wire(effort, json!(word));
        let assessment = computer.assess(&ending, effort);
        assert_eq!(assessment.value(Side::North).outcome(), Outcome::Loss);
        assert_eq!(assessment.best(), Some(pit(2)));
        assert_eq!(assessment.line().len() > 1, effort == Effort::Line);
        assert!(Game::replay(ending, assessment.line()).is_ok());
        assert_round_trip(assessment);
    }
}

#[test]
fn the_solver_proves() {
    assert_eq!(Proof::new(&position(OVER)), None);
    let mut solver = Solver::new(1 << 20).unwrap();
    solver.set_threads(2);
    let mut proof = Proof::new(&position(ENDING)).unwrap();

    let mut asked = false;
    solver.prove_while(&mut proof, Goal::Margin, &mut |_, _| {
        asked = true;
        false
    });
    assert!(asked && !proof.value().outcome_is_proven());

    solver.prove(&mut proof, Goal::Outcome, u64::MAX);
    assert!(proof.value().outcome_is_proven() && solver.nodes() > 0);
    solver.prove(&mut proof, Goal::Reaches(4_i8), u64::MAX);
    assert!(proof.value().least() >= 4);
    solver.prove(&mut proof, Goal::Margin, u64::MAX);

    let value = proof.value();
    assert_eq!((value.least(), value.margin(), value.most()), (6, 6, 6));
    assert!(value.margin_is_proven());
    assert_eq!((proof.pit(), value.outcome()), (pit(2), Outcome::Win));
    assert_wire(-value, json!({"least": -6, "margin": -6, "most": -6}));
}

#[test]
fn a_book_informs_a_proof() {
    let fresh = Proof::new(&position("4")).unwrap();
    let mut proof = fresh;
    Book::default().inform(&mut proof);
    assert_eq!(proof, fresh);
    Book::open(BOOK).unwrap().inform(&mut proof);
    assert_eq!(
        (proof.value().least(), proof.value().most(), proof.pit()),
        (8, 8, pit(3))
    );

    assert_eq!(Book::open(b"KALAH\xff"), Err(BadBook::Version(255_u8)));
    assert_eq!(Book::open(&BOOK[..BOOK.len() - 1]), Err(BadBook::Damaged));
}
