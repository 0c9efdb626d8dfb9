//! What a release has stored must open in every later one. The fixtures never change.

use mancala_engine::{Level, Side};
use mancala_model::playback::Speed;
use mancala_model::route::{LocalLink, Resume};
use mancala_model::saves::{
    BadImport, Games, History, Preferences, Progress, Record, Rooms, Save, Tally, Unreadable, read,
    write,
};

const GAMES: &str = include_str!("fixtures/games.v1.json");
const HISTORY: &str = include_str!("fixtures/history.v1.json");

/// Reads a fixture, and checks that writing it again loses nothing.
fn open<T: Save>(fixture: &str) -> T {
    let save = read(fixture).unwrap();
    assert_eq!(write(&save), fixture.trim());
    save
}

#[test]
fn version_1_settings_open() {
    let prefs: Preferences = open(include_str!("fixtures/settings.v1.json"));
    assert_eq!(
        (prefs.speed, prefs.sound, &*prefs.name),
        (Speed::Fast, false, "Ama")
    );
    assert_eq!(
        prefs.computer_game().href(),
        "computer?level=hard&seeds=5&first=computer"
    );
}

#[test]
fn version_1_games_open() {
    let games: Games = open(GAMES);
    let positions: Vec<_> = games
        .unfinished()
        .map(|record| record.game.position().to_string())
        .collect();
    assert_eq!(
        positions,
        [
            "4,4,0,5,5,0,2/0,1,7,7,6,6,1/s",
            "3,3,3,3,3,3,0/0,4,4,4,3,3,0/s"
        ]
    );
}

#[test]
fn version_1_history_opens() {
    let history: History = open(HISTORY);
    assert_eq!(
        history.against(Level::Easy),
        Tally {
            won: 1,
            drawn: 0,
            lost: 0
        }
    );
    assert_eq!(history.games()[1].winner(), Some(Side::North));
}

#[test]
fn version_1_rooms_and_progress_open() {
    let rooms: Rooms = open(include_str!("fixtures/rooms.v1.json"));
    assert_eq!(
        (rooms.rooms[0].code.as_str(), rooms.rooms[0].side),
        ("482913", Side::North)
    );
    let progress: Progress = open(include_str!("fixtures/progress.v1.json"));
    assert!(progress.has_lesson("pass") && progress.has_puzzle(17) && !progress.has_puzzle(2));
}

#[test]
fn a_save_from_a_later_version_is_told_from_a_damaged_one() {
    assert_eq!(
        read::<Games>(r#"{"version":2,"data":{"new":"shape"}}"#),
        Err(Unreadable::Newer)
    );
    for length in 0..GAMES.trim().len() {
        assert!(matches!(
            read::<Games>(&GAMES[..length]),
            Err(Unreadable::Damaged(_))
        ));
    }
}

#[test]
fn opening_many_new_games_pushes_out_none_that_is_under_way() {
    let mut games: Games = read(GAMES).unwrap();
    let link = LocalLink::new(None, Default::default());
    for number in 0..200 {
        games.keep(Record::new(number.to_string(), &link, number));
    }
    assert_eq!(games.unfinished().count(), 2);
    let latest = games.find(&LocalLink {
        resume: Resume::Latest,
        ..link
    });
    assert_eq!(latest.unwrap().id, "00000000000000a2");
}

#[test]
fn importing_twice_makes_no_duplicates() {
    let file = format!("\u{feff}{}\r\n", HISTORY.replace(",\"", ",\r\n\""));
    let mut history = History::default();
    assert_eq!(history.merge(History::from_file(&file).unwrap()), 2);
    assert_eq!(history.merge(History::from_file(&file).unwrap()), 0);
    assert_eq!(write(&history), HISTORY.trim());
}

#[test]
fn a_bad_file_is_refused_whole_with_its_fault() {
    let Err(BadImport::Unreadable(Unreadable::Damaged(why))) =
        History::from_file(&HISTORY.replace("\"36\"", "\"33\""))
    else {
        panic!("an illegal move was imported");
    };
    assert!(why.starts_with("move 2 (pit 3) is illegal"), "{why}");
    assert_eq!(History::from_file(GAMES), Err(BadImport::Unfinished(1)));
    assert_eq!(
        History::from_file(&" ".repeat(History::MAX_FILE_BYTES + 1)),
        Err(BadImport::TooLarge)
    );
}
