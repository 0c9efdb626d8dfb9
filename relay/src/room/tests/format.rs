use super::*;

const FORMAT_1: &str = include_str!("../../../tests/fixtures/rooms-1.jsonl");
const FORMAT_2: &str = include_str!("../../../tests/fixtures/rooms-2.jsonl");
const FORMAT_1_ENDED: &str = include_str!("../../../tests/fixtures/rooms-1-ended.jsonl");
const FORMAT_3: &str = include_str!("../../../tests/fixtures/rooms-3.jsonl");
const FORMAT_4: &str = include_str!("../../../tests/fixtures/rooms-4.jsonl");

/// The rooms that the fixture was written from.
fn rooms() -> [Room; 3] {
    let mut lobby = TestRoom::lobby();
    lobby.arrive(KOFI);
    lobby.leave(KOFI);

    let mut playing = TestRoom::playing();
    playing.change(AMA, sow(1, 0, 3));
    playing.change(AMA, sow(1, 1, 6));
    let mut over = playing.clone();
    playing.arrive(ESI);
    playing.leave(KOFI);
    playing.change(ESI, Command::Claim { side: GUEST });

    over.change(KOFI, Command::Resign { game: 1 });
    over.change(AMA, Command::Rematch { game: 1 });
    [lobby.room, playing.room, over.room]
}

fn open(fixture: &str) -> Vec<Room> {
    let open = |line: &str| Room::decode(line.as_bytes(), None).unwrap();
    fixture.lines().map(open).collect()
}

#[test]
fn rooms_in_format_1_open() {
    let mut rooms = rooms();
    assert_eq!(open(FORMAT_1_ENDED), rooms[2..]);
    if let RoomPhase::Over { ended, .. } = &mut rooms[2].phase {
        *ended = None;
    }
    assert_eq!(open(FORMAT_1), rooms);
}

#[test]
fn rooms_in_format_3_open() {
    let mut slow = TestRoom::slow();
    slow.change(AMA, sow(1, 0, 1));
    let mut left = TestRoom::lobby();
    left.arrive(KOFI);
    left.change(KOFI, Command::Leave);
    let (mut alerted, mut offered) = (TestRoom::playing(), TestRoom::playing());
    alerted.change(KOFI, notify("kofi"));
    offered.change(AMA, offer("12345678"));

    let rooms = [slow, left, alerted, offered].map(|scene| scene.room);
    assert_eq!(open(FORMAT_3), rooms);
    assert!(
        FORMAT_3.bytes().eq(rooms
            .iter()
            .flat_map(|room| [room.encode(), vec![b'\n']].concat()))
    );
}

#[test]
fn rooms_in_format_4_open() {
    let made = |order| TestRoom::new(terms(order).unwrap());
    let mut oware = made(json!({"rules": "oware", "pace": "slow"}));
    oware.change(AMA, sow(1, 0, 6));
    let mut mangala = made(json!({"rules": "mangala", "match": true})).started();
    mangala.change(KOFI, Command::Resign { game: 1 });
    mangala.rematch();
    let avalanche = made(json!({"rules": "avalanche", "seeds": 6}));
    let empty_capture = made(json!({"rules": "empty-capture", "seeds": 3}));
    let dealt = TestRoom::starting_at("1,5,2,4,3,3,0/1,5,2,4,3,3,0/s");

    let rooms = [oware, mangala, avalanche, empty_capture, dealt].map(|scene| scene.room);
    assert_eq!(open(FORMAT_4), rooms);
}

#[test]
fn a_room_from_before_the_other_games_is_kalah() {
    for room in [FORMAT_1, FORMAT_2, FORMAT_3].into_iter().flat_map(open) {
        assert_eq!(room.game.start(), "4".parse().unwrap());
    }
}

#[test]
fn a_room_is_written_in_the_oldest_format_that_holds_it() {
    for (fixture, protocol) in [
        (FORMAT_1, 1),
        (FORMAT_1_ENDED, 1),
        (FORMAT_2, 2),
        (FORMAT_4, 2),
    ] {
        for line in fixture.lines() {
            let room = Room::decode(line.as_bytes(), None).unwrap();
            assert_eq!((room.protocol(), room.encode()), (protocol, line.into()));
        }
    }
}

#[test]
fn a_room_that_cannot_be_read_says_why() {
    let line = FORMAT_1.lines().nth(1).unwrap();
    for (from, to, cause) in [
        (r#""format":1"#, r#""format":2"#, "format 2"),
        (r#""format":1"#, r#""format":3"#, "format 3"),
        (r#""format":1"#, r#""format":5,"protocol":2"#, "format 5"),
        (
            r#""format":1"#,
            r#""format":3,"protocol":2,"pace":"blitz""#,
            "pace",
        ),
        (r#""format":1"#, r#""format":2,"protocol":3"#, "protocol 3"),
        (r#""format":1"#, r#""format":1,"rules":"oware""#, "`rules`"),
        (r#""moves":"36""#, r#""moves":"33""#, "move 2"),
        (r#""game""#, r#""start":"4/omweso","game""#, "omweso"),
        ("}}", "", "EOF"),
    ] {
        let error = Room::decode(line.replace(from, to).as_bytes(), None).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
