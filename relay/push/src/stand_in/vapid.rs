//! A service's check of who is posting (RFC 8292).

use std::time::SystemTime;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use p256::ecdsa::signature::Verifier;
use p256::ecdsa::{Signature, VerifyingKey};
use serde_json::Value;

const DAY: u64 = 24 * 60 * 60;

pub(super) struct Signer {
    pub key: String,
    pub contact: String,
}

pub(super) fn check(authorization: &str, origin: &str) -> Option<Signer> {
    let bytes = |text| BASE64_URL_SAFE_NO_PAD.decode(text).ok();
    let json = |text| serde_json::from_slice::<Value>(&bytes(text)?).ok();

    let (token, key) = authorization.strip_prefix("vapid t=")?.split_once(", k=")?;
    let (signed, signature) = token.rsplit_once('.')?;
    let signature = Signature::from_slice(&bytes(signature)?).ok()?;
    let public = VerifyingKey::from_sec1_bytes(&bytes(key)?).ok()?;
    public.verify(signed.as_bytes(), &signature).ok()?;

    let (head, claims) = signed.split_once('.')?;
    let (head, claims) = (json(head)?, json(claims)?);
    let now = SystemTime::UNIX_EPOCH.elapsed().ok()?.as_secs();
    let is_current = (now..=now + DAY).contains(&claims["exp"].as_u64()?);
    let signer = Signer {
        key: key.to_owned(),
        contact: claims["sub"].as_str()?.to_owned(),
    };
    (head["alg"] == "ES256" && claims["aud"] == origin && is_current).then_some(signer)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Key;

    #[test]
    fn a_token_is_good_only_for_its_own_service_and_key() {
        let origin = "http://localhost:9000";
        let [key, other] = [(); 2].map(|()| Key::from_secret(&Key::new_secret().unwrap()).unwrap());
        let contact = "mailto:a@example.org".parse().unwrap();
        let header = key
            .authorization(&origin.parse().unwrap(), &contact)
            .unwrap();
        assert!(check(&header, origin).is_some());
        assert!(check(&header, "http://localhost").is_none());
        assert!(check(&header.replace(&key.public(), &other.public()), origin).is_none());
    }
}
