//! Hints, reviews and puzzles. Never edit this file: see `main.rs`.

use mancala_engine::{
    Answer, Computer, Difficulty, Effort, Game, Grade, Hint, Pit, Position, Puzzle, Question,
    Reason, Review, Side, Theme, Value, Verdict,
};
use serde_json::json;

use crate::{ENDING, OVER, assert_round_trip, assert_wire, pit, position};

const _: fn(&Position, Pit) -> Option<Reason> = Reason::of;

const _: fn(&Question) -> Effort = Question::effort;
const _: fn(&Game) -> Review = Review::new;
const _: fn(&Review) -> Option<Question> = Review::next_question;
const _: fn(&mut Review, &Answer) = Review::learn;
const _: fn(&Review) -> u8 = Review::percent;
const _: fn(&Review, usize, Side) -> Option<Value> = Review::value;
const _: fn(&Review, usize) -> Option<Verdict> = Review::verdict;
const _: fn(&Review, Side) -> Option<Verdict> = Review::turning_point;

const _: fn(&Verdict) -> Grade = Verdict::grade;
const _: fn(&Verdict) -> bool = Verdict::is_mistake;
const _: fn(&Verdict) -> bool = Verdict::is_proven;
const _: fn(&Verdict) -> bool = Verdict::grade_is_proven;

const _: [Theme; 4] = Theme::ALL;
const _: fn(Theme) -> &'static str = Theme::as_str;
const _: [Difficulty; 3] = Difficulty::ALL;
const _: fn(Difficulty) -> &'static str = Difficulty::as_str;
const _: fn() -> Vec<Puzzle> = Puzzle::all;
const _: fn(u16) -> Option<Puzzle> = Puzzle::with_id;
const _: fn(u32) -> Option<Puzzle> = Puzzle::daily;

/// These can be called at compile time.
const _: () = {
    const fn call(question: &Question, verdict: &Verdict) {
        let _ = (question.effort(), verdict.is_proven());
        let _ = (Theme::Chain.as_str(), Difficulty::Easy.as_str());
    }
    let _ = call;
};

fn listed(verdicts: impl Iterator<Item = Verdict> + Send + Sync) -> Vec<Verdict> {
    verdicts.collect()
}

fn exactly(margin: i8) -> serde_json::Value {
    json!({"least": margin, "margin": margin, "most": margin})
}

#[test]
fn reasons() {
    for (reason, wire) in [
        (
            Reason::EndsGame { margin: -2_i8 },
            json!({"EndsGame": {"margin": -2}}),
        ),
        (Reason::OnlyMove, json!("OnlyMove")),
        (
            Reason::Captures { seeds: 3_u8 },
            json!({"Captures": {"seeds": 3}}),
        ),
        (
            Reason::Chain { extra_turns: 2_u8 },
            json!({"Chain": {"extra_turns": 2}}),
        ),
        (Reason::ExtraTurn, json!("ExtraTurn")),
        (
            Reason::Saves { seeds: 3_u8 },
            json!({"Saves": {"seeds": 3}}),
        ),
        (
            Reason::SetsTrap { seeds: 3_u8 },
            json!({"SetsTrap": {"seeds": 3}}),
        ),
        (
            Reason::Banks { seeds: 1_u8 },
            json!({"Banks": {"seeds": 1}}),
        ),
        (Reason::Hoards, json!("Hoards")),
    ] {
        assert_wire(reason, wire);
    }
    assert_eq!(Reason::of(&position("4"), pit(3)), Some(Reason::ExtraTurn));
    assert_eq!(Reason::of(&position(OVER), pit(3)), None);
}

#[test]
fn a_hint_and_a_review() {
    let (mut computer, ending) = (Computer::default(), position(ENDING));
    assert_eq!(computer.hint(&position(OVER)), None);
    let hint = computer.hint(&ending).unwrap();
    let Hint {
        pit: hinted,
        reason,
        value,
        ..
    } = hint;
    assert_eq!(
        (hinted, Some(reason), Value::margin(value)),
        (pit(2), Reason::of(&ending, pit(2)), 6)
    );
    assert_wire(
        hint,
        json!({"pit": 2, "reason": reason, "value": exactly(6)}),
    );

    let mut review = Review::new(&Game::replay(ending, &[pit(5), pit(1)]).unwrap());
    assert_eq!((review.percent(), review.verdict(0)), (0, None));
    assert_eq!(review.next_question().unwrap().effort(), Effort::Quick);
    while let Some(question) = review.next_question() {
        let answer = computer.answer(&question);
        review.learn(&answer);
        assert_round_trip(question);
        assert_round_trip(answer);
    }
    assert_eq!(
        (review.percent(), review.value(0, Side::North)),
        (100, Some(-value))
    );

    let verdict = review.verdict(0).unwrap();
    assert_eq!(
        listed(Review::verdicts(&review)),
        [verdict, review.verdict(1).unwrap()]
    );
    assert_eq!(listed(Review::mistakes(&review, Side::South)), [verdict]);
    assert_eq!(review.turning_point(Side::South), Some(verdict));
    assert_eq!(verdict.grade(), Grade::Blunder);
    assert!(verdict.is_mistake() && verdict.is_proven() && verdict.grade_is_proven());
    let Verdict {
        ply,
        position,
        side,
        pit: sown,
        best,
        before,
        after,
        ..
    } = verdict;
    assert_eq!((ply, position, side), (0_usize, ending, Side::South));
    assert_eq!(
        (sown, best, before, Value::margin(after)),
        (pit(5), pit(2), value, -2)
    );
    let wire = json!({
        "ply": 0, "position": ENDING, "side": "south", "pit": 5, "best": 2,
        "before": exactly(6), "after": exactly(-2),
    });
    assert_wire(verdict, wire);
}

#[test]
fn grades() {
    let grades = [
        (Grade::Forced, "forced"),
        (Grade::Best, "best"),
        (Grade::Good, "good"),
        (Grade::Inaccuracy, "inaccuracy"),
        (Grade::Mistake, "mistake"),
        (Grade::Blunder, "blunder"),
    ];
    for (number, (grade, word)) in grades.into_iter().enumerate() {
        assert_eq!(grade as usize, number);
        assert_wire(grade, json!(word));
    }
}

#[test]
fn themes_and_difficulties() {
    for (index, theme) in Theme::ALL.into_iter().enumerate() {
        let (number, word) = match theme {
            Theme::Chain => (0, "chain"),
            Theme::Capture => (1, "capture"),
            Theme::Defence => (2, "defence"),
            Theme::Endgame => (3, "endgame"),
        };
        assert_eq!(
            (index, theme as usize, theme.as_str()),
            (number, number, word)
        );
        assert_wire(theme, json!(word));
    }
    assert!(Difficulty::ALL.is_sorted());
    for (index, difficulty) in Difficulty::ALL.into_iter().enumerate() {
        let (number, word) = match difficulty {
            Difficulty::Easy => (0, "easy"),
            Difficulty::Medium => (1, "medium"),
            Difficulty::Hard => (2, "hard"),
        };
        assert_eq!(
            (index, difficulty as usize, difficulty.as_str()),
            (number, number, word)
        );
        assert_wire(difficulty, json!(word));
    }
}

#[test]
fn puzzles() {
    const FIRST: &str = "0,5,2,0,8,1,12/0,3,0,2,0,0,15/s";
    let (all, first) = (Puzzle::all(), Puzzle::with_id(1).unwrap());
    assert!(all.len() >= 240);
    assert_eq!((all[0], Puzzle::with_id(0)), (first, None));
    assert_eq!(Puzzle::daily(20_000).unwrap().id, 161);

    let Puzzle {
        id,
        position: start,
        answer,
        theme,
        difficulty,
        ..
    } = first;
    assert_eq!((id, start, answer), (1_u16, position(FIRST), pit(6)));
    assert_eq!((theme, difficulty), (Theme::Chain, Difficulty::Easy));
    let wire =
        json!({"id": 1, "position": FIRST, "answer": 6, "theme": "chain", "difficulty": "easy"});
    assert_wire(first, wire);
}
