use mancala_engine::{Game, Moves, Pit, Side};

use crate::input::Turn;

/// A small board to solve. The player is South.
#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Saved progress names it by this.
    pub id: &'static str,
    start: &'static str,
    /// Every run of sowings that solves it, North's replies included.
    answers: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonState {
    /// So far so good, and it is the player's turn.
    Open,
    /// North answers with this pit.
    Reply(Pit),
    Solved,
    Missed,
}

impl Lesson {
    pub fn game(&self) -> Game {
        Game::new(self.start.parse().unwrap_or_default())
    }

    pub fn judge(&self, game: &Game) -> LessonState {
        let mut answers = self
            .answers
            .iter()
            .filter_map(|answer| answer.parse::<Moves>().ok());
        let Some(answer) = answers.find(|answer| answer.starts_with(game.moves())) else {
            return LessonState::Missed;
        };
        match answer.get(game.ply()) {
            None => LessonState::Solved,
            Some(&pit) if game.position().to_move() == Some(Side::North) => LessonState::Reply(pit),
            Some(_) => LessonState::Open,
        }
    }

    /// `game` after the player's `pit`, and whatever North answers.
    pub fn after(&self, game: &Game, pit: Pit) -> Game {
        let mut game = game.clone();
        let mut next = LessonState::Reply(pit);
        while let LessonState::Reply(pit) = next
            && game.sow(pit).is_ok()
        {
            next = self.judge(&game);
        }
        game
    }

    pub fn turn(&self, game: &Game) -> Turn {
        match self.judge(game) {
            LessonState::Open => Turn::Yours,
            _ => Turn::Answered,
        }
    }

    /// How its first answer begins.
    pub fn first_pit(&self) -> Option<Pit> {
        self.answers
            .first()?
            .parse::<Moves>()
            .ok()?
            .first()
            .copied()
    }
}

/// How many of the lessons teach the rules. The rest are tips.
pub const BASICS: usize = 5;

pub static LESSONS: [Lesson; 10] = [
    Lesson {
        id: "sow",
        start: "3,3,2,4,3,3,0/3,3,3,3,3,3,0/s",
        answers: &["1", "2", "3", "4", "5", "6"],
    },
    Lesson {
        id: "pass",
        start: "1,2,1,1,2,9,3/2,2,2,2,2,2,3/s",
        answers: &["6"],
    },
    Lesson {
        id: "again",
        start: "2,2,2,3,4,3,2/3,3,3,3,3,3,2/s",
        answers: &["4"],
    },
    Lesson {
        id: "capture",
        start: "1,3,1,2,0,3,5/2,6,2,1,3,2,5/s",
        answers: &["2"],
    },
    Lesson {
        id: "end",
        start: "0,0,0,0,0,2,20/1,0,2,0,0,1,10/s",
        answers: &["6"],
    },
    Lesson {
        id: "chain",
        start: "2,0,0,3,2,1,6/3,2,2,3,4,2,6/s",
        answers: &["65646"],
    },
    Lesson {
        id: "trap",
        start: "2,0,1,2,1,2,6/1,1,2,8,1,3,6/s",
        answers: &["311"],
    },
    Lesson {
        id: "defend",
        start: "2,7,1,1,3,6,3/1,1,2,3,0,2,4/s",
        answers: &["2", "6"],
    },
    Lesson {
        id: "hoard",
        start: "0,1,0,0,0,7,17/0,0,0,0,0,1,22/s",
        answers: &["26"],
    },
    Lesson {
        id: "finish",
        start: "0,0,0,0,2,1,22/3,2,0,1,0,0,17/s",
        answers: &["656"],
    },
];

#[cfg(test)]
mod tests {
    use mancala_engine::{Computer, Effort, Outcome, Position, Sowing};

    use super::*;
    use crate::testing::game;

    fn lesson(id: &str) -> &'static Lesson {
        LESSONS.iter().find(|lesson| lesson.id == id).unwrap()
    }

    fn sowings(position: Position) -> impl Iterator<Item = Sowing> {
        position
            .legal_pits()
            .map(move |pit| position.sow(pit).unwrap())
    }

    /// A lesson accepts just those first sowings that do what it asks.
    fn accepts_exactly(id: &str, mut does_it: impl FnMut(&Sowing) -> bool) {
        let lesson = lesson(id);
        for sowing in sowings(lesson.game().position()) {
            let state = lesson.judge(&game(lesson.start, &sowing.pit().to_string()));
            assert_eq!(
                state != LessonState::Missed,
                does_it(&sowing),
                "{id}, pit {}",
                sowing.pit()
            );
        }
    }

    fn longest_chain(position: Position) -> usize {
        let again = sowings(position).filter(Sowing::gives_extra_turn);
        again
            .map(|sowing| 1 + longest_chain(sowing.after()))
            .max()
            .unwrap_or(0)
    }

    #[test]
    fn every_answer_is_legal_and_solves_its_lesson() {
        for lesson in &LESSONS {
            assert_eq!(lesson.judge(&lesson.game()), LessonState::Open);
            for answer in lesson.answers {
                assert_eq!(
                    lesson.judge(&game(lesson.start, answer)),
                    LessonState::Solved
                );
            }
        }
    }

    #[test]
    fn lessons_about_one_turn_ask_for_what_they_accept() {
        accepts_exactly("sow", |sowing| {
            !sowing.gives_extra_turn() && sowing.captured().is_none()
        });
        accepts_exactly("pass", |sowing| {
            sowing.before().row(Side::South)[sowing.pit().index()] == 9
        });
        accepts_exactly("again", Sowing::gives_extra_turn);
        accepts_exactly("capture", |sowing| sowing.captured() == Some(7));
        accepts_exactly("end", |sowing| sowing.after().winner() == Some(Side::South));
        accepts_exactly("chain", |sowing| {
            sowing.gives_extra_turn() && longest_chain(sowing.after()) == 4
        });
        accepts_exactly("trap", |sowing| sowing.after().row(Side::South)[2] == 0);
        accepts_exactly("defend", |sowing| {
            sowings(sowing.after()).all(|reply| reply.captured() < Some(8))
        });
        assert_eq!(
            game(lesson("trap").start, "311")
                .sowings()
                .last()
                .unwrap()
                .captured(),
            Some(9)
        );
    }

    #[test]
    fn endgame_lessons_accept_just_the_pit_that_wins() {
        let mut computer = Computer::new();
        for id in ["hoard", "finish"] {
            accepts_exactly(id, |sowing| {
                let value = computer
                    .assess(&sowing.after(), Effort::Outcome)
                    .value(Side::South);
                assert!(value.outcome_is_proven());
                value.outcome() == Outcome::Win
            });
        }
    }
}
