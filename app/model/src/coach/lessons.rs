use mancala_engine::{Game, Moves, Pit, Side};

/// A small board to solve. The player is South.
#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Saved progress names it by this.
    pub id: &'static str,
    pub title: &'static str,
    start: &'static str,
    /// Every run of sowings that solves it, North's replies included.
    answers: &'static [&'static str],
    pub task: &'static str,
    pub praise: &'static str,
    pub nudge: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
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

    pub fn judge(&self, game: &Game) -> Standing {
        let mut answers = self
            .answers
            .iter()
            .filter_map(|answer| answer.parse::<Moves>().ok());
        let Some(answer) = answers.find(|answer| answer.starts_with(game.moves())) else {
            return Standing::Missed;
        };
        match answer.get(game.ply()) {
            None => Standing::Solved,
            Some(&pit) if game.position().to_move() == Some(Side::North) => Standing::Reply(pit),
            Some(_) => Standing::Open,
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
        title: "Sow",
        start: "3,3,2,4,3,3,0/3,3,3,3,3,3,0/s",
        answers: &["1", "2", "3", "4", "5", "6"],
        task: "The bottom row is yours. Choose any of your pits, and watch where its seeds go.",
        praise: "That is sowing: one seed in each hollow, round to the right. The big hollow on your right is your store.",
        nudge: "",
    },
    Lesson {
        id: "pass",
        title: "Pass their store",
        start: "1,2,1,1,2,9,3/2,2,2,2,2,2,3/s",
        answers: &["6"],
        task: "Seeds in your store are your score. Sow your biggest pile, and see which store gets one.",
        praise: "Your store got a seed, and theirs was passed over. You never sow into the other store.",
        nudge: "That was a small pile. Look for the pit with 9 seeds.",
    },
    Lesson {
        id: "again",
        title: "Go again",
        start: "2,2,2,3,4,3,2/3,3,3,3,3,3,2/s",
        answers: &["4"],
        task: "If your last seed lands in your store, you go again. Count, and find the pit that does it.",
        praise: "Three seeds, and three steps to the store. You would now move again.",
        nudge: "Count the steps from each pit to your store. One pit has exactly that many seeds.",
    },
    Lesson {
        id: "capture",
        title: "Capture",
        start: "1,3,1,2,0,3,5/2,6,2,1,3,2,5/s",
        answers: &["2"],
        task: "Land your last seed in your own empty pit, and you capture the seeds opposite. Take those 6.",
        praise: "Their 6 seeds and your 1 all went to your store.",
        nudge: "Which pit has just enough seeds to end in your empty pit?",
    },
    Lesson {
        id: "end",
        title: "End the game",
        start: "0,0,0,0,0,2,20/1,0,2,0,0,1,10/s",
        answers: &["6"],
        task: "The game ends as soon as either row is empty. Sow your last seeds.",
        praise: "They keep what was left in their row, and the fuller store wins. You know all the rules!",
        nudge: "",
    },
    Lesson {
        id: "chain",
        title: "Chain extra turns",
        start: "2,0,0,3,2,1,6/3,2,2,3,4,2,6/s",
        answers: &["65646"],
        task: "You can go again five times in a row here. When several pits reach your store, play the nearest first.",
        praise: "Five seeds banked, and it is still your turn.",
        nudge: "That breaks the chain. After every sowing, look again at the pit next to your store.",
    },
    Lesson {
        id: "trap",
        title: "Set a trap",
        start: "2,0,1,2,1,2,6/1,1,2,8,1,3,6/s",
        answers: &["311"],
        task: "Empty the pit opposite their big pile. If they overlook it, land a seed there on your next turn.",
        praise: "An empty pit opposite a big pile is a threat that they have to answer.",
        nudge: "First empty your pit across from the 8. Then find the pit that ends there.",
    },
    Lesson {
        id: "defend",
        title: "Answer a trap",
        start: "2,7,1,1,3,6,3/1,1,2,3,0,2,4/s",
        answers: &["2", "6"],
        task: "Their pit with 2 seeds can reach the empty pit opposite your 7. Save your pile.",
        praise: "There are two answers to a trap: move the pile, or fill the empty pit. You found one.",
        nudge: "They can still take it. Sow the pile itself, or drop a seed into their empty pit.",
    },
    Lesson {
        id: "hoard",
        title: "Hoard",
        start: "0,1,0,0,0,7,17/0,0,0,0,0,1,22/s",
        answers: &["26"],
        task: "You are behind, but they are about to run out. What is in your row at the end is yours. Win.",
        praise: "Late in a game, keep your seeds piled near your store, and wait with small moves.",
        nudge: "That hands them seeds. Leave the pile where it is, and make a small move.",
    },
    Lesson {
        id: "finish",
        title: "Count, then finish",
        start: "0,0,0,0,2,1,22/3,2,0,1,0,0,17/s",
        answers: &["656"],
        task: "Their store and their row add up to 23. Empty your row so that you finish with more.",
        praise: "Before you empty your row, check that your store will beat their store plus their row.",
        nudge: "That way one of your seeds crosses to their row. Get all three into your store.",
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
            let standing = lesson.judge(&game(lesson.start, &sowing.pit().to_string()));
            assert_eq!(
                standing != Standing::Missed,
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
            assert_eq!(lesson.judge(&lesson.game()), Standing::Open);
            for answer in lesson.answers {
                assert_eq!(lesson.judge(&game(lesson.start, answer)), Standing::Solved);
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
