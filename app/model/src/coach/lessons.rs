//! The lessons. A try is judged by whether it reaches the goal, whichever way it goes.

mod courses;
mod goal;

pub use courses::{Course, Idea};
use goal::{Goal, sowings};
use mancala_engine::{Game, Moves, Pit, Position, Rules, Side, Sowing};

use crate::input::Turn;
use crate::saves::Progress;

/// A small board to solve. The player is South.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub rules: Rules,
    pub idea: Idea,
    /// In the notation, without the rules.
    start: &'static str,
    /// The moves that have been made when the player sits down.
    lead_in: &'static str,
    goal: Goal,
    /// How many turns the player has. An extra turn uses none up.
    turns: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonState {
    /// The goal can still be reached.
    Open,
    Solved,
    Missed,
}

impl Lesson {
    pub fn game(&self) -> Game {
        let start = format!("{}/{}", self.start, self.rules.as_str());
        let start: Position = start.parse().unwrap_or_default();
        let lead_in: Moves = self.lead_in.parse().unwrap_or_default();
        Game::replay(start, &lead_in).unwrap_or_else(|_| Game::new(start))
    }

    pub fn is_done(&self, progress: &Progress) -> bool {
        progress.has_lesson(&Progress::lesson_id(self.rules, self.idea.name()))
    }

    pub fn finish(&self, progress: &mut Progress) {
        progress.finish_lesson(&Progress::lesson_id(self.rules, self.idea.name()));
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
        // A failed defence is best understood by seeing the threat carried out.
        if self.goal.is_defence() && !self.is_met(&game) {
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
        (!self.is_met(game)).then_some(best.0)
    }

    /// Both sides' sowings since the player sat down.
    fn played(&self, game: &Game) -> Vec<Sowing> {
        game.sowings().skip(self.lead_in.len()).collect()
    }

    fn is_met(&self, game: &Game) -> bool {
        self.goal.is_met(game, &self.played(game))
    }

    /// The fewest sowings that reach the goal, if any do.
    fn distance(&self, game: &Game) -> Option<usize> {
        if self.is_met(game) {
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
        let played = self.played(game).into_iter();
        let used = played.filter(|it| it.side() == Side::South && !it.gives_extra_turn());
        let may_sow = used.count() < self.turns && game.position().to_move() == Some(Side::South);
        let pits = game.position().legal_pits().filter(move |_| may_sow);
        pits.filter_map(|pit| {
            let mut next = game.clone();
            next.sow(pit).ok()?;
            Some((pit, self.distance(&next)?))
        })
    }

    /// Plays the computer's move, if it has one. It only looks for a gain when that is the threat.
    fn reply(&self, game: &mut Game) -> bool {
        let replies = sowings(game).filter(|it| it.side() == Side::North);
        let reply = match self.goal {
            Goal::Defend(_) => replies.max_by_key(Sowing::captured),
            Goal::Block => replies.max_by_key(Sowing::gives_extra_turn),
            _ => replies.min_by_key(Sowing::pit),
        };
        reply.is_some_and(|reply| game.sow(reply.pit()).is_ok())
    }
}

#[cfg(test)]
mod tests;
