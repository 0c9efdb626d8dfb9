use serde::{Deserialize, Serialize};

use crate::Code;

/// The answer to `GET /api/v1/push`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PushKey {
    /// The relay's public VAPID key, in base64url.
    pub key: String,
}

impl PushKey {
    /// An answer that gives `key`.
    pub fn new(key: impl Into<String>) -> Self {
        Self { key: key.into() }
    }
}

/// Where a browser takes alerts, as its `PushSubscription.toJSON()` gives it.
///
/// It has no `Debug`, so that it cannot reach a log.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Subscription {
    /// The address at the browser's push service.
    pub endpoint: String,
    /// What an alert is encrypted with.
    pub keys: SubscriptionKeys,
}

/// A [`Subscription`]'s keys, in base64url.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SubscriptionKeys {
    /// The browser's public P-256 key.
    pub p256dh: String,
    /// The browser's 16 secret bytes.
    pub auth: String,
}

impl Subscription {
    /// A subscription from its three parts.
    pub fn new(endpoint: String, p256dh: String, auth: String) -> Self {
        let keys = SubscriptionKeys { p256dh, auth };
        Self { endpoint, keys }
    }
}

/// The plain text of a turn alert.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Alert {
    /// The room to open.
    pub code: Code,
    /// What has happened there.
    pub event: AlertEvent,
    /// The other player's name.
    pub rival: Option<String>,
    /// How the game went for the one who is alerted. Only with [`AlertEvent::Over`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
}

impl Alert {
    /// An alert about the room `code`.
    pub fn new(
        code: Code,
        event: AlertEvent,
        rival: Option<String>,
        outcome: Option<Outcome>,
    ) -> Self {
        Self {
            code,
            event,
            rival,
            outcome,
        }
    }
}

/// Why a player is alerted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum AlertEvent {
    /// It has become their turn.
    Turn,
    /// The game has ended.
    Over,
    /// The rival asks for a rematch.
    Rematch,
}

/// How a game ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// They won.
    Won,
    /// Their rival won.
    Lost,
    /// Neither won.
    Draw,
}
