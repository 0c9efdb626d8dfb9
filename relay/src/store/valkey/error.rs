//! Why Valkey cannot be used, with what to do about it. The URL is never shown, as it may hold a
//! password.

use redis::{ConnectionAddr, RedisError};

/// What an ACL user needs. `docs/relay.md` gives the same rules.
const ACL_RULES: &str =
    "~mancala:* &mancala:* +@read +@write +@scripting +@pubsub +@connection +time";

#[derive(Debug, thiserror::Error)]
pub enum CannotConnect {
    #[error(
        "the --valkey URL cannot be used: {0}. It should look like redis://127.0.0.1:6379, or \
         begin with rediss:// for TLS."
    )]
    BadUrl(RedisError),
    #[error("cannot use Valkey at {0}: {1}. {advice}", advice = advice(.0, .1))]
    Failed(Box<ConnectionAddr>, RedisError),
}

fn advice(address: &ConnectionAddr, error: &RedisError) -> String {
    // A script's refusals have no code of their own.
    let text = error.to_string();
    if error.code() == Some("NOPERM") || text.contains("ACL") || text.contains("can't run this") {
        return format!("Give the user in --valkey these ACL rules: {ACL_RULES}");
    }
    let tls = match address {
        ConnectionAddr::TcpTls { .. } => "For a private certificate authority, set SSL_CERT_FILE.",
        _ => "If it needs TLS, use rediss://.",
    };
    format!("Check that it is running, and the address and password in --valkey. {tls}")
}
