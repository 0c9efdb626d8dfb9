//! The addresses that are fixed when the app is built.

use anyhow::{Result, ensure};
use regex_lite::Regex;

const ORIGIN: &str = r"https?://[\w.:\[\]-]+";
const PATH: &str = r"(?:/[\w.~%-]+)*";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    /// Empty unless a whole URL was given.
    pub origin: String,
    /// Starts and ends with a slash.
    pub base: String,
}

impl PublicUrl {
    pub fn parse(text: &str) -> Result<Self> {
        let Some(parts) = Regex::new(&format!("^((?:{ORIGIN})?)({PATH})/?$"))?.captures(text)
        else {
            anyhow::bail!("give a path such as /mancala/, or a URL such as https://example.org/");
        };
        Ok(Self {
            origin: parts[1].to_owned(),
            base: format!("{}/", &parts[2]),
        })
    }
}

pub fn parse_relay(text: &str) -> Result<String> {
    ensure!(
        Regex::new(&format!("^{ORIGIN}{PATH}/?$"))?.is_match(text),
        "give a URL such as https://relay.example.org"
    );
    Ok(text.trim_end_matches('/').to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_base_always_ends_with_a_slash() {
        for (text, origin, base) in [
            ("/", "", "/"),
            ("/games/mancala", "", "/games/mancala/"),
            ("https://example.org", "https://example.org", "/"),
            ("http://[::1]:81/sub/", "http://[::1]:81", "/sub/"),
        ] {
            let url = PublicUrl::parse(text).unwrap();
            assert_eq!((&*url.origin, &*url.base), (origin, base));
        }
    }

    #[test]
    fn an_address_that_cannot_work_is_refused() {
        for text in ["sub/", "./", "//example.org/", "/a\"b/", "/a?b"] {
            assert!(PublicUrl::parse(text).is_err(), "{text}");
        }
        for text in ["example.org", "wss://example.org", "/relay"] {
            assert!(parse_relay(text).is_err(), "{text}");
        }
        assert_eq!(
            parse_relay("https://a.example/").unwrap(),
            "https://a.example"
        );
    }
}
