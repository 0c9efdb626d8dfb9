use mancala_model::saves::{Device, Games, History, Kind, Preferences, Problem, Rooms, SavedGame};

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
fn an_entry_that_cannot_be_set_aside_stays_in_its_list_and_stops_no_deletion() {
    let browser = Browser::default();
    browser.put(
        "history",
        &fixture("history.v2").replace(r#""36""#, r#""33""#),
    );
    browser.fill(0);
    let mut tab = browser.tab();
    let readable = tab.load::<History>();
    tab.update(|history: &mut History| history.delete(&readable.games()[1..]));
    assert_eq!(
        tab.take_problems(),
        [Problem::DamagedEntries(Kind::History, 1)]
    );
    assert!(browser.content()["mancala.history"].contains(r#""33""#));
    assert_eq!(browser.tab().load::<History>().games().len(), 1);
}

#[test]
fn a_damaged_save_that_fills_storage_is_not_written_over_but_can_be_deleted() {
    for spare in [0, 100] {
        let (browser, damaged) = (Browser::default(), "x".repeat(1000));
        browser.put("games", &damaged);
        browser.fill(spare);
        let mut tab = browser.tab();
        tab.update(|games: &mut Games| games.keep(played("new", "4", "1")));
        assert!(browser.content().values().any(|text| *text == damaged));
        assert!(!tab.is_durable() && !tab.is_all_readable());
        tab.delete_damaged();
        assert!(browser.tab().load::<Games>().get("new").is_some() && tab.is_all_readable());
    }
}

#[test]
fn a_tab_that_met_full_storage_erases_nothing_that_another_has_saved_since() {
    let browser = Browser::with(&["history.v2"]);
    browser.fill(0);
    let [mut stuck, mut other] = [browser.tab(), browser.tab()];
    let play = |tab: &mut Device<Browser>, id| {
        tab.update(|games: &mut Games| games.keep(played(id, "4", "1")));
        tab.update(|history: &mut History| {
            let finished = played(id, "3", "664614654136564416");
            history.add(&SavedGame {
                played: u64::MAX,
                ..finished
            });
        });
    };
    play(&mut stuck, "stuck");
    let old = other.load::<History>();
    other.update(|history: &mut History| history.delete(old.games()));
    browser.put("filler", "");
    play(&mut other, "other");

    stuck.update(|prefs: &mut Preferences| prefs.sound = false);
    let (games, history): (Games, History) = (other.load(), other.load());
    assert_eq!(
        games.unfinished().map(|it| &it.id).collect::<Vec<_>>(),
        ["stuck", "other"]
    );
    assert_eq!(
        history.games().iter().map(|it| &it.id).collect::<Vec<_>>(),
        ["stuck", "other"]
    );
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
    assert!(tab.has_damaged());
    tab.delete_damaged();
    assert_eq!(browser.content(), before);
}
