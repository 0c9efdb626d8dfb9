//! Web Push (RFC 8030, 8291 and 8292), with nothing of Mancala in it.
//!
//! A browser hands over a [`Subscription`]. If [`Services`] allows its endpoint, a [`Sender`]
//! encrypts each message for it, signs with the relay's [`Key`], and posts from a thread of its own.

#![deny(missing_docs)]

mod key;
mod request;
mod sender;
mod services;
#[cfg(feature = "stand-in")]
pub mod stand_in;
mod subscription;

pub use key::{BadContact, BadKey, Contact, Key};
pub use sender::{Outcome, Sender};
pub use services::{BadOrigin, Origin, Services};
pub use subscription::{BadSubscription, MAX_ENDPOINT_BYTES, Subscription};

use base64::engine::DecodePaddingMode;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

/// Browsers differ on padding, so it is read with or without.
const BASE64_URL: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::URL_SAFE,
    NO_PAD.with_decode_padding_mode(DecodePaddingMode::Indifferent),
);
