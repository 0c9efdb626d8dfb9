use mancala_engine::internal::{Board, Packed, Random, perft};
use mancala_engine::{Game, Hollow, IllegalMove, Moves, Position, Rules, Side, Step, with_packed};
use proptest::prelude::*;

use crate::support::{SOLVED_GAMES, at, game, pit, play_out, positions_in, random_pit, seeded};

fn triples(text: &str) -> impl Iterator<Item = [&str; 3]> {
    text.lines()
        .map(|line| line.split(' ').collect::<Vec<_>>().try_into().unwrap())
}

fn counts(position: &Position) -> Vec<u8> {
    Hollow::all().map(|hollow| position.seeds(hollow)).collect()
}

#[test]
fn move_counts_match_an_independent_program() {
    for [start, depth, count] in triples(concat!(
        include_str!("../vectors/perft.txt"),
        include_str!("../vectors/other-perft.txt")
    )) {
        assert_eq!(
            perft(at(start), depth.parse().unwrap()).to_string(),
            count,
            "{start} {depth}"
        );
    }
}

#[test]
fn whole_games_match_an_independent_program() {
    for [start, moves, end] in triples(concat!(
        include_str!("../vectors/games.txt"),
        include_str!("../vectors/other-games.txt")
    )) {
        assert_eq!(
            game(start, moves).position().to_string(),
            end,
            "{start} {moves}"
        );
    }
}

#[test]
fn the_rows_are_banked_before_the_winner_is_named() {
    let sowing = at("0,0,0,0,0,1,23/4,0,0,0,0,0,20/s").sow(pit(6)).unwrap();
    assert_eq!(
        sowing.after().to_string(),
        "0,0,0,0,0,0,24/0,0,0,0,0,0,24/-"
    );
    assert_eq!(sowing.after().winner(), None);
    assert!(!sowing.gives_extra_turn());
}

#[test]
fn a_full_lap_refills_its_pit_and_captures() {
    let sowing = at("13,0,0,0,0,1,0/1,1,1,1,1,0,0/s").sow(pit(1)).unwrap();
    assert_eq!(sowing.after(), at("0,1,1,1,1,2,3/2,2,2,2,2,0,0/n"));
    assert_eq!(sowing.landing(), Hollow::Pit(Side::South, pit(1)));
    assert_eq!(sowing.captured(), Some(2));
}

#[test]
fn a_capture_that_empties_the_rivals_row_ends_the_game() {
    let end = game("1,0,0,0,0,3,20/0,0,0,0,4,0,20/s", "1").position();
    assert_eq!(end.to_string(), "0,0,0,0,0,0,28/0,0,0,0,0,0,20/-");
    assert_eq!(end.winner(), Some(Side::South));
}

#[test]
fn a_last_seed_opposite_an_empty_pit_stays() {
    let end = game("1,0,0,0,0,3,0/4,0,0,0,0,0,0/s", "1").position();
    assert_eq!(end, at("0,1,0,0,0,3,0/4,0,0,0,0,0,0/n"));
}

#[test]
fn play_goes_on_when_a_store_passes_half() {
    assert!(
        !game("1,0,0,0,0,1,24/4,0,0,0,0,0,18/s", "6")
            .position()
            .is_over()
    );
}

#[test]
fn an_illegal_move_is_named_and_changes_nothing() {
    let refusal = Game::replay(at("4"), &"33".parse::<Moves>().unwrap()).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "move 2 (pit 3) is illegal: South's pit 3 is empty"
    );
    let mut over = game("0,0,0,0,0,1,0/1,0,0,0,0,0,0/s", "6");
    assert_eq!(over.sow(pit(1)), Err(IllegalMove::GameOver));
    assert_eq!(over.ply(), 1);
}

proptest! {
    #![proptest_config(seeded(8000))]

    #[test]
    fn every_game_ends_with_all_its_seeds_and_no_position_twice(start in positions_in(&Rules::ALL, 72), seed: u64) {
        let (mut random, mut seen) = (Random::new(seed), std::collections::HashSet::new());
        let total = |position: &Position| counts(position).iter().sum::<u8>();
        let game = play_out(start, |position, _| {
            assert!(seen.insert(*position));
            assert_eq!(total(position), total(&start));
            random_pit(position, &mut random)
        });
        let end = game.position();
        prop_assert_eq!(end.store(Side::South) + end.store(Side::North), total(&start));
    }

    #[test]
    fn a_sowings_steps_lead_to_its_result(position in positions_in(&Rules::ALL, 72)) {
        for pit in position.legal_pits() {
            let (sowing, mut shown) = (position.sow(pit).unwrap(), counts(&position));
            for &step in sowing.steps() {
                match step {
                    Step::Lift { from, seeds } | Step::LiftAgain { from, seeds } => shown[from.index()] -= seeds,
                    Step::Drop { into } => shown[into.index()] += 1,
                    Step::Capture { own, opposite, seeds } => {
                        (shown[own.index()], shown[opposite.index()]) = (0, 0);
                        shown[Hollow::Store(own.owner()).index()] += seeds;
                    }
                    Step::Take { from, seeds } => {
                        prop_assert_eq!(std::mem::take(&mut shown[from.index()]), seeds);
                        shown[Hollow::Store(sowing.side()).index()] += seeds;
                    }
                    Step::Sweep { side, seeds } | Step::Claim { side, seeds } => {
                        let row = if matches!(step, Step::Sweep { .. }) { side } else { side.rival() };
                        shown[Hollow::Store(row).index() - 6..][..6].fill(0);
                        shown[Hollow::Store(side).index()] += seeds;
                    }
                    Step::PassOver { pit } => prop_assert_eq!(shown[pit.index()], 0),
                    Step::Spare { seeds } => {
                        let store = Hollow::Store(sowing.side().rival()).index();
                        prop_assert_eq!(shown[store - 6..store].iter().sum::<u8>(), seeds);
                    }
                    _ => prop_assert_eq!(sowing.after().to_move(), position.to_move()),
                }
            }
            prop_assert_eq!(shown, counts(&sowing.after()));
        }
    }

    #[test]
    fn the_packed_board_sows_as_the_rules_do(position in positions_in(SOLVED_GAMES, 72)) {
        let side = position.to_move().unwrap();
        let board = Board::of(&position, side);
        prop_assert_eq!(board.legal_pits().count(), position.legal_pits().count());
        for index in board.legal_pits() {
            let after = position.after(pit(index as u8 + 1)).unwrap();
            let child = with_packed!(position.rules(), G => G::sow(board, index), else unreachable!());
            prop_assert_eq!(child.left, i32::from(after.seeds_in_pits()));
            prop_assert_eq!(child.gain, i32::from(after.store(side) - position.store(side)));
            if let Some(next) = after.to_move() {
                prop_assert_eq!(child.again, next == side);
                prop_assert_eq!(child.board, Board::of(&after, next));
            }
        }
    }
}
