//! A browser's half of RFC 8291.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use p256::elliptic_curve::sec1::ToEncodedPoint;
use p256::{PublicKey, SecretKey, ecdh};
use ring::aead::{AES_128_GCM, Aad, LessSafeKey, Nonce, UnboundKey};
use ring::hmac;
use ring::rand::{SystemRandom, generate};

/// The keys of one subscription.
pub struct Browser {
    secret: SecretKey,
    auth: [u8; 16],
}

impl Browser {
    /// With random keys.
    #[expect(clippy::new_without_default, reason = "no two are alike")]
    pub fn new() -> Self {
        let random = SystemRandom::new();
        let secret: [u8; 32] = generate(&random).expect("randomness").expose();
        Self {
            secret: SecretKey::from_slice(&secret).expect("a number below the curve's order"),
            auth: generate(&random).expect("randomness").expose(),
        }
    }

    /// Its public key, in base64url.
    pub fn p256dh(&self) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(self.public())
    }

    /// The secret that it shares with a sender, in base64url.
    pub fn auth(&self) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(self.auth)
    }

    fn public(&self) -> Box<[u8]> {
        self.secret.public_key().to_encoded_point(false).to_bytes()
    }

    pub(super) fn decrypt(&self, body: &[u8]) -> Option<String> {
        let (salt, rest) = body.split_at_checked(16)?;
        let (record_size, rest) = rest.split_first_chunk()?;
        let (&key_length, rest) = rest.split_first()?;
        let (sender, record) = rest.split_at_checked(key_length.into())?;
        if u32::from_be_bytes(*record_size) as usize <= record.len() {
            return None;
        }

        let senders_key = PublicKey::from_sec1_bytes(sender).ok()?;
        let shared = ecdh::diffie_hellman(self.secret.to_nonzero_scalar(), senders_key.as_affine());
        let info = [b"WebPush: info\0", &*self.public(), sender].concat();
        let material = hkdf(&self.auth, shared.raw_secret_bytes(), &info);
        let key = hkdf(salt, &material, b"Content-Encoding: aes128gcm\0");
        let nonce = hkdf(salt, &material, b"Content-Encoding: nonce\0");

        let key = LessSafeKey::new(UnboundKey::new(&AES_128_GCM, &key[..16]).ok()?);
        let nonce = Nonce::try_assume_unique_for_key(&nonce[..12]).ok()?;
        let mut record = record.to_vec();
        let padded = key.open_in_place(nonce, Aad::empty(), &mut record).ok()?;
        let text = str::from_utf8(padded).ok()?.trim_end_matches('\0');
        text.strip_suffix('\x02').map(str::to_owned)
    }
}

/// The first 32 bytes, which are all that any step needs.
fn hkdf(salt: &[u8], secret: &[u8], info: &[u8]) -> Vec<u8> {
    let sign = |key: &[u8], text: &[u8]| hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, key), text);
    sign(sign(salt, secret).as_ref(), &[info, &[1]].concat())
        .as_ref()
        .to_vec()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reads_the_worked_example_of_rfc_8291_and_no_altered_copy() {
        let bytes = |text: &str| BASE64_URL_SAFE_NO_PAD.decode(text).unwrap();
        let browser = Browser {
            secret: SecretKey::from_slice(&bytes("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
                .unwrap(),
            auth: bytes("BTBZMqHH6r4Tts7J_aSIgg").try_into().unwrap(),
        };
        let mut body = bytes(concat!(
            "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27ml",
            "mlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPT",
            "pK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN",
        ));
        assert_eq!(
            browser.decrypt(&body).unwrap(),
            "When I grow up, I want to be a watermelon"
        );
        body[100] ^= 1;
        assert_eq!(browser.decrypt(&body), None);
    }
}
