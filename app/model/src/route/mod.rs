//! Reads addresses, and writes them.

mod fault;
mod links;
mod place;
mod query;

pub use fault::{BadLink, BadValue};
pub use links::{LocalLink, Resume, ReviewLink};
use mancala_protocol::Code;
use mancala_words::Language;
pub use place::Place;
use query::{Query, unescape};

pub const MAX_ADDRESS_BYTES: usize = 8192;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Local(LocalLink),
    Online,
    Room(Code),
    HowToPlay,
    Review(ReviewLink),
    History,
    Lessons,
    /// Counted from 0.
    Lesson(usize),
    Puzzles,
    DailyPuzzle,
    Mistakes,
    Puzzle(u16),
    /// A known page with a part that cannot be read, and what is wrong with it.
    BadLink(BadLink),
    NotFound,
}

impl Route {
    /// `path` is relative to the app's base, and `query` has no `?`.
    pub fn parse(path: &str, query: &str) -> Self {
        if path.len() + query.len() > MAX_ADDRESS_BYTES {
            return Self::BadLink(BadLink::TooLong);
        }
        let query = Query::new(query);
        let path = path.trim_matches('/');
        let route = match path.split_once('/').unwrap_or((path, "")) {
            ("" | "index.html", "") => Ok(Self::Home),
            ("computer", "") => query.computer().map(Self::Local),
            ("friend", "") => query.local(None).map(Self::Local),
            ("online" | "room", "") => Ok(Self::Online),
            ("room", code) => Code::from_typed(&unescape(code))
                .map(Self::Room)
                .map_err(BadLink::Code),
            ("how-to-play", "") => Ok(Self::HowToPlay),
            ("review", "") => query.review().map(Self::Review),
            ("history", "") => Ok(Self::History),
            ("learn", "") => Ok(Self::Lessons),
            ("learn", number) => {
                let index = number
                    .parse::<usize>()
                    .ok()
                    .and_then(|number| number.checked_sub(1));
                Ok(index.map_or(Self::NotFound, Self::Lesson))
            }
            ("puzzles", "") => Ok(Self::Puzzles),
            ("puzzles", "daily") => Ok(Self::DailyPuzzle),
            ("puzzles", "mistakes") => Ok(Self::Mistakes),
            ("puzzles", id) => Ok(id.parse().map_or(Self::NotFound, Self::Puzzle)),
            _ => Ok(Self::NotFound),
        };
        route.unwrap_or_else(Self::BadLink)
    }
}

/// The language that a link's `query` asks for.
pub fn language(query: &str) -> Option<Language> {
    Language::from_tag(&Query::new(query).get("lang")?)
}

/// The room that a review was opened from, if its `query` names one.
pub fn room_in(query: &str) -> Option<Code> {
    Query::new(query).get("room")?.parse().ok()
}

/// What to add to a review's link, so that it can lead back to a room.
pub fn room_parameter(code: &Code) -> String {
    format!("&room={code}")
}

#[cfg(test)]
mod tests {
    use mancala_engine::{Level, Side};

    use super::*;
    use crate::result;
    use crate::testing::game;

    fn open(href: &str) -> Route {
        let (path, query) = href.split_once('?').unwrap_or((href, ""));
        Route::parse(path, query)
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
                    as_last_time: false,
                };
                assert_eq!(open(&local.href()), Route::Local(local));
                let review = ReviewLink {
                    game: game(start, "1"),
                    side,
                    neutral: level.is_none(),
                    declared: level.map(|_| result::resignation(side)),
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
        for link in ["/review?moves=36", "/review?moves=36&side=north&view=both"] {
            assert_eq!(open(&format!("{link}.")), open(link));
        }
    }

    #[test]
    fn a_review_may_name_its_room_and_is_the_same_review() {
        let code = "082913".parse().unwrap();
        let query = format!("moves=36{}", room_parameter(&code));
        assert_eq!(Route::parse("review", &query), open("/review?moves=36"));
        assert_eq!(
            (room_in(&query), room_in("room=../history")),
            (Some(code), None)
        );
    }

    #[test]
    fn a_result_that_the_board_does_not_show_travels_in_the_link() {
        for winner in [None, Some(Side::South), Some(Side::North)] {
            let review = ReviewLink {
                game: game("4", "1"),
                side: Side::South,
                neutral: false,
                declared: Some(result::plain(winner)),
            };
            assert_eq!(open(&review.href()), Route::Review(review));
        }
    }
}
