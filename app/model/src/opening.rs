//! The boards that a game can be set up to start from.

use mancala_engine::{Position, Seeds, Settings, Side};
use serde::{Deserialize, Serialize};

/// Seeds that begin in one player's store. The other gives them, one from each of their first
/// pits, so the board holds as many as ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeadStart {
    pub side: Side,
    pub seeds: u8,
}

impl HeadStart {
    pub const SIZES: [u8; 3] = [2, 4, 6];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    pub seeds: Seeds,
    pub first: Side,
    pub head_start: Option<HeadStart>,
}

impl Opening {
    pub fn position(self) -> Position {
        let even = Settings::new(self.seeds, self.first).start();
        let Some(HeadStart { side: ahead, seeds }) = self.head_start else {
            return even;
        };
        let mut notation = String::new();
        for side in Side::BOTH {
            let (given, banked) = if side == ahead {
                (0, seeds.min(6))
            } else {
                (seeds, 0)
            };
            for pit in 0..6 {
                notation += &format!("{},", self.seeds.get() - u8::from(pit < given));
            }
            notation += &format!("{banked}/");
        }
        (notation + &self.first.as_str()[..1])
            .parse()
            .unwrap_or(even)
    }

    /// The opening that gives `position`, if any does.
    pub fn of(position: &Position) -> Option<Self> {
        let mut stores = Side::BOTH.into_iter().map(|side| HeadStart {
            side,
            seeds: position.store(side),
        });
        let head_start = stores.find(|store| HeadStart::SIZES.contains(&store.seeds));
        let first = position.to_move()?;
        let openings = Seeds::ALL.map(|seeds| Self {
            seeds,
            first,
            head_start,
        });
        openings.into_iter().find(|it| it.position() == *position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_head_start_is_given_from_the_other_row() {
        let opening = Opening {
            seeds: Seeds::ALL[3],
            first: Side::North,
            head_start: Some(HeadStart {
                side: Side::North,
                seeds: 4,
            }),
        };
        assert_eq!(
            opening.position().to_string(),
            "5,5,5,5,6,6,0/6,6,6,6,6,6,4/n"
        );
    }

    #[test]
    fn every_opening_is_known_again_from_its_board() {
        let given = |side| HeadStart::SIZES.map(|seeds| Some(HeadStart { side, seeds }));
        for head_start in Side::BOTH.into_iter().flat_map(given).chain([None]) {
            for (seeds, first) in Seeds::ALL.into_iter().zip(Side::BOTH.into_iter().cycle()) {
                let opening = Opening {
                    seeds,
                    first,
                    head_start,
                };
                assert_eq!(Opening::of(&opening.position()), Some(opening));
            }
        }
        assert_eq!(
            Opening::of(&"4,4,4,4,4,4,2/4,4,4,4,4,4,0/s".parse().unwrap()),
            None
        );
    }
}
