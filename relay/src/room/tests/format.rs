use super::*;

const FORMAT_1: &str = include_str!("../../../tests/fixtures/rooms-1.jsonl");
const FORMAT_2: &str = include_str!("../../../tests/fixtures/rooms-2.jsonl");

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

#[test]
fn rooms_in_format_1_open() {
    let lines = FORMAT_1.lines();
    let opened = lines.map(|line| Room::decode(line.as_bytes()).unwrap());
    assert_eq!(opened.collect::<Vec<_>>(), rooms());
}

#[test]
fn a_room_is_written_in_the_oldest_format_that_holds_it() {
    for (fixture, protocol) in [(FORMAT_1, 1), (FORMAT_2, 2)] {
        for line in fixture.lines() {
            let room = Room::decode(line.as_bytes()).unwrap();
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
        (r#""format":1"#, r#""format":2,"protocol":3"#, "protocol 3"),
        (r#""format":1"#, r#""format":1,"rules":"oware""#, "`rules`"),
        (r#""moves":"36""#, r#""moves":"33""#, "move 2"),
        ("}}", "", "EOF"),
    ] {
        let error = Room::decode(line.replace(from, to).as_bytes()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
