//! The long code that carries a seat to another device: a room's code, and then a pass.

use mancala_protocol::{BadCode, Code, PASS_DIGITS};

const IN_LINK: &str = "#pass=";

/// Where a typed code or a link leads.
#[derive(Clone, PartialEq, Eq)]
#[cfg_attr(test, derive(Debug))]
pub struct Destination {
    pub code: Code,
    pub pass: Option<String>,
}

impl Destination {
    /// Reads a code of either length, or its link, in every form that [`Code::from_typed`] does.
    pub fn from_typed(text: &str) -> Result<Self, BadCode> {
        let (code, pass) = match Code::from_typed(text) {
            Err(BadCode::Length(digits)) => split(text).ok_or(BadCode::Length(digits))?,
            code => (code?, pass_in(text)),
        };
        Ok(Self { code, pass })
    }
}

/// A pass has as many digits as some codes have, so it can be read as one.
fn split(text: &str) -> Option<(Code, Option<String>)> {
    let mut digits = text.char_indices().filter(|&(_, it)| is_digit(it));
    let (code, pass) = text.split_at(digits.nth_back(PASS_DIGITS - 1)?.0);
    let (code, pass) = (Code::from_typed(code).ok()?, Code::from_typed(pass).ok()?);
    Some((code, Some(pass.as_str().into())))
}

/// In any script that a code may be typed in. `char::is_numeric` would bring a table of them all.
fn is_digit(character: char) -> bool {
    Code::from_typed(&format!("00000{character}")).is_ok()
}

/// The pass in a link, or in its fragment. One that was cut short is still a pass, and a wrong one.
pub fn pass_in(link: &str) -> Option<String> {
    let link = link.to_ascii_lowercase();
    let (_, rest) = link.split_once(IN_LINK)?;
    let digits = rest.chars().take_while(char::is_ascii_digit);
    Some(digits.take(PASS_DIGITS + 1).collect())
}

/// A browser sends no server what follows the `#`.
pub fn link_with_pass(room_link: &str, pass: &str) -> String {
    format!("{room_link}{IN_LINK}{pass}")
}

/// In two halves, for reading aloud.
pub fn grouped_pass(pass: &str) -> String {
    match pass.split_at_checked(PASS_DIGITS / 2) {
        Some((first, second)) => format!("{first} {second}"),
        None => pass.into(),
    }
}

/// A pass as the old device shows it.
#[derive(Clone, PartialEq, Eq)]
pub struct ShownPass {
    pub digits: String,
    /// By this device's clock, which goes on while the device sleeps.
    pub until_ms: u64,
}

impl ShownPass {
    pub fn seconds_left(&self, now_ms: u64) -> u64 {
        self.until_ms.saturating_sub(now_ms).div_ceil(1000)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(typed: &str) -> Result<(String, Option<String>), BadCode> {
        Destination::from_typed(typed).map(|it| (it.code.to_string(), it.pass))
    }

    #[test]
    fn a_long_code_is_read_however_it_was_typed_or_pasted() {
        let link = link_with_pass("https://example.org:8080/room/482913", "01234567");
        for typed in [
            "48291301234567",
            "482 913 0123 4567",
            "482 913\r\n0123 4567\r\n",
            "482-913-0123-4567.",
            "\u{feff}“482\u{a0}913 · 0123\u{202f}4567”",
            "４８２９１３ ０１２３ ４５６７",
            "٤٨٢٩١٣٠١٢٣٤٥٦٧",
            &link,
            &link.to_uppercase(),
            &format!("Open {link}. It lasts 5 minutes"),
        ] {
            assert_eq!(
                read(typed),
                Ok(("482913".into(), Some("01234567".into()))),
                "{typed}"
            );
        }
        assert_eq!(read("4829135555 0123 4567").unwrap().0, "4829135555");
    }

    #[test]
    fn a_rooms_own_code_has_no_pass() {
        for typed in ["482 913", "https://example.org/room/482913#top"] {
            assert_eq!(read(typed), Ok(("482913".into(), None)));
        }
    }

    #[test]
    fn a_code_of_neither_length_says_how_many_digits_it_has() {
        for digits in [0, 5, 11, 13, 19] {
            assert_eq!(read(&"7".repeat(digits)), Err(BadCode::Length(digits)));
        }
        assert_eq!(read("482 913 O123 4567"), Err(BadCode::NotADigit('o')));
    }

    #[test]
    fn a_link_whose_pass_was_cut_is_not_taken_for_an_invitation() {
        assert_eq!(pass_in("#pass=0123"), Some("0123".into()));
        assert_eq!(pass_in("#pass="), Some(String::new()));
    }

    #[test]
    fn a_pass_is_shown_in_halves_until_its_time_is_up() {
        let pass = ShownPass {
            digits: "01234567".into(),
            until_ms: 300_000,
        };
        assert_eq!(grouped_pass(&pass.digits), "0123 4567");
        assert_eq!(
            [1, 299_999, 300_000, 900_000].map(|now| pass.seconds_left(now)),
            [300, 1, 0, 0]
        );
    }
}
