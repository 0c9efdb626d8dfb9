//! Who somebody is, as far as a room knows.

use mancala_protocol::MAX_NAME_CHARS;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::refused::Refused;

/// The first half of a secret's SHA-256.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShortHash(u128);

impl ShortHash {
    pub fn of(secret: &[u8]) -> Self {
        let mut half = [0; 16];
        half.copy_from_slice(&Sha256::digest(secret)[..16]);
        Self(u128::from_be_bytes(half))
    }
}

impl Serialize for ShortHash {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:032x}", self.0))
    }
}

impl<'de> Deserialize<'de> for ShortHash {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u128::from_str_radix(&String::deserialize(deserializer)?, 16)
            .map(Self)
            .map_err(de::Error::custom)
    }
}

/// The token itself is dropped as soon as it is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TokenHash(ShortHash);

impl TokenHash {
    pub fn of_token(token: &str) -> Result<Self, Refused> {
        let token = Uuid::try_parse(token).map_err(|_| Refused::BadToken)?;
        Ok(Self(ShortHash::of(token.as_bytes())))
    }
}

/// One line of text, neither blank nor too long.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct DisplayName(String);

impl DisplayName {
    /// Tidies what a player typed. A blank name is no name.
    pub fn from_typed(typed: Option<&str>) -> Result<Option<Self>, Refused> {
        let words = typed.unwrap_or_default().split_whitespace();
        let line = words.collect::<Vec<_>>().join(" ").replace(is_unsafe, "");
        match line.trim() {
            "" => Ok(None),
            name if name.chars().count() > MAX_NAME_CHARS => Err(Refused::NameTooLong),
            name => Ok(Some(Self(name.into()))),
        }
    }

    pub fn text(&self) -> String {
        self.0.clone()
    }
}

/// Control characters, and the marks that would reverse the sentence around a name.
fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A player or a watcher.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visitor {
    #[serde(rename = "key")]
    pub token_hash: TokenHash,
    pub name: Option<DisplayName>,
    /// They have said that their page cannot be seen.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
}

impl Visitor {
    pub fn new(token: &str, name: Option<&str>) -> Result<Self, Refused> {
        Ok(Self {
            token_hash: TokenHash::of_token(token)?,
            name: DisplayName::from_typed(name)?,
            hidden: false,
        })
    }
}

/// Everyone who has a room open, on any relay, once each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Presence(Vec<Visitor>);

impl Presence {
    pub fn find(&self, token_hash: TokenHash) -> Option<&Visitor> {
        self.iter().find(|visitor| visitor.token_hash == token_hash)
    }

    pub fn has(&self, token_hash: TokenHash) -> bool {
        self.find(token_hash).is_some()
    }

    pub fn is_looking(&self, token_hash: TokenHash) -> bool {
        self.find(token_hash).is_some_and(|visitor| !visitor.hidden)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Visitor> {
        self.0.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<'a> FromIterator<&'a Visitor> for Presence {
    fn from_iter<I: IntoIterator<Item = &'a Visitor>>(visitors: I) -> Self {
        let mut presence = Self::default();
        for visitor in visitors {
            let is_same = |known: &&mut Visitor| known.token_hash == visitor.token_hash;
            match presence.0.iter_mut().find(is_same) {
                Some(known) => known.hidden &= visitor.hidden,
                None => {
                    // Nearly every room has two, and a `Vec` would make space for four.
                    presence.0.reserve_exact(1);
                    presence.0.push(visitor.clone());
                }
            }
        }
        presence
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tidied(typed: &str) -> Result<Option<String>, Refused> {
        DisplayName::from_typed(Some(typed)).map(|name| name.as_ref().map(DisplayName::text))
    }

    #[test]
    fn a_name_is_one_tidy_line() {
        for (typed, kept) in [
            ("  Ama \r\n Owusu ", "Ama Owusu"),
            ("A\u{0}m\u{1b}a\u{202e}", "Ama"),
            ("<b>\"Ama\"</b>", "<b>\"Ama\"</b>"),
            ("👩‍👧 آمنة", "👩‍👧 آمنة"),
        ] {
            assert_eq!(tidied(typed), Ok(Some(kept.into())));
        }
        assert_eq!(tidied(" \u{7} "), Ok(None));
    }

    #[test]
    fn a_name_is_measured_in_characters() {
        let longest = "é".repeat(MAX_NAME_CHARS);
        assert_eq!(tidied(&longest), Ok(Some(longest.clone())));
        assert_eq!(tidied(&(longest + "e")), Err(Refused::NameTooLong));
    }

    #[test]
    fn a_token_is_a_uuid_in_either_case() {
        let token = "3f2b8c1e-5d4a-4e6f-9a7b-0c1d2e3f4a5b";
        assert!(TokenHash::of_token(token).is_ok());
        assert_eq!(
            TokenHash::of_token(token),
            TokenHash::of_token(&token.to_uppercase())
        );
        assert_eq!(TokenHash::of_token("password"), Err(Refused::BadToken));
    }
}
