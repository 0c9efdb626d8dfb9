//! Turn alerts, as far as a stand-in push service on loopback.

use std::sync::Arc;

use mancala_push::stand_in::{Device, Reply, StandIn};
use serde_json::{Value, json};

use crate::operation::assert_stops_saying;
use crate::support::{
    Client, Relay, Table, ValkeyServer, command, eventually, on_both_stores, sow, token,
};

const CONTACT: &str = "mailto:admin@example.org";

fn flags(service: &StandIn) -> [&str; 6] {
    [
        "--push-contact",
        CONTACT,
        "--push-origin",
        service.origin(),
        "--log",
        "debug",
    ]
}

fn notify(subscription: Value) -> Value {
    json!({"type": "notify", "subscription": subscription})
}

fn subscribe(service: &StandIn, player: &mut Client) -> Arc<Device> {
    let device = service.subscribe();
    player.send(notify(device.json()));
    player.until("/alerts", true);
    device
}

/// Returns once the rival's relay knows of it, as a reaction follows it from relay to relay.
fn hide(player: &mut Client, rival: &mut Client) {
    player.send(json!({"type": "looking", "looking": false}));
    player.send(json!({"type": "react", "reaction": "hello"}));
    player.expect("reaction");
    rival.expect("reaction");
}

fn next_alert(device: &Device) -> Value {
    serde_json::from_str(&device.next().text).unwrap()
}

fn count(relay: &Relay, outcome: &str) -> u64 {
    let name = format!(r#"alerts_total{{outcome="{outcome}"}}"#);
    relay.metric(&name).unwrap_or(0)
}

fn key(relay: &Relay) -> String {
    relay.get("/api/v1/push").json()["key"]
        .as_str()
        .unwrap()
        .into()
}

#[test]
fn a_turn_an_ending_and_a_rematch_each_bring_one_signed_alert_and_no_secret_gets_out() {
    let service = StandIn::start();
    on_both_stores(&flags(&service), |one, other| {
        let Table {
            code,
            mut south,
            mut north,
        } = Table::playing_across(one, other);
        let device = subscribe(&service, &mut north);
        hide(&mut north, &mut south);
        south.sow(0, 3);
        south.sow(1, 1);
        let push = device.next();
        assert_eq!(
            (&*push.contact, &push.key, &push.key),
            (CONTACT, &key(one), &key(other))
        );
        let turn = json!({"code": code, "event": "turn", "rival": "Ama"});
        assert_eq!(serde_json::from_str::<Value>(&push.text).unwrap(), turn);

        other.command(&code, &south.token, &json!({"type": "resign", "game": 1}));
        let over = json!({"code": code, "event": "over", "rival": "Ama", "outcome": "won"});
        assert_eq!(next_alert(&device), over);
        south.send(json!({"type": "rematch", "game": 1}));
        assert_eq!(next_alert(&device)["event"], "rematch");
        let mut relays = vec![one, other];
        relays.dedup_by_key(|relay| relay.pid());
        eventually(|| {
            relays
                .iter()
                .map(|relay| count(relay, "delivered"))
                .sum::<u64>()
                == 3
        });
        assert_eq!(device.count(), 3);

        assert_eq!(south.catch_up().get("alerts"), None);
        let entry = one.seat(&north.token, &code);
        assert_eq!(entry["alerts"], true);
        let metrics = one.get("/metrics").text().to_owned();
        let told = format!("{entry}{}{}{metrics}", south.room, north.catch_up());
        let told = told + &one.log() + &other.log();
        for secret in ["/endpoint", "/keys/p256dh", "/keys/auth"] {
            let secret = device.json().pointer(secret).cloned().unwrap();
            assert!(!told.contains(secret.as_str().unwrap()), "{told}");
        }
    });
}

#[test]
fn a_player_who_is_looking_is_alerted_only_if_their_socket_is_dead() {
    let service = StandIn::start();
    on_both_stores(&flags(&service), |one, other| {
        let [mut alive, mut locked] = [(); 2].map(|()| Table::playing_across(one, other));
        let [watched, unwatched] = [&mut alive, &mut locked].map(|table| {
            let device = subscribe(&service, &mut table.north);
            // A hidden tab beside it makes no difference, even though it answers.
            let mut tab = Client::join(one, &table.code, &table.north.token);
            tab.send(json!({"type": "looking", "looking": false}));
            tab.catch_up();
            table.south.sow(0, 1);
            tab.until("/moves", "1");
            (device, tab)
        });
        let ((watched, _tab), (unwatched, mut tab)) = (watched, unwatched);
        eventually(|| {
            alive.north.catch_up();
            tab.catch_up();
            count(one, "unneeded") == 1 && count(one, "delivered") == 1
        });
        assert_eq!(next_alert(&unwatched)["code"], locked.code);
        assert_eq!(watched.count(), 0);
    });
}

/// A slow room with both seats taken and nobody in it, where North is alerted and South is to move.
fn unattended(relay: &Relay, service: &StandIn) -> (String, String, String, Arc<Device>) {
    let (host, device) = (token(), service.subscribe());
    let code = relay.make_slow_room(&host);
    let guest = Client::join_v2(relay, &code, &token()).token;
    eventually(|| relay.metric("sockets") == Some(0));
    let seat = relay.command(&code, &guest, &notify(device.json()));
    assert_eq!(seat.json()["alerts"], true);
    (code, host, guest, device)
}

#[test]
fn a_subscription_that_is_gone_is_forgotten_and_one_that_is_refused_is_kept() {
    let service = StandIn::start();
    on_both_stores(&flags(&service), |one, other| {
        let decoy = service.subscribe();
        for (reply, outcome, so_far) in [
            (Reply::Status(404), "gone", 1),
            (Reply::Status(410), "gone", 2),
            (Reply::Redirect(decoy.endpoint()), "refused", 1),
            (Reply::TooMany { seconds: 1 }, "delivered", 1),
        ] {
            let (code, host, guest, device) = unattended(one, &service);
            device.reply_with(vec![reply]);
            other.command(&code, &host, &sow(0, 1));
            eventually(|| count(other, outcome) == so_far);
            let kept = one.seat(&guest, &code)["alerts"] == true;
            assert_eq!(kept, outcome != "gone");
            assert!(!other.log().contains(&device.endpoint()));
        }
        assert_eq!(decoy.count(), 0);
    });
}

#[test]
fn play_goes_on_while_the_push_service_has_yet_to_answer() {
    let service = StandIn::start();
    let relay = Relay::start(&flags(&service));
    let mut table = Table::playing(&relay);
    let device = subscribe(&service, &mut table.north);
    device.reply_with(vec![Reply::Stall; 100]);
    hide(&mut table.north, &mut table.south);
    table.play_a_move();
    device.next();
    while !table.south.position().is_over() {
        table.play_a_move();
    }
    assert_eq!(
        (count(&relay, "delivered"), count(&relay, "failed")),
        (0, 0)
    );
}

#[test]
fn the_key_and_the_subscriptions_outlast_a_restart() {
    let (service, valkey) = (StandIn::start(), ValkeyServer::start(&[]));
    let flags = flags(&service);
    let keys = [Relay::start(&flags), Relay::on_with(&valkey, &flags)].map(|mut relay| {
        let (code, host, _, device) = unattended(&relay, &service);
        let before = key(&relay);
        relay.restart();
        relay.command(&code, &host, &sow(0, 1));
        assert_eq!((&device.next().key, &key(&relay)), (&before, &before));
        before
    });
    assert_ne!(keys[0], keys[1]);
}

#[test]
fn a_valkey_that_keeps_nothing_is_given_the_key_again() {
    let (service, mut valkey) = (
        StandIn::start(),
        ValkeyServer::start(&["--appendonly", "no"]),
    );
    let relay = Relay::on_with(&valkey, &flags(&service));
    valkey.revive();
    let mut store = redis::Client::open(valkey.url()).unwrap();
    eventually(|| {
        redis::Cmd::exists("mancala:push_key")
            .query(&mut store)
            .unwrap()
    });
    assert_eq!(key(&Relay::on_with(&valkey, &flags(&service))), key(&relay));
}

/// Nobody sows here, so nothing is ever posted.
#[test]
fn a_bad_subscription_is_refused_by_name_and_changes_nothing() {
    let (service, elsewhere) = (StandIn::start(), StandIn::start());
    let relay = Relay::start(&flags(&service));
    let Table {
        code, mut south, ..
    } = Table::playing(&relay);
    let good = subscribe(&service, &mut south).json();
    let before = south.catch_up().clone();
    let overlong = format!("{}/{}", service.origin(), "a".repeat(2048));
    for (part, text, status, detail) in [
        ("/keys/p256dh", "AAAA", 400, "bad_subscription"),
        ("/keys/auth", "", 400, "bad_subscription"),
        (
            "/endpoint",
            &elsewhere.subscribe().endpoint(),
            403,
            "foreign_endpoint",
        ),
        ("/endpoint", "not an address", 403, "foreign_endpoint"),
        ("/endpoint", &overlong, 413, "endpoint_too_long"),
    ] {
        let mut bad = good.clone();
        *bad.pointer_mut(part).unwrap() = text.into();
        south.send(notify(bad.clone()));
        south.assert_detail(detail);
        relay
            .command(&code, &south.token, &notify(bad))
            .assert_detail(status, detail);
    }
    assert_eq!(south.catch_up(), &before);

    let mut watcher = Client::join(&relay, &code, &token());
    watcher.send(notify(good.clone()));
    watcher.assert_detail("watching");
    south.send(notify(Value::Null));
    south.until("/alerts", Value::Null);
    (0..40).for_each(|_| south.send(notify(good.clone())));
    south.assert_detail("too_many_messages");
}

#[test]
fn without_a_contact_alerts_are_off_and_say_so() {
    let (service, relay) = (StandIn::start(), Relay::start(&[]));
    relay.get("/api/v1/push").assert_detail(404, "alerts_off");
    let mut table = Table::playing(&relay);
    table.south.send(notify(service.subscribe().json()));
    table.south.assert_detail("alerts_off");
    for (variable, words) in [
        ("MANCALA_PUSH_CONTACT", ["--push-contact", "mailto:"]),
        ("MANCALA_PUSH_ORIGIN", ["--push-origin", "origin"]),
    ] {
        assert_stops_saying(command().env(variable, "example.org"), &words);
    }
}
