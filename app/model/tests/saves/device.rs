use mancala_model::saves::{Games, History, Kind, Problem, Rooms};

use crate::support::{Browser, fixture, played};

#[test]
fn one_unreadable_game_is_set_aside_alone_and_told_of_once() {
    for flawed in [r#""moves":"3321""#, r#""moves":3621"#] {
        let browser = Browser::default();
        browser.put(
            "games",
            &fixture("games.v1").replace(r#""moves":"3621""#, flawed),
        );
        for expected in [&[Problem::DamagedEntries(Kind::Games, 1)][..], &[]] {
            let mut tab = browser.tab();
            assert!(tab.load::<Games>().get("00000000000000a2").is_some());
            assert_eq!(tab.take_problems(), expected);
        }
        let aside = &browser.content()["mancala.games.unreadable.7"];
        assert!(aside.contains(flawed) && !aside.contains("00000000000000a2"));
    }
}

#[test]
fn one_unreadable_room_does_not_cost_the_token() {
    let browser = Browser::default();
    browser.put("rooms", &fixture("rooms.v1").replace("482913", "12"));
    assert!(browser.tab().load::<Rooms>().token.is_some());
    assert!(browser.tab().load::<Rooms>().token.is_some());
}

#[test]
fn what_cannot_be_set_aside_is_not_written_over() {
    let browser = Browser::default();
    browser.put("games", &fixture("games.v1").replace("3621", "3321"));
    browser.fill(0);
    let (before, mut tab) = (browser.content(), browser.tab());
    tab.update(|games: &mut Games| games.keep(played("new", "4", "1")));
    assert_eq!(tab.load::<Games>().unfinished().count(), 2);
    assert!(browser.content() == before && !tab.is_durable());
}

#[test]
fn deleting_games_makes_room_for_what_was_waiting_to_be_saved() {
    let browser = Browser::with(&["history.v2"]);
    browser.fill(0);
    let mut tab = browser.tab();
    for _ in 0..2 {
        tab.update(|games: &mut Games| games.keep(played("new", "4", "1")));
    }
    assert_eq!(tab.take_problems(), [Problem::Full]);
    let all = tab.load::<History>();
    tab.update(|history: &mut History| history.delete(all.games()));
    assert!(tab.is_durable() && browser.tab().load::<Games>().get("new").is_some());
}

#[test]
fn only_what_was_set_aside_is_deleted_as_unreadable() {
    let browser = Browser::with(&["games.v2"]);
    let before = browser.content();
    browser.put("history", "{");
    let mut tab = browser.tab();
    tab.load::<History>();
    assert!(tab.has_unreadable());
    tab.delete_unreadable();
    assert_eq!(browser.content(), before);
}
