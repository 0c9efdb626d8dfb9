use mancala_engine::{Effort, Finish, Game, Hollow, Position, Reason, Rules, Side, Sowing, Step};
use proptest::prelude::*;

use crate::support::{Solved, at, computer, game, pit, positions, seeded};

/// Each sowing that `side` would have, were it to move.
fn sowings(position: &Position, side: Side) -> Vec<Sowing> {
    let position = position.with_mover(side);
    let pits = position.legal_pits();
    pits.map(|pit| position.sow(pit).unwrap()).collect()
}

/// Every way to play the turn that `side` would have, were it to move.
fn turns(position: &Position, side: Side) -> Vec<Game> {
    let (mut open, mut done) = (vec![Game::new(position.with_mover(side))], Vec::new());
    while let Some(turn) = open.pop() {
        for pit in turn.position().legal_pits() {
            let mut longer = turn.clone();
            let goes_on = longer.sow(pit).unwrap().gives_extra_turn();
            if goes_on { &mut open } else { &mut done }.push(longer);
        }
    }
    done
}

/// The most that the rival could capture from `side`'s row in one turn.
fn at_risk(position: &Position, side: Side) -> u8 {
    let robbed = |turn: &Game| {
        let last = turn.sowings().last()?;
        let sown = |step: &&Step| {
            matches!(step, Step::Drop { into } if last.steps().iter().any(
                |step| matches!(step, Step::Take { from, .. } if from == into && from.owner() == side)
            ))
        };
        let sown = last.steps().iter().filter(sown).count() as u8;
        Some(last.captured()? - sown - u8::from(last.landing().owner() != side))
    };
    let turns = turns(position, side.rival());
    turns.iter().filter_map(robbed).max().unwrap_or(0)
}

fn in_row(position: &Position, side: Side) -> u8 {
    position.row(side).iter().sum()
}

#[test]
fn each_reason_is_given_where_a_player_would_see_it() {
    for (position, number, reason) in [
        ("4", 3, Reason::ExtraTurn),
        ("1,1,0,0,0,0,0/1,0,0,0,0,0,0/s", 1, Reason::Hoards),
        (
            "0,0,0,1,0,2,0/1,0,0,0,0,0,0/s",
            6,
            Reason::Banks { seeds: 1 },
        ),
        (
            "1,0,0,0,2,1,0/1,1,1,1,1,1,0/s",
            6,
            Reason::Chain { extra_turns: 3 },
        ),
        (
            "1,0,0,0,0,3,0/1,0,0,0,4,0,0/s",
            1,
            Reason::Captures { seeds: 5 },
        ),
        (
            "0,1,0,0,7,0,0/1,0,0,0,0,0,0/s",
            5,
            Reason::Saves { seeds: 7 },
        ),
        (
            "1,0,0,0,0,2,0/0,0,0,9,0,0,0/s",
            1,
            Reason::SetsTrap { seeds: 10 },
        ),
        ("2,0,0,0,0,0,0/1,1,0,0,0,0,0/s", 1, Reason::OnlyMove),
        (
            "0,0,0,0,0,1,25/4,0,0,0,0,0,18/s",
            6,
            Reason::EndsGame { margin: 4 },
        ),
    ] {
        assert_eq!(
            Reason::of(&at(position), pit(number)),
            Some(reason),
            "{position}"
        );
    }
    assert_eq!(
        Reason::of(&at("0,1,0,0,0,0,0/1,0,0,0,0,0,0/s"), pit(1)),
        None
    );
}

#[test]
fn the_other_games_have_reasons_of_their_own() {
    let avalanche = |seeds, goes_again| Reason::Avalanche { seeds, goes_again };
    for (position, number, reason) in [
        (
            "2,4,2,0,0,3,5/3,0,0,4,1,3,5/s/empty-capture",
            3,
            Reason::Captures { seeds: 1 },
        ),
        (
            "3,2,1,0,3,3,9/0,3,0,1,0,2,9/s/avalanche",
            6,
            avalanche(2, false),
        ),
        (
            "2,0,4,1,0,0,3/1,0,2,0,3,1,3/s/avalanche",
            1,
            avalanche(2, true),
        ),
        ("6/avalanche", 1, Reason::ExtraTurn),
        (
            "2,0,0,1,0,6,12/2,1,0,3,0,0,12/s/avalanche",
            6,
            Reason::Blocks,
        ),
        ("2,1,0,4,3,0,19/0,0,0,0,0,0,19/s/oware", 4, Reason::Feeds),
        ("0,0,2,0,1,0,23/0,0,0,0,0,1,21/s/oware", 5, Reason::Starves),
        (
            "0,0,0,0,1,11,8/4,4,4,4,0,0,12/s/oware",
            5,
            Reason::BuildsPit { seeds: 12 },
        ),
        ("4/oware", 6, Reason::Crosses { seeds: 4 }),
        (
            "1,2,1,0,2,1,12/4,2,2,2,3,4,12/s/oware",
            1,
            Reason::Saves { seeds: 3 },
        ),
        (
            "2,2,3,2,5,3,5/2,5,2,4,3,2,5/s/mangala",
            5,
            Reason::Captures { seeds: 6 },
        ),
        (
            "1,0,0,0,0,3,20/1,0,0,0,0,0,23/s/mangala",
            6,
            Reason::EndsGame { margin: -2 },
        ),
    ] {
        assert_eq!(
            Reason::of(&at(position), pit(number)),
            Some(reason),
            "{position}"
        );
    }
}

#[test]
fn a_hint_sees_a_win_by_repetition() {
    let game = game("1,0,0,1,0,0,24/0,1,0,0,0,0,21/n/oware", "24314556126");
    let hint = computer().hint_in(&game).unwrap();
    assert_eq!(
        (hint.pit, hint.reason),
        (pit(3), Reason::Repeats { margin: 4 })
    );
    assert_eq!(
        game.preview(hint.pit).unwrap().finish(),
        Some(Finish::Repetition)
    );
    assert_ne!(Reason::of(&game.position(), hint.pit), Some(hint.reason));
}

#[test]
fn a_hint_reaches_what_it_claims() {
    let mut computer = computer();
    for solved in Solved::all().step_by(16) {
        let hint = computer.hint(&solved.position).unwrap();
        assert!(hint.value.least() <= solved.after(hint.pit) && solved.best() <= hint.value.most());
        assert!(hint.value.margin_is_proven() || solved.position.seeds_in_pits() > 32);
        assert_eq!(Some(hint.reason), Reason::of(&solved.position, hint.pit));
    }
    assert!(!computer.hint(&at("6")).unwrap().value.outcome_is_proven());
}

#[test]
fn a_line_is_legal_and_keeps_the_margin() {
    let mut computer = computer();
    for solved in Solved::all().take(300).step_by(10) {
        let side = solved.position.to_move().unwrap();
        let line = Game::replay(
            solved.position,
            computer.assess(&solved.position, Effort::Line).line(),
        )
        .unwrap();
        assert!(
            line.ply() >= 6 || line.position().is_over(),
            "{}",
            solved.position
        );
        let value = computer
            .assess(&line.position(), Effort::Margin)
            .value(side);
        assert_eq!(
            (value.least(), value.most()),
            (solved.best(), solved.best())
        );
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn every_reason_is_true(kalah in positions(60), rules in prop::sample::select(&Rules::ALL)) {
        let position = at(&format!("{kalah}/{rules}"));
        for pit in position.legal_pits() {
            let sowing = position.sow(pit).unwrap();
            let (side, after) = (sowing.side(), sowing.after());
            let rival = side.rival();
            let stored = after.store(side) - position.store(side);
            let more_turns = || turns(&after, side).iter().map(Game::ply).max().unwrap();
            match Reason::of(&position, pit).unwrap() {
                Reason::EndsGame { margin } => prop_assert!(after.is_over() && after.margin(side) == margin),
                Reason::OnlyMove => prop_assert_eq!(position.legal_pits().count(), 1),
                Reason::Captures { seeds } => prop_assert_eq!(sowing.captured(), Some(seeds)),
                Reason::ExtraTurn => prop_assert_eq!(sowing.landing(), Hollow::Store(side)),
                Reason::Chain { extra_turns } => {
                    prop_assert!(sowing.gives_extra_turn() && extra_turns >= 2);
                    prop_assert_eq!(more_turns(), usize::from(extra_turns));
                }
                Reason::Saves { seeds } => {
                    prop_assert!(seeds > 0);
                    prop_assert_eq!(at_risk(&position, side) - at_risk(&after, side), seeds);
                }
                Reason::SetsTrap { seeds } => {
                    let springs = |sowing: &Sowing| sowing.captured() == Some(seeds);
                    prop_assert!(sowings(&after, side).iter().any(springs));
                    prop_assert!(!sowings(&position, side).iter().any(springs));
                }
                Reason::Banks { seeds } => prop_assert!(seeds > 0 && seeds == stored),
                Reason::Hoards => prop_assert_eq!(in_row(&after, side), in_row(&position, side)),
                Reason::Avalanche { seeds, goes_again } => {
                    let is_lifted = |step: &Step| matches!(step, Step::LiftAgain { .. });
                    prop_assert!(sowing.steps().iter().any(is_lifted) && seeds >= 2);
                    prop_assert_eq!((seeds, goes_again), (stored, after.to_move() == Some(side)));
                }
                Reason::Blocks => {
                    let can = |it| sowings(it, rival).iter().any(Sowing::gives_extra_turn);
                    prop_assert!(can(&position) && !can(&after) && after.to_move() == Some(rival));
                }
                Reason::Feeds => prop_assert!(in_row(&position, rival) == 0 && in_row(&after, rival) > 0),
                Reason::Starves => {
                    prop_assert_eq!(after.row(rival), position.row(rival));
                    prop_assert_eq!(sowings(&after, rival).len(), 1);
                }
                Reason::BuildsPit { seeds } => {
                    let mut pits = position.row(side).into_iter().zip(after.row(side));
                    prop_assert!(seeds >= 12 && pits.any(|(was, is)| is == seeds && was < is));
                }
                Reason::Crosses { seeds } => {
                    prop_assert!(seeds > 0 && stored == 0);
                    prop_assert_eq!(in_row(&after, rival) - in_row(&position, rival), seeds);
                }
                reason => prop_assert!(false, "{:?} is not tested", reason),
            }
        }
    }
}
