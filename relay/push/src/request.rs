//! One message as an HTTP request.

use base64::Engine;
use http_body_util::Full;
use hyper::Request;
use hyper::body::Bytes;
use hyper::header::{AUTHORIZATION, CONTENT_ENCODING, CONTENT_TYPE};
use ring::hmac;

use crate::{BASE64_URL, Contact, Key, Origin, Subscription};

/// How long a service keeps a message for a device that is off: a week.
const TTL_SECONDS: u32 = 7 * 24 * 60 * 60;
/// Every service takes a body of this size.
const RECORD_BYTES: u32 = 4096;

pub(crate) type Body = Full<Bytes>;

pub(crate) struct Message {
    pub subscription: Subscription,
    pub topic: String,
    pub text: String,
}

impl Message {
    /// `None` if the subscription was damaged in the store.
    pub fn request(&self, key: &Key, contact: &Contact) -> Option<Request<Body>> {
        let endpoint = self.subscription.endpoint()?;
        let authorization = key.authorization(&Origin::of(&endpoint)?, contact)?;
        let (public, auth) = self.subscription.keys()?;
        let mut body =
            web_push_native::encrypt(self.text.clone().into(), &public, &auth.into()).ok()?;
        // The library gives the record's exact size, where RFC 8291 asks for a greater one.
        body.get_mut(16..20)?
            .copy_from_slice(&RECORD_BYTES.to_be_bytes());
        Request::post(endpoint)
            .header(AUTHORIZATION, authorization)
            .header(CONTENT_ENCODING, "aes128gcm")
            .header(CONTENT_TYPE, "application/octet-stream")
            .header("ttl", TTL_SECONDS)
            .header("topic", disguise(&self.topic, &auth))
            .body(body.into())
            .ok()
    }
}

/// A topic is not encrypted, and may be 32 characters of base64url. The service must not learn what it names.
fn disguise(topic: &str, secret: &[u8]) -> String {
    let hash = hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, secret), topic.as_bytes());
    BASE64_URL.encode(&hash.as_ref()[..24])
}
