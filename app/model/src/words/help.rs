//! Each game's help page.

mod avalanche;
mod empty_capture;
mod kalah;
mod mangala;
mod oware;

use mancala_engine::{Pit, Position, Rules, Sowing};
use mancala_words::Message;

use crate::coach::{Course, Idea};

/// All that someone needs who has met no other game.
pub struct Guide {
    pub introduction: Message,
    pub rules: &'static [Example],
    pub tips: &'static [Example],
    pub questions: &'static [Topic],
}

impl Guide {
    pub fn of(rules: Rules) -> &'static Self {
        match rules {
            Rules::EmptyCapture => &empty_capture::GUIDE,
            Rules::Avalanche => &avalanche::GUIDE,
            Rules::Oware => &oware::GUIDE,
            Rules::Mangala => &mangala::GUIDE,
            _ => &kalah::GUIDE,
        }
    }
}

/// A few lines with a heading.
pub struct Topic {
    pub title: Message,
    pub text: Message,
}

/// A topic, with a move that shows it.
pub struct Example {
    pub topic: Topic,
    shown: Shown,
}

enum Shown {
    Move(&'static str, u8),
    /// The move that the hand points at first, in the game's lesson on this.
    Lesson(Idea),
}

impl Example {
    pub fn sowing(&self, rules: Rules) -> Option<Sowing> {
        match self.shown {
            Shown::Move(position, pit) => {
                let position: Position = position.parse().ok()?;
                position.sow(Pit::new(pit)?).ok()
            }
            Shown::Lesson(idea) => {
                let lesson = Course::of(rules).lessons().find(|it| it.idea == idea)?;
                let game = lesson.game();
                game.preview(lesson.hint(&game)?).ok()
            }
        }
    }
}

const fn topic(title: Message, text: Message) -> Topic {
    Topic { title, text }
}

const fn example(title: Message, text: Message, position: &'static str, pit: u8) -> Example {
    Example {
        topic: topic(title, text),
        shown: Shown::Move(position, pit),
    }
}

const fn lesson(title: Message, text: Message, idea: Idea) -> Example {
    Example {
        topic: topic(title, text),
        shown: Shown::Lesson(idea),
    }
}

#[cfg(test)]
mod tests {
    use mancala_engine::{Game, Hollow, Side};
    use mancala_words::t;

    use super::*;
    use crate::testing::game;

    fn kalahs(examples: &[Example]) -> [Sowing; 4] {
        std::array::from_fn(|index| examples[index].sowing(Rules::Kalah).unwrap())
    }

    #[test]
    fn each_picture_shows_what_its_words_say() {
        let [sow, again, capture, end] = kalahs(kalah::GUIDE.rules);
        assert_eq!(sow.landing().owner(), Side::North);
        assert!(again.gives_extra_turn());
        assert_eq!(capture.captured(), Some(7));
        assert!(end.after().is_over());

        let [count, trap, hoard, finish] = kalahs(kalah::GUIDE.tips);
        assert!(count.gives_extra_turn());
        assert_eq!(trap.captured(), Some(9));
        assert!(matches!(hoard.landing(), Hollow::Pit(Side::South, _)));
        assert_eq!(finish.after().winner(), Some(Side::South));
    }

    #[test]
    fn every_example_has_a_picture_from_its_own_game() {
        for rules in Rules::ALL {
            let guide = Guide::of(rules);
            for example in guide.rules.iter().chain(guide.tips) {
                let shown = example.sowing(rules).map(|it| it.before().rules());
                assert_eq!(shown, Some(rules), "{}", example.topic.title.text());
            }
        }
    }

    #[test]
    fn the_figures_are_the_engines() {
        let limit = Game::MAX_PLY.to_string();
        assert!(t!(help_oware_ever_text).replace(',', "").contains(&limit));
        let first_turn = game("4/avalanche", "214645246");
        assert!(first_turn.sowings().all(|it| it.side() == Side::South));
        assert!(first_turn.position().store(Side::South) > 24);
    }
}
