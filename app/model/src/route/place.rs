//! A reader's place in a review, as its address keeps it.

use mancala_engine::Moves;

use super::query::Query;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// How many of the game's moves have been played. The address counts from 1, as the screen does.
    pub ply: usize,
    /// The moves of a side line from there.
    pub line: Moves,
}

impl Place {
    /// A place is a convenience, so one that cannot be read is simply left out.
    pub fn from_query(query: &str) -> Option<Self> {
        let query = Query::new(query);
        let number: usize = query.get("at")?.parse().ok()?;
        let line = query.get("line").and_then(|line| line.parse().ok());
        Some(Self {
            ply: number.saturating_sub(1),
            line: line.unwrap_or_default(),
        })
    }

    /// What to add to a review's link.
    pub fn parameters(&self) -> String {
        let at = format!("&at={}", self.ply + 1);
        if self.line.is_empty() {
            at
        } else {
            format!("{at}&line={}", self.line)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_reads_back_even_with_a_full_stop_after_it() {
        for line in ["", "65"] {
            let line = line.parse().unwrap();
            let place = Place { ply: 11, line };
            let query = format!("moves=36{}.", place.parameters());
            assert_eq!(Place::from_query(&query), Some(place));
        }
        assert_eq!(Place::from_query("moves=36&at=last"), None);
        assert_eq!(Place::from_query("at=0&line=9"), Some(Place::default()));
    }
}
