use mancala_protocol::Code;

/// The most rooms among which ten digits are still hard to guess.
pub const MAX_ROOMS: u64 = 9_999_999;

/// A code for one more room: six digits, or enough that under one guess in 1,000 finds a room.
pub fn draw(rooms: u64, random: u64) -> Code {
    let digits = (rooms.saturating_add(1).ilog10() + 4).clamp(6, 10);
    let (number, width) = (random % 10_u64.pow(digits), digits as usize);
    let code = format!("{number:0width$}").parse();
    code.expect("6 to 10 digits are a code")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_grow_just_before_one_guess_in_a_thousand_would_hit() {
        for (rooms, digits) in [(0, 6), (998, 6), (999, 7), (9_999, 8), (MAX_ROOMS - 1, 10)] {
            assert!((rooms + 1) * 1000 < 10_u64.pow(digits));
            for random in [0, 7, u64::MAX] {
                assert_eq!(draw(rooms, random).as_str().len(), digits as usize);
            }
        }
    }
}
