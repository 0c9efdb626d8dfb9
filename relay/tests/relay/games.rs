//! The five games, fair starts and matches.

use mancala_engine::{Finish, Game, Moves, Position, Rules, Settings, Side};
use serde_json::{Value, json};

use crate::support::{Client, Relay, Table, on_both_stores, token};

fn start(rules: Rules) -> Position {
    Settings::default().with_rules(rules).unwrap().start()
}

/// The shortest game that ends so, among some seeded random ones.
fn game_ending_by(rules: Rules, finish: Finish) -> Game {
    let mut random = fastrand::Rng::with_seed(1);
    let games = (0..500).map(|_| {
        let mut game = Game::new(start(rules));
        while let Some(pit) = random.choice(game.position().legal_pits().collect::<Vec<_>>()) {
            game.sow(pit).unwrap();
        }
        game
    });
    let fitting = games.filter(|game| game.finish() == Some(finish));
    fitting.min_by_key(Game::ply).unwrap()
}

fn play(table: &mut Table, game: &Game) {
    for (ply, sowing) in game.sowings().enumerate() {
        let pit = game.moves()[ply].number();
        table.player(sowing.side()).sow(ply, pit);
        table.both_until("/position", sowing.after().to_string());
    }
}

#[test]
fn each_game_is_played_to_each_of_its_ends() {
    on_both_stores(&[], |one, other| {
        for (rules, finish) in [
            (Rules::EmptyCapture, Finish::EmptyRow),
            (Rules::Avalanche, Finish::EmptyRow),
            (Rules::Mangala, Finish::EmptyRow),
            (Rules::Oware, Finish::Majority),
            (Rules::Oware, Finish::CannotFeed),
            (Rules::Oware, Finish::Repetition),
        ] {
            let game = game_ending_by(rules, finish);
            let mut table = Table::playing_with(one, other, &json!({"rules": rules}));
            play(&mut table, &game);
            let result = json!({"winner": game.position().winner(), "reason": "seeds"});
            let room = &table.north.room;
            assert_eq!([&room["rules"], &room["pace"]], [rules.as_str(), "live"]);
            for told in [room, &one.seat(&table.south.token, &table.code)] {
                assert_eq!(told["phase"], "over", "{rules}, {finish:?}");
                assert_eq!(told["result"], result);
                assert_eq!(told["start"], json!(game.start()));
                assert_eq!(told["position"], json!(game.position()));
            }
        }
    });
}

#[test]
fn a_pit_that_would_not_feed_an_empty_row_is_refused_by_name() {
    let relay = Relay::start(&[]);
    let mut table = Table::playing_with(&relay, &relay, &json!({"rules": "oware"}));
    let starving: Moves = "21622316241566".parse().unwrap();
    let game = Game::replay(start(Rules::Oware), &starving).unwrap();
    play(&mut table, &game);
    table.south.sow(game.ply(), 1);
    let refusal = table.south.expect("error");
    assert_eq!(
        [&refusal["code"], &refusal["detail"]],
        ["illegal_move", "must_feed"]
    );
}

#[test]
fn a_room_that_protocol_1_would_show_wrongly_gives_it_no_seat() {
    let relay = Relay::start(&[]);
    let others = Rules::ALL.iter().filter(|&&rules| rules != Rules::Kalah);
    let orders = others.map(|rules| json!({"rules": rules}));
    for order in orders.chain([json!({"fair": true})]) {
        let code = relay.make_room_with(&token(), &order);
        Client::knock(&relay, &code, &token()).assert_refused("update_needed");
        assert_eq!(
            Client::join_v2(&relay, &code, &token()).room["you"],
            "north"
        );
    }
}

#[test]
fn kalah_by_name_is_the_room_that_it_always_was() {
    let (relay, host) = (Relay::start(&[]), token());
    let named = json!({"rules": "kalah", "fair": false, "match": false});
    let [named, plain] = [named, json!({})].map(|order| {
        let code = relay.make_room_with(&host, &order);
        Client::join(&relay, &code, &host).room
    });
    assert_eq!(named, plain);
    assert_eq!(
        ["rules", "start", "fair", "match"].map(|it| plain.get(it)),
        [None; 4]
    );
}

#[test]
fn an_order_that_the_game_does_not_allow_is_refused_with_its_cause() {
    let relay = Relay::start(&[]);
    let five = ["kalah", "empty-capture", "avalanche", "oware", "mangala"];
    let long = "x".repeat(3000);
    for (mut order, causes) in [
        (json!({"rules": "omweso"}), &["omweso"][..]),
        (json!({"rules": "omweso"}), &five),
        (json!({"rules": long}), &five),
        (json!({"rules": 4}), &["string"]),
        (json!({"rules": "oware", "seeds": 5}), &["oware", "4 seeds"]),
        (
            json!({"rules": "mangala", "seeds": 3}),
            &["mangala", "4 seeds"],
        ),
        (json!({"rules": "avalanche", "seeds": 7}), &["6 seeds"]),
        (json!({"rules": "oware", "fair": true}), &["oware", "fair"]),
        (
            json!({"rules": "mangala", "fair": true}),
            &["mangala", "fair"],
        ),
        (json!({"fair": "yes"}), &["boolean"]),
        (json!({"match": true}), &["kalah", "match"]),
    ] {
        order["token"] = token().into();
        let answer = relay.post("/api/v1/rooms", &order);
        answer.assert_refused(400, "bad_message");
        let message = answer.json()["message"].as_str().unwrap().to_lowercase();
        assert!(causes.iter().all(|it| message.contains(it)), "{message}");
    }
    assert_eq!(relay.metric("rooms_stored"), Some(0));
}

#[test]
fn the_relay_deals_a_fair_start_and_keeps_it_for_the_rematch() {
    let mut relay = Relay::start(&[]);
    let order = json!({"rules": "avalanche", "fair": true, "pace": "slow"});
    let (host, guest) = (token(), token());
    let code = relay.make_room_with(&host, &order);
    let room = Client::join_v2(&relay, &code, &guest).room;
    let dealt: Position = room["start"].as_str().unwrap().parse().unwrap();
    assert!(dealt.is_fair_start() && dealt.rules() == Rules::Avalanche);
    assert_eq!(
        [&room["position"], &room["fair"]],
        [&room["start"], &Value::Bool(true)]
    );

    relay.restart();
    for (who, what) in [(&host, "resign"), (&host, "rematch"), (&guest, "rematch")] {
        relay.command(&code, who, &json!({"type": what, "game": 1}));
    }
    let room = Client::join_v2(&relay, &code, &guest).room;
    assert_eq!(room["first"], "north");
    assert_eq!(room["start"], json!(dealt.with_mover(Side::North)));
}

#[test]
fn a_match_is_repeated_in_the_answer_and_shown_in_the_room() {
    let relay = Relay::start(&[]);
    let mut table =
        Table::playing_with(&relay, &relay, &json!({"rules": "mangala", "match": true}));
    table.south.send(json!({"type": "resign", "game": 1}));
    table.both_until("/phase", "over");
    for told in [
        &table.north.room,
        &relay.seat(&table.north.token, &table.code),
    ] {
        assert_eq!(told["match"], true);
        assert_eq!(told["score"], json!({"south": 0, "north": 1}));
    }
}
