//! A player who carries their own seat to another device.

use std::{fs, thread};

use serde_json::json;

use crate::support::{Answer, Client, Relay, Table, on_both_stores, token};

fn ask_for_pass(player: &mut Client) -> String {
    player.send(json!({"type": "hand_over"}));
    let answer = player.expect("pass");
    let pass = answer["pass"].as_str().unwrap();
    assert!(pass.len() == 8 && pass.bytes().all(|byte| byte.is_ascii_digit()));
    assert_eq!(answer["seconds"], 300);
    pass.into()
}

fn present(relay: &Relay, code: &str, token: &str, pass: &str) -> Answer {
    let body = json!({"token": token, "pass": pass});
    relay.post(&format!("/api/v1/rooms/{code}/handover"), &body)
}

#[test]
fn the_seat_moves_once_without_the_rival_and_the_old_device_watches() {
    on_both_stores(&["--log", "debug"], |one, other| {
        let Table {
            code,
            mut south,
            mut north,
        } = Table::playing(one);
        let mut home = Client::watch(other, &south.token, &[&code]);
        home.expect("seats");
        let (pass, phone) = (ask_for_pass(&mut south), token());
        assert!(!north.catch_up().to_string().contains(&pass));
        present(other, &code, &north.token, &pass).assert_detail(403, "already_seated");

        let seat = present(other, &code, &phone, &pass).json();
        assert_eq!([&seat["side"], &seat["names"]["south"]], ["south", "Ama"]);
        assert_eq!(present(one, &code, &phone, &pass).json(), seat);
        for late in [&token(), &south.token] {
            present(one, &code, late, &pass).assert_detail(403, "wrong_pass");
        }
        south.until("/you", "watcher");
        assert_eq!(home.expect("seats")["rooms"], json!([]));
        Client::join(other, &code, &phone).sow(0, 1);
        north.until("/moves", "1");
        for log in [one.log(), other.log()] {
            assert!(!log.contains(&pass) && !log.contains(&phone), "{log}");
        }
    });
}

#[test]
fn of_devices_that_race_for_a_seat_one_gets_it_and_guesses_void_a_pass() {
    on_both_stores(&[], |one, other| {
        let mut table = Table::playing(one);
        let race = |pass: &str| {
            let code = &table.code;
            let mut statuses = thread::scope(|scope| {
                let racers = [one, other, one, other, one].map(|relay| {
                    scope.spawn(move || present(relay, code, &token(), pass).status())
                });
                racers.map(|racer| racer.join().unwrap())
            });
            statuses.sort_unstable();
            statuses
        };
        let void = ask_for_pass(&mut table.north);
        assert_eq!((race("wrong"), race(&void)), ([403; 5], [403; 5]));
        assert_eq!(table.north.catch_up()["you"], "north");
        assert_eq!(
            race(&ask_for_pass(&mut table.north)),
            [200, 403, 403, 403, 403]
        );
    });
}

#[test]
fn a_wrong_pass_counts_as_a_wrong_code_and_passes_are_rationed() {
    let relay = Relay::start(&["--address-wrong-codes", "2:1"]);
    let Table {
        code, mut south, ..
    } = Table::playing(&relay);
    let pass = ask_for_pass(&mut south);
    present(&relay, &code, "secret", &pass).assert_detail(400, "bad_token");
    for _ in 0..2 {
        present(&relay, &code, &token(), "").assert_detail(403, "wrong_pass");
    }
    present(&relay, &code, &token(), &pass).assert_detail(429, "too_many_wrong_codes");
    assert_eq!(south.catch_up()["you"], "south");

    (0..40).for_each(|_| south.send(json!({"type": "hand_over"})));
    let mut answers = std::iter::repeat_with(|| south.read().unwrap());
    let refusal = answers.find(|message| message["type"] == "error");
    assert_eq!(refusal.unwrap()["detail"], "too_many_messages");
}

#[test]
fn a_pass_is_stored_only_as_a_hash_and_outlasts_a_restart() {
    let mut relay = Relay::start(&[]);
    let mut table = Table::playing(&relay);
    let pass = ask_for_pass(&mut table.south);
    let journal = fs::read_to_string(relay.folder().join("journal")).unwrap();
    assert!(journal.contains(r#""pass":"#) && !journal.contains(&pass));
    relay.restart();
    assert_eq!(present(&relay, &table.code, &token(), &pass).status(), 200);
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn an_expired_pass_changes_nothing() {
    let (mut relay, clock) = (Relay::start(&[]), crate::support::ShiftedClock::new());
    let mut table = Table::playing(&relay);
    let pass = ask_for_pass(&mut table.south);
    clock.shift(1);
    relay.restart_with(&clock.environment());
    present(&relay, &table.code, &token(), &pass).assert_detail(403, "wrong_pass");
    assert_eq!(relay.seat(&table.south.token, &table.code)["side"], "south");
}
