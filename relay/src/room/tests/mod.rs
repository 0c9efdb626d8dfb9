mod alerts;
mod format;
mod games;
mod pass;
mod play;
mod seats;
mod slow;

use mancala_protocol::RoomView;
use serde_json::{Value, json};

use super::*;

const AMA: u8 = 1;
const KOFI: u8 = 2;
const ESI: u8 = 3;
const YAW: u8 = 4;

fn visitor(who: u8) -> Visitor {
    let token = format!("00000000-0000-4000-8000-{who:012}");
    let name = ["Ama", "Kofi", "Esi"].get(usize::from(who) - 1);
    Visitor::new(&token, name.copied()).unwrap()
}

/// What an order with these fields comes to.
fn terms(mut order: Value) -> Result<Terms, Refused> {
    order["token"] = json!("");
    Terms::of(&serde_json::from_value(order)?, 7)
}

fn sow(game: u32, ply: usize, pit: u8) -> Command {
    let pit = Pit::new(pit).unwrap();
    Command::Sow { game, ply, pit }
}

fn offer(digits: &str) -> Command {
    Command::OfferSeat(PassHash::of(digits))
}

/// With the keys of RFC 8291's example.
fn subscription(path: &str) -> Box<Subscription> {
    let public =
        "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
    let endpoint = format!("https://push.example/{path}");
    Box::new(Subscription::new(&endpoint, public, "BTBZMqHH6r4Tts7J_aSIgg").unwrap())
}

fn notify(path: &str) -> Command {
    Command::Notify(Some(subscription(path)))
}

/// A room, who is in it and the time, driven as the hub drives them.
#[derive(Clone)]
struct TestRoom {
    room: Room,
    present: Vec<Visitor>,
    now: Time,
    up_for: Duration,
}

impl TestRoom {
    /// Ama has made a room, and is in it.
    fn new(terms: Terms) -> Self {
        let now = Time(1_800_000_000_000);
        Self {
            room: Room::new(visitor(AMA), terms, now),
            present: vec![visitor(AMA)],
            now,
            up_for: Duration::from_hours(1),
        }
    }

    fn lobby() -> Self {
        Self::new(terms(json!({})).unwrap())
    }

    fn slow() -> Self {
        Self::new(terms(json!({"pace": "slow"})).unwrap())
    }

    /// Ama is South and Kofi is North.
    fn playing() -> Self {
        Self::lobby().started()
    }

    fn started(mut self) -> Self {
        self.arrive(KOFI);
        self.change(AMA, Command::Start);
        self
    }

    fn presence(&self) -> Presence {
        self.present.iter().collect()
    }

    fn arrive(&mut self, who: u8) {
        let name = visitor(who).name;
        self.ask(who, Command::Join { name }).unwrap();
        self.present.push(visitor(who));
        self.wait(Duration::ZERO);
    }

    fn leave(&mut self, who: u8) {
        self.present.retain(|other| *other != visitor(who));
        self.wait(Duration::ZERO);
    }

    fn wait(&mut self, span: Duration) {
        self.now = self.now + span;
        self.up_for += span;
        if let Some(next) = self.room.settle(&self.presence(), self.now, self.up_for) {
            self.room = next;
        }
        assert_eq!(
            self.room.settle(&self.presence(), self.now, self.up_for),
            None
        );
    }

    /// Whether the room changed.
    fn ask(&mut self, who: u8, command: Command) -> Result<bool, Refused> {
        let (token_hash, presence) = (visitor(who).token_hash, self.presence());
        let next = self.room.apply(token_hash, &command, &presence, self.now)?;
        Ok(next.map(|next| self.room = next).is_some())
    }

    #[track_caller]
    fn change(&mut self, who: u8, command: Command) {
        assert_eq!(self.ask(who, command), Ok(true));
    }

    fn seen_by(&self, who: u8) -> RoomView {
        let viewpoint = self.room.viewpoint(visitor(who).token_hash);
        self.room.view(viewpoint, &self.presence())
    }

    fn seat(&self, who: u8) -> Option<Side> {
        self.seen_by(who).you.side()
    }
}

#[test]
fn a_lobby_lasts_a_day_and_a_game_thirty_days_from_their_last_use() {
    for (mut scene, hours) in [(TestRoom::lobby(), 24), (TestRoom::playing(), 30 * 24)] {
        // Long enough to be noted, and then not quite.
        scene.wait(Duration::from_hours(5));
        scene.wait(Duration::from_mins(9));
        let promised = scene.now + Duration::from_hours(hours);
        scene.present.clear();
        scene.wait(Duration::from_hours(5));
        let expiry = scene.room.expires_at();
        assert!((promised..promised + Duration::from_mins(10)).contains(&expiry));
    }
}

#[test]
fn a_clock_that_is_behind_does_not_shorten_a_rooms_life() {
    let mut scene = TestRoom::playing();
    let expiry = scene.room.expires_at();
    scene.now = Time(0);
    scene.change(AMA, sow(1, 0, 3));
    assert_eq!(scene.room.expires_at(), expiry);
}
