//! Oware's computer.

use crate::computer::{Engine, Situation};
use crate::random::Random;
use crate::{Assessment, Choice, Effort, Level, Pit, Side, Value};

#[derive(Default)]
pub struct Oware;

fn greediest(Situation { position, side, .. }: Situation) -> Option<Pit> {
    let pits = position.legal_pits();
    pits.max_by_key(|&pit| position.after(pit).map_or(0, |after| after.store(side)))
}

impl Engine for Oware {
    fn warm_up(&mut self) {}

    fn choose(&mut self, situation: Situation, _: Level, _: &mut Random) -> Option<Choice> {
        let _ = situation.game;
        greediest(situation).map(|pit| Choice { pit, proven: false })
    }

    fn assess(&mut self, situation: Situation, _: Effort) -> Option<Assessment> {
        Some(Assessment {
            south: Value::from_stores(&situation.position, Side::South),
            line: vec![greediest(situation)?],
        })
    }
}
