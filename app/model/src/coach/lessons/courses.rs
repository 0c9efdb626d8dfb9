//! Each game's lessons, in order.

use mancala_engine::{Finish, Rules, Side};

use super::{Goal, Lesson};
use crate::saves::Progress;

/// What a lesson is about. No game has two lessons on one idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    Sow,
    Pass,
    Again,
    Capture,
    End,
    Chain,
    Trap,
    Defend,
    Hoard,
    Finish,
    Lone,
    Lift,
    Across,
    Stop,
    Return,
    Big,
    Block,
    Lap,
    Run,
    Spare,
    Feed,
    Half,
    Starve,
    Repeat,
    Single,
    Even,
    Careful,
}

impl Idea {
    /// Saved progress knows a lesson by this.
    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Sow => "sow",
            Self::Pass => "pass",
            Self::Again => "again",
            Self::Capture => "capture",
            Self::End => "end",
            Self::Chain => "chain",
            Self::Trap => "trap",
            Self::Defend => "defend",
            Self::Hoard => "hoard",
            Self::Finish => "finish",
            Self::Lone => "lone",
            Self::Lift => "lift",
            Self::Across => "across",
            Self::Stop => "stop",
            Self::Return => "return",
            Self::Big => "big",
            Self::Block => "block",
            Self::Lap => "lap",
            Self::Run => "run",
            Self::Spare => "spare",
            Self::Feed => "feed",
            Self::Half => "half",
            Self::Starve => "starve",
            Self::Repeat => "repeat",
            Self::Single => "single",
            Self::Even => "even",
            Self::Careful => "careful",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub rules: Rules,
    /// How many of the lessons teach the rules. The rest are tips.
    pub basics: usize,
    lessons: &'static [Lesson],
}

impl Course {
    pub fn of(rules: Rules) -> Self {
        let (basics, lessons): (_, &[_]) = match rules {
            Rules::EmptyCapture => (6, &EMPTY_CAPTURE),
            Rules::Avalanche => (8, &AVALANCHE),
            Rules::Oware => (9, &OWARE),
            Rules::Mangala => (8, &MANGALA),
            _ => (5, &KALAH),
        };
        Self {
            rules,
            basics,
            lessons,
        }
    }

    pub fn lessons(self) -> impl Iterator<Item = Lesson> {
        let rules = self.rules;
        self.lessons.iter().map(move |&it| Lesson { rules, ..it })
    }

    pub fn total(self) -> usize {
        self.lessons.len()
    }

    pub fn done(self, progress: &Progress) -> usize {
        self.lessons().filter(|it| it.is_done(progress)).count()
    }

    /// The lesson to go on with, and its index.
    pub fn first_unfinished(self, progress: &Progress) -> Option<(usize, Lesson)> {
        let mut lessons = self.lessons().enumerate();
        lessons.find(|(_, it)| !it.is_done(progress))
    }

    /// The rules are shown from the start, so that they take no reading. A tip is there to be found.
    pub fn points_the_way(self, index: usize, misses: u32) -> bool {
        index < self.basics || misses >= 2
    }
}

/// It takes its rules from the course that it is in.
const fn lesson(idea: Idea, start: &'static str, goal: Goal) -> Lesson {
    Lesson {
        rules: Rules::Kalah,
        idea,
        start,
        lead_in: "",
        goal,
        turns: 1,
    }
}

impl Lesson {
    const fn in_two_turns(self) -> Self {
        Self { turns: 2, ..self }
    }

    const fn after_moves(self, lead_in: &'static str) -> Self {
        Self { lead_in, ..self }
    }
}

static KALAH: [Lesson; 10] = [
    lesson(Idea::Sow, "3,3,2,4,3,3,0/3,3,3,3,3,3,0/s", Goal::Move),
    lesson(
        Idea::Pass,
        "1,2,1,1,2,9,3/2,2,2,2,2,2,3/s",
        Goal::PassTheirStore,
    ),
    lesson(
        Idea::Again,
        "2,2,2,3,4,3,2/3,3,3,3,3,3,2/s",
        Goal::ExtraTurns(1),
    ),
    lesson(
        Idea::Capture,
        "1,3,1,2,0,3,5/2,6,2,1,3,2,5/s",
        Goal::Capture(7),
    ),
    lesson(Idea::End, "0,0,0,0,0,2,20/1,0,2,0,0,1,10/s", Goal::Win),
    lesson(
        Idea::Chain,
        "2,0,0,3,2,1,6/3,2,2,3,4,2,6/s",
        Goal::ExtraTurns(5),
    ),
    lesson(
        Idea::Trap,
        "2,0,1,2,1,2,6/1,1,2,8,1,3,6/s",
        Goal::Capture(9),
    )
    .in_two_turns(),
    lesson(
        Idea::Defend,
        "2,7,1,1,3,6,3/1,1,2,3,0,2,4/s",
        Goal::Defend(8),
    ),
    lesson(Idea::Hoard, "0,1,0,0,0,7,17/0,0,0,0,0,1,22/s", Goal::Win),
    lesson(Idea::Finish, "0,0,0,0,2,1,22/3,2,0,1,0,0,17/s", Goal::Win),
];

static EMPTY_CAPTURE: [Lesson; 9] = [
    KALAH[0],
    KALAH[1],
    KALAH[2],
    KALAH[3],
    lesson(
        Idea::Lone,
        "2,4,2,0,0,3,5/3,0,0,4,1,3,5/s",
        Goal::Capture(1),
    ),
    KALAH[4],
    KALAH[5],
    KALAH[7],
    lesson(Idea::Finish, "0,0,0,1,0,1,23/0,0,2,0,0,0,21/s", Goal::Win),
];

static AVALANCHE: [Lesson; 12] = [
    lesson(Idea::Sow, "3,0,0,0,1,0,0/2,0,3,1,2,3,0/s", Goal::Move),
    lesson(
        Idea::Lift,
        "2,0,2,0,0,0,2/2,1,3,0,2,1,2/s",
        Goal::LiftAgain(Side::South),
    ),
    lesson(
        Idea::Across,
        "1,0,0,0,0,3,2/1,2,0,0,0,2,2/s",
        Goal::LiftAgain(Side::North),
    ),
    lesson(
        Idea::Pass,
        "0,0,1,0,0,9,3/2,2,2,2,2,2,3/s",
        Goal::PassTheirStore,
    ),
    lesson(
        Idea::Again,
        "1,0,0,3,1,0,3/1,0,2,0,3,1,3/s",
        Goal::ExtraTurns(1),
    ),
    lesson(
        Idea::Stop,
        "0,2,0,0,1,0,4/1,0,6,0,2,1,4/s",
        Goal::StopOpposite(6),
    ),
    lesson(Idea::End, "0,0,0,0,0,2,20/0,1,2,0,0,1,10/s", Goal::Win),
    lesson(
        Idea::Return,
        "0,0,0,0,0,3,10/1,5,0,2,0,1,10/s",
        Goal::PlayOn,
    ),
    lesson(Idea::Big, "3,2,1,0,3,3,9/0,3,0,1,0,2,9/s", Goal::Store(2)),
    lesson(
        Idea::Chain,
        "0,0,1,2,1,0,12/0,1,0,3,1,3,12/s",
        Goal::ExtraTurns(3),
    ),
    lesson(Idea::Block, "2,0,0,1,0,6,12/2,1,0,3,0,0,12/s", Goal::Block),
    lesson(Idea::Finish, "0,0,0,1,1,0,23/0,2,0,0,0,0,21/s", Goal::Win),
];

static OWARE: [Lesson; 12] = [
    lesson(Idea::Sow, "0,0,0,5,4,3,4/5,5,5,5,5,5,2/s", Goal::Move),
    lesson(Idea::Lap, "1,0,2,1,0,12,6/4,3,4,3,4,3,5/s", Goal::Sow(12)),
    lesson(
        Idea::Capture,
        "1,3,3,1,4,1,6/4,5,1,4,3,3,9/s",
        Goal::Capture(2),
    ),
    lesson(Idea::Run, "1,2,3,4,1,4,7/4,1,2,1,4,5,9/s", Goal::Capture(7)),
    lesson(Idea::Spare, "2,1,0,1,3,0,18/1,2,0,0,0,0,20/s", Goal::Spare),
    lesson(Idea::Feed, "2,1,0,4,3,0,19/0,0,0,0,0,0,19/s", Goal::Move),
    lesson(
        Idea::Half,
        "1,0,2,0,3,1,22/3,2,0,2,0,1,11/s",
        Goal::WinBy(Finish::Majority),
    ),
    lesson(
        Idea::Starve,
        "1,0,2,0,1,0,22/0,0,0,0,0,1,21/s",
        Goal::WinBy(Finish::CannotFeed),
    ),
    lesson(
        Idea::Repeat,
        "1,0,0,1,0,0,24/0,1,0,0,0,0,21/n",
        Goal::WinBy(Finish::Repetition),
    )
    .after_moves("24314556126"),
    lesson(
        Idea::Defend,
        "1,2,1,0,2,1,12/4,2,2,2,3,4,12/s",
        Goal::Defend(5),
    ),
    lesson(
        Idea::Trap,
        "0,2,4,4,0,2,15/0,0,0,3,2,1,15/s",
        Goal::Capture(2),
    )
    .in_two_turns(),
    lesson(
        Idea::Big,
        "1,0,2,1,0,15,8/0,1,0,1,4,3,12/s",
        Goal::Capture(10),
    ),
];

static MANGALA: [Lesson; 11] = [
    lesson(Idea::Sow, "4,4,4,3,2,3,0/4,4,4,4,4,4,0/s", Goal::Move),
    lesson(Idea::Single, "3,3,1,2,2,3,4/2,4,2,4,2,2,4/s", Goal::Sow(1)),
    lesson(
        Idea::Pass,
        "2,2,2,2,1,10,3/2,2,2,2,2,2,3/s",
        Goal::PassTheirStore,
    ),
    lesson(
        Idea::Again,
        "2,2,2,4,4,3,2/2,2,4,4,2,2,2/s",
        Goal::ExtraTurns(1),
    ),
    lesson(
        Idea::Capture,
        "2,4,2,3,0,3,5/2,6,2,1,3,2,5/s",
        Goal::Capture(7),
    ),
    lesson(
        Idea::Even,
        "2,2,3,2,5,3,5/2,5,2,4,3,2,5/s",
        Goal::Capture(6),
    ),
    lesson(Idea::End, "0,0,0,0,0,1,18/2,0,3,0,1,2,21/s", Goal::Win),
    lesson(
        Idea::Careful,
        "1,0,0,0,0,3,20/1,0,0,0,0,0,23/s",
        Goal::PlayOn,
    ),
    lesson(
        Idea::Chain,
        "2,2,2,4,3,1,6/2,2,2,4,4,2,6/s",
        Goal::ExtraTurns(5),
    ),
    lesson(
        Idea::Defend,
        "0,7,2,1,1,3,9/2,3,2,4,5,0,9/s",
        Goal::Defend(8),
    ),
    lesson(Idea::Finish, "0,0,0,0,1,1,17/2,0,3,0,1,2,21/s", Goal::Win),
];
