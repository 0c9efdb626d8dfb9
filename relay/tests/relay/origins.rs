use crate::support::{Answer, Client, Relay, token};

const STATIC_HOST: &str = "https://games.example";

fn upgrade_status(relay: &Relay, headers: &[(&'static str, &str)]) -> u16 {
    match Client::open_with(&relay.host, "123456", headers) {
        Ok(_) => 101,
        Err(tungstenite::Error::Http(response)) => response.status().as_u16(),
        Err(error) => panic!("{error}"),
    }
}

fn allowed(answer: &Answer) -> Option<&str> {
    answer.header("access-control-allow-origin")
}

#[test]
fn only_its_own_pages_and_allowed_ones_may_use_it() {
    let relay = Relay::start(&["--allow-origin", STATIC_HOST]);
    for origin in [&format!("http://{}", relay.host), STATIC_HOST] {
        let headers = [("origin", origin)];
        assert_eq!(upgrade_status(&relay, &headers), 101);
        let made = relay.ask_for_room(&headers, &token());
        assert_eq!((made.status(), allowed(&made)), (201, Some(origin)));
        let refused = relay.ask_for_room(&headers, "no token");
        assert_eq!((refused.status(), allowed(&refused)), (400, Some(origin)));
    }
    for origin in [
        "https://games.example.other.example",
        "http://games.example",
        "http://127.0.0.1:1",
        "null",
    ] {
        let headers = [("origin", origin)];
        assert_eq!(upgrade_status(&relay, &headers), 403);
        let answer = relay.ask_for_room(&headers, &token());
        answer.assert_refused(403, "not_allowed");
        assert_eq!(allowed(&answer), None);
    }
    assert_eq!(relay.metric("rooms_stored"), Some(2));
}

#[test]
fn an_allowed_origins_preflight_is_answered() {
    let relay = Relay::start(&["--allow-origin", STATIC_HOST]);
    let headers = [
        ("origin", STATIC_HOST),
        ("access-control-request-method", "POST"),
        ("access-control-request-headers", "content-type"),
    ];
    let answer = relay.request("OPTIONS", "/api/v1/rooms", &headers, "");
    assert_eq!(
        (answer.status(), allowed(&answer)),
        (204, Some(STATIC_HOST))
    );
    let headers = answer.header("access-control-allow-headers");
    assert_eq!(headers, Some("content-type"));
}

#[test]
fn a_forwarded_host_is_believed_only_from_a_trusted_proxy() {
    let headers = [
        ("origin", STATIC_HOST),
        ("x-forwarded-host", "games.example"),
    ];
    for (proxy, status) in [("127.0.0.1", 101), ("192.0.2.1", 403)] {
        let relay = Relay::start(&["--trusted-proxy", proxy]);
        assert_eq!(upgrade_status(&relay, &headers), status);
    }
}
