//! Who the relay is to a push service (VAPID, RFC 8292).

use std::str::FromStr;
use std::time::{Duration, SystemTime};

use base64::Engine;
use hyper::Uri;
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair};
use serde_json::json;

use crate::{BASE64_URL, Origin};

/// Services refuse a token that lasts more than a day. Half of that leaves room for a wrong clock.
const TOKEN_LIFE: Duration = Duration::from_hours(12);

/// The key that every subscription is tied to. It has no `Debug`, so that it cannot reach a log.
pub struct Key(EcdsaKeyPair);

/// A key could not be made, read or used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the key for turn alerts is damaged, or the system has no randomness")]
pub struct BadKey;

impl Key {
    /// Makes a new key, as text to keep secret: PKCS #8 in base64url.
    pub fn new_secret() -> Result<String, BadKey> {
        let secret = EcdsaKeyPair::generate_pkcs8(&ES256, &SystemRandom::new());
        Ok(BASE64_URL.encode(secret.or(Err(BadKey))?))
    }

    /// Reads what [`Key::new_secret`] made.
    pub fn from_secret(secret: &str) -> Result<Self, BadKey> {
        let secret = BASE64_URL.decode(secret).or(Err(BadKey))?;
        let pair = EcdsaKeyPair::from_pkcs8(&ES256, &secret, &SystemRandom::new());
        pair.map(Self).or(Err(BadKey))
    }

    /// The public key in base64url, which a browser subscribes with.
    pub fn public(&self) -> String {
        BASE64_URL.encode(self.0.public_key())
    }

    /// The `Authorization` header for a request to `service`.
    pub(crate) fn authorization(&self, service: &Origin, contact: &Contact) -> Option<String> {
        let expiry = (SystemTime::UNIX_EPOCH.elapsed().ok()? + TOKEN_LIFE).as_secs();
        let claims = json!({ "aud": service.to_string(), "exp": expiry, "sub": contact.0 });
        let head = BASE64_URL.encode(r#"{"typ":"JWT","alg":"ES256"}"#);
        let signed = format!("{head}.{}", BASE64_URL.encode(claims.to_string()));
        let signature = self.0.sign(&SystemRandom::new(), signed.as_bytes()).ok()?;
        let signature = BASE64_URL.encode(signature);
        Some(format!("vapid t={signed}.{signature}, k={}", self.public()))
    }
}

/// Where a push service can write to the relay's operator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contact(String);

/// The text is not a [`Contact`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a mailto: or https: address, such as mailto:admin@example.org")]
pub struct BadContact;

impl FromStr for Contact {
    type Err = BadContact;

    fn from_str(text: &str) -> Result<Self, BadContact> {
        let is_mail = text
            .strip_prefix("mailto:")
            .and_then(|address| address.split_once('@'))
            .is_some_and(|(user, host)| !user.is_empty() && !host.is_empty());
        let is_page = text.starts_with("https://") && text.parse::<Uri>().is_ok();
        let is_plain = text.len() <= 256 && text.bytes().all(|byte| byte.is_ascii_graphic());
        (is_plain && (is_mail || is_page))
            .then(|| Self(text.to_owned()))
            .ok_or(BadContact)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kept_key_is_the_same_key_and_a_damaged_one_is_refused() {
        let secret = Key::new_secret().unwrap();
        let public = |secret: &str| Key::from_secret(secret).map(|key| key.public());
        assert_eq!(public(&secret), public(&secret));
        assert_eq!(public(&secret).unwrap().len(), 87);
        assert_ne!(public(&secret), public(&Key::new_secret().unwrap()));
        for damaged in ["", "?", &secret[..secret.len() - 4]] {
            assert_eq!(public(damaged), Err(BadKey));
        }
    }

    #[test]
    fn a_contact_is_a_mail_address_or_a_secure_page() {
        for good in ["mailto:a@example.org", "https://example.org/contact"] {
            assert!(good.parse::<Contact>().is_ok(), "{good}");
        }
        let bad = [
            "",
            "a@example.org",
            "mailto:",
            "mailto: a@b",
            "https://",
            "http://example.org",
        ];
        for bad in bad {
            assert_eq!(bad.parse::<Contact>(), Err(BadContact), "{bad}");
        }
    }
}
