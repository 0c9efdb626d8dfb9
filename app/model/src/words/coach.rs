//! What the coach says of one position. Whoever shows it points at the pit, and marks what is proven.

use mancala_engine::{Game, Hint, Outcome, Pit, Position, Reason, Rules, Side, Value};
use mancala_words::{msg, t};

use super::join::sentences;
use crate::seating::Seating;

/// What playing `pit` does, in words that suit either player.
pub fn why(game: &Game, pit: Pit) -> String {
    let position = game.position();
    match Reason::in_game(game, pit) {
        // Best play may leave a chain early, so only what no play can lose is promised.
        Some(Reason::Chain { .. }) => reason(match sure_extra_turns(&position, pit) {
            ..=1 => Reason::ExtraTurn,
            extra_turns => Reason::Chain { extra_turns },
        }),
        // What stays in a row there is the rival's to win.
        Some(Reason::Hoards) if position.rules() == Rules::Mangala => t!(why_moves_up),
        found => found.map(reason).unwrap_or_default(),
    }
}

/// The extra turns that `pit` earns, however the turn goes on.
fn sure_extra_turns(position: &Position, pit: Pit) -> u8 {
    let after = position.after(pit).ok();
    let Some(after) = after.filter(|it| it.to_move() == position.to_move()) else {
        return 0;
    };
    let rest = after.legal_pits().map(|pit| sure_extra_turns(&after, pit));
    1 + rest.min().unwrap_or(0)
}

fn reason(reason: Reason) -> String {
    match reason {
        Reason::EndsGame { margin: 0 } => t!(why_ends_drawn),
        Reason::EndsGame { margin } if margin > 0 => t!(why_ends_ahead, margin),
        Reason::EndsGame { margin } => t!(why_ends_behind, margin: margin.unsigned_abs()),
        Reason::OnlyMove => t!(why_only_move),
        Reason::Captures { seeds } => t!(why_captures, seeds),
        Reason::Chain { extra_turns } => t!(why_chain, turns: extra_turns),
        Reason::ExtraTurn => t!(why_extra_turn),
        Reason::Saves { seeds } => t!(why_saves, seeds),
        Reason::SetsTrap { seeds } => t!(why_sets_trap, seeds),
        Reason::Banks { seeds } => t!(why_banks, seeds),
        Reason::Hoards => t!(why_hoards),
        Reason::Repeats { margin: 0 } => t!(why_repeats_drawn),
        Reason::Repeats { margin } if margin > 0 => t!(why_repeats_ahead, margin),
        Reason::Repeats { margin } => t!(why_repeats_behind, margin: margin.unsigned_abs()),
        Reason::Avalanche { seeds, goes_again } if goes_again => t!(why_avalanche_again, seeds),
        Reason::Avalanche { seeds, .. } => t!(why_avalanche, seeds),
        Reason::Blocks => t!(why_blocks),
        Reason::Feeds => t!(why_feeds),
        Reason::Starves => t!(why_starves),
        Reason::BuildsPit { seeds } => t!(why_builds_pit, seeds),
        Reason::Crosses { seeds } => t!(why_crosses, seeds),
        _ => t!(why_best_found),
    }
}

/// A reason and a claim. The claim is proven just when the outcome of `hint.value` is.
pub fn hint(game: &Game, hint: &Hint) -> String {
    let (why, value) = (why(game, hint.pit), hint.value);
    let claim = match value.outcome() {
        _ if matches!(hint.reason, Reason::OnlyMove) => return why,
        _ if !value.outcome_is_proven() => msg!(hint_estimate),
        _ if matches!(
            hint.reason,
            Reason::EndsGame { .. } | Reason::Repeats { .. }
        ) =>
        {
            return why;
        }
        Outcome::Win => msg!(hint_wins),
        Outcome::Draw => msg!(hint_draws),
        Outcome::Loss if value.margin_is_proven() => msg!(hint_loses_least),
        Outcome::Loss => msg!(hint_behind),
    };
    sentences(&[why, claim.text()])
}

/// Where a game is heading. `value` is `side`'s.
pub fn outlook(seating: &Seating, side: Side, value: Value) -> String {
    let is_proven = value.outcome_is_proven();
    let who = match value.outcome() {
        Outcome::Draw if is_proven => return t!(outlook_draws),
        Outcome::Draw => return t!(outlook_about_even),
        Outcome::Win => seating.names[side].clone(),
        Outcome::Loss => seating.names[side.rival()].clone(),
    };
    if is_proven {
        t!(outlook_can_win, who)
    } else {
        t!(outlook_seems_ahead, who)
    }
}

#[cfg(test)]
mod tests {
    use mancala_engine::{Computer, Effort, Puzzle};
    use mancala_words::Person;

    use super::*;
    use crate::testing::{game, pit};

    fn advice(position: &str) -> (String, String) {
        let seating = Seating::you_against(Side::South, Person::Computer);
        let position: Position = position.parse().unwrap();
        let found = Computer::new().hint(&position).unwrap();
        (
            hint(&Game::new(position), &found),
            outlook(&seating, position.to_move().unwrap(), found.value),
        )
    }

    #[test]
    fn a_proof_is_said_plainly_and_names_no_pit() {
        let (hint, outlook) = advice("3,2,0,1,0,0,17/0,0,0,0,2,1,22/n");
        assert_eq!(
            hint,
            "This pit starts 2 extra turns in a row. It can win the game."
        );
        assert_eq!(outlook, "Now the computer can win.");
    }

    #[test]
    fn following_the_hints_gives_every_extra_turn_that_one_promised() {
        let (mut computer, mut cut_short) = (Computer::new(), 0);
        for puzzle in [Rules::Kalah, Rules::Mangala]
            .into_iter()
            .flat_map(Puzzle::of)
        {
            let mut game = Game::new(puzzle.position);
            let Some(Reason::Chain { extra_turns }) = Reason::in_game(&game, puzzle.answer) else {
                continue;
            };
            let said = why(&game, puzzle.answer);
            let (mut next, mut earned) = (puzzle.answer, 0);
            while game.sow(next).unwrap().gives_extra_turn() {
                let found = computer.assess_in(&game, Effort::Outcome);
                (next, earned) = (found.best().unwrap(), earned + 1);
            }
            let promised = said.split(' ').find_map(|word| word.parse().ok());
            assert!(earned >= promised.unwrap_or(1), "{}: {said}", puzzle.id);
            cut_short += usize::from(earned < extra_turns);
        }
        assert!(cut_short > 0);
    }

    #[test]
    fn a_reason_is_in_the_words_of_its_game() {
        let repeating = game("1,0,0,1,0,0,24/0,1,0,0,0,0,21/n/oware", "24314556126");
        assert_eq!(
            why(&repeating, pit(3)),
            "This pit repeats an old board, and wins by 4."
        );
        let quiet = game("2,2,2,2,2,2,0/2,2,2,2,2,0,0/s/mangala", "");
        assert_eq!(
            why(&quiet, pit(3)),
            "This pit moves seeds nearer the store."
        );
    }

    #[test]
    fn an_estimate_is_worded_as_one() {
        let (hint, outlook) = advice("6");
        assert!(hint.ends_with(" It looks best."), "{hint}");
        assert_eq!(outlook, "You seem to be ahead.");
    }

    #[test]
    fn the_longest_hint_fits_two_lines_of_a_small_phone() {
        let seeds = 40;
        let reasons = [
            Reason::EndsGame { margin: -40 },
            Reason::Captures { seeds },
            Reason::Chain { extra_turns: 17 },
            Reason::ExtraTurn,
            Reason::Saves { seeds },
            Reason::SetsTrap { seeds },
            Reason::Banks { seeds: 3 },
            Reason::Hoards,
            Reason::Avalanche {
                seeds,
                goes_again: true,
            },
            Reason::Avalanche {
                seeds,
                goes_again: false,
            },
            Reason::Blocks,
            Reason::Feeds,
            Reason::Starves,
            Reason::BuildsPit { seeds },
            Reason::Crosses { seeds },
        ];
        let claims = [
            t!(hint_wins),
            t!(hint_draws),
            t!(hint_loses_least),
            t!(hint_behind),
            t!(hint_estimate),
        ];
        for why in reasons.map(reason) {
            for claim in &claims {
                let hint = sentences(&[why.clone(), claim.clone()]);
                assert!(hint.chars().count() <= 70, "{hint}");
            }
        }
    }
}
