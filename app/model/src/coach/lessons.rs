//! The lessons. A try is judged by whether it reaches the goal, whichever way it goes.

use mancala_engine::{Game, Pit, Position, Side, Sowing};

use crate::input::Turn;
use crate::saves::Progress;

/// A small board to solve. The player is South.
#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Saved progress names it by this.
    pub id: &'static str,
    start: &'static str,
    goal: Goal,
    /// How many turns the player has. An extra turn uses none up.
    turns: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Goal {
    Move,
    PassTheirStore,
    ExtraTurns(usize),
    Capture(u8),
    /// Leave the rival no capture of this many.
    Defend(u8),
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonState {
    /// The goal can still be reached.
    Open,
    Solved,
    Missed,
}

impl Goal {
    fn is_met(self, game: &Game) -> bool {
        let (position, mut own) = (game.position(), own_sowings(game));
        match self {
            Self::Move => game.ply() > 0,
            Self::PassTheirStore => own.any(|it| seeds_in(it.before(), it.pit()) > lap(it.pit())),
            Self::ExtraTurns(turns) => own.filter(Sowing::gives_extra_turn).count() >= turns,
            Self::Capture(seeds) => own.any(|it| it.captured() >= Some(seeds)),
            Self::Defend(seeds) => {
                position.to_move() == Some(Side::North)
                    && own.count() == game.ply()
                    && sowings(position).all(|reply| reply.captured() < Some(seeds))
            }
            Self::Win => position.winner() == Some(Side::South),
        }
    }
}

fn own_sowings(game: &Game) -> impl Iterator<Item = Sowing> {
    game.sowings().filter(|it| it.side() == Side::South)
}

fn sowings(position: Position) -> impl Iterator<Item = Sowing> {
    let pits = position.legal_pits();
    pits.filter_map(move |pit| position.sow(pit).ok())
}

fn seeds_in(position: Position, pit: Pit) -> u8 {
    position.row(Side::South)[pit.index()]
}

/// How many seeds it takes to reach the far end of the rival's row.
fn lap(pit: Pit) -> u8 {
    13 - pit.number()
}

impl Lesson {
    pub fn game(&self) -> Game {
        Game::new(self.start.parse().unwrap_or_default())
    }

    pub fn judge(&self, game: &Game) -> LessonState {
        match self.distance(game) {
            Some(0) => LessonState::Solved,
            Some(_) => LessonState::Open,
            None => LessonState::Missed,
        }
    }

    /// `game` after the player's `pit`, and whatever the computer answers.
    pub fn after(&self, game: &Game, pit: Pit) -> Game {
        let mut game = game.clone();
        _ = game.sow(pit);
        // A failed defence is best understood by seeing the capture.
        if matches!(self.goal, Goal::Defend(_)) && !self.goal.is_met(&game) {
            self.reply(&mut game);
        }
        while self.judge(&game) == LessonState::Open && self.reply(&mut game) {}
        game
    }

    pub fn turn(&self, game: &Game) -> Turn {
        match self.judge(game) {
            LessonState::Open => Turn::Yours,
            _ => Turn::Answered,
        }
    }

    /// The pit that is nearest to the goal.
    pub fn hint(&self, game: &Game) -> Option<Pit> {
        let best = self.ways_on(game).min_by_key(|&(_, distance)| distance)?;
        (!self.goal.is_met(game)).then_some(best.0)
    }

    /// The fewest sowings that reach the goal, if any do.
    fn distance(&self, game: &Game) -> Option<usize> {
        if self.goal.is_met(game) {
            return Some(0);
        }
        let mut answered = game.clone();
        let rest = if self.reply(&mut answered) {
            self.distance(&answered)
        } else {
            self.ways_on(game).map(|(_, distance)| distance).min()
        };
        rest.map(|rest| rest + 1)
    }

    /// Each of the player's pits that can still reach the goal, and the distance that it leaves.
    fn ways_on(&self, game: &Game) -> impl Iterator<Item = (Pit, usize)> {
        let used = own_sowings(game).filter(|it| !it.gives_extra_turn());
        let may_sow = used.count() < self.turns && game.position().to_move() == Some(Side::South);
        let pits = game.position().legal_pits().filter(move |_| may_sow);
        pits.filter_map(|pit| {
            let mut next = game.clone();
            next.sow(pit).ok()?;
            Some((pit, self.distance(&next)?))
        })
    }

    /// Plays the computer's move, if it has one. It only looks for a capture when it is the threat.
    fn reply(&self, game: &mut Game) -> bool {
        let mut replies = sowings(game.position()).filter(|it| it.side() == Side::North);
        let reply = match self.goal {
            Goal::Defend(_) => replies.max_by_key(Sowing::captured),
            _ => replies.next(),
        };
        reply.is_some_and(|reply| game.sow(reply.pit()).is_ok())
    }
}

/// The index of the lesson to go on with.
pub fn first_unfinished(progress: &Progress) -> Option<usize> {
    LESSONS.iter().position(|it| !progress.has_lesson(it.id))
}

/// The rules are shown from the start, so that they take no reading. A tip is there to be found.
pub fn points_the_way(index: usize, misses: u32) -> bool {
    index < BASICS || misses >= 2
}

/// How many of the lessons teach the rules. The rest are tips.
pub const BASICS: usize = 5;

pub static LESSONS: [Lesson; 10] = [
    Lesson {
        id: "sow",
        start: "3,3,2,4,3,3,0/3,3,3,3,3,3,0/s",
        goal: Goal::Move,
        turns: 1,
    },
    Lesson {
        id: "pass",
        start: "1,2,1,1,2,9,3/2,2,2,2,2,2,3/s",
        goal: Goal::PassTheirStore,
        turns: 1,
    },
    Lesson {
        id: "again",
        start: "2,2,2,3,4,3,2/3,3,3,3,3,3,2/s",
        goal: Goal::ExtraTurns(1),
        turns: 1,
    },
    Lesson {
        id: "capture",
        start: "1,3,1,2,0,3,5/2,6,2,1,3,2,5/s",
        goal: Goal::Capture(7),
        turns: 1,
    },
    Lesson {
        id: "end",
        start: "0,0,0,0,0,2,20/1,0,2,0,0,1,10/s",
        goal: Goal::Win,
        turns: 1,
    },
    Lesson {
        id: "chain",
        start: "2,0,0,3,2,1,6/3,2,2,3,4,2,6/s",
        goal: Goal::ExtraTurns(5),
        turns: 1,
    },
    Lesson {
        id: "trap",
        start: "2,0,1,2,1,2,6/1,1,2,8,1,3,6/s",
        goal: Goal::Capture(9),
        turns: 2,
    },
    Lesson {
        id: "defend",
        start: "2,7,1,1,3,6,3/1,1,2,3,0,2,4/s",
        goal: Goal::Defend(8),
        turns: 1,
    },
    Lesson {
        id: "hoard",
        start: "0,1,0,0,0,7,17/0,0,0,0,0,1,22/s",
        goal: Goal::Win,
        turns: 1,
    },
    Lesson {
        id: "finish",
        start: "0,0,0,0,2,1,22/3,2,0,1,0,0,17/s",
        goal: Goal::Win,
        turns: 1,
    },
];

#[cfg(test)]
mod tests;
