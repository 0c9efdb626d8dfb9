//! Asking for a room, of a relay that may be too old to make it.

use mancala_engine::Rules;
use mancala_protocol::{NewRoom, Pace, RoomOrder, RoomReceipt};

use crate::choice::GameChoice;

/// What an older relay has left out of the room that it made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ignored {
    Game,
    Pace,
}

/// It leaves out all that is usual, which any relay therefore gets right.
pub fn order(token: String, name: Option<String>, game: GameChoice, pace: Pace) -> RoomOrder {
    let seeds = game.seeds;
    let slow = (pace != Pace::Live).then_some(pace);
    let mut order = RoomOrder::new(NewRoom { token, seeds, name }, slow);
    order.rules = (game.rules != Rules::Kalah).then_some(game.rules);
    (order.fair, order.is_match) = (game.fair.then_some(true), game.is_match.then_some(true));
    order
}

pub fn ignored(order: &RoomOrder, made: &RoomReceipt) -> Option<Ignored> {
    if (made.rules, made.fair, made.is_match) != (order.rules, order.fair, order.is_match) {
        return Some(Ignored::Game);
    }
    (made.pace != order.pace).then_some(Ignored::Pace)
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;
    use crate::testing::code;

    #[test]
    fn each_choice_that_is_sent_must_come_back() {
        let kalah = GameChoice::default();
        let (fair, is_match, mangala) = (true, true, GameChoice::of(Rules::Mangala));
        for (game, pace, field, missed) in [
            (mangala, Pace::Slow, "rules", Some(Ignored::Game)),
            (mangala, Pace::Slow, "pace", Some(Ignored::Pace)),
            (
                GameChoice { fair, ..kalah },
                Pace::Live,
                "fair",
                Some(Ignored::Game),
            ),
            (
                GameChoice {
                    is_match,
                    ..mangala
                },
                Pace::Live,
                "match",
                Some(Ignored::Game),
            ),
            (kalah, Pace::Live, "rules", None),
        ] {
            let order = order(String::new(), None, game, pace);
            let whole = RoomReceipt::new(code(1), &order);
            assert_eq!(ignored(&order, &whole), None);
            let mut older = json!(whole);
            older.as_object_mut().unwrap().remove(field);
            assert_eq!(
                ignored(&order, &from_value(older).unwrap()),
                missed,
                "{field}"
            );
        }
    }
}
