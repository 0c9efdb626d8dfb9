//! Reads addresses, and writes them.

use std::fmt::Display;
use std::str::FromStr;

use mancala_engine::{Game, Level, Moves, Position, Seeds, Settings, Side, Verdict};
use mancala_protocol::Code;

use crate::seating::Seating;
use crate::words;

const MAX_ADDRESS_BYTES: usize = 8192;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Local(LocalLink),
    Online,
    Room(Code),
    HowToPlay,
    Review(ReviewLink),
    History,
    /// Counted from 0.
    Lesson(usize),
    Puzzles,
    DailyPuzzle,
    Puzzle(u16),
    /// A known page with a part that cannot be read, and what is wrong with it.
    BadLink(String),
    NotFound,
}

/// A game on this device, against the computer or a friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LocalLink {
    /// `None` is a friend.
    pub level: Option<Level>,
    pub start: Position,
    /// The person's side against the computer.
    pub side: Side,
    pub resume: Resume,
}

/// Whether a link leads back to a saved game. Where there is none, it starts one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Resume {
    Never,
    /// The mode's latest unfinished game: what a link with no parameters means.
    Latest,
    Game(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewLink {
    pub game: Game,
    pub side: Side,
    /// Two people shared the screen, or the reader only watched, so nobody is "you".
    pub neutral: bool,
    pub resigned: Option<Side>,
}

impl Route {
    /// `path` is relative to the app's base, and `query` has no `?`.
    pub fn parse(path: &str, query: &str) -> Self {
        if path.len() + query.len() > MAX_ADDRESS_BYTES {
            return Self::BadLink(format!("it is longer than {MAX_ADDRESS_BYTES} characters"));
        }
        let query = Query(query);
        let path = path.trim_matches('/');
        let route = match path.split_once('/').unwrap_or((path, "")) {
            ("" | "index.html", "") => Ok(Self::Home),
            ("computer", "") => query.level().and_then(|level| query.local(Some(level))),
            ("friend", "") => query.local(None),
            ("online" | "room", "") => Ok(Self::Online),
            ("room", code) => Code::from_typed(&unescape(code))
                .map(Self::Room)
                .map_err(|why| why.to_string()),
            ("how-to-play", "") => Ok(Self::HowToPlay),
            ("review", "") => query.review(),
            ("history", "") => Ok(Self::History),
            ("learn", "") => Ok(Self::Lesson(0)),
            ("learn", number) => {
                let index = number
                    .parse::<usize>()
                    .ok()
                    .and_then(|number| number.checked_sub(1));
                Ok(index.map_or(Self::NotFound, Self::Lesson))
            }
            ("puzzles", "") => Ok(Self::Puzzles),
            ("puzzles", "daily") => Ok(Self::DailyPuzzle),
            ("puzzles", id) => Ok(id.parse().map_or(Self::NotFound, Self::Puzzle)),
            _ => Ok(Self::NotFound),
        };
        route.unwrap_or_else(Self::BadLink)
    }
}

impl LocalLink {
    pub fn new(level: Option<Level>, start: Position) -> Self {
        Self {
            level,
            start,
            side: Side::South,
            resume: Resume::Never,
        }
    }

    /// Relative to the app's base.
    pub fn href(&self) -> String {
        let mut href = match self.level {
            Some(level) => format!("computer?level={}&", level.as_str()),
            None => "friend?".into(),
        };
        href += &match (Settings::of(&self.start), self.level) {
            (
                Some(Settings {
                    seeds,
                    first: Side::South,
                    ..
                }),
                _,
            ) => format!("seeds={seeds}"),
            (Some(Settings { seeds, .. }), Some(_)) => format!("seeds={seeds}&first=computer"),
            _ => format!("position={}", self.start),
        };
        href += side_parameter(self.side);
        if let Resume::Game(id) = &self.resume {
            href += &format!("&game={id}");
        }
        href
    }
}

impl ReviewLink {
    pub fn seating(&self) -> Seating {
        if self.neutral {
            Seating::neutral(self.side)
        } else {
            Seating::you_against(self.side, words::RIVAL)
        }
    }

    /// Whether it is a mistake that the reader should get to try again.
    pub fn is_own_mistake(&self, verdict: &Verdict) -> bool {
        verdict.is_mistake() && (self.neutral || verdict.side == self.side)
    }

    /// Relative to the app's base.
    pub fn href(&self) -> String {
        let start = self.game.start();
        let position = match Settings::of(&start) {
            Some(Settings {
                seeds,
                first: Side::South,
                ..
            }) => seeds.to_string(),
            _ => start.to_string(),
        };
        let (moves, side) = (self.game.moves(), side_parameter(self.side));
        let view = if self.neutral { "&view=both" } else { "" };
        let resigned = self
            .resigned
            .map(|side| format!("&resigned={}", side.as_str()))
            .unwrap_or_default();
        format!("review?position={position}&moves={moves}{side}{view}{resigned}")
    }
}

fn side_parameter(side: Side) -> &'static str {
    if side == Side::North {
        "&side=north"
    } else {
        ""
    }
}

struct Query<'a>(&'a str);

impl Query<'_> {
    fn get(&self, name: &str) -> Option<String> {
        let mut pairs = self.0.split('&').filter_map(|pair| pair.split_once('='));
        let (_, value) = pairs.find(|&(key, _)| key == name)?;
        Some(unescape(value).trim().to_ascii_lowercase()).filter(|value| !value.is_empty())
    }

    fn parsed<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, String> {
        let read = |value: String| value.parse().map_err(|why| complaint(name, &value, &why));
        self.get(name).map(read).transpose()
    }

    /// South for the first of two words, which is also the default.
    fn side(&self, name: &str, [south, north]: [&str; 2]) -> Result<Side, String> {
        match self.get(name) {
            Some(word) if word == north => Ok(Side::North),
            Some(word) if word != south => Err(complaint(
                name,
                &word,
                &format!("it can be {south} or {north}"),
            )),
            _ => Ok(Side::South),
        }
    }

    fn level(&self) -> Result<Level, String> {
        Ok(self.parsed("level")?.unwrap_or(Level::Easy))
    }

    fn local(&self, level: Option<Level>) -> Result<Route, String> {
        let start = match self.parsed("position")? {
            Some(position) => position,
            None => {
                let seeds: Seeds = self.parsed("seeds")?.unwrap_or_default();
                Settings::new(seeds, self.side("first", ["you", "computer"])?).start()
            }
        };
        let asks_for_new = ["level", "seeds", "first", "position"]
            .iter()
            .any(|name| self.get(name).is_some());
        let resume = match self.get("game") {
            Some(id) => Resume::Game(id),
            None if asks_for_new => Resume::Never,
            None => Resume::Latest,
        };
        let side = self.side("side", ["south", "north"])?;
        Ok(Route::Local(LocalLink {
            level,
            start,
            side,
            resume,
        }))
    }

    fn review(&self) -> Result<Route, String> {
        let start = self.parsed("position")?.unwrap_or_default();
        let moves: Moves = self.parsed("moves")?.unwrap_or_default();
        Ok(Route::Review(ReviewLink {
            game: Game::replay(start, &moves).map_err(|why| why.to_string())?,
            side: self.side("side", ["south", "north"])?,
            neutral: self.get("view").is_some_and(|view| view == "both"),
            resigned: self
                .get("resigned")
                .map(|_| self.side("resigned", ["south", "north"]))
                .transpose()?,
        }))
    }
}

fn complaint(name: &str, value: &str, why: &dyn Display) -> String {
    let shown: String = value.chars().take(60).collect();
    let cut = if shown.len() < value.len() { "…" } else { "" };
    format!("it has {name}={shown}{cut}, but {why}")
}

/// Percent-decodes, and leaves alone whatever is not a valid escape.
fn unescape(text: &str) -> String {
    let mut bytes = Vec::new();
    let mut rest = text.as_bytes();
    while let [first, tail @ ..] = rest {
        let hex = |at: usize| char::from(*tail.get(at)?).to_digit(16);
        let (byte, used) = match (first, hex(0), hex(1)) {
            (b'%', Some(high), Some(low)) => ((high * 16 + low) as u8, 2),
            (b'+', ..) => (b' ', 0),
            _ => (*first, 0),
        };
        bytes.push(byte);
        rest = &tail[used..];
    }
    String::from_utf8_lossy(&bytes).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    fn open(href: &str) -> Route {
        let (path, query) = href.split_once('?').unwrap_or((href, ""));
        Route::parse(path, query)
    }

    fn complaint(href: &str) -> String {
        let Route::BadLink(why) = open(href) else {
            panic!("{href} was accepted")
        };
        why
    }

    #[test]
    fn links_read_back_as_they_were_written() {
        for start in [
            "4",
            "6",
            "3,3,3,3,3,3,0/3,3,3,3,3,3,0/n",
            "1,0,0,0,0,3,20/0,0,0,0,4,0,20/s",
        ] {
            for (level, side) in [(None, Side::South), (Some(Level::Hard), Side::North)] {
                let resume = Resume::Game("ab12".into());
                let local = LocalLink {
                    level,
                    start: start.parse().unwrap(),
                    side,
                    resume,
                };
                assert_eq!(open(&local.href()), Route::Local(local));
                let review = ReviewLink {
                    game: game(start, "1"),
                    side,
                    neutral: level.is_none(),
                    resigned: level.map(|_| side),
                };
                assert_eq!(open(&review.href()), Route::Review(review));
            }
        }
    }

    #[test]
    fn only_a_link_with_parameters_of_ours_starts_afresh() {
        let resume = |href| match open(href) {
            Route::Local(link) => link.resume,
            other => panic!("{other:?}"),
        };
        assert_eq!(resume("/computer"), Resume::Latest);
        assert_eq!(resume("/computer?utm_source=chat"), Resume::Latest);
        assert_eq!(resume("/computer?level=HARD"), Resume::Never);
    }

    #[test]
    fn escapes_and_a_chats_full_stop_are_forgiven() {
        assert_eq!(
            open("/room/482%20913."),
            Route::Room("482913".parse().unwrap())
        );
        assert_eq!(
            open("/review?moves=3%2C+6"),
            open("/review?position=4&moves=36")
        );
    }

    #[test]
    fn a_bad_link_names_its_fault() {
        assert!(complaint("/friend?seeds=9").contains("seeds=9"));
        assert!(complaint("/computer?first=me").contains("you or computer"));
        assert!(complaint("/friend?position=%ff%").contains("position="));
        assert!(complaint("/room/123").contains("6 to 10 digits"));
        assert_eq!(
            complaint("/review?moves=33"),
            "move 2 (pit 3) is illegal: South's pit 3 is empty"
        );
        assert!(complaint(&format!("/review?moves={}", "1".repeat(9000))).contains("longer than"));
    }
}
