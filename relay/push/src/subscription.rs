use std::fmt;

use base64::Engine;
use hyper::Uri;
use serde::{Deserialize, Serialize};
use web_push_native::p256::PublicKey;

use crate::{BASE64_URL, Origin};

/// The longest endpoint that is accepted.
pub const MAX_ENDPOINT_BYTES: usize = 2048;

/// An uncompressed point on P-256.
const PUBLIC_KEY_BYTES: usize = 65;

/// How to reach one browser. It is a secret, so its `Debug` shows nothing.
///
/// It is stored as `{"endpoint":"…","p256dh":"…","auth":"…"}`, and not checked when it is read back.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Subscription {
    endpoint: String,
    p256dh: String,
    auth: String,
}

/// What is wrong with a subscription.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSubscription {
    /// The endpoint is longer than [`MAX_ENDPOINT_BYTES`].
    #[error("the endpoint is longer than {MAX_ENDPOINT_BYTES} bytes")]
    EndpointTooLong,
    /// The endpoint is not an HTTP or HTTPS address.
    #[error("the endpoint is not a web address")]
    Endpoint,
    /// `p256dh` is not a point on P-256, or `auth` is not 16 bytes, in base64url.
    #[error("the keys are not a P-256 public key and 16 bytes, in base64url")]
    Keys,
}

impl Subscription {
    /// Checks the three parts that a browser gives. [`Services`](crate::Services) checks where it leads.
    pub fn new(endpoint: &str, p256dh: &str, auth: &str) -> Result<Self, BadSubscription> {
        if endpoint.len() > MAX_ENDPOINT_BYTES {
            return Err(BadSubscription::EndpointTooLong);
        }
        let subscription = Self {
            endpoint: endpoint.to_owned(),
            p256dh: p256dh.to_owned(),
            auth: auth.to_owned(),
        };
        let origin = subscription.endpoint().and_then(|uri| Origin::of(&uri));
        origin.ok_or(BadSubscription::Endpoint)?;
        subscription.keys().ok_or(BadSubscription::Keys)?;
        Ok(subscription)
    }

    pub(crate) fn endpoint(&self) -> Option<Uri> {
        self.endpoint.parse().ok()
    }

    /// The browser's public key, and the secret that it shares with the relay.
    pub(crate) fn keys(&self) -> Option<(PublicKey, [u8; 16])> {
        let public: [u8; PUBLIC_KEY_BYTES] = decode(&self.p256dh)?;
        Some((
            PublicKey::from_sec1_bytes(&public).ok()?,
            decode(&self.auth)?,
        ))
    }
}

fn decode<const BYTES: usize>(text: &str) -> Option<[u8; BYTES]> {
    BASE64_URL.decode(text).ok()?.try_into().ok()
}

impl fmt::Debug for Subscription {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Subscription").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stand_in::Browser;

    const ENDPOINT: &str = "https://push.example.org/secret";

    #[test]
    fn each_broken_part_is_named() {
        let browser = Browser::new();
        let (public, auth) = (browser.p256dh(), browser.auth());
        let fault = |endpoint: &str, public: &str, auth: &str| {
            Subscription::new(endpoint, public, auth).err()
        };
        assert_eq!(fault(ENDPOINT, &public, &auth), None);
        assert_eq!(
            fault(ENDPOINT, &format!("{public}="), &format!("{auth}==")),
            None
        );

        let longest = format!("{ENDPOINT:a<MAX_ENDPOINT_BYTES$}");
        assert_eq!(fault(&longest, &public, &auth), None);
        assert_eq!(
            fault(&(longest + "a"), &public, &auth),
            Some(BadSubscription::EndpointTooLong)
        );
        for endpoint in ["", "push.example.org", "file:///a", "https://a b/"] {
            assert_eq!(
                fault(endpoint, &public, &auth),
                Some(BadSubscription::Endpoint),
                "{endpoint}"
            );
        }
        let off_the_curve = BASE64_URL.encode([4; PUBLIC_KEY_BYTES]);
        for (public, auth) in [
            (&*off_the_curve, &*auth),
            ("", &auth),
            ("é", &auth),
            (&public, "AAAA"),
        ] {
            assert_eq!(fault(ENDPOINT, public, auth), Some(BadSubscription::Keys));
        }
    }

    #[test]
    fn printing_one_gives_nothing_away() {
        let browser = Browser::new();
        let subscription = Subscription::new(ENDPOINT, &browser.p256dh(), &browser.auth());
        assert_eq!(
            format!("{:?}", subscription.unwrap()),
            "Subscription { .. }"
        );
    }
}
