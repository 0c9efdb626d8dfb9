//! Rooms with other rules, a fair start or a match.

use mancala_engine::{Position, Rules};
use mancala_protocol::{Ending, GameResult, RoomExtras};

use super::*;

impl TestRoom {
    /// A live game from any board.
    pub(super) fn starting_at(start: &str) -> Self {
        let mut terms = terms(json!({})).unwrap();
        terms.start = start.parse().unwrap();
        Self::new(terms).started()
    }

    /// Each pit is sown by whoever is to move.
    #[track_caller]
    fn play(&mut self, moves: &str) {
        for pit in moves.bytes().map(|digit| digit - b'0') {
            let room = self.seen_by(AMA);
            let is_hosts = room.position.to_move() == Some(HOST);
            let who = if is_hosts { AMA } else { KOFI };
            self.change(who, sow(room.game, room.moves.len(), pit));
        }
    }

    #[track_caller]
    pub(super) fn rematch(&mut self) {
        let game = self.seen_by(AMA).game;
        self.change(AMA, Command::Rematch { game });
        self.change(KOFI, Command::Rematch { game });
    }

    fn extras(&self) -> RoomExtras {
        self.room
            .extras(self.room.viewpoint(visitor(AMA).token_hash))
    }

    fn reopen(&mut self) {
        self.room = Room::decode(&self.room.encode(), None).unwrap();
    }
}

#[test]
fn only_a_live_room_of_the_usual_kalah_is_for_protocol_1() {
    for (order, protocol, format) in [
        (
            json!({"rules": "kalah", "fair": false, "match": false}),
            1,
            1,
        ),
        (json!({"rules": "kalah", "pace": "slow"}), 2, 3),
        (json!({"fair": true}), 2, 4),
        (json!({"rules": "empty-capture"}), 2, 4),
    ] {
        let room = TestRoom::new(terms(order.clone()).unwrap()).room;
        let stored: Value = serde_json::from_slice(&room.encode()).unwrap();
        assert_eq!(room.protocol(), protocol, "{order}");
        assert_eq!(stored["format"], format, "{order}");
    }
}

#[test]
fn in_oware_an_empty_row_must_be_fed() {
    let mut scene = TestRoom::starting_at("1,0,0,0,0,3,22/0,0,0,0,0,0,22/s/oware");
    assert_eq!(scene.ask(AMA, sow(1, 0, 1)), Err(Refused::MustFeed));
    assert_eq!(scene.ask(AMA, sow(1, 0, 2)), Err(Refused::EmptyPit));
    scene.play("6");
}

#[test]
fn a_repetition_ends_the_game_though_the_room_was_stored_in_between() {
    let mut scene = TestRoom::starting_at("0,0,0,0,0,1,24/0,0,0,0,0,1,22/s/oware");
    scene.play("66112233445");
    scene.reopen();
    assert_eq!(scene.seen_by(AMA).phase, Phase::Playing);
    scene.play("5");
    scene.reopen();
    let room = scene.seen_by(AMA);
    let (winner, reason) = (Some(HOST), Ending::Seeds);
    assert_eq!(room.result, Some(GameResult { winner, reason }));
    let banked = "0,0,0,0,0,0,25/0,0,0,0,0,0,23/-/oware";
    assert_eq!(room.position.to_string(), banked);
}

#[test]
fn a_rematch_replays_a_fair_start_with_the_other_opener() {
    for rules in Rules::ALL.iter().filter(|rules| rules.has_fair_starts()) {
        let order = json!({"rules": rules, "fair": true, "seeds": 3});
        let mut scene = TestRoom::new(terms(order).unwrap()).started();
        let dealt = Position::fair_start(*rules, 7).unwrap();
        for (game, first) in [(1, HOST), (2, GUEST), (3, HOST)] {
            let (room, extras) = (scene.seen_by(AMA), scene.extras());
            assert_eq!(
                (room.first, room.position),
                (first, dealt.with_mover(first))
            );
            assert_eq!((extras.start, extras.fair), (Some(room.position), true));
            scene.play("1");
            scene.change(AMA, Command::Resign { game });
            scene.reopen();
            scene.rematch();
        }
    }
}

#[test]
fn a_match_is_scored_over_five_games_and_the_next_starts_from_nothing() {
    for (is_match, after_five) in [(true, [0, 0]), (false, [3, 2])] {
        let order = json!({"rules": "mangala", "match": is_match});
        let mut scene = TestRoom::new(terms(order).unwrap()).started();
        for (game, loser) in (1..).zip([KOFI, KOFI, KOFI, AMA, AMA]) {
            if game > 1 {
                scene.rematch();
            }
            assert_eq!(scene.seen_by(AMA).first == HOST, game % 2 == 1);
            scene.change(loser, Command::Resign { game });
            scene.reopen();
        }
        assert_eq!(scene.seen_by(AMA).score, BySide { south: 3, north: 2 });
        scene.rematch();
        let room = scene.seen_by(AMA);
        assert_eq!([room.score.south, room.score.north], after_five);
        assert_eq!((room.first, scene.extras().is_match), (GUEST, is_match));
    }
}

#[test]
fn a_game_that_ends_before_the_guest_has_sown_leaves_their_seat_loose() {
    let mut terms = terms(json!({"pace": "slow"})).unwrap();
    terms.start = "0,0,0,0,0,1,30/1,0,0,0,0,0,16/s/avalanche".parse().unwrap();
    let mut scene = TestRoom::new(terms);
    scene.play("6");
    assert_eq!(scene.seen_by(AMA).phase, Phase::Over);
    scene.arrive(YAW);
    scene.leave(YAW);
    scene.wait(Duration::from_secs(10));
    scene.arrive(KOFI);
    scene.change(KOFI, Command::Rematch { game: 1 });
    assert_eq!(scene.ask(AMA, Command::FreeSeat), Err(Refused::SeatFixed));
}
