//! The boards that a game can be set up to start from.

use mancala_engine::{Position, Rules, Seeds, Settings, Side};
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
    pub rules: Rules,
    pub seeds: Seeds,
    pub first: Side,
    pub head_start: Option<HeadStart>,
}

impl Opening {
    /// `seeds` must be a number that the game has, as those of an offered choice are.
    pub fn position(self) -> Position {
        let kalah = Settings::new(self.seeds, self.first);
        let even = kalah.with_rules(self.rules).unwrap_or(kalah).start();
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
        (notation + &self.first.as_str()[..1] + "/" + self.rules.as_str())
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
            rules: position.rules(),
            seeds,
            first,
            head_start,
        });
        openings.into_iter().find(|it| it.position() == *position)
    }
}

/// Whether `position` has the shape of a fair start: uneven pits, the same for both sides, and
/// empty stores. It takes none of the data that would say whether it is one.
pub fn is_shuffled(position: &Position) -> bool {
    position.row(Side::South) == position.row(Side::North)
        && position.store(Side::South) + position.store(Side::North) == 0
        && Settings::of(position).is_none()
}

/// The same board, with the other side to move.
pub fn for_other_opener(start: Position) -> Position {
    let mover = start.to_move();
    mover.map_or(start, |mover| start.with_mover(mover.rival()))
}

/// A fair start with the game and the opener of `like`, and another board than `last`.
pub fn deal(like: Position, seed: u32, last: Option<Position>) -> Option<Position> {
    let last = last.map(|last| last.with_mover(Side::South));
    let seeds = (u64::from(seed)..).take(64);
    let mut boards = seeds.filter_map(|seed| Position::fair_start(like.rules(), seed));
    let board = boards.find(|&board| Some(board) != last).or(last)?;
    Some(board.with_mover(like.to_move()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_head_start_is_given_from_the_other_row() {
        let opening = Opening {
            rules: Rules::Kalah,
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
    fn a_deal_is_fair_keeps_the_opener_and_is_never_the_last_board() {
        for rules in Rules::ALL {
            let like = for_other_opener(format!("4/{rules}").parse().unwrap());
            assert!(!is_shuffled(&like));
            for seed in (0..50).chain([u32::MAX]) {
                let Some(first) = deal(like, seed, None) else {
                    assert!(!rules.has_fair_starts());
                    continue;
                };
                let second = deal(like, seed, Some(first)).unwrap();
                assert_ne!(first, second);
                for board in [first, second] {
                    assert!(board.is_fair_start() && is_shuffled(&board));
                    assert_eq!((board.rules(), board.to_move()), (rules, Some(Side::North)));
                }
            }
        }
    }

    #[test]
    fn every_opening_is_known_again_from_its_board() {
        let given = |side| HeadStart::SIZES.map(|seeds| Some(HeadStart { side, seeds }));
        for head_start in Side::BOTH.into_iter().flat_map(given).chain([None]) {
            let starts = Rules::ALL.map(|rules| rules.seeds().iter().map(move |&it| (rules, it)));
            let openers = Side::BOTH.into_iter().cycle();
            for ((rules, seeds), first) in starts.into_iter().flatten().zip(openers) {
                let opening = Opening {
                    rules,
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
