//! The limits on one address, behind which there may be a whole school.

use std::thread;

use serde_json::{Value, json};

use crate::support::{Answer, Client, Relay, Table, token};

/// Runs `each` for `0..count`, on many threads at once.
fn at_once<T: Send>(count: usize, each: impl Fn(usize) -> T + Sync) -> Vec<T> {
    const THREADS: usize = 50;
    thread::scope(|scope| {
        let each = &each;
        let share = |first| {
            scope.spawn(move || {
                (first..count)
                    .step_by(THREADS)
                    .map(each)
                    .collect::<Vec<_>>()
            })
        };
        let threads: Vec<_> = (0..THREADS).map(share).collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().unwrap())
            .collect()
    })
}

/// Opens a socket for each code and token, and has all their joins reach the relay together.
fn join_together(relay: &Relay, joins: &[(String, String)]) -> Vec<(Client, Value)> {
    let mut clients: Vec<_> = joins
        .iter()
        .map(|(code, _)| Client::open(relay, code))
        .collect();
    relay.signal("STOP");
    for (client, (_, token)) in clients.iter_mut().zip(joins) {
        client.send(json!({"type": "join", "token": token}));
    }
    relay.signal("CONT");
    let answered = |mut client: Client| {
        let answer = client.read().unwrap();
        (client, answer)
    };
    clients.into_iter().map(answered).collect()
}

/// No room's code is this long until there are a million rooms.
fn wrong_code(n: usize) -> String {
    format!("{n:010}")
}

fn look(relay: &Relay, code: &str) -> u16 {
    relay.get(&format!("/api/v1/rooms/{code}")).status()
}

#[test]
fn a_thousand_pupils_make_rooms_join_together_and_come_back_past_their_dead_sockets() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let relay = Relay::start(&[]);
    let seats = at_once(1000, |_| {
        let pupil = token();
        (relay.make_room(&pupil), pupil)
    });
    let before_the_outage = join_together(&relay, &seats);
    let after = join_together(&relay, &seats);
    for (_, answer) in before_the_outage.iter().chain(&after) {
        assert_eq!(answer["you"], "south", "{answer}");
    }
}

#[test]
fn guesses_sent_together_get_no_more_answers_than_one_by_one() {
    let relay = Relay::start(&["--address-wrong-codes", "20:1"]);
    let guesses: Vec<_> = (0..200).map(|n| (wrong_code(n), token())).collect();
    let answers = join_together(&relay, &guesses);
    let count = |detail| {
        answers
            .iter()
            .filter(|(_, answer)| answer["detail"] == detail)
            .count()
    };
    assert_eq!(
        (count("no_such_room"), count("too_many_wrong_codes")),
        (20, 180)
    );
}

#[test]
fn a_repeated_wrong_code_is_one_guess_and_text_that_is_no_code_is_none() {
    let relay = Relay::start(&["--address-wrong-codes", "3:1"]);
    assert_eq!(at_once(180, |_| look(&relay, &wrong_code(0))), [404; 180]);
    assert_eq!(at_once(10, |n| look(&relay, &n.to_string())), [404; 10]);
    assert_eq!(
        [1, 2, 3].map(|n| look(&relay, &wrong_code(n))),
        [404, 404, 429]
    );
}

#[test]
fn an_address_that_guesses_learns_nothing_more_but_keeps_its_seats() {
    let relay = Relay::start(&[]);
    let Table { code, south, .. } = Table::playing(&relay);
    let look = |code: &str| look(&relay, code);
    assert!((0..200).all(|_| look(&code) == 200));
    assert!((0..200).position(|n| look(&wrong_code(n)) == 429) >= Some(150));

    // A try is earned back now and then, so each check first uses up any that there is.
    let when_out_of_tries = |check: &dyn Fn() -> bool| {
        assert!((0..5).any(|_| look(&wrong_code(fastrand::usize(..1 << 30))) == 429 && check()));
    };
    let knock = |code: &str| Client::knock(&relay, code, &token()).read().unwrap();
    when_out_of_tries(&|| look(&code) == 429);
    when_out_of_tries(&|| knock(&code)["code"] == "too_fast");
    when_out_of_tries(&|| knock("1234567890")["code"] == "too_fast");
    assert_eq!(
        Client::join(&relay, &code, &south.token).room["you"],
        "south"
    );
}

#[test]
fn past_the_limit_on_sockets_a_player_replaces_their_old_one_and_nobody_else_gets_in() {
    let relay = Relay::start(&["--address-sockets", "2"]);
    let mut table = Table::playing(&relay);
    for _ in 0..5 {
        let back = Client::join(&relay, &table.code, &table.south.token);
        std::mem::replace(&mut table.south, back).assert_detail("too_many_tabs");
        table.play_a_move();
    }
    for code in [&table.code, &wrong_code(0)] {
        Client::knock(&relay, code, &token()).assert_detail("too_many_sockets");
    }
}

/// How many rooms are made before a refusal, out of 20, from the addresses that `from` claims.
fn rooms_made(relay: &Relay, from: impl Fn(usize) -> String) -> usize {
    let ask = |n| relay.ask_for_room(&[("x-forwarded-for", &from(n))], &token());
    let made = (0..20).map(ask).take_while(|answer| {
        if answer.status() != 201 {
            answer.assert_refused(429, "too_fast");
        }
        answer.status() == 201
    });
    made.count()
}

#[test]
fn an_address_makes_only_so_many_rooms_and_only_a_trusted_proxy_names_it() {
    let start = |flag| Relay::start(&["--address-rooms", "12:1", flag]);
    let each_its_own = |n| format!("192.0.2.{n}");
    let direct = start("--trusted-proxy=192.0.2.200");
    assert_eq!(rooms_made(&direct, each_its_own), 12);

    let proxied = start("--trusted-proxy=127.0.0.1");
    let one_that_lies = |n| format!("192.0.2.{n}, 198.51.100.1");
    assert_eq!(rooms_made(&proxied, one_that_lies), 12);
    assert_eq!(rooms_made(&proxied, each_its_own), 20);

    assert_eq!(rooms_made(&start("--no-address-limits"), each_its_own), 20);
}

#[test]
fn a_burst_stops_at_the_most_rooms_and_rooms_not_made_are_not_charged() {
    let relay = Relay::start(&["--max-rooms", "10", "--address-rooms", "40:1"]);
    let answers = at_once(100, |_| relay.ask_for_room(&[], &token()));
    let count = |status| {
        answers
            .iter()
            .map(Answer::status)
            .filter(|&s| s == status)
            .count()
    };
    assert_eq!((count(201), count(503)), (10, 90));
}
