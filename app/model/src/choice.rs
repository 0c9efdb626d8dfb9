//! Which of the five games to play, and the options that it has.

use mancala_engine::{Rules, Seeds};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameChoice {
    pub rules: Rules,
    /// A fair start brings its own.
    pub seeds: Seeds,
    /// The board is dealt from those that are proven to be a draw.
    pub fair: bool,
    pub is_match: bool,
}

impl GameChoice {
    /// How a game starts when nothing else is asked for.
    pub fn of(rules: Rules) -> Self {
        Self {
            rules,
            // From a usual start, its opener can win before the rival has moved.
            fair: rules == Rules::Avalanche,
            ..Self::default()
        }
    }

    pub fn has_match(rules: Rules) -> bool {
        rules == Rules::Mangala
    }

    /// The same, without whatever its game does not have.
    #[must_use]
    pub fn offered(self) -> Self {
        let Self { rules, seeds, .. } = self;
        let has_seeds = rules.seeds().contains(&seeds);
        Self {
            rules,
            seeds: if has_seeds { seeds } else { Seeds::default() },
            fair: self.fair && rules.has_fair_starts(),
            is_match: self.is_match && Self::has_match(rules),
        }
    }

    pub fn offers_seeds(self) -> bool {
        !self.fair && self.rules.seeds().len() > 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_offers_only_what_it_has() {
        let offered = Rules::ALL.map(|rules| {
            let everything = GameChoice {
                rules,
                seeds: Seeds::ALL[3],
                fair: true,
                is_match: true,
            };
            let it = everything.offered();
            (it.seeds.get(), it.fair, it.is_match)
        });
        let like_kalah = (6, true, false);
        let [oware, mangala] = [(4, false, false), (4, false, true)];
        assert_eq!(
            offered,
            [like_kalah, like_kalah, like_kalah, oware, mangala]
        );
    }
}
