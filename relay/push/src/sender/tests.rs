use super::*;
use crate::stand_in::{Reply, StandIn};

const CONTACT: &str = "mailto:admin@example.org";
const QUICK: Limits = Limits {
    first_pause: Duration::from_millis(1),
    ..LIMITS
};

fn sender(services: &[&StandIn], limits: Limits) -> Sender {
    let key = Key::from_secret(&Key::new_secret().unwrap()).unwrap();
    let origins = services
        .iter()
        .map(|service| service.origin().parse().unwrap());
    let services = Services::with(origins.collect());
    Sender::start_with(key, CONTACT.parse().unwrap(), services, limits).unwrap()
}

fn wait<T>(outcome: impl Future<Output = T>) -> T {
    runtime::Builder::new_current_thread()
        .build()
        .unwrap()
        .block_on(outcome)
}

#[test]
fn a_message_arrives_signed_and_only_its_browser_can_read_it() {
    let service = StandIn::start();
    let (sender, device) = (sender(&[&service], LIMITS), service.subscribe());
    let send = |topic| wait(sender.send(device.subscription(), topic, "Ama’s turn".into()));
    assert_eq!(["482913", "482913", "7"].map(send), [Outcome::Delivered; 3]);

    let [first, second, other] = [(); 3].map(|()| device.next());
    assert_eq!((&*first.text, &*first.contact), ("Ama’s turn", CONTACT));
    assert_eq!(first.key, sender.public_key());
    assert_eq!(first.topic, second.topic);
    assert_ne!(first.topic, other.topic);
    assert!(!first.topic.contains("482913"));
}

#[test]
fn each_answer_has_its_outcome_and_its_number_of_tries() {
    let (service, elsewhere) = (StandIn::start(), StandIn::start());
    let (sender, decoy) = (
        sender(&[&service, &elsewhere], QUICK),
        elsewhere.subscribe(),
    );
    for (replies, outcome, tries) in [
        (vec![Reply::Status(404)], Outcome::Gone, 1),
        (vec![Reply::Status(410)], Outcome::Gone, 1),
        (vec![Reply::Status(403)], Outcome::Refused(403), 1),
        (
            vec![Reply::Redirect(decoy.endpoint())],
            Outcome::Refused(307),
            1,
        ),
        (
            vec![Reply::Status(500), Reply::HangUp, Reply::Status(429)],
            Outcome::Delivered,
            4,
        ),
        (vec![Reply::Status(503); 9], Outcome::Failed, 4),
    ] {
        let device = service.subscribe();
        device.reply_with(replies);
        assert_eq!(
            wait(sender.send(device.subscription(), "", "hello".into())),
            outcome
        );
        assert_eq!(device.count(), tries, "{outcome:?}");
    }
    assert_eq!(decoy.count(), 0);
}

#[test]
fn a_service_that_never_answers_is_given_up() {
    let service = StandIn::start();
    let limits = Limits {
        timeout: Duration::from_millis(50),
        ..QUICK
    };
    let (sender, device) = (sender(&[&service], limits), service.subscribe());
    device.reply_with(vec![Reply::Stall; 9]);
    assert_eq!(
        wait(sender.send(device.subscription(), "", "hello".into())),
        Outcome::Failed
    );
}

#[test]
fn a_stalled_service_fills_its_own_line_and_no_other() {
    let (stalled, sound) = (StandIn::start(), StandIn::start());
    let limits = Limits {
        waiting: 2,
        in_flight: 1,
        timeout: Duration::from_hours(1),
        ..QUICK
    };
    let sender = sender(&[&stalled, &sound], limits);
    let (stuck, device) = (stalled.subscribe(), sound.subscribe());
    stuck.reply_with(vec![Reply::Stall]);
    let [_, _, third] =
        ["1", "2", "3"].map(|topic| sender.send(stuck.subscription(), topic, topic.into()));
    assert_eq!(stuck.next().text, "1");
    assert_eq!(wait(third), Outcome::Dropped);
    assert_eq!(
        wait(sender.send(device.subscription(), "", "hello".into())),
        Outcome::Delivered
    );
    assert_eq!(stuck.count(), 1);
}

#[test]
fn a_device_that_is_told_to_wait_gets_only_the_newest_message_afterwards() {
    let service = StandIn::start();
    let limits = Limits {
        in_flight: 1,
        ..QUICK
    };
    let (sender, device) = (sender(&[&service], limits), service.subscribe());
    device.reply_with(vec![Reply::TooMany { seconds: 1 }]);
    let old = sender.send(device.subscription(), "room", "old".into());
    let refused = device.next();
    let new = sender.send(device.subscription(), "room", "new".into());
    assert_eq!(
        (wait(old), wait(new)),
        (Outcome::Replaced, Outcome::Delivered)
    );
    let delivered = device.next();
    assert_eq!((&*delivered.text, device.count()), ("new", 2));
    assert!(delivered.at >= refused.at + Duration::from_secs(1));
}

#[test]
fn a_long_wait_ends_that_devices_messages_and_nobody_elses() {
    let service = StandIn::start();
    let sender = sender(&[&service], QUICK);
    let (held, other) = (service.subscribe(), service.subscribe());
    held.reply_with(vec![Reply::TooMany { seconds: 3600 }]);
    let outcomes = [&held, &held, &other]
        .map(|device| wait(sender.send(device.subscription(), "", "hello".into())));
    assert_eq!(
        outcomes,
        [Outcome::Failed, Outcome::Failed, Outcome::Delivered]
    );
    assert_eq!(held.count(), 1);
}

#[test]
fn nothing_is_posted_to_a_service_that_is_not_allowed() {
    let service = StandIn::start();
    let (sender, device) = (sender(&[], QUICK), service.subscribe());
    assert!(!sender.services().allow(&device.subscription()));
    assert_eq!(
        wait(sender.send(device.subscription(), "", "hello".into())),
        Outcome::Dropped
    );
    assert_eq!(device.count(), 0);
}

#[test]
fn a_replaced_message_gives_up_its_place_while_its_device_is_held_back() {
    let service = StandIn::start();
    let (sender, device) = (sender(&[&service], QUICK), service.subscribe());
    device.reply_with(vec![Reply::TooMany { seconds: 600 }]);
    let old = sender.send(device.subscription(), "room", "old".into());
    device.next();
    let _new = sender.send(device.subscription(), "room", "new".into());
    assert_eq!(wait(old), Outcome::Replaced);
}
