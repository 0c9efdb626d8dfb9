//! Whether Valkey is set up to keep what it has acknowledged.

use std::collections::HashMap;

use redis::aio::MultiplexedConnection;

const NEEDED: [(&str, &str); 4] = [
    ("appendonly", "yes"),
    ("appendfsync", "always"),
    ("no-appendfsync-on-rewrite", "no"),
    ("maxmemory-policy", "noeviction"),
];

/// Warns of each setting that can lose moves. False if Valkey is known to keep no log of its writes.
pub async fn check(connection: &mut MultiplexedConnection) -> bool {
    let mut persists = true;
    for (setting, needed) in NEEDED {
        let mut get = redis::cmd("CONFIG");
        get.arg("GET").arg(setting);
        let answer = get.query_async::<HashMap<String, String>>(connection).await;
        match answer.ok().and_then(|mut values| values.remove(setting)) {
            Some(found) if found == needed => {}
            Some(found) => {
                persists &= setting != "appendonly";
                tracing::warn!(
                    setting,
                    found,
                    "Valkey's persistence settings can lose moves: set {setting} to {needed}"
                );
            }
            None => tracing::warn!(
                setting,
                "Valkey does not show its persistence settings: make sure that {setting} is {needed}"
            ),
        }
    }
    persists
}
