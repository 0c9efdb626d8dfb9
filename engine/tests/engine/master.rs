use std::collections::HashMap;

use mancala_engine::internal::Random;
use mancala_engine::{Level, Outcome, Seeds, Settings, Side};

use crate::support::{
    SOLVED_GAMES, Solved, at, computer, minimax, outcome, play_out, random_pit, solver,
};

/// Master from both seats against Hard and against chance, checked by a solver that has no book.
fn play_and_check(seeds: u8, rounds: u64, check_up_to: u8) {
    let (mut computer, mut solver) = (computer(), solver());
    for round in 0..4 * rounds {
        let (seat, against_hard) = (Side::BOTH[round as usize % 2], round % 4 < 2);
        let first = Side::BOTH[round as usize / 2 % 2];
        let mut random = Random::new(round);
        let start = Settings::new(Seeds::try_from(seeds).unwrap(), first).start();
        let game = play_out(start, |position, side| {
            if side == seat {
                let choice = computer.choose(position, Level::Master, round).unwrap();
                assert!(choice.proven, "{position}");
                choice.pit
            } else if against_hard {
                computer.choose(position, Level::Hard, round).unwrap().pit
            } else {
                random_pit(position, &mut random)
            }
        });
        assert!(
            seat != first || game.position().winner() == Some(seat),
            "{}",
            game.moves()
        );
        for sowing in game
            .sowings()
            .filter(|it| it.side() == seat && it.before().seeds_in_pits() <= check_up_to)
        {
            let [after, before] =
                [sowing.after(), sowing.before()].map(|it| outcome(&mut solver, &it, seat));
            assert_eq!(after, before, "{} {}", sowing.before(), sowing.pit());
        }
    }
}

#[test]
fn master_never_spoils_a_three_seed_game() {
    play_and_check(3, 1, 36);
}

#[test]
fn master_never_spoils_a_four_seed_game() {
    play_and_check(4, 1, 48);
}

#[test]
#[ignore = "takes minutes"]
fn master_never_spoils_any_of_many_games() {
    play_and_check(3, 10, 36);
    play_and_check(4, 10, 48);
}

#[test]
fn master_keeps_the_outcome_and_wins_by_all_that_it_can() {
    let mut computer = computer();
    for solved in Solved::all()
        .filter(|solved| solved.position.seeds_in_pits() <= 30)
        .step_by(5)
    {
        let choice = computer.choose(&solved.position, Level::Master, 0).unwrap();
        assert!(choice.proven);
        assert!(
            solved.best() < 0 || solved.after(choice.pit) == solved.best(),
            "{}",
            solved.position
        );
    }
}

#[test]
fn in_every_solved_game_master_keeps_the_value_that_plain_minimax_finds() {
    let (mut computer, mut random) = (computer(), Random::new(5));
    for rules in SOLVED_GAMES {
        let (mut known, mut checked) = (HashMap::new(), 0);
        while checked < 40 {
            let game = play_out(at(&format!("4/{rules}")), |position, _| {
                random_pit(position, &mut random)
            });
            for sowing in game.sowings() {
                let (position, side) = (sowing.before(), sowing.side());
                if position.seeds_in_pits() > 12 {
                    continue;
                }
                let choice = computer.choose(&position, Level::Master, 0).unwrap();
                let sign = if side == Side::South { 1 } else { -1 };
                let [best, kept] = [position, position.after(choice.pit).unwrap()]
                    .map(|it| sign * minimax(&it, Side::South, &mut known));
                assert!(choice.proven && (best < 0 || kept == best), "{position}");
                checked += usize::from(best >= 0);
            }
        }
    }
}

#[test]
fn when_losing_master_leaves_more_ways_to_go_wrong_than_the_narrowest_loss_does() {
    let (mut computer, mut solver) = (computer(), solver());
    let (mut masters, mut narrowest) = (0, 0);
    for solved in
        Solved::all().filter(|solved| solved.best() < 0 && solved.position.seeds_in_pits() <= 26)
    {
        let (position, side) = (solved.position, solved.position.to_move().unwrap());
        let chosen = computer.choose(&position, Level::Master, 0).unwrap().pit;
        let best = position
            .legal_pits()
            .max_by_key(|&pit| solved.after(pit))
            .unwrap();
        let afters = [chosen, best].map(|pit| position.after(pit).unwrap());
        if afters
            .iter()
            .all(|after| after.to_move() == Some(side.rival()))
        {
            let [chosen, best] = afters.map(|after| {
                let replies = after.legal_pits().map(|reply| after.after(reply).unwrap());
                replies
                    .filter(|it| outcome(&mut solver, it, side) != Outcome::Loss)
                    .count()
            });
            (masters, narrowest) = (masters + chosen, narrowest + best);
        }
    }
    assert!(masters > narrowest, "{masters} against {narrowest}");
}

#[test]
fn master_claims_no_proof_at_the_six_seed_start() {
    assert!(
        !computer()
            .choose(&at("6"), Level::Master, 0)
            .unwrap()
            .proven
    );
}

#[test]
fn masters_choice_does_not_depend_on_what_it_thought_before() {
    let mut used = computer();
    for solved in Solved::all().skip(600).step_by(20) {
        used.hint(&solved.position);
        assert_eq!(
            used.choose(&solved.position, Level::Master, 5),
            computer().choose(&solved.position, Level::Master, 5)
        );
    }
}
