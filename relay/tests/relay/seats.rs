//! Players who drop out, come back, and change device.

use serde_json::json;

use crate::support::{Client, Relay, Table, ValkeyServer, eventually, on_both_stores, token};

#[test]
fn a_player_who_was_away_comes_back_to_the_result() {
    let relay = Relay::start(&[]);
    let Table {
        code,
        mut south,
        north,
    } = Table::playing(&relay);
    let norths_token = north.token.clone();
    drop(north);
    south.until("/players/north/online", false);
    south.send(json!({"type": "resign", "game": 1}));
    south.until("/phase", "over");
    drop(south);
    eventually(|| relay.metric("rooms_open") == Some(0));

    let room = Client::join(&relay, &code, &norths_token).room;
    assert_eq!(room["you"], "north");
    assert_eq!(
        room["result"],
        json!({"winner": "north", "reason": "resigned"})
    );
}

#[test]
fn two_tabs_hold_one_seat_and_their_move_counts_once() {
    let relay = Relay::start(&[]);
    let Table {
        code,
        mut south,
        mut north,
    } = Table::playing(&relay);
    let mut tab = Client::join(&relay, &code, &south.token);
    south.sow(0, 3);
    tab.sow(0, 3);
    for client in [&mut south, &mut tab, &mut north] {
        assert_eq!(client.catch_up()["moves"], "3");
    }
    drop(south);
    eventually(|| relay.metric("sockets") == Some(2));
    let room = north.catch_up();
    assert_eq!(room["players"]["south"]["online"], true);
    assert_eq!(room["watchers"], 0);
}

#[test]
fn a_move_whose_reply_was_lost_is_sent_again_and_counts_once() {
    let relay = Relay::start(&[]);
    let Table {
        code,
        mut south,
        mut north,
    } = Table::playing(&relay);
    south.sow(0, 1);
    north.until("/moves", "1");
    north.sow(1, 1);
    north.until("/moves", "11");

    let mut again = Client::join(&relay, &code, &south.token);
    let before = again.room.clone();
    again.sow(0, 1);
    assert_eq!(again.read(), Ok(before));
}

#[test]
fn a_link_previews_seat_passes_to_the_friend_on_any_relay() {
    let valkey = ValkeyServer::start(&[]);
    let (alone, one, other) = (Relay::start(&[]), Relay::on(&valkey), Relay::on(&valkey));
    let lobbies = [(&alone, &alone), (&one, &other)].map(|(hosts, friends)| {
        let Table {
            code,
            south,
            north: preview,
        } = Table::lobby(hosts, hosts);
        let friend = Client::join(friends, &code, &token());
        assert_eq!(friend.room["you"], "watcher");
        drop(preview);
        (south, friend)
    });
    for (mut host, mut friend) in lobbies {
        friend.until("/you", "north");
        host.send(json!({"type": "start"}));
        friend.until("/phase", "playing");
    }
}

fn a_seat_moves_when_the_other_player_agrees(one: &Relay, other: &Relay) {
    let Table {
        code,
        mut south,
        north,
    } = Table::playing(one);
    let mut phone = Client::join(other, &code, &token());
    let claim = json!({"type": "claim", "side": "north"});
    phone.send(claim.clone());
    phone.assert_refused("not_allowed");
    phone.send(json!({"type": "rename", "name": "Kofi"}));
    let old_token = north.token.clone();
    drop(north);
    phone.until("/players/north/online", false);

    for (grant, role) in [(false, "watcher"), (true, "north")] {
        phone.send(claim.clone());
        phone.until("/claim/yours", true);
        south.until("/claim/name", "Kofi");
        let id = south.room["claim"]["id"].clone();
        south.send(json!({"type": "answer_claim", "id": id, "grant": grant}));
        if !grant {
            phone.expect("claim_declined");
            assert_eq!(phone.room["claim"]["id"], id);
        }
        phone.until("/claim", json!(null));
        south.until("/claim", json!(null));
        assert_eq!(phone.room["you"], role);
    }
    south.sow(0, 1);
    phone.until("/moves", "1");
    phone.sow(1, 2);
    south.until("/moves", "12");
    assert_eq!(Client::join(one, &code, &old_token).room["you"], "watcher");
}

#[test]
fn a_seat_moves_to_another_device() {
    let relay = Relay::start(&[]);
    a_seat_moves_when_the_other_player_agrees(&relay, &relay);
}

#[test]
fn a_seat_moves_to_a_device_on_another_relay() {
    let valkey = ValkeyServer::start(&[]);
    a_seat_moves_when_the_other_player_agrees(&Relay::on(&valkey), &Relay::on(&valkey));
}

#[test]
fn a_claim_that_is_taken_back_or_lapses_is_not_said_to_be_declined() {
    on_both_stores(&[], |one, other| {
        let Table {
            code,
            mut south,
            north,
        } = Table::playing(one);
        let (kofi, mut phone) = (north.token.clone(), Client::join(other, &code, &token()));
        drop(north);
        phone.until("/players/north/online", false);
        for cancels in [true, false] {
            phone.send(json!({"type": "claim", "side": "north"}));
            phone.until("/claim/yours", true);
            south.until("/claim/id", phone.room["claim"]["id"].clone());
            let late =
                json!({"type": "answer_claim", "id": south.room["claim"]["id"], "grant": false});
            let _back = (!cancels).then(|| Client::join(one, &code, &kofi));
            if cancels {
                phone.send(json!({"type": "cancel_claim"}));
            }
            phone.until("/claim", json!(null));
            south.send(late);
            south.assert_detail("no_such_claim");
            phone.catch_up();
        }
    });
}

#[test]
fn a_host_gets_their_lobby_back_from_their_own_second_device() {
    on_both_stores(&[], |one, other| {
        for kind in ["leave", "free_seat"] {
            let Table {
                code,
                mut south,
                north: mut tablet,
            } = Table::lobby(one, other);
            let sender = if kind == "leave" {
                &mut tablet
            } else {
                &mut south
            };
            sender.send(json!({"type": kind}));
            tablet.until("/you", "watcher");
            south.until("/players/north", json!(null));
            let friend = Client::join(other, &code, &token());
            assert_eq!(friend.room["you"], "north");
        }
    });
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_long_restart_does_not_give_the_guests_seat_to_a_watcher() {
    let (valkey, clock) = (
        ValkeyServer::start(&[]),
        crate::support::ShiftedClock::new(),
    );
    clock.shift(1);
    for mut relay in [Relay::start(&[]), Relay::on(&valkey)] {
        let code = relay.make_slow_room(&token());
        let guest = Client::join_v2(&relay, &code, &token());
        relay.signal("TERM");
        eventually(|| relay.exit_status().is_some());
        relay.restart_with(&clock.environment());
        let watcher = Client::join_v2(&relay, &code, &token());
        assert_eq!(watcher.room["you"], "watcher");
        assert_eq!(
            Client::join_v2(&relay, &code, &guest.token).room["you"],
            "north"
        );
    }
}
