//! Reads addresses, and writes them.

mod links;
mod query;

pub use links::{LocalLink, Resume, ReviewLink};
use mancala_protocol::Code;
use query::{Query, unescape};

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

#[cfg(test)]
mod tests {
    use mancala_engine::{Level, Side};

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
